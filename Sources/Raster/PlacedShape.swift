import Drawing
import HabitCore

/// A shape out of its groups: at its final place and size, and in its final colour.
struct PlacedShape {
  enum Form {
    case boxes([Box], radius: Double)
    case outline(Box, radius: Double, thickness: Double)
    case lines([[Point]], thickness: Double, isDashed: Bool)
    case bands([[Point]], thickness: Double)
    case polygon([Point])
    /// From the start of its baseline.
    case text(Label, start: Point, scale: Double)
  }

  let form: Form
  let color: Color
}

/// Turns a drawing into placed shapes, from the back to the front.
struct Placement {
  private(set) var shapes: [PlacedShape] = []
  /// Texts with a character that no installed font has.
  private(set) var unreadable: [String] = []
  private let palette: Palette
  private let accent: Color?
  private let isOnPixels: Bool

  /// - Parameter isOnPixels: Cells and text then start on whole pixels, which keeps them sharp.
  init(of drawing: Drawing, palette: Palette, scale: Double, isOnPixels: Bool) {
    self.palette = palette
    self.isOnPixels = isOnPixels
    accent = drawing.accent
    add(drawing.shapes, origin: Point(0, 0), scale: scale)
  }

  private mutating func add(_ shapes: [Shape], origin: Point, scale: Double) {
    func placed(_ point: Point) -> Point { Point(origin.x + point.x * scale, origin.y + point.y * scale) }
    func placed(_ box: Box) -> Box {
      Box(origin.x + box.x * scale, origin.y + box.y * scale, box.width * scale, box.height * scale)
    }
    for shape in shapes {
      switch shape {
      case .box(let box, let radius, let ink): add(.boxes([placed(box)], radius: radius * scale), ink)
      case .outline(let box, let radius, let thickness, let ink):
        add(.outline(placed(box), radius: radius * scale, thickness: thickness * scale), ink)
      case .cells(let corners, let width, let height, let radius, let ink):
        add(.boxes(corners.map { crisp(placed(Box($0.x, $0.y, width, height))) }, radius: radius * scale), ink)
      case .lines(let lines, let thickness, let isDashed, let ink):
        add(lines: lines.map { $0.map(placed) }, thickness: thickness * scale, isDashed: isDashed, ink)
      case .bands(let lines, let thickness, let ink):
        add(.bands(lines.map { $0.map(placed) }, thickness: thickness * scale), ink)
      case .polygon(let points, let ink): add(.polygon(points.map(placed)), ink)
      case .text(let label): add(label, at: placed(label.origin), scale: scale)
      case .group(let inner, let offset, let factor): add(inner, origin: placed(offset), scale: scale * factor)
      case .falling(let inner, _), .pinned(let inner, _, _): add(inner, origin: origin, scale: scale)
      }
    }
  }

  private mutating func add(_ form: PlacedShape.Form, _ ink: Ink) {
    shapes.append(PlacedShape(form: form, color: palette.color(of: ink, accent: accent)))
  }

  /// A line of one point is a dot.
  private mutating func add(lines: [[Point]], thickness: Double, isDashed: Bool, _ ink: Ink) {
    let dots = lines.filter { $0.count == 1 }.map { Box($0[0].x, $0[0].y, 0, 0).inset(by: -thickness / 2) }
    add(.boxes(dots, radius: thickness), ink)
    add(.lines(lines.filter { $0.count > 1 }, thickness: thickness, isDashed: isDashed), ink)
  }

  private mutating func add(_ label: Label, at point: Point, scale: Double) {
    let (width, isReadable) = Typesetter.use { $0.measure(label.text, label.font, palette: palette) }
    let shift = label.anchor == .start ? 0 : label.anchor == .middle ? width / 2 : width
    let start = crisp(Box(point.x - shift * scale, point.y, 0, 0))
    add(.text(label, start: Point(start.x, start.y), scale: scale), label.ink)
    if !isReadable { unreadable.append(label.text) }
  }

  private func crisp(_ box: Box) -> Box {
    guard isOnPixels else { return box }
    return Box(box.x.rounded(), box.y.rounded(), max(1, box.width.rounded()), max(1, box.height.rounded()))
  }
}
