import Files
import HabitCore
import HabitFormats
import HabitProject
import HabitStats
import Raster

/// Fingerprints of all that a site is made from.
struct Ingredients {
  /// The program, the settings, and the owner's templates and themes.
  let design: Fingerprint
  /// With the visible journal, the day and the fonts.
  let whole: Fingerprint

  /// - Parameter files: What `files(of:)` gave before any template was read.
  init(of loaded: LoadedJournal, files: Fingerprint) {
    let settings = loaded.project.settings
    // Options change some of these. The file's fingerprint stands for `extra`, which is slow to describe.
    var site = settings.site
    site.extra = nil
    let choices = (site, loaded.statsOptions, loaded.visible.policy, loaded.visible.isOwnersCopy)
    design = files.adding(Cache.program).adding(String(describing: choices))
    let journal = loaded.visible.journal
    var whole = design.adding(journal.fingerprintWithoutEntries).adding(loaded.project.today.number)
    whole = whole.adding(loaded.known.asOf.number)
    for habit in journal.habits {
      let known = loaded.known[habit.id]
      whole = whole.adding("\(known.asOf) \(known.isAwaited) \(known.gaps.map(\.description))")
    }
    let entries = journal.habits.parallelMap { $0.entries.reduce(Fingerprint("")) { $1.fingerprint(after: $0) } }
    self.whole = entries.reduce(whole) { $0.adding($1) }.adding(
      loaded.project.settings.site.drawsCards ? Picture.machine : "")
  }

  /// Of the settings and the owner's own files, which it reads anew each time.
  static func files(of loaded: LoadedJournal) throws -> Fingerprint {
    let settings = loaded.project.settings
    var files = settings.fingerprint
    if let avatar = settings.site.author?.avatar { files = files.adding(try Fingerprint(ofFile: avatar.name)) }
    let resources = ResourceFiles(root: settings.folder)
    var hasOwnFiles = false
    for folder in ["Templates", "Themes"] {
      for name in try resources.files(under: folder) {
        guard let file = try resources.ownPath(folder.appendingPath(name)) else { continue }
        files = files.adding(file).adding(try Fingerprint(ofFile: file))
        hasOwnFiles = true
      }
    }
    return hasOwnFiles ? files.adding(loaded.dataFileGuard.fingerprint) : files
  }
}

extension Journal {
  var fingerprintWithoutEntries: Fingerprint {
    var bare = self
    for index in habits.indices { bare.habits[index].entries = [] }
    // An export holds all that is stored, and the settings add these.
    return habits.reduce(Fingerprint(bare.exportText)) { $0.adding("\($1.aliases) \($1.isNamedBySettings)") }
  }
}
