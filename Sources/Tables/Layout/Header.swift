import Foundation
import HabitCore

/// Column names, compared without letter case, accents, spaces or punctuation.
package struct Header {
  package let row: TableRow
  package let names: [String]
  package let keys: [String]

  init(_ row: TableRow) {
    self.row = row
    names = row.texts
    keys = names.map(\.columnKey)
  }

  /// The column with the first of these keys that is there.
  package func column(_ wanted: String...) -> Int? { column(among: wanted) }
  package func column(among wanted: [String]) -> Int? { wanted.lazy.compactMap(keys.firstIndex(of:)).first }
  package func has(_ wanted: String...) -> Bool { wanted.allSatisfy(keys.contains) }

  static let dateKeys: [String] = [
    "date", "datum", "fecha", "data", "dato", "дата", "日付", "日期", "날짜", "dates", "datetime", "timestamp", "day", "when",
    "tag", "jour", "dia", "dag", "giorno",
  ]
  static let calendarKeys: [String] = [
    "weekday", "dayofweek", "dow", "wochentag", "isweekend", "weekend", "week", "wk", "kw", "month", "year",
    "dayofyear",
  ]
  static let timeKeys: [String] = ["time", "timeofday", "uhrzeit"]
  static let habitKeys: [String] = ["habit", "habitname", "gewohnheit", "habito", "habitude", "abitudine"]
  /// These can also be the names of habits, or of notes.
  static let looseHabitKeys: [String] = [
    "habits", "activity", "task", "name", "title", "what", "item", "tracker", "exercise", "workout", "sport", "type",
    "action", "routine", "practice", "behavior", "behaviour", "goal", "aktivitat", "actividad", "activite",
  ]
  package static let noteKeys: [String] = [
    "note", "notes", "comment", "comments", "commenttext", "remark", "remarks", "memo", "notiz", "notizen", "kommentar",
    "bemerkung", "nota", "notas", "commentaire", "comentario",
  ]
}

extension String {
  package var columnKey: String {
    let plain: String = isASCII ? self : decomposedStringWithCompatibilityMapping
    let kept: [Unicode.Scalar] = plain.lowercased().unicodeScalars.filter {
      !(0x300...0x36F).contains($0.value) && ($0.properties.isAlphabetic || $0.properties.numericType != nil)
    }
    return String(UnicodeScalarView(kept))
  }

  /// The words of a heading as keys, with a percent sign as a word of its own.
  var columnWords: [String] {
    replacing("%", with: " percent ").split { !$0.isLetter && !$0.isNumber }.map { String($0).columnKey }
  }

  /// Whether a heading names a figure that the sheet works out from its habits: "Total", "Daily %", "Week 1".
  var namesDerivedColumn: Bool {
    let figures: Set<String> = [
      "total", "totals", "sum", "summe", "average", "avg", "streak", "percent", "percentage", "stdev",
    ]
    let qualifiers: Set<String> = [
      "daily", "day", "weekly", "week", "monthly", "current", "done", "complete", "completed", "success", "score",
      "progress", "completion", "woche", "monat",
    ]
    let words: [String] = headingWords
    let isTally =
      words.count > 1 && words.last == "completed" && words.allSatisfy { qualifiers.contains($0) || $0 == "not" }
    let isWeek = words.count == 2 && words[0] == "week" && words[1].isDigits
    let isSubtotal = words.contains("total") && words.contains(where: ["weekly", "monthly"].contains)
    return words == ["score"] || isTally || isWeek || isSubtotal
      || words.contains(where: figures.contains)
        && words.allSatisfy { figures.contains($0) || qualifiers.contains($0) }
  }

  /// In lower case, with full-width letters and digits and no-break spaces made ordinary.
  var folded: String { (isASCII ? self : precomposedStringWithCompatibilityMapping).lowercased() }

  /// Like `matchKey`, for a word that is typed again on every row and so may also gain a full stop or wide letters.
  package var typedKey: String {
    let key: String = folded.matchKey
    return key.last == "." && key.dropLast().last?.isLetter == true ? String(key.dropLast()) : key
  }

  /// In any spelling of a number or a time, it is not 0.
  var hasNonZeroDigit: Bool { contains(where: "123456789".contains) }
  var isASCII: Bool { utf8.allSatisfy { $0 < 0x80 } }
  var isDigits: Bool { !isEmpty && utf8.allSatisfy { (48...57).contains($0) } }
}
