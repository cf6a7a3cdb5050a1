import Diagnostics

extension Invocation {
  var help: String {
    var sections: [String] = [command.summary + ".", "Usage: " + usage]
    if !command.details.isEmpty { sections.append(command.details.wrapped(to: 96).joined(separator: "\n")) }
    func list(_ title: String, _ rows: [(String, String)]) {
      guard let width = rows.map(\.0.count).max() else { return }
      let lines: [String] = rows.map { name, text in
        "  " + name.padded(to: width + 2)
          + text.wrapped(to: 92 - width).joined(separator: "\n" + "".padded(to: width + 4))
      }
      sections.append(([title] + lines).joined(separator: "\n"))
    }
    list("Commands:", command.subcommands.map { ($0.name, $0.summary) })
    list("Options:", command.allOptions.map { ($0.signature, $0.explanation) })
    let examples: [String] =
      command.examples.isEmpty ? command.subcommands.compactMap(\.examples.first) : command.examples
    if !examples.isEmpty {
      sections.append((["Examples:"] + examples.map { "  habitpress " + $0 }).joined(separator: "\n"))
    }
    return sections.joined(separator: "\n\n") + "\n"
  }
}

extension String {
  func wrapped(to width: Int) -> [String] {
    split(whereSeparator: \.isWhitespace).reduce(into: []) { lines, word in
      if let last = lines.last, last.count + word.count < width {
        lines[lines.count - 1] += " " + word
      } else {
        lines.append(String(word))
      }
    }
  }

  /// To `width` terminal columns.
  func padded(to width: Int, onLeft: Bool = false) -> String {
    let fill = String(repeating: " ", count: max(0, width - displayWidth))
    return onLeft ? fill + self : self + fill
  }
}
