import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Liquid
import Markup

/// `{% heatmap habit, weeks: 26 %}` and its like.
enum ChartTag {
  static func tag(for kind: ChartKind) -> Tag {
    Tag(options: kind.options.map(\.rawValue)) { arguments in
      let scope: Scope = try arguments.scope()
      if kind == .streaks, !scope.site.context.showsStreaks { return HTML() }
      let request: ChartRequest = try request(from: arguments, in: scope)
      var drawing: Drawing = try kind.draw(request)
      // The stylesheet has classes only for the colours in the data.
      if request.color != nil { drawing.accent = nil }
      return drawing.figure(named: kind.rawValue, style: request.color.map { scope.site.theme.declarations(for: $0) })
    }
  }

  private static func request(from arguments: Arguments, in scope: Scope) throws -> ChartRequest {
    guard arguments.values.count <= 1 else {
      throw Diagnostic("a chart has one subject", hint: "write options as name: value")
    }
    let routine: RoutineFigures? = arguments[0]?.subject(as: Scoped<RoutineFigures>.self)?.item
    let subject: Subject = try (routine == nil ? arguments[0] : nil)?.chartSubject(in: scope) ?? scope.site.everything
    let year: ClosedRange<Day>? = try arguments.option("year") {
      try ($0.number == nil ? $0 : $0.count(from: 1980, upTo: 2199).value).days(in: scope)
    }
    var request = ChartRequest(
      context: scope.site.context, subject: subject,
      days: try year ?? arguments.option("during") { try $0.days(in: scope) })
    request.routine = routine
    request.from = try arguments.option("from") { try $0.day(in: scope) } ?? request.from
    request.to = try arguments.option("to") { try $0.day(in: scope) } ?? request.to
    request.dayCount =
      try arguments.option("days") { try $0.count(upTo: 36_600) }
      ?? arguments.option("weeks") { 7 * (try $0.count(upTo: 5200)) }
    request.width = try arguments.option("width") { Double(try $0.count(from: 60, upTo: 4000)) }
    request.height = try arguments.option("height") { Double(try $0.count(from: 60, upTo: 4000)) }
    request.showsLegend = try arguments.option("legend") { try $0.flag() }
    request.showsLabels = try arguments.option("labels") { try $0.flag() } ?? true
    request.limit = try arguments.option("limit") { try $0.count(upTo: 5000) }
    request.color = try arguments.option("color") { try Color(parsing: $0.text) }
    return request
  }
}
