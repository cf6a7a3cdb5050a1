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
  private let lead: LeadChoice

  init(
    project: Project, audience: Audience, sources: [LoadedSource], whole: Journal, visible: VisibleJournal,
    warnings: [Diagnostic], hiddenNames: Set<String>
  ) throws {
    lead = try project.settings.leadChoice(in: whole)
    self.project = project
    self.audience = audience
    self.sources = sources
    self.whole = whole
    self.visible = visible
    self.warnings = warnings
    self.hiddenNames = hiddenNames
    let days = LastKnownDays(of: visible, sources: sources, project: project)
    known = days.known
    lastKnownDays = days.ofSources
  }

  package var statsOptions: JournalStats.Options {
    var options = project.settings.stats
    options.lead = lead
    return options
  }

  /// Computes every figure.
  package func stats() -> JournalStats {
    JournalStats(visible, today: project.today, known: known, options: statsOptions)
  }

  package var privacyReport: PrivacyReport { PrivacyReport(whole: whole, shown: visible) }
}

extension Project {
  /// Locates, reads and merges the sources, lays the settings over them, and holds back what the audience may not see.
  /// - Parameter named: Paths or patterns in place of the usual sources.
  package func load(_ named: [String] = [], for audience: Audience, progress: @escaping ReadingProgress = { _, _ in })
    throws -> LoadedJournal
  {
    let locations = try locate(named)
    var (sources, warnings) = try read(locations, progress: progress)
    let marks = try PrivacyMarks(of: sources, in: self, failsClosed: audience == .public)
    var (merged, hiddenNames) = merge(sources, hiding: marks.names(with: [settings]), for: audience)
    if let inbox = inbox(beside: named) {
      let log = WarningLog()
      sources.append(InboxReader.add(inbox, to: &merged, as: sources.count, in: self, warnings: log))
      warnings += log.all
    }
    let unmatched = try unmatchedNameWarnings(in: merged, for: audience)
    let whole = try override(merged, from: sources)
    let unworkable = try settings.checkTargets(in: whole, isWhole: named.isEmpty || settings.sources.isEmpty)
    let visible = settings.policy.hide(in: whole, from: audience)
    if audience == .public { try marks.refuseOverlookedSettings(publishing: visible.journal.habits, in: self) }
    return try LoadedJournal(
      project: self, audience: audience, sources: sources, whole: whole, visible: visible,
      warnings: warnings + unmatched + unworkable, hiddenNames: hiddenNames)
  }

  /// Generated sample data in place of the sources. Without a settings file, its notes, tasks and times are published.
  /// - Parameter path: Where to save it as a new database.
  package func loadDemo(of life: SampleLife? = nil, for audience: Audience, savingAs path: String? = nil) throws
    -> LoadedJournal
  {
    guard today.year > 1982, today.year < 2199 else { throw UsageError("the demo needs a day from 1983 to 2198") }
    let journal = life?.journal(today: today) ?? Journal.demo(today: today)
    if let path { try Store.create(at: path, holding: journal) }
    let whole = try override(journal, from: [])
    let policy = settings.path == nil ? PrivacyPolicy.everything : settings.policy
    return try LoadedJournal(
      project: self, audience: audience, sources: [], whole: whole, visible: policy.hide(in: whole, from: audience),
      warnings: [], hiddenNames: [])
  }

  /// Privacy goes by names, so the marks are set before habits join, and read back before the settings rename any.
  private func merge(_ sources: [LoadedSource], hiding marked: Set<String>, for audience: Audience) -> (
    journal: Journal, hiddenNames: Set<String>
  ) {
    var journals = sources.map { $0.journal(hiding: marked) }
    for index in journals.indices {
      journals[index].markOrigin(source: index, today: today)
      if journals.count > 1 { settings.applyThresholds(to: &journals[index]) }
    }
    var journal = Journal.merged(journals, adding: sources.adding)
    var hidden = marked.union(journal.habits.filter(settings.hides).map(\.name.matchKey))
    hidden.subtract(journal.habits.filter { !settings.hides($0) }.map(\.name.matchKey))
    if audience == .public { journal.removeTraces(of: [], named: hidden) }
    return (journal, hidden)
  }

  private func override(_ merged: Journal, from sources: [LoadedSource]) throws -> Journal {
    var whole = merged
    try settings.apply(to: &whole)
    try locating(at: Place(file: sources.first?.path ?? ".")) { try whole.checkWorkload(today: today) }
    return whole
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

extension PrivacyPolicy {
  fileprivate func hide(in whole: Journal, from audience: Audience) -> VisibleJournal {
    audience == .owner ? PrivacyPolicy.ownersCopy(of: whole) : publish(whole)
  }
}
