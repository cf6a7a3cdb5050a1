import Diagnostics
import HabitCore
import Tables

/// Habitica's history CSV, whose times are in UTC.
enum HabiticaCSV: TableFormat {
  static func recognizes(_ header: Header) -> Bool { header.has("taskname", "tasktype", "date", "value") }

  static func read(_ table: Table) throws -> SourceContents {
    var contents: SourceContents = table.contents(format: "Habitica history")
    var byKey = HabitsByKey<HabiticaHistory>()
    let header: Header = table.header
    let id: Int? = header.column("taskid")
    let name: Int? = header.column("taskname")
    let value: Int? = header.column("value")
    for dated in try table.dated(by: header.column("date"), offset: 0, contents: &contents).sorted(by: {
      $0.day < $1.day
    }
    ) {
      let row: TableRow = dated.row
      let position: Int = try byKey.position(of: row[id].nonEmpty ?? row[name].matchKey) { id in
        let isDaily: Bool = row[header.column("tasktype")].columnKey == "daily"
        var habit = Habit(id: id, foreignName: row[name], kind: isDaily ? .check : .count)
        habit.rules = [Rule(schedule: isDaily ? .daily : .free)]
        return HabiticaHistory(habit: habit, isDaily: isDaily)
      }
      // A score never reaches the thousands, so either mark is a decimal one.
      guard let score = Double(row[value].replacing(",", with: ".")), score.isFinite else {
        throw table.error("is not a score", row, value, hint: "export the file again")
      }
      byKey[position].rows.append(HabiticaHistory.Row(day: dated.day, score: score))
    }
    let histories = byKey.items.map(recognizingTaps)
    contents.journal.habits = HabiticaHistory.habits(of: histories, contents: &contents)
    return contents
  }

  /// A habit's row is written only on a tap, and its score fades in between. So where the score never changes its sign,
  /// every row is a tap in that direction, and a habit that only falls is a vice.
  private static func recognizingTaps(_ original: HabiticaHistory) -> HabiticaHistory {
    var history = original
    let isVice = history.rows.allSatisfy { $0.score < 0 }
    guard !history.isDaily, isVice || history.rows.allSatisfy({ $0.score > 0 }) else { return history }
    history.isEveryRowATap = true
    if isVice {
      history.habit.rules = [Rule(aim: .quit)]
    }
    return history
  }
}
