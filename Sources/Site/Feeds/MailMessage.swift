import Diagnostics
import Foundation
import HabitCore
import HabitProject

extension Mailbox {
  /// - Parameter fallback: Its name, unless it has one.
  fileprivate func header(named fallback: String? = nil) -> String {
    (name ?? fallback).map { "\(MailMessage.encodedWords($0))\n <\(address)>" } ?? address
  }
}

/// A mail with a plain part, and an HTML part that shows a picture. Lines end as `sendmail` expects on this system.
///
/// Whatever the owner wrote is in base64, so it can begin neither a header nor a part.
struct MailMessage {
  static let pictureID: String = "card@habitpress.invalid"

  let recipients: [Mailbox]
  let sender: Mailbox?
  let senderName: String
  let subject: String
  /// The same for the same receipt to the same people, so that a second copy is known as one.
  let identifier: String
  /// In seconds since 1970.
  let instant: Double
  let text: String
  let html: String
  let picture: (name: String, png: [UInt8])

  var bytes: [UInt8] {
    var lines: [String] = []
    if let from = sender ?? recipients.first { lines.append("From: " + from.header(named: senderName)) }
    if !recipients.isEmpty { lines.append("To: " + recipients.map { $0.header() }.joined(separator: ",\n ")) }
    lines += ["Subject: " + MailMessage.unstructured(subject), "Date: " + date]
    lines += ["Message-ID: <\(identifier)@habitpress.invalid>", "MIME-Version: 1.0"]
    lines += ["Auto-Submitted: auto-generated", "Content-Type: multipart/alternative; boundary=\"=_either\"", ""]
    lines += ["--=_either"] + part("text/plain; charset=utf-8", body: Array(text.replacing("\n", with: "\r\n").utf8))
    lines += ["--=_either", "Content-Type: multipart/related; type=\"text/html\"; boundary=\"=_together\"", ""]
    lines += ["--=_together"] + part("text/html; charset=utf-8", body: Array(html.utf8))
    lines += [
      "--=_together", "Content-ID: <\(MailMessage.pictureID)>",
      "Content-Disposition: inline; filename=\"\(picture.name)\"",
    ]
    lines += part("image/png", body: picture.png)
    lines += ["--=_together--", "--=_either--", ""]
    return Array(lines.joined(separator: "\n").utf8)
  }

  private var date: String {
    let formatter = DateFormatter()
    formatter.locale = Locale(identifier: "en_US_POSIX")
    formatter.timeZone = .gmt
    formatter.dateFormat = "EEE, dd MMM yyyy HH:mm:ss Z"
    return formatter.string(from: Date(timeIntervalSince1970: instant))
  }

  private func part(_ type: String, body: [UInt8]) -> [String] {
    let encoded = Data(body).base64EncodedString(options: [.lineLength76Characters, .endLineWithLineFeed])
    return ["Content-Type: " + type, "Content-Transfer-Encoding: base64", "", encoded]
  }

  private static func unstructured(_ text: String) -> String {
    let isPlain = text.utf8.allSatisfy { (0x20...0x7E).contains($0) } && !text.contains("=?") && text.utf8.count <= 68
    return isPlain ? text : encodedWords(text)
  }

  /// By RFC 2047, in pieces short enough for a line that cut no character in two.
  fileprivate static func encodedWords(_ text: String) -> String {
    var pieces: [[UInt8]] = [[]]
    for scalar in text.terminalSafe.unicodeScalars {
      if pieces[pieces.count - 1].count + scalar.utf8.count > 39 { pieces.append([]) }
      pieces[pieces.count - 1] += scalar.utf8
    }
    return pieces.map { "=?utf-8?B?\(Data($0).base64EncodedString())?=" }.joined(separator: "\n ")
  }
}
