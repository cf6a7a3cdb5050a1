package enum Shell: String, CaseIterable, Sendable {
  case bash, zsh, fish
}

extension CommandTree {
  /// A script that completes commands, options and choices.
  package func completions(for shell: Shell) -> String {
    switch shell {
    case .bash: bash
    case .zsh: zsh
    case .fish: fish
    }
  }

  /// The patterns of a shell `case` over the command's words so far, longest first.
  private var cases: [(pattern: String, command: Command)] {
    root.family().reversed().map { path, command in
      (path.count == 1 ? "*" : "\"\(path.dropFirst().joined(separator: " ")) \"*", command)
    }
  }

  private var bash: String {
    let branches = cases.map { pattern, command in
      let choices = command.options.filter { !$0.choices.isEmpty }.map {
        "[[ $previous == --\($0.name) ]] && choices='\($0.choices.joined(separator: " "))'; "
      }
      let options = command.allOptions.map { "--" + $0.name }.joined(separator: " ")
      let commands = command.subcommands.map(\.name).joined(separator: " ")
      return "    \(pattern)) \(choices.joined())options='\(options)' commands='\(commands)' ;;"
    }
    return """
      # shellcheck shell=bash
      _\(root.name)() {
        local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} options commands choices=''
        case "${COMP_WORDS[*]:1:COMP_CWORD-1} " in
      \(branches.joined(separator: "\n"))
        esac
        [[ $current == -* ]] && choices=$options
        mapfile -t COMPREPLY < <(compgen -W "${choices:-$commands}" -- "$current")
      }
      complete -o default -F _\(root.name) \(root.name)

      """
  }

  private var zsh: String {
    func quoted(_ text: String) -> String {
      text.replacing("'", with: "'\\''").replacing(/[\[\]:]/) { "\\" + $0.output }
    }
    let branches = cases.map { pattern, command in
      guard command.subcommands.isEmpty else {
        let names = command.subcommands.map { "'\($0.name):\(quoted($0.summary))'" }.joined(separator: " ")
        return "  \(pattern)) local -a names=(\(names)); _describe command names ;;"
      }
      let specs = command.allOptions.map { option in
        let values = option.choices.isEmpty ? "_files" : "(\(option.choices.joined(separator: " ")))"
        let action = option.placeholder.map { ":\($0):\(values)" } ?? ""
        return "'*--\(option.name)[\(quoted(option.help))]\(action)'"
      }
      return "  \(pattern)) _arguments \(specs.joined(separator: " ")) '*:file:_files' ;;"
    }
    return "#compdef \(root.name)\ncase \"${words[2,CURRENT-1]} \" in\n\(branches.joined(separator: "\n"))\nesac\n"
  }

  private var fish: String {
    func quoted(_ text: String) -> String { "'" + text.replacing("'", with: "\\'") + "'" }
    let test = "__\(root.name)_at"
    var lines = [
      "function \(test)",
      "  string match -qr -- \"^\\\\S+ $argv[1]\" (string join ' ' -- (commandline -opc) '')",
      "end",
    ]
    for (path, command) in root.family() {
      let words = path.dropFirst().map { $0 + " " }.joined()
      lines += command.subcommands.map {
        "complete -c \(root.name) -f -n \"\(test) '\(words)\\$'\" -a \($0.name) -d \(quoted($0.summary))"
      }
      guard command.run != nil else { continue }
      lines += command.allOptions.map { option in
        let anyValue = option.placeholder == nil ? "" : " -r"
        let value = option.choices.isEmpty ? anyValue : " -x -a '\(option.choices.joined(separator: " "))'"
        return "complete -c \(root.name) -n \"\(test) '\(words)'\" -l \(option.name)\(value) -d \(quoted(option.help))"
      }
    }
    return lines.joined(separator: "\n") + "\n"
  }
}
