import HabitCore
import HabitProject
import HabitStats
import TestSupport
import Testing

private let sheet = "Date,Run,Therapy\n2026-03-19,x,x\n"

@Test func theAudienceDecidesWhatIsVisible() throws {
  let scratch = try Scratch(["a.csv": sheet, "habitpress.yaml": "sources: a.csv\nhabits: {therapy: {private: true}}"])
  #expect(try scratch.project().load(for: .public).visible.journal.habits.map(\.name) == ["Run"])
  #expect(try scratch.project().load(for: .owner).visible.journal.habits.map(\.name) == ["Run", "Therapy"])
}

@Test func warningsComeBackAsValues() throws {
  let scratch = try Scratch(["a.csv": sheet, "habitpress.yaml": "sources: a.csv\nhabits: {Rnu: {color: red}}"])
  let warnings = try scratch.project().load(for: .public).warnings
  #expect(warnings.map(\.message) == ["the settings name 'Rnu', but no habit has that name"])
  #expect(warnings.first?.place?.line == 2)
}

@Test func theOrderOfAHabitsKeysDoesNotMatter() throws {
  let settings = "sources: a.csv\nhabits: {Run: {unit_size: 1h, minimum: 30m, kind: duration}}"
  let habit = try Scratch(["a.csv": sheet, "habitpress.yaml": settings]).loadedHabits()[0]
  #expect(habit.unitSize == 60 && habit.rules == [Rule(minimum: 30)])
}

@Test func everyMistakeInTheSettingsIsReportedAtOnce() throws {
  let scratch = try Scratch(["habitpress.yaml": "titel: x\npublish: {note: true}\nsources: [{encoding: euc-kr}]"])
  let problem = failure { try scratch.project() }
  #expect(problem.contains("did you mean 'title'") && problem.contains("did you mean 'notes'"))
  #expect(problem.contains("has no 'path'"))
}

@Test func aMoodIsAveragedOverItsLoggedDays() throws {
  var mood = sketch("4.........4..4", from: "2026-03-07")
  mood.kind = .mood
  let scratch = try Scratch.with(settings: "", habits: [mood])
  let json = try scratch.project().load(for: .public).stats().json(showsStreaks: true).text
  #expect(json.filter { !$0.isWhitespace }.contains(#""average":{"7":4,"30":4,"90":4}"#))
}

private let korean = Array("Date,".utf8) + [0xB5, 0xB6, 0xBC, 0xAD] + Array("\n2026-03-19,x\n".utf8)

@Test func aSourceNamesItsEncoding() throws {
  let scratch = try Scratch(["habitpress.yaml": "sources: [{path: a.csv, encoding: euc-kr}]"])
  try scratch.write("a.csv", bytes: korean)
  #expect(try scratch.loadedHabits().map(\.name) == ["독서"])
  #expect(try scratch.project().load(for: .owner).warnings.isEmpty)
  try scratch.write("habitpress.yaml", "sources: [{path: a.csv, encoding: utf-8}]")
  #expect(failure(of: scratch.loadedHabits).contains("not valid utf-8 text"))
  try scratch.write("habitpress.yaml", "sources: [{path: a.csv, encoding: klingon}]")
  #expect(failure(of: scratch.loadedHabits).contains("there is no encoding 'klingon'"))
}

@Test func aFileThatIsNotUnicodeIsNeverReadInSilence() throws {
  let scratch = try Scratch()
  try scratch.write("habitpress.yaml", bytes: Array("sources: a.csv\ntitle: Caf".utf8) + [0xE9])
  try scratch.write("a.csv", bytes: Array("Date,Übung,Notes\n2026-03-18,x,\n2026-03-19,x,".utf8) + [0xFF, 0x0A])
  let loaded = try scratch.project().load(for: .public)
  #expect(loaded.project.settings.site.title == "Café")
  #expect(
    loaded.warnings.map(\.message) == Array(repeating: "this is not Unicode, and was read as Windows-1252", count: 2))
  #expect(loaded.warnings.map(\.place?.line) == [2, 3])
}

extension Scratch {
  fileprivate func loadedHabits() throws -> [Habit] { try project().load(for: .owner).whole.habits }
}
