import Charts
import Drawing
import HabitCore
import HabitProject
import HabitStats
import Raster
import Site
import TestSupport
import Testing

/// The boxes of all text, with groups resolved.
private func labels(_ shapes: [Shape], _ measure: any TextMeasure, origin: Point = Point(0, 0), scale: Double = 1) -> [(
  text: String, box: Box
)] {
  shapes.flatMap { shape -> [(text: String, box: Box)] in
    switch shape {
    case .group(let inner, let offset, let factor):
      return labels(
        inner, measure, origin: Point(origin.x + offset.x * scale, origin.y + offset.y * scale), scale: scale * factor)
    case .pinned(let inner, _, _): return labels(inner, measure, origin: origin, scale: scale)
    case .text(let label):
      let width = measure.width(of: label.text, label.font) * scale
      let height = label.font.size * scale * 0.72
      let x =
        origin.x + label.origin.x * scale - (label.anchor == .start ? 0 : label.anchor == .middle ? width / 2 : width)
      return [(label.text, Box(x, origin.y + label.origin.y * scale - height, width, height))]
    default: return []
    }
  }
}

private func expectTidy(_ drawing: Drawing, _ measure: any TextMeasure, _ name: String) {
  let all = labels(drawing.shapes, measure)
  for (index, (text, box)) in all.enumerated() {
    #expect(
      box.x >= -1 && box.maxX <= drawing.width + 1 && box.y >= -1 && box.maxY <= drawing.height + 1,
      "\(name): '\(text)' is clipped")
    let hit = all[..<index].first {
      $0.box.x + 1 < box.maxX && box.x + 1 < $0.box.maxX && $0.box.y + 1 < box.maxY && box.y + 1 < $0.box.maxY
    }
    #expect(hit == nil, "\(name): '\(text)' overlaps")
  }
}

private func expectPoster(_ card: Card, _ size: Card.Size, in context: ChartContext) {
  let drawing = card.drawing(size, in: context)
  let name = "\(card.name) \(size) \(context.cardStyle)"
  expectTidy(drawing, context.measure, name)
  for (text, box) in labels(drawing.shapes, context.measure) {
    #expect(box.height / 0.72 >= 31.9, "\(name): '\(text)' is under 32 pixels")
    #expect(size != .story || (box.y >= 250 && box.maxY <= 1920 - 250), "\(name): '\(text)' is at an end")
  }
}

private let hardNames = [
  "Run", String(repeating: "Wide Words Matter ", count: 6), String(repeating: "W", count: 100),
  "读书 Reading 读书读书读书读书读书读书读书读书读书读书读书", "قراءة 30",
]

private func hardJournal(name: String) -> Journal {
  var habit = sketch(String(repeating: "12s.459", count: 60), from: "2025-01-25", Rule(minimum: 1, goal: 8), name: name)
  habit.entries.append(Entry(day: today, value: 5000))
  habit.targets = [Target(name: name, .total, 1_000_000, from: today - 50, to: today + 50)]
  var journal = Journal(habits: [habit])
  journal.seasons = [Season(name: name, days: today.window(of: 50))]
  journal.routines = [Routine(name: name, kind: .morning, steps: [Routine.Step(title: name, minutes: 5)])]
  return journal
}

@Test(arguments: Array(zip(hardNames, ["en", "de", "es", "ko", "en"]))) func nothingIsClippedOrOverlaps(
  name: String, locale: String
) throws {
  let built = try site(hardJournal(name: name)) {
    $0.title = name + " site"
    $0.locale = .init(locale)
    $0.showsStreaks = true
    $0.theme = .init(["de": "paper", "es": "blocks"][locale] ?? "grid")
  }
  let context = built.measuredContext(built.theme.light)
  let subject = Subject(built.stats.habits[0])
  for kind in Card.Kind.allCases {
    for size in Card.Size.allCases {
      let card = try makeCard(kind, of: subject, in: context, season: built.seasons[0].item)
      expectPoster(card, size, in: context)
    }
  }
  for card in CardRequest(context: context, subject: subject, period: .year(2025)).story {
    for size in [Card.Size.og, .story] { expectPoster(card, size, in: context) }
  }
  var request = ChartRequest(context: built.context, subject: subject)
  request.routine = built.routines[0]
  for kind in ChartKind.allCases { expectTidy(try kind.draw(request), context.measure, kind.rawValue) }
}

@Test func aMissingGlyphNamesAFontPackage() throws {
  let palette = try Theme(named: "grid", resources: ResourceFiles(root: nil)).light
  func warnings(_ text: String) throws -> [String] {
    var drawing = Drawing(width: 200, height: 30, summary: "")
    drawing.write(text, x: 0, y: 20)
    return try Picture(drawing, palette: palette).warnings.compactMap(\.hint)
  }
  #expect(try warnings("读书 قراءة שלום ⚡Run") == [])
  #expect(try warnings("\u{3FFF0}") == ["install fonts-noto-cjk"])
}

