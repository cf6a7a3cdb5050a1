import Drawing
import HabitCore
import Phrases

/// Sets a card's words as blocks, each as tall as it needs to be.
struct CardWords {
  let card: Card
  let context: ChartContext
  let sheet: Sheet

  var style: CardStyle { context.cardStyle }
  var isFigureInPicture: Bool { card.content.isFigureInPicture }

  private var measure: any TextMeasure { context.measure }
  private var small: Font { Card.smallFont }
  private var isOnSlab: Bool { style == .slab }

  /// The title, the figure, its caption and the dates.
  func head(width: Double, height: Double) -> Drawing {
    var block = Drawing(width: width, height: 0, summary: "")
    let isRoomy = sheet.height > sheet.width
    let title = [card.icon, card.title].compactMap(\.self).joined(separator: " ")
    if isFigureInPicture {
      let size: Double = sheet.isWide ? 56 : isRoomy ? (sheet.height / 17).rounded() : 64
      add(title, display(size), .text, height: size * 1.3, to: &block)
      let phrase = card.content.picture.map { "card.under_" + $0.phrase } ?? ""
      let standard = sheet.isWide ? card.dates : context.phrases(phrase)
      let subtitleSize = isRoomy ? (sheet.width / 28).rounded() : small.size
      add(
        card.caption == card.content.caption ? standard : card.caption, Font(subtitleSize), .muted,
        height: subtitleSize * 1.3, to: &block)
      return block
    }
    let size: Double = isRoomy ? 52 : 42
    var words = Drawing(width: width, height: 0, summary: "")
    add(card.caption, Font(size - 4), .text, height: size * (sheet.isWide || isRoomy ? 2.4 : 1.3), to: &words)
    add(card.dates, small, .muted, height: sheet.isWide ? 80 : 44, to: &words)
    add(title, display(size), .text, height: size * (sheet.isWide || isRoomy ? 2.5 : 1.3), to: &block)
    let largest = min(sheet.isWide ? 190 : sheet.height / 6.6, (height - block.height - words.height) / 1.1).rounded(
      .down)
    var font = measure.shrunk(display(max(64, largest)), toFit: card.figure, in: width)
    font.size = max(small.size, font.size)
    block.height += (font.size * 1.1).rounded()
    write(measure.clipped(card.figure, font, to: width), y: block.height - font.size * 0.25, font, .strong, in: &block)
    block.append(words, gap: 0)
    return block
  }

  /// The author or the site, and the site's address or else the program's name.
  func signature(width: Double, isStacked: Bool) -> Drawing {
    var block = Drawing(width: width, height: 0, summary: "")
    let signer = context.author ?? context.title
    let name = signer == card.title ? "" : signer
    let address = context.address ?? "habitpress"
    let bold = Font(small.size, isBold: true)
    if isStacked {
      add(name, bold, .text, height: 40, to: &block)
      add(address, small, .muted, height: 40, to: &block)
      return block
    }
    let shortAddress = measure.clipped(address, small, to: width * (name.isEmpty ? 1 : 0.62))
    let room = width - measure.width(of: shortAddress, small) - 32
    block.height = 40
    block.write(measure.clipped(name, bold, to: room), x: 0, y: 30, bold, .text)
    let anchor: Label.Anchor = !name.isEmpty ? .end : style == .plate ? .middle : .start
    let x = anchor == .end ? width : anchor == .middle ? width / 2 : 0
    block.write(shortAddress, x: x, y: 30, small, anchor: anchor)
    return block
  }

  /// Names the picture's colours at the foot of `room`.
  /// - Returns: The height that it took.
  func addKey(to drawing: inout Drawing, in room: Box) -> Double {
    let entries = card.content.key.map { entry in
      (
        name: measure.clipped(entry.name, small, to: room.width / 2 - 64),
        ink: entry.ink
      )
    }
    guard !entries.isEmpty else { return 0 }
    let key = Legend.swatches(entries, width: room.width, font: small, context: context)
    drawing.add(
      key, x: room.x + (style == .plate ? ((room.width - key.width) / 2).rounded() : 0), y: room.maxY - key.height)
    return key.height + 14
  }

