/// Hints for mistyped names.
package enum Suggestion {
  /// Nil when no name is within a few slips of the keyboard.
  package static func closest(to word: String, among names: some Sequence<String>) -> String? {
    let typed: [Character] = Array(word.lowercased().prefix(80))
    var best: (name: String, distance: Int)?
    for name in names.sorted() {
      let known: [Character] = Array(name.lowercased().prefix(80))
      let allowed: Int = max(1, min(3, typed.count / 3))
      var distance: Int = editDistance(typed, known)
      if typed.count >= 3, known.starts(with: typed) { distance = min(distance, allowed) }
      if distance <= allowed, distance < best?.distance ?? .max { best = (name, distance) }
    }
    return best?.name
  }

  /// "did you mean…" when a name is close, else the choices.
  package static func hint(for word: String, among names: some Sequence<String>) -> String? {
    let choices: [String] = Array(names)
    if let name = closest(to: word, among: choices) { return "did you mean '\(name)'?" }
    guard !choices.isEmpty else { return nil }
    return "choose from: " + choices.prefix(40).joined(separator: ", ") + (choices.count > 40 ? ", …" : "")
  }

  /// Swapping two neighbours counts as one edit, since that is the commonest slip.
  private static func editDistance(_ left: [Character], _ right: [Character]) -> Int {
    var rows: [[Int]] = [Array(0...right.count)]
    for i in left.indices {
      var row: [Int] = [i + 1]
      for j in right.indices {
        var cost: Int = min(rows[i][j + 1] + 1, row[j] + 1, rows[i][j] + (left[i] == right[j] ? 0 : 1))
        if i > 0, j > 0, left[i] == right[j - 1], left[i - 1] == right[j] { cost = min(cost, rows[i - 1][j - 1] + 1) }
        row.append(cost)
      }
      rows.append(row)
    }
    return rows[left.count][right.count]
  }
}

extension RawRepresentable where Self: CaseIterable, RawValue == String {
  /// The case that a user named, in any letter case.
  /// - Parameter noun: What the cases are, for the error: "card size".
  package init(named name: String, noun: String) throws {
    guard let value = Self(rawValue: name.trimmed.lowercased()) else {
      throw Diagnostic(
        "there is no \(noun) \(name.quoted)", hint: Suggestion.hint(for: name, among: Self.allCases.map(\.rawValue)))
    }
    self = value
  }
}
