import Diagnostics
import Files

/// The list of the files that we wrote into an output folder. It is published with them, so it holds nothing private.
struct Manifest: Equatable, Sendable {
  struct Record: Equatable, Sendable {
    /// Fingerprints of a card's recipe and of the bytes that it gave.
    let recipe: String
    let content: String

    static let plain: Record = Record(recipe: "-", content: "-")
  }

  static let fileName: String = ".habitpress-manifest"
  private static let heading: String = "habitpress manifest"

  var isOwnersCopy: Bool
  var records: [String: Record] = [:]
  /// The slugs at which habits are published, former ones too.
  var habits: Set<String> = []

  /// Nil when it is not a manifest. Lines that could reach outside the folder are passed over.
  static func parse(_ bytes: [UInt8]) -> Manifest? {
    let lines: [String] = bytes.split { $0 == 0x0A || $0 == 0x0D }.map { String(decoding: $0, as: UTF8.self) }
    guard let first = lines.first, first.hasPrefix(heading) else { return nil }
    var manifest = Manifest(isOwnersCopy: first.hasSuffix(" private"))
    for line in lines.dropFirst() {
      let parts: [String] = line.utf8.split(separator: 0x20, maxSplits: 2).map { String(decoding: $0, as: UTF8.self) }
      if parts.count == 3, parts[2].isPublishable {
        manifest.records[parts[2]] = Record(recipe: parts[0], content: parts[1])
      } else if parts.count == 2, parts[0] == "habit" {
        manifest.habits.insert(parts[1])
      }
    }
    if first.hasPrefix(heading + " 1 ") { manifest.listHabitsByTheirBadges() }
    return manifest
  }

  /// Format 1 does not name the habits.
  private mutating func listHabitsByTheirBadges() {
    let badges = records.keys.map(\.pathParts).filter { $0.count == 3 && $0[0] == "embed" && $0[2] == "badge.svg" }
    habits = Set(badges.map { $0[1] })
  }

  var bytes: [UInt8] {
    let lines: [String] = records.sorted { $0.key.utf8.lexicographicallyPrecedes($1.key.utf8) }.map {
      "\($1.recipe) \($1.content) \($0)\n"
    }
    let first = "\(Manifest.heading) 2 \(isOwnersCopy ? "private" : "public")\n"
    return Array((first + habits.sorted().map { "habit \($0)\n" }.joined() + lines.joined()).utf8)
  }
}

extension String {
  /// Whether we may write or delete this path in an output folder.
  var isPublishable: Bool {
    staysInsideFolder && !utf8.contains { $0 < 0x20 || $0 == UInt8(ascii: "\\") }
      && pathParts.allSatisfy {
        $0.utf8.count <= 255 && (!$0.hasPrefix(".") || $0 == ".nojekyll" || $0 == ".well-known")
      }
  }
}
