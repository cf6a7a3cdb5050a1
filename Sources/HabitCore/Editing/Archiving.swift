import Diagnostics

extension Habit {
  /// - Parameter lastDay: By default today if it has an entry, else yesterday, since an open today would become a miss.
  package mutating func archive(lastDay: Day?, today: Day) throws {
    guard !isArchived else { throw Diagnostic("\(name.quoted) is already archived") }
    let end = lastDay ?? (entries.contains { $0.day == today } ? today : today - 1)
    if let later = entries.last(where: { $0.day > end && !$0.isSkip }) {
      throw Diagnostic(
        "\(name.quoted) has an entry on \(later.day), which would no longer count",
        hint: "give that day as --date, or remove the entry first")
    }
    isArchived = true
    archivedOn = end
  }

  /// Brings an archived habit back. The time away is free, so that it is not counted as missed.
  package mutating func restore(on today: Day) {
    if let end = life(today: today)?.upperBound, end + 1 < today {
      var resumed = rules.last { $0.from ?? today <= today } ?? rules[0]
      resumed.from = today
      let earlier = [rules[0]] + rules.dropFirst().filter { $0.from ?? end <= end }
      let later = rules.dropFirst().filter { $0.from ?? today > today }
      rules = earlier + [Rule(from: end + 1, schedule: .free), resumed] + later
    }
    isArchived = false
    archivedOn = nil
  }
}
