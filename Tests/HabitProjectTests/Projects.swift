import HabitCore
import HabitProject
import HabitStore
import TestSupport

let today = day("2026-03-20")

extension Scratch {
  /// The project of this folder, or of one below it.
  func project(in folder: String = ".", at seconds: Double = 0, _ change: (inout Project.Options) -> Void = { _ in })
    throws -> Project
  {
    var options = Project.Options()
    options.workingFolder = folder == "." ? path : self[folder]
    options.zone = .gmt
    options.now = instant("2026-03-20T12:00:00Z") + seconds
    change(&options)
    return try Project(options)
  }

  static func with(settings: String, habits: [Habit]) throws -> Scratch {
    let scratch = try Scratch(["habitpress.yaml": settings])
    try Store.create(at: scratch["habitpress.db"], holding: Journal(habits: habits))
    return scratch
  }

  @discardableResult
  func edit<Result>(at seconds: Double = 0, _ change: (inout Editor) throws -> Result) throws -> Result {
    try project(at: seconds).database.edit(named: "a test", change).result
  }

  func stored() throws -> Journal { try Store.read(self["habitpress.db"]).journal }
}

extension Editor {
  mutating func log(_ name: String, _ amount: String? = nil, on day: Day = HabitProjectTests.today) throws {
    var entry = NewEntry()
    entry.amount = try amount.map(Quantity.init(parsing:))
    try log(entry, for: habitID(named: name), on: [day])
  }
}
