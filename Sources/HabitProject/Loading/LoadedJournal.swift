import Diagnostics
import HabitCore
import HabitStats
import HabitStore

/// Who an output is for.
package enum Audience: Sendable {
  /// Anyone: private habits and unpublished fields are removed.
  case `public`
  /// The owner alone, who sees everything.
  case owner
}

/// A project's habits, ready for one audience.
package struct LoadedJournal: Sendable {
  package let project: Project
  package let audience: Audience
  package let sources: [LoadedSource]
  /// With the settings applied and nothing held back. It is for reports to the owner, and never for an output.
  package let whole: Journal
  package let visible: VisibleJournal
  package let warnings: [Diagnostic]
  package let known: KnownDays
  /// By position among the sources. One that has no visible habit has none.
  package let lastKnownDays: [Int: Day]
  /// The match keys of all private names, as the sources have or had them.
  let hiddenNames: Set<String>

  /// Computes every figure.
  package func stats() -> JournalStats {
    JournalStats(visible, today: project.today, known: known, options: project.settings.stats)
  }

  package var privacyReport: PrivacyReport { PrivacyReport(whole: whole, shown: visible) }
}

extension Project {
  /// Locates, reads and merges the sources, lays the settings over them, and holds back what the audience may not see.
  /// - Parameter named: Paths or patterns in place of the usual sources.
  package func load(_ named: [String] = [], for audience: Audience, progress: @escaping ReadingProgress = { _, _ in })
    throws -> LoadedJournal
  {
    let (sources, warnings) = try readEach(named, progress: progress)
    let marks = try PrivacyMarks(of: sources, in: self, failsClosed: audience == .public)
    var hidden = marks.names(with: [settings])
    var journals = sources.map(\.contents.journal)
    for index in journals.indices {
      journals[index].hide(hidden)
      journals[index].markOrigin(source: index, today: today)
      if journals.count > 1 { settings.applyTargets(to: &journals[index]) }
    }
    var journal = Journal.merged(journals)
    hidden.formUnion(journal.habits.filter(settings.hides).map(\.name.matchKey))
    hidden.subtract(journal.habits.filter { !settings.hides($0) }.map(\.name.matchKey))
    // What bears a private name goes now, since the settings may be about to rename the habit.
    if audience == .public { journal.removeTraces(of: [], named: hidden) }
    let unmatched = try unmatchedNameWarnings(in: journal, for: audience)
    let merged = LoadedSources(sources: sources, journal: journal, warnings: warnings + unmatched)
    let loaded = try finish(merged, for: audience, policy: settings.policy, hiddenNames: hidden)
    if audience == .public { try marks.refuseOverlookedSettings(publishing: loaded.visible.journal.habits, in: self) }
    return loaded
  }

  /// Generated sample data in place of the sources. Without a settings file, its notes, tasks and times are published.
  /// - Parameter path: Where to save it as a new database.
  package func loadDemo(for audience: Audience, savingAs path: String? = nil) throws -> LoadedJournal {
    guard today.year > 1982, today.year < 2199 else { throw UsageError("the demo needs a day from 1983 to 2198") }
    let journal = Journal.demo(today: today)
    if let path { try Store.create(at: path, holding: journal) }
    let loaded = LoadedSources(sources: [], journal: journal, warnings: [])
    return try finish(loaded, for: audience, policy: settings.path == nil ? .everything : settings.policy)
  }

  private func finish(
    _ loaded: LoadedSources, for audience: Audience, policy: PrivacyPolicy, hiddenNames: Set<String> = []
  ) throws -> LoadedJournal {
    var whole = loaded.journal
    try settings.apply(to: &whole)
    try locating(at: Place(file: loaded.sources.first?.path ?? ".")) { try whole.checkWorkload(today: today) }
    let visible = audience == .owner ? PrivacyPolicy.ownersCopy(of: whole) : policy.publish(whole)
    let days = LastKnownDays(of: visible, sources: loaded.sources, project: self)
    return LoadedJournal(
      project: self, audience: audience, sources: loaded.sources, whole: whole, visible: visible,
      warnings: loaded.warnings, known: days.known, lastKnownDays: days.ofSources, hiddenNames: hiddenNames)
  }

  /// A `private` setting that matches nothing stops a public output, since its habit may have been renamed.
  private func unmatchedNameWarnings(in journal: Journal, for audience: Audience) throws -> [Diagnostic] {
    let names = journal.habits.map(\.name)
    var warnings = settings.unmatchedPauseWarnings(in: journal)
    var errors = DiagnosticList()
    for (name, unmatched) in settings.unmatchedNames(in: journal) {
      // Comparing every name with every other would be slow, and nobody reads so many hints.
      let close =
        Suggestion.closest(to: name, among: warnings.count + errors.all.count < 20 ? names : []).map {
          "did you mean '\($0)'? "
        } ?? ""
      if unmatched.isPrivate == true, audience == .public {
        errors.add(
          Diagnostic(
            "\(name.quoted) is marked private, but no habit has that name", at: unmatched.place,
            hint: close + "If it was renamed it would now be published, so correct or remove this setting"))
      } else {
        warnings.append(
          .warning(
            "the settings name \(name.quoted), but no habit has that name", at: unmatched.place,
            hint: close.trimmed.nonEmpty))
      }
    }
    try errors.throwIfAny()
    return warnings
  }
}
