import Files
import Foundation
import HabitCore
import HabitFormats
import HabitProject
import HabitStore
import TestSupport
import Testing

/// One person who changes their data at random. Every name of their one secret habit begins with "Canary".
private struct Life {
  let scratch: Scratch
  var random: SeededRandom
  /// From when the canary is marked until it is explicitly made public, or everything is erased.
  var isSecret = false
  var backups: [String] = []
  var steps: [String] = []

  static let settings = "publish: {notes: true, tasks: true}\n"

  init(seed: Int, emptyDatabase: [UInt8]) throws {
    random = SeededRandom(seed: seed)
    scratch = try Scratch([
      "home/habitpress.yaml": Life.settings, "other/habitpress.yaml": Life.settings,
      "home/backups/app.csv": "Date,Run,Canary0\n2026-03-19,x,x\n",
    ])
    try scratch.write("home/habitpress.db", bytes: emptyDatabase)
    try settle("home/backups/app.csv")
  }

  /// A file that was written a moment ago is waited for.
  func settle(_ name: String) throws {
    try FileManager.default.setAttributes(
      [.modificationDate: Date(timeIntervalSince1970: 1e9)], ofItemAtPath: scratch[name])
  }

  mutating func step() throws {
    let project = try scratch.project(in: "home")

    let stored = try Store.read(project.databasePath).journal.habits.filter { $0.name.hasPrefix("Canary") }
    let canary = stored.isEmpty ? nil : random.pick(stored)
    let fresh = "Canary\(steps.count + 1)"
    let source = scratch[random.pick(backups + ["home/backups/app.csv"])]
    var change = HabitChange()
    func edit(_ work: (inout Editor) throws -> some Any) throws { _ = try project.database.edit(named: "step", work) }

    let action = random.pick(
      canary == nil
        ? ["import", "import", "restore", "add", "undo"]
        : [
          "hide", "hide", "hide in settings", "rename", "rename", "rename and hide", "publish", "delete", "undo",
          "undo",
          "import", "restore", "back up", "back up", "traces", "archive", "erase entries", "erase", "join",
        ])
    steps.append("\(action) \(canary?.name ?? "") \(source.fileName)")
    let id = canary?.id ?? 0
    switch action {
    case "import", "restore":
      let journal = try project.read([source], failsClosed: true).journal
      try edit { try $0.add(journal, replacing: action == "restore") }
    case "add":
      change.isPrivate = random.chance(0.5) ? true : nil
      try edit { try $0.addHabit(named: "Canary0", change) }
    case "hide", "rename", "rename and hide":
      change.isPrivate = action == "rename" ? nil : true
      try edit { try $0.changeHabit(id, name: action == "hide" ? nil : fresh, change, from: nil) }
    case "hide in settings":
      guard try scratch.text("home/habitpress.yaml") == Life.settings else { break }
      try scratch.write("home/habitpress.yaml", Life.settings + "habits: {\(canary?.name ?? ""): {private: true}}")
      isSecret = true
    case "join":
      guard try scratch.text("home/habitpress.yaml") == Life.settings else { break }
      try scratch.write(
        "home/habitpress.yaml", Life.settings + "habits: {Together: {join: [\(canary?.name ?? ""), Run]}}")
    case "publish":
      guard stored.count == 1 else { break }
      change.isPrivate = false
      try edit { try $0.changeHabit(id, change, from: nil) }
      isSecret = false
    case "delete": try edit { $0.deleteHabit(id) }
    case "undo": _ = try? project.database.undo()
    case "back up":
      let journal = try project.read([project.databasePath], failsClosed: false).journal
      backups.append("home/backups/\(fresh.dropFirst(6)).json")
      try scratch.write(
        backups.last!,
        ExportFormat.json.export(journal, definitionsOnly: false, today: today, clock: project.clock).text)
      try settle(backups.last!)
    case "traces":
      var routine = RoutineChange()
      routine.steps = ["Tea", canary?.name ?? ""]
      try edit { editor in
        _ = try editor.setRoutine(named: "Evening", routine)
        var target = TargetChange()
        target.name = fresh + "'s target"
        _ = try editor.addTarget(to: id, target)
        return try editor.addTask(canary?.name ?? "", units: 1, habit: nil)
      }
    case "archive": try edit { try $0.archiveHabit(id, lastDay: nil) }
    case "erase entries": _ = try project.database.erase(entriesOnly: true)
    default:
      _ = try project.database.erase(entriesOnly: false)
      try scratch.write("home/habitpress.yaml", Life.settings)
      backups = []
      isSecret = false
    }
    if change.isPrivate == true { isSecret = true }

  }

  /// What every page, card, chart and receipt is made from; nil when the load was refused.
  mutating func publish() throws -> String? {
    let folder = random.pick(["home", "home", "home/backups", "other", "."])
    let files = ["home/habitpress.db", random.pick(backups + ["home/backups/app.csv"])]
    let sources = random.pick([files, files.reversed(), [files[0]], [files[1]]])
    steps.append("  publish \(sources) in \(folder)")
    guard let visible = try? scratch.project(in: folder).load(sources.map { scratch[$0] }, for: .public).visible else {
      return nil
    }
    let journal = visible.journal
    let names = journal.habits.flatMap { [$0.name, $0.slug ?? ""] + $0.origins.map(\.name) }
    return (names + journal.tasks.map(\.title) + journal.routines.flatMap(\.steps).map(\.title)).joined(separator: " ")
  }
}

/// `make test-privacy` asks for thousands.
private let sequences = ProcessInfo.processInfo.environment["HABITPRESS_SEQUENCES"].flatMap { Int($0) } ?? 240

@Test(arguments: 0..<8) func aPrivateHabitOutlastsAnySequenceOfChanges(batch: Int) throws {
  let template = try Scratch()
  try Store.create(at: template["empty.db"])
  let emptyDatabase = try FileSystem.read(template["empty.db"])
  var hidden = 0
  var shown = 0
  for seed in stride(from: batch, to: sequences, by: 8) {
    var life = try Life(seed: seed, emptyDatabase: emptyDatabase)
    for _ in 0..<8 {
      // The product may refuse a step, such as archiving twice.
      try? life.step()
      guard life.isSecret || seed % 10 == 0, let text = try life.publish() else { continue }
      let isShown = text.lowercased().contains("canary")
      try #require(!(life.isSecret && isShown), "seed \(seed):\n\(life.steps.joined(separator: "\n"))")
      if life.isSecret { hidden += 1 } else if isShown { shown += 1 }
    }
  }
  #expect(hidden > sequences / 16 && hidden + shown > sequences / 8)
}
