import Containers
import DataTree
import Diagnostics
import Files
import HabitCore

/// Reads the JSON of an app that we do not know, as a table with a row for each record.
package enum JSONTable {
  /// A list with so many times the days of the next is the log, and the others describe it.
  private static let clearLead: Int = 3

  /// A document, or one on each line.
  package static func root(of text: SourceText) throws -> Node {
    let lines = text.bytes.lazy.split(separator: 0x0A).filter { $0.contains { $0 > 0x20 } }
    let isWhole = { (line: any BidirectionalCollection<UInt8>) in
      line.first == UInt8(ascii: "{") && line.last(where: { $0 > 0x20 }) == UInt8(ascii: "}")
    }
    guard lines.count > 1, lines.allSatisfy({ isWhole($0) }) else { return try Node(json: text) }
    let list = Array("[".utf8) + lines.map(Array.init).joined(separator: ",\n".utf8) + Array("]".utf8)
    return try Node(json: SourceText(name: text.name, bytes: list, isQuotable: false))
  }

  package static func read(_ root: Node, name: String, options: ReadOptions) throws -> SourceContents {
    let lists = try RecordLists(root, wanted: options.mapping.records)
    let counted = lists.paths.map { (path: $0, days: dayCount(of: lists.records[$0] ?? [], byHabit: true)) }
    // The list that the file is named after comes first.
    let stem = name.fileName.droppingExtension.columnKey
    let ranked = counted.filter { $0.days > 0 }.sorted { $0.days > $1.days }
    // In habits.json, that list may only say when each habit was created.
    let named = ranked.filter { $0.path.columnKey == stem && (stem != "habits" || $0.days == ranked[0].days) }
    let dated = named + ranked.filter { list in !named.contains { $0.path == list.path } }
    let path = try options.mapping.records ?? choose(among: dated, of: lists, in: root, options: options)
    guard let records = lists.records[path] else {
      throw Diagnostic(
        "there are no records at \(path.quoted)", hint: Suggestion.hint(for: path, among: dated.map(\.path)))
    }
    var options = dated.count > 1 ? options.within(.records, path.asSetting) : options
    options.decimalMark = options.mapping.decimalMark ?? .point
    let open = records.filter { !lists.owners.isOfPrivateThing($0) }
    guard !open.isEmpty else {
      throw Diagnostic("every record is of something that the document marks as private", hint: "remove such a mark")
    }
    var contents = try TableReader.read(TableLayout(grid(of: open, named: "\(name)[\(path)]")), options: options)
    contents.omit("records of what the document marks as private", count: records.count - open.count, isWarning: true)
    for (index, habit) in contents.journal.habits.enumerated() where lists.owners.isPrivate(habit.name) {
      contents.journal.habits[index].isPrivate = true
    }
    contents.format = "JSON records, as a \(contents.format)"
    // An app wrote it, and so it knows nothing after that day.
    contents.isLiving = false
    contents.isSpreadsheet = false
    for other in dated where other.path != path {
      contents.omit("the records at \(other.path.quoted); a source's 'records' chooses them", part: other.path)
    }
    accountForLists(in: lists, besides: Set(dated.map(\.path) + [path]), in: &contents)
    return contents
  }

  /// Lists of habits and of what was done are read through their days' records.
  private static func accountForLists(
    in lists: RecordLists, besides known: Set<String>, in contents: inout SourceContents
  ) {
    var counts = lists.looseValues
    for path in lists.paths where !known.contains(path) { counts[path, default: 0] += lists.records[path]?.count ?? 0 }
    let unread = counts.keys.filter { !Owners.listsWhatWasDone($0.lastKey) }.sorted()
    for path in unread.prefix(Limits.namedCells) {
      contents.omit("items without a date at \(path.quoted)", count: counts[path] ?? 0, part: path)
    }
    contents.omit("further lists without dates", count: unread.dropFirst(Limits.namedCells).count)
  }

  private static func choose(
    among dated: [(path: String, days: Int)], of lists: RecordLists, in root: Node, options: ReadOptions
  ) throws
    -> String
  {
    let plain = dated.map { (path: $0.path, days: dayCount(of: lists.records[$0.path] ?? [], byHabit: false)) }
    let logs = zip(dated, plain).filter { _, list in !plain.contains { isDetail(list, of: $0) } }.map(\.0)
    guard let first = logs.first else {
      guard let monthly = lists.paths.first(where: { isByMonth(lists.records[$0] ?? []) }) else {
        throw Signature.refusal(of: root)
      }
      return monthly
    }
    guard logs.count > 1, first.days < logs[1].days * clearLead else { return first.path }
    let sessions = dated.filter { namesSessions($0.path) && $0.days * clearLead > first.days }
    throw Diagnostic(
      "this JSON has dated records at \(Signature.listing(dated.map(\.path)))",
      hint: "choose one in habitpress.yaml, for example with:"
    ).offering((sessions + dated).map { options.settingsLine([("records", $0.path.asSetting)]) })
  }

  private static func isByMonth(_ records: [RecordLists.Record]) -> Bool {
    records.first?.contains { TableLayout.periodKeys.contains($0.key.columnKey) && $0.value.month != nil } == true
  }

  /// Such a list tells what was done, where another may hold figures for each day.
  private static func namesSessions(_ path: String) -> Bool {
    ["activities", "workouts", "sessions", "runs", "rides"].contains(path.columnKey)
  }

  /// It lies within the records of a log and has hardly more days, as the stages of each night do.
  private static func isDetail(_ list: (path: String, days: Int), of log: (path: String, days: Int)) -> Bool {
    let isWithin = log.path.isEmpty ? !list.path.isEmpty : list.path.hasPrefix(log.path + ".")
    return isWithin && log.days >= 10 && list.days * 4 <= log.days * 5
  }

  /// By the first date of each.
  /// - Parameter byHabit: A day that is logged for several habits counts for each.
  private static func dayCount(of records: [RecordLists.Record], byHabit: Bool) -> Int {
    let days = records.prefix(5000).compactMap { record in
      let date = record.first(where: \.value.isDate)
      return date.map { [String($0.value.text.prefix(10)), record.first { byHabit && $0.key == "habit" }?.value.text] }
    }
    return Set(days).count
  }

  private static func grid(of records: [RecordLists.Record], named name: String) throws -> Grid {
    var columns: [String: Int] = [:]
    var header: [String] = []
    for (key, _) in records.joined() where columns[key] == nil {
      columns[key] = header.count
      header.append(key)
    }
    try Journal.check(count: header.count * records.count, of: "cells", limit: Limits.cells)
    var grid = Grid(name: name)
    // A header needs two columns to be found.
    let isBare = header.count == 1
    if header.first?.hasPrefix(RecordLists.position) == false {
      try grid.add((header + (isBare ? ["value"] : [])).map(Cell.init(text:)))
    }
    for record in records {
      var cells = header.map { _ in Cell.empty }
      for (key, value) in record.reversed() { cells[columns[key] ?? 0] = value }
      try grid.add(cells + (isBare ? [Cell(.truth(true))] : []))
    }
    return grid
  }
}
