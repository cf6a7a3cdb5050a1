import Drawing
import HabitStats

/// Prints on till paper, from top to bottom. The paper is light in dark mode too.
struct TillRoll {
  static let small: Font = Font(13, family: .mono)
  static let rowHeight: Double = 21

  private let context: ChartContext
  private let margin: Double
  private var drawing: Drawing
  /// Where a page may end: a height, and how many shapes lie above it.
  private var breaks: [(y: Double, shapeCount: Int)] = []

  init(width: Double, context: ChartContext, summary: String, margin: Double = 24, top: Double = 26) {
    self.context = context
    self.margin = margin
    drawing = Drawing(width: width, height: top, summary: summary)
  }

  var height: Double {
    get { drawing.height }
    set { drawing.height = newValue }
  }

  private var measure: any TextMeasure { context.measure }
  private var right: Double { drawing.width - margin }
  private var room: Double { drawing.width - 2 * margin }

  mutating func centre(_ text: String, _ wanted: Font, _ ink: Ink, lines count: Int = 4) {
    for line in measure.wrapped(text, wanted, width: room, lines: count) {
      allowBreak()
      height += (wanted.size * 1.5).rounded()
      write(line, x: drawing.width / 2, y: height - 5, wanted, ink, anchor: .middle)
    }
  }

  /// One text at each end of a line.
  mutating func sides(_ text: String, _ font: Font, _ aside: String) {
    height += (font.size * 1.5).rounded()
    let note = measure.clipped(aside, TillRoll.small, to: room * 0.55)
    let rest = room - measure.width(of: note, TillRoll.small) - 10
    write(measure.clipped(text, font, to: rest), x: margin, y: height - 5, font, .text)
    write(note, x: right, y: height - 5, TillRoll.small, .muted, anchor: .end)
  }

  mutating func rule(isDashed: Bool, height step: Double = 20) {
    let y = height + step / 2
    let ink = (isDashed ? Ink.muted : .text).onPaper
    drawing.add(.lines([[Point(margin, y), Point(right, y)]], thickness: isDashed ? 1 : 1.5, isDashed: isDashed, ink))
    height += step
  }

  /// A label and a figure, with dots between them.
  mutating func row(_ row: FormattedReceipt.Row, font wanted: Font = TillRoll.small) {
    var font = measure.shrunk(wanted, toFit: row.label + "  " + row.figure, in: room)
    font.size = max(font.size, TillRoll.small.size)
    allowBreak()
    height += (font.size * 1.6).rounded()
    let y = height - font.size / 2
    let end = right - measure.width(of: row.figure, font) - 8
    let label = measure.clipped(row.label, font, to: end - margin - 8)
    let start = margin + measure.width(of: label, font) + 8
    write(label, x: margin, y: y, font, .text)
    write(row.figure, x: right, y: y, font, .text, anchor: .end)
    let dots = stride(from: end, to: start, by: -6).map { Point($0 - 0.7, y - 1.7) }
    drawing.add(.cells(dots, width: 1.4, height: 1.4, radius: 0.7, Ink.muted.onPaper))
  }

  /// Under their heads: the name, a mark a day, the real amount and the units. On a narrow roll the amount gets a line of
  /// its own.
  mutating func habitRows(_ rows: [FormattedReceipt.Row], heads: FormattedReceipt.Heads) {
    let font = TillRoll.small
    func widest(_ texts: [String]) -> Double { texts.map { measure.width(of: $0, font) }.max() ?? 0 }
    let isNarrow = room < 330
    let pitch = isNarrow ? 10 : max(10, widest(heads.days))
    let unitsWidth = heads.units.isEmpty ? 0 : widest(rows.map(\.units) + ["00000"]) + 10
    let spare = room - unitsWidth - Double(heads.days.count) * pitch - min(room * 0.3, widest(rows.map(\.label))) - 16
    let amountWidth = isNarrow ? 0 : min(spare, widest(rows.map(\.amount) + [heads.amount])) + 10
    let marksLeft = right - unitsWidth - amountWidth - Double(heads.days.count) * pitch
    func line(_ label: String, _ amount: String, _ units: String, _ ink: Ink) -> Double {
      height += TillRoll.rowHeight
      let y = height - 6
      write(measure.clipped(label, font, to: marksLeft - margin - 6), x: margin, y: y, font, ink)
      write(units, x: right, y: y, font, ink, anchor: .end)
      if !isNarrow {
        write(measure.clipped(amount, font, to: amountWidth - 9), x: right - unitsWidth, y: y, font, ink, anchor: .end)
      }
      return y
    }
    // A long word over the units may take the place of the one over the amounts.
    let hasRoom = heads.units.isEmpty || widest([heads.units]) < unitsWidth
    let unitsHead = measure.clipped(heads.units, font, to: heads.days.isEmpty ? room / 2 : unitsWidth + amountWidth - 4)
    let top = line(heads.habit, hasRoom ? heads.amount : "", unitsHead, .muted)
    for (column, initial) in heads.days.enumerated() where measure.width(of: initial, font) <= pitch {
      write(initial, x: marksLeft + (Double(column) + 0.5) * pitch, y: top, font, .muted, anchor: .middle)
    }
    for row in rows {
      allowBreak()
      let y = line(row.label, row.amount, row.units, .text)
      for (column, mark) in row.marks.enumerated() {
        add(mark, at: Point(marksLeft + (Double(column) + 0.5) * pitch, y - 4.5))
      }
      guard isNarrow, !row.amount.isEmpty else { continue }
      drawing.height += 15
      write(measure.clipped(row.amount, font, to: room - 12), x: margin + 12, y: height - 6, font, .muted)
    }
  }

