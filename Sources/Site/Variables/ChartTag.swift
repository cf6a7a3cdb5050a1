import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Liquid
import Markup

/// `{% heatmap habit, weeks: 26 %}` and its like.
package enum ChartTag {
  package static let options: [String] = [
    "from", "to", "days", "weeks", "year", "during", "width", "height", "legend", "labels", "limit", "color",
  ]

  static func tag(for kind: ChartKind) -> Tag {
    Tag(options: options) { arguments in
      let scope: Scope = try arguments.scope()
      if kind == .streaks, !scope.press.studio.showsStreaks { return HTML() }
      var drawing: Drawing = try kind.draw(request(from: arguments, in: scope))
      let color: Color? = try arguments.option("color") { try Color(parsing: $0.text) }
      if color != nil { drawing.accent = nil }
      return figure(drawing, kind: kind, style: color.map { scope.press.theme.declarations(for: $0) })
    }
  }

  private static func request(from arguments: Arguments, in scope: Scope) throws -> ChartRequest {
    guard arguments.values.count <= 1 else {
      throw Diagnostic("a chart has one subject", hint: "write options as name: value")
    }
    let routine: RoutineFigures? = arguments[0]?.subject(as: Scoped<RoutineFigures>.self)?.item
    let subject: Subject = try (routine == nil ? arguments[0] : nil)?.chartSubject(in: scope) ?? scope.press.everything
    let year: ClosedRange<Day>? = try arguments.option("year") {
      try ($0.number == nil ? $0 : $0.count(from: 1980, upTo: 2199).value).days(in: scope)
    }
    var request: ChartRequest = ChartRequest(
      studio: scope.press.studio, subject: subject,
      days: try year ?? arguments.option("during") { try $0.days(in: scope) })
    request.routine = routine
    request.from = try arguments.option("from") { try $0.day() } ?? request.from
    request.to = try arguments.option("to") { try $0.day() } ?? request.to
    request.dayCount =
      try arguments.option("days") { try $0.count(upTo: 36_600) }
      ?? arguments.option("weeks") { 7 * (try $0.count(upTo: 5200)) }
    request.width = try arguments.option("width") { Double(try $0.count(from: 60, upTo: 4000)) }
    request.height = try arguments.option("height") { Double(try $0.count(from: 60, upTo: 4000)) }
    request.showsLegend = try arguments.option("legend") { try $0.flag() }
    request.showsLabels = try arguments.option("labels") { try $0.flag() } ?? true
    request.limit = try arguments.option("limit") { try $0.count(upTo: 5000) }
    return request
  }

  private static func figure(_ drawing: Drawing, kind: ChartKind, style: String?) -> HTML {
    let (fit, size): (String, Double) =
      switch drawing.fit {
      case .fluid: ("fluid", drawing.width)
      case .natural: ("natural", drawing.width)
      case .scrolling: ("scrolling", drawing.width)
      case .window(let width): ("scrolling window", 100 * drawing.width / width)
      }
    let start: String = fit.hasPrefix("scrolling") && drawing.focus > 0.5 ? " from-end" : ""
    var html: HTML =
      "<figure class=\"chart \(kind.rawValue)-chart \(fit)\(start)\" style=\"--size:\(size)\(style.map { ";" + $0 } ?? "")\""
    if fit == "scrolling" { html += " data-focus=\"\(drawing.focus.plainText())\"" }
    html += ">"
    html += drawing.inlineSVG
    html += "</figure>"
    return html
  }
}
