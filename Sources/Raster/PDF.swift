import Diagnostics
import Drawing

/// Drawings as the pages of a PDF, with real text and shapes. Their unit is a point.
package struct PDF: Sendable {
  package let bytes: [UInt8]
  /// One for each text that lacks a font.
  package let warnings: [Diagnostic]

  /// - Parameter date: Stands for the time of its making, as `YYYY-MM-DD`, so that the same day gives the same bytes.
  package init(pages: [Drawing], palette: Palette, date: String) throws {
    guard let first = pages.first else { throw Diagnostic("there is nothing to draw") }
    let canvas = Canvas(pdfOf: first, date: date, palette: palette)
    for page in pages {
      canvas.draw(page.shapes, origin: Point(0, 0), scale: 1)
      canvas.endPage()
    }
    guard let bytes = canvas.finishPDF() else { throw Diagnostic("cannot write the PDF") }
    self.bytes = bytes
    warnings = canvas.unreadable.map(Picture.missingFontWarning)
  }
}
