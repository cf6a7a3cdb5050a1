import DataTree
import Diagnostics
import HabitCore

/// Tells what the keys of an object stand for.
extension RecordLists {
  /// For a record that only dates the list in it, and so gives way to that list's records.
  static func datedList(in node: Node) -> (date: String, list: Node.Field)? {
    let plain = node.fields?.filter { $0.value.items == nil } ?? []
    guard plain.count == 1, let list = node.fields?.first(where: { $0.value.items != nil }) else { return nil }
    let date = moment(inParts: plain[0].value) ?? cell(of: plain[0].value, key: plain[0].key)
    return date.isDate ? (date.text, list) : nil
  }

  /// The records of an object with a list for each column, one of them dates. pandas writes lists as objects too.
  static func rows(ofColumnsIn node: Node) -> [Record]? {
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
  static func isKeyedByID(_ fields: [Node.Field]) -> Bool {
    guard fields.count >= 5, fields.allSatisfy({ $0.value.fields != nil }), !isKeyedByName(fields) else { return false }
    let first = fields.prefix(50)
    return first.count { cells(of: $0.value, prefix: "", depth: 2).contains(where: \.value.isDate) } * 2 > first.count
  }

  /// Those of lists side by side that are named after what is done, and whose dated records have the same keys.
  static func keysOfLikeLists(in fields: [Node.Field]) -> Set<String> {
    let lists = fields.filter { $0.value.items?.first?.fields != nil && Columns.namesActivity($0.key) }
    let records = lists.compactMap { $0.value.items?.first }.map { cells(of: $0, prefix: "", depth: 0) }
    guard lists.count > 1,
      Set(records.map { $0.map(\.key) }).count == 1, records[0].contains(where: \.value.isDate),
      records[0].allSatisfy({ $0.value.isDate || $0.value.value() != nil || Header.noteKeys.contains($0.key) })
    else { return [] }
    return Set(lists.map(\.key))
  }

  /// For {"2026-03": {"21": …}} and {"2026": {"03": {"21": …}}}. Nil unless every key is a part of a date.
  static func days(byMonthIn node: Node, after start: [String] = []) -> [(date: String, value: Node)]? {
    guard start.count < 3 else { return [(start.joined(separator: "-"), node)] }
    guard let fields = node.fields else { return nil }
    var found: [(date: String, value: Node)] = []
    for field in fields {
      let isPart =
        start.isEmpty ? namesPeriod(field.key) : (1...(start.count == 1 ? 12 : 31)).contains(Int(field.key) ?? 0)
      guard isPart,
        let days = days(byMonthIn: field.value, after: start + field.key.split(separator: "-").map(String.init))
      else { return nil }
      found += days
    }
    return start.isEmpty && found.isEmpty ? nil : found
  }

  /// A browser's storage keeps a list of records as one text, under a key at the top.
  static func document(within node: Node) -> Node? {
    guard let text = node.text, text.hasPrefix("[{") else { return nil }
    return try? Node(json: SourceText(name: "a text within JSON", bytes: Array(text.utf8), isQuotable: false))
  }

  /// Lists under "2025" and "2026", or under "2026-03", are one.
  static func namesPeriod(_ key: String) -> Bool { ["-01", "-01-01"].contains { Day(iso: key + $0) != nil } }

  static func isKeyedByDay(_ fields: [Node.Field]) -> Bool {
    !fields.isEmpty && fields.prefix(20).allSatisfy { WrittenDate.isSpelledOut($0.key) }
  }

  /// Each key has days of its own: a list of dates, or an object keyed by day, perhaps beside its name.
  static func isKeyedByName(_ fields: [Node.Field]) -> Bool {
    func holdsDays(_ node: Node) -> Bool {
      node.fields.map(isKeyedByDay) ?? node.items?.first?.text.map(WrittenDate.isSpelledOut) ?? false
    }
    func isHolder(_ field: Node.Field) -> Bool {
      holdsDays(field.value) || field.value.fields?.contains { holdsDays($0.value) } == true
    }
    guard fields.allSatisfy({ $0.value.fields != nil || $0.value.items != nil }) else { return false }
    let holders = fields.filter(isHolder)
    // Beside "done", the other keys are states too.
    guard !holders.contains(where: { Spreadsheet.statusKeys.contains($0.key) }) else { return false }
    // A habit that was never done looks like the others, without days.
    let keys = holders.first?.value.fields.flatMap { isKeyedByDay($0) ? nil : $0.map(\.key) }
    let unused = fields.count { field in
      guard let keys else { return holders.count > 1 && field.value.items?.isEmpty == true }
      return field.value.fields?.map(\.key) == keys && !isHolder(field)
    }
    return holders.count + unused > 1 && (holders.count + unused) * 4 >= fields.count * 3
  }
}
