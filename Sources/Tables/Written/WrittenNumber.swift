import Diagnostics

/// A number whose decimal mark may be a point or a comma, with or without thousands marks.
package struct WrittenNumber {
  private let withPoint: Double?
  private let withComma: Double?

  /// To six places, beyond which a spreadsheet's arithmetic leaves noise.
  init(stored number: Double) {
    withPoint = number.magnitude < 1e9 ? (number * 1e6).rounded() / 1e6 : number
    withComma = withPoint
  }

  package init?(_ text: String) {
    guard text.utf8.count <= 40 else { return nil }
    if text.isDigits {
      withPoint = Double(text)
      withComma = withPoint
      return
    }
    withPoint = WrittenNumber.value(of: text, mark: ".", thousands: ",")
    withComma = WrittenNumber.value(of: text, mark: ",", thousands: ".")
    if withPoint == nil, withComma == nil { return nil }
  }

  /// The number that a cell starts with, and what follows it.
  static func leading(_ text: String) -> (number: WrittenNumber, rest: String)? {
    if let whole = WrittenNumber(text) { return (whole, "") }
    let digits: Substring = text.prefix { $0.isNumber || ".,'’ +-".contains($0) }
    guard let number = WrittenNumber(String(digits).trimmed) else { return nil }
    return (number, String(text[digits.endIndex...]))
  }

  /// The mark that these cells use, if some can be read only one way and those agree.
  static func mark(in cells: some Sequence<String>) -> ReadOptions.DecimalMark? {
    var marks: Set<ReadOptions.DecimalMark> = []
    for cell in cells where cell.utf8.count <= 20 && cell.utf8.contains(where: { $0 == 0x2C || $0 == 0x2E }) {
      guard let number = leading(cell.folded)?.number else { continue }
      if number.withPoint == nil { marks.insert(.comma) }
      if number.withComma == nil { marks.insert(.point) }
    }
    return marks.count == 1 ? marks.first : nil
  }

  /// Nil when it can be read both ways and no mark is given.
  package func value(mark: ReadOptions.DecimalMark?) -> Double? {
    guard let withPoint, let withComma, withPoint != withComma else { return withPoint ?? withComma }
    return mark.map { $0 == .point ? withPoint : withComma }
  }

  private static func value(of text: String, mark: Character, thousands: Character) -> Double? {
    let sign: Substring = text.prefix(text.first == "-" || text.first == "+" ? 1 : 0)
    let body: Substring = text.dropFirst(sign.count).prefix { $0 != "e" && $0 != "E" }
    let parts: [Substring] = body.split(separator: mark, omittingEmptySubsequences: false)
    let groups: [Substring] = parts[0].split(omittingEmptySubsequences: false) { $0 == thousands || " '’".contains($0) }
    let isGrouped: Bool =
      (1...3).contains(groups[0].count) && groups[0].first != "0" && groups.dropFirst().allSatisfy { $0.count == 3 }
    let whole: String = groups.joined()
    let fraction: String = parts.dropFirst().joined()
    guard parts.count <= 2, groups.count == 1 || isGrouped, (whole + fraction).isDigits else { return nil }
    return Double("\(sign)0\(whole).\(fraction)0\(text[body.endIndex...])").flatMap { $0.isFinite ? $0 : nil }
  }
}

extension WrittenNumber {
  /// Three digits after a mark are more often thousands than decimals.
  var likelyMarks: [ReadOptions.DecimalMark] {
    value(mark: .point) ?? 0 >= value(mark: .comma) ?? 0 ? [.point, .comma] : [.comma, .point]
  }
}
