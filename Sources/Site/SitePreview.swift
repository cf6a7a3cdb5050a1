import Diagnostics
import Synchronization

/// A site whose pages are made when they are asked for.
package final class SitePreview: Sendable {
  private typealias Whole = (files: MemorySink.Files, warnings: [Diagnostic])

  private let builder: SiteBuilder
  private let pages: [String: Page]
  private let earlier: MemorySink.Files
  private let whole: Mutex<Result<Whole, any Error>?> = Mutex(nil)

  /// - Parameter earlier: Lends its cards, where they are still the same.
  package init(_ builder: SiteBuilder, after earlier: SitePreview?) {
    self.builder = builder
    pages = Dictionary(builder.plan.pageIndex.pages.map { ($0.path, $0) }) { first, _ in first }
    let made = try? earlier?.madeWhole?.get().files
    self.earlier = (made ?? earlier?.earlier ?? [:]).filter { $0.value.recipe != nil }
  }

  /// Nil when the site has no such file. Pages and their assets come at once, and any other needs the whole site.
  package func file(at path: String) throws -> [UInt8]? {
    if let page = pages[path] { return try builder.plan.html(of: page).bytes }
    let frame = builder.plan.shared.frame
    if let asset = [frame.stylesheet, frame.script].first(where: { $0?.path == path }) ?? nil {
      return Array(asset.text.utf8)
    }
    return try makeWhole().files[path]?.bytes
  }

  /// Makes every file, and so finds the mistakes on pages that nobody has opened.
  package func check() { _ = try? makeWhole() }

  /// The warnings or the error of the whole site. Nil until it has been made.
  package var findings: Result<[Diagnostic], any Error>? { madeWhole?.map(\.warnings) }

  private var madeWhole: Result<Whole, any Error>? { whole.withLockIfAvailable { $0 } ?? nil }

  private func makeWhole() throws -> Whole {
    try whole.withLock { known in
      let result =
        known
        ?? Result {
          let sink = MemorySink(earlier: earlier)
          let warnings = try builder.write(to: sink)
          return (sink.files, warnings)
        }
      known = result
      return try result.get()
    }
  }
}
