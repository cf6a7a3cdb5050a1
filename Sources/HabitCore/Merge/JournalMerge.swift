extension Journal {
  /// One journal from several normalised ones. Earlier ones win where they disagree, and merging one of them in again
  /// changes nothing.
  /// - Parameter adding: The positions of those whose amounts are added to a day, and so count each time.
  package static func merged(_ journals: [Journal], adding: Set<Int> = []) -> Journal {
    journals.indices.dropFirst().reduce(into: journals.first ?? Journal()) { whole, index in
      whole.absorb(journals[index], adds: adding.contains(index))
    }
  }

  /// Makes one habit of two, keeping the name, place and id of `target`.
  package mutating func join(habit id: Habit.ID, into target: Habit.ID) {
    guard id != target, let source = habits.firstIndex(where: { $0.id == id }),
      let index = habits.firstIndex(where: { $0.id == target })
    else { return }
    habits[index].absorb(habits[source])
    habits.remove(at: source)
    relink { $0 == id ? target : $0 }
  }

  private mutating func absorb(_ journal: Journal, adds: Bool) {
    var other: Journal = journal
    // Privacy goes by name, even between habits that stay apart.
    let hidden = (privacyMarks + other.privacyMarks).privateNames
    hide(hidden)
    other.hide(hidden)
    nameHistories = (nameHistories + other.nameHistories).connected
    if let ids = absorb(habits: other.habits, adds: adds) { other.relink { ids[$0] } }
    categories.absorb(other.categories, by: \.name.matchKey) { mine, theirs in
      mine.color = mine.color ?? theirs.color
      mine.icon = mine.icon ?? theirs.icon
    }
    absorb(tasks: other.tasks)
    routines.absorb(other.routines, by: \.name.matchKey) { $0.absorb($1) }
    let known = Set(habits.map(\.id))
    intentions.absorb(other.intentions) { intention in
      Intention(
        period: intention.period, day: intention.day, text: intention.text?.matchKey,
        habitID: intention.habitID.flatMap { known.contains($0) ? $0 : nil })
    } joining: { mine, theirs in
      mine.isDone = mine.isDone || theirs.isDone
    }
    seasons.absorb(other.seasons, by: { Season(name: $0.name.matchKey, days: $0.days) })
    dayScore = dayScore ?? other.dayScore
    if !other.pauses.allSatisfy(pauses.contains) { pauses = (pauses + other.pauses).joined }
    normalize()
  }

  /// - Returns: The id here of each of `others`; nil when they all keep theirs.
  private mutating func absorb(habits others: [Habit], adds: Bool) -> [Habit.ID: Habit.ID]? {
    // A link to a deleted habit still holds its id, and must not come to mean a new one.
    var highest: Habit.ID? = habits.map(\.id).max()
    relink { id in
      highest = max(highest ?? id, id)
      return id
    }
    guard var lastID = highest else {
      habits = others
      return nil
    }
    // A mood is a rating, which cannot be added to an amount.
    let partners: [Int?] = habits.counterparts(of: others) { [$0.name.matchKey: $0.kind == .mood] }
    var ids: [Habit.ID: Habit.ID] = [:]
    for id in zip(others, partners).filter({ $1 == nil }).map(\.0.id).sorted() {
      lastID &+= 1
      ids[id] = lastID
    }
    for (var habit, partner) in zip(others, partners) {
      if let partner {
        ids[habit.id] = habits[partner].id
        habits[partner].absorb(habit, adds: adds)
      } else {
        habit.id = ids[habit.id] ?? habit.id
        habits.append(habit)
      }
    }
    return ids
  }

  /// A task that is open on one side and finished on the other is one task.
  private mutating func absorb(tasks others: [OneOffTask]) {
    let twins: [Int?] = tasks.counterparts(of: others) {
      OneOffTask(title: $0.title.matchKey, createdOn: $0.createdOn, doneOn: $0.doneOn)
    }
    let taken = Set(twins.compactMap(\.self))
    func key(_ task: OneOffTask) -> OneOffTask { OneOffTask(title: task.title.matchKey, createdOn: task.createdOn) }
    // Each list has its earliest task last.
    let unpaired = tasks.indices.reversed().filter { !taken.contains($0) }
    var open = Dictionary(grouping: unpaired.filter { tasks[$0].doneOn == nil }) { key(tasks[$0]) }
    var finished = Dictionary(grouping: unpaired.filter { tasks[$0].doneOn != nil }) { key(tasks[$0]) }
    for (task, twin) in zip(others, twins) where twin == nil {
      if let index = open[key(task)]?.popLast() ?? (task.doneOn == nil ? finished[key(task)]?.popLast() : nil) {
        tasks[index].doneOn = tasks[index].doneOn ?? task.doneOn
      } else {
        tasks.append(task)
      }
    }
  }

  private mutating func relink(_ newID: (Habit.ID) -> Habit.ID?) {
    func update(_ id: inout Habit.ID?) { id = id.flatMap(newID) }
    for index in tasks.indices { update(&tasks[index].habitID) }
    for index in intentions.indices { update(&intentions[index].habitID) }
    for index in routines.indices {
      for step in routines[index].steps.indices { update(&routines[index].steps[step].habitID) }
      for session in routines[index].sessions.indices {
        for outcome in routines[index].sessions[session].outcomes.indices {
          update(&routines[index].sessions[session].outcomes[outcome].habitID)
        }
      }
    }
  }
}

extension Routine {
  fileprivate mutating func absorb(_ other: Routine) {
    if steps.isEmpty { steps = other.steps }
    color = color ?? other.color
    reminder = reminder ?? other.reminder
    sessions.absorb(other.sessions) { session in
      [session.day: session.time]
    } joining: { mine, theirs in
      if theirs.isFinished, !mine.isFinished {
        mine.outcomes = theirs.outcomes
        mine.isFinished = true
      }
      mine.mood = mine.mood ?? theirs.mood
      mine.note = Notes.joined([mine.note, theirs.note])
    }
  }
}
