/// What may leave the owner's machine, beyond the habits that are not marked private.
package struct PrivacyPolicy: Hashable, Sendable {
  package var publishesNotes: Bool = false
  package var publishesTasks: Bool = false
  package var publishesTimes: Bool = false

  package init() {}

  /// Removes everything unpublished, leaving no trace that it was there.
  package func publish(_ journal: Journal) -> PublicJournal {
    var result: Journal = journal
    let hidden: Set<Habit.ID> = Set(journal.habits.filter(\.isPrivate).map(\.id))
    func isHidden(_ id: Habit.ID?) -> Bool { id.map(hidden.contains) ?? false }

    result.habits = journal.habits.filter { !$0.isPrivate }.map(redacted)
    // Categories follow the published habits' order, since the stored order may come from a private one.
    result.categories = []
    for name in result.habits.compactMap(\.category) where !result.categories.contains(where: { $0.name == name }) {
      result.categories.append(journal.categories.first { $0.name == name } ?? Category(name: name))
    }
    result.tasks = journal.tasks.filter { !isHidden($0.habitID) }.compactMap(redacted)
    result.intentions = journal.intentions.filter { !isHidden($0.habitID) }.compactMap(redacted)
    result.routines = journal.routines.compactMap { redacted($0, isHidden: isHidden) }
    return PublicJournal(journal: result, policy: self, isOwnersCopy: false)
  }

  /// The whole journal, for output that only the owner sees.
  package static func ownersCopy(of journal: Journal) -> PublicJournal {
    var everything: PrivacyPolicy = PrivacyPolicy()
    (everything.publishesNotes, everything.publishesTasks, everything.publishesTimes) = (true, true, true)
    return PublicJournal(journal: journal, policy: everything, isOwnersCopy: true)
  }

  private func redacted(_ original: Habit) -> Habit {
    var habit: Habit = original
    if !publishesNotes { habit.details = nil }
    if !publishesTimes { habit.reminder = nil }
    for index in habit.entries.indices {
      if !publishesNotes, habit.entries[index].note != nil || habit.entries[index].mood != nil {
        (habit.entries[index].note, habit.entries[index].mood) = (nil, nil)
      }
      if !publishesTimes, habit.entries[index].time != nil { habit.entries[index].time = nil }
    }
    return habit
  }

  /// A finished task keeps its units even when its title is held back.
  private func redacted(_ task: OneOffTask) -> OneOffTask? {
    if publishesTasks { return task }
    return task.doneOn.map { OneOffTask(title: "", units: task.units, habitID: task.habitID, doneOn: $0) }
  }

  private func redacted(_ original: Intention) -> Intention? {
    if publishesTasks { return original }
    var intention: Intention = original
    intention.text = nil
    return intention.habitID == nil ? nil : intention
  }

  /// A routine or a session made only of private habits goes with them.
  private func redacted(_ original: Routine, isHidden: (Habit.ID?) -> Bool) -> Routine? {
    var routine: Routine = original
    routine.steps.removeAll { isHidden($0.habitID) }
    if routine.steps.isEmpty, !original.steps.isEmpty { return nil }
    if !publishesTimes { routine.reminder = nil }
    routine.sessions = original.sessions.compactMap { whole in
      var session: Routine.Session = whole
      session.outcomes.removeAll { isHidden($0.habitID) }
      if !publishesNotes { session.note = nil }
      if !publishesTimes { session.time = nil }
      return session.outcomes.isEmpty && !whole.outcomes.isEmpty ? nil : session
    }
    return routine
  }
}

/// A journal that has been through the privacy step. Only `PrivacyPolicy` can make one.
package struct PublicJournal: Sendable {
  package let journal: Journal
  package let policy: PrivacyPolicy
  package let isOwnersCopy: Bool

  fileprivate init(journal: Journal, policy: PrivacyPolicy, isOwnersCopy: Bool) {
    self.journal = journal
    self.policy = policy
    self.isOwnersCopy = isOwnersCopy
  }
}
