import Drawing
import Foundation
import HabitCore
import Raster
import Testing

private func inkedArea(_ paint: (PixelBuffer) -> Void) -> Double {
  let buffer = PixelBuffer(width: 100, height: 20)
  var area = 0.0
  for top in stride(from: 0, to: 100, by: 20) {
    buffer.start(atRow: top, filledWith: 0)
    paint(buffer)
    area += (0..<2000).reduce(0) { $0 + Double(buffer.words[$1] >> 24) / 255 }
  }
  return area
}

@Test(arguments: 0..<20) func aShapeInksItsOwnArea(seed: Int) {
  var random = SeededRandom(seed: seed)
  func length(_ lowest: Double, _ highest: Double) -> Double {
    lowest + Double(random.next() % 1000) / 1000 * (highest - lowest)
  }
  let box = Box(length(0, 40), length(0, 40), length(8, 50), length(8, 50))
  let radius = length(0, min(box.width, box.height) / 2)
  let expected = box.width * box.height - (4 - .pi) * radius * radius
  #expect(abs(inkedArea { $0.fill(box, radius: radius, with: .max) } / expected - 1) < 0.02)

  let angle = length(0, 2 * .pi)
  let thickness = length(1.5, 8)
  let end = Point(50 + 40 * cos(angle), 50 + 40 * sin(angle))
  #expect(
    abs(inkedArea { $0.stroke(from: Point(50, 50), to: end, thickness: thickness, with: .max) } / (40 * thickness) - 1)
      < 0.04)
}

@Test func whatLiesOutsideIsCutOff() {
  #expect(inkedArea { $0.fill(Box(-50, 90, 1e12, 50), radius: 0, with: .max) } == 1000)
  #expect(inkedArea { $0.stroke(from: Point(-500, 50), to: Point(500, 50), thickness: 2, with: .max) } == 200)
}
