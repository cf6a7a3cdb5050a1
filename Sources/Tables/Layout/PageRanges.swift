import HabitCore

/// Reads a log that says from which page to which its owner read.
extension Table {
  /// As they are written. The last is empty where a cell has only one number.
  private typealias Ends = (first: String, last: String)

  /// With the number of pages in place of "45-61", or of a column each for the first and the last page.
  func countingPages() throws -> Table {
    let pages = header.names.indices.filter { header.keys[$0].contains("page") }
    if pages.count == 1, census(of: pages[0]).words > 0 {
      let ends: [Ends] = rows.map { row in
        let parts = row[pages[0]].split(maxSplits: 1) { "-–".contains($0) }.map { String($0).trimmed }
        return (parts.first ?? "", parts.dropFirst().joined())
      }
      return try counting(ends, into: pages[0]) ?? self
    }
    guard pages.count == 2, !pages.contains(where: isNamedInSettings), !header.has("read"),
      !options.mapping.describesRows || options.mapping.names("Pages"),
      pages.allSatisfy({ ColumnRole(header.names[$0]) == .runningTotal }),
      let table = try counting(rows.map { ($0[pages[0]], $0[pages[1]]) }, into: pages[0])
    else { return self }
    var counted = try table.without([pages[1]]).block
    counted.header.cells[pages[0]] = Cell(text: "Pages")
    return try Table(joining: [counted], from: self)
  }

  /// Nil unless most rows go on from where another ended, as estimates such as "2-3" do not.
  private func counting(_ ends: [Ends], into column: Int) throws -> Table? {
    let ranges = ends.compactMap(Table.range)
    let lasts = Set(ranges.map(\.upperBound))
    let fromSame = Set(ranges.map(\.lowerBound).filter(lasts.contains)).count
    let fromNext = Set(ranges.map(\.lowerBound).filter { lasts.contains($0 - 1) }).count
    guard (fromSame + fromNext) * 3 >= min(rows.count, 60), (lasts.max() ?? 0) >= 20 else { return nil }
    var remaining = ends[...]
    return try replacing(column: column) { row in
      guard let ends = remaining.popFirst(), !(ends.first + ends.last).isEmpty else { return "" }
      // One page by itself is no amount, and so gets a warning.
      guard let range = Table.range(ends) else {
        return row.cell(column).value()?.isValue == false && ends.last.isEmpty ? "" : "p. \(ends.first)-\(ends.last)"
      }
      // Who goes on from the page after the last has read both ends.
      return String(fromNext > fromSame ? range.count : range.count - 1)
    }
  }

  private static func range(_ ends: Ends) -> ClosedRange<Int>? {
    guard let first = Int(ends.first), let last = Int(ends.last), 0 <= first, first <= last, last < 100_000 else {
      return nil
    }
    return first...last
  }
}
