import HabitCore
import Markup
import Tables

/// The fields and checkboxes of one Obsidian or Logseq note. Its other text is never kept.
struct DailyNote {
  struct Field {
    let name: String
    /// As a spreadsheet's cell would hold it; empty when nothing is written.
    let value: String
  }

  /// What the Tasks plugin writes after a task's text.
  private static let taskMarks: Set<Character> = ["🔼", "⏫", "🔽", "⏬", "🔺", "✅", "📅", "⏳", "🛫", "➕", "🔁", "❌"]

  private(set) var fields: [Field] = []

  init(_ bytes: [UInt8]) {
    var lines = bytes.split(separator: 0x0A, omittingEmptySubsequences: false)[...]
    func text(_ line: ArraySlice<UInt8>) -> String { String(decoding: line.prefix(1000), as: UTF8.self).trimmed }
    if lines.first.map(text) == "---",
      let end = lines.dropFirst().firstIndex(where: { $0.count < 6 && text($0) == "---" })
    {
      for line in lines[1..<end] { readProperty(text(line)) }
      lines = lines[(end + 1)...]
    }
    var isInCode = false
    var isInComment = false
    for line in lines {
      let whole = isInCode ? line : DailyNote.withoutComments(line, isInComment: &isInComment)
      let start = whole.drop { $0 <= 0x20 || $0 == UInt8(ascii: ">") }
      let item = DailyNote.item(in: start)
      if (item ?? start).starts(with: "```".utf8) { isInCode.toggle() }
      guard !isInCode else { continue }
      let hasFields = zip(start, start.dropFirst()).contains { $0 == 0x3A && $1 == 0x3A }
      if let item, item.first == UInt8(ascii: "[") || item.starts(with: "DONE ".utf8) || item.starts(with: "TODO ".utf8)
      {
        readTask(text(item))
      }
      if hasFields { readInlineFields(text(item ?? start)) }
    }
  }

  /// What follows a bullet or a list's number.
  private static func item(in line: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
    let afterDigits = line.drop { (48...57).contains($0) }
    let marks = afterDigits.count < line.count ? ".)" : "-*+"
    return afterDigits.first.map(marks.utf8.contains) == true ? afterDigits.dropFirst().drop { $0 == 0x20 } : nil
  }

  /// Obsidian's `%% … %%` and HTML's `<!-- … -->`, which may span lines.
  private static func withoutComments(_ line: ArraySlice<UInt8>, isInComment: inout Bool) -> ArraySlice<UInt8> {
    guard isInComment || line.contains(where: { $0 == UInt8(ascii: "%") || $0 == UInt8(ascii: "<") }) else {
      return line
    }
    var kept: [UInt8] = []
    var rest = line
    while let byte = rest.first {
      if "%<-".utf8.contains(byte),
        let mark = ["%%", isInComment ? "-->" : "<!--"].first(where: { rest.starts(with: $0.utf8) })
      {
        isInComment.toggle()
        rest = rest.dropFirst(mark.utf8.count)
      } else {
        if !isInComment { kept.append(byte) }
        rest = rest.dropFirst()
      }
    }
    return kept[...]
  }

  /// Of amounts in one unit, or of times. Nil for anything else.
  static func sum(of texts: [String]) -> String? {
    var total: Double = 0
    var units = Set<String>()
    for text in texts {
      switch WrittenValue(text.trimmed, durations: .hoursAndMinutes) {
      case .minutes(let minutes):
        total += minutes
        units.insert("min")
      case .amount(let number, let unit):
        guard let amount = number.value(mark: nil) ?? number.value(mark: .point) else { return nil }
        let scale = unit.flatMap(Quantity.minutes)
        total += amount * (scale ?? 1)
        units.insert(scale == nil ? unit ?? "" : "min")
      default: return nil
      }
    }
    return units.count == 1 ? "\(total.plainText(places: 6)) \(units.joined())".trimmed : nil
  }

  /// `key: value`. A list of amounts is their sum, and each item of another is a tick under its own name.
  private mutating func readProperty(_ whole: String) {
    let isCommented = whole.utf8.contains(UInt8(ascii: "#")) && !whole.utf8.contains(where: "\"'".utf8.contains)
    let line = isCommented ? whole.replacing(/(?:^|\s)#(?:\s.*|$)/, with: "") : whole
    if line.hasPrefix("- ") { return add(String(line.dropFirst(2)), "x") }
    guard let colon = line.firstIndex(of: ":") else { return }
    let value = String(line[line.index(after: colon)...]).trimmed
    guard value.hasPrefix("["), !value.hasPrefix("[[") else { return add(String(line[..<colon]), value) }
    let items = value.dropFirst().dropLast().split(separator: ",").map(String.init)
    if let sum = DailyNote.sum(of: items) { return add(String(line[..<colon]), sum) }
    for item in items { add(item, "x") }
  }

  private mutating func readTask(_ item: String) {
    let marks = ["[x] ": "x", "[X] ": "x", "DONE ": "x", "[ ] ": "no", "TODO ": "no", "[-] ": "skip"]
    guard let (start, value) = marks.first(where: { item.hasPrefix($0.key) }) else { return }
    let text = item.dropFirst(start.count).drop(while: DailyNote.taskMarks.contains).prefix {
      !DailyNote.taskMarks.contains($0)
    }
    let title = text.firstRange(of: "::").map { text[..<$0.lowerBound].prefix { $0 != "[" && $0 != "(" } } ?? text
    // A link shows its last part. A priority and a block's id are no words of the name.
    let hasLink = title.utf8.contains(UInt8(ascii: "["))
    let shown = hasLink ? title.replacing(/\[\[(?:[^\]|]*[|\/])*([^\]|\/]*)\]\]/) { $0.1 } : title
    let words = shown.split(separator: " ").filter { !$0.hasPrefix("^") && !$0.hasPrefix("[#") }
    let untagged = words.filter { !$0.hasPrefix("#") }
    add((untagged.isEmpty ? words : untagged).joined(separator: " "), value)
  }

  /// `key:: value` as a whole line, or in brackets within one.
  private mutating func readInlineFields(_ line: String) {
    let bracketed = line.matches(of: /[\[(]([^\[\]():]+)::([^\[\]()]*)[\])]/)
    for match in bracketed { add(String(match.1), String(match.2)) }
    guard bracketed.isEmpty, !line.hasPrefix("["), let separator = line.firstRange(of: "::") else { return }
    add(String(line[..<separator.lowerBound]), String(line[separator.upperBound...]))
  }

  private mutating func add(_ name: String, _ value: String) {
    func bare(_ text: String, without marks: String) -> String { String(text.filter { !marks.contains($0) }).trimmed }
    let written = bare(value, without: "\"'")
    let cell =
      written.utf8.contains(UInt8(ascii: ","))
      ? DailyNote.sum(of: written.split(separator: ", ").map(String.init)) ?? written : written
    // Any other word is a tick, as in "exercise: bike". The word itself is not kept.
    let isValue = WrittenValue(cell, durations: .hoursAndMinutes) != nil
    fields.append(
      Field(
        name: bare(name, without: "\"*[]#"), value: ["null", "~"].contains(cell) ? "" : isValue ? cell : DailyNote.word)
    )
  }

  /// Stands for a value that is some other text. It is a tick.
  static let word: String = "✓"
}
