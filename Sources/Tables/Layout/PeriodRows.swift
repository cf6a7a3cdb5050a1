import Diagnostics
import HabitCore

extension TableLayout {
  fileprivate static let weekKeys: [String] = [
    "week", "weekno", "weeknumber", "isoweek", "yearweek", "kw", "woche", "semana",
  ]
  fileprivate static let monthKeys: [String] = ["month", "yearmonth", "monat", "mes"]
  static let periodKeys: [String] = weekKeys + monthKeys + Header.dateKeys

  /// For a table with a row for each week or month, and no date. A row counts for its period's first day.
  func tableOfPeriods(options: ReadOptions) throws -> (table: Table, dateColumn: Int)? {
    let keys = TableLayout.periodKeys
    guard let table = try table(options: options, isUndated: true, where: { $0.column(among: keys) != nil }),
      let column = table.header.column(among: keys), !table.rows.isEmpty, !table.rows.contains(where: \.hasDate)
    else { return nil }
    guard WrittenDate(table.rows[0][table.header.column("date")], in: 2000) == nil else { return nil }
    let periods = table.periods(in: column)
    guard let kind = periods.first??.kind else { return nil }
    guard options.mapping.schedule != nil, !table.lacksYears(in: column) else {
      throw table.question(aboutRowsFor: kind, in: column)
    }
    var remaining = periods[...]
    let dated = try table.replacing(column: column) { row in
      remaining.popFirst().flatMap(\.self)?.days.lowerBound.description ?? row[column]
    }
    return (dated, column)
  }
}

extension Table {
  /// "2026-W10" or a month; under a heading of weeks "10" or "Week 10", which go on into the next year.
  fileprivate func periods(in column: Int) -> [CalendarPeriod?] {
    let areWeeks = TableLayout.weekKeys.contains(header.keys[column])
    let areMonths = TableLayout.monthKeys.contains(header.keys[column])
    // Beside a column for their days, months are no periods.
    if areMonths, header.keys.contains(where: { $0.isDigits || $0 == "day" || $0 == "dayofmonth" }) { return [] }
    var year = options.mapping.year ?? options.today.year
    var previous = 0
    return rows.map { row in
      let text = row[column].uppercased()
      if text.contains("-W") { return (try? Week(named: text, start: .monday)).map(CalendarPeriod.week) }
      let inYear = areMonths ? Cell(text: text + " " + row[header.column("year")]) : Cell.empty
      guard areWeeks else { return (row.cell(column).month ?? inYear.month).map(CalendarPeriod.month) }
      guard let number = Int(text.drop { !$0.isNumber }), (1...53).contains(number) else { return nil }
      year = Int(row[header.column("year")]) ?? year + (number + 26 < previous ? 1 : 0)
      previous = number
      return (try? Week(named: "\(year)-W\(number.padded(to: 2))", start: .monday)).map(CalendarPeriod.week)
    }
  }

  fileprivate func lacksYears(in column: Int) -> Bool {
    options.mapping.year == nil && !header.has("year") && !rows[0][column].contains("-")
      && rows[0].cell(column).month == nil
  }

  fileprivate func question(aboutRowsFor kind: CalendarPeriod.Kind, in column: Int) -> Diagnostic {
    let schedule: [SettingField] = [("schedule", kind == .week ? "weekly" : "monthly")]
    let years = (0...2).map { schedule + [("year", String(options.today.year - $0))] }
    return Diagnostic(
      "this table has a row for each \(kind.rawValue), which would count for its first day", at: place(rows[0], column),
      hint: "to read it so, put this in habitpress.yaml:"
    ).offering((lacksYears(in: column) ? years : [schedule]).map(options.settingsLine))
  }
}
