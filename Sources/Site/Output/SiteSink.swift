import Diagnostics
import HabitCore

/// Takes a site's files, from any thread.
package protocol SiteSink: Sendable {
  func add(_ bytes: [UInt8], at path: String, recipe: Recipe?) throws
  /// True when the file is there, whole, and from this recipe. It then counts as added.
  func keep(_ path: String, recipe: Recipe) -> Bool
}

/// Stands for all that a file's bytes were made from.
package enum Recipe: Equatable, Sendable {
  /// A card's. It tells no more than the card does, so it goes into the manifest and serves on any machine.
  case listed(Fingerprint)
  /// A page's. It is of more than the site shows, so it stays in the cache.
  case cached(Fingerprint)
}

package struct SiteSize: Sendable, CustomStringConvertible {
  let pages: Int
  let cards: Int

  /// "12 pages and 3 cards".
  package var description: String { "\(counted(pages, "page")) and \(counted(cards, "card"))" }
}
