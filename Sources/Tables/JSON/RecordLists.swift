import Containers
import DataTree
import Diagnostics
import HabitCore

/// Finds the records in a JSON document of any shape: lists of objects or of dates, and objects keyed by day or by id.
struct RecordLists {
  typealias Record = [(key: String, value: Cell)]

  /// Begins the keys of a record that was a list of cells, which has none.
  static let position: String = "\u{1}"
  private static let nameKeys: [String] = ["name", "title", "label", "habit", "habitName"]
  private static let momentWords: Set<String> = ["date", "time", "timestamp", "at", "ts", "start", "end", "from", "to"]

  /// Each list's path, with dots between keys, in the document's order.
  private(set) var paths: [String] = []
  private(set) var records: [String: [Record]] = [:]
  /// What is said of each named thing that has an id, by its list's last key and that id.
  private var owners: [String: Record] = [:]
  private var count: Int = 0

  init(_ root: Node) throws {
    try visit(root, path: [], owner: [])
    guard !owners.isEmpty else { return }
    records = records.mapValues { $0.map(joined) }
  }

  /// - Parameter owner: The name of the nearest thing above that has one, which its entries take as their habit.
  private mutating func visit(_ node: Node, path: [String], owner: Record) throws {
    if let items = node.items {
      for item in items {
        if item.fields != nil {
          try add(item, day: nil, path: path, owner: owner)
        } else if let row = item.items, row.count > 1, row.allSatisfy({ $0.items == nil && $0.fields == nil }) {
          try add(
            row.indices.map { (RecordLists.position + String($0), RecordLists.cell(of: row[$0], key: "")) }, to: path)
        } else if let text = item.text, WrittenDate.isSpelledOut(text) {
          try add([("date", Cell(text: text))] + owner, to: path)
        }
      }
    } else if let fields = node.fields, RecordLists.isKeyedByDay(fields) {
      for field in fields { try addDay(field.key, holding: field.value, path: path, owner: owner) }
    } else if let rows = RecordLists.rows(ofColumnsIn: node) {
      for row in rows { try add((RecordLists.description(of: node) ?? owner) + row, to: path) }
    } else if let fields = node.fields, RecordLists.isKeyedByID(fields) {
      for field in fields { try add(field.value, day: nil, path: path, owner: owner) }
    } else if let fields = node.fields {
      let isKeyedByName = RecordLists.isKeyedByName(fields)
      for field in fields {
        let named = RecordLists.description(of: field.value) ?? [("habit", Cell(text: field.key))]
        let own = isKeyedByName ? named : path.isEmpty ? owner : RecordLists.description(of: node) ?? owner
        let isOneOfMany = isKeyedByName || RecordLists.namesPeriod(field.key)
        try visit(field.value, path: path + [isOneOfMany ? "*" : field.key], owner: own)
      }
    }
  }

  private mutating func addDay(_ date: String, holding node: Node, path: [String], owner: Record) throws {
    let day: Record = [("date", Cell(text: date))]
    if node.fields != nil { return try add(node, day: date, path: path, owner: owner) }
    guard let items = node.items else {
      return try add(day + owner + [("value", RecordLists.cell(of: node, key: ""))], to: path)
    }
    for item in items {
      if item.fields != nil {
        try add(item, day: date, path: path, owner: owner)
      } else {
        try add(day + [("activity", Cell(text: item.text ?? ""))], to: path)
      }
    }
  }

  private mutating func add(_ item: Node, day: String?, path: [String], owner: Record) throws {
    // Rails wraps each record in an object with one key.
    if day == nil, let fields = item.fields, fields.count == 1, let inner = fields[0].value.fields,
      !RecordLists.isKeyedByDay(fields), !RecordLists.isKeyedByDay(inner)
    {
      return try add(fields[0].value, day: nil, path: path, owner: owner)
    }
    let own = RecordLists.description(of: item)
    if let own, let id = item["id"]?.text ?? item["_id"]?.text, let list = path.last {
      owners["\(list.columnKey) \(id)"] = own
    }
    let cells = RecordLists.cells(of: item, prefix: "", depth: 0)
    // A record that only dates the list in it gives way to that list's records.
    if day == nil, cells.count == 1, cells[0].value.isDate,
      let list = item.fields?.first(where: { $0.value.items != nil })
    {
      return try addDay(cells[0].value.text, holding: list.value, path: path + [list.key], owner: owner)
    }
    try add((day.map { [("date", Cell(text: $0))] } ?? []) + (own == nil ? owner : []) + cells, to: path)
    for field in item.fields ?? [] { try visit(field.value, path: path + [field.key], owner: own ?? owner) }
  }

  private mutating func add(_ record: Record, to path: [String]) throws {
    count += 1
    try Journal.check(count: count, of: "records", limit: Limits.rows)
    let name = path.joined(separator: ".")
    if records[name] == nil { paths.append(name) }
    records[name, default: []].append(record)
  }

  /// With the name of the habit whose id it holds, as in `habitId`, unless it has a name of its own.
  private func joined(_ record: Record) -> Record {
    guard !record.contains(where: { $0.key == "name" }) else { return record }
    for (key, value) in record where key.lowercased().hasSuffix("id") {
      let noun = key.columnKey.dropLast(2)
      if let owner = owners["\(noun)s \(value.text)"] ?? owners["\(noun.dropLast())ies \(value.text)"] {
        return owner + record
      }
    }
    return record
  }

