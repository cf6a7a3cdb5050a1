import HabitCore

/// What the owner says that pages are about.
package enum LeadChoice: Equatable, Sendable {
  case automatic, none
  case habit(Habit.ID)
}

/// What a life is about, and what it no longer is.
extension JournalStats {
  private static let daysUntilDormant: Int = 90

  /// The habit that a range is about, or the habits with distances together. A single habit is its own lead.
  package func lead(of subject: Subject, in days: ClosedRange<Day>) -> Summary? {
    leadingSubject(of: subject, in: days).map { Summary(of: $0, in: days) }
  }

  /// The lead where it tells the life better than units do, and otherwise the subject itself. Units are kept for
  /// someone who has chosen their size, or who adds up several habits in them.
  package func focus(of subject: Subject, in days: ClosedRange<Day>) -> Subject {
    guard let lead = lead(of: subject, in: days) else { return subject }
    switch lead.headline {
    case .distance, .daysWithin, .cleanDays, .mean, .change: return lead.subject
    case .timesDone, .doneDays, .amount:
      let earned = lead.subject.units[days]
      return earned == subject.units[days] && earned == lead.track.doneDays[days] ? lead.subject : subject
    }
  }

  /// It has had no entry for 90 days, or three of its periods, while the journal went on.
  package func isDormant(_ history: HabitHistory) -> Bool {
    guard history.rule.aim != .quit, let newest = newestEntryDay, let life = history.track.life else { return false }
    let period = history.rule.schedule.frequency?.days ?? 1
    let quiet = newest - (history.lastEntryDay ?? life.lowerBound)
    return quiet >= max(JournalStats.daysUntilDormant, 3 * period)
  }

  private func leadingSubject(of subject: Subject, in days: ClosedRange<Day>) -> Subject? {
    guard subject.history == nil else { return subject }
    guard leadChoice != .none else { return nil }
    let alive = subject.habits.filter { $0.track.life?.overlaps(days) == true }
    if let chosen = alive.first(where: { leadChoice == .habit($0.habit.id) }) { return Subject(chosen) }
    let kept = alive.map { (history: $0, days: $0.track.doneDays[days]) }.filter { $0.days > 0 }
    guard let most = kept.max(by: { $0.days < $1.days }) else { return alive.count == 1 ? Subject(alive[0]) : nil }
    let half = kept.reduce(0) { $0 + $1.days } / 2
    let travellers = kept.filter {
      $0.history.outings != nil && Summary(of: $0.history, in: days).headline == .distance
    }
    if travellers.reduce(0, { $0 + $1.days }) > half { return together(travellers.map(\.history), in: days) }
    if most.days > half { return Subject(most.history) }
    let isUnjudged = alive.allSatisfy { $0.rule(on: min(days.upperBound, $0.asOf)).schedule == .free }
    return isUnjudged ? kept.first { $0.history.habit.kind == .mood }.map { Subject($0.history) } : nil
  }

  /// Named after its habits, the farthest first.
  private func together(_ travellers: [HabitHistory], in days: ClosedRange<Day>) -> Subject {
    guard travellers.count > 1 else { return Subject(travellers[0]) }
    func distance(_ history: HabitHistory) -> Double { history.outings?.distances[days] ?? 0 }
    let ranked = travellers.sorted { distance($0) > distance($1) }
    return knownTravellers.value(for: ranked.map(\.habit.id)) {
      let group = HabitGroup(habits: ranked, threshold: nil, asOf: asOf, weekStart: weekStart)
      let name =
        ranked.prefix(2).map(\.title).joined(separator: " · ") + (ranked.count > 2 ? " +\(ranked.count - 2)" : "")
      return Subject(group, name: name, color: ranked[0].color)
    }
  }
}
