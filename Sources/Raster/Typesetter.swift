import CPango
import Diagnostics
import Drawing
import Foundation

/// Shapes each text once, at one size, for all threads. Pango looks fonts up anew for every size and in every thread, which
/// would take longer than all the drawing.
final class Typesetter: @unchecked Sendable {
  private struct Key: Hashable {
    let text: String
    let families: String
    let isBold: Bool
    let isTight: Bool
  }

  private struct Line {
    let layout: OpaquePointer
    /// At the size `referenceSize`.
    let width: Double
    let lacksGlyphs: Bool
  }

  private static let shared: Typesetter = Typesetter()
  /// Unlike a `Mutex`, it does not spin while another thread loads a font.
  private static let lock: NSLock = NSLock()
  private static let referenceSize: Double = 100
  /// A preview that runs for days must not grow without end.
  private static let maximumLines: Int = 4000

  private let fontMap: UnsafeMutablePointer<PangoFontMap>
  private let context: OpaquePointer
  private var lines: [Key: Line] = [:]

  static func use<Result>(_ work: (Typesetter) -> Result) -> Result { lock.withLock { work(shared) } }

  private init() {
    fontMap = pango_cairo_font_map_new()
    context = pango_font_map_create_context(fontMap)
    // Without hinting, text measures the same at any scale; a fixed language keeps LANG out of the choice of fonts.
    let options: OpaquePointer = cairo_font_options_create()
    defer { cairo_font_options_destroy(options) }
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF)
    pango_cairo_context_set_font_options(context, options)
    pango_context_set_round_glyph_positions(context, 0)
    pango_context_set_language(context, pango_language_from_string("en"))
  }

  /// The libraries' versions and the installed font families, which decide how text will look.
  var installation: String {
    var families: UnsafeMutablePointer<UnsafeMutablePointer<PangoFontFamily>?>?
    var count: Int32 = 0
    pango_font_map_list_families(fontMap, &families, &count)
    defer { g_free(families) }
    let names = (0..<Int(count)).map { String(cString: pango_font_family_get_name(families?[$0])) }.sorted()
    return String(cString: cairo_version_string()) + " " + String(cString: pango_version_string())
      + names.joined(separator: ",")
  }

  /// A text is readable when the installed fonts have all its characters.
  func measure(_ text: String, _ font: Font, palette: Palette) -> (width: Double, isReadable: Bool) {
    let line = line(text, font, palette)
    return (line.width * font.size / Typesetter.referenceSize, !line.lacksGlyphs)
  }

  /// Draws from the origin of Cairo's present space, on the baseline.
  func draw(_ text: String, _ font: Font, palette: Palette, in cairo: OpaquePointer) {
    let line = line(text, font, palette)
    let scale = max(0.01, font.size) / Typesetter.referenceSize
    cairo_scale(cairo, scale, scale)
    cairo_move_to(cairo, 0, 0)
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(line.layout, 0))
    cairo_new_path(cairo)
  }

  private func line(_ text: String, _ font: Font, _ palette: Palette) -> Line {
    let families = palette.installedFonts[font.family] ?? "sans-serif"
    let key = Key(text: text, families: families, isBold: font.isBold, isTight: font.tracking != 0)
    if let known = lines[key] { return known }
    if lines.count >= Typesetter.maximumLines {
      for line in lines.values { g_object_unref(UnsafeMutableRawPointer(line.layout)) }
      lines = [:]
    }
    let layout = layout(key, tracking: key.isTight ? font.tracking / font.size * Typesetter.referenceSize : 0)
    var width: Int32 = 0
    pango_layout_get_size(layout, &width, nil)
    let line = Line(
      layout: layout, width: Double(width) / Double(PANGO_SCALE),
      lacksGlyphs: pango_layout_get_unknown_glyphs_count(layout) > 0)
    lines[key] = line
    return line
  }

  private func layout(_ key: Key, tracking: Double) -> OpaquePointer {
    let layout: OpaquePointer = pango_layout_new(context)
    let description: OpaquePointer = pango_font_description_new()
    defer { pango_font_description_free(description) }
    pango_font_description_set_family(description, key.families)
    pango_font_description_set_weight(description, key.isBold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL)
    pango_font_description_set_absolute_size(description, Typesetter.referenceSize * Double(PANGO_SCALE))
    pango_layout_set_font_description(layout, description)
    pango_layout_set_single_paragraph_mode(layout, 1)
    if tracking != 0 {
      let attributes: OpaquePointer = pango_attr_list_new()
      defer { pango_attr_list_unref(attributes) }
      pango_attr_list_insert(
        attributes, pango_attr_letter_spacing_new(Int32((tracking * Double(PANGO_SCALE)).rounded())))
      pango_layout_set_attributes(layout, attributes)
    }
    pango_layout_set_text(layout, key.text.terminalSafe, -1)
    return layout
  }
}
