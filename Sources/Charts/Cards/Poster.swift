import Drawing
import HabitCore
import HabitStats
import Phrases

/// A sheet to print on.
package enum Paper: String, CaseIterable, Sendable {
  case a4, a3, a2, letter

  /// In points, upright.
  package var size: (width: Double, height: Double) {
    switch self {
    case .a4: (595.28, 841.89)
    case .a3: (841.89, 1190.55)
    case .a2: (1190.55, 1683.78)
    case .letter: (612, 792)
    }
  }
}

extension CardRequest {
  /// The wheel of its period, or without one a wheel for each year. The drawing's unit is a point.
  package func poster(on paper: Paper) throws -> Drawing {
    var request = self
    request.subject = context.stats.focus(of: subject, in: period?.days ?? wholeLife)
    let years = request.wholeLife.lowerBound.year...request.wholeLife.upperBound.year
    if years.count == 1, period == nil { request.period = .year(years.lowerBound) }
    let card =
      request.period == nil
      ? Card(name: "poster", content: request.wheels(of: years), request: request) : try Card(.wheel, request)
    let width: Double = 1500
    let sheet = Sheet(
      width: width, height: (width * paper.size.height / paper.size.width).rounded(), margin: 90, top: 100)
    var drawing = Drawing(
      width: paper.size.width, height: paper.size.height, summary: card.altText, accent: request.subject.color)
    drawing.add(.box(Box(0, 0, drawing.width, drawing.height), radius: 0, .ground))
    drawing.place(card.drawing(on: sheet, in: context), x: 0, y: 0, scale: paper.size.width / width)
    return drawing
  }

  /// Every year has the same habits in the same rings.
  private func wheels(of years: ClosedRange<Int>) -> CardContent {
    if prefersPortrait { return portrait(of: subject.summary) }
    let whole = WheelPicture(subject, days: wholeLife, form: form, limit: nil, context: context)
    let wheels = years.map { year in
      var wheel = whole
      wheel.days = ClosedRange(year: year)
      wheel.figure = String(year)
      let (figure, unit) = WheelPicture.centre(of: Summary(of: subject, in: wheel.days.clamped(to: wholeLife)), phrases)
      wheel.caption = figure + " " + unit
      wheel.showsLabels = year == years.upperBound
      return wheel
    }
    var card = CardContent(
      figure: whole.figure, caption: whole.caption, days: wholeLife, picture: YearWheels(wheels: wheels))
    card.isFigureInPicture = true
    card.key = whole.isOfMoods ? moodKey(of: subject.summary) : totals(of: whole.habits)
    card.history = subject.history
    card.accent = subject.color
    return card
  }
}
