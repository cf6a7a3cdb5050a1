import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Site

extension ChartOption {
  fileprivate var flag: String {
    switch self {
    case .during: "season"
    case .legend, .labels: "no-" + rawValue
    default: rawValue
    }
  }
}

extension Pictures {
  static let chart: Command = Command(
    name: "chart", summary: "Draw one chart", arguments: "KIND [SOURCE...]",
    details: "Kinds: " + ChartKind.allCases.map(\.rawValue).joined(separator: ", ")
      + ". Without -o, SVG goes to standard output.",
    options: [
      .output, Option("from", "DAY", "The first day"), Option("to", "DAY", "The last day"),
      Option("days", "N", "How many days"), Option("weeks", "N", "How many weeks"),
      Option("width", "N", "The width, for charts that have no fixed one"),
      Option("height", "N", "The height, likewise"), Option("limit", "N", "At most so many rows"),
      Option("routine", "NAME", "For the routine chart"), Option("color", "COLOR", "A name or hex value"),
      Option("scale", "N", "Pixels per point in a PNG (default: 2)"),
      Option(flag: "no-legend", "Leave out the legend"), Option(flag: "no-labels", "Leave out the axes' labels"),
    ] + shared + [.includingPrivate] + Option.look + Option.context,
    examples: [
      "chart heatmap --habit reading -o reading.svg",
      "chart wall backup.json --from 2026-11-01 --to 2026-11-30 --dark -o wall.png",
    ]
  ) { call in
    guard let kind = ChartKind(rawValue: call.arguments[0].replacing("-", with: "_")) else {
      throw UsageError(
        "there is no chart \(call.arguments[0].quoted)",
        hint: Suggestion.hint(for: call.arguments[0], among: ChartKind.allCases.map(\.rawValue)))
    }
    if let unused = ChartOption.allCases.first(where: { call.has($0.flag) && !kind.options.contains($0) }) {
      throw UsageError(
        "--\(unused.flag) does not apply to the \(kind.rawValue) chart",
        hint: "it takes " + kind.options.map { "--" + $0.flag }.joined(separator: ", "))
    }
    guard kind == .routine ? !call.has("habit") && !call.has("category") : !call.has("routine") else {
      throw UsageError(
        "the \(kind.rawValue) chart is not about that",
        hint: kind == .routine ? "choose its subject with --routine" : "choose its subject with --habit or --category")
    }
    let project = try Project(call)
    let format: Format = try call.format(or: .svg)
    let site: SiteContext = try project.site(sources: call.arguments.dropFirst())
    let writer = ImageWriter(call, site: site, isPNG: format == .png)
    var subject: Subject = try subject(of: call, in: site)
    if kind == .mood, !call.has("habit"), let mood = subject.habits.first(where: { $0.habit.kind == .mood }) {
      subject = Subject(mood)
    }
    if kind == .hours, !subject.habits.contains(where: { $0.entries.contains { $0.time != nil } }) {
      throw Diagnostic(
        "no entry has a published time of day", hint: "set 'publish: {times: true}', or add --private for your own use")
    }
    let days: ClosedRange<Day>? =
      try call.integer("year", in: 1980...2199).map(ClosedRange.init(year:)) ?? season(of: call, in: site)?.days
    // An SVG is shown with the reader's fonts, so it gets the same generous room as on a page.
    var request = ChartRequest(
      context: format == .png ? writer.context : site.context, subject: subject, days: days)
    request.from = try call.value("from", project.day) ?? request.from
    request.to = try call.value("to", project.day) ?? request.to
    request.dayCount = try call.integer("days", in: 1...36_600) ?? call.integer("weeks", in: 1...5200).map { $0 * 7 }
    request.width = try call.integer("width", in: 60...4000).map(Double.init)
    request.height = try call.integer("height", in: 60...4000).map(Double.init)
    request.limit = try call.integer("limit", in: 1...5000)
    request.showsLegend = call.has("no-legend") ? false : nil
    request.showsLabels = !call.has("no-labels")
    request.routine =
      try call["routine"].map {
        site.routines[try NameMatch.index(of: $0, among: site.routines.map(\.routine.name), noun: "routine")]
      } ?? site.routines.first
    request.color = try call.value("color", Color.init(parsing:))
    let drawing: Drawing = try kind.draw(request)
    try writer.deliver(
      kind == .badge || kind == .today ? drawing : drawing.framed(),
      scale: Double(try call.integer("scale", in: 1...8) ?? 2), to: call["output"])
  }
}
