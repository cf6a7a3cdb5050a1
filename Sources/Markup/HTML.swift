/// HTML or XML as UTF-8. Literals are markup; an interpolated `String` is escaped and interpolated `HTML` is kept.
package struct HTML: Hashable, Sendable, ExpressibleByStringInterpolation, CustomStringConvertible {
  package private(set) var bytes: [UInt8] = []

  package init() {}
  package init(trusted bytes: [UInt8]) { self.bytes = bytes }
  package init(trusted text: String) { bytes = Array(text.utf8) }
  package init(text: String) { append(text: text) }
  package init(stringLiteral literal: StaticString) { append(literal: literal) }
  package init(stringInterpolation: StringInterpolation) { self = stringInterpolation.html }

  package var description: String { String(decoding: bytes, as: UTF8.self) }
  package var isEmpty: Bool { bytes.isEmpty }

  package mutating func reserve(_ capacity: Int) { bytes.reserveCapacity(capacity) }
  package mutating func append(trusted slice: ArraySlice<UInt8>) { bytes.append(contentsOf: slice) }
  package mutating func append(trusted byte: UInt8) { bytes.append(byte) }
  package mutating func append(_ number: Int) { bytes.append(decimal: number) }
  package mutating func append(_ number: Double, decimals: Int = 1) { bytes.append(decimal: number, places: decimals) }
  package static func += (html: inout HTML, other: HTML) { html.bytes.append(contentsOf: other.bytes) }

  package mutating func append(literal: StaticString) {
    if literal.hasPointerRepresentation {
      bytes.append(contentsOf: UnsafeBufferPointer(start: literal.utf8Start, count: literal.utf8CodeUnitCount))
    } else {
      literal.withUTF8Buffer { bytes.append(contentsOf: $0) }
    }
  }

  /// Safe in content and in quoted attributes. Characters that XML forbids are dropped.
  package mutating func append(text: String) {
    var text: String = text
    text.withUTF8 { utf8 in
      var start: Int = 0
      var index: Int = 0
      while index < utf8.count {
        var width: Int = 1
        let entity: StaticString?
        switch utf8[index] {
        case UInt8(ascii: "&"): entity = "&amp;"
        case UInt8(ascii: "<"): entity = "&lt;"
        case UInt8(ascii: ">"): entity = "&gt;"
        case UInt8(ascii: "\""): entity = "&quot;"
        case UInt8(ascii: "'"): entity = "&#39;"
        case 0...8, 11, 12, 14...31: entity = ""
        case 0xEF where utf8[index + 1] == 0xBF && utf8[index + 2] >= 0xBE:
          entity = ""
          width = 3
        default: entity = nil
        }
        if let entity {
          bytes.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[start..<index]))
          append(literal: entity)
          start = index + width
        }
        index += width
      }
      bytes.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[start...]))
    }
  }

  package struct StringInterpolation: StringInterpolationProtocol {
    var html: HTML = HTML()

    package init(literalCapacity: Int, interpolationCount: Int) {
      html.reserve(literalCapacity + 12 * interpolationCount)
    }
    package mutating func appendLiteral(_ literal: StaticString) { html.append(literal: literal) }
    package mutating func appendInterpolation(_ text: String) { html.append(text: text) }
    package mutating func appendInterpolation(_ markup: HTML) { html += markup }
    package mutating func appendInterpolation(_ number: Int) { html.append(number) }
    package mutating func appendInterpolation(_ number: Double) { html.append(number) }
  }
}
