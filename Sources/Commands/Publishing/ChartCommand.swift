import Arguments
import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitProject
import HabitStats
import Site

enum ChartCommand {
  private static let routine: Option<String> = .text("routine", "NAME", "For the routine chart")
  private static let scale: Option<Int> = .integer("scale", "N", "Pixels per point in a PNG (default: 2)", in: 1...8)
  private static let chartOptions: [any AnyOption] = ChartOption.allCases.filter { $0.kind != .range }.map(\.option)

  static let command: Command = Command(
    name: "chart", summary: "Draw one chart", arguments: "KIND [SOURCE...]",
    details: "Kinds: " + ChartKind.allCases.map(\.rawValue).joined(separator: ", ")
      + ". Without -o, SVG goes to standard output, unless that is a terminal.",
    options: [Common.output] + chartOptions + [routine, scale] + PictureOptions.all,
    examples: [
      "chart heatmap --habit reading -o reading.svg",
      "chart wall backup.json --from 2026-11-01 --to 2026-11-30 --dark -o wall.png",
    ]
  ) { call in
    let kind = try chosenKind(call)
    let format = try call.format(PictureOptions.format, or: .svg)
    if !call.has(Common.output), call.console.isOutputATerminal {
      throw UsageError(
        "a chart cannot be shown in the terminal",
        hint: "write it to a file with -o \(kind.rawValue).svg, or look at a habit with 'habitpress show'")
    }
    let project = try call.project()
    let site = try call.siteContext(project, sources: Array(call.arguments.dropFirst()))
    defer { call.console.report(site.warnings) }
    let writer = ImageWriter(call, site: site, isPNG: format == .png)
    // An SVG is shown with the reader's fonts, so it gets the same generous room as on a page.
    var request = try ChartRequest(
      context: format == .png ? writer.context : site.context,
      subject: kind.standaloneSubject(from: PictureOptions.subject(of: call, in: site)),
      arguments: FlagArguments(call: call, project: project, site: site))
    request.routine = try call[routine].map(site.routine(named:)) ?? site.routines.first
    request.target = try call[PictureOptions.target].map(site.target(named:))
    let drawing = try kind.drawStandalone(request)
    try writer.deliver(drawing, scale: Double(call[scale] ?? 2), to: call.destination(in: project))
  }

  /// An option that the chart would ignore is refused.
  private static func chosenKind(_ call: Invocation) throws -> ChartKind {
    let name = call.arguments[0]
    guard let kind = ChartKind(rawValue: name.replacing("-", with: "_")) else {
      throw UsageError(
        "there is no chart \(name.quoted)", hint: Suggestion.hint(for: name, among: ChartKind.allCases.map(\.rawValue)))
    }
    if let unused = ChartOption.allCases.first(where: { call.has($0.option) && !kind.options.contains($0) }) {
      throw UsageError(
        "--\(unused.option.name) does not apply to the \(kind.rawValue) chart",
        hint: "it takes " + kind.options.map { "--" + $0.option.name }.joined(separator: ", "))
    }
    if kind != .target, call.has(PictureOptions.target) { throw UsageError("--target is only for the target chart") }
    let namesHabits = call.has(Common.habit) || call.has(PictureOptions.category)
    if kind == .routine ? namesHabits : call.has(routine) {
      throw UsageError(
        "the \(kind.rawValue) chart is not about that",
        hint: kind == .routine ? "choose its subject with --routine" : "choose its subject with --habit or --category")
    }
    return kind
  }
}

/// A chart's options, as flags.
private struct FlagArguments: ChartArguments {
  let call: Invocation
  let project: Project
  let site: SiteContext

  func day(_ option: ChartOption) -> Day? { call.day(option.dayOption, in: project) }
  func number(_ option: ChartOption, in bounds: ClosedRange<Int>) -> Int? { call[option.numberOption(in: bounds)] }
  func period(_ option: ChartOption) -> CalendarPeriod.Kind? { call[option.periodOption] }
  func form(_ option: ChartOption) -> WheelForm? { call[PictureOptions.form] }
  func flag(_ option: ChartOption) -> Bool? { call.has(option.option) ? false : nil }
  func color(_ option: ChartOption) -> Color? { call[Common.color] }

  func range(_ option: ChartOption) throws -> ClosedRange<Day>? {
    if option == .year { return try PictureOptions.year(of: call, today: site.stats.today)?.days }
    return try call[PictureOptions.season].map(site.season(named:))?.days
  }
}

extension ChartOption {
  fileprivate var option: any AnyOption {
    switch kind {
    case .day: dayOption
    case .number(let bounds): numberOption(in: bounds)
    case .flag: Flag.flag("no-" + rawValue, "Leave out " + help)
    case .period: periodOption
    case .form: PictureOptions.form
    case .color: Common.color
    case .range: self == .year ? PictureOptions.year : PictureOptions.season
    }
  }

  fileprivate var periodOption: Option<CalendarPeriod.Kind> { .choice(rawValue, "PERIOD", help) }
  fileprivate var dayOption: Option<RelativeDay> { .day(rawValue, help) }

  fileprivate func numberOption(in bounds: ClosedRange<Int>) -> Option<Int> {
    .integer(rawValue, "N", help, in: bounds)
  }
}
