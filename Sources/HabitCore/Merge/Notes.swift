/// Notes gathered a line each, without those whose lines are all there already.
package struct Notes {
  private(set) var text: String?
  private var lines: Set<Substring> = []

  /// - Parameter known: Further notes, which are kept elsewhere and need no repeating.
  init(_ first: String? = nil, knowing known: [String] = []) {
    text = first
    for note in known + [first].compactMap(\.self) { lines.formUnion(Notes.lines(of: note)) }
  }

  package mutating func add(_ note: String?) {
    guard let note else { return }
    let before = lines.count
    lines.formUnion(Notes.lines(of: note))
    guard lines.count > before else { return }
    if text == nil {
      text = note
    } else {
      text?.append("\n" + note)
    }
  }

  package static func joined(_ notes: [String?]) -> String? {
    let present = notes.compactMap(\.self)
    guard present.count > 1 else { return present.first }
    var all = Notes()
    for note in present { all.add(note) }
    return all.text
  }

  private static func lines(of note: String) -> [Substring] {
    note.split(separator: "\n", omittingEmptySubsequences: false)
  }
}
