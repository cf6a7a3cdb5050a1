import CPango
import Diagnostics
import Drawing
import HabitCore

/// Draws shapes into an image or a PDF. It belongs to the thread that made it.
final class Canvas {
  /// Takes what Cairo writes.
  private final class Document {
    var bytes: [UInt8] = []
  }

  /// Cairo's limit for an image's width and height.
  static let longestSide: Int = 32767

  /// Texts that held a character which no installed font has.
  private(set) var unreadable: [String] = []
  /// One of these two is set.
  private let image: PixelBuffer?
  private let document: Document?
  private let surface: OpaquePointer
  private let cairo: OpaquePointer
  private let palette: Palette
  private let accent: Color?

  /// Draws a whole image; nil when it is too large.
  static func image(of drawing: Drawing, palette: Palette, scale: Double) -> (
    pixels: PixelBuffer, unreadable: [String]
  )? {
    let width = Int((drawing.width * scale).rounded(.up))
    let height = Int((drawing.height * scale).rounded(.up))
    guard min(width, height) > 0, max(width, height) <= longestSide, width * height <= 100_000_000 else { return nil }
    var shapes = drawing.shapes[...]
    var ground: UInt32 = 0
    if case .box(Box(0, 0, drawing.width, drawing.height), 0, let ink) = shapes.first {
      ground = 0xFF00_0000 | palette.color(of: ink, accent: drawing.accent).rgb
      shapes.removeFirst()
    }
    let image = PixelBuffer(width: width, height: height, filledWith: ground)
    let bytes = UnsafeMutableRawPointer(image.words).assumingMemoryBound(to: UInt8.self)
    let surface: OpaquePointer = cairo_image_surface_create_for_data(
      bytes, CAIRO_FORMAT_ARGB32, Int32(width), Int32(height), Int32(width * 4))
    let canvas = Canvas(surface: surface, image: image, document: nil, palette: palette, accent: drawing.accent)
    canvas.draw(Array(shapes), origin: Point(0, 0), scale: scale)
    cairo_surface_flush(surface)
    return (image, canvas.unreadable)
  }

