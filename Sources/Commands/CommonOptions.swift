import Arguments
import Diagnostics
import Files
import Foundation
import HabitCore
import HabitProject

/// The options that several commands share.
enum Common {
  static let config: Option<String> = .text(
    "config", "FILE", "The settings file (default: habitpress.yaml, if there is one)")
  static let database: Option<String> = .text("db", "FILE", "The habit database (default: habitpress.db)")
  static let today: Option<RelativeDay> = .day("today", "Take this day for today")
  static let timezone: Option<TimeZone> = .parsed(
    "timezone", "ZONE", "The time zone, such as Europe/Berlin (default: the machine's)", by: LocalClock.zone(named:))
  /// For every command that reads habits.
  static let context: [any AnyOption] = [config, database, today, timezone]

  static let theme: Option<String> = .text("theme", "NAME", "grid, paper, blocks or a folder in Themes/")
  static let locale: Option<String> = .text("locale", "CODE", "The language: en, de, es, ko or your own")
  static let includingPrivate: Flag = .flag("private", "Include private habits, notes, tasks and times")
  /// For every command that makes something to share.
  static let sharing: [any AnyOption] = [includingPrivate, theme, locale] + context

  static let baseURL: Option<BaseURL> = .parsed(
    "base-url", "URL", "Where the site is hosted; needed for the feed, the sitemap and link previews",
    by: BaseURL.init(parsing:))
  static let noCards: Flag = .flag("no-cards", "Leave out the PNG cards")
  static let outputFolder: Option<String> = .text(
    "out", "DIR", "The folder to write (default: public, or private with --private)", short: "o")
  static let output: Option<String> = .text("output", "FILE", "Write to this file", short: "o")
  static let into: Option<String> = .text(
    "into", "FILE", "Replace what lies between <!-- habitpress:start --> and <!-- habitpress:end --> in this file")
  static let dark: Flag = .flag("dark", "Use the theme's dark colours")
  static let habit: Option<String> = .text("habit", "NAME", "One habit in place of all")
  static let json: Flag = .flag("json", "Print JSON")
  static let yes: Flag = .flag("yes", "Do not ask first", short: "y")
  static let color: Option<Color> = .parsed("color", "COLOR", "A name or hex value", by: Color.init(parsing:))
}

extension Option where Value == RelativeDay {
  static func day(_ name: String, _ help: String, short: Character? = nil) -> Option {
    .parsed(name, "DAY", help, short: short, by: RelativeDay.init(parsing:))
  }
}

extension Invocation {
  /// From the option, else from the ending of -o, else `standard`.
  func format<Format: CaseIterable & RawRepresentable<String>>(_ option: Option<Format>, or standard: Format) throws
    -> Format
  {
    if let chosen = self[option] { return chosen }
    guard let ending = self[Common.output]?.fileExtension.nonEmpty else { return standard }
    let synonyms = ["txt": "text", "markdown": "md", "htm": "html"]
    guard let format = Format(rawValue: synonyms[ending] ?? ending) else {
      throw UsageError(
        "there is no format for a .\(ending) file",
        hint: "rename it, or add --format with one of: " + Format.allCases.map(\.rawValue).joined(separator: ", "))
    }
    return format
  }
}
