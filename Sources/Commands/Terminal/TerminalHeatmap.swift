import HabitCore
import HabitStats
import Phrases

/// A column a week and a row a weekday, one character each, so that a year fits in 60 columns.
struct TerminalHeatmap {
  let history: HabitHistory
  let days: ClosedRange<Day>
  let console: Console
  let phrases: Phrasebook

  private static let margin: String = "    "

  /// Safe for a terminal, and perhaps coloured.
  var lines: [String] {
    let shades = ShadedDays(history.track, in: days)
    let rows = weekStart.week.enumerated().map { row, weekday in
      let cells = weeks.map { $0.first + row }.map { days.contains($0) ? cell(shades[$0]) : " " }
      return phrases.shortWeekdays[weekday.rawValue] + " " + cells.joined()
    }
    return [monthNames] + rows + ["", legend(of: days.map { shades[$0] })]
  }

  private var weekStart: Weekday { history.thisWeek.first.weekday }

  private var weeks: ClosedRange<Week> {
    Week(containing: days.lowerBound, start: weekStart)...Week(containing: days.upperBound, start: weekStart)
  }

  private var monthNames: String {
    var line = ""
    for (column, week) in weeks.enumerated() where week.last.dayOfMonth <= 7 && days.contains(week.last.month.first) {
      line = line.padded(to: column) + phrases.shortMonths[week.last.month.number - 1]
    }
    return TerminalHeatmap.margin + line
  }

  /// Without colour, shades differ by how densely the character is filled.
  private func cell(_ mark: DayMark) -> String {
    guard mark.shade > 1 else { return console.cell(mark, color: history.color) }
    let level = Int(mark.shade) - 2
    guard console.hasColor else { return ["▒", "▓", "█"][level] }
    return console.tinted("■", history.color.mixedWithGrey(keeping: [0.45, 0.7, 1][level]))
  }

  private func legend(of marks: [DayMark]) -> String {
    let hasShades = marks.contains { $0.shade == 2 || $0.shade == 3 }
    let done = (hasShades ? [2, 3, 4] : [4]).map { cell(DayMark(state: .done, shade: $0)) }.joined()
    let summary = Summary(of: history, in: days)
    var keys = [done + " " + phrases.legend(of: summary).lowercased()]
    for mark in marks where mark.shade < 2 && mark.state != .outside && mark.state != .pending {
      let key = cell(mark) + " " + phrases.name(of: mark, in: summary).lowercased()
      if !keys.contains(key) { keys.append(key) }
    }
    return TerminalHeatmap.margin + keys.joined(separator: "  ")
  }
}

extension Color {
  /// A middle grey, so that the result is paler on light and dark terminals alike.
  fileprivate func mixedWithGrey(keeping share: Double) -> Color {
    let channels = [16, 8, 0].map { shift in UInt32(Double(rgb >> shift & 255) * share + 128 * (1 - share)) << shift }
    return Color(rgb: channels.reduce(0, |))
  }
}
