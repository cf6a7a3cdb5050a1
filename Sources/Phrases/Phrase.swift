import DataTree

/// A text with `{name}` gaps, in one or more plural forms.
struct Phrase: Sendable {
  /// Text and gap names in turn, beginning with text.
  private var forms: [[String]?] = Array(repeating: nil, count: PluralRule.Form.allCases.count)

  init(_ node: Node) throws {
    forms[PluralRule.Form.other.index] = Phrase.parts(
      of: try (node.fields == nil ? node : node.required("other")).string())
    for form in PluralRule.Form.allCases {
      if let text = try node[form.rawValue]?.string() { forms[form.index] = Phrase.parts(of: text) }
    }
  }

  /// A gap without a value stays as it is, which shows the mistake on the page.
  func filled(form: PluralRule.Form, isZero: Bool, value: (String) -> String?) -> String {
    let parts: [String] =
      (isZero ? forms[PluralRule.Form.zero.index] : nil) ?? forms[form.index] ?? forms[PluralRule.Form.other.index]
      ?? []
    var text: String = ""
    for (position, part) in parts.enumerated() { text += position % 2 == 0 ? part : value(part) ?? "{\(part)}" }
    return text
  }

  private static func parts(of text: String) -> [String] {
    var parts: [String] = []
    var rest: Substring.UTF8View = text[...].utf8
    while let open = rest.firstIndex(of: UInt8(ascii: "{")), let close = rest[open...].firstIndex(of: UInt8(ascii: "}"))
    {
      parts += [rest[..<open], rest[open..<close].dropFirst()].map { String(decoding: $0, as: UTF8.self) }
      rest = rest[close...].dropFirst()
    }
    return parts + [String(decoding: rest, as: UTF8.self)]
  }
}

/// Which form a number takes, named after a language that follows the rule.
enum PluralRule: String, CaseIterable, Sendable {
  case english, french, russian, polish, czech, arabic, none

  /// Nil for a language that follows English, or is not known.
  init?(locale: String) {
    switch locale.prefix(while: { $0 != "-" }) {
    case "fr", "pt", "hi": self = .french
    case "ru", "uk", "be", "hr", "sr", "bs": self = .russian
    case "pl": self = .polish
    case "cs", "sk": self = .czech
    case "ar": self = .arabic
    default: return nil
    }
  }

  enum Form: String, CaseIterable {
    case zero, one, two, few, many, other

    var index: Int {
      switch self {
      case .zero: 0
      case .one: 1
      case .two: 2
      case .few: 3
      case .many: 4
      case .other: 5
      }
    }
  }

  func form(of count: Double) -> Form {
    guard let whole = Int(exactly: abs(count)) else { return self == .french && abs(count) < 2 ? .one : .other }
    let isFew: Bool = (2...4).contains(whole % 10) && !(12...14).contains(whole % 100)
    return switch self {
    case .english: whole == 1 ? .one : .other
    case .french: whole < 2 ? .one : .other
    case .russian: whole % 10 == 1 && whole % 100 != 11 ? .one : isFew ? .few : .many
    case .polish: whole == 1 ? .one : isFew ? .few : .many
    case .czech: whole == 1 ? .one : (2...4).contains(whole) ? .few : .other
    case .arabic:
      whole < 3
        ? [.zero, .one, .two][whole] : (3...10).contains(whole % 100) ? .few : whole % 100 > 10 ? .many : .other
    case .none: .other
    }
  }
}
