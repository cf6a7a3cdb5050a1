import SQLite

/// The database's layout, as ordered migrations. A released migration never changes; a new one is added after it.
package struct Schema: Sendable {
  /// "HBPR".
  static let applicationID: Int = 0x4842_5052

  package static let current: Schema = Schema(migrations: [version1, version2, version3])

  /// The first makes version 1, the second version 2, and so on.
  package let migrations: [SQL]

  package init(migrations: [SQL]) { self.migrations = migrations }

  static func isDay(_ column: SQL) -> SQL {
    "CHECK (\(column) IS date(\(column), '+0 days') AND \(column) BETWEEN '1980-01-01' AND '2199-12-31')"
  }
  private static func isTime(_ column: SQL) -> SQL {
    "CHECK (\(column) GLOB '[0-2][0-9]:[0-5][0-9]' AND \(column) < '24')"
  }
  private static func isAmount(_ column: SQL) -> SQL { "CHECK (\(column) BETWEEN 0 AND 1e9)" }

  private static let version1: SQL = """
    CREATE TABLE categories (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL,
      color TEXT,
      icon TEXT
    );
    CREATE TABLE habits (
      id INTEGER PRIMARY KEY,
      position INTEGER,
      name TEXT NOT NULL,
      kind TEXT NOT NULL DEFAULT 'check' CHECK (kind IN ('check', 'count', 'duration', 'mood')),
      description TEXT,
      unit TEXT,
      unit_size REAL \(isAmount("unit_size")),
      soft_floor INTEGER \(isAmount("soft_floor")),
      category_id INTEGER REFERENCES categories ON DELETE SET NULL,
      color TEXT,
      icon TEXT,
      slug TEXT,
      link TEXT,
      created_on TEXT \(isDay("created_on")),
      archived INTEGER NOT NULL DEFAULT 0 CHECK (archived IN (0, 1)),
      archived_on TEXT \(isDay("archived_on")),
      private INTEGER NOT NULL DEFAULT 0 CHECK (private IN (0, 1)),
      empty_days_succeed INTEGER NOT NULL DEFAULT 0 CHECK (empty_days_succeed IN (0, 1)),
      unknown_before TEXT \(isDay("unknown_before")),
      reminder_time TEXT \(isTime("reminder_time")),
      reminder_days TEXT,
      sets INTEGER CHECK (sets BETWEEN 1 AND 999),
      work_seconds INTEGER \(isAmount("work_seconds")),
      rest_seconds INTEGER \(isAmount("rest_seconds"))
    );
    CREATE TABLE rules (
      id INTEGER PRIMARY KEY,
      habit_id INTEGER NOT NULL REFERENCES habits ON DELETE CASCADE,
      from_day TEXT \(isDay("from_day")),
      schedule TEXT NOT NULL DEFAULT 'daily',
      minimum REAL \(isAmount("minimum")),
      goal REAL CHECK (goal > coalesce(minimum, 0) AND goal <= 1e9),
      at_most REAL \(isAmount("at_most")),
      CHECK (at_most IS NULL OR coalesce(minimum, goal) IS NULL)
    );
    CREATE TABLE unit_definitions (
      id INTEGER PRIMARY KEY,
      habit_id INTEGER NOT NULL REFERENCES habits ON DELETE CASCADE,
      from_day TEXT \(isDay("from_day")),
      name TEXT NOT NULL,
      shorthand TEXT NOT NULL DEFAULT '',
      size REAL NOT NULL DEFAULT 1 \(isAmount("size")),
      label TEXT NOT NULL
    );
    CREATE TABLE entries (
      id INTEGER PRIMARY KEY,
      habit_id INTEGER NOT NULL REFERENCES habits ON DELETE CASCADE,
      day TEXT NOT NULL \(isDay("day")),
      value REAL NOT NULL DEFAULT 1 \(isAmount("value")),
      skipped INTEGER NOT NULL DEFAULT 0 CHECK (skipped IN (0, 1)),
      note TEXT,
      time TEXT \(isTime("time")),
      mood INTEGER CHECK (mood BETWEEN 1 AND 5)
    );
    CREATE INDEX entries_by_day ON entries (habit_id, day);
    CREATE TABLE tasks (
      id INTEGER PRIMARY KEY,
      title TEXT NOT NULL,
      units INTEGER NOT NULL DEFAULT 1 CHECK (units BETWEEN 1 AND 5),
      habit_id INTEGER REFERENCES habits ON DELETE SET NULL,
      created_on TEXT \(isDay("created_on")),
      done_on TEXT \(isDay("done_on"))
    );
    CREATE TABLE seasons (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL,
      from_day TEXT NOT NULL \(isDay("from_day")),
      to_day TEXT NOT NULL \(isDay("to_day")),
      CHECK (from_day <= to_day)
    );
    CREATE TABLE routines (
      id INTEGER PRIMARY KEY,
      name TEXT NOT NULL,
      kind TEXT NOT NULL CHECK (kind IN ('morning', 'daily-plan', 'evening', 'weekly-plan')),
      color TEXT,
      reminder_time TEXT \(isTime("reminder_time")),
      reminder_days TEXT
    );
    CREATE TABLE routine_steps (
      id INTEGER PRIMARY KEY,
      routine_id INTEGER NOT NULL REFERENCES routines ON DELETE CASCADE,
      title TEXT NOT NULL,
      minutes REAL \(isAmount("minutes")),
      habit_id INTEGER REFERENCES habits ON DELETE SET NULL
    );
    CREATE TABLE routine_sessions (
      id INTEGER PRIMARY KEY,
      routine_id INTEGER NOT NULL REFERENCES routines ON DELETE CASCADE,
      day TEXT NOT NULL \(isDay("day")),
      time TEXT \(isTime("time")),
      finished INTEGER NOT NULL DEFAULT 1 CHECK (finished IN (0, 1)),
      mood INTEGER CHECK (mood BETWEEN 1 AND 5),
      note TEXT
    );
    CREATE TABLE routine_outcomes (
      id INTEGER PRIMARY KEY,
      session_id INTEGER NOT NULL REFERENCES routine_sessions ON DELETE CASCADE,
      title TEXT NOT NULL,
      habit_id INTEGER REFERENCES habits ON DELETE SET NULL,
      skipped INTEGER NOT NULL DEFAULT 0 CHECK (skipped IN (0, 1)),
      seconds REAL \(isAmount("seconds"))
    );
    CREATE INDEX outcomes_by_session ON routine_outcomes (session_id);
    CREATE TABLE intentions (
      id INTEGER PRIMARY KEY,
      period TEXT NOT NULL CHECK (period IN ('day', 'week', 'month')),
      day TEXT NOT NULL \(isDay("day")),
      text TEXT,
      habit_id INTEGER REFERENCES habits ON DELETE CASCADE,
      times INTEGER NOT NULL DEFAULT 1 \(isAmount("times")),
      done INTEGER NOT NULL DEFAULT 0 CHECK (done IN (0, 1))
    );
    CREATE TABLE preferences (
      id INTEGER PRIMARY KEY CHECK (id = 1),
      day_score INTEGER CHECK (day_score BETWEEN 0 AND 100)
    );
    CREATE TABLE timers (
      id INTEGER PRIMARY KEY,
      habit_id INTEGER NOT NULL REFERENCES habits ON DELETE CASCADE,
      day TEXT NOT NULL \(isDay("day")),
      seconds REAL NOT NULL DEFAULT 0 \(isAmount("seconds")),
      running_since REAL
    );
    CREATE TABLE undo_changes (
      id INTEGER PRIMARY KEY,
      summary TEXT NOT NULL
    );
    CREATE TABLE undo_rows (
      id INTEGER PRIMARY KEY,
      change_id INTEGER NOT NULL,
      table_name TEXT NOT NULL,
      row_id INTEGER NOT NULL,
      before TEXT,
      after TEXT
    );
    """
}
