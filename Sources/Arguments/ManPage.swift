import Diagnostics

extension CommandTree {
  /// The manual, in roff.
  /// - Parameter purpose: The words after the program's name at the top.
  package func manPage(purpose: String, version: String, date: String) -> String {
    let program = root.name
    let shared = commonOptions + Command.universalOptions
    var lines = [".TH \(program.uppercased()) 1 \"\(date)\" \"\(program) \(version)\""]
    lines += [".SH NAME", "\(program) \\- \(purpose)"]
    lines += [".SH SYNOPSIS", "\\fB\(program)\\fR COMMAND [OPTIONS]"]
    lines += [".SH DESCRIPTION", roff(root.details)]
    lines += [".SH COMMON OPTIONS"] + items(shared)
    lines.append(".SH COMMANDS")
    for (path, command) in root.family() where command.run != nil {
      lines.append(".SS \"" + (path + [command.arguments]).joined(separator: " ").trimmed + "\"")
      lines.append(roff(command.summary + ". " + command.details))
      lines += items(command.options.filter { option in !shared.contains { $0.name == option.name } })
      lines += [".PP", ".nf"] + command.examples.map { program + " " + $0.replacing("-", with: "\\-") } + [".fi"]
    }
    lines += [".SH EXIT STATUS", "0 on success, 1 for bad data or a failure, 2 for bad usage."]
    return lines.joined(separator: "\n") + "\n"
  }

  private func roff(_ plain: String) -> String {
    "\\&" + plain.wrapped(to: 76).joined(separator: "\n\\&").replacing("-", with: "\\-")
  }

  private func items(_ options: [OptionDefinition]) -> [String] {
    options.flatMap { [".TP", "\\fB\(roff($0.signature))\\fR", roff($0.explanation) + "."] }
  }
}
