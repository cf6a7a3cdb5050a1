import Arguments
import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Raster
import Site

/// Writes drawings as files, in the colours that the command line chose.
struct ImageWriter {
  let context: ChartContext
  private let palette: Palette
  private let console: Console
  private let isPNG: Bool

  init(_ call: Invocation, site: SiteContext, isPNG: Bool, isDark: Bool? = nil) {
    self.init(
      call, site: site, palette: isDark ?? call.has(Common.dark) ? site.theme.dark : site.theme.light, isPNG: isPNG)
  }

  init(_ call: Invocation, site: SiteContext, palette: Palette, isPNG: Bool = false) {
    self.palette = palette
    context = site.measuredContext(palette)
    console = call.console
    self.isPNG = isPNG
  }

  func deliver(_ drawing: Drawing, scale: Double = 1, to path: String?) throws {
    guard isPNG else { return try console.deliver(drawing.svg(palette), to: path) }

    let picture = try Picture(drawing, palette: palette, scale: scale)
    try console.deliverBinary(picture.png, named: "a PNG", to: path)
    console.report(picture.warnings)
  }

  func deliverPDF(_ pages: [Drawing], to path: String?) throws {
    let document = try PDF(pages: pages, palette: palette, date: context.stats.today.description)
    try console.deliverBinary(document.bytes, named: "a PDF", to: path)
    console.report(document.warnings)
  }

  func deliverTillPrint(_ drawing: Drawing, to path: String?) throws {
    let commands = try TillPrint(drawing, palette: palette)
    try console.deliverBinary(commands.bytes, named: "a printer's data", to: path)
    console.report(commands.warnings)
  }
}
