import Arguments
import Foundation
import Preview

enum Serve {
  private static let port: Option<Int> = .integer(
    "port", "N", "The port (default: 4000; 0 takes any free one)", short: "p", in: 0...65_535)

  static let command: Command = Command(
    name: "serve", summary: "Preview the site, rebuilt and reloaded on every change", arguments: "[SOURCE...]",
    details: "It listens on 127.0.0.1 only, and writes no site to disk.",
    options: [port, Common.noCards] + Common.sharing,
    examples: ["serve", "serve backup.json --port 8080 --theme paper"]
  ) { call in
    signal(SIGPIPE, SIG_IGN)
    let site = LiveSite()
    site.show(error: "The first build is under way.")
    let server = try LoopbackServer(port: call[port] ?? 4000, respond: site.respond)
    let address = "http://127.0.0.1:\(server.port)/"
    var session = PreviewSession(call, address: address, site: site)
    try session.start()
    try call.console.print(["Serving \(address) (Ctrl-C stops it)"])
    while true {
      usleep(20_000)
      if try session.update() { call.console.say("Rebuilt.") }
    }
  }
}
