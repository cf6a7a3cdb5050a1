import BuiltIns
import DataTree
import Diagnostics
import Files
import Phrases

extension Phrasebook {
  /// For terminal messages, which are in English whatever the site's language.
  package static func english() throws -> Phrasebook { try ResourceFiles(root: nil).phrasebook(locale: "en") }
}

/// The owner's `Templates/` and `Themes/`, laid over the built-in ones. Paths start with one of those two folders.
package struct ResourceFiles: Sendable {
  /// Where the owner's two folders are; nil for the built-ins alone.
  package let root: String?

  /// About the files that have been read so far.
  package let warnings: WarningLog = WarningLog()

  /// Begins the name of a built-in file in messages.
  package static let builtInMark: String = "(built-in) "

  package init(root: String?) { self.root = root }

  /// The owner's file if there is one, else the built-in.
  package func text(_ path: String) throws -> SourceText? { try versions(of: path).last }

  /// The built-in file and then the owner's, as far as they exist.
  package func versions(of path: String) throws -> [SourceText] {
    guard path.staysInsideFolder else { return [] }
    let builtIn: SourceText? = BuiltIns.file(path).map { SourceText(name: ResourceFiles.builtInMark + path, bytes: $0) }
    let own: SourceText? = try ownPath(path).map {
      try SourceText(name: $0, decoding: FileSystem.read($0), warnings: warnings)
    }
    return [builtIn, own].compactMap(\.self)
  }

  /// Relative to `folder`, at any depth.
  package func files(under folder: String) throws -> [String] {
    let builtIn: [String] = BuiltIns.paths.filter { $0.hasPrefix(folder + "/") }.map {
      String($0.dropFirst(folder.count + 1))
    }
    guard let own = root?.appendingPath(folder), FileSystem.kind(of: own) == .folder else { return builtIn }
    return Set(builtIn + (try FileSystem.files(under: own))).sorted()
  }

  /// Nil when the owner has no such file. A link may not lead out of the folder, or any file could be published.
  package func ownPath(_ path: String) throws -> String? {
    guard let root, case let full = root.appendingPath(path), FileSystem.kind(of: full) == .file else { return nil }
    let fences: [String] = [1, 2].compactMap { depth in
      depth == 1 || path.hasPrefix("Themes/")
        ? FileSystem.realPath(of: root.appendingPath(path.pathParts.prefix(depth).joined(separator: "/"))) : nil
    }
    guard let real = FileSystem.realPath(of: full), fences.contains(where: real.isInside) else {
      throw Diagnostic(
        "this link leads out of \(path.pathParts[0])/", at: Place(file: full), hint: "copy the file in instead")
    }
    return full
  }

  /// English, then the language, then its regional variety, so that a translation may leave phrases out.
  package func phrasebook(locale: String) throws -> Phrasebook {
    let tag: String = locale.trimmed.prefix { $0 != "." }.replacing("_", with: "-").description
    let language: String = tag.prefix { $0 != "-" }.lowercased()
    let names: [String] = ["en"] + (language == "en" ? [] : [language]) + (tag.lowercased() == language ? [] : [tag])
    let layers: [[SourceText]] = try names.map { try versions(of: "Templates/Strings/\($0).yaml") }
    guard language == "en" || layers.dropFirst().contains(where: { !$0.isEmpty }) else {
      let known: String = try files(under: "Templates/Strings").map(\.droppingExtension).joined(separator: ", ")
      throw Diagnostic(
        "there are no strings for the locale \(locale.quoted)",
        hint: "choose from \(known), or write Templates/Strings/\(language).yaml")
    }
    return try Phrasebook(
      locale: language + tag.dropFirst(language.count), layers: layers.joined().map { try Node(yaml: $0) })
  }
}
