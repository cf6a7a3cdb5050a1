import Diagnostics

/// Days off. Each counts as skipped, unless it is done.
package struct Pause: Hashable, Sendable {
  package var name: String?
  package var from: Day
  /// Nil until it is ended.
  package var to: Day?

  package init(name: String? = nil, from: Day, to: Day? = nil) {
    self.name = name
    self.from = from
    self.to = to
  }

  package var days: ClosedRange<Day> { from...max(from, to ?? Day.supported.upperBound) }

  package func validate() throws {
    _ = try from.checked()
    guard let to, try to.checked() < from else { return }
    throw Diagnostic("this pause would end on \(to), before it begins on \(from)", hint: "give the earlier day first")
  }
}

extension [Pause] {
  /// In order of their first days, with those of one name made one where they touch.
  package var joined: [Pause] {
    var result: [Pause] = []
    var latest: [String?: Int] = [:]
    for pause in sorted(by: { $0.from < $1.from }) {
      guard let index = latest[pause.name], pause.from <= result[index].days.upperBound + 1 else {
        latest[pause.name] = result.count
        result.append(pause)
        continue
      }
      if pause.days.upperBound > result[index].days.upperBound { result[index].to = pause.to }
    }
    return result
  }
}