  /// A bar for each day, week or month. Where their figures would be under `smallest`, every second is named.
  mutating func strip(_ days: [FormattedReceipt.Row], height bars: Double, smallest: Double = 9) {
    guard !days.isEmpty else { return }
    allowBreak()
    let pitch = room / Double(days.count)
    let floor = height + bars + 18
    let longest = (days.map(\.label) + days.map(\.figure)).max { $0.displayWidth < $1.displayWidth } ?? ""
    var font = measure.shrunk(TillRoll.small, toFit: longest, in: pitch - 2)
    let step = font.size < smallest ? 2 : 1
    font.size = max(smallest, font.size)
    for (position, day) in days.enumerated() {
      let x = margin + (Double(position) + 0.5) * pitch
      let width = min(30, pitch - 8)
      let bar = max(2, bars * Double(day.share) / 100)
      let ink: Ink = day.share > 0 ? .shade(4) : .empty
      drawing.add(.box(Box(x - width / 2, floor - bar, width, bar), radius: 1, ink.onPaper))
      guard position.isMultiple(of: step) else { continue }
      write(day.figure, x: x, y: floor - bar - 5, font, .text, anchor: .middle)
      write(day.label, x: x, y: floor + 16, font, .muted, anchor: .middle)
    }
    height = floor + 20
  }

  mutating func stamp(_ text: String) {
    let font = Font(15, isBold: true, family: .mono)
    let words = measure.clipped(text.uppercased(), font, to: room - 40)
    let width = measure.width(of: words, font) + 32
    let frame = Box((drawing.width - width) / 2, height + 6, width, 32)
    drawing.add(.outline(frame, radius: 5, thickness: 2.5, Ink.strong.onPaper))
    drawing.add(.outline(frame.inset(by: 3.5), radius: 2.5, thickness: 0.8, Ink.strong.onPaper))
    write(words, x: frame.midX, y: frame.midY + 5.5, font, .strong, anchor: .middle)
    height += 44
  }

  /// - Parameter widths: Of bars and gaps in turn.
  mutating func barcode(_ widths: [Int], height bars: Double) {
    let module = min(2.4, room * 0.8 / Double(max(1, widths.reduce(0, +))))
    var x = (drawing.width - module * Double(widths.reduce(0, +))) / 2
    for (position, width) in widths.enumerated() {
      let bar = Box(x, height + 8, module * Double(width), bars)
      if position.isMultiple(of: 2) { drawing.add(.box(bar, radius: 0, Ink.text.onPaper)) }
      x = bar.maxX
    }
    height += bars + 12
  }

  /// The ink alone, for paper that is really there.
  var printed: Drawing {
    var result = drawing
    result.height += 26
    if context.phrases.isRightToLeft { result.mirror() }
    return result
  }

  /// `printed`, cut between lines into pieces that are at most so high.
  func pieces(height limit: Double) -> [Drawing] {
    let whole = printed
    let ends = breaks + [(whole.height, whole.shapes.count)]
    var pieces: [Drawing] = []
    var start: (y: Double, shapeCount: Int) = (0, 0)
    while start.shapeCount < whole.shapes.count {
      let later = ends.filter { $0.shapeCount > start.shapeCount }
      let end = later.last { $0.y - start.y <= limit } ?? later[0]
      var piece = Drawing(width: whole.width, height: end.y - start.y, summary: whole.summary)
      piece.shapes = whole.shapes[start.shapeCount..<end.shapeCount].map { $0.moved(by: Point(0, -start.y)) }
      pieces.append(piece)
      start = end
    }
    return pieces
  }

  /// On paper with torn edges.
  func torn(height fixed: Double? = nil) -> Drawing {
    var result = printed
    let bottom = (fixed ?? result.height) - 3
    let teeth = (0...50).map { Point(Double($0) * result.width / 50, $0.isMultiple(of: 2) ? 6 : 0) }
    let edge = teeth + teeth.reversed().map { Point($0.x, bottom - $0.y) }
    let shadow = [teeth.map { Point($0.x, bottom - 7) }, teeth.reversed().map { Point($0.x, bottom + 3 - $0.y) }]
    result.shapes.insert(
      contentsOf: [.polygon(Array(shadow.joined()), .shade(2)), .polygon(edge, Ink.surface.onPaper)], at: 0)
    result.height = bottom + 3
    return result
  }

  private mutating func allowBreak() { breaks.append((drawing.height, drawing.shapes.count)) }

  private mutating func add(_ mark: FormattedReceipt.Mark, at centre: Point) {
    let side: Double = mark == .other ? 2 : 7
    let box = Box(centre.x - side / 2, centre.y - side / 2, side, side)
    switch mark {
    case .done: drawing.add(.box(box, radius: side, Ink.text.onPaper))
    case .missed: drawing.add(.outline(box.inset(by: 0.5), radius: side, thickness: 1, Ink.muted.onPaper))
    case .clean: drawing.add(.box(Box(centre.x - 5, centre.y - 1, 10, 2), radius: 0, Ink.text.onPaper))
    case .slip:
      let caret = [Point(box.x, box.maxY), Point(box.midX, box.y), Point(box.maxX, box.maxY)]
      drawing.add(.lines([caret], thickness: 1.3, Ink.text.onPaper))
    case .other: drawing.add(.box(box, radius: side, Ink.muted.onPaper))
    }
  }

  private mutating func write(
    _ text: String, x: Double, y: Double, _ font: Font, _ ink: Ink, anchor: Label.Anchor = .start
  ) {
    drawing.write(text, x: x, y: y, font, ink.onPaper, anchor: anchor)
  }
}
