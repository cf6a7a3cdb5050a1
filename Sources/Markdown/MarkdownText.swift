import Diagnostics
import Markup

extension Markdown {
  /// The template's Markdown as it is, with data escaped so that another renderer shows it as typed.
  package static func text(from draft: Draft) -> String {
    let positions = Position.all(in: draft)
    var bytes: [UInt8] = []
    for (index, piece) in draft.pieces.enumerated() {
      switch piece {
      case .source(let source): bytes += source
      case .html(let html): bytes += html.bytes
      case .text(let text):
        let line = bytes[(bytes.lastIndex(of: 0x0A).map { $0 + 1 } ?? 0)...]
        bytes += escaped(text.onOneLine, at: positions[index] ?? Position(), after: line).utf8
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private static func escaped(_ text: String, at position: Position, after line: ArraySlice<UInt8>) -> String {
    switch position.kind {
    case .prose: return escaped(prose: text, after: line)
    case .linkTitle: return escaped(prose: text, after: line).replacing(/["'()]/) { "\\" + $0.output }
    case .addressStart: return text.hasSafeScheme ? text.percentEncoded(keeping: addressMarks) : "#"
    case .addressPart: return text.percentEncoded(keeping: addressMarks.filter { $0 != ":" })
    case .codeSpan:
      // Nothing can be escaped inside it, but a backtick would end it.
      let code = text.replacing("`", with: "'")
      return position.isInTable ? code.replacing("|", with: "\\|") : code
    case .codeBlock:
      // Only a line of nothing but fence marks closes a fence, and a word joiner is not seen.
      let couldClose = line.allSatisfy(fenceLine.utf8.contains) && text.allSatisfy(fenceLine.contains)
      return couldClose && text.contains(where: "`~".contains) ? "\u{2060}" + text : text
    case .html:
      var markup = HTML(trusted: Array(line))
      markup.append(data: text)
      let escaped = String(decoding: markup.bytes[line.count...], as: UTF8.self)
      return position.isInTable ? escaped.replacing("|", with: "&#124;") : escaped
    }
  }

  private static let addressMarks: String = "/:?#=&%@+,;"
  private static let fenceLine: String = "`~> \t"

  private static func escaped(prose text: String, after line: ArraySlice<UInt8>) -> String {
    var result = ""
    let startsBlock = line.allSatisfy { $0.isDigit || " -*>.".utf8.contains($0) }
    let scalars = Array(text.drop { startsBlock && $0 == " " }.unicodeScalars)
    // The one character that would make the text a list item or a rule.
    let marker = startsBlock ? scalars.firstIndex { !("0"..."9").contains($0) } : nil
    for (index, scalar) in scalars.enumerated() {
      let endsWord = index + 1 == scalars.count || scalars[index + 1] == " "
      switch scalar {
      case "&": result += "&amp;"
      case "<": result += "&lt;"
      case ">": result += "&gt;"
      case "\\", "`", "*", "_", "[", "]", "|", "~", "#", "$", "{", "}": result += "\\\(scalar)"
      case "-", "+", "=": result += index == 0 && marker == 0 ? "\\\(scalar)" : "\(scalar)"
      case ".", ")": result += index == marker && endsWord ? "\\\(scalar)" : "\(scalar)"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }
}

extension String {
  fileprivate var onOneLine: String {
    String(
      map { character in
        let isControl = character.asciiValue.map { $0 < 0x20 } ?? false
        return character.isNewline || isControl ? " " : character
      }
    ).terminalSafe
  }
}
