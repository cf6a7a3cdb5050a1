import Diagnostics
import HabitCore

/// Guesses for a log of weights, moods and other readings.
extension Columns {
  /// For a file that is named after a reading, such as weight.csv, or that has check-ins several times a day.
  var readings: Guess? {
    let headed = amounts.filter { Measurements.isReading(table.header.row[$0]) }
    let usual = headed.filter(isMostlyFilled)
    let moods = best(of: amounts.filter(isMostlyFilled), by: ["mood", "valence", "vibe"])
    // The marks that are given to a session only describe it.
    let lengths = amounts.filter { role(of: $0) == .time || table.header.row[$0].namesLengthOfTime }
    let areOfSessions = names != nil || span != nil || lengths.contains(where: isMostlyFilled)
    let repeatsDays = Spreadsheet.repeatsDays(table, in: date)
    // The weather is noted beside any log.
    let own = usual.map { table.header.row[$0] }.filter { Measurements.isBodily($0) || !Measurements.isNamed($0) }
    let hasCheckIns = repeatsDays && (moods != nil || (usual.count > 1 && !own.isEmpty && !areOfSessions))
    let named = nameOfFile.headingWords.first { Measurements.isReading($0) && $0 != "level" }
    let isLoneMark = repeatsDays && amounts.count == 1 && amounts == usual && !areOfSessions
    if isLoneMark, named == nil, moods == nil { return [("value", heading(usual[0]))] }
    guard (named != nil && !hasHabitsSideBySide) || hasCheckIns || amounts == [moods] else { return nil }
    if usual.count > 1 { return [("habits", list(usual))] }
    if let moods { return [("name", "Mood"), ("value", heading(moods))] }
    let word = named ?? "mood"
    let column =
      best(of: amounts, by: [word, "level", "score", "rating", "value"])
      ?? (isNumbered ? amounts.first : nil)
    // A diary of moods may also note the temperature.
    let others = headed.filter { Measurements.isBodily(word) || !Measurements.isNamed(table.header.row[$0]) }
    guard let column else { return others.first.map { [("value", heading($0))] } }
    return [("name", word.capitalizedFirst), ("value", heading(column))]
  }

  /// For a diary of moods in words, nearly all of which have a level.
  var moodsInWords: Guess? {
    let column = table.header.keys.indices.first { column in
      let isMood = (table.header.keys[column] == "mood" && amounts.isEmpty) || nameOfFile.columnKey.hasPrefix("mood")
      guard isMood, table.content(of: column) == .text, case let cells = table.filledCells(in: column) else {
        return false
      }
      return cells.count { table.options.level(ofMood: $0) != nil } * 10 >= cells.count * 9
    }
    return column.map { [("name", "Mood"), ("value", heading($0))] }
  }
}
