import Diagnostics
import Markup

extension Markdown {
  /// The template's Markdown as it is, with data escaped so that another renderer shows it as typed.
  package static func text(from draft: Draft) -> String {
    var bytes: [UInt8] = []
    for piece in draft.pieces {
      switch piece {
      case .source(let source): bytes += source
      case .html(let html): bytes += html.bytes
      case .text(let text):
        let line: ArraySlice<UInt8> = bytes[(bytes.lastIndex(of: 0x0A).map { $0 + 1 } ?? 0)...]
        bytes += escaped(text, after: line).utf8
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private static func escaped(_ text: String, after line: ArraySlice<UInt8>) -> String {
    let flat = String(text.map { $0.isNewline || $0.asciiValue ?? 0x20 < 0x20 ? " " : $0 }).terminalSafe
    if line.suffix(2).elementsEqual("](".utf8) {
      return flat.hasSafeScheme ? flat.percentEncoded(keeping: "/:?#=&%@+,;") : "#"
    }
    // Nothing can be escaped inside a code span, but a backtick would end it.
    if line.count(where: { $0 == UInt8(ascii: "`") }) % 2 == 1 { return flat.replacing("`", with: "'") }
    if let open = line.lastIndex(of: UInt8(ascii: "<")), !line[open...].contains(UInt8(ascii: ">")),
      line[open...].dropFirst().first?.isLetter == true
    {
      var tag = HTML(trusted: Array(line))
      tag.append(data: flat)
      return String(decoding: tag.bytes[line.count...], as: UTF8.self)
    }
    var result: String = ""
    let startsBlock: Bool = line.allSatisfy { $0.isDigit || " -*>.".utf8.contains($0) }
    let scalars: [Unicode.Scalar] = Array(flat.drop { startsBlock && $0 == " " }.unicodeScalars)
    // The one character that would make the text a list item or a rule.
    let marker: Int? = startsBlock ? scalars.firstIndex { !("0"..."9").contains($0) } : nil
    for (index, scalar) in scalars.enumerated() {
      switch scalar {
      case "&": result += "&amp;"
      case "<": result += "&lt;"
      case ">": result += "&gt;"
      case "\\", "`", "*", "_", "[", "]", "|", "~", "#", "$", "{", "}": result += "\\\(scalar)"
      case "-", "+", "=": result += index == 0 && marker == 0 ? "\\\(scalar)" : "\(scalar)"
      case ".", ")":
        result += index == marker && scalars.dropFirst(index + 1).first ?? " " == " " ? "\\\(scalar)" : "\(scalar)"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}
