import Arguments
import Charts
import Diagnostics
import Drawing
import Files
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

  func deliver(_ drawing: Drawing, scale: Double = 1, to destination: Destination) throws {
    guard isPNG else { return try console.deliver(drawing.svg(palette), to: destination) }

    let picture = try Picture(drawing, palette: palette, scale: scale)
    try console.deliverBinary(picture.png, named: "a PNG", to: destination)
    console.report(picture.warnings)
  }

  func deliverPDF(_ pages: [Drawing], to destination: Destination) throws {
    let document = try PDF(pages: pages, palette: palette, date: context.stats.today.description)
    try console.deliverBinary(document.bytes, named: "a PDF", to: destination)
    console.report(document.warnings)
  }

  func deliverTillPrint(_ drawing: Drawing, to destination: Destination) throws {
    let commands = try TillPrint(drawing, palette: palette)
    try console.deliverBinary(commands.bytes, named: "a printer's data", to: destination)
    console.report(commands.warnings)
  }
}
