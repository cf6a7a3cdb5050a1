import Drawing
import Foundation

/// A life without a gap: one line that winds outwards to a dot.
struct Unbroken: Illustration {
  private static let turns: Double = 5
  private static let stepsPerTurn: Double = 120

  var phrase: String { "unbroken" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let half = min(frame.width, frame.height) / 2
    let thickness = half / Unbroken.turns * 0.45
    let reach = half - thickness * 0.9
    let line = stride(from: 0, through: Unbroken.turns * Unbroken.stepsPerTurn, by: 1).map { step in
      let turn = step / Unbroken.stepsPerTurn
      let radius = reach * turn / Unbroken.turns
      return Point(frame.width / 2 + radius * sin(turn * 2 * .pi), frame.height / 2 - radius * cos(turn * 2 * .pi))
    }
    drawing.add(.lines([line], thickness: thickness, .shade(3)))
    drawing.add(.lines([line.suffix(1)], thickness: thickness * 1.8, .shade(4)))
    return drawing
  }
}
