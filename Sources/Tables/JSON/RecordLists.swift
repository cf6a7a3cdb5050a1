import Containers
import DataTree
import Diagnostics
import HabitCore

/// Finds the records in a JSON document of any shape: lists of objects or of dates, and objects keyed by day or by id.
struct RecordLists {
  typealias Record = [(key: String, value: Cell)]

  /// Begins the keys of a record that was a list of cells, which has none.
  static let position: String = "\u{1}"

  /// Each list's path, with dots between keys, in the document's order.
  private(set) var paths: [String] = []
  private(set) var records: [String: [Record]] = [:]
  /// How many bare words or numbers each list holds, which are no records.
  private(set) var looseValues: [String: Int] = [:]
  private(set) var owners: Owners = Owners()
  private var count: Int = 0
  private let joinsLikeLists: Bool

  /// - Parameter wanted: The path that the settings name, which may be that of one of several like lists.
  init(_ root: Node, wanted: String?) throws {
    joinsLikeLists = wanted?.hasSuffix("*") ?? true
    try visit(root, path: [], owner: [])
    records = records.mapValues { $0.map(owners.naming) }
  }

  /// - Parameter owner: The name of the nearest thing above that has one, which its entries take as their habit.
  private mutating func visit(_ node: Node, path: [String], owner: Record) throws {
    if let items = node.items {
      let areAllDatedLists = items.allSatisfy { RecordLists.datedList(in: $0) != nil }
      for item in items {
        // A list of what was done is also read in a fuller record, and all days must be read alike.
        if let (date, list) = RecordLists.datedList(in: item), areAllDatedLists || !Owners.listsWhatWasDone(list.key) {
          try addDay(date, holding: list.value, path: path + [list.key], owner: owner)
        } else {
          try addItem(item, path: path, owner: owner)
        }
      }
    } else if let fields = node.fields, RecordLists.isKeyedByDay(fields) {
      for field in fields { try addDay(field.key, holding: field.value, path: path, owner: owner) }
    } else if let days = RecordLists.days(byMonthIn: node) {
      for (date, value) in days { try addDay(date, holding: value, path: path, owner: owner) }
    } else if path.count == 1, let inner = RecordLists.document(within: node) {
      try visit(inner, path: path, owner: owner)
    } else if let rows = RecordLists.rows(ofColumnsIn: node) {
      for row in rows { try add((Owners.description(of: node) ?? owner) + row, to: path) }
    } else if let fields = node.fields, RecordLists.isKeyedByID(fields) {
      for field in fields { try add(field.value, day: nil, path: path, owner: owner) }
    } else if let fields = node.fields {
      let isKeyedByName = RecordLists.isKeyedByName(fields)
      let twins =
        joinsLikeLists && owner.isEmpty && Owners.description(of: node) == nil
        ? RecordLists.keysOfLikeLists(in: fields) : []
      for field in fields {
        if let list = path.last { owners.add(field.value, id: field.key, in: list) }
        var own = path.isEmpty ? owner : Owners.description(of: node) ?? owner
        if isKeyedByName { own = Owners.description(of: field.value) ?? [("habit", Cell(text: field.key))] }
        // Unlike "habit", that heading leaves it open whether they are lifts.
        if twins.contains(field.key) { own = [("name", Cell(text: field.key))] }
        let isOneOfMany = isKeyedByName || twins.contains(field.key) || RecordLists.namesPeriod(field.key)
        try visit(field.value, path: path + [isOneOfMany ? "*" : field.key], owner: own)
      }
    }
  }

  private mutating func addItem(_ item: Node, path: [String], owner: Record) throws {
    if item.fields != nil { return try add(item, day: nil, path: path, owner: owner) }
    guard let row = item.items else {
      // A bare number is a moment only among a named thing's days.
      let date = RecordLists.cell(of: item, key: owner.isEmpty ? "" : "date")
      if date.isDate { return try add([("date", date)] + owner, to: path) }
      looseValues[path.joined(separator: "."), default: 0] += 1
      return
    }
    // An API's pages, one after the other.
    if path.isEmpty, row.allSatisfy({ $0.fields != nil }) { return try visit(item, path: path, owner: owner) }
    let isFlat = row.allSatisfy { $0.fields == nil && ($0.items ?? []).allSatisfy { $0.text != nil } }
    guard row.count > 1, isFlat else { return }
    looseValues[path.joined(separator: "."), default: 0] += row.reduce(0) { $0 + ($1.items?.count ?? 0) }
    var cells = row.map { RecordLists.cell(of: $0, key: "") }
    // Beside a date, a large number is likelier to be an id than a moment.
    if path.isEmpty, !cells.contains(where: \.isDate) { cells = row.map { RecordLists.cell(of: $0, key: "date") } }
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
    let own = Owners.description(of: item, in: path.last)
    if let list = path.last { owners.add(item, id: item["id"]?.text ?? item["_id"]?.text, in: list) }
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
}
