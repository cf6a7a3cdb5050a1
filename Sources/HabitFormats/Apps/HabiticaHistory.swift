import HabitCore
import Tables

/// The history of one Habitica task, as its JSON and its CSV both give it.
struct HabiticaHistory {
  struct Row {
    let day: Day
    /// The task's running score, which rises when it is done.
    let score: Double
    /// What the row says outright: a daily's tick as 1 or 0, or how often a habit was scored.
    var count: Double?
  }

  var habit: Habit
  let isDaily: Bool
  /// Oldest first.
  var rows: [Row] = []
  var isEveryRowATap: Bool = false

  /// - Parameter exportDay: The newest day in the file.
  func finished(exportDay: Day, contents: inout SourceContents) -> Habit {
    var habit: Habit = habit
    let averaged: Int = averagedCount(exportDay: exportDay)
    contents.omit("old rows that Habitica has averaged", count: averaged)
    if averaged > 0 { habit.unknownBefore = averaged < rows.count ? rows[averaged].day : exportDay - 60 }
    habit.createdOn = habit.createdOn ?? rows.first?.day
    var lastScore: Double? = averaged > 0 ? nil : 0
    for row in rows[averaged...] {
      // An average says nothing of the score just before the first whole row.
      let count: Double = row.count ?? (isEveryRowATap || row.score > lastScore ?? .infinity ? 1 : 0)
      lastScore = row.score
      guard count > 0 else {
        contents.omit("rows of days that were not done, which Habitica stamps at the next login")
        continue
      }
      if isDaily, habit.entries.last?.day == row.day {
        // Two ticks on a day: the first was for yesterday.
        guard habit.entries.dropLast().last?.day != row.day - 1 else {
          contents.omit(Omitted.repeatedRows)
          continue
        }
        habit.entries[habit.entries.count - 1].day = row.day - 1
      }
      habit.entries.append(Entry(day: row.day, value: count))
    }
    return habit
  }

  /// Averaging leaves one bare row a month or year at the start, older than the 60 days that are always kept.
  private func averagedCount(exportDay: Day) -> Int {
    rows.indices.prefix { index in
      let row: Row = rows[index]
      let isAlone: Bool = index + 1 == rows.count || rows[index + 1].day.month != row.day.month
      return row.count == nil && row.day < exportDay - 60 && (isAlone || rows[index + 1].count != nil)
    }.count
  }

  static func habits(of histories: [HabiticaHistory], contents: inout SourceContents) -> [Habit] {
    let exportDay: Day = histories.compactMap { $0.rows.last?.day }.max() ?? Day.supported.lowerBound
    return histories.map { $0.finished(exportDay: exportDay, contents: &contents) }
  }
}
