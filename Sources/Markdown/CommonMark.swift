import CCmark
import Foundation

/// GitHub's Markdown, through cmark-gfm.
enum CommonMark {
  private static let extensions: [String] = {
    cmark_gfm_core_extensions_ensure_registered()
    return ["table", "strikethrough", "autolink", "tasklist"]
  }()

  /// cmark-gfm keeps its extensions' special characters in a global table while it parses.
  private static let lock: NSLock = NSLock()

  /// - Parameter isTrusted: False drops raw HTML and links that could run a script.
  static func html(from markdown: [UInt8], isTrusted: Bool = true) -> [UInt8] {
    let options = CMARK_OPT_FOOTNOTES | (isTrusted ? CMARK_OPT_UNSAFE : 0)
    return parsing(markdown, options: options) { document, parser in
      guard let html = cmark_render_html(document, options, cmark_parser_get_syntax_extensions(parser)) else {
        return []
      }
      defer { free(html) }
      return Array(UnsafeRawBufferPointer(start: html, count: strlen(html)))
    }
  }

  /// A node is valid only during the call that receives it.
  static func visitNodes(of markdown: [UInt8], _ visit: (OpaquePointer) -> Void) {
    parsing(markdown, options: CMARK_OPT_FOOTNOTES) { document, _ in
      let iterator = cmark_iter_new(document)
      defer { cmark_iter_free(iterator) }
      while case let event = cmark_iter_next(iterator), event != CMARK_EVENT_DONE {
        if event == CMARK_EVENT_ENTER { visit(cmark_iter_get_node(iterator)) }
      }
    }
  }

  private static func parsing<Result>(
    _ markdown: [UInt8], options: Int32, _ work: (_ document: OpaquePointer, _ parser: OpaquePointer) -> Result
  ) -> Result {
    lock.withLock {
      let parser: OpaquePointer = cmark_parser_new(options)
      defer { cmark_parser_free(parser) }
      for name in extensions { cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name)) }
      markdown.withUnsafeBytes {
        cmark_parser_feed(parser, $0.baseAddress?.assumingMemoryBound(to: CChar.self), $0.count)
      }
      let document: OpaquePointer = cmark_parser_finish(parser)
      defer { cmark_node_free(document) }
      return work(document, parser)
    }
  }
}
