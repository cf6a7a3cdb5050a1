import Diagnostics
import Foundation
import Markup

extension Filter {
  static let encoding: [String: Filter] = [
    "escape": Filter { input, arguments in arguments.markup(HTML(text: input.text)) },
    "escape_once": Filter { input, arguments in
      let escaped: String = HTML(text: input.text).description
      return arguments.markup(HTML(trusted: escaped.replacingPattern("&amp;([a-zA-Z]+|#[0-9]+);", with: "&$1;")))
    },
    "newline_to_br": Filter { input, arguments in
      let text: String = arguments.renderer.template.format == .plain ? input.text : HTML(text: input.text).description
      return arguments.markup(HTML(trusted: text.replacingPattern("\r?\n", with: "<br />\n")))
    },
    "strip_html": Filter(text: { text, _ in
      text.replacingPattern("(?s)<script.*?</script>|<!--.*?-->|<style.*?</style>", with: "").replacingPattern(
        "<[^>]*>", with: "")
    }),
    "url_encode": Filter(text: { text, _ in text.percentEncoded(keeping: " ").replacing(" ", with: "+") }),
    "url_decode": Filter(text: { text, _ in text.replacing("+", with: " ").removingPercentEncoding ?? text }),
    "base64_encode": Filter(text: { text, _ in Data(text.utf8).base64EncodedString() }),
    "base64_decode": Filter(text: { text, _ in try text.base64Decoded() }),
    "base64_url_safe_encode": Filter(text: { text, _ in
      Data(text.utf8).base64EncodedString().replacing("+", with: "-").replacing("/", with: "_")
    }),
    "base64_url_safe_decode": Filter(text: { text, _ in
      try
        (text.replacing("-", with: "+").replacing("_", with: "/")
        + String(repeating: "=", count: (4 - text.count % 4) % 4)).base64Decoded()
    }),
  ]
}

extension Arguments {
  /// Already escaped, so a template that escapes its output must not do it again.
  fileprivate func markup(_ html: HTML) -> Value {
    renderer.template.format == .plain ? .string(html.description) : .html(html)
  }
}

extension String {
  fileprivate func replacingPattern(_ pattern: String, with replacement: String) -> String {
    replacingOccurrences(of: pattern, with: replacement, options: .regularExpression)
  }

  fileprivate func base64Decoded() throws -> String {
    guard let data = Data(base64Encoded: self) else { throw Diagnostic("\(quoted) is not base64") }
    return String(decoding: data, as: UTF8.self)
  }
}
