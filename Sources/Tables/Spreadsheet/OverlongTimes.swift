import Diagnostics
import HabitCore

extension Habit {
  /// A wrong unit, or a time of day taken for a duration, shows in that.
  package var outlastsItsDays: Bool {
    guard kind == .duration, rules.last?.schedule.step ?? .day == .day else { return false }
    let done = entries.filter { $0.value > 0 }
    return done.reduce(0) { $0 + $1.value } > Double(Set(done.map(\.day)).count) * 1440
  }
}

extension Columns {
  /// Whatever misled the reading, no day has more than 24 hours. A fast may, and so may a row for a whole week.
  func warnOfOverlongTimes(in contents: inout SourceContents) {
    let overlong = contents.journal.habits.first { habit in
      guard habit.outlastsItsDays, !table.options.isNamed(habit.name), !habit.name.columnKey.contains("fast") else {
        return false
      }
      let days = Set(habit.entries.map(\.day)).sorted()
      return zip(days, days.dropFirst()).count { $1 - $0 < 5 } * 2 >= days.count
    }
    guard let overlong else { return }
    table.options.warnings.add(
      .warning(
        "\(overlong.name.quoted) comes to more than 24 hours a day, so its times seem to be misread",
        at: table.place(table.header.row, nil),
        hint: "give their unit in the heading or the settings; if they are right, name the habit under 'habits'"))
    contents.offers.insert(contentsOf: guesses.prefix(2).map(table.options.settingsLine), at: 0)
  }
}
