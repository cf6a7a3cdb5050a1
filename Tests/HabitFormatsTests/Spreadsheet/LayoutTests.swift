import HabitCore
import HabitFormats
import TestSupport
import Testing

@Suite struct LayoutTests {
  @Test(arguments: [
    "Date,Run,Nap,,Date,Run,Nap\n2026-03-01,5,x,,2026-04-01,7,x\n2026-03-02,3,,,,,\n2026-03-03,4,,,,,\n",
    "Weekday,Date,Run,Nap,Weekday,Date,Nap,Run\nSu,2026-03-01,5,x,We,2026-04-01,x,7\nMo,2026-03-02,3,,,,,\nTu,2026-03-03,4,,,,,\n",
    "Date,Run,Nap,\n2026-03-01,5,x,\n2026-03-02,3,,\n2026-03-03,4,,\nMarch total,12,1,\nDate,Nap,Daily %,Run\n2026-04-01,x,50%,7\n",
    ",Habit,2026-03-01,2026-03-02,2026-03-03,2026-04-01,%\n,Run,5,3,4,7,100\n,Nap,x,,,x,50\n",
    "Habit,2026-03-01,2026-03-02,2026-03-03\nRun,5,3,4\nNap,x,,\n,,,\nHabit,2026-04-01,,\nNap,x,,\nRun,7,,\n",
    "Habit,2026-03-01,2026-03-02,2026-03-03\nRun,5,3,4\nNap,x,,\nApril 2026,,,\nHabit,2026-04-01,,\nNap,x,,\nRun,7,,\n",
    "March,2026-03-01,2026-03-02,2026-03-03,,April,2026-04-01\nRun,5,3,4,,Nap,x\nNap,x,,,,Run,7\n",
    "Date,Date,Run,Nap\n2026-03-01,Sun,5,x\n2026-03-02,Mon,3,\n2026-03-03,Tue,4,\n2026-04-01,Wed,7,x\n",
    "Date,Habit,Value\n2026-03-01,Run,5\n,Nap,x\n2026-03-02,Run,3\n2026-03-03,Run,4\n2026-04-01,Nap,x\n,Run,7\n",
  ])
  func everyLayoutGivesTheSameHabits(text: String) throws {
    let contents = try read(text)
    #expect(contents.outline == ["Run count: 03-01=5 03-02=3 03-03=4 04-01=7", "Nap check: 03-01=1 04-01=1"])
    #expect(contents.warnings == [])
  }

  @Test func otherColumnsBesideTheDaysAreNamed() throws {
    let contents = try read("Category,Habit,Goal,2026-03-01,2026-03-02,2026-03-03,Notes\nBody,Run,3,5,,,SECRET\n")
    #expect(contents.outline == ["Run count: 03-01=5"])
    #expect(contents.warnings == ["Category", "Goal", "Notes"].map { "cells of column '\($0)'" })
  }

  @Test(arguments: [",Goal", "#,My habits"]) func numbersAreNeverNames(headings: String) throws {
    let text = "\(headings),2026-03-01,2026-03-02,2026-03-03\n\(headings == ",Goal" ? "Run,3" : "1,Run"),x,,\n"
    #expect(try read(text).outline == ["Run check: 03-01=1"])
  }

  @Test(arguments: [
    (
      "Running,,,Reading,\nDate,Minutes,,Date,Minutes\n2026-03-01,30,,2026-03-01,10\n",
      "name each column after its habit"
    ),
    ("Habit,Private,2026-03-01,2026-03-02,2026-03-03\nTherapy,yes,x,,\n", "cannot mark habits private"),
  ])
  func whatWouldBeMisreadIsRefused(text: String, message: String) {
    #expect(failure { try read(text) }.contains(message))
  }

  @Test(arguments: [
    "date,habit,value\n2026-03-02,Run,4\n,Weekly total,22\n", "date,habit,goal\n2026-03-02,Run,\n,Read,10\n",
  ])
  func totalsAndTargetsGetNoDate(text: String) throws { #expect(try read(text).habits.map(\.name) == ["Run"]) }

  @Test func aBadCellInALaterBlockNamesItsOwnLine() {
    let text = "Habit,2026-03-01,2026-03-02,2026-03-03\nRun,5,3,4\nHabit,2026-04-01,2026-04-02,\nRun,7,-1,\n"
    #expect(failure { try read(text) }.contains(":4: column 'Run'"))
    #expect(failure { try read(text.replacing("04-02", with: "04-31")) }.contains(":3:"))
  }

  @Test func aForgottenDateIsNotFilledIn() throws {
    let contents = try read("Date,Habit,Value\n2026-03-01,Run,1\n2026-03-01,Nap,1\n,Read,1\n")
    #expect(contents.habits.count == 2 && contents.omissions.map(\.line) == [4])
  }
}
