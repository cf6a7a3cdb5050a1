import Diagnostics

/// Reads ratings that are written with their scale.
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
