extension Box {
  /// As it lies in the mirror image of something `span` wide.
  package func mirrored(in span: Double) -> Box { Box(span - maxX, y, width, height) }
}

extension Drawing {
  /// Swaps left and right, for a language that is read from the right. Letters and placed drawings stay as they are.
  package mutating func mirror() {
    let span: Double = width
    func opposite(_ point: Point) -> Point { Point(span - point.x, point.y) }
    shapes = shapes.map { shape in
      switch shape {
      case .box(let box, let radius, let ink): .box(box.mirrored(in: span), radius: radius, ink)
      case .outline(let box, let radius, let thickness, let ink):
        .outline(box.mirrored(in: span), radius: radius, thickness: thickness, ink)
      case .cells(let corners, let width, let height, let radius, let ink):
        .cells(corners.map { Point(span - $0.x - width, $0.y) }, width: width, height: height, radius: radius, ink)
      case .lines(let lines, let thickness, let isDashed, let ink):
        .lines(lines.map { $0.map(opposite) }, thickness: thickness, isDashed: isDashed, ink)
      case .polygon(let points, let ink): .polygon(points.map(opposite), ink)
      case .text(let label):
        .text(
          Label(
            text: label.text, origin: opposite(label.origin), font: label.font, ink: label.ink,
            anchor: label.anchor == .start ? .end : label.anchor == .end ? .start : .middle))
      case .group, .falling, .pinned: shape
      }
    }
  }
}
