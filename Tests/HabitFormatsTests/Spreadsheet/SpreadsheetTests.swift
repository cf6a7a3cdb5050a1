import Foundation
import HabitCore
import HabitFormats
import Tables
import TestSupport
import Testing

@Suite struct SpreadsheetTests {
  func habit(_ cells: String..., named name: String = "A", with options: ReadOptions = options()) throws -> Habit {
    try read("date;\(name)\n" + cells.enumerated().map { "2026-03-0\($0 + 1);\($1)\n" }.joined(), options).habits[0]
  }

  @Test func marks() throws {
    #expect(
      try habit("x", "Yes", "TRUE", "✓", "✔️", "ja", "Done.", "1").entries.map(\.value) == Array(repeating: 1, count: 8))
    #expect(try habit("no", "FALSE", "✗", "0", "-", "Skip").log == "03-01=0 03-02=0 03-03=0 03-04=0 03-06=skip")
  }

  @Test func durations() throws {
    let timed = try habit("1:30", "45 min", "1h30m", "1,5 h", "0:10:30", "20", "15m", "1h 5")
    #expect(timed.kind == .duration && timed.entries.map(\.value) == [90, 45, 90, 90, 10.5, 20, 15, 65])
    #expect(try habit("1:30", with: options { $0.durations = .minutesAndSeconds }).log == "03-01=1.5")
    #expect(try habit("7,5", "8:15", named: "Sleep (h)").log == "03-01=450 03-02=495")
  }

  @Test(arguments: [
    ("Run (mm:ss)", 7.5), ("Row (hh:mm:ss)", 7.5), ("Nap (h:mm)", 450), ("Sleep (h)", 450), ("Sleep hours", 450),
  ])
  func aHeadingSettlesAClock(heading: String, minutes: Double) throws {
    for setting in ReadOptions.ClockDurations.allCases {
      let timed = try habit("7:30", "7,5", named: heading, with: options { $0.durations = setting })
      #expect(timed.kind == .duration && timed.entries.map(\.value) == [minutes, minutes])
    }
  }

  @Test func aColumnOfMinutesHoldsSecondsUnlessTheSettingDiffers() throws {
    #expect(try habit("1:30", named: "Plank (min)").log == "03-01=1.5")
    #expect(try habit("1:30", named: "Yoga (min)", with: options { $0.durations = .hoursAndMinutes }).log == "03-01=90")
  }

  @Test(arguments: ["Reading before bed", "Front end study", "Day score", "Progress"])
  func habitsThatLookLikeOtherColumns(name: String) throws {
    #expect(try habit("0:20", named: name).log == "03-01=20")
  }

  @Test(arguments: [("value", "20 pages", "Read count: 03-01=20"), ("done", "x", "Read check: 03-01=1")])
  func aValueColumnWinsOverStartAndEnd(heading: String, cell: String, outline: String) throws {
    let contents = try read(
      "date,habit,start,end,\(heading)\n2026-03-01,Read,9:00,9:30,\(cell)\n2026-03-02,Read,9:00,9:40,\n")
    #expect(contents.outline == [outline] && contents.warnings == ["rows without a value"])
  }

  @Test(arguments: ["SECRET", "inf"]) func aStrayCellCostsOnlyItself(cell: String) throws {
    let chosen = options()
    #expect(try read(Fixtures.long + "2026-03-03,Run,\(cell)\n", chosen).outline == read(Fixtures.long).outline)
    let warning = try #require(chosen.warnings.all.first).description
    #expect(warning.contains(":7:") && warning.contains("is not a value") && !warning.contains(cell))
  }

  @Test func aTargetInANameIsNoUnit() throws {
    #expect(try habit("90", named: "Pages every hour").kind == .count)
    #expect(try habit("1", "2", named: "Walk 30 minutes").kind == .count)
    #expect(try habit("1", "0", named: "Quiet hours").kind == .check)
  }

  @Test func anSIsYesOnlyWhereItMustBe() throws {
    #expect(try read("Fecha;Leer\n14/12/2026;S\n").habits[0].log == "12-14=1")
    #expect(try habit("S", "N").log == "03-01=1 03-02=0")
    #expect(try habit("s", "n", "y", "✖️").log == "03-01=skip 03-02=0 03-03=1 03-04=0")
  }

  @Test func timesOfDayAreNoDurations() throws {
    let contents = try read("Date,Bed time,Time in bed\n2026-03-01,23:00,7:30\n")
    #expect(
      contents.outline == ["Time in bed duration: 03-01=450"] && contents.warnings == ["cells of column 'Bed time'"])
    let spans = try read("Date,Activity,Start,End\n2026-03-01,Study,09:00,10:30\n2026-03-02,Study,11:30 pm,0:15\n")
    #expect(spans.outline == ["Study duration: 03-01=90 03-02=45"])
  }

  @Test func units() throws {
    let run = try habit("5 km", "3km", "x")
    let pages = try habit("1", named: "Read (pages)")
    #expect(run.unit == "km" && run.log == "03-01=5 03-02=3 03-03=1")
    #expect(pages.name == "Read" && pages.unit == "pages" && pages.kind == .count)
    #expect(try habit("2", named: "Walk (morning)").name == "Walk (morning)")
    #expect(try read("date,Run\n,km\n2026-03-01,5\n").habits[0].unit == "km")
    #expect(try habit("5 km", "3 mi", "800 m").log == "03-01=5 03-02=4.828 03-03=0.8")
    #expect(failure { try habit("5 km", "30m") }.contains("another unit"))
    #expect(failure { try habit("5 km", "3 kg") }.contains("another unit"))
    #expect(failure { try habit("800 m", "5 km", "30 min") }.contains("mixes durations"))
    #expect(failure { try habit("5 km", "30 min") }.contains("mixes durations"))
    #expect(try habit("4", "2", named: "Mood").kind == .mood)
  }

  @Test func thousandsAndDecimalsAreSettledByTheFileOrASetting() throws {
    #expect(try habit("8.432", "1,5", "1 200").entries.map(\.value) == [8432, 1.5, 1200])
    #expect(try habit("8,432", "1.5", "0.125").entries.map(\.value) == [8432, 1.5, 0.125])
    let message = failure { try habit("12", "8.432") }
    #expect(message.contains(":3: column 'A': error: '8.432'") && message.contains("decimal_mark"))
    #expect(try habit("8.432", with: options { $0.decimalMark = .point }).log == "03-01=8.432")
  }

  @Test(arguments: [
    "date,habit,value\n2026-03-01,Run,2\n2026-03-02,Run,1,5\n",
    "date,habit,value,note\n2026-03-01,Run,2,\n2026-03-02,Run,1,5,\n",
    "date,habit,value,note\n2026-03-01,Run,2\n2026-03-02,Run,1,5\n", "date,Run,Nap\n2026-03-01,2,\n2026-03-02,1,5,\n",
  ])
  func aBareDecimalCommaIsNeverMisread(text: String) {
    let message = failure { try read(text) }
    #expect(message.contains(":3:") && message.contains("\"1,5\""))
  }

  @Test func dateOrder() throws {
    let text = "date,Run\n01/01/2026,x\n02/03/2026,x\n"
    let message = failure { try read(text) }
    #expect(
      message.contains(":3:") && message.contains("2026-03-02 (dmy) or 2026-02-03 (mdy)")
        && message.contains("date_order"))
    #expect(try read(text, options { $0.dateOrder = .mdy }).habits[0].log == "01-01=1 02-03=1")
    #expect(
      try read(text + "13/03/2026,x\n", options { $0.dateOrder = .mdy }).habits[0].log == "01-01=1 03-02=1 03-13=1")
    #expect(
      failure { try read(text + "13/03/2026,x\n03/14/2026,x\n") }.contains(":5: column 'date': error: '03/14/2026' has")
    )
  }

  @Test(arguments: [
    ("0225-03-01,Run,1", "outside the years"), ("2026-02-30,Run,1", "is not a date"),
    ("March 3,Run,1", "it has no year"),
    ("2026-03-03,Run,-1", "not between 0"),
    ("2026-03-03,Run,1,\"SECRET", "never closed"), ("2026-03-03,Ru", "cut off"),
  ])
  func badRowsNameTheirLine(row: String, cause: String) {
    let message = failure { try read(Fixtures.long + row + (row.hasSuffix("Ru") ? "" : "\n")) }
    #expect(
      message.contains(":7:") && message.contains(cause) && message.contains("hint:") && !message.contains("SECRET"))
  }

  @Test func rowsWithoutValuesAreDone() throws {
    #expect(try read("Activity,When\nRun,2026-03-01\nrun ,2026-03-02\n").outline == ["Run check: 03-01=1 03-02=1"])
    let mixed = try read("date,habit,minutes\n2026-03-01,Nap,\n2026-03-01,Run,20\n2026-03-02,Run,\n")
    #expect(
      mixed.outline == ["Nap check: 03-01=1", "Run duration: 03-01=20"] && mixed.warnings == ["rows without a value"])
  }

  @Test(arguments: ["done", "value"]) func anEmptyCellAmongTicksIsNotDone(column: String) throws {
    let contents = try read("date,habit,\(column)\n2026-03-01,Run,x\n2026-03-01,Nap,\n")
    #expect(contents.outline == ["Run check: 03-01=1", "Nap check: "] && contents.omitted("without a value") == 1)
  }

  @Test func nothingIsDroppedSilently() throws {
    let contents = try read(
      "date,Run,Weather\n2026-03-01,2,sunny\n,3,\n2026-03-02,#DIV/0!,wet\n2026-03-03,1,\n2027-01-01,FALSE,\n")
    #expect(contents.outline == ["Run count: 03-01=2 03-03=1"] && contents.omitted("future") == 1)
    #expect(
      contents.warnings == ["rows without a date", "cells of column 'Weather'", "cells that hold an error or n/a"])
  }

  @Test func aNameTypedInSeveralWaysIsOneHabit() throws {
    #expect(
      try read("date,habit\n2026-03-01,Run\n2026-03-02,run.\n2026-03-03,Ｒｕｎ\n").habits.map(\.entries.count) == [3])
  }

  @Test func aColumnOfWordsBesideSeveralHabitsNamesNoHabit() throws {
    #expect(
      try read("Date,Name,Run,Nap\n2026-03-01,Ann,2,x\n").outline == ["Run count: 03-01=2", "Nap check: 03-01=1"])
  }

  @Test func notes() throws {
    let long = try read("date,habit,note\n2026-03-01,Run,\"two\r\n\"\"lines\"\"\"\n2026-03-02,Run,wet, cold\n")
    #expect(long.habits[0].notes == ["two\n\"lines\"", "wet, cold"])
    #expect(try read("date,Run,Nap,Notes\n2026-03-01,,x,tired\n2026-03-02,x\n").habits.map(\.notes) == [[], ["tired"]])
  }

  @Test func statusBesideAnAmount() throws {
    #expect(
      try read("date,habit,done,km\n2026-03-01,Run,yes,5\n2026-03-02,Run,skip,\n").outline == [
        "Run count: 03-01=5 03-02=skip"
      ])
  }
}
