import Diagnostics
import Drawing

/// Drawings as the pages of a PDF, with real text and shapes. Their unit is a point.
package struct PDF: Sendable {
  package let bytes: [UInt8]
  /// One for each text that lacks a font.
  package let warnings: [Diagnostic]

  /// - Parameter date: Stands for the time of its making, as `YYYY-MM-DD`, so that the same day gives the same bytes.
  package init(pages: [Drawing], palette: Palette, date: String) throws {
    guard let document = Canvas.pdf(of: pages, date: date, palette: palette) else {
      throw Diagnostic("cannot write the PDF")
    }
    bytes = document.bytes
    warnings = document.unreadable.map(Picture.missingFontWarning)
  }
}
