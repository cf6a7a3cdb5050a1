import Charts
import HabitCore
import HabitProject
import HabitStats

/// What every page has around it, whichever days it is about.
struct Frame: Sendable {
  struct Asset: Sendable {
    let path: String
    let text: String

    /// The name changes with the content, so browsers may cache it for ever.
    init(name: String, ending: String, text: String) {
      path = "assets/\(name).\(Fingerprint(text).description.prefix(10)).\(ending)"
      self.text = text
    }
  }

  let settings: SiteSettings
  let theme: Theme
  let title: String
  let showsStreaks: Bool
  let isOwnersCopy: Bool
  let isNoindex: Bool
  let stylesheet: Asset
  let script: Asset?
  let hasReminders: Bool
  let avatar: Avatar?

  init(of site: SiteContext) throws {
    settings = site.settings
    theme = site.theme
    title = site.context.title
    showsStreaks = site.context.showsStreaks
    isOwnersCopy = site.stats.published.isOwnersCopy
    isNoindex = site.isNoindex
    let accents: [Color?] =
      site.stats.habits.map(\.color) + site.categories.map(\.item.color) + site.routines.map(\.routine.color)
      + (site.stats.habits.contains { $0.habit.kind == .mood } ? Color.moods : [])
    stylesheet = Asset(
      name: "style", ending: "css", text: try site.theme.stylesheet(accents: Set(accents.compactMap(\.self))))
    script = try site.theme.file("site.js").map { Asset(name: "site", ending: "js", text: $0.text($0.bytes.indices)) }
    hasReminders = Reminders(site).calendar != nil
    avatar = try site.settings.author?.avatar.map(Avatar.init)
  }

  /// Of the parts that depend on the journal.
  var fingerprint: Fingerprint { Fingerprint(title).adding(stylesheet.text).adding(hasReminders ? 1 : 0) }
}
