import Drawing
import HabitCore
import HabitStats

/// Days as cells, gathered into one shape for each look. States differ by lightness or by a mark, never by hue alone.
struct DayCells {
  let side: Double
  let radius: Double
  var accent: Color?
  private var shaded: [[Point]] = Array(repeating: [], count: 4)
  private var missed: [Point] = []
  private var ghosts: [Point] = []
  private var dots: [[Point]] = []
  private var strokes: [[Point]] = []
  private var carets: [[Point]] = []
  private var today: Point?

  init(side: Double, roundness: Double, accent: Color? = nil) {
    self.side = side
    self.accent = accent
    radius = (side * roundness * 2).rounded() / 2
  }

  /// - Parameter isMarked: False when something else, such as a day's number, stands in the cell.
  mutating func add(_ mark: DayMark, at corner: Point, isToday: Bool = false, isMarked: Bool = true) {
    if isToday { today = corner }
    if mark.isPartial { missed.append(corner) }
    if mark.shade > 0 { return shaded[Int(mark.shade) - 1].append(corner) }
    if mark.state == .missed { missed.append(corner) } else { ghosts.append(corner) }
    func point(_ across: Double, _ down: Double) -> Point {
      isMarked
        ? Point(corner.x + side * across, corner.y + side * down)
        : Point(corner.x + side * (0.3 + across * 0.4), corner.y + side * (0.66 + down * 0.3))
    }
    switch mark.state {
    case _ where mark.isOver: carets.append([point(0.22, 0.68), point(0.5, 0.3), point(0.78, 0.68)])
    case _ where mark.reason == .paused: strokes += [0.36, 0.64].map { [point($0, 0.28), point($0, 0.72)] }
    case .rest: dots.append([point(0.5, 0.5)])
    case .skipped: strokes.append([point(0.25, 0.75), point(0.75, 0.25)])
    case .unknown: strokes.append([point(0.3, 0.5), point(0.7, 0.5)])
    default: break
    }
  }

  var shapes: [Shape] {
    let layers: [([Point], Ink)] =
      [(ghosts, .ghost), (missed, .empty)] + (2...4).map { (shaded[$0 - 1], .shade($0, of: accent)) }
    var shapes: [Shape] = layers.map { .cells($0, width: side, height: side, radius: radius, $1) }
    // A partial day is filled part of the way, staying below a day's number. In a heatmap the fill is one round stroke,
    // which keeps a year of them small enough to embed.
    let level: Double = (side * (side > 30 ? 0.26 : 0.42)).rounded()
    shapes.append(
      .cells(
        shaded[0].map { Point($0.x, $0.y + side - level) }, width: side, height: level,
        radius: side > 12 ? radius : level / 2,
        .shade(2, of: accent)))
    shapes.append(.lines(dots, thickness: min(4, side / 4), .shade(2, of: accent)))
    shapes.append(.lines(strokes, thickness: 1.2, .muted))
    shapes.append(.lines(carets, thickness: max(1.6, min(2.4, side / 9)), .text))
    if let today {
      shapes.append(
        .outline(Box(today.x, today.y, side, side).inset(by: -0.5), radius: radius + 0.5, thickness: 1.5, .text))
    }
    return shapes
  }
}

extension HoverMap {
  /// For the days of a track.
  init(slot: Box, firstDay: Day, request: ChartRequest) {
    let scale = request.scale
    self.init(slot: slot, firstDay: firstDay, unit: request.subject.history == nil ? "%" : scale.label)
    unitSize = scale.size
  }

  mutating func add(_ mark: DayMark, showsValue: Bool) {
    let letter: Unicode.Scalar =
      switch mark.state {
      case _ where mark.reason == .paused: "z"
      case _ where mark.reason == .slip: "y"
      case .outside: "o"
      case .done: "d"
      case .missed where mark.isPartial: "p"
      case .missed: mark.value > 0 ? "x" : "m"
      case .skipped: "s"
      case .rest: mark.shade > 1 ? "d" : "r"
      case .pending: "t"
      case .unknown: "u"
      }
    add(state: UInt8(ascii: letter), value: showsValue && mark.hasEntry ? mark.value : nil)
  }
}
