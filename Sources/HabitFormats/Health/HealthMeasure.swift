/// What a habit takes from Apple Health.
enum HealthMeasure: Hashable {
  case exercise, steps, mindful, workouts
  /// Health has no such workout type, so these are the workouts of apps with "push" in their name.
  case pushUps
  /// The `columnKey`s of the types that count.
  case workout([String])

  static let workoutPrefix: String = "HKWorkoutActivityType"

  init(_ name: String) {
    let key: String = name.columnKey.replacing(HealthMeasure.workoutPrefix.lowercased(), with: "")
    switch key {
    case "exercise", "exerciseminutes": self = .exercise
    case "steps": self = .steps
    case "mindful", "mindfulminutes", "mindfulness": self = .mindful
    case "workouts", "workout", "allworkouts": self = .workouts
    case "pushups", "pushup": self = .pushUps
    default: self = .workout(HealthMeasure.everydayNames[key] ?? [key])
    }
  }

  private static let everydayNames: [String: [String]] = [
    "run": ["running"], "walk": ["walking"], "bike": ["cycling"], "swim": ["swimming"],
    "stairs": ["stairs", "stairclimbing"],
    "hiit": ["highintensityintervaltraining"], "functionaltraining": ["functionalstrengthtraining"],
    "strength": ["traditionalstrengthtraining", "functionalstrengthtraining"],
    "strengthtraining": ["traditionalstrengthtraining", "functionalstrengthtraining"],
    "dance": ["dance", "cardiodance", "socialdance"],
  ]
}
