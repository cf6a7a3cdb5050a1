import DataTree
import Diagnostics
import Liquid

/// The front matter of a post for another site generator, which goes into the result as it was written.
struct PostHeader {
  /// With its fences.
  private let lines: [String]
  private let isYAML: Bool
  /// The source as a page template reads it. TOML, which it cannot, has become blank lines.
  let template: SourceText

  /// Nil when the source has none.
  init?(_ source: SourceText) {
    let all = source.bytes.split(separator: 0x0A, omittingEmptySubsequences: false).drop { $0.allSatisfy(\.isSpace) }
    let texts = all.map { String(decoding: $0, as: UTF8.self) }
    guard let fence = texts.first?.trimmed, ["---", "+++"].contains(fence),
      let last = texts.dropFirst().firstIndex(where: { $0.trimmed == fence })
    else { return nil }
    lines = Array(texts[...last])
    isYAML = fence == "---"
    let end = all[all.startIndex + last].endIndex
    let blanked = source.bytes[..<end].filter { $0 == 0x0A } + source.bytes[end...]
    template = isYAML ? source : SourceText(name: source.name, bytes: blanked)
  }

  /// A value of one line that holds Liquid is rendered and quoted, so that data cannot add a key.
  func text(in scope: Scope) throws -> String {
    try lines.map { line in
      guard line.contains("{{") || line.contains("{%"), let parts = line.firstMatch(of: /^([\w-]+ ?[:=]) +(\S.*)/)
      else {
        return line + "\n"
      }
      let value = try Node(yaml: SourceText(name: template.name, bytes: Array(parts.2.utf8)))
      guard value.text != nil else { return line + "\n" }
      let rendered = try PageTemplate.Field(value, syntax: scope.environment).text(scope)
      return "\(parts.1) \(JSON.string(rendered).text.trimmed)\n"
    }.joined()
  }
}
