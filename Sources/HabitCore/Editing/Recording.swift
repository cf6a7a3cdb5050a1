import Diagnostics

extension Habit {
  /// True for a check that takes no amount. With a limit or a minimum above 1, it is counted.
  package func isYesOrNo(on day: Day) -> Bool {
    kind == .check && rule(on: day).limit == nil && (rule(on: day).minimum ?? 1) <= 1 && unitDefinitions.isEmpty
  }

  /// A check has one entry a day. Notes and moods of replaced entries carry over, and a note or mood with no amount
  /// leaves a tick or a skip as it was. Under a limit, no amount is a clean day.
  package mutating func record(_ new: Entry, replacing: Bool = false) {
    if !replacing, kind != .measure, !new.isSkip, new.value == 0, !new.isOuting, new.note != nil || new.mood != nil,
      rule(on: new.day).limit == nil,
      let index = entries.lastIndex(where: { $0.day == new.day && ($0.isSkip || isYesOrNo(on: new.day)) })
    {
      var entry: Entry = entries.remove(at: index)
      (entry.note, entry.mood) = new.remarks(after: [entry])
      return entries.append(entry)
    }
    var entry: Entry = new
    let replaced: (Entry) -> Bool = { [isWhole = replacing || (isYesOrNo(on: new.day) && !new.isSkip)] in
      $0.day == new.day && (isWhole || $0.isSkip)
    }
    let old: [Entry] = entries.filter(replaced)
    (entry.note, entry.mood) = new.remarks(after: old)
    if !replacing, let first = old.first, !first.isSkip {
      entry.time = first.time
      entry.metres += first.metres
      entry.minutes += first.minutes
    }
    entries.removeAll(where: replaced)
    entries.append(entry)
  }

  /// What a stretch of time is worth; nil for a habit that counts something else.
  package func value(ofSeconds seconds: Double, on day: Day) -> Double? {
    if kind == .check { return 1 }
    let definition: UnitDefinition? = unitDefinition(on: day)
    guard let minutes = scale(on: day).flatMap({ Quantity.minutes(in: $0.label) }) else { return nil }
    let amount: Double = seconds.rounded() / 60 / minutes
    return definition.map { (amount / max($0.size, 1e-6)).rounded(.down) } ?? (amount * 100).rounded() / 100
  }
}

extension Entry {
  /// Its note below those of earlier entries, and the latest mood.
  fileprivate func remarks(after earlier: [Entry]) -> (note: String?, mood: Int?) {
    let notes: [String] = earlier.compactMap(\.note).filter { $0 != note } + [note].compactMap(\.self)
    return (notes.joined(separator: "\n").nonEmpty, mood ?? earlier.compactMap(\.mood).last)
  }
}
