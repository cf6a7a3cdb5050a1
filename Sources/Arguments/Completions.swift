import Site

/// The man page and the completions, made from the command definitions.
enum ShellSupport {
  enum Shell: String, CaseIterable {
    case bash, zsh, fish
  }

  static let completions: Command = Command(
    name: "completions", summary: "Print a completion script for bash, zsh or fish", arguments: "SHELL",
    examples: ["completions bash > ~/.local/share/bash-completion/completions/habitpress"]
  ) { call in
    guard let shell = Shell(rawValue: call.arguments[0]) else {
      throw UsageError("there are no completions for \(call.arguments[0].quoted)", hint: "choose bash, zsh or fish")
    }
    try call.console.write(shell == .bash ? bash : shell == .zsh ? zsh : fish)
  }

  static let manual: Command = Command(name: "manual", summary: "Print the man page", examples: ["manual | man -l -"]) {
    try $0.console.write(roff)
  }

  private static var family: [(path: [String], command: Command)] { Habitpress.root.family() }

  private static var roff: String {
    func text(_ plain: String) -> String {
      "\\&" + plain.wrapped(to: 76).joined(separator: "\n\\&").replacing("-", with: "\\-")
    }
    func items(_ options: [Option]) -> [String] {
      options.flatMap { [".TP", "\\fB\(text($0.signature))\\fR", text($0.explanation) + "."] }
    }
    let shared: [Option] = Option.context + [.quiet, .help, .version]
    var lines: [String] = [
      ".TH HABITPRESS 1 \"2026-12-25\" \"habitpress \(Program.version)\"", ".SH NAME",
      "habitpress \\- publish habit data as a site, receipts and cards",
    ]
    lines +=
      [
        ".SH SYNOPSIS", "\\fBhabitpress\\fR COMMAND [OPTIONS]", ".SH DESCRIPTION", text(Habitpress.root.details),
        ".SH COMMON OPTIONS",
      ] + items(shared) + [".SH COMMANDS"]
    for (path, command) in family where command.run != nil {
      lines += [
        ".SS \"" + (path + [command.arguments]).joined(separator: " ").trimmed + "\"",
        text(command.summary + ". " + command.details),
      ]
      lines += items(command.options.filter { option in !shared.contains { $0.name == option.name } })
      lines += [".PP", ".nf"] + command.examples.map { "habitpress " + $0.replacing("-", with: "\\-") } + [".fi"]
    }
    lines += [".SH EXIT STATUS", "0 on success, 1 for bad data or a failure, 2 for bad usage."]
    return lines.joined(separator: "\n") + "\n"
  }

  /// The patterns of a shell `case` over the command's words so far, longest first.
  private static var cases: [(pattern: String, command: Command)] {
    family.reversed().map { path, command in
      (path.count == 1 ? "*" : "\"\(path.dropFirst().joined(separator: " ")) \"*", command)
    }
  }

  private static var bash: String {
    let branches: [String] = cases.map { pattern, command in
      let choices: [String] = command.options.filter { !$0.choices.isEmpty }.map {
        "[[ $previous == --\($0.name) ]] && choices='\($0.choices.joined(separator: " "))'; "
      }
      let options: [String] = command.allOptions.map { "--" + $0.name }
      let commands: [String] = command.subcommands.map(\.name)
      return
        "    \(pattern)) \(choices.joined())options='\(options.joined(separator: " "))' commands='\(commands.joined(separator: " "))' ;;"
    }
    return """
      # shellcheck shell=bash
      _habitpress() {
        local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} options commands choices=''
        case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
      \(branches.joined(separator: "\n"))
        esac
        [[ $current == -* ]] && choices=$options
        mapfile -t COMPREPLY < <(compgen -W "${choices:-$commands}" -- "$current")
      }
      complete -o default -F _habitpress habitpress

      """
  }

  private static var zsh: String {
    func quoted(_ text: String) -> String {
      text.replacing("'", with: "'\\''").replacing(/[\[\]:]/) { "\\" + $0.output }
    }
    let branches: [String] = cases.map { pattern, command in
      guard command.subcommands.isEmpty else {
        return
          "  \(pattern)) local -a names=(\(command.subcommands.map { "'\($0.name):\(quoted($0.summary))'" }.joined(separator: " "))); _describe command names ;;"
      }
      let specs: [String] = command.allOptions.map { option in
        let action: String =
          option.value.map {
            ":\($0):" + (option.choices.isEmpty ? "_files" : "(\(option.choices.joined(separator: " ")))")
          } ?? ""
        return "'*--\(option.name)[\(quoted(option.help))]\(action)'"
      }
      return "  \(pattern)) _arguments \(specs.joined(separator: " ")) '*:file:_files' ;;"
    }
    return "#compdef habitpress\ncase \"${words[2,CURRENT-1]} \" in\n\(branches.joined(separator: "\n"))\nesac\n"
  }

  private static var fish: String {
    func quoted(_ text: String) -> String { "'" + text.replacing("'", with: "\\'") + "'" }
    var lines: [String] = [
      "function __habitpress_at",
      "  string match -qr -- \"^\\\\S+ $argv[1]\" (string join ' ' -- (commandline -opc) '')", "end",
    ]
    for (path, command) in family {
      let words: String = path.dropFirst().map { $0 + " " }.joined()
      lines += command.subcommands.map {
        "complete -c habitpress -f -n \"__habitpress_at '\(words)\\$'\" -a \($0.name) -d \(quoted($0.summary))"
      }
      guard command.run != nil else { continue }
      lines += command.allOptions.map { option in
        let value: String =
          !option.choices.isEmpty
          ? " -x -a '\(option.choices.joined(separator: " "))'" : option.value == nil ? "" : " -r"
        return
          "complete -c habitpress -n \"__habitpress_at '\(words)'\" -l \(option.name)\(value) -d \(quoted(option.help))"
      }
    }
    return lines.joined(separator: "\n") + "\n"
  }
}
