import Drawing
import HabitStats

/// One outing as a road that winds down the picture, with a post at each kilometre or mile.
struct Road: Illustration {
  let distance: Amount
  var phrase: String { "road" }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    let size = frame.font.size
    let area = Box(size * 1.5, size * 2.2, frame.width - 3 * size, frame.height - size * 3.6)
    let course = Course(area: area, rows: max(3, min(5, Int(area.height / (size * 4)) + 1)))
    drawing.add(.lines([course.line(from: 0, to: 1)], thickness: size * 1.1, .shade(4)))
    let step = [1, 2, 5, 10, 50, 100].first { distance.value / $0 <= 45 } ?? distance.value
    let posts = Array(stride(from: step, to: distance.value, by: step))
    drawing.add(.lines(posts.map { [course.point($0 / distance.value)] }, thickness: size * 0.42, .ground))
    for post in posts where posts.count < 8 || Int(post / step).isMultiple(of: 5) {
      let point = course.point(post / distance.value)
      drawing.add(.lines([[point]], thickness: size * 2, .text))
      drawing.write(
        frame.phrases.number(post), x: point.x, y: point.y + size * 0.36, Font(size, isBold: true), .ground,
        anchor: .middle)
    }
    drawing.add(.lines([[course.point(0)], [course.point(1)]], thickness: size * 2, .shade(4)))
    return drawing
  }
}
