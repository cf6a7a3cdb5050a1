import Diagnostics
import HabitCore
import HabitStore
import Tables

/// Turns the inbox's lines into entries of the habits that there are, as `log` would. It makes no habit.
struct InboxReader {
  private typealias Days = [Habit.ID: [Day: [Entry]]]

  private static let mostWarnings: Int = 20

  private let editor: Editor
  private var names: InboxNames
  /// As the settings show them, and without entries.
  private var shown: [Habit.ID: Habit] = [:]
  private var entries: Days = [:]
  /// The days that a line has set or removed, for which the other sources no longer count.
  private var corrected: [Habit.ID: Set<Day>] = [:]
  private var contents: SourceContents = SourceContents(format: "inbox", isLiving: true)

  /// - Parameter position: Which source the inbox is.
  /// - Returns: The inbox as a source, which holds only its own entries.
  static func add(
    _ folder: InboxFolder, to journal: inout Journal, as position: Int, in project: Project, warnings: WarningLog
  )
    -> LoadedSource
  {
    var reader = InboxReader(editor: Editor(project: project, contents: Store.Contents(journal: journal)))
    for log in folder.logs(warnings: warnings) { reader.read(log, warnings: warnings) }
    for index in journal.habits.indices { reader.add(to: &journal.habits[index], as: position) }
    let location = LocatedSource(path: folder.path, settings: SourceSettings(pattern: folder.path))
    return LoadedSource(location: location, contents: reader.contents)
  }

  private init(editor: Editor) {
    self.editor = editor
    names = InboxNames(editor: editor)
  }

  /// A correction reaches the lines above it in its own file, since those of other devices have no order.
  private mutating func read(_ log: InboxFolder.Log, warnings: WarningLog) {
    var own: Days = [:]
    for (text, place) in log {
      do {
        if let line = try InboxLine(text) { try read(line, into: &own) }
      } catch {
        let count = contents.omissions.first?.count ?? 0
        contents.omit("lines that cannot be read or matched")
        guard count < InboxReader.mostWarnings else { continue }
        let problem = (error as? UsageError)?.diagnostic ?? error as? Diagnostic ?? Diagnostic("\(error)")
        warnings.add(.warning("this line is left out: " + problem.message, at: place, hint: problem.hint))
      }
    }
    entries.merge(own) { $0.merging($1, uniquingKeysWith: +) }
  }

  private mutating func read(_ line: InboxLine, into own: inout Days) throws {
    guard line.day <= editor.today || line.entry.isSkip else {
      throw Diagnostic("\(line.day) is in the future", hint: "it counts from that day on; check the device's clock")
    }
    let (id, amount) = try match(line.words, on: line.day)
    var habit = try shown[id] ?? editor.shownHabit(id)
    habit.entries = []
    shown[id] = habit
    if !line.removesDay {
      var new = line.entry
      new.amount = amount
      let entry = try habit.entry(for: new, on: line.day).entry
      habit.entries = own[id]?[line.day] ?? []
      _ = try habit.log(entry, replacing: new.replacesDay)
      shown[id]?.distanceUnit = habit.distanceUnit
    }
    own[id, default: [:]][line.day] = habit.entries
    if line.removesDay || line.entry.replacesDay { corrected[id, default: []].insert(line.day) }
  }

  /// The longest name that fits, since one may hold numbers and spaces.
  private mutating func match(_ words: [String], on day: Day) throws -> (id: Habit.ID, amount: Quantity?) {
    let usual = words.dropFirst().firstIndex { $0.first?.isLetter != true } ?? words.count
    for count in (1...min(words.count, 12)).reversed() {
      guard let id = try? names.id(of: words[..<count].joined(separator: " "), on: day) else { continue }
      guard count < words.count else { return (id, nil) }
      if count >= usual { return (id, try Quantity(parsing: words[count...].joined(separator: " "))) }
    }
    // What follows a name may be a note that lacks its mark, and so is not repeated.
    _ = try names.id(of: words[0], on: day)
    throw Diagnostic(
      "its words are neither one habit's name nor an amount",
      hint: "write a habit and a number, and any note after ' # '")
  }

  private mutating func add(to habit: inout Habit, as position: Int) {
    guard var logged = shown[habit.id], let days = entries[habit.id] else { return }
    let before = logged
    logged.entries = days.sorted { $0.key < $1.key }.flatMap { _, entries in
      // Two devices may have ticked the same day.
      var day = before
      for entry in entries { day.record(entry) }
      return day.entries
    }
    // The settings may show it in another unit than its source has.
    logged.convertEntries(from: before, to: habit)
    if let days = corrected[habit.id] {
      let notes = Dictionary(grouping: habit.entries.filter { days.contains($0.day) }, by: \.day)
      for (day, replaced) in notes {
        guard let index = logged.entries.firstIndex(where: { $0.day == day }) else { continue }
        logged.entries[index].note =
          (replaced + [logged.entries[index]]).compactMap(\.note).joined(separator: "\n").nonEmpty
      }
      habit.entries.removeAll { days.contains($0.day) }
    }
    habit.absorb(entries: logged.entries, adds: true)
    habit.distanceUnit = habit.distanceUnit ?? logged.distanceUnit
    guard let first = logged.entries.first else { return }
    let newest = logged.entries.last { $0.day <= editor.today }
    habit.origins.append(Origin(source: position, name: habit.name, firstDay: first.day, newestEntry: newest?.day))
    contents.journal.habits.append(Habit(id: habit.id, name: habit.name, kind: habit.kind, entries: logged.entries))
  }
}

extension Project {
  /// Nil when sources are named for one run, which then stand alone.
  func inbox(beside named: [String]) -> InboxFolder? { named.isEmpty ? try? InboxFolder(of: self) : nil }

  /// The line that logs this, with the habit's whole name where the habits are at hand to check it by.
  package func inboxLines(habit name: String, amount: [String], entry: NewEntry, removesDay: Bool, on days: [Day])
    throws
    -> [String]
  {
    var wholeName = name
    var amount = amount
    if var journal = try? load(for: .owner).whole {
      let index = try journal.index(ofHabit: name)
      wholeName = journal.habits[index].name
      // With its unit, the line stays true if the habit's own is changed.
      if entry.amount?.isBare == true, amount.count == 1, !amount[0].contains(":"),
        journal.habits[index].unitDefinitions.isEmpty, let unit = journal.habits[index].unit,
        Quantity.isKnown(unit: unit)
      {
        amount.append(unit)
      }
      for day in days where !removesDay {
        let logged = try journal.habits[index].entry(for: entry, on: day).entry
        _ = try journal.habits[index].log(logged, replacing: entry.replacesDay)
      }
    }
    return try days.map { day in
      guard day <= today || entry.isSkip else {
        throw Diagnostic("\(day) is in the future", hint: "only a skip can be logged ahead")
      }
      var timed = entry
      timed.time = entry.time ?? (day == today && !entry.isSkip && !removesDay ? timeOfDay : nil)
      return InboxLine.text(day: day, name: wholeName, amount: amount, entry: timed, removesDay: removesDay)
    }
  }
}
