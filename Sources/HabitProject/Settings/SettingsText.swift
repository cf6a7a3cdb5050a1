import DataTree
import Diagnostics
import Files
import HabitStore

/// The settings file as its owner wrote it, to be changed without losing their comments or their order.
package struct SettingsText {
  /// An item of a list or a key of a map, and where it begins.
  private typealias Child = (line: Int, text: String)

  package let path: String
  private var lines: [String]
  private let lineEnd: String

  /// - Parameter start: What a file that does not exist yet begins with.
  package init(of project: Project, orStarting start: String = "") throws {
    path = project.settings.path ?? project.settings.folder.appendingPath(Settings.fileNames[0])
    let bytes =
      try project.settings.path.map {
        try SourceText(name: $0, decoding: FileSystem.read($0), warnings: WarningLog()).bytes
      }
      ?? Array(start.utf8)
    lineEnd = bytes.contains(0x0D) ? "\r\n" : "\n"
    lines = bytes.filter { $0 != 0x0D }.split(separator: 0x0A, omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self)
    }
    while lines.last?.isEmpty == true { lines.removeLast() }
  }

  package var text: String { lines.map { $0 + lineEnd }.joined() }

  package func value(of key: String) -> Node? { field(key)?.value }

  /// - Parameter comment: Stands above a key that is new.
  package mutating func set(_ key: String, to value: String, comment: String? = nil) throws {
    try changing(key) { text in
      guard let range = text.range(of: key) else {
        text.lines += (comment.map { ["", "# " + $0] } ?? []) + ["\(key): \(value)"]
        return
      }
      text.replace(range, with: "\(key): \(value)")
    }
  }

  /// Replaces a list's item, or with no position adds one.
  package mutating func put(item: String, in key: String, at position: Int? = nil, comment: String? = nil) throws {
    try changing(key) { $0.put("- " + item, in: key, at: position, comment: comment) }
  }

  package mutating func put(_ name: String, _ value: String, in key: String, comment: String? = nil) throws {
    if let names = try self.value(of: key).flatMap({ $0.items })?.map({ try $0.string() }) {
      try set(key, to: names.map { ($0.asSetting, "{}") }.flowMap)
    }
    let position = self.value(of: key)?.fields?.firstIndex { $0.key.matchKey == name.matchKey }
    try changing(key) { $0.put("\(name.asSetting): \(value)", in: key, at: position, comment: comment) }
  }

  /// In one step, and only if the whole of it can be read.
  package func save(in project: Project) throws {
    _ = try project.reading(self)
    try FileSystem.replace(path, with: Array(text.utf8))
  }

  private var root: Node? { try? Node(yaml: SourceText(name: path, bytes: Array(text.utf8))) }

  private func field(_ key: String) -> Node.Field? {
    root?.fields?.first { $0.key.lowercased().replacing(/[- ]/, with: "_") == key }
  }

  /// YAML has more layouts than this knows, so each change is checked to have left the other keys alone.
  private mutating func changing(_ key: String, _ change: (inout SettingsText) -> Void) throws {
    func others(_ text: SettingsText) -> [String] {
      (text.root?.fields ?? []).filter { $0.key != text.field(key)?.key }.map { $0.key + $0.value.asSetting }
    }
    var changed = self
    change(&changed)
    guard changed.field(key) != nil, others(changed) == others(self) else {
      throw Diagnostic(
        "'\(key)' cannot be changed in settings that are laid out like these", at: Place(file: path),
        hint: "write each setting on a line of its own, or make the change yourself")
    }
    self = changed
  }

  private mutating func put(_ child: String, in key: String, at position: Int?, comment: String?) {
    guard let range = range(of: key), let value = value(of: key) else {
      lines += (comment.map { ["", "# " + $0] } ?? []) + [key + ":", "  " + child]
      return
    }
    let children = SettingsText.children(of: value)
    let isBlock = lines[range.lowerBound].prefix { $0 != "#" }.last { !$0.isWhitespace } == ":"
    guard isBlock, let first = children.first, lines[first.line].trimmed.first.map("[{".contains) == false else {
      var texts = children.map(\.text)
      if let position { texts[position] = child } else { texts.append(child) }
      let notes = lines[range].compactMap(SettingsText.comment)
      lines.replaceSubrange(range, with: [key + ":"] + (notes + texts).map { "  " + $0 })
      return
    }
    let indent = String(lines[first.line].prefix { $0 == " " })
    guard let position else { return lines.insert(indent + child, at: range.upperBound) }
    let next = children.dropFirst(position + 1).first?.line ?? range.upperBound
    replace(trimmed(children[position].line..<max(next, children[position].line + 1)), with: indent + child)
  }

  /// The comments of those lines stay: the first beside the new line, and the others below it.
  private mutating func replace(_ range: Range<Int>, with line: String) {
    let notes = lines[range].compactMap(SettingsText.comment)
    let indent = String(line.prefix { $0 == " " })
    lines.replaceSubrange(
      range, with: [line + (notes.first.map { "  " + $0 } ?? "")] + notes.dropFirst().map { indent + $0 })
  }

  private func range(of key: String) -> Range<Int>? {
    guard let first = field(key)?.place.line else { return nil }
    let next = root?.fields?.compactMap(\.place.line).first { $0 > first }
    return trimmed((first - 1)..<(next.map { $0 - 1 } ?? lines.count))
  }

  /// Empty lines and comments at its end belong to what follows.
  private func trimmed(_ range: Range<Int>) -> Range<Int> {
    let last = range.last { lines[$0].trimmed.first.map { $0 != "#" } ?? false }
    return range.lowerBound..<((last ?? range.lowerBound) + 1)
  }

  private static func children(of value: Node) -> [Child] {
    if let fields = value.fields {
      return fields.map { (($0.place.line ?? 1) - 1, "\($0.key.asSetting): \($0.value.asSetting)") }
    }
    return (value.items ?? (value.isNull ? [] : [value])).map { (($0.place.line ?? 1) - 1, "- " + $0.asSetting) }
  }

  private static func comment(in line: String) -> String? {
    let unquoted = line.replacing(/"(?:[^"\\]|\\.)*"|\B'[^']*'/) { String(repeating: "x", count: $0.0.count) }
    guard let start = unquoted.firstRange(of: /(?:^|\s)#/)?.lowerBound else { return nil }
    return String(line.dropFirst(unquoted.distance(from: unquoted.startIndex, to: start))).trimmed
  }
}

