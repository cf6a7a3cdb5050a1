import Diagnostics
import Drawing

/// A drawing as ESC/POS commands for a till printer: black and white dots, so that no code page matters.
package struct TillPrint: Sendable {
  /// Small printers have little memory, so the picture is sent in bands.
  private static let rowsPerBand: Int = 128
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
    guard let (image, unreadable) = Canvas.image(of: drawing, palette: palette, scale: 1) else {
      throw Diagnostic("this receipt is too long to print", hint: "use --format pdf or text")
    }
    let width = image.width
    let height = image.height
    var bytes = TillPrint.reset
    for top in stride(from: 0, to: height, by: TillPrint.rowsPerBand) {
      let rows = min(TillPrint.rowsPerBand, height - top)
      bytes += TillPrint.rasterImage + [UInt8(width / 8), 0, UInt8(rows), 0]
      for start in stride(from: top * width, to: (top + rows) * width, by: 8) {
        // Above the middle grey, since thin strokes fade on thermal paper.
        bytes.append((0..<8).reduce(0) { $0 << 1 | (image.words[start + $1] >> 8 & 255 < 170 ? 1 : 0) })
      }
    }
    self.bytes = bytes + TillPrint.feedFourLines + TillPrint.feedAndCut
    warnings = unreadable.map(Picture.missingFontWarning)
  }
}
