import Drawing

/// Columns side by side, each of one colour or a stack of several.
struct ColumnPicture: Illustration {
  struct Column {
    /// From the bottom up.
    var parts: [(value: Double, ink: Ink)]
    var label: String?
    var figure: String?
    /// Words on a pin above it.
    var note: String?
    /// How far above the floor it begins.
    var base: Double = 0

    var value: Double { parts.reduce(0) { $0 + $1.value } }
    var top: Double { base + value }
  }

  enum Style {
    case standing
    /// Centred on one line, like a sound wave.
    case wave
    /// A block for each whole value.
    case blocks
  }

  let columns: [Column]
  let phrase: String
  var style: Style = .standing
  /// A line across, at a round value, with what that is.
  var level: (value: Double, text: String)?

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let pitch = frame.width / Double(max(1, columns.count))
    let width = max(1, min(pitch * (columns.count > 20 ? 0.76 : 0.84), frame.width * 0.36).rounded())
    var top = columns.contains { $0.figure != nil } || level != nil ? frame.labelHeight : 0
    if columns.contains(where: { $0.note != nil }) { top += frame.labelHeight }
    let floor = frame.height - frame.labelHeight
    let highest = max(1e-9, level?.value ?? 0, columns.map(\.top).max() ?? 0)
    let rise = min((floor - top) / highest, style == .blocks ? pitch * 1.3 : .infinity)
    let radius = min(width, 60) * frame.context.roundness
    let figures = fittingFigures(pitch: pitch, in: frame)
    if let level {
      let y = (floor - level.value * rise).rounded()
      drawing.add(
        .lines([[Point(0, y), Point(frame.width, y)]], thickness: frame.font.size / 16, isDashed: true, .muted))
      // The pin stands in the other half.
      let isLeft = (columns.firstIndex { $0.note != nil } ?? columns.count) * 2 >= columns.count
      drawing.write(
        level.text, x: isLeft ? 0 : frame.width, y: y - frame.font.size * 0.4, frame.font,
        anchor: isLeft ? .start : .end)
    }
    for (position, column) in columns.enumerated() {
      let middle = (Double(position) + 0.5) * pitch
      let x = (middle - width / 2).rounded()
      var y = style == .wave ? (floor + top + column.value * rise) / 2 : floor - column.base * rise
      if column.value <= 0 { drawing.add(.box(Box(x, y - 4, width, 4), radius: 2, .empty)) }
      for (value, ink) in column.parts where value > 0 {
        let count = style == .blocks ? Int(value) : 1
        let step = value * rise / Double(max(1, count))
        let gap = style == .blocks ? min(pitch - width, step / 5) : column.parts.count > 1 ? min(2, step / 4) : 0
        for _ in 0..<count {
          let edge = (y - step + gap).rounded()
          let box = Box(x, edge, width, max(1, y.rounded() - edge))
          drawing.add(.box(box, radius: style == .wave && column.parts.count == 1 ? width : radius, ink))
          y -= step
        }
      }
      if let note = column.note { pin(note, above: Point(middle, y), in: &drawing, frame) }
      guard let figure = figures[position] else { continue }
      let half = frame.width(of: figure) / 2
      let centre = min(max(middle, half), frame.width - half)
      drawing.write(figure, x: centre, y: y - frame.font.size * 0.4, frame.font, .text, anchor: .middle)
    }
    let labels = columns.enumerated().compactMap { position, column in
      column.label.map { (x: (Double(position) + 0.5) * pitch, text: $0) }
    }
    frame.write(labels, y: frame.height - frame.font.size * 0.25, in: &drawing)
    return drawing
  }

  private func pin(_ note: String, above point: Point, in drawing: inout Drawing, _ frame: Frame) {
    let size = frame.font.size
    let font = Font(size, isBold: true)
    let half = frame.context.measure.width(of: note, font) / 2
    let foot = Point(point.x, point.y - size * 0.35)
    drawing.add(.lines([[Point(point.x, size * 1.4), foot]], thickness: size / 12, .text))
    drawing.add(.lines([[foot]], thickness: size * 0.45, .text))
    drawing.write(note, x: min(max(point.x, half), frame.width - half), y: size, font, .text, anchor: .middle)
  }

  /// All of them, or where they are too wide only the tallest column's.
  private func fittingFigures(pitch: Double, in frame: Frame) -> [String?] {
    let figures = columns.map(\.figure)
    if figures.allSatisfy({ frame.width(of: $0 ?? "") + 4 <= pitch }) { return figures }
    let tallest = columns.indices.filter { figures[$0] != nil }.max { columns[$0].top < columns[$1].top }
    return figures.indices.map { $0 == tallest ? figures[$0] : nil }
  }
}
