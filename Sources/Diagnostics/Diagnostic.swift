/// The one error type: where it went wrong, why, and what to do about it.
package struct Diagnostic: Error, Hashable, Sendable, CustomStringConvertible {
  package enum Severity: String, Sendable {
    case error, warning
  }

  package var message: String
  package var place: Place?
  package var hint: String?
  /// Settings to paste, any one of which would do. Each stands on a line of its own below the hint.
  package var settings: [String] = []
  package var severity: Severity

  package init(_ message: String, at place: Place? = nil, hint: String? = nil, severity: Severity = .error) {
    self.message = message
    self.place = place
    self.hint = hint
    self.severity = severity
  }

  package static func warning(_ message: String, at place: Place? = nil, hint: String? = nil) -> Diagnostic {
    Diagnostic(message, at: place, hint: hint, severity: .warning)
  }

  package var hasLine: Bool { place?.line != nil }

  package func offering(_ settings: [String]) -> Diagnostic {
    var copy = self
    copy.settings = settings
    return copy
  }

  /// For a problem that costs only a part of the input.
  package func asWarning(prefix: String) -> Diagnostic {
    .warning(prefix + message, at: place, hint: hint).offering(settings)
  }

  /// Fills in the place, unless a more exact one is already known.
  package func located(at place: Place) -> Diagnostic {
    var copy: Diagnostic = self
    copy.place = self.place ?? place
    return copy
  }

  package var description: String {
    let prefix: String = place.map { "\($0): " } ?? ""
    var lines: [String] = ["\(prefix)\(severity.rawValue): \(message)"]
    lines += place?.excerptLines ?? []
    if let hint { lines.append("  hint: \(hint)") }
    lines += settings.flatMap { ["  or", $0] }.dropFirst()
    return lines.map(\.terminalSafe).joined(separator: "\n")
  }
}

/// Independent errors found in one run, without repeats.
package struct DiagnosticList: Error, Sendable, CustomStringConvertible {
  package private(set) var all: [Diagnostic] = []
  private var seen: Set<Diagnostic> = []

  package init() {}

  /// Takes a list apart, and passes over repeats.
  package mutating func add(_ error: any Error) {
    let found: [Diagnostic] = (error as? DiagnosticList)?.all ?? [error as? Diagnostic ?? Diagnostic("\(error)")]
    for diagnostic in found where seen.insert(diagnostic).inserted { all.append(diagnostic) }
  }

  /// Runs `work`, keeping its error for later so that the caller can go on.
  @discardableResult
  package mutating func attempt<Result>(_ work: () throws -> Result) -> Result? {
    do { return try work() } catch {
      add(error)
      return nil
    }
  }

  package func throwIfAny() throws {
    if all.count == 1 { throw all[0] }
    if !all.isEmpty { throw self }
  }

  package var description: String { all.map(\.description).joined(separator: "\n") }
}

/// Runs `work` and gives `place` to any error that has none.
package func locating<Result>(at place: @autoclosure () -> Place, _ work: () throws -> Result) throws -> Result {
  do { return try work() } catch let diagnostic as Diagnostic { throw diagnostic.located(at: place()) }
}
