import SQLite

extension Schema {
  /// Remembers habits' names, and indexes the rows that are saved by their owner.
  static let version2: SQL = """
    CREATE TABLE habit_names (
      id INTEGER PRIMARY KEY,
      history INTEGER NOT NULL,
      name TEXT NOT NULL,
      private INTEGER NOT NULL DEFAULT 0 CHECK (private IN (0, 1))
    );
    CREATE INDEX rules_by_habit ON rules (habit_id);
    CREATE INDEX unit_definitions_by_habit ON unit_definitions (habit_id);
    CREATE INDEX steps_by_routine ON routine_steps (routine_id);
    CREATE INDEX sessions_by_routine ON routine_sessions (routine_id);
    """
}
