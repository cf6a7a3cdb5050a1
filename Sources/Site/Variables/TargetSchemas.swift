import HabitCore
import HabitStats
import Liquid
import Phrases

extension Schemas {
  static let target: Schema<Scoped<TargetStanding>> = Schema(
    "a target",
    [
      "name": { $0.item.target.name.value },
      "title": { $0.phrases.title(of: $0.item).value },
      "slug": { $0.item.slug.value },
      "habit": { $0.scope.value(of: $0.item.history) },
      "kind": { $0.item.target.kind.rawValue.value },
      "from": { $0.item.from.value },
      "to": { $0.item.to.value },
      "every": { ($0.item.target.every?.rawValue).value },
      "target": { Optional($0.item.goal).figure },
      "unit": { $0.item.own.measure.name.value },
      "current": { $0.item.current.figure },
      "expected": { $0.item.expected.figure },
      "ahead": { $0.item.ahead.figure },
      "needed_per_day": { $0.item.neededPerDay.figure },
      "share": { $0.item.share.figure },
      "state": { $0.item.state.rawValue.value },
      "present": { $0.item.isPresent.value },
      "reached_on": { $0.item.reachedOn.value },
      "forecast": { $0.phrases.forecast(of: $0.item).value },
      "progress": { $0.phrases.progress(of: $0.item).value },
      "outlook": { $0.phrases.outlook(of: $0.item).value },
      "sentence": { $0.phrases.sentence($0.item).value },
      "embed": { $0.scope.url(file: $0.item.embedPath + ".svg").value },
      "card": { $0.scope.card($0.item.cardKey) },
    ])
}

extension Scope {
  func values(of standings: [TargetStanding]) -> Value { .list(standings.map { Schemas.target(scoped($0)) }) }
}

extension TargetStanding {
  /// Tells one period of one target from all others.
  var slug: String { "\(history.slug)-\(own.number)-\(from)" }

  var cardKey: String { "target/" + slug }

  /// Without an ending. It stays the same from one period to the next, so that a README can show it.
  var embedPath: String { "embed/\(history.slug)/target" + (own.number == 1 ? "" : "-\(own.number)") }
}
