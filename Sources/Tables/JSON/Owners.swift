import DataTree
import Diagnostics

/// The named things of a JSON document, such as its habits, which its records refer to by id.
struct Owners {
  typealias Record = RecordLists.Record

  /// Ends the key of a list of what was done, until its items are named.
  static let listMark: String = "\u{2}"
  private static let nameKeys: [String] = ["name", "title", "label", "habit", "habitName"]
  private static let doneWords: Set<String> = ["habits", "completed", "completions", "done", "checked"]

  /// By their list's last key and their id or name.
  private var descriptions: [String: Record] = [:]

  /// Its name, its unit, and whether it is private.
  static func description(of node: Node) -> Record? {
    let keys = ["habit": nameKeys, "unit": ["unit"], "private": ["private", "isPrivate", "is_private"]]
    let record: Record = ["habit", "unit", "private"].compactMap { key in
      keys[key]?.lazy.compactMap { node[$0]?.text }.first.map { (key, Cell(text: $0)) }
    }
    return record.first?.key == "habit" ? record : nil
  }

  /// A column cannot say that it is private. A private habit's therefore gets no heading, and is left out.
  static func heading(of description: Record) -> String {
    let isPrivate = description.contains { $0.key == "private" && !["", "false", "0"].contains($0.value.text) }
    return isPrivate ? "" : description[0].value.text
  }

  /// A record's own unit wins.
  static func giving(_ description: Record, to record: Record) -> Record {
    description.filter { $0.key != "unit" || !record.contains { $0.key == "unit" } } + record
  }

  /// As "completed" and "habitsDone" do.
  static func listsWhatWasDone(_ key: String) -> Bool { key.headingWords.contains(where: doneWords.contains) }

  mutating func add(_ description: Record, id: String, in list: String) {
    descriptions["\(list.columnKey) \(id)"] = description
    descriptions["\(list.columnKey) \(description[0].value.text)"] = description
  }

  /// With the names of habits in place of their ids, unless the record has a name of its own.
  func naming(_ record: Record) -> Record {
    let record = record.flatMap { $0.key.hasSuffix(Owners.listMark) ? ticks(for: $0.value, under: $0.key) : [$0] }
    guard !descriptions.isEmpty, !record.contains(where: { $0.key == "name" }) else { return record }
    for (key, value) in record where key.lowercased().hasSuffix("id") || ["habit", "activity"].contains(key) {
      let noun = key.lowercased().hasSuffix("id") ? key.columnKey.dropLast(2) : "habit"
      if let owner = descriptions["\(noun)s \(value.text)"] ?? descriptions["\(noun.dropLast())ies \(value.text)"] {
        return Owners.giving(owner, to: record)
      }
    }
    return record.map { (heading(for: $0.key), $0.value) }
  }

  /// A tick for each id of a habit. The other items stay a list of words.
  private func ticks(for list: Cell, under key: String) -> Record {
    let items = list.text.split(separator: ", ").map(String.init)
    let areNames = key == "habits" + Owners.listMark && items.allSatisfy { !$0.isDigits && heading(ofHabit: $0) == nil }
    let ticks: Record = (areNames ? items : items.compactMap(heading(ofHabit:))).map { ($0, Cell(.truth(true))) }
    let others = items.filter { !areNames && heading(ofHabit: $0) == nil }.map { $0.isDigits ? "#" + $0 : $0 }
    let rest: Record = [(String(key.dropLast(Owners.listMark.count)), Cell(text: others.joined(separator: ", ")))]
    return others.isEmpty ? ticks : ticks + rest
  }

  /// "Floss" for "h3", "log.h3" and "h3.done".
  private func heading(for key: String) -> String {
    var parts = key.split(separator: ".").map(String.init)
    if parts.count > 1, (Spreadsheet.statusKeys + ["value"]).contains(parts.last) { parts.removeLast() }
    return parts.last.flatMap(heading(ofHabit:)) ?? key
  }

  private func heading(ofHabit id: String) -> String? { descriptions["habits \(id)"].map(Owners.heading(of:)) }
}
