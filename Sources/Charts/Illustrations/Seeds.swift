import Drawing
import Foundation

/// So many dots, set like the seeds of a sunflower, with the newest at the rim.
struct Seeds: Illustration {
  let count: Int
  var phrase: String { "seeds" }
  private static let goldenAngle: Double = .pi * (3 - 5.0.squareRoot())

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let spacing = min(frame.width, frame.height) / 2 / (Double(count).squareRoot() + 0.8)
    let side = max(2, (spacing * 1.42).rounded())
    var rings: [[Point]] = [[], [], []]
    for index in 0..<count {
      let radius = spacing * (Double(index) + 0.5).squareRoot()
      let angle = Double(index) * Seeds.goldenAngle
      let corner = Point(
        (frame.width - side) / 2 + radius * cos(angle), (frame.height - side) / 2 + radius * sin(angle))
      rings[index * 7 < count ? 0 : index * 2 < count ? 1 : 2].append(corner)
    }
    for (ring, corners) in rings.enumerated() {
      drawing.add(.cells(corners, width: side, height: side, radius: side / 2, .shade(ring + 2)))
    }
    return drawing
  }
}
