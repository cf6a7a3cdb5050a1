import HabitCore

/// A column of the wall: a block a unit, or bundles of 5, 25 and so on where there would be more than 50.
package struct WallColumn: Equatable, Sendable {
  package let blocks: Int
  package let bundle: Int

  package init(units: Int) {
    var bundle: Int = 1
    while units > 50 * bundle { bundle *= 5 }
    self.bundle = bundle
    blocks = (units + bundle - 1) / bundle
  }

  /// The habit that earned each block; nil for General Effort.
  package func owners(among habits: [HabitHistory], in days: ClosedRange<Day>) -> [HabitHistory?] {
    var owners: [HabitHistory?] = []
    var units: Int = 0
    for history in habits {
      units += Int(history.units[days])
      owners += Array(repeating: history, count: max(0, min(blocks, (units + bundle - 1) / bundle) - owners.count))
    }
    return owners + Array(repeating: nil, count: blocks - owners.count)
  }
}
