import DataTree
import Diagnostics
import Files
import Foundation

/// The files that `init` writes.
enum StarterFiles {
  static func settings(zone: String, database: String?, sources: [String]) -> String {
    let list = sources.map { JSON.string($0).text.trimmed }.joined(separator: ", ")
    return """
      # Every setting is optional. Paths are relative to this file.
      title: Small steps
      timezone: \(zone == "GMT" ? "UTC" : zone)
      \(database.map { "database: " + JSON.string($0).text } ?? "")
      # author: {name: Your name, bio: One or two sentences.}

      # Where the site is hosted. The feed, the sitemap and link previews need it.
      # base_url: https://example.org/habits/

      # What to read, if not just habitpress.db. A pattern means its newest match.
      \(sources.isEmpty ? #"# sources: [habitpress.db, "backups/Loop*.db"]"# : "sources: [\(list)]")

      # theme: grid             # grid, paper or blocks
      # locale: en              # en, de, es or ko
      # week_start: monday
      # day_starts_at: "03:00"  # what you log before this time counts for the day before
      # day_score: 10           # percent of due habits that makes a non-zero day
      # streaks: false          # removes streaks from every output

      # With "habits: listed", only the habits named further down are published, which is safest for a nightly build.
      publish: {habits: all, notes: false, tasks: false, times: false}

      # habits:
      #   Therapy: {private: true}
      #   Reading: {color: orange, icon: 📚, minimum: 5, goal: 20}

      """
  }

  /// The path of this very program.
  static var program: String { FileSystem.resolved(Bundle.main.executablePath ?? "/usr/bin/habitpress") }

  /// The unit files that run `nightly` in this folder.
  static func units(folder: String) -> [(name: String, text: String)] {
    [("habitpress.service", service(folder: FileSystem.resolved(folder))), ("habitpress.timer", timer)]
  }

  static let timerSteps: [String] = [
    "systemctl --user enable --now \"$PWD/habitpress.service\" \"$PWD/habitpress.timer\"",
    "loginctl enable-linger  # so that the timer runs while you are logged out",
  ]

  private static func service(folder: String) -> String {
    // A unit file can quote a command's words, but not its program or its working folder.
    func isPlain(_ path: String) -> Bool {
      path == path.terminalSafe.trimmed && !path.contains(where: "\\\"'$".contains)
    }
    let start = (isPlain(program) ? "" : "/usr/bin/env ") + unitWord(program) + " nightly"
    let lines =
      isPlain(folder)
      ? ["WorkingDirectory=" + folder.replacing("%", with: "%%"), "ExecStart=" + start]
      : ["ExecStart=\(start) --config " + unitWord(folder.appendingPath("habitpress.yaml"))]
    return """
      # Nobody watches this job, so set "publish: {habits: listed}". "habitpress check" prints the lines to paste.
      [Unit]
      Description=Build, deploy and mail the habitpress site

      [Service]
      Type=oneshot
      \(lines.joined(separator: "\n"))

      """
  }

  /// One word of a command in a unit file, in quotes.
  private static func unitWord(_ text: String) -> String {
    let escaped = text.unicodeScalars.map { scalar in
      switch scalar {
      case "\\", "\"": "\\\(scalar)"
      case "%", "$": "\(scalar)\(scalar)"
      case "\0"..<" ", "\u{7F}": "\\x" + String(scalar.value | 0x100, radix: 16).dropFirst()
      default: String(scalar)
      }
    }
    return "\"" + escaped.joined() + "\""
  }

  private static let timer: String = """
    # A user's timer runs only while they are logged in, unless lingering is on: loginctl enable-linger
    [Unit]
    Description=Build the habitpress site every night

    [Timer]
    OnCalendar=*-*-* 03:17
    Persistent=true

    [Install]
    WantedBy=timers.target

    """
}
