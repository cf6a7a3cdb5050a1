/// A request that makes no sense as it was put, as opposed to bad data. The program exits with 2.
package struct UsageError: Error, CustomStringConvertible {
  package let diagnostic: Diagnostic

  package init(_ message: String, hint: String? = nil) {
    diagnostic = Diagnostic(message, hint: hint)
  }

  package var description: String { diagnostic.description }
}

/// Runs `work`, and takes any problem for a mistake in the option of this name.
package func blaming<Result>(option name: String, _ work: () throws -> Result) throws -> Result {
  do {
    return try work()
  } catch let problem as Diagnostic {
    throw UsageError("--\(name): \(problem.message)", hint: problem.hint)
  }
}
