import DataTree
import Diagnostics
import Liquid
import Markdown
import Markup
import TestSupport
import Testing

func render(
  _ text: String, data: (any Object)? = nil, partials: [String: String] = [:], format: Template.Format = .plain
) throws -> String {
  var environment = Environment()
  environment.isStrict = format != .plain
  environment.markdown = Markdown.html
  environment.tags["chart"] = Tag(options: ["weeks"]) {
    "<figure>\(try $0.option("weeks") { try $0.integer() } ?? 0)</figure>"
  }
  environment.partial = { [environment] name in
    guard let text = partials[name] else { throw Diagnostic("there is no partial \(name.quoted)") }
    return try Template(
      SourceText(name: name, bytes: Array(text.utf8)), format: name.hasSuffix(".html") ? .html : format,
      environment: environment)
  }
  let template = try Template(
    SourceText(name: "page.md", bytes: Array(text.utf8)), format: format, environment: environment)
  return format == .plain
    ? try template.text(data ?? Map([]), environment) : try template.html(data ?? Map([]), environment).description
}

private func named(_ name: String) -> Map {
  Map([("habit", .object(Map([("name", .string(name)), ("streak", 3.value)], noun: "a habit")))])
}

@Test(arguments: [
  ("{% for n in (1..5) limit: 2 offset: 1 reversed %}{{ n }}:{{ forloop.rindex }} {% endfor %}", "3:2 2:1 "),
  ("{{ 'b,a,b' | split: ',' | uniq | sort | join: '+' | upcase }}", "A+B"),
  ("{{ 10.1 | minus: 2.2 }} {{ -7 | divided_by: 2 }} {{ -7 | modulo: 3 }} {{ 2.675 | round: 2 }}", "7.9 -4 2 2.68"),
  ("{% case 2 %}{% when 1, 2 %}low{% else %}high{% endcase %}", "low"),
  ("{% if false and false or true %}left{% else %}right{% endif %}", "right"),
  ("a  {{- nothing -}}\n b{% raw %}{{ c }}{% endraw %}", "ab{{ c }}"),
  ("{{ '2026-03-01' | date: '%a %-d %B %Y' }}", "Sun 1 March 2026"),
  ("{% liquid\nassign x = 2\necho x | times: 21\n%}", "42"),
  ("{{ 9223372036854775807 | plus: 1 }}", "9.22337203685478e+18"),
])
func standardLiquid(template: String, expected: String) throws { #expect(try render(template) == expected) }

@Test func dataNeverReachesTheMarkdownParser() throws {
  let html = try render(
    "| A |\n|---|\n{% for n in (1..2) %}\n| {{ habit.name }} |\n{% endfor %}\n",
    data: named("Read *daily* | <b>& [a](b)"), format: .markdown)
  #expect(html.split(separator: "<td>Read *daily* | &lt;b&gt;&amp; [a](b)</td>").count == 3)
}

@Test func capturesAndEscapeFiltersEscapeOnce() throws {
  let template = "{% capture c %}**{{ habit.name }}**{% endcapture %}{{ c }} {{ habit.name | escape }} {{ c | size }}"
  #expect(
    try render(template, data: named("<*>"), format: .markdown) == "<p><strong>&lt;*&gt;</strong> &lt;*&gt; 7</p>\n")
}

@Test(arguments: ["[x]({{ habit.name }})", "<a href=\"{{ habit.name }}\">x</a>"])
func linksFromDataCannotRunScripts(template: String) throws {
  #expect(
    try render(template, data: named(" Java\tScript:alert(1)"), format: .markdown) == "<p><a href=\"#\">x</a></p>\n")
  #expect(
    try render(template, data: named("https://a.test/?b"), format: .markdown).contains("href=\"https://a.test/?b\""))
}

@Test func chartsAndHTMLPartialsStayOutOfParagraphs() throws {
  let html = try render(
    "Text\n{% chart weeks: 2 %}\n{% render 'a.html' %}\n", partials: ["a.html": "<div>*a*</div>"], format: .markdown)
  #expect(html == "<p>Text</p>\n<figure>2</figure>\n<div>*a*</div>\n")
}

@Test func aPartialOnItsOwnLineKeepsATableTogether() throws {
  let html = try render(
    "| A |\n|---|\n{% render 'row' %}\n{% render 'row' %}\n", partials: ["row": "| x |\n"], format: .markdown)
  #expect(html.split(separator: "<td>x</td>").count == 3)
}

