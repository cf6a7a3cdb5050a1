import Diagnostics

/// A parsed command line.
package struct Invocation: Sendable {
  package private(set) var command: Command
  /// The words that are neither a command's name nor an option.
  package private(set) var arguments: [String] = []
  /// Everything, as it was typed.
  package let words: [String]
  /// The program's name, then the commands' names.
  private(set) var path: [String]
  private var given: [(option: OptionDefinition, text: String)] = []
  private var values: [String: [any Sendable]] = [:]

  /// Options may stand anywhere, before the command too. With --help or --version, values are not checked.
  package init(_ words: [String], in tree: CommandTree) throws {
    self.words = words
    command = tree.root
    path = [tree.root.name]
    let rest = try findCommand(in: words, tree: tree)
    try read(rest[...], options: command.allOptions + (command.run == nil ? tree.commonOptions : []))
    guard command.run != nil, !has(Flag.help), !has(Flag.version) else { return }
    try checkArgumentCount()
    for (option, text) in given {
      let value = try blaming(option: option.name) { try option.parse(text) }
      values[option.name, default: []].append(value)
    }
  }

  package var usage: String {
    let parts = path + [command.subcommands.isEmpty ? command.arguments : "COMMAND", "[OPTIONS]"]
    return parts.filter { !$0.isEmpty }.joined(separator: " ")
  }

  package func has(_ option: any AnyOption) -> Bool {
    given.contains { $0.option.name == option.name }
  }

  /// One for each option that takes one value and was given several.
  package var repetitionWarnings: [Diagnostic] {
    let texts = Dictionary(grouping: given.filter { !$0.option.isRepeatable }, by: \.option.name)
    return texts.filter { Set($0.value.map(\.text)).count > 1 }.sorted { $0.key < $1.key }.map { name, values in
      .warning(
        "--\(name) takes one value, so only \(values[values.count - 1].text.quoted) counts", hint: "give it once")
    }
  }

  /// The last value that was given.
  package subscript<Value>(option: Option<Value>) -> Value? { all(option).last }

  /// Every value that was given, in order.
  package func all<Value>(_ option: Option<Value>) -> [Value] {
    values[option.name, default: []].compactMap { $0 as? Value }
  }

  /// Nil for an optional argument that was left out.
  package subscript(position: Int) -> String? {
    position < arguments.count ? arguments[position] : nil
  }

  package func refuseBoth(_ first: any AnyOption, _ second: any AnyOption) throws {
    if has(first), has(second) { throw UsageError("choose one of --\(first.name) and --\(second.name)") }
  }

  /// - Returns: The words without the commands' names.
  private mutating func findCommand(in words: [String], tree: CommandTree) throws -> [String] {
    var rest = words
    var index = 0
    while !command.subcommands.isEmpty, index < rest.count {
      let word = rest[index]
      if word.hasPrefix("-") {
        index += tree.commonOptions.contains { $0.isSpelled(word) } ? 2 : 1
      } else if word == "help" {
        rest.remove(at: index)
        given.append((Flag.help.definition, ""))
      } else if let next = command.subcommands.first(where: { $0.name == word }) {
        command = next
        path.append(rest.remove(at: index))
      } else {
        let parent = path.count > 1 ? command.name + " " : ""
        throw UsageError(
          "there is no command \((parent + word).quoted)",
          hint: Suggestion.hint(for: word, among: command.subcommands.map(\.name)))
      }
    }
    return rest
  }

  private mutating func read(_ words: ArraySlice<String>, options: [OptionDefinition]) throws {
    var rest = words
    while let word = rest.popFirst() {
      if word == "--" {
        arguments += rest
        return
      }
      guard word.hasPrefix("-"), word.dropFirst().first?.isNumber == false else {
        arguments.append(word)
        continue
      }
      let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
      let option = try find(parts[0], among: options)
      guard let placeholder = option.placeholder else {
        if parts.count > 1 { throw UsageError("--\(option.name) takes no value") }
        given.append((option, ""))
        continue
      }
      let isNextAnOption = options.contains { rest.first == "--" + $0.name }
      let value = parts.count > 1 ? parts[1] : isNextAnOption ? nil : rest.popFirst()
      // An empty path comes from an unset shell variable, and would mean the working folder.
      guard let value, !value.isEmpty || !["FILE", "DIR"].contains(placeholder) else {
        throw UsageError("--\(option.name) needs a value", hint: "write --\(option.name) \(placeholder)")
      }
      given.append((option, value))
    }
  }

  private func find(_ word: String, among options: [OptionDefinition]) throws -> OptionDefinition {
    if let option = options.first(where: { $0.isSpelled(word) }) { return option }
    let close = Suggestion.closest(to: String(word.drop { $0 == "-" }), among: options.map(\.name))
    throw UsageError(
      "there is no option \(word.quoted)",
      hint: close.map { "did you mean '--\($0)'?" } ?? "see '\(path.joined(separator: " ")) --help'")
  }

  private func checkArgumentCount() throws {
    if arguments.count < command.arity.lowerBound {
      let name = command.arguments.split(separator: " ")[arguments.count].filter { $0 != "." }
      throw UsageError("\(name) is missing", hint: "usage: " + usage)
    }
    if arguments.count > command.arity.upperBound {
      throw UsageError(
        "\(arguments[command.arity.upperBound].quoted) is one word too many",
        hint: "put a name with spaces in quotes; usage: " + usage)
    }
  }
}
