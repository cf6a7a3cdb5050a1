import Diagnostics
import Files
import Foundation
import Preview
import Site

enum Serve {
  static let command: Command = Command(
    name: "serve", summary: "Preview the site, rebuilt and reloaded on every change", arguments: "[SOURCE...]",
    details: "It listens on 127.0.0.1 only, and writes nothing to disk.",
    options: [Option("port", "N", "The port (default: 4000; 0 takes any free one)", short: "p")] + Option.look + [
      Option(flag: "no-cards", "Leave out the PNG cards"), .includingPrivate,
    ] + Option.context,
    examples: ["serve", "serve backup.json --port 8080 --theme paper"]
  ) { call in
    signal(SIGPIPE, SIG_IGN)
    let site = LiveSite()
    site.show(error: "The first build is under way.")
    let server = try LoopbackServer(
      port: try call.integer("port", in: 0...65_535) ?? 4000, respond: site.respond)
    var files: MemorySink.Files = [:]
    var seen: [String]?
    while true {
      let state: [String] = watchedState(call)
      if state != seen {
        do {
          files = try build(call, address: "http://127.0.0.1:\(server.port)/", earlier: files)
          site.show(files: files.mapValues(\.bytes))
          if seen != nil { try call.console.say("Rebuilt.") }
        } catch  where !(error is UsageError) {
          Habitpress.report(error)
          site.show(error: "\(error)")
        }
        if seen == nil { try call.console.print(["Serving http://127.0.0.1:\(server.port)/ (Ctrl-C stops it)"]) }
        seen = state
      }
      usleep(250_000)
    }
  }

  private static func build(_ call: Invocation, address: String, earlier: MemorySink.Files) throws -> MemorySink.Files {
    var project = try Project(call)
    project.settings.site.baseURL = try BaseURL(parsing: address)
    let loaded: LoadedSources = try project.gather(call.arguments, isForSharing: true)
    let sink = MemorySink(earlier: earlier)
    try SitePlan(project.site(for: project.sharedFigures(of: loaded.journal))).write(
      to: sink, withholding: project.withholding(for: loaded)
    ).forEach(call.console.report)
    return sink.files
  }

  /// Changes whenever an input does, or the day.
  private static func watchedState(_ call: Invocation) -> [String] {
    let project: Project? = try? Project(call)
    let settings: String = call["config"] ?? project?.settings.path ?? "habitpress.yaml"
    let sources: [String] = (try? project?.sourcePaths(call.arguments)) ?? []
    let paths: [String] =
      [settings] + ["Templates", "Themes"].map(settings.parentPath.appendingPath) + sources
      + sources.map { $0 + "-wal" }
    let files: [String] = paths.flatMap { path in
      FileSystem.kind(of: path) == .folder
        ? ((try? FileSystem.files(under: path)) ?? []).map(path.appendingPath) : [path]
    }
    return [project?.today.description ?? ""] + files.map { $0 + FileSystem.changeStamp(of: $0) }
  }
}
