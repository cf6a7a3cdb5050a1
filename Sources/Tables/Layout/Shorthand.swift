import HabitCore

/// Reads numbers that only their column explains.
extension Table {
  /// 13.9k is thousands among steps, and kilometres among distances.
  func withoutShorthand() throws -> Table {
    try header.names.indices.prefix(60).reduce(self) { table, column in
      guard census(of: column).words > 0, rows.contains(where: { Table.shortened($0[column]) != nil }),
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
    guard text.utf8.last == UInt8(ascii: "k") || text.utf8.last == UInt8(ascii: "K"), text.utf8.count <= 7,
      text.first?.isNumber == true,
      let number = WrittenNumber(String(text.dropLast()).trimmed)?.value(mark: nil), number < 1000
    else { return nil }
    return number
  }
}