  /// Each total over its habit's name, in rows of three.
  func totalsGrid(width: Double) -> Drawing {
    let entries = card.content.key
    var block = Drawing(width: width, height: 0, summary: "")
    let columns = max(1, entries.count == 4 ? 2 : min(3, entries.count))
    let pitch = width / Double(columns)
    let wanted = Font(sheet.height > sheet.width ? (sheet.width / 23).rounded() : 36, isBold: true, family: .display)
    let sizes = entries.map { measure.shrunk(wanted, toFit: $0.amount ?? "", in: pitch - 32).size }
    let font = Font(max(small.size, sizes.min() ?? 0), isBold: true, family: .display)
    let rowHeight = (font.size * 1.2 + small.size * (sheet.height > sheet.width ? 1.9 : 1.4)).rounded()
    let anchor: Label.Anchor = style == .plate || entries.count == 1 ? .middle : .start
    for (index, entry) in entries.enumerated() {
      let x = (Double(index % columns) + (anchor == .middle ? 0.5 : 0)) * pitch
      let y = Double(index / columns) * rowHeight + font.size
      let amount = measure.clipped(entry.amount ?? "", font, to: pitch - 32)
      block.write(amount, x: x, y: y, font, Ink(.strong, accent: entry.color), anchor: anchor)
      block.write(
        measure.clipped(entry.name, small, to: pitch - 32), x: x, y: y + small.size * 1.25, small, anchor: anchor)
      block.height = Double(index / columns + 1) * rowHeight
    }
    return block
  }

  /// A line for each total, with its habit's name at the far end.
  func totalsList(width: Double, height: Double) -> Drawing {
    let entries = card.content.key
    var block = Drawing(width: width, height: 0, summary: "")
    let pitch = max(40, min(64, height / Double(max(1, entries.count)))).rounded(.down)
    let font = Font(small.size, isBold: true, family: .display)
    // The habits' colours need the ground behind them.
    let inset: Double = isOnSlab && !entries.isEmpty ? 6 : 0
    if inset > 0 { block.add(.box(Box(-14, 0, width + 28, Double(entries.count) * pitch + 8), radius: 20, .ground)) }
    for entry in entries {
      // "6,465 push-ups" needs no name beside it.
      let isNamed = entry.amount?.lowercased().hasSuffix(entry.name.lowercased()) ?? false
      let amount = measure.clipped(entry.amount ?? "", font, to: width * (isNamed ? 0.95 : 0.6))
      let name =
        isNamed ? "" : measure.clipped(entry.name, small, to: width - 2 * inset - measure.width(of: amount, font) - 16)
      let y = block.height + pitch / 2 + 15
      block.write(amount, x: inset, y: y, font, Ink(.strong, accent: entry.color))
      block.write(name, x: width - inset, y: y, small, .text, anchor: .end)
      block.height += pitch
    }
    return block
  }

  private func display(_ size: Double) -> Font { Font(size, isBold: style != .plate, family: .display) }

  private func add(_ text: String, _ wanted: Font, _ ink: Ink, height: Double, to block: inout Drawing) {
    let (lines, font) = measure.fitted(text, wanted, width: block.width, height: height, smallest: small.size)
    for line in lines {
      block.height += (font.size * 1.24).rounded()
      write(line, y: block.height - font.size * 0.28, font, ink, in: &block)
    }
  }

  private func write(_ text: String, y: Double, _ font: Font, _ ink: Ink, in block: inout Drawing) {
    let isCentred = style == .plate
    block.write(
      text, x: isCentred ? block.width / 2 : 0, y: y.rounded(), font, isOnSlab ? .surface : ink,
      anchor: isCentred ? .middle : .start)
  }
}
