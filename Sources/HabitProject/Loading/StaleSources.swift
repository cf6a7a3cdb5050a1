import Diagnostics
import HabitCore

extension LoadedJournal {
  /// Names the sources that seem to have stalled. An old app whose habits go on elsewhere is not reported, nor a source
  /// whose last day the settings fix.
  package var staleSourceWarnings: [Diagnostic] {
    let settings = project.settings
    guard settings.staleAfter > 0 else { return [] }
    let fresh = sources.indices.filter { staleDay(ofSource: $0) == nil }
    let freshNames = fresh.flatMap { sources[$0].contents.journal.habits }.map(\.name)
    let continued = Set((freshNames + settings.habits.flatMap(\.joined)).map(\.matchKey))
    return sources.enumerated().compactMap { index, source in
      guard let last = staleDay(ofSource: index), source.location.settings.asOf?.isFixed != true,
        source.contents.journal.habits.contains(where: { !$0.isArchived && !continued.contains($0.name.matchKey) })
      else { return nil }
      let age = "\(last), \(counted(project.today - last, "day")) ago"
      let place = Place(file: source.path)
      guard source.isSnapshot else {
        return .warning(
          "the newest entry is from \(age)", at: place,
          hint: "the days since count as missed; if this is only an old copy, give the source 'as_of: last_entry'")
      }
      return .warning(
        "this backup reaches only to \(age)", at: place,
        hint: "its habits stay as of that day; if you have left that app, give the source 'as_of: \(last)'")
    }
  }

  /// A snapshot's last known day, or a living source's newest entry, if that is too long ago.
  private func staleDay(ofSource index: Int) -> Day? {
    let today = project.today
    let journal = sources[index].contents.journal
    let habits = journal.habits
    // Silence is what a quit habit or a pause is meant to bring.
    let isPaused = (journal.pauses + project.settings.pauses.filter(\.habitNames.isEmpty).map(\.pause)).contains {
      $0.days.contains(today)
    }
    let shown = whole.habits.filter { $0.origins.contains { $0.source == index } }
    if !sources[index].isSnapshot, isPaused || shown.allSatisfy({ $0.aim(on: today) == .quit }) { return nil }
    // Whoever logs from a phone leaves the database as it is.
    let inbox = sources.filter { $0.path == project.settings.inbox }.flatMap(\.contents.journal.habits)
    let continuing = inbox.filter { own in shown.contains { $0.id == own.id } }
    let newest = (habits + continuing).compactMap { $0.entries.last { $0.day <= today }?.day }.max()
    let last = sources[index].isSnapshot ? lastKnownDays[index] : newest
    return last.flatMap { today - $0 > project.settings.staleAfter ? $0 : nil }
  }
}
