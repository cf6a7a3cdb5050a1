import Drawing
import HabitCore
import HabitStats

/// A heatmap in as many rows of weeks as give the largest cells. A few weeks are set like a calendar.
struct HeatPicture: Illustration {
  let track: Track
  let days: ClosedRange<Day>
  /// For a challenge: the days after this one are drawn as still to come.
  var known: Day?
  var phrase: String { "heat" }

  func draw(in frame: Frame) -> Drawing {
    let start = Week(containing: days.lowerBound, start: frame.context.stats.weekStart).first
    let weeks = (days.upperBound - start) / 7 + 1
    return weeks <= 7 ? calendar(from: start, weeks: weeks, in: frame) : rows(from: start, weeks: weeks, in: frame)
  }

  private func calendar(from start: Day, weeks: Int, in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let pitch = min(frame.width / 7, (frame.height - frame.labelHeight) / Double(weeks)).rounded(.down)
    let left = ((frame.width - 7 * pitch) / 2).rounded()
    let top = ((frame.height + frame.labelHeight - Double(weeks) * pitch) / 2).rounded()
    drawing.shapes = cells(pitch: pitch, in: frame) { day in
      Point(left + Double((day - start) % 7) * pitch, top + Double((day - start) / 7) * pitch)
    }
    let labels = (0..<7).map { column in
      (x: left + (Double(column) + 0.42) * pitch, text: frame.phrases.shortWeekdays[(start + column).weekday.rawValue])
    }
    frame.write(labels, y: top - frame.font.size * 0.5, in: &drawing)
    return drawing
  }

  private func rows(from start: Day, weeks: Int, in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let heading = frame.labelHeight + 6
    let choices = (1...4).map { rows in
      let columns = (weeks + rows - 1) / rows
      let pitch = min(frame.width / Double(columns), (frame.height / Double(rows) - heading) / 7).rounded(.down)
      return (rows: rows, columns: columns, pitch: pitch)
    }
    let (rows, columns, pitch) = choices.max { $0.pitch < $1.pitch } ?? choices[0]
    let rowHeight = heading + 7 * pitch
    let left = ((frame.width - Double(columns) * pitch) / 2).rounded()
    let top = ((frame.height - Double(rows) * rowHeight) / 2).rounded()
    func row(of day: Day) -> Int { (day - start) / 7 / columns }
    func corner(_ day: Day) -> Point {
      let y = top + Double(row(of: day)) * rowHeight + heading + Double((day - start) % 7) * pitch
      return Point(left + Double((day - start) / 7 % columns) * pitch, y)
    }
    drawing.shapes = cells(pitch: pitch, in: frame, corner: corner)
    let landmarks = frame.phrases.landmarks(in: days)
    for index in 0..<rows {
      let labels = landmarks.filter { row(of: $0.day) == index }.map { (x: corner($0.day).x, text: $0.text) }
      frame.write(labels, y: top + Double(index) * rowHeight + heading - frame.font.size * 0.36, in: &drawing)
    }
    return drawing
  }

  /// Done days are lit and all others are not, so that the lit cells are what the card counts.
  private func cells(pitch: Double, in frame: Frame, corner: (Day) -> Point) -> [Shape] {
    let shades = ShadedDays(track, in: days)
    var layers: [[Point]] = Array(repeating: [], count: 4)
    for day in days where day <= (known ?? track.asOf) {
      layers[max(0, Int(shades[day].shade) - 1)].append(corner(day))
    }
    let side = (pitch * 0.84).rounded()
    let coming = days.filter { day in known.map { day > $0 } ?? false }.map { day in
      let box = Box(corner(day).x, corner(day).y, side, side).inset(by: side / 30)
      return Shape.outline(box, radius: side * frame.context.roundness, thickness: side / 15, .rule)
    }
    return coming
      + layers.enumerated().map { level, corners in
        let ink: Ink = level == 0 ? .rule : .shade(level + 1)
        return .cells(corners, width: side, height: side, radius: side * frame.context.roundness, ink)
      }
  }
}

/// A tile a day, filled as far as what was due got done. A day on which nothing was due is a dot.
struct Tiles: Illustration {
  let shares: [Double?]
  var phrase: String { "tiles" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let (pitch, columns) = frame.packing(shares.count)
    let side = (pitch * 0.86).rounded()
    let radius = side * frame.context.roundness * 0.8
    let left = ((frame.width - Double(columns - 1) * pitch - side) / 2).rounded()
    let top = ((frame.height - Double((shares.count - 1) / columns) * pitch - side) / 2).rounded()
    for (index, share) in shares.enumerated() {
      let tile = Box(left + Double(index % columns) * pitch, top + Double(index / columns) * pitch, side, side)
      guard let share else {
        drawing.add(.lines([[Point(tile.midX, tile.midY)]], thickness: side / 6, .empty))
        continue
      }
      let level = (side * share).rounded()
      if share < 1 { drawing.add(.box(tile, radius: radius, .rule)) }
      if share > 0 { drawing.add(.box(Box(tile.x, tile.maxY - level, side, level), radius: radius, .shade(4))) }
    }
    return drawing
  }
}

/// A measure's readings as one line.
struct ReadingsPicture: Illustration {
  let readings: Readings?
  let days: ClosedRange<Day>
  let scale: AmountScale
  var phrase: String { "readings" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    guard let readings else { return drawing }
    let dot = frame.font.size
    let ends = [readings.highest, readings.lowest].map { scale.text($0, frame.phrases) }
    let left = (ends.map(frame.width).max() ?? 0) + dot
    let area = Box(left, dot, frame.width - left - dot, frame.height - frame.labelHeight - 2 * dot)
    let spread = readings.highest - readings.lowest
    func x(_ day: Day) -> Double {
      area.x + Double(day - days.lowerBound) / Double(max(1, days.dayCount - 1)) * area.width
    }
    let points = readings.points.map { day, value in
      Point(x(day), spread > 0 ? area.maxY - (value - readings.lowest) / spread * area.height : area.midY)
    }
    for (text, y) in zip(ends, spread > 0 ? [area.y, area.maxY] : [area.midY]) {
      drawing.write(text, x: 0, y: y + dot * 0.35, frame.font)
      drawing.add(.lines([[Point(area.x, y), Point(area.maxX, y)]], thickness: 2, .rule))
    }
    drawing.addReadings(points, across: area.width, weight: dot * 0.22)
    let labels = frame.phrases.landmarks(in: days).map { (x: x($0.day), text: $0.text) }
    frame.write(labels, y: frame.height - frame.font.size * 0.25, in: &drawing)
    return drawing
  }
}
