import Drawing
import HabitCore
import HabitStats

enum Legend {
  static let rowHeight: Double = 20
  private static let maximumNames: Int = 12

  /// A key to the habits' colours.
  static func habits(
    _ habits: [HabitHistory], _ request: ChartRequest, shade: Int, width: Double, font: Font, hasTasks: Bool = false
  ) -> Drawing {
    var entries = habits.prefix(maximumNames).map { history in
      let name = request.context.measure.clipped(history.title, font, to: min(160, width - 2 * font.size))
      return (name: name, ink: Ink.shade(shade, of: request.color(of: history)))
    }
    if habits.count > entries.count {
      entries.append((request.phrases("receipt.more", count: habits.count - entries.count), .surface))
    }
    if hasTasks { entries.append((request.phrases("home.tasks"), .muted)) }
    return swatches(entries, width: width, font: font, context: request.context)
  }

  /// A key to the blocks of a wall or a pile; nil when there are none, or when none is wanted.
  static func blocks(in days: ClosedRange<Day>, _ request: ChartRequest, width: Double, font: Font) -> Drawing? {
    let subject = request.subject
    guard request.showsLegend ?? (subject.history == nil), subject.units[days] > 0 else { return nil }
    let owners = subject.habits.filter { $0.units[days] > 0 }
    let hasTasks = owners.reduce(0) { $0 + $1.units[days] } < subject.units[days]
    return habits(owners, request, shade: 3, width: width, font: font, hasTasks: hasTasks)
  }

  /// Names after their colours, wrapped to `width`.
  static func swatches(_ entries: [(name: String, ink: Ink)], width: Double, font: Font, context: ChartContext)
    -> Drawing
  {
    let rowHeight = (font.size * 1.4).rounded()
    let side = (font.size * 0.72).rounded()
    var legend = Drawing(width: 0, height: entries.isEmpty ? 0 : rowHeight, summary: "")
    var x: Double = 0
    for (name, ink) in entries {
      let length = font.size + context.measure.width(of: name, font)
      if x > 0, x + length > width {
        x = 0
        legend.height += rowHeight
      }
      let baseline = legend.height - (font.size * 0.3).rounded()
      legend.add(.box(Box(x, baseline - side, side, side), radius: side * context.roundness, ink))
      legend.write(name, x: x + font.size, y: baseline, font)
      legend.width = max(legend.width, x + length)
      x = (x + length + font.size * 0.7).rounded()
    }
    return legend
  }

  /// A key to the looks that occur in `days`, wrapped to `width`.
  static func states(_ request: ChartRequest, tracks: [ShadedDays], days: ClosedRange<Day>, width: Double, font: Font)
    -> Drawing
  {
    var occurs: [Bool] = Array(repeating: false, count: DayState.allCases.count)
    var reasons = Set<DayMark.Reason>()
    var hasPartial: Bool = false
    var hasShades: Bool = false
    for track in tracks {
      for offset in 0..<days.dayCount {
        let mark: DayMark = track[days.lowerBound + offset]
        if let reason = mark.reason {
          reasons.insert(reason)
        } else if mark.shade == 0 {
          occurs[Int(mark.state.rawValue)] = true
        }
        hasPartial = hasPartial || mark.isPartial
        hasShades = hasShades || mark.shade == 2 || mark.shade == 3
      }
    }
    let phrases = request.phrases
    let done: [DayMark] = (hasShades ? [2, 3, 4] : [4]).map { DayMark(state: .done, shade: $0) }
    var others = hasPartial ? [DayMark(state: .missed, shade: 1)] : []
    others += [.over, .slip].filter(reasons.contains).map { DayMark(state: .missed, reason: $0) }
    others += [DayState.missed, .skipped, .rest, .unknown].filter { occurs[Int($0.rawValue)] }.map {
      DayMark(state: $0)
    }
    let summary = tracks.count == 1 ? request.summary(in: days) : nil
    var keys: [(marks: [DayMark], text: String)] = [(done, summary.map(phrases.legend) ?? phrases("state.done"))]
    keys += others.map { ([$0], phrases.name(of: $0, in: summary)) }
    if reasons.contains(.paused) {
      let name = request.context.measure.clipped(request.pauseNames(in: days), font, to: width - 20)
      keys.append(([DayMark(state: .skipped, reason: .paused)], name))
    }
    var legend = Drawing(width: 0, height: rowHeight, summary: "")
    var cells = DayCells(side: 12, roundness: request.context.roundness)
    var x: Double = 0
    for (marks, text) in keys {
      let swatches = Double(marks.count) * 15 + 2
      let length: Double = swatches + request.context.measure.width(of: text, font)
      if x > 0, x + length > width {
        x = 0
        legend.height = legend.height + rowHeight
      }
      for (position, mark) in marks.enumerated() {
        cells.add(mark, at: Point(x + Double(position) * 15, legend.height - 15))
      }
      legend.write(text, x: x + swatches, y: legend.height - 5, font)
      legend.width = max(legend.width, x + length)
      x = (x + length + 12).rounded()
    }
    legend.shapes += cells.shapes
    return legend
  }
}

extension Drawing {
  /// Puts a legend under everything else.
  mutating func append(legend: Drawing, x: Double) {
    add(
      .pinned(
        [.group(legend.shapes, origin: Point(x, height + 4), scale: 1)],
        Box(x, height, legend.width, legend.height + 4), .foot))
    height += legend.height + 4
    width = max(width, x + legend.width)
  }
}

extension ChartRequest {
  /// "Holiday, Flu".
  fileprivate func pauseNames(in days: ClosedRange<Day>) -> String {
    var seen = Set<String>()
    let names = subject.pauses(in: days).map { $0.name ?? phrases("state.paused") }
    return names.filter { seen.insert($0).inserted }.joined(separator: ", ")
  }
}
