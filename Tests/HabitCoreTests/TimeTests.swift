import Foundation
import HabitCore
import TestSupport
import Testing

@Test func daysAgreeWithFoundationsCalendar() {
  var calendar = Calendar(identifier: .iso8601)
  calendar.timeZone = .gmt
  for date in stride(from: Day.supported.lowerBound, through: Day.supported.upperBound, by: 11) {
    let parts = calendar.dateComponents(
      [.year, .month, .day, .weekOfYear, .yearForWeekOfYear],
      from: Date(timeIntervalSince1970: Double(date.number) * 86_400))
    let week = Week(containing: date, start: .monday)
    #expect(
      [date.year, date.month.number, date.dayOfMonth, week.number, week.year] == [
        parts.year, parts.month, parts.day, parts.weekOfYear, parts.yearForWeekOfYear,
      ])
    #expect(Day(iso: date.description) == date)
  }
  #expect(Day.supported == day("1980-01-01")...day("2199-12-31"))
}

@Test func impossibleDatesAreRefused() {
  #expect(Day(iso: "2025-02-29") == nil)
  #expect(Day(iso: "2100-02-29") == nil)
  #expect(failure { try Day(parsing: "0225-03-01") }.contains("outside the years"))
}

@Test func todayFollowsTheZone() throws {
  #expect(
    LocalClock(zone: try LocalClock.zone(named: "America/Los_Angeles")).day(at: instant("2026-02-26T01:00:00Z"))
      == day("2026-02-25"))
}

@Test func lateNightsCountForTheDayBeforeAcrossAClockChange() throws {
  let clock = LocalClock(
    zone: try LocalClock.zone(named: "europe/berlin"), dayStartsAt: try TimeOfDay(parsing: "03:00"))
  #expect(clock.day(at: instant("2025-03-30T00:59:00Z")) == day("2025-03-29"))
  #expect(clock.day(at: instant("2025-03-30T01:30:00Z")) == day("2025-03-30"))
}

@Test func weekFiftyThree() throws {
  let week = Week(containing: day("2021-01-01"), start: .monday)
  #expect(week.description == "2020-W53")
  #expect(week.days == day("2020-12-28")...day("2021-01-03"))
  #expect(failure { try Week(named: "2025-W53", start: .monday) }.contains("2025 has weeks W01 to W52"))
}

@Test(arguments: Weekday.allCases) func aWeeksNameLeadsBackToIt(start: Weekday) throws {
  for date in day("2020-12-20")...day("2021-01-12") {
    let week = Week(containing: date, start: start)
    #expect(try Week(named: week.description, start: start) == week)
  }
}

@Test func daysAndTimesReadBackAndNearMissesDoNot() throws {
  #expect(ClosedRange(year: 2024).allSatisfy { Day(iso: $0.description) == $0 })
  #expect(try (0..<1440).map { try TimeOfDay(parsing: TimeOfDay(minutes: $0).description).minutes } == Array(0..<1440))
  #expect(["2026-02-30", "2026-13-01", "2026/03/01", "2026-0a-01"].compactMap(Day.init(iso:)) == [])
  #expect(["24:00", "07:60", "07-30"].compactMap { try? TimeOfDay(parsing: $0) } == [])
}
