import Files
import Markup
import Synchronization

/// The latest build. No address leads to the disk, so nothing outside the site can be served.
package final class LiveSite: Sendable {
  /// Gives the site's file at a path, or nil.
  package typealias Files = @Sendable (String) throws -> [UInt8]?

  private struct State {
    var files: Files = { _ in nil }
    var error: String?
    var version: Int = Int.random(in: 0..<1 << 40)
  }

  private static let types: [String: String] = [
    "html": "text/html; charset=utf-8", "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
    "png": "image/png", "jpg": "image/jpeg", "jpeg": "image/jpeg", "gif": "image/gif", "webp": "image/webp",
    "json": "application/json",
    "xml": "application/xml", "ics": "text/calendar; charset=utf-8", "txt": "text/plain; charset=utf-8",
    "woff2": "font/woff2", "pdf": "application/pdf",
  ]

  private let state: Mutex<State> = Mutex(State())

  package init() {}

  package func show(files: @escaping Files) { state.withLock { $0 = State(files: files, version: $0.version + 1) } }

  /// Every page shows the error until the next good build.
  package func show(error: String) {
    state.withLock { $0 = State(files: $0.files, error: error, version: $0.version + 1) }
  }

  package func respond(to request: LoopbackServer.Request) -> LoopbackServer.Response {
    func reply(_ status: Int, _ body: [UInt8], as ending: String = "txt", location: String? = nil)
      -> LoopbackServer.Response
    {
      var headers: [String: String] = [
        "Content-Type": LiveSite.types[ending] ?? "application/octet-stream", "Cache-Control": "no-store",
        "X-Content-Type-Options": "nosniff",
      ]
      headers["Location"] = location
      return LoopbackServer.Response(status: status, headers: headers, body: body)
    }
    // Another site could point a name of its own at this machine, and read the preview through the visitor's browser.
    let host: String = (request.host ?? "").lowercased().replacing(/:\d+$/, with: "")
    guard ["localhost", "127.0.0.1", "[::1]"].contains(host) else {
      return reply(403, Array("This preview answers only to localhost.\n".utf8))
    }
    guard request.method == "GET" || request.method == "HEAD" else { return reply(405, []) }
    let state: State = state.withLock { $0 }
    if request.path == "/.habitpress-version" { return reply(200, Array(String(state.version).utf8)) }
    let path = String(request.path.dropFirst()) + (request.path.hasSuffix("/") ? "index.html" : "")
    func page(_ status: Int, _ body: [UInt8]) -> LoopbackServer.Response {
      reply(status, body + LiveSite.reloader(state.version).bytes, as: "html")
    }
    do {
      let file: [UInt8]? = try state.files(path)
      if let file, path.fileExtension != "html" { return reply(200, file, as: path.fileExtension) }
      if file == nil, try state.files(path + "/index.html") != nil {
        return reply(302, [], location: "/" + path.percentEncoded() + "/")
      }
      if let error = state.error { return page(500, LiveSite.errorPage(error).bytes) }
      return try file.map { page(200, $0) } ?? page(404, state.files("404.html") ?? [])
    } catch {
      return page(500, LiveSite.errorPage(state.error ?? "\(error)").bytes)
    }
  }

  private static func errorPage(_ error: String) -> HTML {
    """
    <!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Build error</title>
    <body style="margin:0;padding:32px;background:#151a21;color:#e9edf3;font:16px system-ui"><h1>The site did not build</h1>
    <pre style="overflow:auto;padding:20px;border-radius:10px;background:#0c0f14;font:14px/1.5 monospace">\(error)</pre>
    <p>This page reloads when the mistake is corrected.</p>
    """
  }

  private static func reloader(_ version: Int) -> HTML {
    """
    <script>setInterval(() => fetch("/.habitpress-version").then((reply) => reply.text())
    .then((version) => version === "\(version)" || location.reload(), () => {}), 100)</script>
    """
  }
}
