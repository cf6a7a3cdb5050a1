import Containers
import Diagnostics
import HabitCore

/// Gathers the measures that were asked for as the export streams past.
final class HealthRecords {
  struct Workout {
    let type: String
    let source: Int
    let isPushUps: Bool
    let start: Double
    let minutes: Double
    var distance: (metres: Double, unit: DistanceUnit?)?
  }

  private struct Hour: Hashable {
    let day: Day
    let hour: Int
  }

  private struct Slot: Hashable {
    let hour: Hour
    let source: Int
  }

  private(set) var workouts: [Workout] = []
  private(set) var exportDay: Day?
  private(set) var otherCount: Int = 0
  private(set) var undatedCount: Int = 0
  private(set) var negativeCount: Int = 0
  private let clock: LocalClock
  private let wantsSteps: Bool
  private let wantsMindful: Bool
  private let wantsExercise: Bool
  private let wantsWorkouts: Bool
  private var exercise: [Day: Double] = [:]
  private var steps: [Slot: Double] = [:]
  private var mindful: [Slot: Double] = [:]
  private var sources: [String: Int] = [:]
  /// The statistics that follow belong to the last of `workouts`.
  private var isInKeptWorkout: Bool = false

  init(measures: Set<HealthMeasure>, clock: LocalClock) {
    self.clock = clock
    wantsSteps = measures.contains(.steps)
    wantsMindful = measures.contains(.mindful)
    wantsExercise = measures.contains(.exercise)
    wantsWorkouts = !measures.isSubset(of: [.steps, .mindful, .exercise])
  }

  func add(_ element: XMLStream.Element) throws {
    if element.isNamed("Record") {
      if wantsSteps, element.has("type", equalTo: "HKQuantityTypeIdentifierStepCount") {
        try add(number(element, "value"), of: element, to: &steps)
      } else if wantsMindful, element.has("type", equalTo: "HKCategoryTypeIdentifierMindfulSession") {
        try add(span(of: element), of: element, to: &mindful)
      } else {
        otherCount += 1
      }
    } else if element.isNamed("ExportDate") {
      exportDay = try? clock.day(at: instant(element, "value")).checked()
    } else if element.isNamed("Workout") {
      if wantsWorkouts { try addWorkout(element) } else { otherCount += 1 }
    } else if isInKeptWorkout, element.isNamed("WorkoutStatistics") {
      guard element["type"]?.hasPrefix("HKQuantityTypeIdentifierDistance") == true else { return }
      workouts[workouts.count - 1].distance = distance(element["sum"], in: element["unit"])
    } else if element.isNamed("ActivitySummary") {
      guard wantsExercise, element["appleExerciseTime"] != nil else {
        otherCount += 1
        return
      }
      guard let day = element["dateComponents"].flatMap(Day.init(iso:)), Day.supported.contains(day) else {
        undatedCount += 1
        return
      }
      exercise[day] = max(exercise[day] ?? 0, try number(element, "appleExerciseTime"))
    }
  }

  /// For exercise, steps and mindful minutes.
  func dailyEntries(of measure: HealthMeasure) -> [Entry] {
    let totals: [Day: Double] = measure == .exercise ? exercise : totals(of: measure == .steps ? steps : mindful)
    return totals.filter { $0.value > 0 }.map { Entry(day: $0.key, value: $0.value) }
  }

  /// Phone and watch record the same walk, so each hour counts the source that saw most of it.
  private func totals(of slots: [Slot: Double]) -> [Day: Double] {
    let hours: [Hour: Double] = Dictionary(slots.lazy.map { ($0.key.hour, $0.value) }, uniquingKeysWith: max)
    // In a fixed order, since the last digit of a sum depends on it.
    return Dictionary(hours.sorted { $0.key.hour < $1.key.hour }.map { ($0.key.day, $0.value) }, uniquingKeysWith: +)
  }

  private func add(_ amount: Double, of element: XMLStream.Element, to slots: inout [Slot: Double]) throws {
    guard let start = try start(of: element, amount: amount) else { return }
    let hour = Hour(day: clock.day(at: start), hour: clock.time(at: start).hour)
    slots[Slot(hour: hour, source: source(of: element)), default: 0] += amount
  }

  private func addWorkout(_ element: XMLStream.Element) throws {
    let scale: Double? = element["duration"] == nil ? nil : Quantity.minutes(in: element["durationUnit"] ?? "min")
    let minutes: Double = try scale.map { try $0 * number(element, "duration") } ?? span(of: element)
    isInKeptWorkout = false
    guard let start = try start(of: element, amount: minutes) else { return }
    isInKeptWorkout = true
    let type: String = (element["workoutActivityType"] ?? "Other").replacing(HealthMeasure.workoutPrefix, with: "")
    let isPushUps: Bool = element["sourceName"]?.lowercased().contains("push") ?? false
    workouts.append(
      Workout(
        type: type, source: source(of: element), isPushUps: isPushUps, start: start, minutes: minutes,
        distance: distance(element["totalDistance"], in: element["totalDistanceUnit"])))
  }

  private func distance(_ amount: String?, in unit: String?) -> (metres: Double, unit: DistanceUnit?)? {
    guard let amount = amount.flatMap({ Double($0) }), amount > 0, let unit,
      let size = Quantity.factor(from: unit, to: "metres")
    else { return nil }
    return ((amount * size).roundedAmount, DistanceUnit(label: unit))
  }

  /// Nil for a record that is left out. Nobody can correct a date inside Health's export, so it is no error.
  private func start(of element: XMLStream.Element, amount: Double) throws -> Double? {
    let start: Double = try instant(element, "startDate")
    let isDated: Bool = Day.supported.contains(clock.day(at: start))
    if !isDated { undatedCount += 1 } else if amount < 0 { negativeCount += 1 }
    return isDated && amount >= 0 ? start : nil
  }

  private func source(of element: XMLStream.Element) -> Int {
    let name: String = element["sourceName"] ?? ""
    if let known = sources[name] { return known }
    sources[name] = sources.count
    return sources.count - 1
  }

  private func span(of element: XMLStream.Element) throws -> Double {
    try (instant(element, "endDate") - instant(element, "startDate")) / 60
  }

  private func instant(_ element: XMLStream.Element, _ key: StaticString) throws -> Double {
    guard let text = element[key] else { throw damage(key) }
    if let stamp = Timestamp(text) { return stamp.instant(in: clock) }
    // A phone set to a twelve-hour clock can write "7:27:26 PM +0100".
    let parts: [Substring] = text.split(whereSeparator: \.isWhitespace)
    guard parts.count > 3, let time = try? TimeOfDay(parsing: parts.dropFirst().dropLast().joined()),
      let stamp = Timestamp("\(parts[0]) \(time) \(parts[parts.count - 1])")
    else { throw damage(key) }
    return stamp.instant(in: clock)
  }

  private func number(_ element: XMLStream.Element, _ key: StaticString) throws -> Double {
    guard let number = element[key].flatMap({ Double($0) }), number <= Entry.maximumAmount else { throw damage(key) }
    return number
  }

  private func damage(_ key: StaticString) -> Diagnostic {
    Diagnostic("the '\(key)' of this record is missing or damaged", hint: "export the file again")
  }
}
