import Diagnostics
import Drawing
import Foundation

/// A drawing as a PNG.
package struct Picture: Sendable {
  package let png: [UInt8]
  /// One for each text that lacks a font.
  package let warnings: [Diagnostic]

  /// Everything but the drawing that decides a picture's bytes. A cached picture is stale when it changes.
  package static let machine: String = Typesetter.use { $0.installation }

  /// Starts reading the machine's font list on another core, while the caller reads its data.
  package static func prepare() { DispatchQueue.global().async { _ = machine } }

  package init(_ drawing: Drawing, palette: Palette, scale: Double = 1) throws {
    guard let bitmap = Bitmap(drawing, palette: palette, scale: scale) else {
      let size = [drawing.width, drawing.height].map { String(Int(($0 * scale).rounded(.up))) }.joined(separator: "×")
      throw Diagnostic("a picture of \(size) pixels is too large", hint: "choose fewer days, or write an SVG")
    }
    png = try PNGEncoder.encode(bitmap)
    warnings = bitmap.unreadable.map(Picture.missingFontWarning)
  }

  static func missingFontWarning(for text: String) -> Diagnostic {
    .warning("no installed font has all the characters of \(text.quoted)", hint: "install \(fontPackages(for: text))")
  }

  private static func fontPackages(for text: String) -> String {
    let packages: [String] = text.filter { !$0.isASCII }.map { character in
      let isEmoji: Bool = character.unicodeScalars.contains { $0.properties.isEmoji }
      return isEmoji ? "fonts-noto-color-emoji" : character.displayWidth == 2 ? "fonts-noto-cjk" : "fonts-noto-core"
    }
    return Set(packages.isEmpty ? ["fonts-inter"] : packages).sorted().joined(separator: " and ")
  }
}

/// Widths from the fonts that a picture will be drawn with.
package struct ShapedText: TextMeasure {
  private let palette: Palette

  package init(palette: Palette) { self.palette = palette }

  package func width(of text: String, _ font: Font) -> Double {
    Typesetter.use { $0.measure(text, font, palette: palette).width }
  }
}
