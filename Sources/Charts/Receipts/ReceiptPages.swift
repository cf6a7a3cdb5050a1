import Drawing

/// What a receipt is printed on.
package enum ReceiptPaper: String, CaseIterable, Sendable {
  case narrowRoll = "58mm"
  case wideRoll = "80mm"
  case a4, letter

  /// The dots across a till printer's head, which has eight to the millimetre; nil for a sheet.
  package var dots: Int? { self == .narrowRoll ? 384 : self == .wideRoll ? 576 : nil }
}

extension FormattedReceipt {
  private static let pointsPerMillimetre: Double = 72 / 25.4

  /// A unit is a dot of the printer.
  package func raster(dots: Int, in context: ChartContext) -> Drawing {
    let scale = 1.5
    let ink = roll(width: Double(dots) / scale, margin: 2, in: context).printed
    var drawing = Drawing(width: Double(dots), height: (ink.height * scale).rounded(.up), summary: ink.summary)
    drawing.add(.box(Box(0, 0, drawing.width, drawing.height), radius: 0, .surface))
    drawing.place(ink, x: 0, y: 0, scale: scale)
    return drawing
  }

  /// In points. A roll is one page, as long as it needs to be.
  package func pages(on paper: ReceiptPaper, in context: ChartContext) -> [Drawing] {
    guard let dots = paper.dots else { return sheets(of: paper == .a4 ? .a4 : .letter, in: context) }
    let ink = raster(dots: dots, in: context)
    let scale = FormattedReceipt.pointsPerMillimetre / 8
    let width = (paper == .narrowRoll ? 58 : 80) * FormattedReceipt.pointsPerMillimetre
    var page = Drawing(width: width, height: (ink.height * scale).rounded(.up), summary: ink.summary)
    page.place(ink, x: (width - ink.width * scale) / 2, y: 0, scale: scale)
    return [page]
  }

  /// It shrinks to fit one sheet while its text stays over seven points, and otherwise runs on.
  private func sheets(of paper: Paper, in context: ChartContext) -> [Drawing] {
    let roll = roll(in: context)
    let margin: Double = 40
    let room = paper.size.height - 2 * margin
    let fitting = min(1, room / roll.printed.height)
    let scale = fitting >= 0.55 ? fitting : 0.8
    return roll.pieces(height: room / scale + 0.01).map { piece in
      var page = Drawing(width: paper.size.width, height: paper.size.height, summary: piece.summary)
      page.place(piece, x: (page.width - piece.width * scale) / 2, y: margin, scale: scale)
      return page
    }
  }
}
