import CPango
import Drawing
import HabitCore

/// Draws shapes on a strip of an image, or in a PDF. It belongs to the thread that made it.
final class Canvas {
  /// The surface's pixels; nil for a PDF.
  private let image: PixelBuffer?
  private let surface: OpaquePointer
  private let cairo: OpaquePointer
  private let palette: Palette

  /// Takes the surface over.
  init(surface: OpaquePointer, image: PixelBuffer?, palette: Palette) {
    self.surface = surface
    self.image = image
    self.palette = palette
    cairo = cairo_create(surface)
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
  }

  deinit {
    cairo_destroy(cairo)
    cairo_surface_destroy(surface)
  }

  func draw(_ shapes: [PlacedShape]) {
    for shape in shapes {
      switch shape.form {
      case .boxes(let boxes, let radius): fill(boxes, radius: radius, shape.color)
      case .outline(let box, let radius, let thickness):
        guard shows(from: box.y - thickness, to: box.maxY + thickness) else { continue }
        trace(box, radius: radius)
        stroke(shape.color, thickness: thickness)
      case .lines(let lines, let thickness, let isDashed):
        if trace(lines, margin: thickness) { stroke(shape.color, thickness: thickness, isDashed: isDashed) }
      case .bands(let bands, let thickness): draw(bands: bands, thickness: thickness, shape.color)
      case .polygon(let points):
        guard trace([points], margin: 1) else { continue }
        choose(shape.color)
        cairo_fill(cairo)
      case .text(let label, let start, let scale): write(label, from: start, scale: scale, shape.color)
      }
    }
  }

  func endPage() { cairo_show_page(cairo) }

  /// - Returns: False when Cairo has failed.
  @discardableResult
  func finish() -> Bool {
    cairo_surface_finish(surface)
    return cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS
  }

  /// Whether anything between two heights can be seen here.
  private func shows(from top: Double, to bottom: Double) -> Bool {
    guard let image else { return true }
    return bottom >= Double(image.top) && top <= Double(image.top + image.height)
  }

  private func write(_ label: Label, from start: Point, scale: Double, _ color: Color) {
    // With room for stacked marks, above and below.
    let size = label.font.size * scale
    guard shows(from: start.y - 2 * size, to: start.y + size) else { return }
    choose(color)
    cairo_translate(cairo, start.x, start.y)
    cairo_scale(cairo, max(0.001, scale), max(0.001, scale))
    Typesetter.use { $0.draw(label.text, label.font, palette: palette, in: cairo) }
    cairo_identity_matrix(cairo)
  }

  private func fill(_ boxes: [Box], radius: Double, _ color: Color) {
    guard let image else {
      for box in boxes { trace(box, radius: radius) }
      choose(color)
      return cairo_fill(cairo)
    }
    paintDirectly { for box in boxes { image.fill(box, radius: radius, with: color.pixel) } }
  }

  private func draw(bands: [[Point]], thickness: Double, _ color: Color) {
    if let image, bands.allSatisfy({ $0.count == 2 }) {
      return paintDirectly {
        for band in bands { image.stroke(from: band[0], to: band[1], thickness: thickness, with: color.pixel) }
      }
    }
    if trace(bands, margin: thickness) { stroke(color, thickness: thickness, cap: CAIRO_LINE_CAP_BUTT) }
  }

  /// Lets `paint` write to the image behind Cairo's back.
  private func paintDirectly(_ paint: () -> Void) {
    cairo_surface_flush(surface)
    paint()
    cairo_surface_mark_dirty(surface)
  }

  private func trace(_ box: Box, radius wanted: Double) {
    guard box.width > 0, box.height > 0 else { return }
    let radius = min(wanted, box.width / 2, box.height / 2)
    guard radius > 0 else { return cairo_rectangle(cairo, box.x, box.y, box.width, box.height) }
    let centres = box.inset(by: radius)
    cairo_new_sub_path(cairo)
    cairo_arc(cairo, centres.maxX, centres.y, radius, -.pi / 2, 0)
    cairo_arc(cairo, centres.maxX, centres.maxY, radius, 0, .pi / 2)
    cairo_arc(cairo, centres.x, centres.maxY, radius, .pi / 2, .pi)
    cairo_arc(cairo, centres.x, centres.y, radius, .pi, .pi * 1.5)
    cairo_close_path(cairo)
  }

  /// Leaves out the lines that lie further than `margin` from what can be seen.
  /// - Returns: False when that is all of them.
  private func trace(_ lines: [[Point]], margin: Double) -> Bool {
    var hasTraced = false
    for line in lines {
      let heights = line.lazy.map(\.y)
      guard let top = heights.min(), let bottom = heights.max(), shows(from: top - margin, to: bottom + margin)
      else { continue }
      cairo_move_to(cairo, line[0].x, line[0].y)
      for point in line.dropFirst() { cairo_line_to(cairo, point.x, point.y) }
      hasTraced = true
    }
    return hasTraced
  }

  private func choose(_ color: Color) {
    let (red, green, blue) = color.channels
    cairo_set_source_rgb(cairo, red, green, blue)
  }

  private func stroke(
    _ color: Color, thickness: Double, isDashed: Bool = false, cap: cairo_line_cap_t = CAIRO_LINE_CAP_ROUND
  ) {
    choose(color)
    cairo_set_line_cap(cairo, cap)
    cairo_set_line_width(cairo, thickness)
    cairo_set_dash(cairo, [thickness * 2, thickness * 4], isDashed ? 2 : 0, 0)
    cairo_stroke(cairo)
  }
}
