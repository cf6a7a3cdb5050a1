import DataTree
import Diagnostics
import Files
import Liquid
import TestSupport
import Testing

private let suitePath = sharedFolder.appendingPath("liquid/golden_liquid.json")

/// The cases of Golden Liquid that we do not pass, and why.
private let knownDifferences = [
  "filters, has, array of ints, default value":
    "It relies on Ruby reading 'number[2]' as a bit. Numbers have no properties here.",
  "tags, case, unexpected when token": "The suite wants 'when a and b' both ignored and refused. We refuse it.",
]

@Test(.enabled(if: FileSystem.kind(of: suitePath) == .file)) func goldenLiquidSuite() throws {
  let cases = try Node(json: SourceText(name: "suite", bytes: FileSystem.read(suitePath))).required("tests").list()
  var failing: [String] = []
  for test in cases {
    let template = try test.required("template").string()
    let partials = Dictionary(
      uniqueKeysWithValues: try (test["templates"]?.map() ?? []).map { ($0.key, try $0.value.string()) })
    let result = try? render(template, data: test["data"].flatMap { Value($0).object }, partials: partials)
    let expected = (test["results"]?.items ?? [test["result"]].compactMap(\.self)).map(\.text)
    if test["invalid"] == nil ? expected.contains(result) : result == nil { continue }
    let name = try test.required("name").string()
    failing.append(name)
    #expect(
      knownDifferences[name] != nil,
      "\(name): \(template.debugDescription) gave \(result.debugDescription), not \(expected)")
  }
  #expect(Set(knownDifferences.keys).subtracting(failing) == [])
  #expect(cases.count - failing.count >= 1020)
}
