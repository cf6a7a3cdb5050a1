import Arguments
import Charts
import Diagnostics
import Drawing
import Raster
import Site

/// Writes drawings as PNG or SVG files, in the colours that the command line chose.
struct ImageWriter {
  let context: ChartContext
  private let palette: Palette
  private let console: Console
  private let isPNG: Bool

  init(_ call: Invocation, site: SiteContext, isPNG: Bool, isDark: Bool? = nil) {
    palette = isDark ?? call.has(Common.dark) ? site.theme.dark : site.theme.light
    context = site.measuredContext(palette)
    console = call.console
    self.isPNG = isPNG
  }

  func deliver(_ drawing: Drawing, scale: Double = 1, to path: String?) throws {
    guard isPNG else { return try console.deliver(drawing.svg(palette), to: path) }
    if path ?? "-" == "-", console.isOutputATerminal {
      throw UsageError("a PNG cannot be shown in the terminal", hint: "write it to a file with -o")
    }
    let picture = try Picture(drawing, palette: palette, scale: scale)
    try console.deliver(picture.png, to: path)
    console.report(picture.warnings)
  }
}
