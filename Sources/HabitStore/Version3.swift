import SQLite

extension Schema {
  /// Dates whether empty days succeed, and adds distances and targets.
  ///
  /// The undo log holds rows as lists of their columns, so those of the widened tables get the new ones too.
  static let version3: SQL = """
    ALTER TABLE rules ADD COLUMN empty_days_succeed INTEGER CHECK (empty_days_succeed IN (0, 1));
    ALTER TABLE entries ADD COLUMN distance_metres REAL CHECK (distance_metres BETWEEN 0 AND 1e9);
    ALTER TABLE entries ADD COLUMN outing_minutes REAL CHECK (outing_minutes BETWEEN 0 AND 1e9);
    ALTER TABLE habits ADD COLUMN distance_unit TEXT CHECK (distance_unit IN ('km', 'mi'));
    UPDATE undo_rows SET before = json_insert(before, '$[#]', NULL), after = json_insert(after, '$[#]', NULL)
      WHERE table_name IN ('rules', 'entries', 'habits');
    UPDATE undo_rows SET before = json_insert(before, '$[#]', NULL), after = json_insert(after, '$[#]', NULL)
      WHERE table_name = 'entries';
    CREATE TABLE habit_targets (
      id INTEGER PRIMARY KEY,
      habit_id INTEGER NOT NULL REFERENCES habits ON DELETE CASCADE,
      name TEXT,
      kind TEXT NOT NULL CHECK (kind IN ('total', 'days', 'value')),
      amount REAL NOT NULL CHECK (amount BETWEEN -1e9 AND 1e9),
      unit TEXT,
      from_day TEXT \(isDay("from_day")),
      to_day TEXT \(isDay("to_day")),
      every TEXT CHECK (every IN ('week', 'month', 'year')),
      CHECK (from_day <= to_day)
    );
    CREATE INDEX targets_by_habit ON habit_targets (habit_id);
    """
}
