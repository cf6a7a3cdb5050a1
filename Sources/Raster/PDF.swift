import CPango
import Diagnostics
import Drawing

/// Drawings as the pages of a PDF, with real text and shapes. Their unit is a point.
package struct PDF: Sendable {
  /// Takes what Cairo writes.
  private final class Document {
    var bytes: [UInt8] = []
  }

  package let bytes: [UInt8]
  /// One for each text that lacks a font.
  package let warnings: [Diagnostic]

  /// The pages take the first one's size, and its summary is the title.
  /// - Parameter date: Stands for the time of its making, as `YYYY-MM-DD`, so that the same day gives the same bytes.
  package init(pages: [Drawing], palette: Palette, date: String) throws {
    let failure = Diagnostic("cannot write the PDF")
    guard let first = pages.first else { throw failure }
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
    let canvas = Canvas(surface: surface, image: nil, palette: palette)
    let placements = pages.map { Placement(of: $0, palette: palette, scale: 1, isOnPixels: false) }
    for placement in placements {
      canvas.draw(placement.shapes)
      canvas.endPage()
    }
    guard canvas.finish() else { throw failure }
    bytes = document.bytes
    warnings = placements.flatMap(\.unreadable).map(Picture.missingFontWarning)
  }
}
