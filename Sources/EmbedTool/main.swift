import Foundation

// Usage: EmbedTool OUTPUT.swift ROOT FILE...
let arguments: [String] = Array(CommandLine.arguments.dropFirst())
let entries: [String] = try arguments.dropFirst(2).map { path in
  let text = try String(contentsOfFile: arguments[1] + "/" + path, encoding: .utf8)
  return "  (\(path.debugDescription), \(text.debugDescription)),\n"
}
try "let embeddedFiles: [(path: String, text: StaticString)] = [\n\(entries.joined())]\n".write(
  toFile: arguments[0], atomically: true, encoding: .utf8)
