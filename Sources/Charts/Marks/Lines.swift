import Drawing

/// The lines that charts and cards share. `weight` is a line's thickness, by which all else is sized.
extension Drawing {
  /// A total that grows, over its area.
  mutating func addClimb(_ line: [Point], floor: Double, weight: Double) {
    guard let first = line.first, let last = line.last else { return }
    add(.polygon(line + [Point(last.x, floor), Point(first.x, floor)], .shade(1)))
    add(.lines([line], thickness: weight, .shade(4)))
  }

  /// Readings across `width`, with the latest marked. A line through every one of many would be a scribble, so it then
  /// follows the mean of each and its neighbours.
  mutating func addReadings(_ points: [Point], across width: Double, weight: Double) {
    guard let last = points.last else { return }
    let room = width / Double(points.count)
    if room < 1.5 * weight {
      let trend = points.indices.map { index in
        let near = points[max(0, index - 3)...min(points.count - 1, index + 3)]
        return Point(points[index].x, near.reduce(0) { $0 + $1.y } / Double(near.count))
      }
      add(.lines(points.map { [$0] }, thickness: 1.5 * weight, .shade(2)))
      add(.lines([trend], thickness: weight, .shade(4)))
    } else {
      add(.lines([points], thickness: weight, .shade(3)))
      if room >= 3.5 * weight { add(.lines(points.map { [$0] }, thickness: 2.25 * weight, .shade(4))) }
    }
    add(.lines([[last]], thickness: 4 * weight, .shade(4)))
  }
}
