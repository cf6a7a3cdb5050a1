import HabitCore
import HabitStats

extension CardRequest {
  private static let slideCounts: ClosedRange<Int> = 5...8
  /// More of them would make a set look like a report.
  private static let mostColumnPictures: Int = 4

  /// Slides of its period, in the order to post them. No two have the same figure or picture. A short or quiet period
  /// may have fewer than five, since none is made up.
  package func review() throws -> [Card] {
    guard let (focused, story) = focusedStory, story.tally.timesDone > 0 else { return [] }
    var slides = [try Card(.overview, self)]
    let whole = summary.tally
    if story.summary.headline == .timesDone, story.tally.isOfDeeds { slides.insert(try Card(.wheel, self), at: 0) }
    var candidates = story.boasts.map { focused.card(for: $0, of: story) }
    if whole.leaders.count > 1, whole.isOfDeeds {
      candidates.insert(totalsCard(of: whole), at: min(3, candidates.count))
    }
    candidates.insert(contentsOf: try reachedTargets(), at: 0)
    for card in candidates where slides.count < CardRequest.slideCounts.upperBound {
      let columns = slides.count { $0.content.picture is ColumnPicture }
      let isNew = slides.allSatisfy {
        $0.figure != card.figure && $0.pictureName != card.pictureName
      }
      let isNews = card.name == Card.Kind.target.rawValue
      let isVaried = !(card.content.picture is ColumnPicture) || columns < CardRequest.mostColumnPictures
      if isNews || (isNew && isVaried) { slides.append(card) }
    }
    if slides.count < CardRequest.slideCounts.lowerBound { slides.append(try Card(.receipt, self)) }
    for position in slides.indices { slides[position].position = position }
    return slides
  }

  /// The two longest that were reached in its period.
  private func reachedTargets() throws -> [Card] {
    let reached = subject.habits.flatMap { $0.standings(in: days) }.filter { $0.reachedOn.map(days.contains) == true }
    let longest = reached.sorted { $0.lastDay - $0.from > $1.lastDay - $1.from }
    var seen = Set<[String]>()
    return try longest.filter { seen.insert([$0.history.slug, String($0.own.number)]).inserted }.prefix(2).map {
      standing in
      var request = self
      request.target = standing
      return try Card(.target, request)
    }
  }

  private func totalsCard(of tally: Tally) -> Card {
    let count = tally.leaders.count
    let caption = phrases(
      tally.leaders.allSatisfy { $0.streakNoun == nil } ? "story.activities" : "story.habits", count: count,
      ["when": when])
    var content = CardContent(
      figure: phrases.number(count), caption: caption, days: days, picture: TotalsPicture(tally: tally))
    content.name = phrases("story.total_title")
    return Card(name: "totals", content: content, request: self)
  }
}
