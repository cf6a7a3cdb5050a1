import BuiltIns
import DataTree
import Diagnostics
import Foundation

/// Another kind of app's export: a mapping, with the headings by which it is recognised.
package struct KnownExport: Sendable {
  package static let folderName: String = "Mappings"

  /// Each is parsed by a test, so none fails here.
  static let builtIn: [KnownExport] = BuiltIns.names(in: folderName).compactMap { name in
    let path = folderName + "/" + name
    return try? KnownExport(SourceText(name: path, bytes: BuiltIns.file(path) ?? []))
  }

  let format: String
  let mapping: SourceMapping
  private let headers: [SourceMapping.Heading]

  package init(_ text: SourceText) throws {
    let root = try Node(yaml: text)
    format = try root.required("format").string()
    headers = try root.required("headers").list().map(SourceMapping.Heading.init)
    guard headers.count > 1 else { throw root.error("'headers' needs two headings or more to recognise a file by") }
    var mapping = SourceMapping()
    for field in try root.map() where field.key != "format" && field.key != "headers" {
      let key = try locating(at: field.place) { try SourceMapping.Key(named: field.key, noun: "mapping key") }
      try mapping.read(key, field.value)
    }
    self.mapping = mapping
  }

  /// Nil when the table is something else.
  package func read(_ layout: TableLayout, options: ReadOptions) throws -> SourceContents? {
    let own = try mapping.section.map(layout.section) ?? layout
    guard let table = try own?.table(options: options, where: recognizes) else { return nil }
    return try MappedTable(table: table, mapping: mapping, knownFormat: format).read()
  }

  private func recognizes(_ header: Header) -> Bool { headers.allSatisfy { $0.column(in: header) != nil } }
}

extension SourceText {
  /// The lines between a title and the next empty line, at their own line numbers. Nil when there is no such title.
  func section(_ title: String) -> SourceText? {
    guard Data(bytes).range(of: Data(title.utf8)) != nil else { return nil }
    let lines = bytes.split(separator: 0x0A, omittingEmptySubsequences: false)
    func content(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
      line.prefix(200).filter { !"\",;\r".utf8.contains($0) }[...]
    }
    guard let start = lines.firstIndex(where: { content($0).elementsEqual(title.utf8) }) else { return nil }
    let body = lines[(start + 1)...].prefix { !content($0).isEmpty }
    let blank = [UInt8](repeating: 0x0A, count: start + 1)
    return SourceText(name: name, bytes: blank + body.flatMap { $0 + [0x0A] }, isQuotable: false)
  }
}
