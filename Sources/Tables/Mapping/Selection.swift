import Diagnostics
import HabitCore

extension ReadOptions {
  /// Whether the source's `habits` allow this one.
  package func takes(_ name: String) -> Bool { mapping.takes(name) }

  /// Whether the owner has named it, which overrules any doubt that it is a habit.
  func isNamed(_ heading: String) -> Bool {
    (mapping.habitKeys ?? namedHabits).contains(heading.habitKey)
  }
}

extension SourceContents {
  /// Applies a source's `habits` and `name` to what any reader found.
  package mutating func select(by options: ReadOptions) throws {
    if let wanted = options.mapping.habits {
      let found = Set(journal.habits.map(\.name.habitKey))
      let lacking = wanted.filter { !found.contains($0.habitKey) }
      let examples = lacking.prefix(10).map(\.quoted).joined(separator: ", ")
      omit("names under 'habits' that the source lacks, such as \(examples)", count: lacking.count, isWarning: true)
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
  /// The same for a habit's name with or without its unit in brackets.
  var habitKey: String { Caption(self).name.matchKey }
}
