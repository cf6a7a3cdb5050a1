import Drawing

/// A streak as so many linked cells, which wind from the top to the newest one.
struct Chain: Illustration {
  let length: Int
  var phrase: String { "chain" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    guard length > 0 else { return drawing }
    let (largest, columns) = frame.packing(length)
    let pitch = max(1, min(largest, (min(frame.width, frame.height) * 0.6).rounded()))
    let rows = (length + columns - 1) / columns
    let left = (frame.width - Double(columns - 1) * pitch) / 2
    let top = (frame.height - Double(rows - 1) * pitch) / 2
    let centres = (0..<length).map { index in
      let row = index / columns
      let column = row.isMultiple(of: 2) ? index % columns : columns - 1 - index % columns
      return Point((left + Double(column) * pitch).rounded(), (top + Double(row) * pitch).rounded())
    }
    let side = max(2, (pitch * 0.36).rounded() * 2)
    let radius = side * min(0.5, frame.context.roundness * 1.6)
    let corners = centres.map { Point($0.x - side / 2, $0.y - side / 2) }
    drawing.add(.bands([centres], thickness: max(1, side * 0.3), .shade(2)))
    let older = length / 2
    drawing.add(.cells(Array(corners[..<older]), width: side, height: side, radius: radius, .shade(3)))
    drawing.add(.cells(Array(corners[older...]), width: side, height: side, radius: radius, .shade(4)))
    drawing.add(.lines([centres.suffix(1)], thickness: side * 0.4, .ground))
    return drawing
  }
}
