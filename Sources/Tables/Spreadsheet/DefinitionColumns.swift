import Diagnostics
import HabitCore

/// The columns of a long spreadsheet that describe the habit instead of the entry.
struct DefinitionColumns {
  private let table: Table
  private let kind: Int?
  private let category: Int?
  private let unit: Int?
  private let schedule: Int?
  private let minimum: Int?
  private let goal: Int?
  private let limit: Int?
  private let archived: Int?
  private let isPrivate: Int?
  private let quit: Int?
  private let distanceUnit: Int?

  init(_ table: Table) {
    self.table = table
    // People use these names for other things too, so a column counts only if it holds what we would write there.
    func column(_ key: String, holding fits: (String) -> Bool = { _ in true }) -> Int? {
      table.header.column(key).flatMap { column in
        Set(table.rows.map { $0[column] }).allSatisfy { $0.isEmpty || $0.columnKey == key || fits($0) } ? column : nil
      }
    }
    func amounts(_ key: String) -> Int? { column(key) { WrittenNumber($0) != nil } }
    kind = column("kind") { Habit.Kind(rawValue: $0.lowercased()) != nil }
    schedule = column("schedule") { (try? Schedule(parsing: $0)) != nil }
    minimum = amounts("minimum")
    goal = amounts("goal")
    limit = amounts("limit")
    category = column("category")
    archived = column("archived")
    isPrivate = column("private")
    quit = kind == nil ? nil : column("quit")
    distanceUnit = kind == nil ? nil : column("distanceunit")
    unit = kind == nil ? nil : column("unit")
  }

  var all: [Int?] { [kind, category, schedule, minimum, goal, limit, archived, isPrivate, quit, distanceUnit] }

  func areGiven(in row: TableRow) -> Bool { !row[kind].isEmpty || !row[schedule].isEmpty }

  /// Rows must come oldest first, so that a rule that differs from the last one starts on its row's day.
  func apply(_ row: TableRow, from day: Day?, to cells: inout HabitCells) throws {
    guard all.contains(where: { !row[$0].isEmpty }) else { return }
    cells.declaredKind = cells.declaredKind ?? Habit.Kind(rawValue: row[kind].lowercased())
    cells.habit.unit = cells.habit.unit ?? FormulaGuard.removing(from: row[unit]).nonEmpty
    cells.habit.category = cells.habit.category ?? FormulaGuard.removing(from: row[category]).nonEmpty
    cells.habit.distanceUnit =
      try cells.habit.distanceUnit ?? table.parsed(row, distanceUnit, DistanceUnit.init(parsing:))
    if try table.flag(row, archived) { cells.habit.isArchived = true }
    if try table.flag(row, isPrivate) { cells.habit.isPrivate = true }
    let written = [schedule, minimum, goal, limit, quit].map { row[$0] }
    guard written != cells.writtenRule, written.contains(where: { !$0.isEmpty }) else { return }
    var rule = try locating(at: table.place(row, nil)) { try self.rule(in: row) }
    if cells.writtenRule == nil { cells.habit.rules = [] } else { rule.from = day }
    cells.habit.rules.append(rule)
    cells.writtenRule = written
  }

  private func rule(in row: TableRow) throws -> Rule {
    let floor = try table.amount(row, minimum)
    let higher = try table.amount(row, goal).flatMap { $0 > (floor ?? 0) ? $0 : nil }
    let aim = try Aim(
      minimum: floor, goal: higher, limit: table.amount(row, limit), emptyDaysSucceed: table.flag(row, quit))
    let rule = Rule(schedule: try table.parsed(row, schedule, Schedule.init(parsing:)) ?? .daily, aim: aim)
    try rule.validate()
    return rule
  }
}
