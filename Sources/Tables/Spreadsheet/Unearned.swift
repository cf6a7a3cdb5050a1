import HabitCore

extension Habit {
  /// It would be added up, though neither its name nor its numbers are those of something done.
  var isUnearned: Bool {
    let values = entries.filter { !$0.isSkip }.map(\.value)
    guard kind == .count, unit == nil, !Measurements.namesAmount(name.lastKey) else { return false }
    // A program writes its version, or a setting, into every record.
    if Set(values).count == 1 { return values.count >= 10 }
    // What people count is small, and what they estimate is round.
    let uneven = values.count { $0 > 12 ? $0.truncatingRemainder(dividingBy: 5) != 0 : ($0 * 4).rounded() != $0 * 4 }
    return Set(values).count >= 5 && uneven * 2 > values.count
  }
}
