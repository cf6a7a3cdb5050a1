import Diagnostics
import Drawing

/// A drawing as ESC/POS commands for a till printer: black and white dots, so that no code page matters.
package struct TillPrint: Sendable {
  private static let reset: [UInt8] = [0x1B, 0x40]
  private static let rasterImage: [UInt8] = [0x1D, 0x76, 0x30, 0]
  private static let feedFourLines: [UInt8] = [0x1B, 0x64, 4]
  /// A printer without a cutter passes over it.
  private static let feedAndCut: [UInt8] = [0x1D, 0x56, 66, 0]

  package let bytes: [UInt8]
  /// One for each text that lacks a font.
  package let warnings: [Diagnostic]

  /// The drawing's unit is a dot, and its width a multiple of eight.
  package init(_ drawing: Drawing, palette: Palette) throws {
    guard let bitmap = Bitmap(drawing, palette: palette, scale: 1) else {
      throw Diagnostic("this receipt is too long to print", hint: "use --format pdf or text")
    }
    var bytes = TillPrint.reset
    // Small printers have little memory, so each strip is sent by itself.
    for strip in bitmap.strips {
      bytes += TillPrint.rasterImage + [UInt8(bitmap.width / 8), 0, UInt8(strip.count / bitmap.width), 0]
      for start in stride(from: 0, to: strip.count, by: 8) {
        // Above the middle grey, since thin strokes fade on thermal paper.
        bytes.append((0..<8).reduce(0) { $0 << 1 | (strip[start + $1] >> 8 & 255 < 170 ? 1 : 0) })
      }
    }
    self.bytes = bytes + TillPrint.feedFourLines + TillPrint.feedAndCut
    warnings = bitmap.unreadable.map(Picture.missingFontWarning)
  }
}
