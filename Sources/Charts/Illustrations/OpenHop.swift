import Drawing

/// A first gap that is still open: a line has taken off, and its dot is in the air.
struct OpenHop: Illustration {
  var phrase: String { "in_the_air" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let thickness = frame.font.size * 0.8
    let takeOff = Point(frame.width * 0.3, frame.height - thickness * 1.4)
    let rise = frame.height - thickness * 3.4
    let hop = stride(from: 0.0, through: 0.625, by: 1 / 32).map { share in
      Point(takeOff.x + frame.width * 0.9 * share, takeOff.y - rise * 4 * share * (1 - share))
    }
    drawing.add(.lines([hop], thickness: thickness * 0.36, isDashed: true, .shade(4)))
    drawing.add(.lines([[Point(thickness / 2, takeOff.y), takeOff]], thickness: thickness, .shade(2)))
    drawing.add(.lines([hop.suffix(1)], thickness: thickness * 2.2, .shade(4)))
    return drawing
  }
}
