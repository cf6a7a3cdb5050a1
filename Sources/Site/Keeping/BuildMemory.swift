import Files
import HabitCore
import HabitProject
import Synchronization

/// What the last build of a folder found to be true: that a recipe gives some content. Each such fact is one fingerprint,
/// so it names nothing, and it stays true whatever becomes of the folder.
final class BuildMemory: Sendable {
  /// Of the last build.
  let size: SiteSize?
  private let cache: Cache
  private let subject: String
  private let earlier: Set<Fingerprint>
  private let facts: Mutex<[Fingerprint]> = Mutex([])

  init(of folder: String, in cache: Cache) {
    self.cache = cache
    subject = "build " + FileSystem.resolved(folder)
    let words = cache.read(subject)?.split(separator: 0x20).map { String(decoding: $0, as: UTF8.self) } ?? []
    let counts = words.prefix(2).compactMap { Int($0) }
    size = counts.count == 2 ? SiteSize(pages: counts[0], cards: counts[1]) : nil
    earlier = Set(words.dropFirst(2).compactMap(Fingerprint.init(hex:)))
  }

  var isEmpty: Bool { earlier.isEmpty }

  func knows(_ recipe: Fingerprint, gives content: Fingerprint) -> Bool { earlier.contains(recipe.adding(content)) }

  func note(_ recipe: Fingerprint, gives content: Fingerprint) { facts.withLock { $0.append(recipe.adding(content)) } }

  /// Replaces the last build's facts with those that were noted.
  func save(size: SiteSize) {
    let words = [String(size.pages), String(size.cards)] + facts.withLock { $0.map(\.description) }
    cache.write(Array(words.joined(separator: " ").utf8), about: subject)
  }
}