  /// With pages of the first one's size, and its summary as the title; nil when Cairo fails.
  static func pdf(of pages: [Drawing], date: String, palette: Palette) -> (bytes: [UInt8], unreadable: [String])? {
    guard let first = pages.first else { return nil }
    let document = Document()
    let write: cairo_write_func_t = { context, bytes, count in
      guard let context else { return CAIRO_STATUS_WRITE_ERROR }
      let document = Unmanaged<Document>.fromOpaque(context).takeUnretainedValue()
      document.bytes += UnsafeBufferPointer(start: bytes, count: Int(count))
      return CAIRO_STATUS_SUCCESS
    }
    let context = Unmanaged.passUnretained(document).toOpaque()
    let surface: OpaquePointer = cairo_pdf_surface_create_for_stream(write, context, first.width, first.height)
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, first.summary.terminalSafe.shortened(to: 120))
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date + "T00:00:00Z")
    let canvas = Canvas(surface: surface, image: nil, document: document, palette: palette, accent: first.accent)
    for page in pages {
      canvas.draw(page.shapes, origin: Point(0, 0), scale: 1)
      cairo_show_page(canvas.cairo)
    }
    cairo_surface_finish(surface)
    return cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS ? (document.bytes, canvas.unreadable) : nil
  }

  private init(surface: OpaquePointer, image: PixelBuffer?, document: Document?, palette: Palette, accent: Color?) {
    self.surface = surface
    self.image = image
    self.document = document
    self.palette = palette
    self.accent = accent
    cairo = cairo_create(surface)
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
  }

  deinit {
    cairo_destroy(cairo)
    cairo_surface_destroy(surface)
  }

  private func draw(_ shapes: [Shape], origin: Point, scale: Double) {
    func placed(_ point: Point) -> Point { Point(origin.x + point.x * scale, origin.y + point.y * scale) }
    func placed(_ box: Box) -> Box {
      Box(origin.x + box.x * scale, origin.y + box.y * scale, box.width * scale, box.height * scale)
    }
    for shape in shapes {
      switch shape {
      case .box(let box, let radius, let ink): fill([placed(box)], radius: radius * scale, ink)
      case .outline(let box, let radius, let thickness, let ink):
        trace(placed(box), radius: radius * scale)
        stroke(ink, thickness: thickness * scale)
      case .cells(let corners, let width, let height, let radius, let ink):
        fill(corners.map { crisp(placed(Box($0.x, $0.y, width, height))) }, radius: radius * scale, ink)
      case .lines(let lines, let thickness, let isDashed, let ink):
        draw(lines.map { $0.map(placed) }, thickness: thickness * scale, isDashed: isDashed, ink)
      case .bands(let lines, let thickness, let ink):
        draw(bands: lines.map { $0.map(placed) }, thickness: thickness * scale, ink)
      case .polygon(let points, let ink):
        trace(points.map(placed))
        choose(ink)
        cairo_fill(cairo)
      case .text(let label): write(label, at: placed(label.origin), scale: scale)
      case .group(let inner, let offset, let factor): draw(inner, origin: placed(offset), scale: scale * factor)
      case .falling(let inner, _), .pinned(let inner, _, _): draw(inner, origin: origin, scale: scale)
      }
    }
  }

  /// In an image, on whole pixels.
  private func crisp(_ box: Box) -> Box {
    image == nil
      ? box : Box(box.x.rounded(), box.y.rounded(), max(1, box.width.rounded()), max(1, box.height.rounded()))
  }

  private func write(_ label: Label, at point: Point, scale: Double) {
    choose(label.ink)
    let isReadable = Typesetter.use { typesetter in
      let width = typesetter.width(of: label.text, label.font, palette: palette) * scale
      let shift = label.anchor == .start ? 0 : label.anchor == .middle ? width / 2 : width
      let start = crisp(Box(point.x - shift, point.y, 0, 0))
      cairo_translate(cairo, start.x, start.y)
      cairo_scale(cairo, max(0.001, scale), max(0.001, scale))
      return typesetter.draw(label.text, label.font, palette: palette, in: cairo)
    }
    cairo_identity_matrix(cairo)
    if !isReadable { unreadable.append(label.text) }
  }

  private func fill(_ boxes: [Box], radius: Double, _ ink: Ink) {
    guard let image else {
      for box in boxes { trace(box, radius: radius) }
      choose(ink)
      return cairo_fill(cairo)
    }
    withPixel(of: ink) { pixel in for box in boxes { image.fill(box, radius: radius, with: pixel) } }
  }

  private func draw(_ lines: [[Point]], thickness: Double, isDashed: Bool, _ ink: Ink) {
    let dots = lines.filter { $0.count == 1 }.map { Box($0[0].x, $0[0].y, 0, 0).inset(by: -thickness / 2) }
    fill(dots, radius: thickness, ink)
    for line in lines where line.count > 1 { trace(line) }
    stroke(ink, thickness: thickness, isDashed: isDashed)
  }

  private func draw(bands: [[Point]], thickness: Double, _ ink: Ink) {
    if let image, bands.allSatisfy({ $0.count == 2 }) {
      return withPixel(of: ink) { pixel in
        for band in bands { image.stroke(from: band[0], to: band[1], thickness: thickness, with: pixel) }
      }
    }
    for band in bands { trace(band) }
    stroke(ink, thickness: thickness, cap: CAIRO_LINE_CAP_BUTT)
  }

  /// Lets `paint` write to the image behind Cairo's back.
  private func withPixel(of ink: Ink, _ paint: (UInt32) -> Void) {
    cairo_surface_flush(surface)
    paint(0xFF00_0000 | palette.color(of: ink, accent: accent).rgb)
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

  private func trace(_ points: [Point]) {
    guard let first = points.first else { return }
    cairo_move_to(cairo, first.x, first.y)
    for point in points.dropFirst() { cairo_line_to(cairo, point.x, point.y) }
  }

  private func choose(_ ink: Ink) {
    let (red, green, blue) = palette.color(of: ink, accent: accent).channels
    cairo_set_source_rgb(cairo, red, green, blue)
  }

  private func stroke(
    _ ink: Ink, thickness: Double, isDashed: Bool = false, cap: cairo_line_cap_t = CAIRO_LINE_CAP_ROUND
  ) {
    choose(ink)
    cairo_set_line_cap(cairo, cap)
    cairo_set_line_width(cairo, thickness)
    cairo_set_dash(cairo, [thickness * 2, thickness * 4], isDashed ? 2 : 0, 0)
    cairo_stroke(cairo)
  }
}
