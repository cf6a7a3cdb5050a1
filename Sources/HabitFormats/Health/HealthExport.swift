import Containers
import Diagnostics
import HabitCore
import Markup
import Tables

/// Apple Health's XML, of which only what a habit asks for is kept.
package enum HealthExport {
  package static let name: String = "Apple Health export"

  static func recognizes(_ head: [UInt8]) -> Bool {
    head.first { $0 > 0x20 && $0 < 0x80 } == UInt8(ascii: "<")
      && (head.offset(of: "<!DOCTYPE HealthData") ?? head.offset(of: "<HealthData")) != nil
  }

  static func read(_ stream: ByteStream, name: String, size: Int, options: ReadOptions) throws -> SourceContents {
    var contents = SourceContents(format: HealthExport.name)
    guard !options.health.isEmpty else {
      contents.omit("exports that no habit asks for (set habits.NAME.health, for example to steps)", isWarning: true)
      return contents
    }
    try Limits.check(size: size, limit: Limits.streamBytes)
    let measures: [HealthMeasure] = options.health.map { HealthMeasure($0.measure) }
    let records = HealthRecords(measures: Set(measures), clock: options.clock)
    var text = HealthText()
    let parser = try XMLStream(file: name, linesBefore: try text.skipProlog(stream), visit: records.add)
    while try text.next(from: stream, parser.feed) {
      options.progress(min(1, Double(text.bytesRead) / Double(max(1, size))))
    }
    options.progress(1)
    contents.exportDay = records.exportDay

    for (index, measure) in measures.enumerated() {
      let kind: Habit.Kind = measure == .steps ? .count : measure == .pushUps ? .check : .duration
      var habit = Habit(id: index + 1, name: options.health[index].habit, kind: kind)
      habit.unit = measure == .steps ? "steps" : nil
      if [.steps, .mindful, .exercise].contains(measure) {
        habit.entries = records.dailyEntries(of: measure)
      } else {
        habit.entries = entries(of: records.workouts, for: measure, clock: options.clock, contents: &contents)
        if habit.hasOutings { habit.distanceUnit = records.workouts.reversed().lazy.compactMap(\.distance?.unit).first }
      }
      if habit.entries.isEmpty {
        contents.omit(absence(of: options.health[index].measure, in: records), isWarning: true)
      }
      contents.journal.habits.append(habit)
    }
    contents.omit("records that no habit asks for", count: records.otherCount)
    contents.omit("records dated before 1980 or after 2199", count: records.undatedCount)
    contents.omit("records with a negative amount or length", count: records.negativeCount)
    return contents
  }

  private static func entries(
    of workouts: [HealthRecords.Workout], for measure: HealthMeasure, clock: LocalClock, contents: inout SourceContents
  ) -> [Entry] {
    let chosen: [HealthRecords.Workout] = workouts.filter { workout in
      if case .workout(let types) = measure { return types.contains(workout.type.columnKey) }
      return measure == .workouts || workout.isPushUps
    }
    var kept: [HealthRecords.Workout] = []
    for workout in chosen.sorted(by: { $0.start < $1.start }) {
      guard let last = kept.last, last.source != workout.source, workout.start < last.start + last.minutes * 30 else {
        kept.append(workout)
        continue
      }
      if workout.minutes > last.minutes { kept[kept.count - 1] = workout }
      contents.omit("workouts that a second app recorded too")
    }
    return kept.map { workout in
      let value = measure == .pushUps ? 1 : workout.minutes
      var entry = Entry(day: clock.day(at: workout.start), value: value, time: clock.time(at: workout.start))
      entry.metres = workout.distance?.metres ?? 0
      return entry
    }
  }

  private static func absence(of measure: String, in records: HealthRecords) -> String {
    let known = Set(
      records.workouts.map { $0.type.lowercased() } + ["exercise", "steps", "mindful", "workouts"])
    let close: String? = Suggestion.closest(to: measure, among: known.subtracting([measure]))
    return "habits asking for \(measure.quoted), of which the export has none"
      + (close.map { " (did you mean '\($0)'?)" } ?? "")
  }
}
