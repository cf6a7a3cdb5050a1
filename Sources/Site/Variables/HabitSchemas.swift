import Charts
import Drawing
import HabitCore
import HabitStats
import Liquid
import Phrases

/// All habits, or a category.
struct Group: Sendable {
  let subject: Subject
  /// Nil for all habits.
  let slug: String?
}

extension Schemas {
  static let habit: Schema<Scoped<HabitHistory>> = Schema(
    "a habit",
    [
      "name": { $0.item.habit.name.value },
      "title": { $0.item.title.value },
      "targets": { $0.scope.values(of: $0.item.latestStandings) },
      "dormant": { $0.scope.stats.isDormant($0.item).value },
      "slug": { $0.item.slug.value },
      "url": { $0.scope.url(page: Topic.habit($0.item).key).value },
      "kind": { $0.item.habit.kind.rawValue.value },
      "icon": { ($0.scope.site.icons[$0.item.habit.id]?.text).value },
      "has_emoji": { ($0.scope.site.icons[$0.item.habit.id]?.isEmoji).value },
      "description": { $0.item.habit.details.value },
      "link": { $0.item.habit.link.value },
      "category": { habit in
        habit.scope.site.categories.first { $0.item.name == habit.item.habit.category }.map {
          habit.scope.value(of: .category($0))
        } ?? .null
      },
      "years_url": { $0.scope.url(page: "habit-years/" + $0.item.slug).value },
      "past_years": { habit in
        let years = habit.item.track.life.map { Array($0.lowerBound.year...$0.upperBound.year) } ?? []
        let past = years.reversed().filter { habit.scope.stats.isComplete(ClosedRange(year: $0)) }
        return .list(past.map { habit.scope.value(of: .year($0)) })
      },
      "archived": { (!$0.item.isActive).value },
      "private": { $0.item.habit.isPrivate.value },
      "schedule": { $0.phrases.schedule($0.item.rule.schedule, weekStart: $0.scope.stats.weekStart).value },
      "rule": { $0.phrases.rule(of: $0.item, on: $0.item.track.life?.upperBound ?? $0.asOf).value },
      "minimum": { $0.item.rule.minimum.value },
      "goal": { $0.item.rule.goal.value },
      "limit": { $0.item.rule.limit.value },
      "quit": { ($0.item.rule.aim == .quit).value },
      "aim": { $0.item.rule.aim.kind.rawValue.value },
      "facts": { habit in
        let shown = habit.scope.stats.shownDay(of: Subject(habit.item))
        return habit.scope.facts(of: Subject(habit.item)) {
          $0.brief(in: Week(containing: shown, start: habit.scope.stats.weekStart))
        }
      },
      "pauses": { .list($0.item.pauses.reversed().map(pause.callAsFunction)) },
      "unit": { $0.phrases.label(of: $0.item.measure(on: $0.item.asOf)).nonEmpty.value },
      "value": { $0.item.track[$0.item.track.asOf].value.value },
      "standing": { $0.phrases.standing(of: $0.item, on: $0.item.asOf, isLive: $0.scope.stats.isLive).value },
      "soft_floor": { $0.item.habit.softFloor.flatMap { $0 > 0 ? $0 : nil }.value },
      "nudge": { $0.item.nudge == nil ? .null : nudge($0) },
      "days_to_21": { $0.item.daysToReach(21).value },
      "days_to_66": { $0.item.daysToReach(66).value },
      "reminder": { ($0.item.habit.reminder?.time.description).value },
      "has_times": { $0.item.entries.suffix(365).contains { $0.time != nil && !$0.isSkip }.value },
      "recent_entries": { $0.scope.values(of: $0.item.entries.suffix(10).reversed(), in: $0.item) },
      "notes": { $0.scope.values(of: $0.item.entries.filter { $0.note != nil }.reversed(), in: $0.item) },
      "changes": { habit in .list(habit.item.changeDays.reversed().map { change(habit.scope.scoped((habit.item, $0))) })
      },
      "embeds": { embeds($0.scope.scoped("embed/\($0.item.slug)/")) },
    ],
    including: [tracked, figures(Figure.allCases.filter(\.isOfHabitsOnly))].flatMap { schema in
      schema.properties { $0.scope.scoped(Subject($0.item)) }
    })

