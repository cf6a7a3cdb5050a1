import Diagnostics
import HabitCore

/// Reads cells that only their column explains.
extension Table {
  /// Under a reading's name, 7/10 is a 7, and ★★★☆☆ a 3. A scale other than to 5 moves into the heading.
  func withoutScales() throws -> Table {
    var table = self
    for column in header.names.indices.prefix(60) {
      guard rows.prefix(20).contains(where: { Table.rating($0[column]) != nil }),
        Measurements.isReading(header.names[column]),
        case let tops = Set(rows.compactMap { Table.rating($0[column])?.top }), tops.count == 1, let top = tops.first
      else { continue }
      var block = try table.replacing(column: column) { Table.rating($0[column])?.mark ?? $0[column] }.block
      if top != "5", !header.names[column].contains(top), !isNamedInSettings(column) {
        block.header.cells[column] = Cell(text: "\(header.names[column]) /\(top)")
      }
      table = try Table(joining: [block], from: table)
    }
    return table
  }

  /// 13.9k is thousands among steps, and kilometres among distances.
  func withoutShorthand() throws -> Table {
    try header.names.indices.prefix(60).reduce(self) { table, column in
      guard rows.contains(where: { Table.shortened($0[column]) != nil }),
        !options.mapping.takesWords(from: column, of: header)
      else { return table }
      let heading = header.names[column]
      let isCounted = ["steps", "words"].contains(heading.headingWords.last)
      let usual = rows.map { Double($0[column]) }.median
      let isOfThousands = hasColumnForEachHabit && (usual ?? (isCounted ? 1000 : 0)) >= (isCounted ? 100 : 1000)
      let isOfDistances = ColumnRole(heading) == .distance || Caption(heading).unit == "km"
      guard isOfThousands || isOfDistances else { return table }
      return try table.replacing(column: column) { row in
        guard let number = Table.shortened(row[column]) else { return row[column] }
        return isOfThousands ? String(Int((number * 1000).rounded())) : row[column].dropLast() + "km"
      }
    }
  }

  /// Under "Duration (h.mm)", 4.18 is 4:18. A spreadsheet drops the 0 of 4.30.
  func withoutDottedTimes() throws -> Table {
    let columns = header.names.indices.prefix(60).filter { column in
      ["(h.mm)", "(hh.mm)", "(hr.mm)"].contains { header.names[column].lowercased().contains($0) }
    }
    return try columns.reduce(self) { table, column in
      try table.replacing(column: column) { row in
        let parts = row[column].split(separator: ".").map(String.init)
        guard (1...2).contains(parts.count), parts.allSatisfy(\.isDigits), (Int(parts[0]) ?? 24) < 24 else {
          return row[column]
        }
        return parts[0] + ":" + (parts.dropFirst().joined() + "00").prefix(2) + ":00"
      }
    }
  }

  /// No column names habits, whose amounts would stand among one another.
  var hasColumnForEachHabit: Bool {
    options.mapping.habit == nil && header.column(among: Header.habitKeys + Header.looseHabitKeys) == nil
  }

  /// The number before a k.
  private static func shortened(_ text: String) -> Double? {
    guard text.utf8.count <= 7, text.hasSuffix("k") || text.hasSuffix("K"), text.first?.isNumber == true,
      let number = WrittenNumber(String(text.dropLast()).trimmed)?.value(mark: nil), number < 1000
    else { return nil }
    return number
  }

  private static func rating(_ text: String) -> (mark: String, top: String)? {
    if (1...5).contains(text.count), text.allSatisfy({ "★☆⭐⭐️".contains($0) }) {
      return (String(text.count { $0 != "☆" }), "5")
    }
    guard text.utf8.count <= 10, case let parts = text.split(separator: "/").map({ String($0).trimmed }),
      parts.count == 2, WrittenNumber(parts[0]) != nil, ["5", "10", "100"].contains(parts[1])
    else { return nil }
    return (parts[0], parts[1])
  }
}
