import Drawing
import Phrases

/// How a theme sets its cards.
package enum CardStyle: String, CaseIterable, Sendable {
  /// The words first and flush with the margin, on a plain ground.
  case poster
  /// A plate from a book: a ruled frame, the picture first, and the words centred.
  case plate
  /// The words on a thick slab of colour.
  case slab
}

/// The surface that a card is set on, in pixels.
struct Sheet {
  let width: Double
  let height: Double
  let margin: Double
  /// What is kept clear at the top and at the bottom.
  let top: Double

  var content: Box { Box(margin, top, width - 2 * margin, height - 2 * top) }
  var isWide: Bool { width > height }
}

extension Card.Size {
  var sheet: Sheet {
    switch self {
    case .og: Sheet(width: 1200, height: 630, margin: 56, top: 48)
    case .square: Sheet(width: 1080, height: 1080, margin: 72, top: 60)
    case .portrait: Sheet(width: 1080, height: 1350, margin: 72, top: 72)
    // Apps lay their own controls over a story's ends.
    case .story: Sheet(width: 1080, height: 1920, margin: 72, top: 276)
    }
  }
}

extension Card {
  /// The smallest text on any card.
  static let smallFont: Font = Font(32)

  /// In pixels of that size. Long words shrink, wrap or are cut to fit.
  package func drawing(_ size: Size, in context: ChartContext) -> Drawing { drawing(on: size.sheet, in: context) }

  func drawing(on sheet: Sheet, in context: ChartContext) -> Drawing {
    var card = Drawing(width: sheet.width, height: sheet.height, summary: summary, accent: content.accent)
    let whole = Box(0, 0, sheet.width, sheet.height)
    let style = context.cardStyle
    if let receipt = content.receipt {
      card.add(.box(whole, radius: 0, style == .plate ? .empty : .shade(style == .slab ? 3 : 1)))
      let room = sheet.content.inset(by: -24)
      card.place(receipt.cardDrawing(fitting: room, card: self, in: context), in: room)
      return card
    }
    card.add(.box(whole, radius: 0, position % 3 == 2 ? .wash : .ground))
    if style == .plate {
      card.add(.outline(whole.inset(by: 17), radius: 0, thickness: 4, .text))
      card.add(.outline(whole.inset(by: 25.5), radius: 0, thickness: 1, .text))
    }
    let words = CardWords(card: self, context: context, sheet: sheet)
    var room = sheet.isWide ? setBeside(words, on: sheet, in: &card) : setStacked(words, on: sheet, in: &card)
    if context.phrases.isRightToLeft {
      card.mirror()
      room = room.mirrored(in: sheet.width)
    }
    let frame = Frame(width: room.width, height: room.height, font: Card.smallFont, context: context)
    if let picture = content.picture { card.place(picture.draw(in: frame), x: room.x, y: room.y) }
    return card
  }

  /// A column of words, signed at its foot.
  /// - Returns: The room for the picture.
  private func setBeside(_ words: CardWords, on sheet: Sheet, in card: inout Drawing) -> Box {
    let area = sheet.content
    let isSlab = words.style == .slab
    let columnWidth: Double = 420
    let x = words.style == .plate ? area.maxX - columnWidth : area.x + (isSlab ? 8 : 0)
    let signature = words.signature(width: columnWidth, isStacked: true)
    var room = Box(words.style == .plate ? area.x : area.x + columnWidth + (isSlab ? 76 : 44), area.y, 0, area.height)
    room.width = area.width - columnWidth - (isSlab ? 76 : 44)
    var head = words.head(width: columnWidth, height: area.height - signature.height - 12)
    if words.isFigureInPicture {
      let left = area.height - signature.height - head.height - 24
      head.append(words.totalsList(width: columnWidth, height: left), gap: 14)
    } else {
      room.height -= words.addKey(to: &card, in: room)
    }
    if isSlab { card.addSlab(Box(x - 32, area.y - 20, columnWidth + 64, area.height + 32)) }
    let slack = words.style == .plate ? (area.height - signature.height - head.height) / 2 : 0
    card.add(head, x: x, y: area.y + slack.rounded())
    card.add(signature, x: x, y: area.maxY - signature.height - (isSlab ? 8 : 0))
    return room
  }

  /// The words above or below the picture, and the signature at the foot.
  /// - Returns: The room for the picture.
  private func setStacked(_ words: CardWords, on sheet: Sheet, in card: inout Drawing) -> Box {
    var room = sheet.content
    let gap = (room.height / 30).rounded()
    let signature = words.signature(width: room.width, isStacked: false)
    card.add(signature, x: room.x, y: room.maxY - signature.height)
    room.height -= signature.height + gap
    let padding: Double = words.style == .slab ? 36 : 0
    let head = words.head(width: room.width - 2 * padding, height: room.height * 0.44)
    let headHeight = head.height + padding * 1.6
    let isPictureFirst = (words.style == .plate) == position.isMultiple(of: 2)
    let y = isPictureFirst ? room.maxY - headHeight : room.y
    if words.style == .slab { card.addSlab(Box(room.x, y, room.width, headHeight)) }
    card.add(head, x: room.x + padding, y: (y + padding * 0.8).rounded())
    room.height -= headHeight + gap + padding / 3
    if !isPictureFirst { room.y += headHeight + gap + padding / 3 }
    if words.isFigureInPicture {
      let totals = words.totalsGrid(width: room.width)
      card.add(totals, x: room.x, y: room.maxY - totals.height)
      room.height -= totals.height + gap / 2
    } else {
      room.height -= words.addKey(to: &card, in: room)
    }
    return Box(room.x, room.y.rounded(), room.width, room.height.rounded())
  }
}

extension Drawing {
  /// Like `place`, but its shapes become this drawing's own, so that they are mirrored with it.
  mutating func add(_ other: Drawing, x: Double, y: Double) {
    shapes += other.shapes.map { $0.moved(by: Point(x, y)) }
  }

  mutating func append(_ other: Drawing, gap: Double) {
    add(other, x: 0, y: height + gap)
    height += gap + other.height
  }

  fileprivate mutating func addSlab(_ box: Box) {
    add(.box(Box(box.x, box.y + 12, box.width, box.height), radius: 40, .shade(2)))
    add(.box(box, radius: 40, .strong))
  }
}