  static let group: Schema<Scoped<Group>> = Schema(
    "a group of habits",
    [
      "name": { $0.item.subject.name.value },
      "slug": { $0.item.slug.value },
      "url": { $0.scope.url(page: $0.item.slug.map { "category/" + $0 } ?? "stats").value },
      "scored": { ($0.item.subject.summary.countedDay == .nonZero).value },
      "logged_days": {
        $0.item.subject.summary.countedDay == .nonZero ? .null : $0.item.subject.summary.dayCount.value
      },
      "habits": { .list($0.item.subject.habits.map($0.scope.value(of:))) },
      "score": { $0.item.subject.track[$0.asOf].hasEntry ? $0.item.subject.track[$0.asOf].value.value : .null },
      "due": { group in
        .list(group.item.subject.habits.filter { $0.isDue(on: group.asOf) }.map(group.scope.value(of:)))
      },
      "left": { group in
        .list(
          group.item.subject.habits.filter { $0.isDue(on: group.asOf) && $0.track[group.asOf].state == .pending }.map(
            group.scope.value(of:)))
      },
      "embeds": { $0.item.slug == nil ? embeds($0.scope.scoped("embed/")) : .null },
    ], including: tracked.properties { $0.scope.scoped($0.item.subject) })

  /// What a habit and a group both have.
  private static let tracked: Schema<Scoped<Subject>> = Schema(
    "a subject",
    [
      "color": { ($0.item.color ?? $0.scope.site.theme.light.accent).hex.value },
      "done_text": { $0.phrases.countedDays(of: $0.item.summary).value },
      "summary": { span($0.scope.scoped(Span(subject: $0.item, days: $0.item.summary.days))) },
      "key_figures": { $0.scope.facts(of: $0.item, \.leading) },
      "figures": { subject in
        let isForOwner = subject.scope.stats.published.isOwnersCopy || subject.scope.page?.template.name == "stats"
        return subject.scope.facts(of: subject.item) { isForOwner ? $0.all : $0.plain }
      },
      "color_class": { ($0.item.color?.className).value },
      "last_day": { ($0.item.track.life?.upperBound).value },
      "age": { $0.item.age.value },
      "recent": { span($0.scope.scoped(Span(subject: $0.item, days: $0.item.latestDays))) },
      "recent_days": { $0.scope.recentDays(of: $0.item) },
      "last_logged": { $0.item.lastLogged.value },
      "quiet_days": { subject in subject.item.lastLogged.map { subject.item.track.asOf - $0 }.value },
      "years": { subject in
        .list(
          subject.item.track.life.map {
            ($0.lowerBound.year...$0.upperBound.year).reversed().map { subject.scope.value(of: .year($0)) }
          } ?? [])
      },
      "amount": { $0.phrases.amounts(Summary(of: $0.item, in: $0.item.track.life ?? $0.asOf...$0.asOf).amounts).value },
      "highlights": { $0.scope.highlights(of: $0.item) },
      "links": { $0.scope.links(about: $0.item) },
      "units_today": { $0.item.units[$0.item.track.asOf].value },
      "shown": { $0.scope.value(of: $0.scope.stats.shownDay(of: $0.item), for: $0.item) },
    ], including: figures(Figure.allCases.filter { !$0.isOfHabitsOnly }).properties { $0 })

  private static func figures(_ figures: [Figure]) -> Schema<Scoped<Subject>> {
    let getters = figures.map { figure -> (String, Schema<Scoped<Subject>>.Getter) in
      (figure.rawValue, { $0.scope.value(of: figure, for: $0.item) })
    }
    return Schema("a subject", [:], including: getters)
  }

