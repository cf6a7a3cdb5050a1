import DataTree
import Diagnostics
import Files
import HabitCore
import Markup
import Tables

/// Settings for a source that have been run, and what they gave.
package struct Offer: Sendable {
  /// An entry for `sources`.
  package let entry: Node
  package let habits: [Habit]

  /// "Lifting: 59 days".
  package var summary: String {
    let parts = habits.prefix(4).map { habit in
      let amount = habit.total.flatMap { total in habit.unitName.map { ", \(total.plainText(places: 1)) \($0)" } }
      let distance = habit.distanceText.map { ", " + $0 }
      return "\(habit.name.shortened(to: 30)): \(counted(habit.dayCount, "day"))\(amount ?? "")\(distance ?? "")"
    }
    return parts.joined(separator: "; ") + (habits.count > 4 ? "; \(habits.count - 4) more" : "")
  }

  /// To paste into the settings.
  package var line: String { "sources: [\(entry.asSetting)]  # \(summary)" }

  /// They go at 7 to 16 km/h. Nil without runs that have both a time and a distance.
  fileprivate var hasLikelyRuns: Bool? {
    let runs = habits.filter { $0.kind == .duration && ["run", "running"].contains($0.name.matchKey) }
    let timed = runs.flatMap(\.entries).filter { $0.value > 0 && $0.metres > 0 }
    let speeds = timed.map { $0.metres * 0.06 / $0.value }
    return speeds.median.map { (7...16).contains($0) }
  }

  package var json: JSON {
    let given = habits.map { habit -> JSON in
      ["name": habit.name, "done_days": habit.dayCount, "total": habit.total, "unit": habit.unitName]
    }
    return ["source": entry.json, "habits": given]
  }
}

/// What one source was taken for, or why it was not.
package struct SourceReport: Sendable {
  package let location: LocatedSource
  package let outcome: Result<SourceContents, Diagnostic>
  /// The best first.
  package let offers: [Offer]
}

extension Project {
  /// Each is a whole reading of the file.
  private static let mostTrials: Int = 10
  private static let mostOffers: Int = 5

  /// Reads each source by itself, so that one that is unclear does not hide the others.
  package func examine(_ named: [String]) throws -> [SourceReport] {
    try locate(named).map { location in
      let log = WarningLog()
      do {
        let contents = try contents(of: location, warnings: log)
        let offers = tried(contents.offers + log.all.flatMap(\.settings), for: location)
        return SourceReport(location: location, outcome: .success(contents), offers: offers)
      } catch let problem as Diagnostic {
        return SourceReport(
          location: location, outcome: .failure(problem), offers: tried(problem.settings, for: location))
      }
    }
  }

  /// Leaves an error of `read` only those offers that work.
  func tryingOffers(for location: LocatedSource, _ read: () throws -> SourceContents) throws -> SourceContents {
    do {
      return try read()
    } catch var problem as Diagnostic where !problem.settings.isEmpty && FileSystem.kind(of: location.path) != .other {
      let guesses = problem.settings
      problem.settings = tried(guesses, for: location).map(\.line)
      if problem.settings.isEmpty {
        // What stops the likeliest reading says more than that there is none.
        if case .failure(let cause as Diagnostic) = Result(catching: { try run(guesses[0], on: location) }),
          cause.settings.isEmpty, cause.place?.line != nil
        {
          throw cause
        }
      }
      let ending =
        problem.settings.isEmpty
        ? "None of the usual settings works here; docs/spreadsheets.md lists them all"
        : "Each of these was tried; 'habitpress check FILE --accept 1' writes the first:"
      let advice = problem.hint?.replacing(/(?:, for example with)?:$/, with: "") ?? ""
      problem.hint = "\(advice). \(ending)"
      throw problem
    }
  }

  /// An offer that leads to another question gives way to the answers to that.
  package func tried(_ lines: [String], for location: LocatedSource) -> [Offer] {
    var waiting = lines
    var seen = Set<String>()
    var offers: [Offer] = []
    while !waiting.isEmpty, seen.count < Project.mostTrials, offers.count < Project.mostOffers {
      let line = waiting.removeFirst()
      guard seen.insert(line).inserted else { continue }
      do {
        offers.append(try run(line, on: location))
      } catch {
        waiting = ((error as? Diagnostic)?.settings.prefix(3) ?? []) + waiting
      }
    }
    // A wrong year or order of dates shows in days that have not come yet.
    let past = offers.filter { $0.habits.allSatisfy { $0.entries.last { $0.value > 0 }?.day ?? today <= today + 7 } }
    var possible = (past.isEmpty ? offers : past).filter { offer in
      offer.habits.contains { $0.dayCount > 0 } && !offer.habits.contains(where: \.outlastsItsDays)
    }
    // Miles taken for km, or the other way round, show in how fast the runs would have been.
    if possible.count > 1, possible[0].hasLikelyRuns == false, possible[1].hasLikelyRuns == true {
      possible.swapAt(0, 1)
    }
    return possible
  }

  private func run(_ line: String, on location: LocatedSource) throws -> Offer {
    let root = try Node(yaml: SourceText(name: "an offer", bytes: Array(line.utf8)))
    let entry = try root.required("sources").list()[0]
    let source = LocatedSource(path: location.path, settings: try SourceSettings(entry, resolving: settings.resolved))
    return Offer(entry: entry, habits: try contents(of: source).journal.habits)
  }
}

extension Habit {
  fileprivate var dayCount: Int {
    Set(entries.filter { !$0.isSkip && ($0.value > 0 || kind == .measure) }.map(\.day)).count
  }
  fileprivate var total: Double? { kind.isAveraged ? nil : entries.reduce(0) { $0 + $1.value }.roundedAmount }
  fileprivate var distanceText: String? {
    let metres = entries.reduce(0) { $0 + $1.metres }
    let unit = distanceUnit ?? .km
    return metres > 0 ? "\((metres / unit.metres).plainText(places: 1)) \(unit.rawValue)" : nil
  }
  fileprivate var unitName: String? { kind == .duration ? "minutes" : unit }
}
