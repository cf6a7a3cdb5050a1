import Diagnostics
import HabitCore

/// Guesses for a log with a row for each run, ride or swim.
extension Columns {
  /// In km/h, from a stroll to a ride.
  private static let speeds: ClosedRange<Double> = 1.5...45

  /// For a table in which every number describes an outing. Nil for any other.
  var sureOutings: Guess? {
    func isOwn(_ column: Int) -> Bool {
      guard table.hasTicks(in: column) else {
        return role(of: column) == nil && !table.header.row[column].namesDerivedColumn
      }
      return names == nil || Spreadsheet.statusKeys.contains(table.header.keys[column])
    }
    let hasRates = !all(.rate).isEmpty
    guard all(.part).isEmpty, hasRates || !all(.time).isEmpty, !amounts.contains(where: isOwn),
      names != nil || hasRates || !all(.byproduct).contains(where: { Measurements.isNamed(table.header.row[$0]) })
    else { return nil }
    return distance.map { subject + outings($0, unstatedUnit: nil) }
  }

  /// Their owner will choose among them, and so they may name a unit that the file does not.
  var offeredOutings: [Guess] {
    // A day's distance beside its steps was no outing.
    guard let distance, !all(.time).isEmpty || isOfEvents || !table.header.has("steps") else { return [] }
    let subjects = (names == nil ? sports.map { [naming($0)] } ?? [] : []) + [subject]
    let amounts = table.likelyUnits(ofDistancesIn: distance).map { outings(distance, unstatedUnit: $0) }
    return subjects.flatMap { subject in amounts.map { subject + $0 } }
  }

  /// Larger numbers are no metres, and no unit that we know.
  private var distance: Int? {
    let column = fullest(ofOutings(.distance)).first ?? unheadedDistance
    return column.flatMap { (table.numbers(in: $0).median ?? 0) < 200_000 ? $0 : nil }
  }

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
      return (timed ?? untimed) + note + free
    }
    return [("value", heading(time)), ("unit", timeUnit), ("distance", heading(distance))] + unit + note
      + free
  }

  private var times: [Int] { isForeignLog ? amounts.filter(table.holdsDurations) : ofOutings(.time) }

  /// In a log with paces where no heading is just "Time", "Workout Time" or "Temps écoulé" will do.
  private func ofOutings(_ wanted: ColumnRole) -> [Int] {
    guard all(wanted).isEmpty else { return all(wanted) }
    guard !all(.rate).isEmpty, !isTicked, !isOfWholeDays, isOfEvents || !hasPlainDate || names != nil else { return [] }
    return amounts.filter { role(of: $0) == nil && wanted.isMentioned(in: table.header.row[$0]) }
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
    return isVague ? subjectOfFile : Columns.subject(in: table.header.row[column])
  }

  private func isMoving(_ column: Int) -> Bool { table.header.keys[column].hasPrefix("moving") }

  /// A pace of 5:30 /km says what the distances are in, and so does a column for their unit.
  private var unitOfPace: String? {
    let texts = table.header.keys.indices.filter {
      ColumnRole(table.header.row[$0]) == .rate || table.header.keys[$0].hasPrefix("distanceunit")
    }.flatMap { column in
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
    let guessed: Double = table.holdsMetres(in: distance) ? 0.001 : 1
    let size = table.header.row[distance].distanceUnit.flatMap { Quantity.factor(from: $0, to: "km") } ?? guessed
    let kilometres = table.numbers(in: distance).map { number in number.map { $0 * size } }
    return ["min", "h", "s", "ms"].first { unit in
      let speeds = speeds(of: time, in: unit, over: kilometres)
      guard let usual = speeds.median, Columns.speeds.contains(usual) else { return false }
      // One sport is done at much the same speed, which times of day would not give.
      let known = speeds.compactMap(\.self).filter { $0 > 0 }
      return names != nil || known.count { (0.7...1.4).contains($0 / usual) } * 3 >= known.count * 2
    }
  }

  /// In km/h, for each row.
  private func speeds(of time: Int, in unit: String, over kilometres: [Double?]) -> [Double?] {
    let scale = Quantity.minutes(in: unit) ?? 1
    return zip(table.rows, kilometres).map { row, distance in
      guard let distance else { return nil }
      let minutes: Double? =
        switch table.value(row, time, durations: scale > 1 ? .hoursAndMinutes : .minutesAndSeconds) {
        case .minutes(let minutes): minutes
        case .amount(let number, let own):
          number.value(mark: .point).map { $0 * (own.flatMap(Quantity.minutes) ?? scale) }
        default: nil
        }
      return minutes.map { distance * 60 / max($0, 0.001) }
    }
  }
}