  static let rates: Schema<@Sendable (Int) -> Double?> = Schema(
    "a 7/30/90 figure",
    [
      "last_7": { $0(7).figure }, "last_30": { $0(30).figure }, "last_90": { $0(90).figure },
      "7": { $0(7).figure }, "30": { $0(30).figure }, "90": { $0(90).figure },
    ])

  static let nudge: Schema<Scoped<HabitHistory>> = Schema(
    "a nudge",
    [
      "kind": { ($0.item.nudge?.kind.rawValue).value },
      "missed_days": { ($0.item.nudge?.missedDays).value },
      "text": { $0.phrases.nudge(for: $0.item).value },
    ])

  static let fact: Schema<Fact> = Schema(
    "a fact", ["label": { $0.label.value }, "figure": { $0.figure.value }, "unit": { $0.unit.value }])

  static let pause: Schema<Pause> = Schema(
    "a pause",
    ["name": { $0.name.value }, "from": { $0.from.value }, "to": { $0.to.value }])

  static let change: Schema<Scoped<(history: HabitHistory, day: Day)>> = Schema(
    "a change of rule",
    [
      "date": { $0.item.day.value },
      "rule": { $0.phrases.rule(of: $0.item.history, on: $0.item.day).value },
    ])

  static let entry: Schema<Scoped<(history: HabitHistory, entry: Entry)>> = Schema(
    "an entry",
    [
      "date": { $0.item.entry.day.value },
      "time": { ($0.item.entry.time?.description).value },
      "value": { $0.item.entry.value.value },
      "amount": { $0.phrases.entry($0.item.entry, of: $0.item.history).value },
      "skipped": { $0.item.entry.isSkip.value },
      "note": { $0.item.entry.note.value },
      "mood": { $0.item.entry.mood.value },
      "habit": { $0.scope.value(of: $0.item.history) },
    ])

  /// The item is the folder that holds them.
  static let embeds: Schema<Scoped<String>> = Schema(
    "a set of embeds",
    [
      "heatmap": { $0.embed("heatmap") }, "heatmap_dark": { $0.embed("heatmap-dark") }, "badge": { $0.embed("badge") },
      "today": { $0.embed("today") }, "today_dark": { $0.embed("today-dark") },
      "wheel": { $0.item == "embed/" ? $0.embed("wheel") : .null },
      "wheel_dark": { $0.item == "embed/" ? $0.embed("wheel-dark") : .null },
      "folder": { $0.item.percentEncoded().value },
    ])
}

extension Scoped<String> {
  fileprivate func embed(_ name: String) -> Value { scope.url(file: item + name + ".svg").value }
}

extension Scope {
  func value(of figure: Figure, for subject: Subject) -> Value {
    if figure.isStreak, !site.context.showsStreaks { return .null }
    // Templates make words of the unit, so there it must be what the streak counts.
    return switch (figure == .streakUnit ? .streakNoun : figure).value(of: subject) {
    case .number(let number): number.figure
    case .text(let text): text.value
    case .flag(let flag): flag.value
    case .byWindow(let figure): Schemas.rates(figure)
    }
  }

  func facts(of subject: Subject, _ choose: (Facts) -> [Fact]) -> Value { facts(of: subject.summary, choose) }

  func facts(of summary: Summary, _ choose: (Facts) -> [Fact]) -> Value {
    .list(
      choose(Facts(of: summary, phrases, showsStreaks: site.context.showsStreaks)).map(
        Schemas.fact.callAsFunction))
  }

  func streak(_ length: Int?) -> Value { site.context.showsStreaks ? length.value : .null }

  func values(of entries: [Entry], in history: HabitHistory) -> Value {
    .list(entries.map { Schemas.entry(scoped((history, $0))) })
  }
}
