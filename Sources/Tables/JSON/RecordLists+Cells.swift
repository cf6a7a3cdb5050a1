import DataTree
import HabitCore
import Markup

/// Makes a record's cells from its values.
extension RecordLists {
  private static let firestoreTypes: Set<String> = [
    "integerValue", "doubleValue", "booleanValue", "stringValue", "timestampValue",
  ]

  static func cells(of node: Node, prefix: String, depth: Int) -> Record {
    (node.fields ?? []).flatMap { field -> Record in
      let value = unwrapped(field.value)
      guard let inner = value.fields else {
        guard let items = value.items else { return [(prefix + field.key, cell(of: value, key: field.key))] }
        return Owners.listsWhatWasDone(field.key) ? cells(ofDone: items, under: prefix + field.key) : []
      }
      if let whole = moment(inParts: value) ?? amount(inParts: inner) { return [(prefix + field.key, whole)] }
      guard depth < 2, !isKeyedByDay(inner) else { return [] }
      // Under "habits", the keys are the names.
      return cells(of: value, prefix: field.key == "habits" ? prefix : prefix + field.key + ".", depth: depth + 1)
    }
  }

  /// Without what only says its type, as in Notion's {"type": "number", "number": 6}, and Firestore's {"integerValue": 6}.
  private static func unwrapped(_ node: Node) -> Node {
    guard let fields = node.fields, fields.count <= 3 else { return node }
    let telling = fields.filter { $0.key != "id" && !($0.key == "type" && node[$0.value.text ?? ""] != nil) }
    guard telling.count == 1, case let key = telling[0].key else { return node }
    let isWrapper =
      node["type"] != nil
      ? ["number", "checkbox", "date", "formula"].contains(key)
      : fields.count == 1 && (key.hasPrefix("$") || firestoreTypes.contains(key))
    return isWrapper ? unwrapped(telling[0].value) : node
  }

  /// A column for each habit among a day's items. Bare names and ids are resolved once all habits are known.
  private static func cells(ofDone items: [Node], under key: String) -> Record {
    let names = items.filter { !cell(of: $0, key: "date").isDate }.compactMap(\.text)
    let named: Record = items.compactMap { item in
      guard key == "habits", let description = Owners.description(of: item) else { return nil }
      let value = (["value"] + Spreadsheet.statusKeys).lazy.compactMap { item[$0] }.first
      return value.map { (description[0].value.text, cell(of: $0, key: "")) }
    }
    return names.isEmpty ? named : [(key + Owners.listMark, Cell(text: names.joined(separator: "\n")))]
  }

  static func cell(of node: Node, key: String) -> Cell {
    if case .bool(let isTrue) = node.content { return Cell(.truth(isTrue)) }
    guard case .number(let number) = node.content else { return Cell(text: node.text ?? "") }
    // From seconds to nanoseconds since 1970.
    if let seconds = [1, 1e3, 1e6, 1e9].lazy.map({ number / $0 }).first(where: (4e8..<7e9).contains),
      key.mayNameInstants
    {
      return Cell(.instant(Int(seconds)))
    }
    return number.magnitude < 1e15 ? Cell(.number(number)) : Cell(text: node.text ?? "")
  }

  /// A duration as {hours, minutes, seconds}, or any amount as {value, unit}.
  private static func amount(inParts fields: [Node.Field]) -> Cell? {
    let texts = fields.compactMap(\.value.text)
    guard fields.count > 1, texts.count == fields.count else { return nil }
    if fields.map(\.key) == ["value", "unit"] {
      let cell = Cell(text: texts.joined(separator: " "))
      return cell.value() == nil ? nil : cell
    }
    guard fields.allSatisfy({ ["hours", "minutes", "seconds"].contains($0.key) }), texts.allSatisfy(\.isDigits),
      texts.dropFirst().allSatisfy({ (Int($0) ?? 60) < 60 })
    else { return nil }
    return Cell(text: zip(texts, fields).map { "\($0) \($1.key)" }.joined(separator: " "))
  }

  /// A day as {year, month, day}, a time of day as {hour, minute}, or both.
  static func moment(inParts node: Node) -> Cell? {
    func part(_ keys: String...) -> Int? { keys.lazy.compactMap { node[$0]?.text.flatMap { Int($0) } }.first }
    // Firestore's timestamps.
    if let seconds = node["_seconds"] { return cell(of: seconds, key: "time") }
    let keys = ["year", "month", "day", "hour", "minute", "min", "second"]
    guard node.fields?.allSatisfy({ keys.contains($0.key) }) == true else { return nil }
    var texts: [String] = []
    if let year = part("year"), let month = part("month"), let day = part("day") {
      texts.append("\(year)-\(month)-\(day)")
    }
    if let hour = part("hour"), let minute = part("minute", "min") { texts.append("\(hour):\(minute.padded(to: 2))") }
    return texts.isEmpty ? nil : Cell(text: texts.joined(separator: " "))
  }
}
