import Drawing

extension Card {
  /// Where the parts of a card go.
  private struct Layout {
    let width: Double
    let height: Double
    let title: Box
    /// Its height is the figure's size.
    let figure: Box
    /// Nil puts the caption beside the figure.
    let caption: Box?
    let chart: Box
    let footer: Box
    let textSize: Double
  }

  /// In pixels of that size. Long words shrink, wrap or are cut to fit.
  package func drawing(_ size: Size, in context: ChartContext) throws -> Drawing {
    let layout: Layout = layout(size)
    let measure: any TextMeasure = context.measure
    var card = Drawing(width: layout.width, height: layout.height, summary: summary, accent: accent)
    card.add(.box(Box(0, 0, layout.width, layout.height), radius: 0, .wash))

    var titleBox: Box = layout.title
    if let icon {
      card.write(icon, x: titleBox.x, y: titleBox.midY + layout.textSize * 0.36, Font(layout.textSize), .text)
      titleBox.x = titleBox.x + layout.textSize * 1.55
      titleBox.width = titleBox.width - layout.textSize * 1.55
    }
    card.paragraph(
      title, Font(layout.textSize, isBold: true, family: .display), .text, in: titleBox, alignment: 0.5, measure)

    let room: Double = layout.figure.width * (layout.caption == nil ? 0.62 : 1)
    let font: Font = measure.shrunk(Font(layout.figure.height, isBold: true, family: .display), toFit: figure, in: room)
    let baseline: Double = layout.figure.y + layout.figure.height * 0.8
    card.write(figure, x: layout.figure.x - font.size * 0.03, y: baseline, font, .strong)
    let beside: Double = layout.figure.x + measure.width(of: figure, font) + 24
    let captionBox: Box = layout.caption ?? Box(beside, baseline - 104, layout.figure.maxX - beside, 114)
    card.paragraph(
      caption, Font((layout.textSize * 0.92).rounded()), .text, in: captionBox,
      alignment: layout.caption == nil ? 1 : 0, measure)

    let small = Font(layout.footer.height)
    let owner: String = title == context.title ? "" : context.title
    let isStacked: Bool = layout.footer.width < 600
    let ownerRoom: Double = layout.footer.width - (isStacked ? 0 : measure.width(of: footnote, small) + 40)
    let bold = Font(small.size, isBold: true)
    card.write(
      measure.clipped(owner, bold, to: ownerRoom), x: layout.footer.x, y: layout.footer.maxY - (isStacked ? 34 : 0),
      bold, .text)
    let isLeft: Bool = isStacked || owner.isEmpty
    card.write(
      footnote, x: isLeft ? layout.footer.x : layout.footer.maxX, y: layout.footer.maxY, small,
      anchor: isLeft ? .start : .end)

    let isMirrored: Bool = context.phrases.isRightToLeft
    if isMirrored { card.mirror() }
    try addChart(
      to: &card, in: isMirrored ? layout.chart.mirrored(in: layout.width) : layout.chart, size: size, context: context)
    return card
  }

  private func layout(_ size: Size) -> Layout {
    switch (size, chart) {
    case (.og, .heatmap):
      Layout(
        width: 1200, height: 630, title: Box(64, 36, 1072, 76), figure: Box(64, 118, 1072, 176), caption: nil,
        chart: Box(48, 310, 1104, 232), footer: Box(64, 570, 1072, 24), textSize: 48)
    case (.og, _):
      Layout(
        width: 1200, height: 630, title: Box(64, 44, 480, 120), figure: Box(64, 180, 480, 190),
        caption: Box(64, 366, 480, 116),
        chart: Box(584, 48, 568, 534), footer: Box(64, 554, 480, 24), textSize: 48)
    case (.square, _):
      Layout(
        width: 1080, height: 1080, title: Box(80, 52, 920, 96), figure: Box(80, 150, 920, 220),
        caption: Box(80, 358, 920, 70),
        chart: Box(64, 440, 952, 532), footer: Box(80, 1008, 920, 28), textSize: 56)
    case (.story, _):
      Layout(
        width: 1080, height: 1920, title: Box(88, 150, 904, 180), figure: Box(88, 330, 904, 310),
        caption: Box(88, 630, 904, 150),
        chart: Box(64, 790, 952, 940), footer: Box(88, 1772, 904, 32), textSize: 68)
    }
  }

  private func addChart(to card: inout Drawing, in panel: Box, size: Size, context: ChartContext) throws {
    let inner: Box = panel.inset(by: size == .og ? 28 : 40)
    let zoom: Double = size == .og ? 1.2 : 2
    func sized(_ request: ChartRequest) -> ChartRequest {
      var result: ChartRequest = request
      result.width = inner.width / zoom
      result.height = inner.height / zoom
      return result
    }
    let drawing: Drawing
    switch chart {
    case .receipt(let formatted):
      return card.place(formatted.drawing(in: context, maximumLines: size == .story ? 7 : 5, isBrief: true), in: panel)
    case .heatmap(let request):
      // As many rows as give the largest cells.
      let choices: [Drawing] = (size == .og && Heatmap.days(of: request).dayCount < 400 ? 1...1 : 1...4).map {
        Heatmap.stacked(request, rows: $0)
      }
      drawing =
        choices.max {
          min(inner.width / $0.width, inner.height / $0.height) < min(inner.width / $1.width, inner.height / $1.height)
        } ?? choices[0]
    case .months(let columns, let request):
      drawing = Patterns.draw(columns, sized(request), key: "trend", days: request.days(orLast: 365))
    case .sized(.completion, var request):
      request.width = size == .square ? 400 : 270
      request.height = size == .square ? 200 : 230
      drawing = CompletionBars.draw(request)
    case .sized(.grid, var request):
      // Whole rows, in about the shape of the panel.
      let count = Double(max(30, request.dayCount ?? 0))
      let perRow = Int((count * inner.width / inner.height).squareRoot().rounded(.up))
      request.limit = perRow
      request.dayCount = perRow * Int((count / Double(perRow)).rounded(.up))
      request.width = Double(perRow) * 30
      drawing = DayGrid.draw(request)
    case .sized(let kind, let request): drawing = try kind.draw(sized(request))
    }
    card.add(.box(panel, radius: 100 * context.roundness, .surface))
    var limit: Double = 4
    if case .heatmap = chart {
      // Cells a whole number of pixels apart have even gaps.
      limit = min(
        limit,
        (min(inner.width / drawing.width, inner.height / drawing.height) * Heatmap.pitch).rounded(.down) / Heatmap.pitch
          + 1e-4)
    }
    card.place(drawing, in: inner, maximumScale: limit)
  }
}

extension Drawing {
  /// - Parameter alignment: 0 sets it at the top of the box, 1 at the bottom.
  fileprivate mutating func paragraph(
    _ text: String, _ wanted: Font, _ ink: Ink, in box: Box, alignment: Double, _ measure: any TextMeasure
  ) {
    let (lines, font): ([String], Font) = measure.fitted(text, wanted, width: box.width, height: box.height)
    let top: Double = box.y + (box.height - Double(lines.count) * font.size * 1.2) * alignment
    for (row, line) in lines.enumerated() {
      write(line, x: box.x, y: (top + (Double(row) * 1.2 + 0.96) * font.size).rounded(), font, ink)
    }
  }
}
