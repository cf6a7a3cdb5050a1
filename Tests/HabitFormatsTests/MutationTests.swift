import DataTree
import Diagnostics
import Foundation
import HabitCore
import HabitFormats
import SQLite
import Tables
import TestSupport
import Testing

/// A damaged file of any format ends in a journal that figures can be computed from, or in an error with a place.
@Suite struct MutationTests {
  static let texts = [
    "NonZero": Fixtures.nonZero, "Habitual": Fixtures.habitual, "Units": Fixtures.units, "HabitKit": Fixtures.habitKit,
    "Streaks": Fixtures.streaks, "HabitBull": Fixtures.habitBull, "Way of Life": Fixtures.wayOfLife,
    "Habitify": Fixtures.habitify, "Beaver": Fixtures.beaver, "Daylio": Fixtures.daylio, "Habitica": Fixtures.habitica,
    "Habitica CSV": Fixtures.habiticaHistory, "Health": Fixtures.health, "long": Fixtures.long, "wide": Fixtures.wide,
    "turned": "Habit,1/3/2026,14/3/2026,15/3/2026\nRun,1:30,45 min,1h5\n",
    "turned blocks": ",Habit,1/3/2026,14/3/2026,15/3/2026,%\n,Run,1,2,3,9\n,Habit,1/4/2026,,,\n,Nap,S,,,\n",
    "blocks": "Date,Run,,Date,Nap\n2026-03-01,5 km,,2026-04-01,x\nDate,Read,,Date,Run\n2026-05-01,3,,2026-06-01,2 mi\n",
    "spans": "Date,Habit,Start,End\n2026-03-01,Study,9:00,10:30\n,Nap,13:00,13:20\n2026-03-02,Study,9:00,9:30\n",
    "month grid": "March 2026\nHabit,1,2,3,4,5,6\nRun,x,,3,x,,x\nApril\nHabit,1,2,3,4,5\nRun,x,,x,x,\n",
    "split dates": "Year,Month,Day,Run\n2026,2,27,x\n2026,2,28,x\n,March,1,x\n",
    "Loop's top file": "Date,Run,Pages,\n2026-03-03,2,5000,\n2026-03-02,1,3,\n2026-03-01,-1,12000,\n",
    "Hevy":
      "start_time,end_time,exercise_title,set_index\n2026-03-01 09:00,2026-03-01 09:30,Row,0\n2026-03-02 09:00,2026-03-02 09:45,Row,0\n",
    "Org":
      "* TODO Run :a:\nSCHEDULED: <2026-03-05 Thu .+2d/4d>\n:STYLE: habit\n- State \"DONE\" [2026-03-01 Sun 08:10]\n",
    "Habit Tracker 21":
      "---\ntitle: Run\nentries:\n  - 2026-03-01\n  - 2026-03-03\n---\nSome words below the front matter.\n",
    "outings": "Date,Sport,Distance (km),Time,Pace\n2026-03-01,Run,5,25:30,5:06\n2026-03-03,Run,10,1:00:10,6:01\n",
    "records": #"{"habits": [{"id": 1, "name": "Run", "log": {"2026-03-01": 3, "2026-03-02": 5, "2026-03-04": 8}}]}"#,
    "split times": "Date,km,hours,minutes,seconds\n2026-03-01,6,0,33,10\n2026-03-03,12,1,5,0\n",
    "JSON lines": #"{"ts": 1772366400, "steps": 100}"# + "\n" + #"{"ts": 1772452800, "steps": 250}"#,
    "our JSON": exported(RandomJournal.make(seed: 3), as: .json).text,
    "our CSV": exported(RandomJournal.make(seed: 3), as: .csv).text,
  ]
  static let databases = [
    "Loop": Fixtures.loop, "NonZero": Fixtures.nonZeroStore, "Habit Ring": Fixtures.habitRing,
    "routines": Fixtures.routineTracker,
  ]
  static let numbers = [
    "0", "-1", "1e308", "-1e308", "9223372036854775807", "-9223372036854775808", "999999999", "0.5", "", "null",
    "99999",
  ]
  /// Set HABITPRESS_MUTATIONS for a longer search.
  static let rounds = ProcessInfo.processInfo.environment["HABITPRESS_MUTATIONS"].flatMap { Int($0) } ?? 40

  func mutated(_ original: [UInt8], seed: Int) -> [UInt8] {
    var bytes = original
    var random = SeededRandom(seed: seed)
    for _ in 0..<random.number(in: 1...3) where !bytes.isEmpty {
      let start = random.number(in: 0...bytes.count - 1)
      let span = start..<min(bytes.count, start + random.number(in: 1...30))
      switch random.number(in: 0...8) {
      case 0: bytes[start] = UInt8(random.number(in: 0...255))
      case 1: bytes.removeSubrange(span)
      case 2: bytes.insert(contentsOf: bytes[span], at: start)
      case 3: bytes.removeSubrange(start...)
      case 4: bytes.insert(random.pick(Array("\",;:\n<[{-./e".utf8)), at: start)
      default:
        guard let first = bytes[start...].firstIndex(where: { (48...57).contains($0) }) else { continue }
        bytes.replaceSubrange(
          bytes[first...].prefix(while: { (48...57).contains($0) }).indices, with: random.pick(Self.numbers).utf8)
      }
    }
    return bytes
  }

