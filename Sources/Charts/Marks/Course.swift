import Drawing
import Foundation

/// A line that turns at each end of a row.
struct Course {
  let area: Box
  let rows: Int

  var pitch: Double { area.height / Double(max(1, rows - 1)) }
  private var straight: Double { area.width - pitch }
  private var turn: Double { .pi * pitch / 2 }

  /// - Parameter share: From 0 at the start to 1 at the end.
  func point(_ share: Double) -> Point {
    let distance = share * (Double(rows) * (straight + turn) - turn)
    let row = min(rows - 1, Int(distance / (straight + turn)))
    let along = distance - Double(row) * (straight + turn)
    let angle = max(0, along - straight) / turn * .pi
    let x = pitch / 2 + min(along, straight) + sin(angle) * pitch / 2
    let y = area.y + (Double(row) + (1 - cos(angle)) / 2) * pitch
    return Point(row.isMultiple(of: 2) ? area.x + x : area.maxX - x, y)
  }

  func line(from start: Double, to end: Double) -> [Point] {
    let steps = max(2, Int((end - start) * Double(rows) * 70))
    return (0...steps).map { point(start + (end - start) * Double($0) / Double(steps)) }
  }
}
