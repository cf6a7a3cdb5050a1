import Diagnostics

/// What parsing, help and completions know about an option, whatever the type of its value.
package struct OptionDefinition: Sendable {
  package let name: String
  /// Stands for the value in help; nil for a flag.
  let placeholder: String?
  var help: String
  var short: Character?
  var choices: [String] = []
  var isRepeatable: Bool = false
  let parse: @Sendable (String) throws -> any Sendable

  var signature: String {
    let shortForm = short.map { "-\($0), " } ?? ""
    let value = placeholder.map { " " + $0 } ?? ""
    return shortForm + "--" + name + value
  }

  var explanation: String {
    choices.isEmpty ? help : help + ": " + choices.joined(separator: ", ")
  }

  func isSpelled(_ word: some StringProtocol) -> Bool {
    word == "--" + name || short.map { word == "-\($0)" } == true
  }
}

/// A flag or an option with a value.
package protocol AnyOption: Sendable {
  var definition: OptionDefinition { get }
}

extension AnyOption {
  /// Without the dashes.
  package var name: String { definition.name }
}

/// An option that takes no value.
package struct Flag: AnyOption {
  package let definition: OptionDefinition

  package static let help: Flag = .flag("help", "Show this help", short: "h")
  package static let version: Flag = .flag("version", "Show the version")
  package static let quiet: Flag = .flag("quiet", "Print only results, warnings and errors", short: "q")

  package static func flag(_ name: String, _ help: String, short: Character? = nil) -> Flag {
    Flag(definition: OptionDefinition(name: name, placeholder: nil, help: help, short: short) { _ in true })
  }
}

/// An option whose value is converted before the command runs. A value that cannot be converted is bad usage.
package struct Option<Value: Sendable>: AnyOption {
  package private(set) var definition: OptionDefinition

  package static func parsed(
    _ name: String, _ placeholder: String, _ help: String, short: Character? = nil,
    by parse: @escaping @Sendable (String) throws -> Value
  ) -> Option {
    Option(definition: OptionDefinition(name: name, placeholder: placeholder, help: help, short: short, parse: parse))
  }

  /// The same option, of which every value counts.
  package var repeatable: Option {
    var copy = self
    copy.definition.isRepeatable = true
    return copy
  }

  /// The same option with other words in the help.
  package func described(as help: String) -> Option {
    var copy = self
    copy.definition.help = help
    return copy
  }
}

extension Option where Value == String {
  package static func text(_ name: String, _ placeholder: String, _ help: String, short: Character? = nil) -> Option {
    .parsed(name, placeholder, help, short: short) { $0 }
  }
}

extension Option where Value == Int {
  package static func integer(
    _ name: String, _ placeholder: String = "N", _ help: String, short: Character? = nil, in range: ClosedRange<Int>
  ) -> Option {
    .parsed(name, placeholder, help, short: short) { try Int(parsing: $0, in: range) }
  }
}

extension Option where Value: CaseIterable & RawRepresentable<String> {
  /// One of an enum's cases, which help and completions list.
  package static func choice(_ name: String, _ placeholder: String, _ help: String) -> Option {
    var option = Option.parsed(name, placeholder, help) { try Value(named: $0, noun: name) }
    option.definition.choices = Value.allCases.map(\.rawValue)
    return option
  }
}

extension Option {
  /// A setting that the word `none`, or no text at all, removes.
  package static func removable<Setting>(
    _ name: String, _ placeholder: String, _ help: String, by parse: @escaping @Sendable (String) throws -> Setting
  ) -> Option where Value == Setting? {
    .parsed(name, placeholder, help) { text in
      text.isEmpty || text.trimmed.lowercased() == "none" ? nil : try parse(text)
    }
  }
}

extension Int {
  package init(parsing text: String, in range: ClosedRange<Int>) throws {
    guard let number = Int(text), range.contains(number) else {
      throw Diagnostic("\(text.quoted) is not a whole number from \(range.lowerBound) to \(range.upperBound)")
    }
    self = number
  }
}
