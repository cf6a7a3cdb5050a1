/// What may leave the owner's machine, beyond the habits that are not marked private.
package struct PrivacyPolicy: Hashable, Sendable {
  package var publishesNotes: Bool
  package var publishesTasks: Bool
  package var publishesTimes: Bool
  /// Links between habits and moods or measures.
  package var publishesInsights: Bool

  /// Publishes all that is not marked private.
  package static let everything: PrivacyPolicy = PrivacyPolicy(
    publishesNotes: true, publishesTasks: true, publishesTimes: true, publishesInsights: true)

  package init(
    publishesNotes: Bool = false, publishesTasks: Bool = false, publishesTimes: Bool = false,
    publishesInsights: Bool = false
  ) {
    self.publishesInsights = publishesInsights
    self.publishesNotes = publishesNotes
    self.publishesTasks = publishesTasks
    self.publishesTimes = publishesTimes
  }

  /// Removes everything unpublished, leaving no trace that it was there.
  package func publish(_ journal: Journal) -> VisibleJournal {
    var result: Journal = journal
    result.removeTraces(
      of: Set(journal.habits.filter(\.isPrivate).map(\.id)), named: journal.privateNames)

    result.habits = journal.habits.filter { !$0.isPrivate }.map(redacted)
    // Categories follow the published habits' order, since the stored order may come from a private one.
    result.categories = []
    for name in result.habits.compactMap(\.category) where !result.categories.contains(where: { $0.name == name }) {
      result.categories.append(journal.categories.first { $0.name == name } ?? Category(name: name))
    }
    result.tasks = result.tasks.compactMap(redacted)
    result.intentions = result.intentions.compactMap(redacted)
    result.routines = result.routines.map(redacted)
    return VisibleJournal(journal: result, policy: self, isOwnersCopy: false)
  }

  /// The whole journal, for output that only the owner sees.
  package static func ownersCopy(of journal: Journal) -> VisibleJournal {
    VisibleJournal(journal: journal, policy: .everything, isOwnersCopy: true)
  }

  private func redacted(_ original: Habit) -> Habit {
    var habit: Habit = original
    if !publishesNotes { habit.details = nil }
    if !publishesTimes { habit.reminder = nil }
    // Each loop copies the entries, and so it runs only when there is something to remove.
    if !publishesNotes, habit.entries.contains(where: { $0.note != nil || $0.mood != nil }) {
      for index in habit.entries.indices {
        habit.entries[index].note = nil
        habit.entries[index].mood = nil
      }
    }
    if !publishesTimes, habit.entries.contains(where: { $0.time != nil }) {
      for index in habit.entries.indices { habit.entries[index].time = nil }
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

  private func redacted(_ original: Routine) -> Routine {
    var routine: Routine = original
    if !publishesTimes { routine.reminder = nil }
    for index in routine.sessions.indices {
      if !publishesNotes {
        routine.sessions[index].note = nil
        routine.sessions[index].mood = nil
      }
      if !publishesTimes { routine.sessions[index].time = nil }
    }
    return routine
  }
}

/// A journal that has been through the privacy step. Only `PrivacyPolicy` can make one.
package struct VisibleJournal: Sendable {
  package let journal: Journal
  package let policy: PrivacyPolicy
  package let isOwnersCopy: Bool

  fileprivate init(journal: Journal, policy: PrivacyPolicy, isOwnersCopy: Bool) {
    self.journal = journal
    self.policy = policy
    self.isOwnersCopy = isOwnersCopy
  }
}
