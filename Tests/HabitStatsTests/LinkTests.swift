import Foundation
import HabitCore
import HabitStats
import TestSupport
import Testing

/// A year of habits and a mood that share weekends and slumps, and in which habits come in runs.
private struct Simulation {
  var habitCount = 10
  var missingMoods = 0.0
  var isWeekly = false
  /// The days after the first habit on which half a point is added to the mood.
  var plantedLag: Int?

  func links(seed: Int) -> [Links.Link] {
    var random = SeededRandom(seed: (seed + 1000) &* 7919)
    func uniform() -> Double { (Double(random.number(in: 0...999_999)) + 0.5) / 1e6 }
    func normal() -> Double { (-2 * log(uniform())).squareRoot() * cos(2 * .pi * uniform()) }
    let today = day("2026-12-23")
    let days = Array((today - 1).window(of: 365))
    var level = 0.0
    let spirits = days.map { _ in
      level = 0.97 * level + 0.24 * normal()
      return level
    }
    var habits = (1...habitCount).map { id in
      let base = isWeekly ? -1.2 + 0.3 * normal() : 0.5 * normal()
      let pattern = (0..<7).map { ($0 >= 5 ? -0.6 : 0) + 0.5 * normal() }
      var wasDone = false
      let done = days.indices.filter { index in
        let odds = base + pattern[days[index].weekday.rawValue] + 0.7 * spirits[index] + (wasDone ? 0.4 : -0.4)
        wasDone = uniform() < 1 / (1 + exp(-odds))
        return wasDone
      }
      let rule = Rule(schedule: isWeekly ? .days(2, per: .week) : .daily)
      return Habit(id: id, name: "Habit \(id)", rules: [rule], entries: done.map { Entry(day: days[$0]) })
    }
    let helpful = Set(habits[0].entries.map(\.day))
    let moods = days.indices.compactMap { index -> Entry? in
      let planted = plantedLag.map { helpful.contains(days[index] - $0) ? 0.5 : 0 } ?? 0
      let mood = 2.8 + (days[index].weekday >= .saturday ? 0.4 : 0) + 0.4 * spirits[index] + 0.7 * normal() + planted
      // People log less in a slump.
      let isMissing = uniform() < missingMoods * (spirits[index] < 0 ? 1.4 : 0.6)
      return isMissing ? nil : Entry(day: days[index], value: min(5, max(1, mood.rounded())))
    }
    habits.append(Habit(id: 0, name: "Mood", kind: .mood, entries: moods))
    return JournalStats(PrivacyPolicy.ownersCopy(of: Journal(habits: habits)), today: today).links?.found ?? []
  }

  func share(of lives: Int, where holds: ([Links.Link]) -> Bool) -> Double {
    Double((0..<lives).count { holds(links(seed: $0)) }) / Double(lives)
  }
}

/// `make test-links` asks for the number that docs/insights.md reports. A small run gets room for chance.
private let lives = ProcessInfo.processInfo.environment["HABITPRESS_LIVES"].flatMap { Int($0) } ?? 25
private let room = lives < 500 ? 0.1 : 0

@Test(arguments: ["plain", "30% of moods missing", "weekly habits", "50 habits"])
func simulatedLivesWithoutAnEffectRarelyHaveALink(name: String) {
  let simulation = Simulation(
    habitCount: name == "50 habits" ? 50 : 10, missingMoods: name.hasPrefix("30%") ? 0.3 : 0,
    isWeekly: name == "weekly habits")
  let share = simulation.share(of: lives) { !$0.isEmpty }
  print("Any link, \(name): \(share)")
  #expect(share <= 0.06 + room)
}

@Test(arguments: [0, 1]) func simulatedLivesWithAnEffectHaveItFound(lag: Int) {
  var covered = 0
  var others = 0
  let share = Simulation(plantedLag: lag).share(of: lives) { links in
    let link = links.first { $0.history.habit.id == 1 && $0.lag == lag && $0.difference > 0 }
    covered += link?.interval.contains(0.5) == true ? 1 : 0
    others += links.count > (link == nil ? 0 : 1) ? 1 : 0
    return link != nil
  }
  print(
    "Found at lag \(lag): \(share); its interval holds 0.5 in \(covered), and \(others) of \(lives) have another link")
  #expect(share >= (lag == 0 ? 0.85 : 0.8) - room)
  #expect(Double(covered) >= 0.75 * share * Double(lives) && Double(others) <= (0.06 + room) * Double(lives))
}

@Test(arguments: [(1, 12.706), (2, 4.303), (7, 2.365), (30, 2.042)]) func studentsTMatchesItsTables(
  freedom: Int, value: Double
) {
  #expect(abs(StudentT(freedom: freedom).value(withTwoSidedChance: 0.05) - value) < 0.001)
}
