/// A template's output before escaping, with what the author wrote kept apart from what the data said.
package struct Draft: Sendable {
  package enum Piece: Sendable {
    case source(ArraySlice<UInt8>)
    case text(String)
    case html(HTML)
  }

  package var pieces: [Piece]

  package init(_ pieces: [Piece] = []) { self.pieces = pieces }

  /// Everything joined, with nothing escaped.
  package var plainText: String {
    var bytes: [UInt8] = []
    for piece in pieces {
      switch piece {
      case .source(let slice): bytes += slice
      case .text(let text): bytes += text.utf8
      case .html(let html): bytes += html.bytes
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
