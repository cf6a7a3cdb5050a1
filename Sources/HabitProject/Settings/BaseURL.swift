import Diagnostics
import Markup

/// Where the site is hosted.
package struct BaseURL: Equatable, Sendable {
  /// Ends in a slash.
  package let text: String
  /// From the host's root, beginning and ending in a slash.
  package let path: String

  package init(parsing input: String) throws {
    let address: String = input.trimmed
    let scheme: String? = ["https://", "http://"].first(where: address.lowercased().hasPrefix)
    let host: Substring = address.dropFirst(scheme?.count ?? 0).prefix { $0 != "/" }
    guard let scheme, !host.isEmpty, !host.contains(where: { $0.isWhitespace || "@<>\"".contains($0) }),
      !address.contains(where: "?#".contains)
    else {
      throw Diagnostic(
        "\(input.quoted) is not a site's address", hint: "write it in full, such as https://example.org/habits/")
    }
    let rest = String(address.dropFirst(scheme.count + host.count)).percentEncoded(keeping: "/%@+,=:")
    path = rest.hasSuffix("/") ? rest : rest + "/"
    text = scheme + host + path
  }

  /// As people write it: `example.org/habits`.
  package var short: String { String(text.drop { $0 != "/" }.dropFirst(2).dropLast()) }

  /// The absolute address of a file in the site.
  package func address(of file: String) -> String { text + file.withoutIndex.percentEncoded() }
}

extension String {
  /// `habits/run/` for `habits/run/index.html`.
  package var withoutIndex: String { self == "index.html" || hasSuffix("/index.html") ? String(dropLast(10)) : self }
}
