import Diagnostics

/// Finds what a user means by a name typed in any case, or by its unique start.
package enum NameMatch {
  /// - Parameter aliases: Another exact name for each, such as its slug, which tells equal names apart.
  package static func index(of typed: String, among names: [String], noun: String, aliases: [String] = []) throws -> Int
  {
    let key: String = typed.matchKey
    let tiers: [[Int]] = [
      aliases.indices.filter { aliases[$0] == typed && names.contains(typed) == false },
      names.indices.filter { names[$0] == typed },
      names.indices.filter { names[$0].matchKey == key },
      names.indices.filter { !key.isEmpty && names[$0].matchKey.hasPrefix(key) },
    ]
    guard let matches = tiers.first(where: { !$0.isEmpty }) else {
      throw Diagnostic("there is no \(noun) \(typed.quoted)", hint: Suggestion.hint(for: typed, among: names))
    }
    guard matches.count == 1 else {
      let choices: [String] = matches.map { aliases.isEmpty ? names[$0] : aliases[$0] }
      throw Diagnostic(
        "\(typed.quoted) could mean more than one \(noun)", hint: "choose from: " + choices.joined(separator: ", "))
    }
    return matches[0]
  }
}
