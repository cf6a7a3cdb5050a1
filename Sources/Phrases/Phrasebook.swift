import DataTree
import Diagnostics

/// Every word on pages, charts and cards, in one language.
package final class Phrasebook: Sendable {
  package let locale: String
  package let isRightToLeft: Bool
  package let months: [String]
  package let shortMonths: [String]
  /// From Monday.
  package let weekdays: [String]
  package let shortWeekdays: [String]
  package let weekdayInitials: [String]
  let decimalMark: [UInt8]
  let groupMark: [UInt8]
  private let pluralRule: PluralRule
  private let phrases: [String: Phrase]

  /// - Parameter layers: Strings files. The first is complete, and each later one replaces some of its phrases.
  package init(locale: String, layers: [Node]) throws {
    var nodes: [String: Node] = [:]
    var phrases: [String: Phrase] = [:]
    var errors = DiagnosticList()
    for (position, layer) in layers.enumerated() {
      for (key, field) in try Phrasebook.leaves(of: layer, prefix: "") {
        guard position == 0 || nodes[key] != nil || key.hasPrefix("own.") else {
          let hint: String =
            Suggestion.closest(to: key, among: nodes.keys).map { "did you mean '\($0)'?" }
            ?? "put phrases of your own under 'own:'"
          errors.add(Diagnostic("there is no phrase \(key.quoted)", at: field.place, hint: hint))
          continue
        }
        nodes[key] = field.value
        if field.value.items == nil { phrases[key] = errors.attempt { try Phrase(field.value) } }
      }
    }
    try errors.throwIfAny()
    func node(_ key: String) throws -> Node {
      guard let found = nodes["format." + key] else { throw Diagnostic("the strings file has no 'format.\(key)'") }
      return found
    }
    func names(_ key: String, count: Int) throws -> [String] {
      let names: [String] = try node(key).list().map { try $0.string() }
      guard names.count == count else { throw try node(key).error("'\(key)' needs \(count) names, not \(names.count)") }
      return names
    }
    self.locale = locale
    self.phrases = phrases
    months = try names("months", count: 12)
    shortMonths = try names("short_months", count: 12)
    weekdays = try names("weekdays", count: 7)
    shortWeekdays = try names("short_weekdays", count: 7)
    weekdayInitials = shortWeekdays.map { $0.prefix(1).uppercased() }
    decimalMark = Array(try node("decimal").string().utf8)
    groupMark = Array(try node("group").string().utf8)
    let named = try node("plural").parsed { try PluralRule(named: $0, noun: "plural rule") }
    let isChosen = layers.dropFirst().contains { $0["format"]?["plural"] != nil }
    pluralRule = isChosen ? named : PluralRule(locale: locale) ?? named
    isRightToLeft = try node("direction").parsed { try Direction(named: $0, noun: "direction") } == .rtl
  }

  package var keys: [String] { phrases.keys.sorted() }

  package func has(_ key: String) -> Bool { phrases[key] != nil }

  /// - Parameter count: Chooses the plural form, and fills `{count}`.
  package func callAsFunction(_ key: String, count: Double? = nil, _ values: KeyValuePairs<String, String> = [:])
    -> String
  {
    text(key, count: count) { name in values.first { $0.key == name }?.value }
  }

  package func callAsFunction(_ key: String, count: Int, _ values: KeyValuePairs<String, String> = [:]) -> String {
    self(key, count: Double(count), values)
  }

  /// - Parameter value: Fills a gap by its name. An unknown key comes back as it is.
  package func text(_ key: String, count: Double?, value: (String) -> String?) -> String {
    guard let phrase = phrases[key] else { return key }
    return phrase.filled(form: count.map(pluralRule.form) ?? .other, isZero: count == 0) { name in
      value(name).map(keepingDirection) ?? (name == "count" ? count.map { number($0) } : nil)
    }
  }

  /// A mark after a right-to-left name keeps the number that follows from being drawn into it.
  private func keepingDirection(_ text: String) -> String {
    // Hebrew and Arabic begin with these bytes.
    guard !isRightToLeft, text.utf8.contains(where: { (0xD6...0xDF).contains($0) }) else { return text }
    return "\u{200E}" + text + "\u{200E}"
  }

  package func isSingular(_ count: Double) -> Bool { pluralRule.form(of: count) == .one }

  private enum Direction: String, CaseIterable {
    case ltr, rtl
  }

  private static func leaves(of node: Node, prefix: String) throws -> [(String, Node.Field)] {
    try node.map().flatMap { field -> [(String, Node.Field)] in
      guard let inner = field.value.fields, !inner.allSatisfy({ PluralRule.Form(rawValue: $0.key) != nil }) else {
        return [(prefix + field.key, field)]
      }
      return try leaves(of: field.value, prefix: prefix + field.key + ".")
    }
  }
}
