/// Tells the column that says when a row happened from a table's other dates.
extension Header {
  private static let savingWords: Set<String> = [
    "created", "create", "creation", "updated", "update", "modified", "edited", "submitted", "upload", "uploaded",
    "added",
  ]
  private static let publishingWords: Set<String> = ["publication", "published", "publish", "release", "released"]
  private static let eventWords: Set<String> = ["date", "day", "start", "started", "begin", "departed"]
  private static let universalWords: Set<String> = ["utc", "gmt"]

  /// The first, unless it is about the record and another is about the event. The owner's own clock comes before UTC.
  func dayColumn(among dated: [Int]) -> Int? {
    guard let first = dated.first else { return nil }
    let ofEvents = dated.filter { has($0, among: Header.eventWords) && !isAboutRecord($0) }
    let chosen = isAboutRecord(first) ? ofEvents.first ?? first : first
    return dated.first { isLocal($0) && subject(of: $0) == subject(of: chosen) } ?? chosen
  }

  /// Its times are the owner's own, whatever offset they claim, as those under "start_date_local" are.
  func isLocal(_ column: Int?) -> Bool { has(column, among: ["local"]) }

  func isUniversal(_ column: Int?) -> Bool { has(column, among: Header.universalWords) }

  /// It says when a record was saved.
  func isOfSaving(_ column: Int) -> Bool { has(column, among: Header.savingWords) }

  private func isAboutRecord(_ column: Int) -> Bool { isOfSaving(column) || has(column, among: Header.publishingWords) }

  /// The heading without what it says of the clock.
  private func subject(of column: Int) -> [String] {
    row[column].headingWords.filter { !Header.universalWords.contains($0) && $0 != "local" && $0 != "time" }
  }

  private func has(_ column: Int?, among words: Set<String>) -> Bool {
    row[column].headingWords.contains(where: words.contains)
  }
}
