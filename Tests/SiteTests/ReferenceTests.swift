import BuiltIns
import Charts
import DataTree
import Diagnostics
import Files
import HabitFormats
import HabitProject
import HabitStats
import Liquid
import Site
import Tables
import TestSupport
import Testing

private func missing(_ names: some Sequence<String>, from page: String) throws -> [String] {
  let text = String(decoding: try FileSystem.read(projectFolder.appendingPath("docs/" + page)), as: UTF8.self)
  return names.filter { !text.contains("`\($0)`") }.sorted()
}

@Test func theReferenceNamesEverything() throws {
  #expect(try missing(Schemas.all.flatMap(\.keys), from: "variables.md") == [])
  #expect(
    try missing(
      Array(SiteFilters.all.keys) + Filter.standard.keys + Tag.standardNames + Schemas.frontMatterKeys,
      from: "templates.md") == [])
  #expect(
    try missing(ChartKind.allCases.map(\.rawValue) + ChartOption.allCases.map(\.rawValue), from: "charts.md") == [])
  let settings =
    Settings.Key.allCases.map(\.rawValue) + Settings.PublishKey.allCases.map(\.rawValue)
    + HabitSettings.Key.allCases.map(\.rawValue) + SourceSettings.Key.allCases.map(\.rawValue)
    + AuthorSettings.Key.allCases.map(\.rawValue)
    + SourceMapping.Key.allCases.map(\.rawValue)
  #expect(try missing(settings, from: "settings.md") == [])
  let delivery = MailSettings.Key.allCases.map(\.rawValue) + DeploySettings.Key.allCases.map(\.rawValue)
  #expect(try missing(delivery, from: "nightly.md") == [])
  #expect(try missing(Figure.allCases.map(\.rawValue), from: "variables.md") == [])
  #expect(try missing(Theme.keys, from: "themes.md") == [])
  #expect(
    try missing(Card.Kind.allCases.map(\.rawValue) + Card.Size.allCases.map(\.rawValue), from: "sharing.md") == [])
}

@Test(arguments: ["de", "es", "ko"]) func aTranslationHasEveryPhraseAndNoUnknownGap(locale: String) throws {
  func phrases(_ node: Node, _ path: String = "") -> [(String, String)] {
    node.fields?.flatMap { phrases($0.value, ["zero", "one", "other"].contains($0.key) ? path : path + "." + $0.key) }
      ?? [(path, node.text ?? "")]
  }
  func load(_ name: String) throws -> [String: Set<Substring>] {
    let all = phrases(
      try Node(yaml: SourceText(name: name, bytes: #require(BuiltIns.file("Templates/Strings/\(name).yaml")))))
    return Dictionary(all.map { ($0, Set($1.matches(of: /\{\w+\}/).map(\.output))) }) { $0.union($1) }
  }
  #expect(try load(locale) == load("en"))
}

@Test func localesFormatNumbersAndDates() throws {
  let template =
    "{{ 1234.5 | number: 1 }} {{ today | date: 'long' }} {{ today | date: '%B' }} {{ 'count.day' | t: count: 1 }} {{ site.direction }}"
  #expect(
    try render(template, with: site(.init()) { $0.locale = .init("de_DE.UTF-8") })
      == "1.234,5 Freitag, 20. März 2026 März 1 Tag ltr")
  let scratch = try Scratch([
    "Templates/Strings/ar.yaml": "format: {direction: rtl, plural: arabic}\ncount: {day: {one: يوم, other: x}}"
  ])
  #expect(
    try render(template, with: site(.init(), root: scratch.path) { $0.locale = .init("ar") }).hasSuffix("يوم rtl"))
}
