import Diagnostics
import Files

/// A parsed command line.
struct Invocation: Sendable {
  private(set) var command: Command
  /// "habitpress habit add".
  private(set) var path: [String]
  private(set) var arguments: [String] = []
  let words: [String]
  private var given: [String: [String]] = [:]

  /// Options may stand anywhere, before the command too.
  init(_ words: [String], root: Command) throws {
    command = root
    path = [root.name]
    self.words = words
    var rest: [String] = words
    var index: Int = 0
    while !command.subcommands.isEmpty, index < rest.count {
      let word: String = rest[index]
      if word.hasPrefix("-") {
        index += Option.context.contains { "--" + $0.name == word } ? 2 : 1
      } else if word == "help" {
        rest.remove(at: index)
        given["help"] = []
      } else if let next = command.subcommands.first(where: { $0.name == word }) {
        command = next
        path = path + [rest.remove(at: index)]
      } else {
        let parent: String = path.count > 1 ? command.name + " " : ""
        throw UsageError(
          "there is no command \((parent + word).quoted)",
          hint: Suggestion.hint(for: word, among: command.subcommands.map(\.name)))
      }
    }
    try read(rest[...])
  }

  var console: Console { Console(isQuiet: has("quiet")) }
  var usage: String {
    (path + [command.subcommands.isEmpty ? command.arguments : "COMMAND", "[OPTIONS]"]).filter { !$0.isEmpty }.joined(
      separator: " ")
  }

  func has(_ name: String) -> Bool { given[name] != nil }
  func all(_ name: String) -> [String] { given[name] ?? [] }
  subscript(name: String) -> String? { given[name]?.last }
  subscript(position: Int) -> String? { position < arguments.count ? arguments[position] : nil }

  /// Converts an option's value. One that cannot be converted is bad usage.
  func value<Value>(_ name: String, _ parse: (String) throws -> Value) throws -> Value? {
    do { return try self[name].map(parse) } catch let problem as Diagnostic {
      throw UsageError("--\(name): \(problem.message)", hint: problem.hint)
    }
  }

  func choice<Choice: CaseIterable & RawRepresentable<String>>(_ name: String) throws -> Choice? {
    try value(name) { try Choice(named: $0, noun: name) }
  }

  /// From --format, else from the ending of -o, else `standard`.
  func format<Format: CaseIterable & RawRepresentable<String>>(or standard: Format) throws -> Format {
    if let chosen: Format = try choice("format") { return chosen }
    let ending: String = self["output"]?.fileExtension ?? ""
    guard
      let format = ending.isEmpty
        ? standard : Format(rawValue: ["txt": "text", "markdown": "md", "htm": "html"][ending] ?? ending)
    else {
      throw UsageError(
        "there is no format for a .\(ending) file",
        hint: "rename it, or add --format with one of: " + Format.allCases.map(\.rawValue).joined(separator: ", "))
    }
    return format
  }

  func integer(_ name: String, in range: ClosedRange<Int>) throws -> Int? {
    try value(name) { text in
      guard let number = Int(text), range.contains(number) else {
        throw Diagnostic("\(text.quoted) is not a whole number from \(range.lowerBound) to \(range.upperBound)")
      }
      return number
    }
  }

  func checkArguments() throws {
    if arguments.count < command.arity.lowerBound {
      throw UsageError(
        "\(command.arguments.split(separator: " ")[arguments.count].filter { $0 != "." }) is missing",
        hint: "usage: " + usage)
    }
    if arguments.count > command.arity.upperBound {
      throw UsageError(
        "\(arguments[command.arity.upperBound].quoted) is one word too many",
        hint: "put a name with spaces in quotes; usage: " + usage)
    }
  }

  private mutating func read(_ words: ArraySlice<String>) throws {
    var rest: ArraySlice<String> = words
    let options: [Option] = command.allOptions + (command.run == nil ? Option.context : [])
    while let word = rest.popFirst() {
      if word == "--" {
        arguments += rest
        return
      }
      guard word.hasPrefix("-"), word.dropFirst().first?.isNumber == false else {
        arguments.append(word)
        continue
      }
      let parts: [Substring] = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      guard
        let option = options.first(where: { parts[0] == "--" + $0.name || parts[0] == $0.short.map { "-\($0)" } ?? "" })
      else {
        let close: String? = Suggestion.closest(to: String(parts[0].drop { $0 == "-" }), among: options.map(\.name))
        throw UsageError(
          "there is no option \(String(parts[0]).quoted)",
          hint: close.map { "did you mean '--\($0)'?" } ?? "see '\(path.joined(separator: " ")) --help'")
      }
      guard let placeholder = option.value else {
        if parts.count > 1 { throw UsageError("--\(option.name) takes no value") }
        given[option.name] = []
        continue
      }
      let isNextAnOption: Bool = options.contains { rest.first == "--" + $0.name }
      guard let value = parts.count > 1 ? String(parts[1]) : isNextAnOption ? nil : rest.popFirst(),
        !value.isEmpty || !["FILE", "DIR"].contains(placeholder)
      else {
        throw UsageError("--\(option.name) needs a value", hint: "write --\(option.name) \(placeholder)")
      }
      given[option.name, default: []].append(value)
    }
  }
}
