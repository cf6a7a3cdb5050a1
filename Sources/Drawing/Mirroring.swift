extension Box {
  /// As it lies in the mirror image of something `span` wide.
  package func mirrored(in span: Double) -> Box { Box(span - maxX, y, width, height) }
}

extension Drawing {
  /// Swaps left and right, for a language that is read from the right. Letters and placed drawings stay as they are.
  package mutating func mirror() {
    let span = width
    shapes = shapes.map { $0.transformed(isMirrored: true) { Point(span - $0.x, $0.y) } }
  }
}

extension Shape {
  /// Placed drawings stay where they are.
  package func moved(by offset: Point) -> Shape {
    transformed(isMirrored: false) { Point($0.x + offset.x, $0.y + offset.y) }
  }

  fileprivate func transformed(isMirrored: Bool, by move: (Point) -> Point) -> Shape {
    func corner(_ point: Point, width: Double) -> Point { move(Point(point.x + (isMirrored ? width : 0), point.y)) }
    func moved(_ box: Box) -> Box {
      let origin = corner(Point(box.x, box.y), width: box.width)
      return Box(origin.x, origin.y, box.width, box.height)
    }
    switch self {
    case .box(let box, let radius, let ink): return .box(moved(box), radius: radius, ink)
    case .outline(let box, let radius, let thickness, let ink):
      return .outline(moved(box), radius: radius, thickness: thickness, ink)
    case .cells(let corners, let width, let height, let radius, let ink):
      return .cells(corners.map { corner($0, width: width) }, width: width, height: height, radius: radius, ink)
    case .lines(let lines, let thickness, let isDashed, let ink):
      return .lines(lines.map { $0.map(move) }, thickness: thickness, isDashed: isDashed, ink)
    case .bands(let lines, let thickness, let ink): return .bands(lines.map { $0.map(move) }, thickness: thickness, ink)
    case .polygon(let points, let ink): return .polygon(points.map(move), ink)
    case .text(let label):
      let opposite: Label.Anchor = label.anchor == .start ? .end : label.anchor == .end ? .start : .middle
      let anchor = isMirrored ? opposite : label.anchor
      return .text(
        Label(text: label.text, origin: move(label.origin), font: label.font, ink: label.ink, anchor: anchor))
    case .group, .falling, .pinned: return self
    }
  }
}
