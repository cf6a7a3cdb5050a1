import Drawing
import HabitCore
import HabitStats
import Phrases

extension FormattedReceipt {
  /// The paper on a tinted table, for the SVG and PNG formats.
  package func picture(in context: ChartContext) -> Drawing {
    let paper = roll(in: context).torn()
    var table = Drawing(width: paper.width + 64, height: paper.height + 64, summary: paper.summary)
    table.add(.box(Box(0, 0, table.width, table.height), radius: 0, .wash))
    table.place(paper, x: 32, y: 32)
    return table
  }

  /// All that it says, from top to bottom.
  func roll(width: Double = 440, margin: Double = 24, in context: ChartContext) -> TillRoll {
    var roll = TillRoll(
      width: width, context: context, summary: "\(heading): \(total.label) \(total.figure)", margin: margin)
    roll.centre(title, Font(20, isBold: true, family: .mono), .text)
    roll.centre(heading, Font(15, family: .mono), .text)
    roll.centre(dates, TillRoll.small, .muted)
    roll.rule(isDashed: true)
    addHabits(lines, tracked, to: &roll)
    roll.strip(days, height: 52)
    roll.rule(isDashed: false)
    roll.row(total, font: Font(19, isBold: true, family: .mono))
    roll.rule(isDashed: false)
    for fact in facts { roll.row(fact) }
    roll.rule(isDashed: true)
    for sentence in targets { roll.centre(sentence, TillRoll.small, .text, lines: 8) }
    if !targets.isEmpty { roll.rule(isDashed: true) }
    if let stamp { roll.stamp(stamp) }
    for sentence in highlights { roll.centre(sentence, TillRoll.small, .text) }
    if !highlights.isEmpty { roll.rule(isDashed: true) }
    roll.centre(message, TillRoll.small, .muted)
    roll.barcode(barcode, height: 34)
    if let unitNote { roll.centre(unitNote, Font(11, family: .mono), .muted) }
    return roll
  }

  /// As much as fits a card in its smallest text. Further habits are summed into one line.
  func cardDrawing(fitting room: Box, card: Card, in context: ChartContext) -> Drawing {
    let scale = Card.smallFont.size / TillRoll.small.size + 0.001
    let isWide = room.width > room.height * 1.4
    let height = room.height / scale
    var roll = TillRoll(
      width: room.width / scale, context: context, summary: card.summary, margin: 18, top: isWide ? 8 : 16)
    let bold = Font(isWide ? 15 : 19, isBold: true, family: .mono)
    let signature = context.address ?? context.author ?? context.title
    if isWide {
      roll.sides(card.title, bold, dates)
    } else {
      roll.centre(card.title, bold, .text, lines: 1)
      roll.centre(dates, TillRoll.small, .muted, lines: 1)
    }
    roll.rule(isDashed: true, height: isWide ? 8 : 16)
    let foot: Double = isWide ? 62 : 116
    let fitting = max(2, Int((height - roll.height - foot) / TillRoll.rowHeight) - 1)
    let (shown, others) = abridged(to: fitting, context.phrases)
    if !(shown + others).isEmpty { roll.habitRows(shown + others, heads: heads) }
    var spare = height - roll.height - foot
    if spare >= 76, !days.isEmpty {
      let bars = min(90, spare - 66)
      roll.rule(isDashed: true, height: 16)
      roll.strip(days, height: bars, smallest: TillRoll.small.size)
      spare -= bars + 54
    }
    let stampHeight: Double = stamp != nil && spare >= 44 ? 44 : 0
    let progress = standings.map { Row(label: $0.history.title, figure: phrases.progress(of: $0)) }
    let shownFacts = (progress + facts).prefix(max(0, Int((spare - stampHeight) / TillRoll.rowHeight)))
    roll.height += max(0, spare - stampHeight - Double(shownFacts.count) * TillRoll.rowHeight) / 2
    roll.rule(isDashed: false, height: isWide ? 8 : 16)
    roll.row(card.caption == card.content.caption ? total : Row(label: card.caption, figure: total.figure), font: bold)
    for fact in shownFacts { roll.row(fact) }
    if let stamp, stampHeight > 0 { roll.stamp(stamp) }
    if !isWide { roll.barcode(barcode, height: 20) }
    roll.centre(signature, TillRoll.small, .muted, lines: 1)
    return roll.torn(height: height)
  }

  private func addHabits(_ lines: [Row], _ tracked: [Row], to roll: inout TillRoll) {
    guard !(lines + tracked).isEmpty else { return }
    roll.habitRows(lines + tracked, heads: heads)
    if let markKey { roll.centre(markKey, Font(11, family: .mono), .muted) }
    roll.rule(isDashed: true)
  }

  /// Limits, quit habits and moods get up to a third of the rows, so that they are not crowded out.
  private func abridged(to count: Int, _ phrases: Phrasebook) -> (lines: [Row], tracked: [Row]) {
    guard lines.count + tracked.count > count else { return (lines, tracked) }
    let others = Array(tracked.prefix(max(count - lines.count, count / 3)))
    let room = count - others.count
    guard lines.count > room else { return (lines, others) }
    let rest = receipt.lines.dropFirst(room - 1).reduce(0) { $0 + $1.units }
    var more = Row(label: phrases("receipt.more", count: lines.count - room + 1), figure: phrases.number(rest))
    if hasUnits { more.units = more.figure }
    return (lines.prefix(room - 1) + [more], others)
  }
}
