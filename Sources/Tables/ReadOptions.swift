import Containers
import DataTree
import Diagnostics
import HabitCore

/// What a reader cannot learn from the file. Most fields come from the setting that they name.
package struct ReadOptions: Sendable {
  package enum DateOrder: String, CaseIterable, Sendable {
    case dmy, mdy, ymd
  }

  package enum DecimalMark: String, CaseIterable, Sendable {
    case point, comma

    /// Reads a name, or the mark itself.
    package init(parsing text: String) throws {
      try self.init(named: [".": "point", ",": "comma"][text] ?? text, noun: "decimal mark")
    }
  }

  package enum ClockDurations: String, CaseIterable, Sendable {
    case hoursAndMinutes = "h:mm"
    case minutesAndSeconds = "m:ss"
  }

  /// `timezone` and `day_starts_at`.
  package var clock: LocalClock
  package var today: Day
  /// `date_order`.
  package var dateOrder: DateOrder?
  /// `decimal_mark`.
  package var decimalMark: DecimalMark?
  /// `durations`: what 1:30 means, unless its column says so.
  package var durations: ClockDurations?
  /// `moods`: a level from 1 to 5 for each label, keyed by its `matchKey`.
  package var moods: [String: Int] = [:]
  /// `habits.NAME.health`: exercise, steps, mindful, workouts or a workout type.
  package var health: [(habit: String, measure: String)] = []
  /// The match keys of the habits whose `kind` is measure.
  package var measures: Set<String> = []
  /// The match keys of all habits that the settings name.
  package var namedHabits: Set<String> = []
  /// What the source's settings say of its columns.
  package var mapping: SourceMapping = SourceMapping()
  /// The owner's own, which come before those that are built in.
  package var knownExports: [KnownExport] = []
  /// Reads a table that is some app's own export, and gives nil for any other.
  package var appExport: @Sendable (TableLayout, ReadOptions) throws -> SourceContents? = { _, _ in nil }
  /// The source's path as the settings would hold it, for hints.
  package var pathInSettings: String = "FILE"
  /// The rest of the source's entry in the settings.
  package var written: [SettingField] = []
  /// A source's `encoding`.
  package var encoding: TextEncoding?
  /// Is given what the owner should hear about a file's text.
  package var warnings: WarningLog = WarningLog()
  /// Told the share of a long read that is done, from 0 to 1.
  package var progress: @Sendable (Double) -> Void = { _ in }

  package init(today: Day, clock: LocalClock = LocalClock()) {
    self.today = today
    self.clock = clock
  }

  /// A data file's text. Errors never quote its lines, which may hold private notes.
  package func text(named name: String, from bytes: [UInt8]) throws -> SourceText {
    try SourceText(name: name, decoding: bytes, as: encoding, isQuotable: false, warnings: warnings)
  }
}

extension Container {
  package func text(of file: File, options: ReadOptions) throws -> SourceText {
    try options.text(named: path(of: file), from: bytes(of: file))
  }
}