@Test(arguments: [
  "1. First", "1.5 km", "- item", "---", "# Title", "a_b_ `c` <i> [d](e) \\ &amp;", "    code", "2026-03-01",
])
func markdownOutputShowsDataAsTyped(text: String) {
  let written = Markdown.text(from: Draft([.text(text)]))
  #expect(Markdown.html(from: Draft([.source(ArraySlice(written.utf8))])) == "<p>\(text.trimmed)</p>\n")
}

private func written(_ before: String, _ data: String, _ after: String) -> String {
  Markdown.text(from: Draft([.source(ArraySlice(before.utf8)), .text(data), .source(ArraySlice(after.utf8))]))
}

@Test(arguments: [
  ("```\n", "R&D *x*", "\n```"), ("~~~text\nName: ", "R&D *x*", "\n~~~"), ("Code:\n\n    ", "R&D *x*", "\n"),
  ("> ```\n> ", "R&D *x*", "\n> ```"), ("``a ` ", "R&D *x*", "``"), ("<div>\n", "R&amp;D *x*", "\n</div>"),
  ("<div>\n\n", "R&amp;D \\*x\\*", "\n\n</div>"), ("```\n```\n", "R&amp;D \\*x\\*", ""),
  ("<img\nalt=\"", "R&amp;D *x*", "\">"), ("[a](https://example.test/", "R&D%20%2Ax%2A", ")"),
])
func markdownOutputEscapesDataForWhereItStands(before: String, expected: String, after: String) {
  #expect(written(before, "R&D *x*", after) == before + expected + after)
}

@Test(arguments: ["```", "~~~~", " ````", "a\n```\n<b>", "\") <b>x</b> (\"", "') <b>", ") <b>", "` <b> `", "| <b> |"])
func dataEndsNeitherAFenceNorATitleNorACell(data: String) {
  let frames = [
    ("```\n", "\n<b>\n```"), ("~~~\n", "\n<b>\n~~~"), ("[a](b \"", " <b>\")"), ("[a](b '", " <b>')"),
    ("[a](b (", " <b>))"), ("| A | B |\n|-|-|\n| `", "<b>` | c |"),
  ]
  for (before, after) in frames {
    let html = Markdown.html(from: Draft([.source(ArraySlice(written(before, data, after).utf8))])).description
    #expect(html.contains("&lt;b&gt;") && !html.contains("<b>"), "\(before)")
  }
}

@Test func headingsTaskListsAndFootnotes() throws {
  let html = try render(
    "## {{ habit.name }}!\n## Über *uns*\n\n- [x] Done[^1]\n\n[^1]: Note\n", data: named("Über uns"), format: .markdown)
  for part in ["<h2 id=\"über-uns\">", "<h2 id=\"über-uns-1\">", "type=\"checkbox\" checked", "class=\"footnotes\""] {
    #expect(html.contains(part))
  }
}

@Test func anErrorShowsItsLineAndASuggestion() {
  #expect(
    failure { try render("\n{{ habit.streek }} days", data: named("a"), format: .markdown) } == """
      page.md:2:10: error: a habit has no property 'streek'
        2 | {{ habit.streek }} days
          |          ^~~~~~
        hint: did you mean 'streak'?
      """)
}

@Test func independentErrorsComeTogether() {
  let syntax = failure { try render("{{ a | upcas }}\n{% chart week: 1 %}\n{% if a %}", format: .markdown) }
  for part in [
    "1:8: error: there is no filter 'upcas'", "did you mean 'weeks'?", "3:4: error: this 'if' is never closed",
  ] { #expect(syntax.contains(part)) }
  let names = failure {
    try render("{% assign a = habbit %}{{ a }}\n{% chart weeks: 'x' %}", data: named("a"), format: .markdown)
  }
  #expect(names.split(separator: "error:").count == 3)
  #expect(names.contains("2:17: error: expected a whole number, found 'x'"))
}

@Test(arguments: [
  ("{% for a in (1..9999999999) %}{% endfor %}", "a range can hold at most"),
  ("{% for a in (1..3000) %}{% for b in (1..3000) %}{% endfor %}{% endfor %}", "have run more than"),
  ("{% render 'self' %}", "nested more than 100 levels"),
  ("{% assign a = 'xx' %}{% for n in (1..40) %}{% assign a = a | append: a %}{% endfor %}", "too much text"),
  (String(repeating: "{% if true %}", count: 5000), "nested more than 100 levels"),
])
func runawayTemplatesStop(template: String, message: String) {
  #expect(failure { try render(template, partials: ["self": "{% render 'self' %}"]) }.contains(message))
}
