/// A command, from which parsing, help, the manual and the completions are all made.
package struct Command: Sendable {
  package typealias Action = @Sendable (Invocation) throws -> Void
  package typealias Group = (title: String, commands: [Command])

  let name: String
  let summary: String
  let arguments: String
  let details: String
  let options: [OptionDefinition]
  let examples: [String]
  let subcommands: [Command]
  /// Help lists these under their titles, in place of one list of all.
  private(set) var groups: [Group] = []
  /// Nil for a command that only groups others.
  package let run: Action?

  /// - Parameters:
  ///   - arguments: As in a usage line: "HABIT [AMOUNT]", "[SOURCE...]". Their number is checked against it.
  ///   - examples: Without the program's name.
  package init(
    name: String, summary: String, arguments: String = "", details: String = "", options: [any AnyOption] = [],
    examples: [String] = [], subcommands: [Command] = [], run: Action? = nil
  ) {
    self.name = name
    self.summary = summary
    self.arguments = arguments
    self.details = details
    self.options = options.map(\.definition)
    self.examples = examples
    self.subcommands = subcommands
    self.run = run
  }

  package init(name: String, summary: String, details: String, groups: [Group]) {
    self.init(name: name, summary: summary, details: details, subcommands: groups.flatMap(\.commands))
    self.groups = groups
  }

  /// Its first, or that of its first command.
  var example: String? { examples.first ?? subcommands.first?.example }

  static let universalOptions: [OptionDefinition] = [Flag.quiet, .help, .version].map(\.definition)

  var allOptions: [OptionDefinition] { options + Command.universalOptions }

  var arity: ClosedRange<Int> {
    let words = arguments.split(separator: " ")
    let required = words.count { !$0.hasPrefix("[") }
    return required...(arguments.contains("...") ? .max : words.count)
  }

  /// This command and all below it, each with the words that call it.
  func family(prefix: [String] = []) -> [(path: [String], command: Command)] {
    let path = prefix + [name]
    return [(path, self)] + subcommands.flatMap { $0.family(prefix: path) }
  }
}

/// A program's commands.
package struct CommandTree: Sendable {
  let root: Command
  /// Options that most commands have, and that may stand before a command's name.
  let commonOptions: [OptionDefinition]

  package init(root: Command, commonOptions: [any AnyOption]) {
    self.root = root
    self.commonOptions = commonOptions.map(\.definition)
  }
}
