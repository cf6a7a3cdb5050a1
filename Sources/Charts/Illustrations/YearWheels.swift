import Drawing

/// A wheel for each year, with the year at its centre. Where that fills the room better, the latest is large, above the
/// others.
struct YearWheels: Illustration {
  let wheels: [WheelPicture]
  var phrase: String { "years" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let layouts = [grid(of: wheels.count, in: Box(0, 0, frame.width, frame.height))] + headedLayouts(in: frame)
    let boxes = layouts.max { area(of: $0) < area(of: $1) } ?? []
    for (wheel, box) in zip(wheels, boxes) {
      let side = box.width * 0.95
      let cell = Frame(
        width: side, height: side, font: Font(min(frame.font.size, (side / 19).rounded())), context: frame.context)
      drawing.place(wheel.draw(in: cell), x: box.midX - side / 2, y: box.midY - side / 2)
    }
    return drawing
  }

  private func area(of boxes: [Box]) -> Double { boxes.reduce(0) { $0 + $1.width * $1.height } }

  /// One for each number of earlier years in a row.
  private func headedLayouts(in frame: Frame) -> [[Box]] {
    (2...max(3, min(6, wheels.count - 1))).compactMap { columns in
      let small = frame.width / Double(columns)
      let rows = (wheels.count - 2) / columns + 1
      let large = min(frame.width, frame.height - Double(rows) * small)
      guard large > small * 1.3 else { return nil }
      let rest = grid(of: wheels.count - 1, in: Box(0, large, frame.width, frame.height - large))
      return rest + [Box((frame.width - large) / 2, 0, large, large)]
    }
  }

  private func grid(of count: Int, in room: Box) -> [Box] {
    let sizes = (1...max(1, count)).map {
      (columns: $0, side: min(room.width / Double($0), room.height / Double((count + $0 - 1) / $0)))
    }
    guard count > 0, let (columns, side) = sizes.max(by: { $0.side < $1.side }) else { return [] }
    let rows = (count + columns - 1) / columns
    return (0..<count).map { index in
      let inRow = min(columns, count - index / columns * columns)
      let x = room.midX + (Double(index % columns) - Double(inRow) / 2) * side
      return Box(x, room.midY + (Double(index / columns) - Double(rows) / 2) * side, side, side)
    }
  }
}
