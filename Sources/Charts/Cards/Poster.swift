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
    let years = wholeLife.lowerBound.year...wholeLife.upperBound.year
    var request = self
    if years.count == 1, period == nil { request.period = .year(years.lowerBound) }
    let card =
      request.period == nil
      ? Card(name: "poster", content: wheels(of: years), request: self) : try Card(.wheel, request)
    let width: Double = 1500
    let sheet = Sheet(
      width: width, height: (width * paper.size.height / paper.size.width).rounded(), margin: 120, top: 130)
    var drawing = Drawing(
      width: paper.size.width, height: paper.size.height, summary: card.altText, accent: subject.color)
    drawing.add(.box(Box(0, 0, drawing.width, drawing.height), radius: 0, .ground))
    drawing.place(card.drawing(on: sheet, in: context), x: 0, y: 0, scale: paper.size.width / width)
    return drawing
  }

  /// Every year has the same habits in the same rings.
  private func wheels(of years: ClosedRange<Int>) -> CardContent {
    let whole = WheelPicture(subject, days: wholeLife, form: form, limit: nil, context: context)
    let wheels = years.map { year in
      var wheel = whole
      wheel.days = ClosedRange(year: year)
      wheel.figure = String(year)
      wheel.caption = phrases("count.day", count: Tally(subject, in: wheel.days).activeDays)
      wheel.showsLabels = years.count <= 4
      return wheel
    }
    var card = CardContent(
      figure: whole.figure, caption: whole.caption, days: wholeLife, picture: YearWheels(wheels: wheels))
    card.key = totals(of: whole.habits, in: wholeLife)
    card.history = subject.history
    card.accent = subject.color
    return card
  }
}
