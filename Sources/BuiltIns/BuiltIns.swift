/// The templates and themes that come with the program, by paths such as `Templates/index.md`.
package enum BuiltIns {
  package static let paths: [String] = embeddedFiles.map(\.path)

  /// By its path in the project, such as `Templates/index.md`.
  package static func file(_ path: String) -> [UInt8]? {
    embeddedFiles.first { $0.path == path }?.text.withUTF8Buffer(Array.init)
  }

  /// The names of the files and folders directly inside `folder`.
  package static func names(in folder: String) -> [String] {
    let inside: [String] = paths.filter { $0.hasPrefix(folder + "/") }
    return Set(inside.map { String($0.dropFirst(folder.count + 1).prefix { $0 != "/" }) }).sorted()
  }
}
