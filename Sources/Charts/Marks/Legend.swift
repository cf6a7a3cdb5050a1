import Drawing
import HabitCore
import HabitStats

enum Legend {
  static let rowHeight: Double = 20

  /// A key to the looks that occur in `days`, wrapped to `width`.
  static func states(_ request: ChartRequest, tracks: [ShadedDays], days: ClosedRange<Day>, width: Double, font: Font)
    -> Drawing
  {
    var occurs: [Bool] = Array(repeating: false, count: DayState.allCases.count)
    var hasPartial: Bool = false
    var hasShades: Bool = false
    for track in tracks {
      for offset in 0..<days.dayCount {
        let mark: DayMark = track[days.lowerBound + offset]
        if mark.shade == 0 { occurs[Int(mark.state.rawValue)] = true }
        hasPartial = hasPartial || mark.isPartial
        hasShades = hasShades || mark.shade == 2 || mark.shade == 3
      }
    }
    let isGroup: Bool = request.subject.history == nil && tracks.count == 1
    let done: [DayMark] = (hasShades ? [2, 3, 4] : [4]).map { DayMark(state: .done, shade: $0) }
    var keys: [(marks: [DayMark], phrase: String)] = [
      (done, !request.subject.isScored ? "state.logged" : isGroup ? "state.non_zero" : "state.done")
    ]
    if hasPartial { keys.append(([DayMark(state: .missed, shade: 1)], "state.partial")) }
    for state in [DayState.missed, .skipped, .rest, .unknown] where occurs[Int(state.rawValue)] {
      keys.append(([DayMark(state: state)], "state." + state.name))
    }
    var legend = Drawing(width: 0, height: rowHeight, summary: "")
    var cells = DayCells(side: 12, roundness: request.context.roundness)
    var x: Double = 0
    for (marks, phrase) in keys {
      let text: String = request.phrases(phrase)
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
