import Arguments
import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Markup

enum Stats {
  private static let columns: [(heading: String, figure: Figure)] = [
    ("Streak", .currentStreak), ("Best", .bestStreak), ("", .completion), ("Strength", .strength),
    ("Resilience", .resilience), ("Comebacks", .comebacks), ("Done", .doneDays), ("Units", .units),
  ]

  static let command: Command = Command(
    name: "stats", summary: "Print every habit's figures", arguments: "[SOURCE...]",
    details: "This is for you, so private habits are included.", options: [Common.json] + Common.context,
    examples: ["stats", "stats backup.json --json"]
  ) { call in
    let project = try call.project()
    let stats = try call.load(project, for: .owner).stats()
    let showsStreaks = project.showsStreaks
    if call.has(Common.json) { return try call.console.write(stats.json(showsStreaks: showsStreaks).text) }

    let shown = columns.filter { showsStreaks || !$0.figure.isStreak }
    func row(_ name: String, _ subject: Subject) -> [String] {
      [name] + shown.flatMap { cells(of: $0.figure, for: subject) }
    }
    let headings = ["Habit"] + shown.flatMap { $0.heading.isEmpty ? Figure.windows.map { "\($0)d" } : [$0.heading] }
    var rows = [headings]
    rows += stats.habits.map {
      row($0.habit.name.shortened(to: 32) + $0.habit.remarks + ($0.isBehind ? " (as of \($0.asOf))" : ""), Subject($0))
    }
    rows.append(headings.map { _ in "" })
    rows.append(row("Non-zero days", Subject(stats.all, name: "")))
    try call.console.table(rows, figures: 1..<headings.count)
    if let line = stats.asOf.asOfLine(today: stats.today) { try call.console.print(["", line]) }
  }

  /// One, or one for each window.
  private static func cells(of figure: Figure, for subject: Subject) -> [String] {
    func text(_ number: Double?) -> String {
      guard let number else { return "-" }
      if figure.isRate { return (number * 100).plainText(places: 0) + "%" }
      guard figure.isStreak, let noun = subject.track.streakNoun else { return number.plainText() }
      return number.plainText() + " " + (noun == .time ? "x" : noun.rawValue.prefix(1))
    }
    return switch figure.value(of: subject) {
    case .number(let number): [text(number)]
    case .byWindow(let figure): Figure.windows.map { text(figure($0)) }
    case .text(let words): [words ?? "-"]
    case .flag(let flag): [flag ? "yes" : "no"]
    }
  }
}

extension Habit {
  /// Follows the name in a list.
  var remarks: String { (isArchived ? " (archived)" : "") + (isPrivate ? " (private)" : "") }
}
