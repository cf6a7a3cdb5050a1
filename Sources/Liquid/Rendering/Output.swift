import Markup

/// Where a rendering goes, and how data is escaped on the way.
final class Output {
  enum Mode {
    case plain, html, draft
  }

  let mode: Mode
  /// The bytes, in plain and HTML mode.
  private(set) var html: HTML = HTML()
  private(set) var draft: Draft = Draft()
  private var draftSize: Int = 0

  init(_ mode: Mode) { self.mode = mode }

  var size: Int { html.bytes.count + draftSize }

  var endsLine: Bool {
    guard let last = draft.pieces.last else { return html.bytes.last ?? 0x0A == 0x0A }
    return if case .source(let bytes) = last { bytes.last == 0x0A } else { false }
  }

  func write(source bytes: ArraySlice<UInt8>) {
    if mode == .draft { record(.source(bytes), size: bytes.count) } else { html.append(trusted: bytes) }
  }

  func write(markup: HTML) {
    if mode == .draft { record(.html(markup), size: markup.bytes.count) } else { html += markup }
  }

  func write(_ value: Value) {
    switch value {
    case .null: break
    case .string(let text): write(text: text)
    case .int(let number) where mode != .draft: html.append(number)
    // Digits are no markup, and Markdown must see them to number a list.
    case .int(let number) where number >= 0: write(source: ArraySlice(String(number).utf8))
    case .list(let items): for item in items where size <= Limits.outputBytes { write(item) }
    case .draft(let draft):
      for piece in draft.pieces {
        switch piece {
        case .source(let bytes): write(source: bytes)
        case .text(let text): write(text: text)
        case .html(let markup): write(markup: markup)
        }
      }
    default: write(text: value.text)
    }
  }

  private func write(text: String) {
    switch mode {
    case .plain: html += HTML(trusted: text)
    case .html: html.append(data: text)
    case .draft: record(.text(text), size: text.utf8.count)
    }
  }

  private func record(_ piece: Draft.Piece, size: Int) {
    guard size > 0 else { return }
    draft.pieces.append(piece)
    draftSize += size + MemoryLayout<Draft.Piece>.stride
  }
}
