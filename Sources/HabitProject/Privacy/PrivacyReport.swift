import Diagnostics
import HabitCore

/// What the privacy step let through and held back.
struct PrivacyReport {
  let whole: Journal
  let shown: VisibleJournal

  var summary: String {
    if shown.isOwnersCopy {
      return
        "This private copy shows all \(counted(whole.habits.count, "habit")), with notes, tasks and times. Do not publish it."
    }
    let all: [Int] = PrivacyReport.counts(in: whole)
    let open: [Int] = PrivacyReport.counts(in: shown.journal)
    func list(_ counts: [Int], first: String) -> [String] {
      zip(counts, [first, "note", "task title", "time of day"]).filter { $0.0 > 0 }.map {
        counted($0, $1, $1 == "time of day" ? "times of day" : nil)
      }
    }
    let published: [String] = list(open, first: "habit")
    let held: [String] = list(zip(all, open).map(-), first: "private habit")
    return
      "Published \(published.isEmpty ? "no habits" : published.joined(separator: ", ")); held back \(held.isEmpty ? "nothing" : held.joined(separator: ", "))."
  }

  private static func counts(in journal: Journal) -> [Int] {
    [
      journal.habits.count,
      journal.habits.reduce(0) { $0 + $1.entries.count { $0.note != nil } + ($1.details == nil ? 0 : 1) },
      journal.tasks.count { !$0.title.isEmpty },
      journal.habits.reduce(0) { $0 + $1.entries.count { $0.time != nil } + ($1.reminder == nil ? 0 : 1) },
    ]
  }
}
