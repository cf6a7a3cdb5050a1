import HabitCore
import HabitStats

extension Summary.CountedDay {
  /// Its phrases: for a number of such days, for one in a legend, on a card, and as the condition of a link.
  package var keys: (count: String, legend: String, card: String, link: String) {
    switch self {
    case .done: ("count.done_day", "state.done", "heatmap", "link.done")
    case .within: ("count.done_day", "state.within", "heatmap", "link.within")
    case .clean: ("count.clean_day", "state.clean", "clean", "link.without")
    case .logged: ("count.logged_day", "state.logged", "logged", "link.done")
    case .nonZero: ("count.non_zero_day", "state.non_zero", "overview", "link.done")
    case .active: ("count.active_day", "state.active", "logged", "link.done")
    }
  }
}

extension Phrasebook {
  /// "30 clean days".
  package func countedDays(of summary: Summary) -> String {
    self(summary.countedDay.keys.count, count: summary.dayCount)
  }

  /// What a lit day is: "Clean", or across a change of aim "Within the limit / Clean".
  package func legend(of summary: Summary) -> String {
    if summary.headline == .mean { return self("state.felt") }
    var seen = Set<String>()
    let words = sequence(first: summary, next: \.earlier).reversed().map { self($0.countedDay.keys.legend) }
    return words.filter { seen.insert($0).inserted }.joined(separator: " / ")
  }

  /// What a day that is not lit is called in a key. Nobody rests from a mood or a weight.
  /// - Parameter summary: Nil for a key that several habits share.
  package func name(of mark: DayMark, in summary: Summary?) -> String {
    let isUnlogged = mark.state == .rest && summary?.countedDay == .logged
    return self(isUnlogged ? "state.no_entry" : mark.phraseKey)
  }

  /// A streak's length: "3 weeks", "30 clean days".
  package func streak(_ length: Int, of summary: Summary) -> String {
    if summary.countedDay == .clean { return self("count.clean_day", count: length) }
    return steps(Double(length), of: summary.streakNoun ?? .day)
  }

  /// What a habit came to, beside its name. A mean says that it is one, and a limit counts the days within it.
  package func total(of summary: Summary) -> String {
    switch summary.headline {
    case .daysWithin: self("count.day", count: summary.dayCount)
    case .mean, .change: self("receipt.mean_of", ["amount": roughAmount(summary.mainAmount)])
    case .timesDone, .distance, .doneDays, .amount, .cleanDays: roughAmount(summary.mainAmount)
    }
  }

  /// A value in its scale: "12 pages", "🙂 4".
  package func value(_ value: Double, of summary: Summary) -> String {
    summary.headline == .mean ? mood(value) : amount(Amount(value, summary.measure))
  }

  /// Its amounts, rounded.
  package func roughAmounts(of summary: Summary) -> String { rough(summary.amounts) }

  private func rough(_ amounts: [Amount]) -> String { amounts.map(roughAmount).joined(separator: " + ") }

  /// "5:30" and "min/km", or above 20 km/h, where people think in speeds, "24.1" and "km/h".
  package func pace(_ minutes: Double, in unit: DistanceUnit) -> (figure: String, unit: String) {
    guard minutes * 1000 / unit.metres >= 3 else { return (number(60 / minutes), unit == .km ? "km/h" : "mph") }
    let seconds = Int(min(minutes, 1e6) * 60 + 0.5)
    return ("\(seconds / 60):" + (seconds % 60 < 10 ? "0" : "") + "\(seconds % 60)", "min/" + unit.rawValue)
  }

  /// For a row among other habits.
  package func brief(_ summary: Summary) -> String {
    switch summary.headline {
    case .mean: summary.readings.map { mood($0.mean) } ?? ""
    case .change: summary.readings == nil ? "" : self("figure.mean") + " " + amounts(summary.amounts)
    case .timesDone, .distance, .doneDays, .amount, .daysWithin, .cleanDays: rough(summary.mainAmounts)
    }
  }

  /// What a receipt's period came to, in a few characters. A period without an entry is named, and not counted as 0.
  package func outcome(of summary: Summary) -> String { outcome(of: summary, isBare: false) }

  /// - Parameter isBare: A label says what is counted.
  package func outcome(of summary: Summary, isBare: Bool) -> String {
    guard summary.dayCount > 0 || (summary.daysOver ?? 0) > 0 else {
      return self([.done, .active].contains(summary.countedDay) ? "state.rest" : "state.no_entry")
    }
    return switch summary.headline {
    case .timesDone, .distance, .doneDays, .amount: amounts(summary.mainAmounts)
    case .daysWithin, .cleanDays:
      isBare
        ? number(summary.dayCount)
        : self(summary.countedDay == .clean ? "count.clean_day" : "count.day", count: summary.dayCount)
    case .mean: brief(summary)
    case .change: amount(Amount(summary.readings?.latest ?? 0, summary.measure))
    }
  }

  /// The main figure, and the sentence that goes under it.
  package func lead(of summary: Summary) -> (figure: String, caption: String) {
    let lived = summary.lived ?? summary.days
    func caption(_ key: String, _ count: Double) -> String {
      self("habit.lead_" + key, count: count, ["date": date(lived.lowerBound)])
    }
    let age = Double(lived.dayCount)
    let figure = rough(summary.mainAmounts)
    return switch summary.headline {
    case .timesDone, .distance, .amount: (figure, caption("amount", summary.dayCount))
    case .doneDays: (figure, caption("check", age))
    case .daysWithin: (total(of: summary), caption("limit", age))
    case .cleanDays: (figure, caption("quit", age))
    case .mean: (brief(summary), caption("mood", summary.dayCount))
    case .change:
      (summary.readings.map { amount(Amount($0.latest, summary.measure)) } ?? "", caption("measure", summary.dayCount))
    }
  }
}