@Test(arguments: 0..<6) func aYearsEmbedStaysUnderTwelveKilobytes(seed: Int) throws {
  var random = SeededRandom(seed: seed)
  let days = String((0..<380).map { _ in random.pick(Array(["s", "1"].dropFirst(seed).first ?? "1259s.")) })
  let habit = sketch(
    days, from: "2025-03-06", Rule(schedule: .times(2, inDays: 3), minimum: 2),
    name: String(repeating: "Long name ", count: 10))
  let sizes = try pages(of: site(Journal(habits: [habit])) { $0.theme = .init(["grid", "paper", "blocks"][seed % 3]) })
    .filter {
      $0.key.contains("heatmap")
    }.map(\.value.utf8.count)
  #expect(sizes.count == 4 && sizes.allSatisfy { $0 <= 12_000 }, "\(sizes)")
}

@Test(arguments: ChartKind.allCases) func aChartTakesJustTheOptionsThatChangeIt(kind: ChartKind) throws {
  var policy = PrivacyPolicy()
  policy.publishesTimes = true
  policy.publishesInsights = true
  var journal = Journal.demo(today: today)
  // Two measures that follow the reading, so that there are links to draw.
  let read = Set(journal.habits.filter { $0.name == "Reading" }.flatMap(\.entries).map(\.day))
  let readings = today.window(of: 500).map {
    Entry(day: $0, value: (read.contains($0) ? 9 : 0) + Double($0.number % 3))
  }
  if kind == .links {
    journal.habits += [901, 902].map { Habit(id: $0, name: "Calm \($0)", kind: .measure, entries: readings) }
  }
  let built = try site(journal, policy: policy)
  let subject =
    switch kind {
    case .routine: "routines.first"
    case .target: "targets.last"
    case .ranking, .matrix, .pile, .wheel, .portrait: "overall"
    default: "'Reading'"
    }
  let plain = try render("{% \(kind.rawValue) \(subject) %}", with: built)
  for (option, values) in [
    (ChartOption.from, ["'2026-03-11'"]), (.to, ["'2026-01-11'"]), (.days, ["9"]), (.weeks, ["3"]), (.year, ["2025"]),
    (.during, ["'2026-01'"]), (.width, ["700"]), (.height, ["333"]), (.legend, ["true", "false"]), (.labels, ["false"]),
    (.limit, ["1"]), (.color, ["'teal'"]), (.by, ["'week'"]), (.form, ["'lanes'", "'spokes'"]),
  ] {
    let results = values.map { try? render("{% \(kind.rawValue) \(subject), \(option): \($0) %}", with: built) }
    #expect(
      kind.options.contains(option) ? results.contains { $0 != nil && $0 != plain } : results[0] == nil, "\(option)")
  }
}

@Test(arguments: [ChartKind.wall, .pile, .ranking, .matrix, .wheel]) func aGivenColourReplacesEveryHabits(
  kind: ChartKind
)
  throws
{
  let built = try site(hardJournal(name: "Run"))
  let own = built.stats.habits[0].color.className
  #expect(try render("{% \(kind) %}", with: built).contains(own))
  #expect(try !render("{% \(kind) overall, color: 'teal' %}", with: built).contains(own))
}

@Test func aPartialDayHasAShapeOfItsOwn() throws {
  let built = try site(Journal(habits: [sketch("1.9", from: "2026-03-17", Rule(minimum: 5))]))
  let drawing = try ChartKind.grid.draw(ChartRequest(context: built.context, subject: Subject(built.stats.habits[0])))
  let low = drawing.shapes.flatMap {
    if case .cells(let corners, let width, let height, _, _) = $0, height < width / 2 { corners } else { [Point]() }
  }
  #expect(low.count == 1)
}

@Test func aRightToLeftLanguageMirrorsCardsAndKeepsLabelsInOrder() throws {
  let scratch = try Scratch(["Templates/Strings/he.yaml": "format: {direction: rtl, date_short: '{day} ביום'}"])
  let built = try site(hardJournal(name: "Run"), root: scratch.path) { $0.locale = .init("he") }
  #expect(try render("{% bars 'Run' %}", with: built).contains(">\u{2068}17 ביום\u{2069}<"))
  let context = built.measuredContext(built.theme.light)
  for kind in [Card.Kind.wall, .lifetime] {
    let card = try makeCard(kind, of: Subject(built.stats.habits[0]), in: context)
    let drawing = card.drawing(.og, in: context)
    expectTidy(drawing, context.measure, "\(kind)")
    #expect(try #require(labels(drawing.shapes, context.measure).first { $0.text == card.figure }).box.x > 600)
  }
}

@Test func cardsSayWhatTheirFigureIs() throws {
  let built = try site(.demo(today: today))
  func card(_ kind: Card.Kind, _ name: String, year: Int? = nil) throws -> Card {
    try makeCard(kind, of: Subject(built.habit(named: name)), in: built.context, year: year)
  }
  #expect(try card(.average, "Mood").caption == "on average in 2026")
  #expect(try card(.completion, "Cold shower").caption == "of what was due in its final 30 days")
  #expect(failure { try card(.wall, "Mood") }.contains("has no units"))
  #expect(failure { try card(.heatmap, "Run", year: 2027) }.contains("has not begun"))
}
