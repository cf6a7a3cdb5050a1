import Foundation
import HabitCore
import Markup

extension Phrasebook {
  package enum DateStyle: String, CaseIterable, Sendable {
    /// 21 Mar
    case short
    /// 21 Mar 2026
    case medium
    /// Saturday, 21 March 2026
    case long
    /// March 2026
    case month
  }

  /// Without trailing zeros. By default small numbers keep more decimals than large ones.
  package func number(_ value: Double, places: Int? = nil) -> String {
    var plain: [UInt8] = []
    plain.append(decimal: value, places: places ?? Phrasebook.places(for: abs(value)))
    let point: Int = plain.firstIndex(of: UInt8(ascii: ".")) ?? plain.count
    if point < plain.count { plain.replaceSubrange(point...point, with: decimalMark) }
    for position in stride(from: point - 3, to: value < 0 ? 1 : 0, by: -3) {
      plain.insert(contentsOf: groupMark, at: position)
    }
    return String(decoding: plain, as: UTF8.self)
  }

  /// A tiny amount gets two digits of its own, so that 0.004 g is not 0 g.
  private static func places(for size: Double) -> Int {
    if size >= 1 { return size < 1000 ? 1 : 0 }
    return size > 0 && size < 0.01 ? min(6, 1 - Int(log10(size).rounded(.down))) : 2
  }

  /// For a column of a chart: `compact`, and no decimals from 100 on.
  package func brief(_ value: Double) -> String { compact(abs(value) >= 100 ? value.rounded() : value) }

  package func number(_ value: Int) -> String { (0..<1000).contains(value) ? String(value) : number(Double(value)) }

  /// For axes and narrow columns: 12k, 1.5M.
  package func compact(_ value: Double) -> String {
    guard abs(value) >= 1000 else { return number(value) }
    let (key, scaled): (String, Double) =
      abs(value) >= 1e6 ? ("format.millions", value / 1e6) : ("format.thousands", value / 1e3)
    return self(key, ["count": number(scaled, places: abs(scaled) < 10 ? 1 : 0)])
  }

  /// A rate from 0 to 1. It reads 100% only when nothing was missed, and 0% only when nothing was done.
  package func percent(_ rate: Double?, places: Int = 0) -> String {
    guard let rate else { return self("format.nothing") }
    let shown: Double = places == 0 && rate > 1e-9 && rate < 1 - 1e-9 ? min(99, max(1, rate * 100)) : rate * 100
    return self("format.percent", ["count": number(shown, places: places)])
  }

  /// "+12%", "−3%".
  package func change(_ percent: Int) -> String {
    (percent > 0 ? "+" : percent < 0 ? "−" : "±") + self("format.percent", count: abs(percent))
  }

  /// "45 min", "1 h 30 min". From 100 hours on, the minutes are left out.
  package func duration(minutes: Double) -> String {
    if minutes < 0 { return "-" + duration(minutes: -minutes) }
    guard minutes >= 59.5, minutes < 1e15 else {
      return self("format.minutes", ["count": number(minutes, places: minutes < 0.1 ? nil : minutes < 10 ? 1 : 0)])
    }
    let whole = Int(minutes.rounded())
    if whole % 60 == 0 || whole >= 6000 { return self("format.hours", count: (whole + 30) / 60) }
    return self("format.hours_minutes", ["hours": number(whole / 60), "minutes": number(whole % 60)])
  }

  package func date(_ day: Day, _ style: DateStyle = .medium) -> String {
    let month: Month = day.month
    let key: String =
      switch style {
      case .short: "format.date_short"
      case .medium: "format.date_medium"
      case .long: "format.date_long"
      case .month: "format.date_month"
      }
    return text(key, count: nil) { name in
      switch name {
      case "day": String(day - month.first + 1)
      case "mon": shortMonths[month.number - 1]
      case "month": months[month.number - 1]
      case "year": String(month.year)
      case "weekday": weekdays[day.weekday.rawValue]
      default: nil
      }
    }
  }

  /// A long range that crosses a new year is told by its months: "Dec 2025 – Dec 2026".
  package func roughDates(_ days: ClosedRange<Day>) -> String {
    days.dayCount >= 365 && days.lowerBound.year != days.upperBound.year ? months(days) : dates(days)
  }

  /// "December 2026", "Nov – Dec 2026".
  package func months(_ days: ClosedRange<Day>) -> String {
    guard days.lowerBound.month != days.upperBound.month else { return date(days.lowerBound, .month) }
    if days.lowerBound.year == days.upperBound.year {
      let ends = [days.lowerBound, days.upperBound].map { shortMonths[$0.month.number - 1] }
      return self("format.range_in_year", ["from": ends[0], "to": ends[1], "year": String(days.lowerBound.year)])
    }
    let ends = [days.lowerBound, days.upperBound].map {
      self("format.short_month", ["mon": shortMonths[$0.month.number - 1], "year": String($0.year)])
    }
    return self("format.range", ["from": ends[0], "to": ends[1]])
  }

  /// "14 Dec – 20 Dec 2026".
  package func dates(_ days: ClosedRange<Day>) -> String {
    let first: Day = days.lowerBound
    let last: Day = days.upperBound
    if first == last { return date(first) }
    guard first.year == last.year else { return self("format.range", ["from": date(first), "to": date(last)]) }
    return self(
      "format.range_in_year", ["from": date(first, .short), "to": date(last, .short), "year": String(first.year)])
  }
}
