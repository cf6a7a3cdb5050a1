import Arguments
import Diagnostics
import Site

/// The man page and the completions.
enum ShellSupport {
  static let completions: Command = Command(
    name: "completions", summary: "Print a completion script for bash, zsh or fish", arguments: "SHELL",
    examples: ["completions bash > ~/.local/share/bash-completion/completions/habitpress"]
  ) { call in
    guard let shell = Shell(rawValue: call.arguments[0]) else {
      throw UsageError("there are no completions for \(call.arguments[0].quoted)", hint: "choose bash, zsh or fish")
    }
    try call.console.write(Habitpress.commands.completions(for: shell))
  }

  static let manual: Command = Command(name: "manual", summary: "Print the man page", examples: ["manual | man -l -"]) {
    call in
    let purpose = "publish habit data as a site, receipts and cards"
    try call.console.write(Habitpress.commands.manPage(purpose: purpose, version: Program.version, date: "2026-12-25"))
  }
}
