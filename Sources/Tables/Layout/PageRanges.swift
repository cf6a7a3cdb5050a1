import HabitCore

/// Reads a log that says from which page to which its owner read.
extension Table {
  /// With the number of pages in place of "45-61", or of a column each for the first and the last page.
  func countingPages() throws -> Table {
    let pages = header.names.indices.filter { column in
      header.keys[column].contains("page") && !header.keys[column].hasPrefix("total")
    }
    func first(with words: [String]) -> Int? {
      pages.first { header.names[$0].headingWords.contains(where: words.contains) }
    }
    if pages.count == 1 {
      let ranges = rows.map { row in row[pages[0]].split { "-–".contains($0) }.map { Int(String($0).trimmed) } }
      return try counting(ranges, into: pages[0]) ?? self
    }
    guard pages.count == 2, let start = first(with: MomentWords.starts + ["from", "first"]),
      let end = first(with: MomentWords.ends + ["to", "last"]), start != end,
      !pages.contains(where: isNamedInSettings),
      var counted = try counting(rows.map { [Int($0[start]), Int($0[end])] }, into: start)?.without([end]).block
    else { return self }
    counted.header.cells[start] = Cell(text: "Pages")
    return try Table(joining: [counted], from: self)
  }

  /// Nil unless most rows have a range.
  private func counting(_ ends: [[Int?]], into column: Int) throws -> Table? {
    let ranges: [ClosedRange<Int>?] = ends.map { ends in
      guard ends.count == 2, let first = ends[0], let last = ends[1], 0 <= first, first <= last, last < 100_000
      else { return nil }
      return first...last
    }
    let known = ranges.compactMap(\.self)
    guard known.count * 2 > rows.count else { return nil }
    // Who goes on from the page after the last has read both ends.
    let (firsts, lasts) = (known.map(\.lowerBound), Set(known.map(\.upperBound)))
    let hasBothEnds = firsts.count { lasts.contains($0 - 1) } > firsts.count(where: lasts.contains)
    var remaining = zip(ends, ranges).map { ($0, $1) }[...]
    var counted = block
    for index in rows.indices {
      let (ends, range) = remaining.removeFirst()
      guard rows[index].cells.indices.contains(column) else { continue }
      if let range {
        counted.rows[index].cells[column] = Cell(.number(Double(range.count - (hasBothEnds ? 0 : 1))))
      } else if ends.count == 2, !rows[index][column].isEmpty {
        // A page by itself is no amount, and so gets a warning.
        counted.rows[index].cells[column] = Cell(text: ends.map { $0.map(String.init) ?? "?" }.joined(separator: "-"))
      }
    }
    return try Table(joining: [counted], from: self)
  }
}
