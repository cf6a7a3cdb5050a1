import Diagnostics
import HabitCore

extension ReadOptions {
  /// Whether the source's `habits` allow this one.
  func takes(_ name: String) -> Bool { mapping.habits?.contains { $0.namesHabit(name) } ?? true }

  /// Whether the owner has named it, which overrules any doubt that it is a habit.
  func isNamed(_ heading: String) -> Bool {
    mapping.habits.map { _ in takes(heading) } ?? namedHabits.contains(Caption(heading).name.matchKey)
  }
}

extension SourceContents {
  /// Applies a source's `habits` and `name` to what any reader found.
  mutating func select(by options: ReadOptions) throws {
    if let wanted = options.mapping.habits {
      let found = journal.habits.map(\.name)
      for name in wanted where !found.contains(where: name.namesHabit) {
        omit("names under 'habits' that the source lacks, such as \(name.quoted)", isWarning: true)
      }
      let dropped = journal.habits.filter { !options.takes($0.name) }
      // The marks of those that go still hide their copies in other sources.
      journal.nameHistories = journal.privacyMarks.connected
      journal.removeTraces(of: Set(dropped.map(\.id)), named: [])
      journal.habits.removeAll { !options.takes($0.name) }
      guard !journal.habits.isEmpty else {
        throw Diagnostic("none of the source's 'habits' is in it", hint: "take the list out to see what it holds")
      }
    }
    guard let name = options.mapping.series.name, journal.habits.first?.name != name else { return }
    guard journal.habits.count == 1 else {
      throw Diagnostic(
        "this source holds \(counted(journal.habits.count, "habit")), so one 'name' does not fit",
        hint: "choose a column with 'value', or one habit with 'habits'")
    }
    journal.habits[0].name = name
  }
}

extension String {
  /// With or without the unit in brackets.
  fileprivate func namesHabit(_ other: String) -> Bool { Caption(self).name.matchKey == Caption(other).name.matchKey }

  /// As a value in a YAML flow map, quoted only where it must be.
  var asSetting: String {
    let isPlain = first?.isLetter == true && allSatisfy { $0.isLetter || $0.isNumber || " ._-/()".contains($0) }
    let escaped = terminalSafe.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"")
    return isPlain && lowercased() != "null" ? self : "\"\(escaped)\""
  }
}

extension ReadOptions {
  /// A line for the settings file that describes the source being read.
  func settingsLine(_ fields: [(key: String, value: String)]) -> String {
    let all = [("path", pathInSettings.asSetting)] + fields
    return "sources: [{" + all.map { "\($0): \($1)" }.joined(separator: ", ") + "}]"
  }
}
