import Diagnostics
import Foundation

/// Someone to whom, or from whom, a mail goes.
package struct Mailbox: Sendable {
  package let name: String?
  package let address: String

  /// Reads `me@example.org` or `My name <me@example.org>`.
  package init(parsing text: String) throws {
    let whole = text.trimmed
    let named = whole.wholeMatch(of: /(.*)<([^<>]*)>/)
    address = named.map { String($0.2) } ?? whole
    name = named.flatMap { String($0.1).trimmingCharacters(in: CharacterSet(charactersIn: " \"")).nonEmpty }
    guard address.utf8.count <= 254,
      address.wholeMatch(of: /[A-Za-z0-9.!#$%&'*+\/=?^_`{|}~-]+(@[A-Za-z0-9.-]+)?/) != nil
    else {
      throw Diagnostic("\(text.quoted) is not one mail address", hint: "write it as me@example.org")
    }
  }
}
