import HabitCore
import HabitStats
import Markup
import Site

enum Stats {
  static let command: Command = Command(
    name: "stats", summary: "Print every habit's figures", arguments: "[SOURCE...]",
    details: "This is for you, so private habits are included.",
    options: [Option(flag: "json", "Print JSON")] + Option.context, examples: ["stats", "stats backup.json --json"]
  ) { call in
    let project = try Project(call)
    let stats: JournalStats = project.ownersFigures(
      of: try project.gather(call.arguments, isForSharing: false).journal)
    let showsStreaks: Bool = project.showsStreaks
    if call.has("json") { return try call.console.write(stats.json(showsStreaks: showsStreaks).text) }

    func percent(_ rate: Double?) -> String { rate.map { ($0 * 100).plainText(places: 0) + "%" } ?? "-" }
    func row(_ name: String, _ track: Track, strength: Double?, units: Double) -> [String] {
      let unit: String = track.step.map { " " + $0.rawValue.prefix(1) } ?? ""
      let streaks: [String] = [track.consistency?.currentStreak, track.consistency?.bestStreak].map {
        $0.map { "\($0)\(unit)" } ?? "-"
      }
      let rates: [String] = ([7, 30, 90].map(track.completion(days:)) + [strength, track.consistency?.resilience]).map(
        percent)
      return [name] + (showsStreaks ? streaks : []) + rates + [
        track.consistency.map { String($0.comebacks.count) } ?? "-", track.doneDays.total.plainText(),
        units.plainText(),
      ]
    }
    let heading: [String] =
      ["Habit"] + (showsStreaks ? ["Streak", "Best"] : []) + [
        "7d", "30d", "90d", "Strength", "Resilience", "Comebacks", "Done", "Units",
      ]
    let rows: [[String]] = stats.habits.map {
      row($0.habit.name.shortened(to: 32) + $0.habit.remarks, $0.track, strength: $0.strength, units: $0.units.total)
    }
    let overall: [String] = row("Non-zero days", stats.all.track, strength: nil, units: stats.all.units.total)
    try call.console.table([heading] + rows + [heading.map { _ in "" }, overall], figures: 1..<heading.count)
  }
}

extension Habit {
  /// Follows the name in a list.
  var remarks: String { (isArchived ? " (archived)" : "") + (isPrivate ? " (private)" : "") }
}
