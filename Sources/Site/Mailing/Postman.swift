import Diagnostics
import Files
import Foundation
import HabitProject

/// Hands a message to the user's `curl` or `sendmail`.
package struct Postman {
  package static let passwordVariable: String = "HABITPRESS_SMTP_PASSWORD"

  private let settings: MailSettings
  private let password: String?

  /// - Parameter password: From the environment, which wins over the file.
  package init(_ settings: MailSettings, password: String?) throws {
    self.settings = settings
    self.password =
      try password
      ?? settings.passwordFile.map { path in
        String(String(decoding: try FileSystem.read(path, limit: 4096), as: UTF8.self).prefix { !$0.isNewline })
      }
    guard settings.user != nil, self.password == nil else { return }
    throw Diagnostic(
      "'mail' has a 'user' and no password", hint: "give 'password_file', or set \(Postman.passwordVariable)")
  }

  package func send(_ message: [UInt8], by deadline: Date) throws {
    try FileSystem.withTemporaryFolder { folder in
      let file = folder.appendingPath("message.eml")
      guard let server = settings.server else {
        try FileSystem.create(file, holding: message, mode: 0o600)
        let arguments =
          ["-i"] + (settings.sender.map { ["-f", $0.address] } ?? []) + ["--"] + settings.recipients.map(\.address)
        return try run(Subprocess(Postman.sendmail, deadline: deadline), arguments, input: .file(file))
      }
      try FileSystem.create(file, holding: message.flatMap { $0 == 0x0A ? [0x0D, 0x0A] : [$0] }, mode: 0o600)
      // A command line can be read by anyone on the machine, so all goes through standard input.
      let configuration = Subprocess.Input.secret(curlSettings(for: server, sending: file))
      try run(Subprocess("curl", deadline: deadline), ["--disable", "--config", "-"], input: configuration)
    }
  }

  /// A timer's PATH often lacks /usr/sbin.
  private static var sendmail: String {
    let folders =
      (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":").map(String.init) + ["/usr/sbin"]
    return folders.map { $0.appendingPath("sendmail") }.first(where: FileManager.default.isExecutableFile) ?? "sendmail"
  }

  private func run(_ program: Subprocess, _ arguments: [String], input: Subprocess.Input) throws {
    guard try program.output(arguments, input: input) == nil else { return }
    throw Diagnostic(
      "\(program.name.fileName) could not send the mail", hint: "it says why above; the next run tries again")
  }

  private func curlSettings(for server: MailSettings.Server, sending file: String) -> String {
    let sender = settings.sender ?? settings.recipients[0]
    var values = [
      ("url", server.address), ("proto", "=smtp,smtps"), ("mail-from", sender.address), ("upload-file", file),
    ]
    values += settings.recipients.map { ("mail-rcpt", $0.address) }
    if let password { values.append(("user", "\(settings.user ?? sender.address):\(password)")) }
    // Through a proxy, what is meant for this machine would leave it.
    if server.isLoopback { values.append(("noproxy", "*")) }
    let flags = ["silent", "show-error", "globoff"] + (server.isLoopback ? [] : ["ssl-reqd"])
    return (flags + values.map { "\($0) = \"\(Postman.escaped($1))\"" }).map { $0 + "\n" }.joined()
  }

  private static func escaped(_ text: String) -> String {
    text.unicodeScalars.map { ["\\": "\\\\", "\"": "\\\"", "\n": "\\n", "\r": "\\r"][$0] ?? String($0) }.joined()
  }
}
