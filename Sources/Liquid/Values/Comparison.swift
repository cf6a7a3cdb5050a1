import Diagnostics
import Foundation

extension Value {
  var isEmpty: Bool {
    switch self {
    case .string, .draft, .list, .object: size == 0
    default: false
    }
  }

  var isBlank: Bool { !isTruthy || isEmpty || string?.allSatisfy(\.isWhitespace) == true }

  func equals(_ other: Value) -> Bool {
    switch (self, other) {
    case (.string(let left), .string(let right)): left == right
    case (.blank, let value), (let value, .blank): value.isBlank
    case (.empty, let value), (let value, .empty): value.isEmpty
    case (.null, .null): true
    case (.bool(let left), .bool(let right)): left == right
    case (.int(let left), .int(let right)): left == right
    case (.int, _), (.float, _): number == other.number
    case (.string, _), (.draft, _): string == other.string
    case (.range, .range): text == other.text
    case (.list(let left), .list(let right)): left.elementsEqual(right) { $0.equals($1) }
    case (.object(let left as Map), .object(let right as Map)):
      left.keys.count == right.keys.count
        && left.keys.allSatisfy { key in right[key].map { left[key]?.equals($0) == true } ?? false }
    case (.object(let left), .object(let right)):
      left === right
        || (left.noun == right.noun && !left.text.isEmpty && left.text == right.text
          && left["slug"]?.text == right["slug"]?.text)
    default: false
    }
  }

  /// Negative, zero or positive; nil for values that have no order.
  func order(against other: Value) throws -> Int? {
    if let left = number, let right = other.number { return left < right ? -1 : left > right ? 1 : 0 }
    if let left = string, let right = other.string { return left < right ? -1 : left > right ? 1 : 0 }
    if (number != nil && other.string != nil) || (string != nil && other.number != nil) {
      throw Diagnostic("cannot compare \(noun) with \(other.noun)", hint: "turn text into a number with '| plus: 0'")
    }
    return nil
  }

  func contains(_ other: Value) -> Bool {
    guard other.isTruthy else { return false }
    switch self {
    case .string, .draft: return other.text.isEmpty || text.range(of: other.text, options: .literal) != nil
    case .list(let items): return items.contains(where: other.equals)
    case .range(let first, let last): return other.number.map { $0 >= Double(first) && $0 <= Double(last) } ?? false
    case .object(let object): return other.string.map(object.keys.contains) ?? false
    default: return false
    }
  }
}
