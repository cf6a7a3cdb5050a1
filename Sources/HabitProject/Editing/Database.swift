import Diagnostics
import HabitCore
import HabitStore

/// A project's own database, and the only way to change it.
package struct Database {
  let project: Project

  var path: String { project.databasePath }

  /// Changes the database in one transaction.
  /// - Parameters:
  ///   - name: What `undo` will call the change.
  ///   - habit: Names the one habit that the change is about, so that the others' entries need not be read.
  package func edit<Result>(named name: String, about habit: String? = nil, _ change: (inout Editor) throws -> Result)
    throws
    -> (result: Result, warnings: [Diagnostic])
  {
    let choose = habit.map { habit in
      { (outline: Store.Contents) throws -> Set<Habit.ID> in
        let editor = Editor(project: project, contents: outline)
        return Set(editor.relatives(of: try editor.habitID(named: habit)).map(\.id))
      }
    }
    return try Store(path: path).change(named: name.shortened(to: 200), about: choose) { contents in
      var editor = Editor(project: project, contents: contents)
      let result = try change(&editor)
      contents = editor.contents
      return (result, editor.warnings)
    }
  }

  /// The database as it is now, to look at. Nothing that is done with it is saved.
  package func inspect() throws -> Editor {
    try Store.requireOurs(at: path)
    return Editor(project: project, contents: try Store.read(path))
  }

  /// Reverses the last change, except that nothing private becomes public.
  /// - Returns: The name of the change.
  package func undo() throws -> (result: String, warnings: [Diagnostic]) {
    let outcome = try Store(path: path).undo()
    return (outcome.change, outcome.keptPrivate.map(Diagnostic.staysPrivate))
  }

  /// Makes a new database whose habits begin today. It never replaces a file.
  /// - Returns: The habits' names.
  package func create(at path: String, with presets: [Habit]) throws -> [String] {
    var journal = Journal()
    for var habit in presets where !journal.habits.contains(where: { $0.name == habit.name }) {
      habit.id = journal.nextHabitID
      habit.createdOn = project.today
      journal.habits.append(habit)
    }
    journal.normalize()
    try Store.create(at: path, holding: journal)
    return journal.habits.map(\.name)
  }
}
