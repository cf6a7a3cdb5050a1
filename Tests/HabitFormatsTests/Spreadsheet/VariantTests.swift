import Foundation
import HabitCore
import HabitFormats
import TestSupport
import Testing

/// The same table as people really save it.
@Suite struct VariantTests {
  static let expected = ["Café check: 03-01=1 03-14=0", "Run count: 03-01=1.5 03-14=skip 03-15=12"]

  static func lines(_ change: @escaping @Sendable (String) -> String) -> @Sendable (String) -> String {
    { $0.split(separator: "\n").map { change(String($0)) + "\n" }.joined() }
  }

  static let variants: [String: @Sendable (String) -> String] = [
    "clean": { $0 },
    "semicolons": { $0.replacing(",", with: ";") },
    "tabs": { $0.replacing(",", with: "\t") },
    "bars": { $0.replacing(",", with: "|") },
    "decimal commas": { $0.replacing(",", with: ";").replacing("1.5", with: "1,5") },
    "quoted decimal commas": { $0.replacing("1.5", with: "\"1,5\"") },
    "exponents": { $0.replacing("1.5", with: "1.5E+00") },
    "full-width digits": { $0.replacing("12", with: "１２") },
    "CRLF": { $0.replacing("\n", with: "\r\n") },
    "CR": { $0.replacing("\n", with: "\r") },
    "no last line break": { String($0.dropLast()) },
    "empty rows": { "\n" + $0.replacing("\n", with: "\n \n,,\n") },
    "title": { "My habits, 2026\n\n" + $0 },
    "export details": { "Date,2026-04-01\nExported by,me\n,\n" + $0 },
    "a week above": { "Week,10\nExported by,me\n,\n" + $0 },
    "separator line": { "sep=;\n" + $0.replacing(",", with: ";") },
    "code fence": { "```csv\n" + $0 + "```\n" },
    "comments": { "# mine\n" + $0 + "# end, really\n" },
    "totals": { $0 + "Total,,13.5\n" },
    "header again": { $0 + $0.prefix { $0 != "\n" } + "\n" },
    "capitals": { $0.uppercased().replacing("CAFÉ", with: "Café").replacing("RUN", with: "Run") },
    "spaces": { $0.replacing(",", with: " , ") },
    "all quoted": lines { "\"" + $0.replacing(",", with: "\",\"") + "\"" },
    "separator at the end": lines { $0 + "," },
    "empty first column": lines { "," + $0 },
    "weekday column": lines { ($0.first!.isNumber ? "Sun," : "Day,") + $0 },
  ]

  @Test(arguments: variants.keys.sorted(), [Fixtures.long, Fixtures.wide])
  func layouts(variant: String, table: String) throws {
    let contents = try read(Self.variants[variant]!(table))
    #expect(contents.outline == Self.expected && contents.warnings.isEmpty)
  }

  @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .windowsCP1252], ["", "\u{FEFF}"])
  func encodings(encoding: String.Encoding, mark: String) throws {
    let text = (encoding == .windowsCP1252 ? "" : mark) + Fixtures.long
    #expect(try read(bytes: Array(text.data(using: encoding)!)).outline == Self.expected)
  }

  @Test(arguments: [
    "DD/03/2026", "3/DD/2026", "DD.03.2026", "DD.3.26", "3/DD/26", "26-03-DD", "2026/03/DD", "202603DD", "DD Mar 2026",
    "DD-Mar-26", "\"March DD, 2026\"", "\"Sun, DDth of March 2026\"", "DD. März 2026", "DD de marzo de 2026",
    "2026年3月DD日", "2026. 3. DD.", "2026-03-DD 00:00:00", "2026-03-DDT23:30", "3/DD/2026 9:15 PM",
    "2026-03-DDT00:00:00Z",
    "2026-03-DDT20:00:00.000Z",
  ])
  func dateSpellings(pattern: String) throws {
    let text = ["01", "14", "15"].reduce(Fixtures.wide) {
      $0.replacing("2026-03-" + $1, with: pattern.replacing("DD", with: $1))
    }
    #expect(try read(text, options(zone: "America/Los_Angeles")).outline == Self.expected)
  }

  @Test func datesAsNumbers() throws {
    #expect(try read("date,Run\n46082,x\n46083.5,x\n1772532000,x\n").outline == ["Run check: 03-01=1 03-02=1 03-03=1"])
  }

  @Test func daysAcrossTheTop() throws {
    let text = "March\nHabit,2026-03-01,2026-03-14,2026-03-15,Total\nCafé,x,no,,1\nRun,1.5,skip,12,13.5\n"
    #expect(try read(text).outline == Self.expected)
    let chosen = options()
    _ = try read(text.replacing("12,", with: "1x2,"), chosen)
    #expect(chosen.warnings.all.first?.description.contains(":4: column 'Run'") == true)
  }

  @Test func aDateColumnWithoutAName() throws {
    #expect(try read(String(Fixtures.wide.dropFirst(4))).outline == Self.expected)
  }

  @Test func packed() throws {
    #expect(try read(bytes: gzipped(Array(Fixtures.long.utf8))).outline == Self.expected)
    #expect(try read(bytes: zipped(["a.csv": Fixtures.long])).outline == Self.expected)
    #expect(try read(bytes: zipped(bytes: ["a.db": database(Fixtures.loop)])).habits.count == 3)
  }

  @Test(arguments: [
    Fixtures.streaks, Fixtures.habitBull, Fixtures.habitify, Fixtures.wayOfLife, Fixtures.habiticaHistory,
  ])
  func appsTablesVaryToo(table: String) throws {
    let header = String(table.prefix { $0 != "\n" })
    let varied =
      "Export\n\n"
      + table.replacing(header, with: header.lowercased()).replacing(",", with: ";").replacing("\n", with: "\r\n\r\n")
    #expect(try read(varied).outline.map { $0.lowercased() } == read(table).outline.map { $0.lowercased() })
  }

  @Test func jsonInOtherEncodings() throws {
    let bytes = Array(("\u{FEFF}\n" + Fixtures.nonZero).data(using: .utf16LittleEndian)!)
    #expect(try read(bytes: bytes).journal == read(Fixtures.nonZero).journal)
  }
}
