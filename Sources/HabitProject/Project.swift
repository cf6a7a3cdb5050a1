import Diagnostics
import Files
import Foundation
import HabitCore
import HabitStats
import HabitStore
import Tables

/// One person's settings, sources and database, at one moment. `load` reads them all, and `database` changes ours.
package struct Project: Sendable {
  /// What one run chooses for itself. Each wins over the setting of the same meaning.
  package struct Options: Sendable {
    /// Where settings and the database are looked for. Other paths are used as they are given.
    package var workingFolder: String = "."
    /// What `~/` means in the settings.
    package var homeFolder: String?
    /// Nil keeps no cache.
    package var cacheFolder: String?
    package var settingsFile: String?
    /// What that file is taken to hold.
    var settingsText: String?
    /// False reads settings only when `settingsFile` names them.
    package var findsSettings: Bool = true
    package var database: String?
    package var zone: TimeZone?
    package var today: RelativeDay?
    /// In seconds since 1970.
    package var now: Double = Date().timeIntervalSince1970
    package var outputFolder: String?

    package init() {}
  }

  package var settings: Settings
  package let clock: LocalClock
  package let today: Day
  /// The one that was named; else the first of the sources that is ours; else `habitpress.db` beside the settings.
  /// It is found once, because opening and closing the file during an edit would drop the write lock.
  package let databasePath: String
  let options: Options
  /// Our database is read as if its habits had begun on this day at the earliest.
  var firstDayToRead: Day?

  package init(_ options: Options) throws {
    self.options = options
    let found = options.findsSettings ? Settings.file(in: options.workingFolder) : nil
    if let path = options.settingsFile ?? found {
      settings = try Settings(
        path: path, text: options.settingsText, homeFolder: options.homeFolder, workingFolder: options.workingFolder)
    } else {
      settings = Settings(folder: options.workingFolder)
    }
    clock = LocalClock(zone: options.zone ?? settings.zone ?? .current, dayStartsAt: settings.dayStartsAt)
    settings.site.zoneName = (options.zone ?? settings.zone)?.identifier
    databasePath =
      options.database ?? settings.database ?? settings.sources.map(\.pattern).first(where: Store.isOurs)
      ?? settings.folder.appendingPath(Store.usualName)
    let clockDay = clock.day(at: options.now)
    today = try (options.today?.resolved(today: clockDay) ?? clockDay).checked()
  }

  package var database: Database { Database(project: self) }

  /// In seconds since 1970.
  package var now: Double { options.now }

  /// The date of what is made now. A chosen day has no time, and gets noon.
  package var instant: Double { options.today == nil ? now : Double(today.number * 86_400 + 43_200) }

  /// Nil when today was chosen, and so the clock says nothing about it.
  package var timeOfDay: TimeOfDay? { options.today == nil ? clock.time(at: now) : nil }

  package var publicFolder: String { settings.out ?? settings.folder.appendingPath("public") }

  /// Where a site for this audience goes.
  package func outputFolder(for audience: Audience) -> String {
    options.outputFolder ?? (audience == .owner ? settings.folder.appendingPath("private") : publicFolder)
  }

  /// The figures of a journal in which nothing is held back.
  package func ownersStats(of journal: Journal) throws -> JournalStats {
    try journal.checkWorkload(today: today)
    return JournalStats(PrivacyPolicy.ownersCopy(of: journal), today: today, options: settings.stats)
  }

  var readOptions: ReadOptions {
    var result = settings.reading
    result.today = today
    result.clock = clock
    return result
  }
}
