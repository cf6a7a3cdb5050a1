import Foundation

/// Month names from January and weekday names from Monday, for the `date` filter.
package struct DateNames: Sendable {
  let months: [String]
  let shortMonths: [String]
  let weekdays: [String]
  let shortWeekdays: [String]

  package init(months: [String], shortMonths: [String], weekdays: [String], shortWeekdays: [String]) {
    self.months = months
    self.shortMonths = shortMonths
    self.weekdays = weekdays
    self.shortWeekdays = shortWeekdays
  }
}

extension Filter {
  static let dates: [String: Filter] = [
    "date": Filter(1...1) { input, arguments in
      let environment: Environment = arguments.renderer.environment
      guard !arguments.values[0].text.isEmpty, let moment = Moment(input.text, now: environment.now) else {
        return input
      }
      return .string(moment.formatted(arguments.values[0].text, names: environment.dateNames))
    }
  ]
}

/// A date and time with no zone, so that the machine's own never shows.
private struct Moment {
  private static let months: [String] = [
    "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
  ]
  private var seconds: time_t
  private var parts: tm = tm()

  /// Reads "now", seconds since 1970, ISO 8601, and English dates such as "March 14, 2016".
  init?(_ text: String, now: Int) {
    let lower: String = text.lowercased()
    var numbers: [Int32] = lower.split { !$0.isNumber }.compactMap { Int16($0).map(Int32.init) }
    if lower == "now" || lower == "today" {
      seconds = now
    } else if lower.allSatisfy(\.isNumber), let stamp = Int(lower) {
      seconds = stamp
    } else {
      if let month = Moment.months.firstIndex(where: lower.contains), numbers.count >= 2 {
        numbers[0..<2] = [max(numbers[0], numbers[1]), Int32(month + 1), min(numbers[0], numbers[1])]
      }
      guard numbers.count >= 3, numbers[0] > 31, (1...12).contains(numbers[1]), (1...31).contains(numbers[2]) else {
        return nil
      }
      numbers += [0, 0, 0]
      parts.tm_year = numbers[0] - 1900
      parts.tm_mon = numbers[1] - 1
      parts.tm_mday = numbers[2]
      parts.tm_hour = numbers[3]
      parts.tm_min = numbers[4]
      parts.tm_sec = numbers[5]
      seconds = timegm(&parts)
    }
    guard gmtime_r(&seconds, &parts) != nil else { return nil }
  }

  func formatted(_ format: String, names: DateNames?) -> String {
    var result: String = ""
    var rest: Substring = format[...]
    while let character = rest.popFirst() {
      guard character == "%" else {
        result.append(character)
        continue
      }
      let flags: Substring = rest.prefix(3).prefix { "-_0^".contains($0) }
      rest = rest.dropFirst(flags.count)
      result += rest.popFirst().map { field($0, flags: flags, names: names) } ?? "%"
    }
    return result
  }

  private func field(_ code: Character, flags: Substring, names: DateNames?) -> String {
    let month = Int(parts.tm_mon)
    let weekday = Int(parts.tm_wday + 6) % 7
    let own: String? =
      switch code {
      case "B": names?.months[month]
      case "b", "h": names?.shortMonths[month]
      case "A": names?.weekdays[weekday]
      case "a": names?.shortWeekdays[weekday]
      case "s": String(seconds)
      default: nil
      }
    if let own { return flags.contains("^") ? own.uppercased() : own }
    var buffer: [CChar] = Array(repeating: 0, count: 64)
    let length: Int = withUnsafePointer(to: parts) { strftime(&buffer, 64, "%\(flags)\(code)", $0) }
    return String(decoding: buffer.prefix(length).map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}
