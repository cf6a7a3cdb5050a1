import HabitCore
import Markup

/// What the page's script needs to give each day of a chart a tooltip: a grid of slots and a short reading for each.
/// That is a few bytes a day, where an element a day would be about a hundred.
package struct HoverMap: Sendable {
  /// The first slot.
  package var slot: Box
  /// Slots in a column, or in a row when `runsAcross`.
  package var lanes: Int = 1
  package var runsAcross: Bool = false
  /// Slots before the first reading.
  package var skipped: Int = 0
  package var firstDay: Day
  package var daysPerSlot: Int = 1
  /// Follows each number.
  package var unit: String = ""
  /// How many of a value make one `unit`.
  package var unitSize: Double = 1
  /// The names of a reading's several numbers.
  package var series: [String] = []
  /// When given, a column is one day and each lane has a name.
  package var laneNames: [String] = []
  private var readings: [UInt8] = []

  package init(slot: Box, firstDay: Day, unit: String = "") {
    self.slot = slot
    self.firstDay = firstDay
    self.unit = unit
  }

  /// - Parameter state: A letter that the page has a word for.
  package mutating func add(state: UInt8? = nil, value: Double?) {
    if let state { readings.append(state) }
    if let value { readings.append(decimal: value / unitSize, places: abs(value) < 0.1 ? 6 : 2) }
    readings.append(UInt8(ascii: ","))
  }

  package mutating func add(values: [Double?]) {
    for (position, value) in values.enumerated() {
      if position > 0 { readings.append(UInt8(ascii: "/")) }
      if let value { readings.append(decimal: value / unitSize, places: 1) }
    }
    readings.append(UInt8(ascii: ","))
  }

  var attributes: HTML {
    var html: HTML =
      " data-grid=\"\(slot.x) \(slot.y) \(slot.width.plainText(places: 4)) \(slot.height) \(lanes) \(skipped) \(runsAcross ? 1 : 0) \(firstDay.number) \(daysPerSlot)\""
    if !unit.isEmpty { html += " data-unit=\"\(unit)\"" }
    if !series.isEmpty { html += " data-series=\"\(HoverMap.list(series))\"" }
    if !laneNames.isEmpty { html += " data-lanes=\"\(HoverMap.list(laneNames))\"" }
    html += " data-days=\""
    html.append(trusted: readings.dropLast())
    html += "\""
    return html
  }

  private static func list(_ names: [String]) -> String {
    names.map { $0.replacing("\t", with: " ") }.joined(separator: "\t")
  }
}
