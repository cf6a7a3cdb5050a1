import CCmark
import Markup

/// Where in a Markdown document a piece of data stands, which decides how it must be escaped.
struct Position {
  enum Kind {
    case prose, codeSpan, codeBlock, html, addressStart, addressPart, linkTitle
  }

  private static let marker: String = "hpqz"

  var kind: Kind = .prose
  var isInTable: Bool = false

  /// By the index of each piece of data that is not in prose. The parser is asked, with placeholders for the data.
  static func all(in draft: Draft) -> [Int: Position] {
    var positions: [Int: Position] = [:]
    func note(_ text: UnsafePointer<CChar>?, as kind: Kind, in node: OpaquePointer) {
      guard let text else { return }
      let parts = String(cString: text).split(separator: marker, omittingEmptySubsequences: false)
      for (order, part) in parts.dropFirst().enumerated() {
        guard let index = Int(part.prefix { $0 != "z" }) else { continue }
        let isLater = kind == .addressStart && (order > 0 || !parts[0].isEmpty)
        positions[index] = Position(kind: isLater ? .addressPart : kind, isInTable: isInTable(node))
      }
    }
    CommonMark.visitNodes(of: withPlaceholders(draft)) { node in
      switch cmark_node_get_type(node) {
      case CMARK_NODE_CODE: note(cmark_node_get_literal(node), as: .codeSpan, in: node)
      case CMARK_NODE_CODE_BLOCK:
        note(cmark_node_get_fence_info(node), as: .codeSpan, in: node)
        note(cmark_node_get_literal(node), as: .codeBlock, in: node)
      case CMARK_NODE_HTML_BLOCK, CMARK_NODE_HTML_INLINE: note(cmark_node_get_literal(node), as: .html, in: node)
      case CMARK_NODE_LINK, CMARK_NODE_IMAGE:
        note(cmark_node_get_url(node), as: .addressStart, in: node)
        note(cmark_node_get_title(node), as: .linkTitle, in: node)
      default: break
      }
    }
    return positions
  }

  private static func withPlaceholders(_ draft: Draft) -> [UInt8] {
    var bytes: [UInt8] = []
    for (index, piece) in draft.pieces.enumerated() {
      switch piece {
      case .source(let source): bytes += source
      case .html(let html): bytes += html.bytes
      // Blank data leaves a blank line, which ends a block of HTML.
      case .text(let text) where text.unicodeScalars.allSatisfy({ $0 <= " " || $0.properties.isWhitespace }): break
      case .text: bytes += "\(marker)\(index)z".utf8
      }
    }
    return bytes
  }

  private static func isInTable(_ node: OpaquePointer) -> Bool {
    sequence(first: node, next: cmark_node_parent).contains {
      String(cString: cmark_node_get_type_string($0)) == "table"
    }
  }
}
