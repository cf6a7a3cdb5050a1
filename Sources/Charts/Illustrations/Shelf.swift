import Drawing
import HabitCore
import HabitStats

/// A spine for each book, in the order in which they were finished.
struct Shelf: Illustration {
  private static let units: Set<String> = ["book", "books", "buch", "bücher", "libro", "libros", "권"]
  private static let mostBooks: Double = 1000

  /// The day of each.
  private let books: [Day]
  var phrase: String { "shelf" }

  /// Nil for anything but a countable number of books.
  init?(of summary: Summary) {
    let total = summary.mainAmount
    guard summary.isDeed, Shelf.units.contains(total.measure.name?.lowercased() ?? ""),
      (1...Shelf.mostBooks).contains(total.value),
      let lived = summary.lived
    else { return nil }
    books = lived.flatMap { repeatElement($0, count: Int(summary.track[$0].value)) }
    guard Double(books.count) == total.value else { return nil }
  }

  func draw(in frame: Frame) -> Drawing {
    var drawing = frame.blank
    // A spine is about five times as tall as it is wide.
    let rows = max(1, Int((Double(books.count) * frame.height / frame.width / 6).squareRoot().rounded()))
    let perRow = (books.count + rows - 1) / rows
    let rowHeight = frame.height / Double(rows)
    let hasLabels = rowHeight > frame.labelHeight * 3
    let board = max(2, min(rowHeight * 0.04, frame.font.size * 0.4))
    let tallest = rowHeight - board - (hasLabels ? frame.labelHeight * 1.15 : rowHeight * 0.1)
    let pitch = min(frame.width / (Double(perRow) + 0.6), tallest / 3.6)
    var random = SeededRandom(seed: 3)
    for (row, start) in stride(from: 0, to: books.count, by: perRow).enumerated() {
      let floor = (Double(row) * rowHeight + tallest).rounded()
      let count = min(perRow, books.count - start)
      let weights = (0..<count).map { _ in Double(random.number(in: 7...13)) }
      var x = (frame.width - pitch * Double(perRow)) / 2
      var labels: [(x: Double, text: String)] = []
      for (offset, weight) in weights.enumerated() {
        let width = pitch * Double(count) * weight / weights.reduce(0, +)
        let height = tallest * Double(random.number(in: 70...100)) / 100
        addSpine(
          Box(x, floor - height, width * 0.92, height), shade: [4, 2, 3, 4, 3][(start + offset) % 5], &random,
          to: &drawing)
        if let label = label(at: start + offset, isFirstInRow: offset == 0, frame) {
          labels.append((x + width / 2, label))
        }
        x += width
      }
      drawing.add(.box(Box(0, floor, frame.width, board), radius: board / 2, .muted))
      if hasLabels { frame.write(labels, y: floor + board + frame.font.size * 1.1, in: &drawing) }
    }
    return drawing
  }

  private func addSpine(_ box: Box, shade: Int, _ random: inout SeededRandom, to drawing: inout Drawing) {
    drawing.add(.box(box, radius: box.width * 0.12, .shade(shade)))
    let band = max(1, box.height * 0.02)
    for height in random.pick([[0.1, 0.86], [0.1, 0.15], [0.8, 0.86], [0.12]]) {
      drawing.add(.box(Box(box.x, box.y + box.height * height, box.width, band), radius: 0, .wash))
    }
    guard random.chance(0.6) else { return }
    let title = Box(box.x + box.width * 0.38, box.y + box.height * 0.26, box.width * 0.24, box.height * 0.36)
    drawing.add(.box(title, radius: title.width / 2, .wash))
  }

  /// Under the first book of a year, a month or a day, as suits their span.
  private func label(at index: Int, isFirstInRow: Bool, _ frame: Frame) -> String? {
    func name(_ day: Day) -> String {
      let span = books[books.count - 1] - books[0]
      if span > 400 { return String(day.year) }
      return span > 31 ? frame.phrases.shortMonths[day.month.number - 1] : frame.phrases.date(day, .short)
    }
    return isFirstInRow || name(books[index]) != name(books[index - 1]) ? name(books[index]) : nil
  }
}
