import DataTree
import Diagnostics
import HabitCore

/// Where the site is pushed.
package struct DeploySettings: Sendable {
  package enum Key: String, CaseIterable {
    case remote, branch
  }

  package static let usualBranch: String = "gh-pages"

  package let remote: String
  package let branch: String

  init(_ node: Node) throws {
    let fields: [Key: Node] = try node.keyedFields(noun: "deploy setting")
    remote = try fields[.remote]?.string() ?? "origin"
    branch = try fields[.branch]?.string() ?? DeploySettings.usualBranch
  }
}

/// Which receipts are mailed, to whom, and how.
package struct MailSettings: Sendable {
  package enum Key: String, CaseIterable {
    case to, from, receipts, smtp, user
    case passwordFile = "password_file"
    case isPrivate = "private"
  }

  package struct Server: Sendable {
    package let address: String
    /// Only what never leaves this machine may go without TLS.
    package let isLoopback: Bool

    init(parsing text: String) throws {
      guard let parts = text.wholeMatch(of: /(?i)smtps?:\/\/([a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?\/?/) else {
        throw Diagnostic(
          "this is not a mail server's address",
          hint: "write it as smtps://mail.example.org or smtp://mail.example.org:587, without a user or a password")
      }
      address = text
      isLoopback = parts.1.wholeMatch(of: /(?i)localhost|127(?:\.\d{1,3}){3}|\[::1\]/) != nil
    }
  }

  package let recipients: [Mailbox]
  package let sender: Mailbox?
  package let receipts: [CalendarPeriod.Kind]
  /// Nil hands mail to `sendmail`.
  package let server: Server?
  package let user: String?
  package let passwordFile: String?
  package let audience: Audience

  init(_ node: Node, resolving resolved: (String) -> String) throws {
    let fields: [Key: Node] = try node.keyedFields(noun: "mail setting")
    func list(_ key: Key) -> [Node]? { fields[key].map { $0.items ?? [$0] } }
    recipients = try (list(.to) ?? []).map { try $0.parsed(Mailbox.init(parsing:)) }
    guard !recipients.isEmpty else { throw node.error("'mail' needs a 'to'", hint: "write mail: {to: me@example.org}") }
    sender = try fields[.from]?.parsed(Mailbox.init(parsing:))
    let kinds: [CalendarPeriod.Kind] = try list(.receipts)?.map { try $0.choice(noun: "kind of receipt") } ?? [.week]
    receipts = CalendarPeriod.Kind.allCases.filter(kinds.contains)
    // The error must not show the line, in case it holds a password.
    server = try fields[.smtp].map { node in
      try locating(at: Place(file: node.place.file, line: node.place.line)) { try Server(parsing: node.string()) }
    }
    user = try fields[.user]?.string()
    passwordFile = try fields[.passwordFile].map { resolved(try $0.string()) }
    audience = try fields[.isPrivate]?.bool() == true ? .owner : .public
    if server == nil, let unused = fields[.user] ?? fields[.passwordFile] {
      throw unused.error("this is for a mail server, and 'smtp' names none", hint: "add 'smtp', or remove this")
    }
  }
}
