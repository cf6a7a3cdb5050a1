import HabitCore
import HabitStats
import Synchronization

/// Gives a recipe to each page about a week, month or year that is well over. The recipe stands for the design, the
/// frame of every page, the page's own links, and the habits' days up to the end of the next period.
struct PastPages: Sendable {
  private let plan: SitePlan
  private let common: Fingerprint
  /// For each day of the journal's life, a fingerprint of that day and all before it.
  private let throughDays: [Fingerprint]

  init(of plan: SitePlan, design: Fingerprint) {
    self.plan = plan
    let stats = plan.site.stats
    // Tasks count through their units, which the days hold. No such page may read the others.
    var journal = stats.journal
    journal.tasks = []
    journal.routines = []
    journal.intentions = []
    let frame = design.adding(journal.fingerprintWithoutEntries).adding(plan.shared.frame.fingerprint)
    common = plan.pageIndex.menu.reduce(frame) {
      $0.adding($1.page.template.name).adding($1.page.path).adding($1.title)
    }
    throughDays = stats.all.life.map { PastPages.fingerprints(of: stats, through: $0) } ?? []
  }

  /// Nil for a page that has to be made.
  func recipe(of page: Page) -> (fingerprint: Fingerprint, bounds: PageBounds)? {
    let stats = plan.site.stats
    guard let period = page.topic?.period, let life = stats.all.life, plan.shared.cards[page.key] == nil else {
      return nil
    }
    let next = CalendarPeriod(period.kind, containing: period.days.upperBound + 1, weekStart: stats.weekStart)
    let lastDay = next.days.upperBound
    guard stats.isComplete(next.days), life.contains(lastDay) else { return nil }
    let topics = [period.previous, period, next].map(Topic.init)
    let links = ["index", "about"] + topics.map(\.key) + topics.map(\.receiptKey)
    let own = common.adding(throughDays[lastDay - life.lowerBound]).adding(period.description)
    let named = own.adding(page.template.name).adding(page.path).adding(page.title)
    let fingerprint = links.reduce(named) { $0.adding(plan.pageIndex.path(of: $1) ?? "") }
    return (fingerprint, PageBounds(lastDay: lastDay, links: links))
  }

  private static func fingerprints(of stats: JournalStats, through life: ClosedRange<Day>) -> [Fingerprint] {
    let ofHabits: [[Fingerprint]] = stats.habits.parallelMap { history in
      var entries = history.habit.entries[...]
      var print = Fingerprint("")
      return life.map { day in
        while let entry = entries.first, entry.day <= day {
          print = entry.fingerprint(after: print)
          entries.removeFirst()
        }
        print = print.adding(Int(history.track[day].state.rawValue)).adding(history.units[day])
        return print
      }
    }
    var print = Fingerprint("").adding(life.lowerBound.number)
    return life.enumerated().map { offset, day in
      print = ofHabits.reduce(print) { $0.adding($1[offset]) }.adding(stats.generalEffort[day])
      return print
    }
  }
}

/// What a page's recipe covers. `Scope` tells it when a template reads anything else, and the page is then not kept.
final class PageBounds: Sendable {
  let lastDay: Day
  /// The keys of the pages that it may link to.
  let links: [String]
  private let isCrossed: Atomic<Bool> = Atomic(false)

  init(lastDay: Day, links: [String]) {
    self.lastDay = lastDay
    self.links = links
  }

  var wasKeptTo: Bool { !isCrossed.load(ordering: .relaxed) }

  func cross() { isCrossed.store(true, ordering: .relaxed) }
}
