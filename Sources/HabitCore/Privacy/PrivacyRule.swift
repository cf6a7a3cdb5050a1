/// The rule: a habit that was ever marked private stays private, under every name it has had and from every source,
/// until its owner makes it public. Every change to the database ends in `keepPrivacy`, and every load in `hide`.
extension Journal {
  /// All that this journal knows about which names are private, and which belong together.
  package var privacyMarks: [NameHistory] {
    nameHistories + habits.filter(\.isPrivate).map { NameHistory([$0.name], isPrivate: true) }
  }

  /// Links other journals' habits to a private one here whose slug is their name. A rename keeps the old slug, which is
  /// all that tells of it in a database from before names were remembered.
  package func marks(bySlugAmong others: [Habit]) -> [NameHistory] {
    let slugs = Dictionary(grouping: habits.filter { $0.isPrivate && $0.slug != nil }) { $0.slug ?? "" }
    guard !slugs.isEmpty else { return [] }
    let own = Set(habits.map(\.name.matchKey))
    return others.filter { !own.contains($0.name.matchKey) }.compactMap { other in
      slugs[Slugs.plain(other.name)].map { NameHistory($0.map(\.name) + [other.name], isPrivate: true) }
    }
  }

  /// Marks the habits that have one of these match keys. Where this journal itself tells two habits of one name apart,
  /// the public one stays public.
  package mutating func hide(_ names: Set<String>) {
    guard !names.isEmpty else { return }
    let open = names.subtracting(flaggedNames)
    for index in habits.indices where open.contains(habits[index].name.matchKey) { habits[index].isPrivate = true }
  }

  /// Gives a changed journal the privacy that it had before the change.
  /// - Parameter madePublic: The habits that the owner has just made public, by saying so.
  /// - Returns: The names of the habits that this made private.
  @discardableResult
  package mutating func keepPrivacy(of before: Journal, madePublic: Set<Habit.ID> = []) -> [String] {
    var histories = (before.privacyMarks + privacyMarks).connected
    for habit in habits where madePublic.contains(habit.id) { release(habit.name.matchKey, in: &histories) }
    let hidden = histories.privateNames
    let flagged = flaggedNames
    let wasPublic = Dictionary(before.habits.filter { !$0.isPrivate }.map { ($0.id, $0.name.matchKey) }) { first, _ in
      first
    }
    let hadTwin = before.flaggedNames.intersection(flagged)
    var changed: [String] = []
    for (index, habit) in habits.enumerated() where !habit.isPrivate && !madePublic.contains(habit.id) {
      let name = habit.name.matchKey
      guard hidden.contains(name), !(hadTwin.contains(name) && wasPublic[habit.id] == name) else { continue }
      habits[index].isPrivate = true
      changed.append(habit.name)
    }
    // A single name needs no remembering, unless it is private and no habit's own mark says so.
    let marked = flaggedNames
    nameHistories =
      histories.filter { $0.names.count > 1 || ($0.isPrivate && $0.names.isDisjoint(with: marked)) }.connected
    return changed
  }

  private var flaggedNames: Set<String> { Set(habits.filter(\.isPrivate).map(\.name.matchKey)) }

  /// Frees all of a habit's names, or only its present one while a private habit shares its history.
  private func release(_ name: String, in histories: inout [NameHistory]) {
    guard let index = histories.firstIndex(where: { $0.names.contains(name) }) else { return }
    let flagged = flaggedNames
    if histories[index].names.isDisjoint(with: flagged) {
      histories[index].isPrivate = false
    } else if !flagged.contains(name) {
      histories[index].names.remove(name)
    }
  }
}

/// How much it has of what is held back by default.
extension Habit {
  package var noteCount: Int { entries.count { $0.note != nil } + (details == nil ? 0 : 1) }
  package var timeCount: Int { entries.count { $0.time != nil } + (reminder == nil ? 0 : 1) }
}
