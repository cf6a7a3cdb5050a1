import Diagnostics
import Files
import HabitCore
import HabitFormats
import HabitStore

/// Moving a journal in, out and away.
enum Transfer {
  static let yes: Option = Option(flag: "yes", "Do not ask first", short: "y")

  static let importing: Command = Command(
    name: "import", summary: "Copy other sources into the habit database", arguments: "SOURCE...",
    details:
      "It is all or nothing, and a second run adds nothing. Habits of the same name join, and a day that both have keeps the larger amount.",
    options: [
      Option(flag: "dry-run", "Say what would be added, and change nothing"),
      Option(flag: "replace", "Restore: drop what is there, after saving a copy"), yes,
    ] + Option.context,
    examples: ["import 'Loop Habits Backup.db'", "import history.csv --dry-run", "import backup.json --replace"]
  ) { call in
    let project = try Project(call)
    let loaded: LoadedSources = try project.read(call.arguments)
    // The source may be thrown away next, so even what a build passes over quietly is named.
    for (source, reading) in loaded.readings {
      for omission in reading.omissions where !omission.isWarning {
        try call.console.say("Left out of \(source): \(omission.reason) (\(omission.count)).")
      }
    }
    let incoming: Journal = loaded.journal
    let path: String = project.databasePath
    let exists: Bool = FileSystem.kind(of: path) != nil
    func outcome(from present: Journal) -> (journal: Journal, summary: String) {
      let base: Journal = call.has("replace") ? Journal() : present
      var renamed: Journal = incoming
      // A habit that was renamed here kept its old name's slug.
      for (index, habit) in incoming.habits.enumerated()
      where !base.habits.contains(where: { $0.name.matchKey == habit.name.matchKey }) {
        guard let heir = base.habits.first(where: { $0.slug == Slugs.plain(habit.name) }),
          !incoming.habits.contains(where: { $0.name.matchKey == heir.name.matchKey })
        else { continue }
        renamed.habits[index].name = heir.name
      }
      project.warnOfMixedUnits(in: [base, renamed])
      var result: Journal = Journal.merged([base, renamed])
      // A restore from before a habit was made private must not publish it.
      let hidden: Set<String> = present.privateNames
      for index in result.habits.indices where hidden.contains(result.habits[index].name.matchKey) {
        result.habits[index].isPrivate = true
      }
      return (result, additions(from: base, to: result))
    }
    if call.has("dry-run") {
      let present: Journal = exists ? try project.storedJournal() : Journal()
      return try call.console.print([
        (call.has("replace") ? "Would drop \(additions(from: Journal(), to: present)), and add " : "Would add ")
          + outcome(from: present).summary + "."
      ])
    }
    guard exists else {
      try Store.create(at: path, holding: incoming)
      return try call.console.say("Made \(path), and added \(additions(from: Journal(), to: incoming)).")
    }
    if call.has("replace") {
      try confirm(
        "Replace \(additions(from: Journal(), to: try project.storedJournal())) in \(path)? Type yes: ", word: "yes",
        call)
      try call.console.say("Saved a copy as \(try Store(path: path).backUp(as: "before-replace.backup")).")
    }
    try project.change { contents in
      let (journal, summary): (Journal, String) = outcome(from: contents.journal)
      contents.journal = journal
      if call.has("replace") { contents.timers = [] }
      return "Added \(summary)."
    }
  }

  static let exporting: Command = Command(
    name: "export", summary: "Write everything as JSON, CSV or a NonZero backup", arguments: "[SOURCE...]",
    details:
      "This is for you, so private habits and notes are included. JSON loses nothing and can be read again. The data is as the sources have it, without the settings.",
    options: [
      Option("format", "FORMAT", "By default json, or csv for a .csv file", of: ExportFormat.self), .output,
      Option(flag: "definitions", "Only the habits, without their entries"),
    ] + Option.context,
    examples: [
      "export -o habits.json", "export --format csv > habits.csv", "export loop.db --format nonzero -o backup.json",
    ]
  ) { call in
    let project = try Project(call)
    let format: ExportFormat = try call.format(or: .json)
    let loaded: LoadedSources = try project.read(call.arguments)

    let (text, warnings): (String, [String]) = format.export(
      loaded.journal, definitionsOnly: call.has("definitions"), today: project.today, clock: project.clock)
    try call.console.deliver(Array(text.utf8), to: call["output"], mode: 0o600)
    for warning in warnings { call.console.warn(warning) }
  }

  static let erase: Command = Command(
    name: "erase", summary: "Erase the habit database's contents for good",
    details: "You are asked to type ERASE. It cannot be undone. Published sites and backup copies are not touched.",
    options: [Option(flag: "entries", "Only the history: entries, sessions, plans and finished tasks"), yes]
      + Option.context, examples: ["erase", "erase --entries --yes"]
  ) { call in
    let project = try Project(call)
    let path: String = project.databasePath
    let store = try Store(path: path)
    if !call.has("entries"), let journal = try? project.storedJournal() {
      try project.refuseExposure(from: journal, to: Journal())
    }
    let what: String = call.has("entries") ? "all entries" : "everything"
    try confirm("This erases \(what) in \(path) for good. Type ERASE to go on: ", word: "ERASE", call)
    try store.erase(entriesOnly: call.has("entries"))
    try call.console.say("Erased \(what).")
  }

  static func confirm(_ question: String, word: String, _ call: Invocation) throws {
    guard !call.has("yes") else { return }
    let answer: String? = call.console.ask(question)
    guard answer == word || (word == "yes" && ["y", "yes"].contains(answer?.lowercased())) else {
      throw Diagnostic(
        "not confirmed, so nothing was changed", hint: "type \(word) when asked, or add --yes in a script")
    }
  }

  private static func additions(from old: Journal, to new: Journal) -> String {
    let before: [Habit.ID: Set<Entry>] = Dictionary(uniqueKeysWithValues: old.habits.map { ($0.id, Set($0.entries)) })
    let entries: Int = new.habits.reduce(0) { sum, habit in
      sum + habit.entries.count { before[habit.id]?.contains($0) != true }
    }
    func gain(_ count: (Journal) -> Int) -> Int { count(new) - count(old) }
    let gains: [(Int, String)] = [
      (gain(\.habits.count), "habit"), (entries, "entry"), (gain(\.tasks.count), "task"),
      (gain(\.routines.count), "routine"),
      (gain { $0.routines.reduce(0) { $0 + $1.sessions.count } }, "session"), (gain(\.seasons.count), "season"),
    ]
    let parts: [String] = gains.filter { $0.0 > 0 }.map { counted($0, $1, $1 == "entry" ? "entries" : nil) }
    return parts.isEmpty ? (old == new ? "nothing" : "details of existing habits") : parts.joined(separator: ", ")
  }
}
