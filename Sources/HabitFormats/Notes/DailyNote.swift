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
    for line in lines {
      let start = line.drop { $0 <= 0x20 || $0 == UInt8(ascii: ">") }
      if start.starts(with: "```".utf8) { isInCode.toggle() }
      guard !isInCode else { continue }
      let hasFields = zip(start, start.dropFirst()).contains { $0 == 0x3A && $1 == 0x3A }
      let item = start.first.map("-*+".utf8.contains) == true ? start.dropFirst().drop { $0 == 0x20 } : nil
      if let item, item.first == UInt8(ascii: "[") || item.starts(with: "DONE ".utf8) || item.starts(with: "TODO ".utf8)
      {
        readTask(text(item))
      }
      if hasFields { readInlineFields(text(item ?? start)) }
    }
  }

  /// `key: value`. Each item of a list is a tick under its own name.
  private mutating func readProperty(_ line: String) {
    if line.hasPrefix("- ") { return add(String(line.dropFirst(2)), "x") }
    guard let colon = line.firstIndex(of: ":") else { return }
    let value = String(line[line.index(after: colon)...]).trimmed
    guard value.hasPrefix("["), !value.hasPrefix("[[") else { return add(String(line[..<colon]), value) }
    for item in value.dropFirst().dropLast().split(separator: ",") { add(String(item), "x") }
  }

  private mutating func readTask(_ item: String) {
    let marks = ["[x] ": "x", "[X] ": "x", "DONE ": "x", "[ ] ": "no", "TODO ": "no", "[-] ": "skip"]
    guard let (start, value) = marks.first(where: { item.hasPrefix($0.key) }) else { return }
    let text = item.dropFirst(start.count).drop(while: DailyNote.taskMarks.contains).prefix {
      !DailyNote.taskMarks.contains($0)
    }
    let title = text.firstRange(of: "::").map { text[..<$0.lowerBound].prefix { $0 != "[" && $0 != "(" } } ?? text
    let words = title.split(separator: " ")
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
    let cell = bare(value, without: "\"'")
    // Any other word is a tick, as in "exercise: bike". The word itself is not kept.
    let isValue = WrittenValue(cell, durations: .hoursAndMinutes) != nil
    fields.append(
      Field(name: bare(name, without: "\"*[]#"), value: cell == "null" ? "" : isValue ? cell : DailyNote.word))
  }

  /// Stands for a value that is some other text. It is a tick.
  static let word: String = "✓"
}
