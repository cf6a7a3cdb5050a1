import CPango
import Diagnostics
import Drawing
import HabitCore

/// A Cairo image or PDF with a Pango layout. It belongs to the thread that made it.
final class Canvas {
  /// Texts that held a character which no installed font has.
  private(set) var unreadable: [String] = []
  private let surface: OpaquePointer
  private let cairo: OpaquePointer
  private let layout: OpaquePointer
  private let palette: Palette
  private let accent: Color?
  /// Nil for an image.
  private let document: Document?

  /// Takes what Cairo writes.
  private final class Document {
    var bytes: [UInt8] = []
  }

  /// The installed font families, which decide how text will look.
  static var fontFamilies: [String] {
    var families: UnsafeMutablePointer<UnsafeMutablePointer<PangoFontFamily>?>?
    var count: Int32 = 0
    pango_font_map_list_families(pango_cairo_font_map_get_default(), &families, &count)
    defer { g_free(families) }
    return (0..<Int(count)).map { String(cString: pango_font_family_get_name(families?[$0])) }.sorted()
  }

  static var libraryVersions: String {
    String(cString: cairo_version_string()) + " " + String(cString: pango_version_string())
  }

  convenience init(width: Int, height: Int, palette: Palette, accent: Color? = nil) {
    let surface: OpaquePointer = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, Int32(clamping: width), Int32(clamping: height))
    self.init(surface: surface, document: nil, palette: palette, accent: accent)
  }

  /// With pages of the drawing's size, and its summary as the title.
  convenience init(pdfOf drawing: Drawing, date: String, palette: Palette) {
    let document = Document()
    let write: cairo_write_func_t = { context, bytes, count in
      guard let context else { return CAIRO_STATUS_WRITE_ERROR }
      Unmanaged<Document>.fromOpaque(context).takeUnretainedValue().bytes += UnsafeBufferPointer(
        start: bytes, count: Int(count))
      return CAIRO_STATUS_SUCCESS
    }
    let context = Unmanaged.passUnretained(document).toOpaque()
    let surface: OpaquePointer = cairo_pdf_surface_create_for_stream(write, context, drawing.width, drawing.height)
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, drawing.summary.terminalSafe.shortened(to: 120))
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, date + "T00:00:00Z")
    self.init(surface: surface, document: document, palette: palette, accent: drawing.accent)
  }

  private init(surface: OpaquePointer, document: Document?, palette: Palette, accent: Color?) {
    self.surface = surface
    self.document = document
    self.palette = palette
    self.accent = accent
    cairo = cairo_create(surface)
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND)
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND)
    layout = pango_cairo_create_layout(cairo)
    // Without hinting, text measures the same at any scale; a fixed language keeps LANG out of the choice of fonts.
    let options: OpaquePointer = cairo_font_options_create()
    defer { cairo_font_options_destroy(options) }
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    let context: OpaquePointer = pango_layout_get_context(layout)
    pango_cairo_context_set_font_options(context, options)
    pango_context_set_round_glyph_positions(context, 0)
    pango_context_set_language(context, pango_language_from_string("en"))
    pango_layout_set_single_paragraph_mode(layout, 1)
  }

  deinit {
    g_object_unref(UnsafeMutableRawPointer(layout))
    cairo_destroy(cairo)
    cairo_surface_destroy(surface)
  }

  /// Rows of premultiplied ARGB words, valid while the canvas lives.
  var pixels: UnsafeMutablePointer<UInt32>? {
    cairo_surface_flush(surface)
    return UnsafeMutableRawPointer(cairo_image_surface_get_data(surface))?.assumingMemoryBound(to: UInt32.self)
  }

  func endPage() { cairo_show_page(cairo) }

  /// Nil when Cairo failed.
  func finishPDF() -> [UInt8]? {
    cairo_surface_finish(surface)
    return cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS ? document?.bytes : nil
  }

  func width(of text: String, _ font: Font) -> Double {
    let description: OpaquePointer = pango_font_description_new()
    defer { pango_font_description_free(description) }
    pango_font_description_set_family(description, palette.installedFonts[font.family] ?? "sans-serif")
    pango_font_description_set_weight(description, font.isBold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL)
    pango_font_description_set_absolute_size(description, max(1, font.size) * Double(PANGO_SCALE))
    pango_layout_set_font_description(layout, description)
    let attributes: OpaquePointer = pango_attr_list_new()
    defer { pango_attr_list_unref(attributes) }
    if font.tracking != 0 {
      pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(Int32(font.tracking * Double(PANGO_SCALE))))
    }
    pango_layout_set_attributes(layout, attributes)
    pango_layout_set_text(layout, text.terminalSafe, -1)
    var width: Int32 = 0
    pango_layout_get_size(layout, &width, nil)
    return Double(width) / Double(PANGO_SCALE)
  }

  /// Text is laid out at its final size, and only shapes go through Cairo's transform: Pango loads fonts anew for each one.
  func draw(_ shapes: [Shape], origin: Point, scale: Double) {
    for shape in shapes {
      cairo_identity_matrix(cairo)
      cairo_translate(cairo, origin.x, origin.y)
      cairo_scale(cairo, scale, scale)
      switch shape {
      case .box(let box, let radius, let ink):
        trace(box, radius: radius)
        fill(ink)
      case .outline(let box, let radius, let thickness, let ink):
        trace(box, radius: radius)
        stroke(ink, thickness: thickness, isDashed: false)
      case .cells(let corners, let width, let height, let radius, let ink) where document != nil:
        for corner in corners { trace(Box(corner.x, corner.y, width, height), radius: radius) }
        fill(ink)
      case .cells(let corners, let width, let height, let radius, let ink):
        stamp(
          Box(0, 0, width * scale, height * scale), radius: radius * scale,
          at: corners.map { Point(origin.x + $0.x * scale, origin.y + $0.y * scale) }, ink)
      case .lines(let lines, let thickness, let isDashed, let ink):
        for line in lines { trace(line) }
        stroke(ink, thickness: thickness, isDashed: isDashed)
      case .bands(let lines, let thickness, let ink):
        for line in lines { trace(line) }
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT)
        stroke(ink, thickness: thickness, isDashed: false)
        cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND)
      case .polygon(let points, let ink):
        trace(points)
        fill(ink)
      case .text(let label):
        write(label, at: Point(origin.x + label.origin.x * scale, origin.y + label.origin.y * scale), scale: scale)
      case .group(let inner, let offset, let factor):
        draw(inner, origin: Point(origin.x + offset.x * scale, origin.y + offset.y * scale), scale: scale * factor)
      case .falling(let inner, _), .pinned(let inner, _, _): draw(inner, origin: origin, scale: scale)
      }
    }
  }

  private func write(_ label: Label, at point: Point, scale: Double) {
    var font: Font = label.font
    font.size *= scale
    let width: Double = width(of: label.text, font)
    if pango_layout_get_unknown_glyphs_count(layout) > 0 { unreadable.append(label.text) }
    let shift: Double = label.anchor == .start ? 0 : label.anchor == .middle ? width / 2 : width
    cairo_identity_matrix(cairo)
    choose(label.ink)
    if document == nil {
      cairo_move_to(cairo, (point.x - shift).rounded(), point.y.rounded())
    } else {
      cairo_move_to(cairo, point.x - shift, point.y)
    }
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0))
    cairo_new_path(cairo)
  }

  /// Draws one cell and copies it to whole pixels, which is crisper than tracing each, and several times quicker.
  private func stamp(_ cell: Box, radius: Double, at corners: [Point], _ ink: Ink) {
    guard !corners.isEmpty else { return }
    let width: Double = max(1, cell.width.rounded())
    let height: Double = max(1, cell.height.rounded())
    cairo_identity_matrix(cairo)
    cairo_save(cairo)
    cairo_rectangle(cairo, 0, 0, width, height)
    cairo_clip(cairo)
    cairo_push_group(cairo)
    trace(Box(0, 0, width, height), radius: radius)
    fill(ink)
    let pattern: OpaquePointer = cairo_pop_group(cairo)
    defer { cairo_pattern_destroy(pattern) }
    cairo_restore(cairo)
    var image: OpaquePointer?
    cairo_pattern_get_surface(pattern, &image)
    for corner in corners {
      cairo_set_source_surface(cairo, image, corner.x.rounded(), corner.y.rounded())
      cairo_paint(cairo)
    }
  }

  private func trace(_ box: Box, radius wanted: Double) {
    guard box.width > 0, box.height > 0 else { return }
    let radius: Double = min(wanted, box.width / 2, box.height / 2)
    guard radius > 0 else { return cairo_rectangle(cairo, box.x, box.y, box.width, box.height) }
    let centres: Box = box.inset(by: radius)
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
    for point in points { cairo_line_to(cairo, point.x, point.y) }
  }

  private func choose(_ ink: Ink) {
    let (red, green, blue): (Double, Double, Double) = palette.color(of: ink, accent: accent).channels
    cairo_set_source_rgb(cairo, red, green, blue)
  }

  private func fill(_ ink: Ink) {
    choose(ink)
    cairo_fill(cairo)
  }

  private func stroke(_ ink: Ink, thickness: Double, isDashed: Bool) {
    choose(ink)
    cairo_set_line_width(cairo, thickness)
    cairo_set_dash(cairo, [thickness * 2, thickness * 4], isDashed ? 2 : 0, 0)
    cairo_stroke(cairo)
  }
}
