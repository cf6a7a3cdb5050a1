import Diagnostics
import HabitCore

extension LoadedJournal {
  /// A backup that has stalled looks just like a lapse. An old app whose habits go on elsewhere is not reported.
  package var staleSourceWarnings: [Diagnostic] {
    let settings = project.settings
    guard settings.staleAfter > 0 else { return [] }
    let fresh = sources.filter { staleDay(of: $0) == nil }
    let freshNames = fresh.flatMap(\.contents.journal.habits).map(\.name)
    let continued = Set((freshNames + settings.habits.flatMap(\.joined)).map(\.matchKey))
    return sources.compactMap { source in
      let habits = source.contents.journal.habits
      guard let last = staleDay(of: source),
        habits.contains(where: { !$0.isArchived && !continued.contains($0.name.matchKey) })
      else { return nil }
      return .warning(
        "the newest entry is from \(last), \(counted(project.today - last, "day")) ago", at: Place(file: source.path),
        hint: "if the backup has stalled, the site shows a lapse that is none; 'stale_after: 0' turns this off")
    }
  }

  /// The day of the source's newest entry, if that is too long ago.
  private func staleDay(of source: LoadedSource) -> Day? {
    let today = project.today
    let newest = source.contents.journal.habits.compactMap { $0.entries.last { $0.day <= today }?.day }.max()
    return newest.flatMap { today - $0 > project.settings.staleAfter ? $0 : nil }
  }
}
