import HabitCore

extension Track {
  /// Done days by calendar week for a window under 60 days, else by month.
  package func trend(in days: ClosedRange<Day>, weekStart: Weekday) -> [(days: ClosedRange<Day>, done: Int)] {
    let buckets = CalendarPeriod.all(days.dayCount < 60 ? .week : .month, covering: days, weekStart: weekStart).map(
      \.days)
    return buckets.map { $0.clamped(to: days) }.map { ($0, Int(doneDays[$0])) }
  }

  /// For each weekday from Monday, the mean of its logged days.
  package func weekdayMeans(in days: ClosedRange<Day>) -> [Double?] {
    let points = Readings(of: self, in: days)?.points ?? []
    return Weekday.allCases.map { weekday in
      let values = points.filter { $0.day.weekday == weekday }.map(\.value)
      return values.isEmpty ? nil : values.reduce(0, +) / Double(values.count)
    }
  }

  /// For each weekday from Monday, the share of its days that were done. Skipped days and an open today are left out.
  /// - Parameter countsRest: True for a habit, whose rest days are its pattern; the Day Score's are holidays.
  package func weekdayRates(in days: ClosedRange<Day>, countsRest: Bool) -> [Double?] {
    var counts: [(done: Int, all: Int)] = Array(repeating: (0, 0), count: 7)
    guard let lived = days.overlap(with: life) else { return counts.map { _ in nil } }
    for offset in 0..<lived.dayCount {
      let day: Day = lived.lowerBound + offset
      let state: DayState = self[day].state
      guard state == .done || ((state == .missed || (state == .rest && countsRest)) && day != asOf) else { continue }
      counts[day.weekday.rawValue].all += 1
      if state == .done { counts[day.weekday.rawValue].done += 1 }
    }
    return counts.map { $0.all == 0 ? nil : Double($0.done) / Double($0.all) }
  }
}

extension HabitHistory {
  /// Entries by hour of the day; all zero when times are unknown or unpublished.
  package func hourCounts(in days: ClosedRange<Day>) -> [Int] {
    var counts: [Int] = Array(repeating: 0, count: 24)
    for entry in entries where !entry.isSkip && days.contains(entry.day) {
      if let time = entry.time { counts[time.hour] += 1 }
    }
    return counts
  }
}
