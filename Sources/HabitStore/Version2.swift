import SQLite

extension Schema {
  /// Adds measures, pauses and remembered names, and indexes the rows that are saved by their owner.
  ///
  /// Loosening a check in place is the way that SQLite documents. Unlike copying the table, it keeps the columns,
  /// indexes and triggers that other programs have added.
  static let version2: SQL = """
    PRAGMA writable_schema = ON;
    UPDATE sqlite_master SET sql = replace(sql, '''duration'', ''mood'')', '''duration'', ''mood'', ''measure'')')
      WHERE type = 'table' AND name = 'habits';
    UPDATE sqlite_master SET sql = replace(sql, 'value BETWEEN 0 AND 1e9', 'value BETWEEN -1e9 AND 1e9')
      WHERE type = 'table' AND name = 'entries';
    PRAGMA writable_schema = RESET;
    CREATE TRIGGER check_new_entry BEFORE INSERT ON entries \(refusingNegatives);
    CREATE TRIGGER check_changed_entry BEFORE UPDATE OF value, habit_id ON entries \(refusingNegatives);
    CREATE TABLE pauses (
      id INTEGER PRIMARY KEY,
      habit_id INTEGER REFERENCES habits ON DELETE CASCADE,
      name TEXT,
      from_day TEXT NOT NULL \(isDay("from_day")),
      to_day TEXT \(isDay("to_day")),
      CHECK (from_day <= to_day)
    );
    CREATE TABLE habit_names (
      id INTEGER PRIMARY KEY,
      history INTEGER NOT NULL,
      name TEXT NOT NULL,
      private INTEGER NOT NULL DEFAULT 0 CHECK (private IN (0, 1))
    );
    CREATE INDEX pauses_by_habit ON pauses (habit_id);
    CREATE INDEX rules_by_habit ON rules (habit_id);
    CREATE INDEX unit_definitions_by_habit ON unit_definitions (habit_id);
    CREATE INDEX steps_by_routine ON routine_steps (routine_id);
    CREATE INDEX sessions_by_routine ON routine_sessions (routine_id);
    """

  private static let refusingNegatives: SQL = """
    WHEN NEW.value < 0 AND (SELECT kind FROM habits WHERE id = NEW.habit_id) <> 'measure'
    BEGIN SELECT RAISE(ABORT, 'CHECK constraint failed: only a measure can be below 0'); END
    """
}
