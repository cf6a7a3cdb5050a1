import DataTree
import Diagnostics

/// A key of a source, with its value as YAML.
package typealias SettingField = (key: String, value: String)

extension [SettingField] {
  package var flowMap: String { "{" + map { "\($0): \($1)" }.joined(separator: ", ") + "}" }
}

extension String {
  /// As a value in a YAML flow map, quoted only where it must be.
  package var asSetting: String {
    let isPlain = first?.isLetter == true && allSatisfy { $0.isLetter || $0.isNumber || " ._-/()".contains($0) }
    let escaped = split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).map {
      String($0).terminalSafe.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"")
    }
    return isPlain && lowercased() != "null" && last != " " ? self : "\"\(escaped.joined(separator: "\\n"))\""
  }
}

extension Node {
  /// As YAML on one line.
  package var asSetting: String {
    switch content {
    case .null: "null"
    case .bool, .number: text ?? ""
    case .string: (text ?? "").asSetting
    case .list(let items): "[" + items.map(\.asSetting).joined(separator: ", ") + "]"
    case .map(let fields): fields.map { ($0.key.asSetting, $0.value.asSetting) }.flowMap
    }
  }
}

extension ReadOptions {
  /// A line for the settings file that describes the source being read, with what is said of it already.
  package func settingsLine(_ fields: [SettingField]) -> String {
    let kept = written.filter { old in !fields.contains { $0.key == old.key } }
    return "sources: [" + ([("path", pathInSettings.asSetting)] + kept + fields).flowMap + "]"
  }

  /// For reading one part of a source, which any offer must then name.
  func within(_ key: SourceMapping.Key, _ value: String) -> ReadOptions {
    var options = self
    options.written = written.filter { $0.key != key.rawValue } + [(key.rawValue, value)]
    return options
  }
}
