import HabitCore
import Site
import TestSupport
import Testing

@Test(arguments: 0..<8) func aPrivateHabitLeavesNoTrace(seed: Int) throws {
  var random = SeededRandom(seed: seed)
  var whole = random.journal(today: today, age: 25)
  let secret = random.number(in: 1...4)
  var never = whole
  never.habits.removeAll { $0.id == secret }
  never.tasks.removeAll { $0.habitID == secret }
  never.intentions.removeAll { $0.habitID == secret }
  never.routines[0].steps.removeAll { $0.habitID == secret }
  for index in never.routines[0].sessions.indices {
    never.routines[0].sessions[index].outcomes.removeAll { $0.habitID == secret }
  }
  never.categories = []
  never.normalize()
  var policy = PrivacyPolicy()
  policy.publishesNotes = true
  policy.publishesTasks = true
  policy.publishesTimes = true
  let scratch = try Scratch()
  func build(_ journal: Journal, _ folder: String) throws -> [String: [UInt8]] {
    try publish(site(journal, policy: policy) { $0.drawsCards = seed < 2 }, in: scratch, folder: folder)
  }

  let before = try build(whole, "reused")
  whole.habits[secret - 1].isPrivate = true
  let expected = try build(never, "clean")
  #expect(differences(before, expected) != [])
  #expect(differences(try build(whole, "reused"), expected) == [])
}

@Test(arguments: 0..<6) func unpublishedFieldsLeaveNoTrace(seed: Int) throws {
  var random = SeededRandom(seed: 100 + seed)
  let whole = random.journal(today: today, age: 25)
  var bare = whole
  var policy = PrivacyPolicy()
  policy.publishesNotes = seed % 3 != 0
  policy.publishesTasks = seed % 3 != 1
  policy.publishesTimes = seed % 3 != 2
  for habit in bare.habits.indices {
    if !policy.publishesNotes { bare.habits[habit].details = nil }
    if !policy.publishesTimes { bare.habits[habit].reminder = nil }
    bare.habits[habit].entries = whole.habits[habit].entries.map {
      Entry(
        day: $0.day, value: $0.value, isSkip: $0.isSkip, note: policy.publishesNotes ? $0.note : nil,
        time: policy.publishesTimes ? $0.time : nil, mood: policy.publishesNotes ? $0.mood : nil)
    }
  }
  if !policy.publishesTimes { bare.routines[0].reminder = nil }
  for index in bare.routines[0].sessions.indices where !policy.publishesNotes {
    bare.routines[0].sessions[index].mood = nil
  }
  if !policy.publishesTasks {
    bare.tasks = whole.tasks.filter { $0.doneOn != nil }.map {
      OneOffTask(title: "", units: $0.units, habitID: $0.habitID, doneOn: $0.doneOn)
    }
    bare.intentions.removeAll { $0.text != nil }
  }
  var everything = PrivacyPolicy()
  everything.publishesNotes = true
  everything.publishesTasks = true
  everything.publishesTimes = true
  let scratch = try Scratch()
  let expected = try publish(site(bare, policy: everything), in: scratch, folder: "bare")
  #expect(differences(try publish(site(whole, policy: policy), in: scratch, folder: "held"), expected) == [])
  #expect(differences(try publish(site(whole, policy: everything), in: scratch, folder: "open"), expected) != [])
}

@Test func anIncrementalBuildEqualsACleanOne() throws {
  var random = SeededRandom(seed: 5)
  var journal = random.journal(today: today, habits: 3, age: 10)
  var date = today
  var theme = "grid"
  let scratch = try Scratch()
  for round in 0..<12 {
    let habit = random.number(in: 0...2)
    switch round % 6 {
    case 0: journal.habits[habit].entries.append(Entry(day: date - random.number(in: 0...9), value: 3))
    case 1: journal.habits[habit].name += "!a"
    case 2: date = date + random.number(in: 1...4)
    case 3: journal.habits[habit].isPrivate.toggle()
    case 4: theme = theme == "grid" ? "paper" : "grid"
    default: try scratch.write("reused/cards/overview.png", "damaged")
    }
    journal.normalize()
    let current = try site(journal, today: date) {
      $0.drawsCards = true
      $0.theme = .init(theme)
    }
    #expect(
      try differences(
        publish(current, in: scratch, folder: "reused"), try publish(current, in: scratch, folder: "clean\(round)"))
        == [])
  }
}
