/// A statement whose interpolated values are bound as parameters, so that text can never become SQL.
package struct SQL: ExpressibleByStringInterpolation, Sendable {
  package private(set) var text: String = ""
  package var arguments: [SQLValue] = []

  package init(stringLiteral literal: StaticString) { text = literal.description }
  package init(stringInterpolation: StringInterpolation) { self = stringInterpolation.sql }

  /// A table or column name, quoted.
  package init(name: String) { text = "\"" + name.replacing("\"", with: "\"\"") + "\"" }

  /// A value written into the text, for triggers and pragmas, which take no parameters.
  package init(inlining value: SQLValue) {
    switch value {
    case .integer(let number): text = String(number)
    case .real(let number): text = String(number)
    case .text(let string): text = "'" + string.replacing("'", with: "''") + "'"
    case .null, .blob: text = "NULL"
    }
  }

  package init(list parts: [SQL], separator: StaticString = ", ") {
    text = parts.map(\.text).joined(separator: separator.description)
    arguments = parts.flatMap(\.arguments)
  }

  package struct StringInterpolation: StringInterpolationProtocol {
    var sql: SQL = ""

    package init(literalCapacity: Int, interpolationCount: Int) {}
    package mutating func appendLiteral(_ literal: StaticString) { sql.text += literal.description }

    package mutating func appendInterpolation(_ part: SQL) {
      sql.text += part.text
      sql.arguments += part.arguments
    }

    package mutating func appendInterpolation(_ value: some SQLConvertible) {
      sql.text += "?"
      sql.arguments.append(value.sqlValue)
    }
  }
}

package enum SQLValue: Hashable, Sendable {
  case null
  case integer(Int)
  case real(Double)
  case text(String)
  case blob([UInt8])
}

package protocol SQLConvertible {
  var sqlValue: SQLValue { get }
}

extension SQLValue: SQLConvertible {
  package var sqlValue: SQLValue { self }
}

extension Int: SQLConvertible {
  package var sqlValue: SQLValue { .integer(self) }
}

extension Bool: SQLConvertible {
  package var sqlValue: SQLValue { .integer(self ? 1 : 0) }
}

extension Double: SQLConvertible {
  package var sqlValue: SQLValue { .real(self) }
}

extension String: SQLConvertible {
  package var sqlValue: SQLValue { .text(self) }
}

extension Optional: SQLConvertible where Wrapped: SQLConvertible {
  package var sqlValue: SQLValue { self?.sqlValue ?? .null }
}

extension SQL {
  /// A query that the owner wrote. As a subquery, it can be nothing but one SELECT.
  package init(ownersSelect query: String) {
    self = ""
    text = "SELECT * FROM (" + query.reversed().drop { $0 == ";" || $0.isWhitespace }.reversed() + "\n)"
  }
}
