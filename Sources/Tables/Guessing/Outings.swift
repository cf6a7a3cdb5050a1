import Diagnostics
import HabitCore

/// Guesses for a log with a row for each run, ride or swim.
extension Columns {
  /// In km/h, from a stroll to a ride.
  private static let speeds: ClosedRange<Double> = 1.5...45

  /// For a table in which every number describes an outing. Nil for any other.
  var sureOutings: Guess? {
    let isOwn = { (column: Int) in
      table.hasTicks(in: column)
        ? names == nil || Spreadsheet.statusKeys.contains(table.header.keys[column]) : role(of: column) == nil
    }
    let hasRates = !all(.rate).isEmpty
    guard all(.part).isEmpty, hasRates || !all(.time).isEmpty, !amounts.contains(where: isOwn),
      names != nil || hasRates || !all(.byproduct).contains(where: { Measurements.isNamed(table.header.row[$0]) })
    else { return nil }
    return distance.map { outings($0, unstatedUnit: nil) }
  }

  /// Their owner will choose among them, and so they may name a unit that the file does not.
  var offeredOutings: [Guess] {
    guard let distance else { return [] }
    return table.likelyUnits(ofDistancesIn: distance).map { outings(distance, unstatedUnit: $0) }
  }

  private var distance: Int? { fullest(ofOutings(.distance)).first ?? unheadedDistance }

  private func outings(_ distance: Int, unstatedUnit unstated: String?) -> Guess {
    let isInMetres = table.holdsMetres(in: distance)
    let written = table.header.row[distance].distanceUnit ?? (isInMetres ? nil : unitOfPace)
    let stated = written ?? unstated
    let unit: Guess = stated.map { [("distance_unit", $0)] } ?? []
    let note: Guess = table.header.column(among: Header.noteKeys).map { [("note", heading($0))] } ?? []
    let movingFirst = fullest(times).sorted { isMoving($0) && !isMoving($1) }
    let fitting = movingFirst.lazy.compactMap { time in self.unit(of: time, over: distance).map { (time, $0) } }
    guard let (time, timeUnit) = fitting.first else {
      let timed: Guess? = ends.map { $0 + [("distance", heading(distance))] + unit }
      let untimed: Guess = [("value", heading(distance))] + (stated.map { [("unit", $0)] } ?? [])
      return subject + (timed ?? untimed) + note + free
    }
    return subject + [("value", heading(time)), ("unit", timeUnit), ("distance", heading(distance))] + unit + note
      + free
  }

  private var times: [Int] { isForeignLog ? amounts.filter(table.holdsDurations) : ofOutings(.time) }

  /// Where no heading is just "Time", "Workout Time" will do.
  private func ofOutings(_ wanted: ColumnRole) -> [Int] {
    guard all(wanted).isEmpty else { return all(wanted) }
    return amounts.filter { column in
      let words = table.header.row[column].headingWords
      return ["workout", "work", "sport", "activity"].contains(words.first)
        && ColumnRole(words.dropFirst().joined(separator: " ")) == wanted
    }
  }

  /// Where headings tell nothing: the numbers that fit the durations.
  private var unheadedDistance: Int? {
    guard isNumbered || isForeignLog, let time = times.first else { return nil }
    return amounts.first { $0 != time && unit(of: time, over: $0) != nil }
  }

  private var subject: Guess {
    let column = names ?? (isNumbered || isForeignLog ? words.first(where: repeatsItself) : nil)
    guard let column else { return [("name", nameOfFile.asSetting)] }
    return sport(withKindsIn: column).map { [("name", $0)] } ?? naming(column)
  }

  /// Run, where Easy, Long and Tempo stand under "Run type", or under "Type" in a file that is named after running.
  private func sport(withKindsIn column: Int) -> String? {
    let isVague = ["type", "typ", "workout", "workouttype", "category"].contains(table.header.keys[column])
    let kinds = Set(table.filledCells(in: column))
    guard kinds.count >= 3, kinds.allSatisfy({ Columns.subject(in: $0) == nil }) else { return nil }
    return Columns.subject(in: isVague ? stemOfFile : table.header.row[column])
  }

  private func isMoving(_ column: Int) -> Bool { table.header.keys[column].hasPrefix("moving") }

  /// A pace of 5:30 /km says what the distances are in.
  private var unitOfPace: String? {
    let texts = table.header.keys.indices.filter { ColumnRole(table.header.row[$0]) == .rate }.flatMap { column in
      [table.header.row[column], table.rows.first?[column] ?? ""]
    }
    return texts.lazy.flatMap(\.headingWords).compactMap {
      ["kph": "km", "kmh": "km", "mph": "mi"][$0] ?? DistanceUnit(label: $0)?.rawValue
    }.first
  }

  /// The unit in which the times fit their distances, which settles 1:30 too. Nil when none does, as for times of day.
  private func unit(of time: Int, over distance: Int) -> String? {
    let heading = table.header.row[time]
    if let stated = Caption(heading).unit ?? heading.timeUnit { return stated }
    let distances = table.numbers(in: distance)
    let guessed: Double = table.holdsMetres(in: distance) ? 0.001 : 1
    let size = table.header.row[distance].distanceUnit.flatMap { Quantity.factor(from: $0, to: "km") } ?? guessed
    let outings = zip(table.rows, distances).filter { $1 != nil }
    return ["min", "h", "s", "ms"].first { unit in
      let scale = Quantity.minutes(in: unit) ?? 1
      let speeds: [Double?] = outings.map { row, distance in
        let minutes: Double? =
          switch table.value(row, time, durations: unit == "h" ? .hoursAndMinutes : .minutesAndSeconds) {
          case .minutes(let minutes): minutes
          case .amount(let number, let own):
            number.value(mark: .point).map { $0 * (own.flatMap(Quantity.minutes) ?? scale) }
          default: nil
          }
        return minutes.flatMap { minutes in distance.map { $0 * size * 60 / max(minutes, 0.001) } }
      }
      guard let usual = speeds.median, Columns.speeds.contains(usual) else { return false }
      // One sport is done at much the same speed, which times of day would not give.
      let known = speeds.compactMap(\.self).filter { $0 > 0 }
      return names != nil || known.count { (0.7...1.4).contains($0 / usual) } * 3 >= known.count * 2
    }
  }
}
