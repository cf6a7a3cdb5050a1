import Drawing
import Phrases

extension FormattedReceipt {
  private static let width: Double = 400
  private static let margin: Double = 28

  /// The paper on a tinted table, for the SVG and PNG formats.
  package func picture(in context: ChartContext) -> Drawing {
    let paper: Drawing = drawing(in: context)
    var table = Drawing(width: paper.width + 64, height: paper.height + 64, summary: paper.summary)
    table.add(.box(Box(0, 0, table.width, table.height), radius: 0, .wash))
    table.place(paper, x: 32, y: 32)
    return table
  }

  /// Till paper with torn edges.
  /// - Parameters:
  ///   - maximumLines: Further habits are summed into one line.
  ///   - isBrief: Leaves out all but the heading, the habits, the days and the total.
  func drawing(in context: ChartContext, maximumLines: Int = .max, isBrief: Bool = false) -> Drawing {
    var paper = Paper(measure: context.measure, summary: "\(heading): \(total.label) \(total.figure)")
    if !isBrief { paper.centre(title, Font(20, isBold: true, family: .mono), .text) }
    paper.centre(heading, Font(15, isBold: isBrief, family: .mono), .text)
    paper.centre(dates, Font(13, family: .mono), .muted)
    paper.rule(isDashed: true)
    let shown: Int = lines.count > maximumLines ? maximumLines - 1 : lines.count
    for line in lines.prefix(shown) { paper.row(line) }
    if shown < lines.count {
      let rest: Int = receipt.lines.dropFirst(shown).reduce(0) { $0 + $1.units }
      paper.row(
        Row(label: context.phrases("receipt.more", count: lines.count - shown), figure: context.phrases.number(rest)))
    }
    if !lines.isEmpty { paper.rule(isDashed: true) }
    let others = tracked.prefix(max(0, maximumLines - lines.count - 1))
    for row in others { paper.row(row) }
    if !others.isEmpty { paper.rule(isDashed: true) }
    paper.strip(days, units: receipt.parts.map(\.units), height: isBrief ? 34 : 52)
    paper.rule(isDashed: false)
    paper.row(total, font: Font(19, isBold: true, family: .mono))
    if !isBrief {
      paper.rule(isDashed: false)
      for fact in facts { paper.row(fact) }
      paper.rule(isDashed: true)
      for sentence in highlights { paper.centre(sentence, Font(13, family: .mono), .text) }
      if !highlights.isEmpty { paper.rule(isDashed: true) }
      paper.centre(message, Font(13, family: .mono), .muted)
    }
    var torn: Drawing = paper.torn()
    if context.phrases.isRightToLeft { torn.mirror() }
    return torn
  }

  /// Prints from top to bottom.
  private struct Paper {
    let measure: any TextMeasure
    private var drawing: Drawing

    init(measure: any TextMeasure, summary: String) {
      self.measure = measure
      drawing = Drawing(width: width, height: 28, summary: summary)
    }

    mutating func centre(_ text: String, _ wanted: Font, _ ink: Ink) {
      let (lines, font): ([String], Font) = measure.fitted(
        text, wanted, width: width - 2 * margin, height: wanted.size * 3.7)
      for line in lines {
        drawing.height += (font.size * 1.5).rounded()
        drawing.write(line, x: width / 2, y: drawing.height - 5, font, ink, anchor: .middle)
      }
    }

    mutating func rule(isDashed: Bool) {
      let y: Double = drawing.height + 10.5
      drawing.add(
        .lines(
          [[Point(margin, y), Point(width - margin, y)]], thickness: isDashed ? 1 : 1.5, isDashed: isDashed,
          isDashed ? .muted : .text))
      drawing.height += 20
    }

    mutating func row(_ row: Row, font: Font = Font(14, family: .mono)) {
      drawing.height += (font.size * 1.65).rounded()
      let y: Double = drawing.height - font.size / 2
      let small = Font(12, family: .mono)
      let end: Double = width - margin - measure.width(of: row.figure, font) - 8
      let room = min(150, end - margin - min(110, measure.width(of: row.label, font)) - 22)
      let detail = room < 50 ? "" : measure.clipped(row.detail, small, to: room)
      let detailWidth: Double = detail.isEmpty ? 0 : measure.width(of: detail, small) + 8
      let label: String = measure.clipped(row.label, font, to: end - margin - detailWidth - 14)
      let start: Double = margin + measure.width(of: label, font) + 8
      drawing.write(label, x: margin, y: y, font, .text)
      drawing.write(detail, x: start, y: y, small)
      drawing.write(row.figure, x: width - margin, y: y, font, .text, anchor: .end)
      drawing.add(
        .lines(stride(from: end, to: start + detailWidth, by: -6).map { [Point($0, y - 1)] }, thickness: 1.4, .muted))
    }

    mutating func strip(_ days: [Row], units: [Int], height: Double) {
      let pitch: Double = (width - 2 * margin) / Double(days.count)
      let floor: Double = drawing.height + height + 18
      let size: Double = days.count > 7 ? 10 : 12
      for (position, day) in days.enumerated() {
        let x: Double = margin + (Double(position) + 0.5) * pitch
        let barWidth = min(28, pitch - 8)
        let bar: Double = max(2, height * Double(units[position]) / Double(max(1, units.max() ?? 1)))
        drawing.add(
          .box(Box(x - barWidth / 2, floor - bar, barWidth, bar), radius: 1, units[position] > 0 ? .shade(4) : .empty))
        drawing.write(day.figure, x: x, y: floor - bar - 5, Font(size, family: .mono), .text, anchor: .middle)
        drawing.write(day.label, x: x, y: floor + 16, Font(size, family: .mono), anchor: .middle)
      }
      drawing.height = floor + 20
    }

    func torn() -> Drawing {
      var result: Drawing = drawing
      result.height += 28
      let teeth: [Point] = (0...50).map { Point(Double($0) * width / 50, $0 % 2 == 0 ? 7 : 0) }
      let edge: [Point] = teeth + teeth.reversed().map { Point($0.x, result.height - $0.y) }
      result.shapes.insert(
        contentsOf: [.polygon(edge.map { Point($0.x, $0.y + 3) }, .shade(1)), .polygon(edge, .surface)], at: 0)
      result.height += 3
      return result
    }
  }
}
