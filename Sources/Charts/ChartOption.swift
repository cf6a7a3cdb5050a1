import HabitCore
import HabitStats

/// What can be asked of a chart. A raw value is the option's name in a tag and on the command line.
package enum ChartOption: String, CaseIterable, Sendable {
  case from, to, days, weeks, year, during, by, width, height, legend, labels, limit, form, color

  package enum Kind: Equatable, Sendable {
    case day
    /// A year, a season or the like.
    case range
    case period
    case form
    case number(ClosedRange<Int>)
    case flag
    case color
  }

  package var kind: Kind {
    switch self {
    case .from, .to: .day
    case .year, .during: .range
    case .by: .period
    case .form: .form
    case .days: .number(1...36_600)
    case .weeks: .number(1...5200)
    case .width, .height: .number(60...4000)
    case .limit: .number(1...5000)
    case .legend, .labels: .flag
    case .color: .color
    }
  }

  /// For a flag, the thing that it shows or hides.
  package var help: String {
    switch self {
    case .from: "The first day"
    case .to: "The last day"
    case .days: "How many days"
    case .weeks: "How many weeks"
    case .year: "A calendar year"
    case .during: "A year, month, week or season"
    case .by: "What each column covers"
    case .width: "The width, for charts that have no fixed one"
    case .height: "The height, likewise"
    case .legend: "the legend"
    case .labels: "the axes' labels"
    case .limit: "At most so many rows"
    case .form: "How a wheel shows a day"
    case .color: "A name or hex value"
    }
  }

  /// For a chart of one day, or of windows that end on it.
  static let end: [ChartOption] = [.to, .year, .during]
  /// For a chart of any run of days.
  static let range: [ChartOption] = [.from, .days, .weeks] + end
}

/// The values of a chart's options, from a tag or from the command line. Each is nil when it was not given.
package protocol ChartArguments {
  func day(_ option: ChartOption) throws -> Day?
  func range(_ option: ChartOption) throws -> ClosedRange<Day>?
  func number(_ option: ChartOption, in bounds: ClosedRange<Int>) throws -> Int?
  func period(_ option: ChartOption) throws -> CalendarPeriod.Kind?
  func form(_ option: ChartOption) throws -> WheelForm?
  func flag(_ option: ChartOption) throws -> Bool?
  func color(_ option: ChartOption) throws -> Color?
}

extension ChartRequest {
  package init(context: ChartContext, subject: Subject, arguments: some ChartArguments) throws {
    func number(_ option: ChartOption) throws -> Int? {
      guard case .number(let bounds) = option.kind else { return nil }
      return try arguments.number(option, in: bounds)
    }
    self.init(context: context, subject: subject, days: try arguments.range(.year) ?? arguments.range(.during))
    from = try arguments.day(.from) ?? from
    to = try arguments.day(.to) ?? to
    dayCount = try number(.days) ?? number(.weeks).map { $0 * 7 }
    isInWeeks = try number(.days) == nil
    period = try arguments.period(.by)
    form = try arguments.form(.form)
    width = try number(.width).map(Double.init)
    height = try number(.height).map(Double.init)
    limit = try number(.limit)
    showsLegend = try arguments.flag(.legend)
    showsLabels = try arguments.flag(.labels) ?? true
    color = try arguments.color(.color)
  }
}
