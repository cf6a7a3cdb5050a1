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
      let scope = try arguments.scope()
      if kind == .streaks, !scope.site.context.showsStreaks { return HTML() }
      let request = try request(for: kind, from: arguments, in: scope)
      if kind == .target, request.target == nil, !kind.suits(request.subject.summary) { return HTML() }
      return scope.figure(try kind.draw(request), named: kind.rawValue, color: request.color)
    }
  }

  private static func request(for kind: ChartKind, from arguments: Arguments, in scope: Scope) throws -> ChartRequest {
    guard arguments.values.count <= 1 else {
      throw Diagnostic("a chart has one subject", hint: "write options as name: value")
    }
    let routine = arguments[0]?.subject(as: Scoped<RoutineFigures>.self)?.item
    let named = try kind == .target ? arguments[0]?.string.map(scope.site.target(named:)) : nil
    let target = arguments[0]?.subject(as: Scoped<TargetStanding>.self)?.item ?? named
    let subject =
      try target.map { Subject($0.history) } ?? (routine == nil ? arguments[0] : nil)?.chartSubject(in: scope)
      ?? scope.site.everything
    var request = try ChartRequest(
      context: scope.site.context, subject: subject, arguments: TagArguments(arguments: arguments, scope: scope))
    request.routine = routine
    request.target = target
    return request
  }
}

/// A chart's options, as a tag gives them.
private struct TagArguments: ChartArguments {
  let arguments: Arguments
  let scope: Scope

  func day(_ option: ChartOption) throws -> Day? { try arguments.option(option.rawValue) { try $0.day(in: scope) } }

  func range(_ option: ChartOption) throws -> ClosedRange<Day>? {
    try arguments.option(option.rawValue) { value in
      // Elsewhere a small number means the last so many days.
      if option == .year, value.number != nil {
        return ClosedRange(
          year: try value.count(from: Day.supportedYears.lowerBound, upTo: Day.supportedYears.upperBound))
      }
      if option == .year, let name = value.string, ["this", "last"].contains(name) {
        return try scope.stats.period(.year, named: name).days
      }
      return try value.days(in: scope)
    }
  }

  func number(_ option: ChartOption, in bounds: ClosedRange<Int>) throws -> Int? {
    try arguments.option(option.rawValue) { try $0.count(from: bounds.lowerBound, upTo: bounds.upperBound) }
  }

  func period(_ option: ChartOption) throws -> CalendarPeriod.Kind? {
    try arguments.option(option.rawValue) { try CalendarPeriod.Kind(named: $0.text, noun: "period") }
  }

  func form(_ option: ChartOption) throws -> WheelForm? {
    try arguments.option(option.rawValue) { try WheelForm(named: $0.text, noun: "form of wheel") }
  }

  func flag(_ option: ChartOption) throws -> Bool? { try arguments.option(option.rawValue) { try $0.flag() } }

  func color(_ option: ChartOption) throws -> Color? {
    try arguments.option(option.rawValue) { try Color(parsing: $0.text) }
  }
}
