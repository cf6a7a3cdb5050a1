import HabitCore

/// What Loop Habit Tracker's backup and its CSV export share.
enum LoopFields {
  private static let palette: [UInt32] = [
    0xD32F2F, 0xE64A19, 0xF57C00, 0xFF8F00, 0xF9A825, 0xAFB42B, 0x7CB342, 0x388E3C, 0x00897B, 0x00ACC1, 0x039BE5,
    0x1976D2, 0x303F9F, 0x5E35B1, 0x8E24AA, 0xD81B60, 0x5D4037, 0x303030, 0x757575, 0xAAAAAA,
  ]
  /// Where the thirteen colours of schemas 14 to 20 lie in the palette.
  private static let earlyPalette: [Int] = [0, 1, 4, 5, 7, 8, 9, 10, 13, 14, 15, 17, 19]

  static let valuelessRows: String = "days that Loop marks as unknown or implied by the frequency"

  static func color(_ code: Int, schema: Int) -> Color {
    guard palette.indices.contains(code) else { return Color(rgb: UInt32(truncatingIfNeeded: code)) }
    let isEarly: Bool = (14...20).contains(schema) && code < earlyPalette.count
    return Color(rgb: palette[isEarly ? earlyPalette[code] : code])
  }

  /// - Parameter target: Nil for a yes/no habit. It is for the whole period.
  static func rule(times: Int, days: Int, target: Double?, isLimit: Bool) -> Rule {
    guard let target, isLimit || target > 0 else { return Rule(schedule: Schedule(times: times, days: days)) }
    var schedule = Schedule(times: times, days: days)
    if case .days(_, let period) = schedule { schedule = .sum(per: period) }
    return isLimit ? Rule(schedule: schedule, limit: target) : Rule(schedule: schedule, minimum: target)
  }

  /// Nil for a day that is unknown or only implied. Amounts are thousandths, except that 3 is a skip.
  static func entry(on day: Day, code: Int, isNumeric: Bool) -> Entry? {
    if code == 3 { return Entry(day: day, isSkip: true) }
    if code < 0 || (code == 1 && !isNumeric) { return nil }
    return Entry(day: day, value: isNumeric ? Double(code) / 1000 : code == 0 ? 0 : 1)
  }
}