  /// Its name, and whether it is private.
  private static func description(of node: Node) -> Record? {
    guard let name = nameKeys.lazy.compactMap({ node[$0]?.text }).first else { return nil }
    let isPrivate = ["private", "isPrivate", "is_private"].lazy.compactMap { node[$0]?.text }.first
    return [("habit", Cell(text: name))] + (isPrivate.map { [("private", Cell(text: $0))] } ?? [])
  }

  private static func cells(of node: Node, prefix: String, depth: Int) -> Record {
    (node.fields ?? []).flatMap { field -> Record in
      guard let inner = field.value.fields else {
        return field.value.items == nil ? [(prefix + field.key, cell(of: field.value, key: field.key))] : []
      }
      if let moment = moment(inParts: field.value) { return [(prefix + field.key, moment)] }
      guard depth < 2, !isKeyedByDay(inner) else { return [] }
      // Under "habits", the keys are the names.
      return cells(of: field.value, prefix: field.key == "habits" ? prefix : prefix + field.key + ".", depth: depth + 1)
    }
  }

  private static func cell(of node: Node, key: String) -> Cell {
    if case .bool(let isTrue) = node.content { return Cell(.truth(isTrue)) }
    guard case .number(let number) = node.content else { return Cell(text: node.text ?? "") }
    // From seconds to nanoseconds since 1970.
    if let seconds = [1, 1e3, 1e6, 1e9].lazy.map({ number / $0 }).first(where: (4e8..<7e9).contains),
      key.headingWords.contains(where: momentWords.contains)
    {
      return Cell(.instant(Int(seconds)))
    }
    return number.magnitude < 1e15 ? Cell(.number(number)) : Cell(text: node.text ?? "")
  }

  /// A day as {year, month, day}, a time of day as {hour, minute}, or both.
  private static func moment(inParts node: Node) -> Cell? {
    func part(_ keys: String...) -> Int? { keys.lazy.compactMap { node[$0]?.text.flatMap { Int($0) } }.first }
    let keys = ["year", "month", "day", "hour", "minute", "min", "second"]
    guard node.fields?.allSatisfy({ keys.contains($0.key) }) == true else { return nil }
    var texts: [String] = []
    if let year = part("year"), let month = part("month"), let day = part("day") {
      texts.append("\(year)-\(month)-\(day)")
    }
    if let hour = part("hour"), let minute = part("minute", "min") { texts.append("\(hour):\(minute.padded(to: 2))") }
    return texts.isEmpty ? nil : Cell(text: texts.joined(separator: " "))
  }

  /// The records of an object with a list for each column, one of them dates. pandas writes lists as objects too.
  private static func rows(ofColumnsIn node: Node) -> [Record]? {
    let columns: [(key: String, nodes: [Node])] = (node.fields ?? []).compactMap { field in
      let numbered = field.value.fields.flatMap { $0.first?.key == "0" ? $0.map(\.value) : nil }
      return (field.value.items ?? numbered).map { (field.key, $0) }
    }
    // A habit's few dates may be as many as its weekdays by chance.
    guard let count = columns.first?.nodes.count, count > (description(of: node) == nil ? 1 : 7),
      columns.allSatisfy({ $0.nodes.count == count && $0.nodes[0].fields == nil && $0.nodes[0].items == nil }),
      case let dated = columns.count(where: { cell(of: $0.nodes[0], key: $0.key).isDate }),
      dated > 0, dated < columns.count
    else { return nil }
    return (0..<count).map { row in columns.map { ($0.key, cell(of: $0.nodes[row], key: $0.key)) } }
  }

  /// A list in all but name: its values are records, most of which have a date of their own.
  private static func isKeyedByID(_ fields: [Node.Field]) -> Bool {
    guard fields.count >= 5, fields.allSatisfy({ $0.value.fields != nil }), !isKeyedByName(fields) else { return false }
    let first = fields.prefix(50)
    return first.count { cells(of: $0.value, prefix: "", depth: 2).contains(where: \.value.isDate) } * 2 > first.count
  }

  /// Lists under "2025" and "2026", or under "2026-03", are one.
  private static func namesPeriod(_ key: String) -> Bool { ["-01", "-01-01"].contains { Day(iso: key + $0) != nil } }

  private static func isKeyedByDay(_ fields: [Node.Field]) -> Bool {
    !fields.isEmpty && fields.prefix(20).allSatisfy { WrittenDate.isSpelledOut($0.key) }
  }

  /// Each key has days of its own: a list of dates, or an object keyed by day, perhaps beside its name.
  private static func isKeyedByName(_ fields: [Node.Field]) -> Bool {
    func holdsDays(_ node: Node) -> Bool {
      node.fields.map(isKeyedByDay) ?? node.items?.first?.text.map(WrittenDate.isSpelledOut) ?? false
    }
    return fields.count > 1
      && fields.allSatisfy { holdsDays($0.value) || $0.value.fields?.contains { holdsDays($0.value) } == true }
  }
}
