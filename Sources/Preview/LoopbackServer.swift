import CMicrohttpd
import Diagnostics
import Foundation

/// An HTTP server that listens on 127.0.0.1 only, through libmicrohttpd.
package final class LoopbackServer {
  package struct Request: Sendable {
    package let method: String
    /// Percent-decoded, without the query.
    package let path: String
    package let host: String?
  }

  package struct Response: Sendable {
    package var status: Int
    package var headers: [String: String]
    package var body: [UInt8]
  }

  private final class Handler: Sendable {
    let respond: @Sendable (Request) -> Response

    init(_ respond: @escaping @Sendable (Request) -> Response) { self.respond = respond }
  }

  package let port: Int
  private let handler: Handler
  private let daemon: OpaquePointer

  /// - Parameter port: 0 takes any free one.
  package init(port: Int, respond: @escaping @Sendable (Request) -> Response) throws {
    let handler = Handler(respond)
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_port = UInt16(port).bigEndian
    address.sin_addr.s_addr = UInt32(0x7F00_0001).bigEndian
    let started: OpaquePointer? = withUnsafePointer(to: &address) { address in
      withVaList([
        MHD_OPTION.SOCK_ADDR.rawValue, address, MHD_OPTION.CONNECTION_TIMEOUT.rawValue, UInt32(30),
        MHD_OPTION.END.rawValue,
      ]) { options in
        let flags: UInt32 = MHD_USE_INTERNAL_POLLING_THREAD.rawValue | MHD_USE_AUTO.rawValue
        return MHD_start_daemon_va(
          flags, UInt16(port), nil, nil, LoopbackServer.answer, Unmanaged.passUnretained(handler).toOpaque(), options)
      }
    }
    guard let started else {
      throw Diagnostic("cannot listen on port \(port)", hint: "another program may have it; choose one with --port")
    }
    self.handler = handler
    daemon = started
    self.port = LoopbackServer.boundPort(of: started) ?? port
  }

  deinit { MHD_stop_daemon(daemon) }

  private static let answer: MHD_AccessHandlerCallback = { context, connection, path, method, _, _, _, _ in
    guard let context, let path, let method else { return .NO }
    let host: String? = MHD_lookup_connection_value(connection, .HEADER_KIND, "Host").map { String(cString: $0) }
    let request = Request(method: String(cString: method), path: String(cString: path), host: host)
    var response: Response = Unmanaged<Handler>.fromOpaque(context).takeUnretainedValue().respond(request)
    let reply: OpaquePointer? = response.body.withUnsafeMutableBytes {
      MHD_create_response_from_buffer($0.count, $0.baseAddress, .RESPMEM_MUST_COPY)
    }
    defer { MHD_destroy_response(reply) }
    for (name, value) in response.headers { MHD_add_response_header(reply, name, value) }
    return MHD_queue_response(connection, UInt32(response.status), reply)
  }

  private static func boundPort(of daemon: OpaquePointer) -> Int? { bound_port(daemon).map { Int($0.pointee.port) } }
}
