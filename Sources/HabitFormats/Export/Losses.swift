import Diagnostics
import HabitCore

/// What an export cannot hold, as warnings.
struct Losses {
  /// The subject of each sentence: "a spreadsheet".
  let holder: String
  let journal: Journal
  private(set) var warnings: [String] = []

  /// Starts with the parts of a journal that only our JSON holds.
  init(holder: String, journal: Journal) {
    self.holder = holder
    self.journal = journal
    let present = Set(journal.habits.map(\.name.matchKey))
    let parts: KeyValuePairs<String, Int> = [
      "task": journal.tasks.count, "routine": journal.routines.count, "intention": journal.intentions.count,
      "season": journal.seasons.count, "pause": journal.pauses.count + journal.habits.flatMap(\.pauses).count,
      "target": journal.habits.flatMap(\.targets).count,
      "remembered private name": journal.nameHistories.filter(\.isPrivate).flatMap(\.names).count { name in
        !present.contains(name)
      },
    ]
    let lost: [String] = parts.filter { $0.value > 0 }.map { counted($0.value, $0.key) }
    if !lost.isEmpty { warnings.append("\(holder) holds only habits; left out: \(lost.joined(separator: ", "))") }
  }

  mutating func add(_ loss: String, where applies: (Habit) -> Bool) {
    let names: [String] = journal.habits.filter(applies).map(\.name.quoted)
    guard !names.isEmpty else { return }
    let rest: String = names.count > 3 ? " and \(names.count - 3) more" : ""
    warnings.append("\(holder) has no \(loss): \(names.prefix(3).joined(separator: ", "))\(rest)")
  }
}
