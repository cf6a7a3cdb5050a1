import Containers
import DataTree
import Diagnostics
import HabitCore

/// Finds the records in a JSON document of any shape: lists of objects or of dates, and objects keyed by day or by id.
struct RecordLists {
  typealias Record = [(key: String, value: Cell)]

  /// Begins the keys of a record that was a list of cells, which has none.
  static let position: String = "\u{1}"
  private static let momentWords: Set<String> = ["date", "time", "timestamp", "at", "ts", "start", "end", "from", "to"]

  /// Each list's path, with dots between keys, in the document's order.
  private(set) var paths: [String] = []
  private(set) var records: [String: [Record]] = [:]
  private var owners: Owners = Owners()
  private var count: Int = 0

  init(_ root: Node) throws {
    try visit(root, path: [], owner: [])
    records = records.mapValues { $0.map(owners.naming) }
  }

  /// - Parameter owner: The name of the nearest thing above that has one, which its entries take as their habit.
  private mutating func visit(_ node: Node, path: [String], owner: Record) throws {
    if let items = node.items, items.allSatisfy({ RecordLists.datedList(in: $0) != nil }) {
      for (date, list) in items.compactMap(RecordLists.datedList) {
        try addDay(date, holding: list.value, path: path + [list.key], owner: owner)
      }
    } else if let items = node.items {
      for item in items { try addItem(item, path: path, owner: owner) }
    } else if let fields = node.fields, RecordLists.isKeyedByDay(fields) {
      for field in fields { try addDay(field.key, holding: field.value, path: path, owner: owner) }
    } else if let rows = RecordLists.rows(ofColumnsIn: node) {
      for row in rows { try add((Owners.description(of: node) ?? owner) + row, to: path) }
    } else if let fields = node.fields, RecordLists.isKeyedByID(fields) {
      for field in fields { try add(field.value, day: nil, path: path, owner: owner) }
    } else if let fields = node.fields {
      let isKeyedByName = RecordLists.isKeyedByName(fields)
      for field in fields {
        let description = Owners.description(of: field.value)
        if let description, let list = path.last { owners.add(description, id: field.key, in: list) }
        let named = description ?? [("habit", Cell(text: field.key))]
        let own = isKeyedByName ? named : path.isEmpty ? owner : Owners.description(of: node) ?? owner
        let isOneOfMany = isKeyedByName || RecordLists.namesPeriod(field.key)
        try visit(field.value, path: path + [isOneOfMany ? "*" : field.key], owner: own)
      }
    }
  }

