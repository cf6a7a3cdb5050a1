import Diagnostics
import Drawing
import HabitCore
import HabitStats
import Phrases

/// Where a target stands. With its legend it has its title and sentence, and makes sense alone.
enum TargetChart {
  static let chart: ChartDefinition = ChartDefinition(options: [.width, .height, .legend], draw: draw)

  static func draw(_ request: ChartRequest) throws -> Drawing {
    let standing = try request.target ?? request.subject.leadingStanding()
    let phrases = request.phrases
    let font = Font(15)
    let frame = Frame(width: request.width ?? 440, height: request.height ?? 220, font: font, context: request.context)
    var drawing = request.drawing(width: frame.width, height: 0, summary: phrases.line(standing))
    drawing.accent = request.color ?? standing.history.color
    if request.showsLegend ?? true {
      let texts: [(String, Font, Ink)] = [
        (phrases.title(of: standing), Font(19, isBold: true, family: .display), .text),
        (phrases.sentence(standing), font, .muted),
      ]
      for (text, font, ink) in texts {
        for line in request.context.measure.wrapped(text, font, width: frame.width, lines: 3) {
          drawing.height += (font.size * 1.35).rounded()
          drawing.write(line, x: 0, y: drawing.height - 6, font, ink)
        }
      }
    }
    drawing.append(TargetPicture.of(standing).draw(in: frame), gap: 4)
    return drawing
  }
}

extension Subject {
  /// The first target that is under way, or else the first that there is.
  func leadingStanding() throws -> TargetStanding {
    let all = habits.flatMap(\.latestStandings)
    guard let standing = all.first(where: \.isPresent) ?? all.first else {
      throw Diagnostic(
        "there is no target to draw", hint: "add one under 'targets' in the settings, or with 'habitpress target add'")
    }
    return standing
  }
}

extension CardRequest {
  func content(of standing: TargetStanding) -> CardContent {
    let (figure, goal) = phrases.parts(of: standing)
    let unit = phrases.label(of: standing.own.measure)
    let isValue = standing.target.kind == .value
    var caption = isValue ? unit : phrases("target.of_goal", ["goal": goal])
    caption = phrases("target.sentence", ["progress": caption, "outlook": phrases.outlook(of: standing)])
    let days = standing.from...max(standing.from, standing.lastDay)
    var card = CardContent(
      figure: standing.current == nil ? goal : figure, caption: String(caption.drop { ", ".contains($0) }.dropLast()),
      days: days, picture: TargetPicture.of(standing))
    card.name = phrases.title(of: standing)
    card.history = standing.history
    card.accent = standing.history.color
    return card
  }
}
