import Diagnostics
import HabitCore

/// Matches the names in the inbox as `log` would have on their day, so that a line outlasts a rename or a new habit.
struct InboxNames {
  private typealias Name = (key: String, id: Habit.ID, since: Day?, isFormer: Bool)

  private let editor: Editor
  private var names: [Name] = []
  private var found: [String: Result<Habit.ID, any Error>] = [:]

  init(editor: Editor) {
    self.editor = editor
    let habits = editor.journal.habits
    let byName = Dictionary(grouping: habits, by: \.name.matchKey)
    names = zip(habits, editor.renamedJournal.habits).flatMap { stored, shown in
      [stored, shown].map { ($0.name.matchKey, stored.id, stored.createdOn, false) }
    }
    for history in editor.journal.nameHistories {
      let bearers = history.names.flatMap { byName[$0] ?? [] }
      guard let bearer = bearers.first(where: \.isPrivate) ?? bearers.first else { continue }
      names += history.names.filter { byName[$0] == nil }.map { ($0, bearer.id, bearer.createdOn, true) }
    }
  }

  mutating func id(of name: String, on day: Day) throws -> Habit.ID {
    // The answer changes only on the days on which a habit was made.
    let key = "\(names.count { $0.since ?? day > day }) \(name)"
    let result = found[key] ?? Result { try match(name, on: day) }
    found[key] = result
    return try result.get()
  }

  private func match(_ name: String, on day: Day) throws -> Habit.ID {
    let key = name.matchKey
    if let whole = names.first(where: { $0.key == key }) {
      return whole.isFormer ? whole.id : try editor.habitID(named: name)
    }
    let starting = names.filter { !key.isEmpty && $0.key.hasPrefix(key) && $0.since ?? day <= day }
    let ids = Set(starting.map(\.id))
    if let only = ids.first, ids.count == 1 { return only }
    guard starting.contains(where: \.isFormer) else { return try editor.habitID(named: name) }
    throw Diagnostic("\(name.quoted) begins the names that several habits have or had", hint: "write more of it")
  }
}