  private mutating func addItem(_ item: Node, path: [String], owner: Record) throws {
    if item.fields != nil { return try add(item, day: nil, path: path, owner: owner) }
    guard let row = item.items else {
      // A bare number is a moment only among a named thing's days.
      let date = RecordLists.cell(of: item, key: owner.isEmpty ? "" : "date")
      return date.isDate ? try add([("date", date)] + owner, to: path) : ()
    }
    guard row.count > 1, row.allSatisfy({ $0.items == nil && $0.fields == nil }) else { return }
    let cells = row.map { RecordLists.cell(of: $0, key: "") }
    if !owner.isEmpty, cells.count == 2, cells[0].isDate {
      try add([("date", cells[0])] + owner + [("value", cells[1])], to: path)
    } else {
      try add(cells.enumerated().map { (RecordLists.position + String($0), $1) }, to: path)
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
    let own = Owners.description(of: item)
    if let own, let id = item["id"]?.text ?? item["_id"]?.text, let list = path.last {
      owners.add(own, id: id, in: list)
    }
    let cells = RecordLists.cells(of: item, prefix: "", depth: 0)
    let record = (day.map { [("date", Cell(text: $0))] } ?? []) + cells
    try add(own == nil ? Owners.giving(owner, to: record) : record, to: path)
    for field in item.fields ?? [] { try visit(field.value, path: path + [field.key], owner: own ?? owner) }
  }

  private mutating func add(_ record: Record, to path: [String]) throws {
    count += 1
    try Journal.check(count: count, of: "records", limit: Limits.rows)
    let name = path.joined(separator: ".")
    if records[name] == nil { paths.append(name) }
    records[name, default: []].append(record)
  }

  /// For a record that only dates the list in it, and so gives way to that list's records.
  private static func datedList(in node: Node) -> (date: String, list: Node.Field)? {
    let plain = node.fields?.filter { $0.value.items == nil } ?? []
    guard plain.count == 1, let list = node.fields?.first(where: { $0.value.items != nil }) else { return nil }
    let date = moment(inParts: plain[0].value) ?? cell(of: plain[0].value, key: plain[0].key)
    return date.isDate ? (date.text, list) : nil
  }

  private static func cells(of node: Node, prefix: String, depth: Int) -> Record {
    (node.fields ?? []).flatMap { field -> Record in
      guard let inner = field.value.fields else {
        guard let items = field.value.items else {
          return [(prefix + field.key, cell(of: field.value, key: field.key))]
        }
        return Owners.listsWhatWasDone(field.key) ? cells(ofDone: items, under: prefix + field.key) : []
      }
      if let moment = moment(inParts: field.value) { return [(prefix + field.key, moment)] }
      guard depth < 2, !isKeyedByDay(inner) else { return [] }
      // Under "habits", the keys are the names.
      return cells(of: field.value, prefix: field.key == "habits" ? prefix : prefix + field.key + ".", depth: depth + 1)
    }
  }

  /// A column for each habit among a day's items. Bare names and ids are resolved once all habits are known.
  private static func cells(ofDone items: [Node], under key: String) -> Record {
    let names = items.filter { !cell(of: $0, key: "date").isDate }.compactMap(\.text)
    let named: Record = items.compactMap { item in
      guard key == "habits", let description = Owners.description(of: item) else { return nil }
      let value = (["value"] + Spreadsheet.statusKeys).lazy.compactMap { item[$0] }.first
      return value.map { (Owners.heading(of: description), cell(of: $0, key: "")) }
    }
    return names.isEmpty ? named : [(key + Owners.listMark, Cell(text: names.joined(separator: ", ")))]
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

  /// The records of an object with a list for each column, one of them dates. pandas writes lists as objects too.
  private static func rows(ofColumnsIn node: Node) -> [Record]? {
    let columns: [(key: String, nodes: [Node])] = (node.fields ?? []).compactMap { field in
      let numbered = field.value.fields.flatMap { $0.first?.key == "0" ? $0.map(\.value) : nil }
      return (field.value.items ?? numbered).map { (field.key, $0) }
    }
    // A habit's few dates may be as many as its weekdays by chance.
    guard let count = columns.first?.nodes.count, count > (Owners.description(of: node) == nil ? 1 : 7),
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
    func isHolder(_ field: Node.Field) -> Bool {
      holdsDays(field.value) || field.value.fields?.contains { holdsDays($0.value) } == true
    }
    if areAlikeLogs(fields) { return true }
    let holders = fields.filter(isHolder)
    // A habit that was never done looks like the others, without days.
    let keys = holders.first?.value.fields.flatMap { isKeyedByDay($0) ? nil : $0.map(\.key) }
    let unused = fields.count { field in
      guard let keys else { return holders.count > 1 && field.value.items?.isEmpty == true }
      return field.value.fields?.map(\.key) == keys && !isHolder(field)
    }
    return holders.count + unused > 1 && (holders.count + unused) * 4 >= fields.count * 3
  }

  /// Lists of dated records with the same keys, which name nothing themselves.
  private static func areAlikeLogs(_ fields: [Node.Field]) -> Bool {
    let firsts = fields.compactMap { $0.value.items?.first }
    guard firsts.count > 1, fields.allSatisfy({ $0.value.items != nil && !namesPeriod($0.key) }) else { return false }
    return Owners.description(of: firsts[0]) == nil && Set(firsts.map { $0.fields?.map(\.key) }).count == 1
      && cells(of: firsts[0], prefix: "", depth: 2).contains(where: \.value.isDate)
  }
}