extension SettingsText {
  /// Lays an offer over the file's entry in `sources`, which keeps its pattern and its other keys. The database, which is read while there are none, stays one.
  package mutating func putSource(_ offer: Offer?, for location: LocatedSource, in project: Project) throws {
    if let single = value(of: "sources"), single.fields != nil { try set("sources", to: "[\(single.asSetting)]") }
    let comment = "What to read. A pattern means its newest match."
    let real = FileSystem.resolved(location.path)
    if project.settings.sources.isEmpty, Store.isOurs(project.databasePath),
      FileSystem.resolved(project.databasePath) != real
    {
      try put(item: project.settings.written(project.databasePath).asSetting, in: "sources", comment: comment)
    }
    let position = project.settings.sources.firstIndex { $0.paths.contains { FileSystem.resolved($0) == real } }
    let listed = value(of: "sources").flatMap { sources in position.map { (sources.items ?? [sources])[$0] } }
    let path = (listed?["path"] ?? listed)?.text ?? project.settings.written(location.pattern)
    let new = offer?.entry.fields ?? []
    let kept = (listed?.fields ?? []).filter { old in !new.contains { $0.key == old.key } }
    let fields = (kept + new).filter { $0.key != "path" }.map { ($0.key, $0.value.asSetting) }
    let entry = fields.isEmpty ? path.asSetting : ([("path", path.asSetting)] + fields).flowMap
    try put(item: entry, in: "sources", at: position, comment: comment)
  }
}

extension Project {
  /// The same project, as it would be with these settings.
  package func reading(_ draft: SettingsText, database: String? = nil) throws -> Project {
    var changed = options
    changed.settingsFile = draft.path
    changed.settingsText = draft.text
    changed.database = database ?? options.database
    return try Project(changed)
  }
}
