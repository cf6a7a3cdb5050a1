import Drawing
import HabitCore
import HabitStats
import Phrases

/// The one picture of a card, a poster or a statement. Unlike a chart it fills the room that it is given, and its few
/// labels are all of one size.
protocol Illustration: Sendable {
  func draw(in frame: Frame) -> Drawing
  /// The key of what it shows, in words, under `picture` in the strings file.
  var phrase: String { get }
}

/// The room for an illustration.
struct Frame {
  let width: Double
  let height: Double
  let font: Font
  let context: ChartContext

  var phrases: Phrasebook { context.phrases }
  var blank: Drawing { Drawing(width: width, height: height, summary: "") }
  /// The height of a row of labels.
  var labelHeight: Double { (font.size * 1.5).rounded() }

  func width(of text: String) -> Double { context.measure.width(of: text, font) }

  /// Writes labels along a baseline, each centred on its position: all of them, or every second, third and so on.
  func write(_ labels: [(x: Double, text: String)], y: Double, in drawing: inout Drawing) {
    let placed = labels.map { x, text in
      let half = width(of: text) / 2
      return (middle: min(max(x, half), width - half), half: half, text: text)
    }
    for step in 1...max(1, placed.count) {
      let chosen = stride(from: 0, to: placed.count, by: step).map { placed[$0] }
      let isRoomy = zip(chosen, chosen.dropFirst()).allSatisfy {
        $1.middle - $0.middle >= $0.half + $1.half + font.size * 0.4
      }
      guard isRoomy else { continue }
      for label in chosen { drawing.write(label.text, x: label.middle, y: y, font, anchor: .middle) }
      return
    }
  }

  /// The side and the columns of the largest square cells of which `count` fit.
  func packing(_ count: Int) -> (pitch: Double, columns: Int) {
    let choices = (1...max(1, min(count, 200))).map { columns in
      let rows = (max(1, count) + columns - 1) / columns
      return (pitch: min(width / Double(columns), height / Double(rows)).rounded(.down), columns: columns)
    }
    return choices.max { $0.pitch < $1.pitch } ?? (1, 1)
  }
}

extension Phrasebook {
  /// The days that name a range on an axis: its years, its months or some dates.
  func landmarks(in days: ClosedRange<Day>) -> [(day: Day, text: String)] {
    if days.dayCount <= 62 {
      let step = days.dayCount <= 16 ? 1 : 7
      return stride(from: days.lowerBound, through: days.upperBound, by: step).map { ($0, date($0, .short)) }
    }
    let months = (days.lowerBound.month...days.upperBound.month).filter { days.contains($0.first + 14) }
    guard days.dayCount > 730 else { return months.map { ($0.first + 14, shortMonths[$0.number - 1]) } }
    return months.filter { $0.number == 1 }.map { ($0.first + 14, String($0.year)) }
  }
}
