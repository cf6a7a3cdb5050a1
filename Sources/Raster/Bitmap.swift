import CPango
import Drawing
import HabitCore

/// A drawing as pixels, painted a strip at a time. A strip stays in the processor's cache, and a whole picture would not.
struct Bitmap {
  /// Rows of premultiplied ARGB words.
  typealias Strip = UnsafeBufferPointer<UInt32>

  /// A till printer is sent a strip at a time, with its rows counted in one byte.
  private static let rowsPerStrip: Int = 128
  /// Cairo's limit for an image's width and height.
  private static let longestSide: Int = 32767

  let width: Int
  let height: Int
  /// Texts with a character that no installed font has.
  let unreadable: [String]
  private let ground: UInt32
  private let shapes: [PlacedShape]
  private let palette: Palette
  private let buffer: PixelBuffer

  /// Nil when it is too large.
  init?(_ drawing: Drawing, palette: Palette, scale: Double) {
    width = Int((drawing.width * scale).rounded(.up))
    height = Int((drawing.height * scale).rounded(.up))
    guard min(width, height) > 0, max(width, height) <= Bitmap.longestSide, width * height <= 100_000_000 else {
      return nil
    }
    let placement = Placement(of: drawing, palette: palette, scale: scale, isOnPixels: true)
    if case .box(Box(0, 0, drawing.width, drawing.height), 0, _) = drawing.shapes.first {
      ground = placement.shapes[0].color.pixel
      shapes = Array(placement.shapes.dropFirst())
    } else {
      ground = 0
      shapes = placement.shapes
    }
    self.palette = palette
    unreadable = placement.unreadable
    buffer = PixelBuffer(width: width, height: Bitmap.rowsPerStrip)
  }

  /// From the top down. Each is overwritten by the next.
  var strips: some Sequence<Strip> { stride(from: 0, to: height, by: Bitmap.rowsPerStrip).lazy.map(strip(from:)) }

  private func strip(from top: Int) -> Strip {
    buffer.start(atRow: top, filledWith: ground)
    let bytes = UnsafeMutableRawPointer(buffer.words).assumingMemoryBound(to: UInt8.self)
    let surface: OpaquePointer = cairo_image_surface_create_for_data(
      bytes, CAIRO_FORMAT_ARGB32, Int32(width), Int32(buffer.height), Int32(width * 4))
    cairo_surface_set_device_offset(surface, 0, Double(-top))
    let canvas = Canvas(surface: surface, image: buffer, palette: palette)
    canvas.draw(shapes)
    canvas.finish()
    return Strip(start: buffer.words, count: width * min(buffer.height, height - top))
  }
}

extension Color {
  var pixel: UInt32 { 0xFF00_0000 | rgb }
}
