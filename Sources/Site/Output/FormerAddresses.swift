import Diagnostics
import Files
import HabitCore
import HabitProject
import HabitStats
import Markup

/// A slug that a habit once had. Its page leads on to the present one, and its embeds stay up to date.
struct FormerSlug: Sendable {
  let slug: String
  let history: HabitHistory

  /// A slug that a published habit has now is left to that habit, with a warning.
  static func all(in stats: JournalStats, warnings: WarningLog) -> [FormerSlug] {
    var owners = Dictionary(uniqueKeysWithValues: stats.habits.map { ($0.slug, $0) })
    var found: [FormerSlug] = []
    for history in stats.habits {
      for slug in history.habit.aliases {
        guard let owner = owners[slug] else {
          owners[slug] = history
          found.append(FormerSlug(slug: slug, history: history))
          continue
        }
        guard owner !== history else { continue }
        warnings.add(
          .warning(
            "the alias \(slug.quoted) of \(history.habit.name.quoted) is the address of \(owner.habit.name.quoted)",
            hint: "remove it from 'aliases', or give that habit another 'slug'"))
      }
    }
    return found
  }
}

extension SitePlan {
  /// The embeds, and a redirect for each of the habit's pages whose address holds its slug.
  func files(for former: FormerSlug) throws -> [(path: String, bytes: [UInt8])] {
    var files = try site.embeds(of: Subject(former.history), in: "embed/" + former.slug)
    let slug = former.history.slug
    for page in pageIndex.pages where page.key == Topic.habit(former.history).key {
      var parts = page.path.pathParts
      let folder = parts.dropLast().lastIndex(of: slug)
      guard let index = folder ?? parts.lastIndex(where: { $0.droppingExtension == slug }) else { continue }
      parts[index] = former.slug + parts[index].dropFirst(slug.count)
      files.append((parts.joined(separator: "/"), redirect(to: page).bytes))
    }
    return files
  }

  /// For a page at the same depth. A static host cannot send a status, so the page itself leads on.
  private func redirect(to page: Page) -> HTML {
    let target = Scope(shared: shared, pageIndex: pageIndex, page: page).url(file: page.path)
    let canonical = site.settings.baseURL?.address(of: page.path) ?? target
    let robots: HTML = site.isNoindex ? "<meta name=\"robots\" content=\"noindex\">\n" : ""
    return """
      <!doctype html>
      <html lang="\(site.phrases.locale)">
      <meta charset="utf-8">
      <title>\(page.title)</title>
      \(robots)<link rel="canonical" href="\(canonical)">
      <meta http-equiv="refresh" content="0; url=\(target)">
      <p><a href="\(target)">\(page.title)</a></p>
      </html>

      """
  }
}