  /// - Returns: Whether the input was read.
  func endsCleanly(seed: Int, _ work: (ReadOptions) throws -> SourceContents) -> Bool {
    do {
      _ = try work(asking("steps", "mindful", "exercise", "workouts")).journal.figures(on: "2026-03-20")
      return true
    } catch {
      #expect((error as? Diagnostic)?.place != nil, "seed \(seed): \(error)")
      return false
    }
  }

  /// A reader that refused everything would otherwise pass.
  func expectSomeSurvive(_ work: (Int, ReadOptions) throws -> SourceContents) {
    let survivors = (0..<Self.rounds).count { seed in endsCleanly(seed: seed) { try work(seed, $0) } }
    #expect(survivors > 0)
  }

  @Test(arguments: texts.keys.sorted()) func text(format: String) {
    expectSomeSurvive { seed, options in try read(bytes: mutated(Array(Self.texts[format]!.utf8), seed: seed), options)
    }
  }

  @Test(arguments: [Fixtures.loopExport, Fixtures.harsh, ["export.xml": Fixtures.health]]) func archive(
    files: [String: String]
  ) {
    let whole = zipped(files)
    let names = files.keys.sorted()
    expectSomeSurvive { seed, options in
      var changed = files.mapValues { Array($0.utf8) }
      changed[names[seed % names.count]] = mutated(changed[names[seed % names.count]]!, seed: seed)
      return try read(bytes: zipped(bytes: changed), options)
    }
    // Checksums may catch all damage to the archive itself.
    for seed in 0..<Self.rounds { _ = endsCleanly(seed: seed) { try read(bytes: mutated(whole, seed: seed), $0) } }
  }

  @Test func dailyNotes() throws {
    let note = "---\nread: [2, 3] # more\n---\n1. [x] [[A/B|read]] ^id\nread:: 1 hour, 5 min %% aside %%\nread:: 12\n"
    let list = try Node(yaml: SourceText(name: "settings", bytes: Array("[read]".utf8)))
    expectSomeSurvive { seed, options in
      var named = options
      try named.mapping.read(.habits, list)
      return try read(bytes: zipped(bytes: ["2026-03-01.md": mutated(Array(note.utf8), seed: seed)]), named)
    }
  }

  @Test func daylioBackup() {
    let backup = """
      {"customMoods": [{"id": 1, "mood_group_id": 2}], "tags": [{"id": 4, "name": "walk"}], "dayEntries": [
      {"year": 2026, "month": 2, "day": 1, "hour": 20, "minute": 5, "mood": 1, "tags": [4], "note": "A <b>day</b>"}]}
      """
    expectSomeSurvive { seed, options in
      let encoded = Data(mutated(Array(backup.utf8), seed: seed)).base64EncodedData()
      return try read(bytes: zipped(bytes: ["backup.daylio": Array(encoded)]), options)
    }
  }

  @Test func packedJSON() {
    expectSomeSurvive { seed, options in
      try read(bytes: mutated(deflated(Array(Fixtures.habitual.utf8)), seed: seed), options)
    }
  }

  @Test(arguments: databases.keys.sorted()) func databaseBytesAndValues(format: String) throws {
    let whole = try database(Self.databases[format]!)
    let values: [SQLValue] = [
      .null, .integer(.max), .integer(.min), .integer(-1), .integer(0), .real(1e308), .real(-.infinity), .text("x"),
      .blob([1]),
    ]
    let scratch = try Scratch()
    expectSomeSurvive { seed, options in
      var bytes = whole
      var random = SeededRandom(seed: seed)
      for _ in 0..<8 { bytes[random.number(in: 16...bytes.count - 1)] = UInt8(random.number(in: 0...255)) }
      return try read(bytes: bytes, options)
    }
    expectSomeSurvive { seed, options in
      var random = SeededRandom(seed: seed)

      let connection = try Connection(path: scratch.write("db", bytes: whole), access: .write)
      let table = random.pick(try connection.tableNames())
      let column = random.pick(Array(try connection.columnNames(of: table).dropFirst()))
      try connection.run("PRAGMA synchronous = OFF")
      try connection.run("UPDATE \(SQL(name: table)) SET \(SQL(name: column)) = \(random.pick(values))")
      return try SourceReader.read(scratch["db"], options: options)
    }
  }
}
