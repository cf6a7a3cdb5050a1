import Diagnostics
import HabitCore
import HabitStats
import HabitStore

/// The database's contents, seen through the settings. Habits are named, judged and reported as the site shows them,
/// while only what the owner changes is stored.
package struct Editor {
  package let project: Project
  var contents: Store.Contents
  /// The journal before this edit.
  private let original: Journal
  package internal(set) var warnings: [Diagnostic]

  init(project: Project, contents: Store.Contents) {
    self.project = project
    self.contents = contents
    original = contents.journal
    warnings = project.settings.warnings
  }

  package var today: Day { project.today }
  var settings: Settings { project.settings }

  /// As it is stored.
  var journal: Journal {
    get { contents.journal }
    _modify { yield &contents.journal }
  }

  /// The whole journal with the settings applied. Joined habits stay apart, so that each can be named.
  package func shownJournal() throws -> Journal {
    var shown = journal
    shown.normalize()
    try settings.apply(to: &shown, joining: false)
    return shown
  }

  /// By the name or slug that the site shows or that the database has, or by the unique start of either.
  package func habitID(named name: String) throws -> Habit.ID {
    let renamed = renamedJournal
    let isShownName = renamed.habits.contains { $0.isNamed(name) }
    if !isShownName, let index = try? journal.index(ofHabit: name) { return journal.habits[index].id }
    return renamed.habits[try renamed.index(ofHabit: name)].id
  }

  /// The habit with exactly this name, shown or stored.
  func habitID(calledExactly name: String) -> Habit.ID? {
    (renamedJournal.habits + journal.habits).first { $0.isNamed(name) }?.id
  }

  /// As the site shows it; nil for no habit.
  package func name(of id: Habit.ID?) -> String? { renamedJournal.habit(id)?.name }

  /// One habit with the settings applied.
  package func shownHabit(_ id: Habit.ID) throws -> Habit {
    var shown = family(of: id)
    try settings.apply(to: &shown, joining: false)
    return shown.habits.first { $0.id == id } ?? shown.habits[0]
  }

  /// One habit's figures, with those that the settings join to it.
  package func history(of id: Habit.ID) throws -> HabitHistory {
    var shown = family(of: id)
    try settings.apply(to: &shown)
    let stats = try project.ownersStats(of: shown)
    return stats.history(of: id) ?? stats.habits[0]
  }

  /// As it is stored. The id must come from this editor.
  subscript(id: Habit.ID) -> Habit {
    get { journal.habits[position(of: id)] }
    set { journal.habits[position(of: id)] = newValue }
  }

  func position(of id: Habit.ID) -> Int {
    guard let index = journal.habits.firstIndex(where: { $0.id == id }) else { preconditionFailure("no habit \(id)") }
    return index
  }

  /// Applies the privacy rule now, which the store would do in any case, so that the owner can be told.
  mutating func settlePrivacy() {
    let madePublic = contents.madePublic
    warnings += journal.keepPrivacy(of: original, madePublic: madePublic).map(Diagnostic.staysPrivate)
  }

  var renamedJournal: Journal {
    var renamed = Journal(habits: journal.habits)
    settings.applyNames(to: &renamed)
    return renamed
  }

  /// The habit and those that share its settings.
  func relatives(of id: Habit.ID) -> [Habit] {
    let names = Set(settings.entries(for: self[id].name).flatMap(\.names).map(\.matchKey))
    return journal.habits.filter { $0.id == id || names.contains($0.name.matchKey) }
  }

  private func family(of id: Habit.ID) -> Journal {
    var family = Journal(habits: relatives(of: id))
    family.pauses = journal.pauses
    family.normalize()
    return family
  }
}

extension Diagnostic {
  package static func staysPrivate(_ name: String) -> Diagnostic {
    .warning(
      "\(name.quoted) stays private, since a private habit has or had that name",
      hint: "to publish it, run 'habitpress habit edit NAME --public'")
  }
}
