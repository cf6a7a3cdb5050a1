import Arguments
import TestSupport
import Testing

private enum Size: String, CaseIterable {
  case small, large
}

private let count = Option<Int>.integer("count", "N", "How many", short: "n", in: -5...5)
private let size = Option<Size>.choice("size", "SIZE", "How large")
private let label = Option<String?>.removable("label", "TEXT", "Its label") { $0 }
private let file = Option<String>.text("file", "FILE", "Where")
private let add = Command(name: "add", summary: "Add", arguments: "NAME [MORE]", options: [count, size, label, file]) {
  _ in
}
private let tree = CommandTree(
  root: Command(name: "tool", summary: "A tool", subcommands: [add]), commonOptions: [file])

private func parse(_ line: String) throws -> Invocation {
  try Invocation(line.split(separator: " ").map(String.init), in: tree)
}

@Test func valuesArriveWithTheirTypes() throws {
  let call = try parse("--file add add -n -3 x --size=LARGE --label none -- --count")
  #expect(call[count] == -3 && call[size] == .large && call[file] == "add")
  #expect(call[label] == .some(nil) && call.arguments == ["x", "--count"])
  #expect(try parse("add x")[label] == nil)
}

@Test(arguments: [
  ("add x --count 9", "--count: '9' is not a whole number from -5 to 5"),
  ("add x --size larg", "did you mean 'large'?"),
  ("add x --cuont 1", "did you mean '--count'?"), ("add x --count --size small", "--count needs a value"),
  ("add x --file=", "--file needs a value"), ("add x --quiet=1", "takes no value"), ("add", "NAME is missing"),
  ("add x y z", "'z' is one word too many"), ("ad", "did you mean 'add'?"),
]) func aMistakeIsNamed(line: String, message: String) {
  #expect(failure { try parse(line) }.contains(message))
}

@Test func helpIsGivenWhateverElseIsWrong() throws {
  #expect(try parse("help add --count 9").help.contains("--size SIZE    How large: small, large"))
}
