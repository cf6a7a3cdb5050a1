import Diagnostics
import HabitCore

/// A mapping's column of distances. Without a unit in a cell, the heading or the settings, there is no distance.
struct DistanceColumn {
  /// No outing is faster, so such a row is in another unit: apps give a swim's metres among the kilometres of runs.
  private static let fastestMetresPerMinute: Double = 3000

  private let table: Table
  let column: Int
  private let unit: String?
  /// An app's own export cannot be corrected, so a cell that is no distance is passed over.
  private let isLenient: Bool

  init(_ column: Int, of table: Table, unit: String?, isLenient: Bool) {
    self.table = table
    self.column = column
    self.unit = Caption(table.header.row[column]).unit ?? table.header.row[column].distanceUnit ?? unit
    self.isLenient = isLenient
  }

  /// Gives the habit's latest entry the row's distance.
  /// - Parameter isTimeOnClock: The row's time is written with colons.
  func read(_ row: TableRow, isTimeOnClock: Bool, into cells: inout HabitCells, contents: inout SourceContents) throws {
    let value = table.value(row, column)
    guard case .amount(let number, let ownUnit) = value else {
      if value == nil, !isLenient {
        throw table.error("is not a distance", row, column, hint: "write a number, or one with a unit such as 5 km")
      }
      return
    }
    if isTimeOnClock, let minutes = cells.latestMinutes,
      isMinutesTakenForHours(minutes, over: number, in: ownUnit ?? unit)
    {
      cells.divideLatest(by: 60)
      contents.omit("the hours of times such as 25:30:00, which are read as 25:30", isWarning: true, line: row.line)
    }
    guard let unit = ownUnit ?? unit else {
      if contents.offers.isEmpty {
        contents.offers = table.likelyUnits(ofDistancesIn: column).map {
          table.options.settingsLine([("distance_unit", $0)])
        }
      }
      return contents.omit("distances without a unit; give this source 'distance_unit: km' or 'mi'")
    }
    guard let size = Quantity.factor(from: unit, to: "metres") else {
      throw table.error("is not a distance", row, column, hint: "write it in km, mi or m")
    }
    let resolved = Result { try table.resolve(number, row, column, hasDecimals: true) }
    let amount = isLenient ? try? resolved.get() : try resolved.get()
    let metres = amount.map { ($0 * size).roundedAmount } ?? -1
    let limit = cells.latestMinutes.map { max($0, 1) * DistanceColumn.fastestMetresPerMinute } ?? .infinity
    guard (0...limit).contains(metres) else {
      return contents.omit("distances that are unclear, or too long for their time", isWarning: true, line: row.line)
    }
    cells.setLatest(metres: metres, shownIn: DistanceUnit(label: unit))
  }

  /// A spreadsheet stores a typed 25:30 as 25:30:00. Such a time has no seconds, and is slower than any stroll.
  private func isMinutesTakenForHours(_ minutes: Double, over distance: WrittenNumber, in unit: String?) -> Bool {
    let hours = minutes / 60
    guard hours >= 10, abs(minutes - minutes.rounded()) < 1e-6,
      let amount = distance.value(mark: nil) ?? distance.value(mark: .point)
    else { return false }
    // Whether it is km or miles makes no difference here.
    let likelyUnit = unit ?? (amount > Quantity.fewestSureMetres ? "metres" : "km")
    let metresPerHour = amount * (Quantity.factor(from: likelyUnit, to: "metres") ?? 0) / hours
    return (25...750).contains(metresPerHour)
  }
}

extension Table {
  /// The likeliest first. Those who write the month before the day count in miles.
  func likelyUnits(ofDistancesIn column: Int) -> [String] {
    guard !holdsMetres(in: column) else { return ["metres"] }
    let dates = rows.compactMap { $0.cells.first(where: \.isDate)?.date }
    let isAmerican =
      header.keys[column] == "mileage" || dates.contains { $0.day(in: .dmy) == nil && $0.day(in: .mdy) != nil }
    return isAmerican ? ["mi", "km"] : ["km", "mi"]
  }

  /// Its usual distance is too long for an outing in any other unit.
  func holdsMetres(in column: Int) -> Bool { (numbers(in: column).median ?? 0) > Quantity.fewestSureMetres }
}
