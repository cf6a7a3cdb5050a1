import Diagnostics

extension Invocation {
  /// What --help prints for this command.
  package var help: String {
    var sections = [command.summary + ".", "Usage: " + usage]
    if !command.details.isEmpty { sections.append(command.details.wrapped(to: 96).joined(separator: "\n")) }
    sections += command.groups.map(describe)
    sections += list("Commands:", command.groups.isEmpty ? command.subcommands.map { ($0.name, $0.summary) } : [])
    sections += list("Options:", command.allOptions.map { ($0.signature, $0.explanation) })
    let examples = command.examples.isEmpty ? command.subcommands.compactMap(\.examples.first) : command.examples
    if !examples.isEmpty, command.groups.isEmpty {
      sections.append((["Examples:"] + examples.map { "  \(path[0]) \($0)" }).joined(separator: "\n"))
    }
    return sections.joined(separator: "\n\n") + "\n"
  }

  private func describe(_ group: Command.Group) -> String {
    let width = command.subcommands.map(\.name.count).max() ?? 0
    let lines = group.commands.flatMap { own -> [String] in
      let line = "  \(own.name.padded(to: width + 2))\(own.summary)"
      guard let example = own.example else { return [line] }
      return [line, "\("".padded(to: width + 6))$ \(path[0]) \(example)"]
    }
    return ([group.title + ":"] + lines).joined(separator: "\n")
  }

  /// One section, or none when there are no rows.
  private func list(_ title: String, _ rows: [(name: String, text: String)]) -> [String] {
    guard let width = rows.map(\.name.count).max() else { return [] }
    let lineBreak = "\n" + "".padded(to: width + 4)
    let lines = rows.map { row in
      "  " + row.name.padded(to: width + 2) + row.text.wrapped(to: 92 - width).joined(separator: lineBreak)
    }
    return [([title] + lines).joined(separator: "\n")]
  }
}
