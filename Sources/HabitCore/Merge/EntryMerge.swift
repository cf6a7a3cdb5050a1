extension Habit {
  /// Takes the days that only `others` has, and of a day in both keeps the larger. Both lists are in order of day.
  /// - Parameter adds: Keeps both sides of such a day, except that a tick stays one.
  package mutating func absorb(entries others: [Entry], adds: Bool = false) {
    var mine: ArraySlice<Entry> = entries[...]
    var theirs: ArraySlice<Entry> = others[...]
    var merged: [Entry] = []
    merged.reserveCapacity(max(mine.count, theirs.count))
    while let left = mine.first, let right = theirs.first {
      let day: Day = min(left.day, right.day)
      let first: ArraySlice<Entry> = mine.take(day)
      let second: ArraySlice<Entry> = theirs.take(day)
      if adds, kind != .check || rule(on: day).hasAmounts {
        merged += first
        merged += second
      } else if first.isEmpty || second.isEmpty || first == second {
        merged += first.isEmpty ? second : first
      } else {
        merged += second.weight > first.weight ? combine(second, over: first) : combine(first, over: second)
      }
    }
    entries = merged + mine + theirs
  }

  /// The larger day, with what only the smaller one says: notes, a time, a mood, a distance, and a skip unless the
  /// day is done.
  private func combine(_ larger: ArraySlice<Entry>, over smaller: ArraySlice<Entry>) -> [Entry] {
    var kept: [Entry] = Array(larger)
    let rule: Rule = rule(on: kept[0].day)
    let sum: Double = larger.weight.sum
    let isSettled: Bool = rule.limit != nil || (sum > 0 && sum >= rule.dailyMinimum ?? 0)
    if !isSettled, !kept.contains(where: \.isSkip), let skip = smaller.first(where: \.isSkip) { kept.append(skip) }
    var notes = Notes(kept[0].note, knowing: kept.compactMap(\.note))
    for entry in smaller { notes.add(entry.note) }
    kept[0].note = notes.text
    if kept.allSatisfy({ $0.time == nil }) { kept[0].time = smaller.compactMap(\.time).first }
    if kept.allSatisfy({ $0.mood == nil }) { kept[0].mood = smaller.compactMap(\.mood).first }
    if kept.allSatisfy({ $0.metres == 0 }) { kept[0].metres = smaller.reduce(0) { $0 + $1.metres }.roundedAmount }
    if kept.allSatisfy({ $0.minutes == 0 }) { kept[0].minutes = smaller.reduce(0) { $0 + $1.minutes }.roundedAmount }
    return kept
  }
}

extension ArraySlice<Entry> {
  fileprivate mutating func take(_ day: Day) -> ArraySlice<Entry> {
    let taken: ArraySlice<Entry> = prefix { $0.day == day }
    self = self[taken.endIndex...]
    return taken
  }

  /// At equal sums, a day with a value outweighs a skip.
  fileprivate var weight: (sum: Double, hasValue: Int) { (reduce(0) { $0 + $1.value }, allSatisfy(\.isSkip) ? 0 : 1) }
}
