import Diagnostics

/// A command, from which parsing, help, the manual and the completions are all made.
struct Command: Sendable {
  let name: String
  let summary: String
  /// As in a usage line: "HABIT [AMOUNT]", "[SOURCE...]".
  var arguments: String = ""
  var details: String = ""
  var options: [Option] = []
  /// Without the leading "habitpress".
  var examples: [String] = []
  var subcommands: [Command] = []
  var run: (@Sendable (Invocation) throws -> Void)?

  var allOptions: [Option] { options + [.quiet, .help, .version] }

  var arity: ClosedRange<Int> {
    let words: [Substring] = arguments.split(separator: " ")
    return words.count { !$0.hasPrefix("[") }...(arguments.contains("...") ? .max : words.count)
  }

  /// This command and all below it, each with the words that call it.
  func family(prefix: [String] = []) -> [(path: [String], command: Command)] {
    [(prefix + [name], self)] + subcommands.flatMap { $0.family(prefix: prefix + [name]) }
  }
}

struct Option: Sendable {
  let name: String
  /// The placeholder of its value; nil for a switch.
  let value: String?
  let help: String
  var short: Character?
  var choices: [String] = []

  init(_ name: String, _ value: String? = nil, _ help: String, short: Character? = nil, choices: [String] = []) {
    self.name = name
    self.value = value
    self.help = help
    self.short = short
    self.choices = choices
  }

  init(flag name: String, _ help: String, short: Character? = nil) { self.init(name, nil, help, short: short) }

  init<Choice: CaseIterable & RawRepresentable<String>>(
    _ name: String, _ value: String, _ help: String, of type: Choice.Type
  ) {
    self.init(name, value, help, choices: Choice.allCases.map(\.rawValue))
  }

  var signature: String { (short.map { "-\($0), " } ?? "") + "--" + name + (value.map { " " + $0 } ?? "") }
  var explanation: String { choices.isEmpty ? help : help + ": " + choices.joined(separator: ", ") }
}

extension Option {
  static let help: Option = Option(flag: "help", "Show this help", short: "h")
  static let version: Option = Option(flag: "version", "Show the version")
  static let quiet: Option = Option(flag: "quiet", "Print only results, warnings and errors", short: "q")
  static let output: Option = Option("output", "FILE", "Write to this file", short: "o")
  static let includingPrivate: Option = Option(flag: "private", "Include private habits, notes, tasks and times")
  static let dark: Option = Option(flag: "dark", "Use the theme's dark colours")
  static let habit: Option = Option("habit", "NAME", "One habit in place of all")

  /// For every command that reads habits.
  static let context: [Option] = [
    Option("config", "FILE", "The settings file (default: habitpress.yaml, if there is one)"),
    Option("db", "FILE", "The habit database (default: habitpress.db)"),
    Option("today", "YYYY-MM-DD", "Take this day for today"),
    Option("timezone", "ZONE", "The time zone, such as Europe/Berlin (default: the machine's)"),
  ]

  static let look: [Option] = [
    Option("theme", "NAME", "grid, paper, blocks or a folder in Themes/"),
    Option("locale", "CODE", "The language: en, de, es, ko or your own"),
  ]
}

/// A mistake in the command line, which exits with 2.
struct UsageError: Error {
  let diagnostic: Diagnostic

  init(_ message: String, hint: String? = nil) { diagnostic = Diagnostic(message, hint: hint) }
}
