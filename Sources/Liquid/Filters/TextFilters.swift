import Diagnostics
import Foundation
import Markup

extension Filter {
  package static let standard: [String: Filter] = [text, encoding, math, lists, dates].reduce(into: [:]) {
    $0.merge($1) { $1 }
  }

  /// A filter from text to text, whose arguments are text too.
  init(_ arity: ClosedRange<Int> = 0...0, text transform: @escaping @Sendable (String, [String]) throws -> String) {
    self.init(arity) { input, arguments in .string(try transform(input.text, arguments.values.map(\.text) + ["", ""])) }
  }

  static let text: [String: Filter] = [
    "append": Filter(1...1, text: { $0 + $1[0] }),
    "prepend": Filter(1...1, text: { $1[0] + $0 }),
    "upcase": Filter(text: { text, _ in text.uppercased() }),
    "downcase": Filter(text: { text, _ in text.lowercased() }),
    "capitalize": Filter(text: { text, _ in text.prefix(1).uppercased() + text.dropFirst().lowercased() }),
    "strip": Filter(text: { text, _ in text.trimmed }),
    "lstrip": Filter(text: { text, _ in String(text.drop(while: \.isWhitespace)) }),
    "rstrip": Filter(text: { text, _ in String(text.reversed().drop(while: \.isWhitespace).reversed()) }),
    "strip_newlines": Filter(text: { text, _ in text.filter { $0 != "\n" && $0 != "\r\n" } }),
    "remove": Filter(1...1, text: { try $0.replacingAll($1[0], with: "") }),
    "remove_first": Filter(1...1, text: { $0.replacingOne($1[0], with: "", fromEnd: false) }),
    "remove_last": Filter(1...1, text: { $0.replacingOne($1[0], with: "", fromEnd: true) }),
    "replace": Filter(1...2, text: { try $0.replacingAll($1[0], with: $1[1]) }),
    "replace_first": Filter(1...2, text: { $0.replacingOne($1[0], with: $1[1], fromEnd: false) }),
    "replace_last": Filter(2...2, text: { $0.replacingOne($1[0], with: $1[1], fromEnd: true) }),
    "split": Filter(1...1) { input, arguments in
      let text: String = input.text
      let separator: String = arguments.values[0].text
      var parts: [String] =
        separator == " "
        ? text.split(whereSeparator: \.isWhitespace).map(String.init)
        : separator.isEmpty ? text.map(String.init) : text.components(separatedBy: separator)
      while parts.last?.isEmpty == true { parts.removeLast() }
      return parts.value
    },
    "truncate": Filter(0...2) { input, arguments in
      let text: String = input.text
      let length: Int = try arguments[0]?.integer() ?? 50
      let ending: String = arguments[1]?.text ?? "..."
      return .string(text.count <= length ? text : text.prefix(max(0, max(0, length) - ending.count)) + ending)
    },
    "truncatewords": Filter(0...2) { input, arguments in
      let words: [Substring] = input.text.split(whereSeparator: \.isWhitespace)
      let count: Int = max(1, try arguments[0]?.integer() ?? 15)
      return .string(
        words.count <= count ? input.text : words.prefix(count).joined(separator: " ") + (arguments[1]?.text ?? "..."))
    },
    "default": Filter(0...1) { input, arguments in
      let keepsFalse: Bool = arguments["allow_false"]?.isTruthy == true
      let isAbsent: Bool =
        (keepsFalse ? input.isNull : !input.isTruthy) || input.isEmpty
        || (input.string == nil && input.noun == Value.null.noun)
      return isAbsent ? arguments[0] ?? .string("") : input
    },
  ]
}

extension String {
  fileprivate func replacingAll(_ target: String, with replacement: String) throws -> String {
    let parts: [String] = target.isEmpty ? [""] + map(String.init) + [""] : components(separatedBy: target)
    return try parts.joined(checking: replacement)
  }

  fileprivate func replacingOne(_ target: String, with replacement: String, fromEnd: Bool) -> String {
    if target.isEmpty { return fromEnd ? self + replacement : replacement + self }
    guard let found = range(of: target, options: fromEnd ? [.literal, .backwards] : .literal) else { return self }
    return replacingCharacters(in: found, with: replacement)
  }
}

extension [String] {
  /// Refuses a result that would not fit in memory before making it.
  func joined(checking separator: String) throws -> String {
    guard reduce(0, { $0 + $1.utf8.count + separator.utf8.count }) <= Limits.outputBytes else {
      throw LimitReached("the template builds too much text")
    }
    return joined(separator: separator)
  }
}
