/// The tasks, intentions and routine steps that would give a habit away.
extension Journal {
  /// The match keys of names that only private habits have.
  package var privateNames: Set<String> {
    Set(habits.filter(\.isPrivate).map(\.name.matchKey)).subtracting(
      habits.filter { !$0.isPrivate }.map(\.name.matchKey))
  }

  /// Links what only bears a habit's name, because the habit came later or from another source.
  /// - Parameter names: Match keys.
  package mutating func linkTraces(named names: Set<String>, to id: Habit.ID) {
    var verdicts: [String: Bool] = [:]
    func link(_ owner: inout Habit.ID?, _ title: String) {
      guard owner == nil else { return }
      let isNamed: Bool = verdicts[title] ?? names.contains(title.matchKey)
      verdicts[title] = isNamed
      owner = isNamed ? id : nil
    }
    for (index, task) in tasks.enumerated() { link(&tasks[index].habitID, task.title) }
    for (index, intention) in intentions.enumerated() {
      link(&intentions[index].habitID, Intention.parts(of: intention.text ?? "").name)
    }
    for (index, routine) in routines.enumerated() {
      for (position, step) in routine.steps.enumerated() { link(&routines[index].steps[position].habitID, step.title) }
      for (number, session) in routine.sessions.enumerated() {
        for (position, outcome) in session.outcomes.enumerated() {
          link(&routines[index].sessions[number].outcomes[position].habitID, outcome.title)
        }
      }
    }
  }

  /// Removes those of these habits and names. A routine or session made only of them goes too.
  package mutating func removeTraces(of habits: Set<Habit.ID>, named names: Set<String>) {
    guard !habits.isEmpty || !names.isEmpty else { return }
    let unnumbered: Habit.ID = .min
    linkTraces(named: names, to: unnumbered)
    func isTrace(_ id: Habit.ID?) -> Bool { id.map { $0 == unnumbered || habits.contains($0) } ?? false }
    tasks.removeAll { isTrace($0.habitID) }
    intentions.removeAll { isTrace($0.habitID) }
    routines.removeAll { !$0.steps.isEmpty && $0.steps.allSatisfy { isTrace($0.habitID) } }
    for index in routines.indices {
      routines[index].steps.removeAll { isTrace($0.habitID) }
      routines[index].sessions.removeAll { !$0.outcomes.isEmpty && $0.outcomes.allSatisfy { isTrace($0.habitID) } }
      for session in routines[index].sessions.indices {
        routines[index].sessions[session].outcomes.removeAll { isTrace($0.habitID) }
      }
    }
  }
}
