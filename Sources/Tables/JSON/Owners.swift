import DataTree
import Diagnostics
import HabitCore

/// The named things of a JSON document, such as its habits, which its records refer to by id.
struct Owners {
  typealias Record = RecordLists.Record

  /// Ends the key of a list of what was done, which has an item on each line until they are named.
  static let listMark: String = "\u{2}"
  private static let nameKeys: [String] = ["name", "title", "label", "habit", "habitName"]
  private static let doneWords: Set<String> = ["habits", "habit", "ids", "completed", "completions", "done", "checked"]

  /// A record may name one of these without being an entry of it, as a run names its shoes.
  private static let things: Set<String> = ["book", "shoe", "bike", "gear", "route", "exercise", "lift", "user"]

  /// By their list's last key and their id.
  private var descriptions: [String: Record] = [:]
  private var privateKeys: Set<String> = []

  /// Its name, its unit, and whether it is private.
  static func description(of node: Node) -> Record? {
    guard let name = nameKeys.lazy.compactMap({ node[$0]?.text }).first else { return nil }
    let isPrivate = ["private", "isPrivate", "is_private"].lazy.compactMap { node[$0]?.text }.first
    let texts = [("habit", name), ("unit", (node["unit"] ?? node["units"])?.text), ("private", isPrivate)]
    return texts.compactMap { key, text in text.map { (key, Cell(text: $0)) } }
  }

  /// Under a heading of its own where it is a thing and no habit, so that the table is judged as any other is.
  static func description(of node: Node, in list: String?) -> Record? {
    guard let whole = description(of: node) else { return nil }
    return thing(in: list).map { [($0, whole[0].value)] + whole.filter { $0.key == "unit" } } ?? whole
  }

  private static func thing(in list: String?) -> String? {
    list.map { String($0.columnKey.dropLast()) }.flatMap { things.contains($0) ? $0 : nil }
  }

  /// The unit goes only to a record whose amount does not name its own.
  static func giving(_ description: Record, to record: Record) -> Record {
    let hasBareAmount = record.contains { ["value", "amount", "count", "qty", "quantity"].contains($0.key) }
    let takesUnit = hasBareAmount && !record.contains { $0.key == "unit" }
    return description.filter { $0.key != "unit" || takesUnit } + record
  }

  /// As "completed" and "habitsDone" do, and "missedHabits" does not.
  static func listsWhatWasDone(_ key: String) -> Bool {
    let words = key.headingWords
    return words.allSatisfy(doneWords.contains) && words.contains { $0 != "ids" }
  }

  mutating func add(_ node: Node, id: String?, in list: String) {
    guard let description = Owners.description(of: node) else { return }
    if let id { descriptions["\(list.columnKey) \(id)"] = Owners.description(of: node, in: list) }
    // One private outing that is titled "Run" does not hide all runs.
    guard list.columnKey.contains("habit") || Owners.thing(in: list) != nil else { return }
    let mark = description.first { $0.key == "private" }?.value.text ?? ""
    if !["", "false", "no", "0"].contains(mark.lowercased()) { privateKeys.insert(description[0].value.text.habitKey) }
  }

  /// Whether the document's habits say so of this name, or of a part of it, as "Floss" is of "Floss.minutes".
  func isPrivate(_ name: String) -> Bool {
    let parts = name.split(separator: ".", omittingEmptySubsequences: false).prefix(10)
    return parts.indices.contains { first in
      parts.indices[first...].contains { privateKeys.contains(parts[first...$0].joined(separator: ".").habitKey) }
    }
  }

  /// Without a habit of its own, it would be counted among the others' records.
  func isOfPrivateThing(_ record: Record) -> Bool {
    !privateKeys.isEmpty
      && record.contains { Owners.things.contains($0.key) && privateKeys.contains($0.value.text.habitKey) }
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

  /// A tick for each id of a habit, and under "habits" for each name. Other items stay a list of words.
  private func ticks(for list: Cell, under markedKey: String) -> Record {
    let key = String(markedKey.dropLast(Owners.listMark.count))
    var ticks: Record = []
    var others: [String] = []
    for item in list.text.split(separator: "\n").map(String.init) {
      if let name = name(ofHabit: item) ?? (key == "habits" && !item.isDigits ? item : nil) {
        ticks.append((name, Cell(.truth(true))))
      } else {
        // A bare number would pass for an amount.
        others.append(item.isDigits ? "#" + item : item)
      }
    }
    return others.isEmpty ? ticks : ticks + [(key, Cell(text: others.joined(separator: ", ")))]
  }

  /// "Floss" for "h3", "done.h3" and "h3.done", and "skipped.Floss" for "skipped.h3".
  private func heading(for key: String) -> String {
    let parts = key.split(separator: ".").map(String.init)
    guard let index = parts.firstIndex(where: { name(ofHabit: $0) != nil }) else { return key }
    let before = parts[..<index].filter { !Owners.listsWhatWasDone($0) }
    let after = parts[(index + 1)...].filter { !Spreadsheet.statusKeys.contains($0) }
    return (before + [name(ofHabit: parts[index]) ?? ""] + after).joined(separator: ".")
  }

  private func name(ofHabit id: String) -> String? { descriptions["habits \(id)"]?.first?.value.text }
}
