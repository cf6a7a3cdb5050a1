/// Finds the numbers that only come with each row of a log, as the page that was reached does.
extension Table {
  /// In a log of one thing, a number that stands in every row is no habit unless its heading says what it counts.
  func holdsCircumstances(_ column: Int) -> Bool {
    let name = header.row[column]
    guard rows.count >= 10, header.keys.count <= 60, ColumnRole(name) == nil, Caption(name).unit == nil,
      !Measurements.namesAmount(name), !Measurements.isReading(name), isLogOfOneThing
    else { return false }
    let bare = rows.count { (Double($0[column]) ?? 0) > 0 }
    return bare * 10 >= rows.count * 9 && hasAmounts(in: column)
  }

  /// It has no ticks, and a heading as bare as "Minutes" or "Distance", or a column of books.
  private var isLogOfOneThing: Bool {
    guard !header.keys.indices.contains(where: hasTicks(in:)) else { return false }
    return header.keys.indices.contains { column in
      let isOfReading = header.has("book") && header.keys[column].contains("page")
      return (isOfReading || [.time, .distance].contains(ColumnRole(header.row[column]))) && column != timeColumn()
        && content(of: column) == .values && census(of: column).filled * 2 > rows.count
    }
  }
}
