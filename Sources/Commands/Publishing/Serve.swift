import Arguments
import Diagnostics
import Files
import Foundation
import HabitProject
import Preview
import Site

enum Serve {
  private static let port: Option<Int> = .integer(
    "port", "N", "The port (default: 4000; 0 takes any free one)", short: "p", in: 0...65_535)

  static let command: Command = Command(
    name: "serve", summary: "Preview the site, rebuilt and reloaded on every change", arguments: "[SOURCE...]",
    details: "It listens on 127.0.0.1 only, and writes nothing to disk.",
    options: [port, Common.noCards] + Common.sharing,
    examples: ["serve", "serve backup.json --port 8080 --theme paper"]
  ) { call in
    signal(SIGPIPE, SIG_IGN)
    let site = LiveSite()
    site.show(error: "The first build is under way.")
    let server = try LoopbackServer(port: call[port] ?? 4000, respond: site.respond)
    let address = "http://127.0.0.1:\(server.port)/"
    var files: MemorySink.Files = [:]
    var seen: [String]?
    while true {
      let state = watchedState(call)
      if state != seen {
        do {
          files = try build(call, address: address, earlier: files)
          site.show(files: files.mapValues(\.bytes))
          if seen != nil { call.console.say("Rebuilt.") }
        } catch  where !(error is UsageError) {
          Habitpress.report(error)
          site.show(error: "\(error)")
        }
        if seen == nil { try call.console.print(["Serving \(address) (Ctrl-C stops it)"]) }
        seen = state
      }
      usleep(250_000)
    }
  }

  private static func build(_ call: Invocation, address: String, earlier: MemorySink.Files) throws -> MemorySink.Files {
    var project = try call.project()
    project.settings.site.baseURL = try BaseURL(parsing: address)
    let builder = try SiteBuilder(call.load(project, for: call.audience))
    let sink = MemorySink(earlier: earlier)
    call.console.report(try builder.write(to: sink))
    return sink.files
  }

  /// Changes whenever an input does, or the day. While the settings cannot be read, the error stands for them.
  private static func watchedState(_ call: Invocation) -> [String] {
    do {
      let project = try call.project()
      let files = try project.inputPaths(call.arguments).flatMap { path in
        FileSystem.kind(of: path) == .folder ? try FileSystem.files(under: path).map(path.appendingPath) : [path]
      }
      return [project.today.description] + files.map { $0 + FileSystem.changeStamp(of: $0) }
    } catch {
      return ["\(error)"]
    }
  }
}
