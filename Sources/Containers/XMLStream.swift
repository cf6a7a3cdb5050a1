import CExpat
import Diagnostics
import Foundation

/// Parses XML piece by piece and reports each opening tag, holding nothing of what has passed.
package final class XMLStream {
  /// Valid only during the call that receives it.
  package struct Element {
    fileprivate let name: UnsafePointer<CChar>
    fileprivate let attributes: UnsafeMutablePointer<UnsafePointer<CChar>?>

    /// Without its namespace's prefix.
    package var localName: String { XMLStream.localName(name) }

    package func isNamed(_ wanted: StaticString) -> Bool { XMLStream.equal(name, wanted) }
    package func has(_ key: StaticString, equalTo wanted: StaticString) -> Bool {
      value(key).map { XMLStream.equal($0, wanted) } ?? false
    }

    package subscript(key: StaticString) -> String? { value(key).map { String(cString: $0) } }

    private func value(_ key: StaticString) -> UnsafePointer<CChar>? {
      var index: Int = 0
      while let name = attributes[index] {
        if XMLStream.equal(name, key) { return attributes[index + 1] }
        index += 2
      }
      return nil
    }
  }

  private let parser: XML_Parser
  private let file: String
  private let linesBefore: Int
  private let visit: (Element) throws -> Void
  /// Nil for a reader that needs only opening tags.
  private let content: (text: (String) -> Void, close: (String) throws -> Void)?
  private var depth: Int = 0
  private var failure: (any Error)?

  /// - Parameter linesBefore: How many lines of the file are not fed.
  package init(
    file: String, linesBefore: Int, content: (text: (String) -> Void, close: (String) throws -> Void)? = nil,
    visit: @escaping (Element) throws -> Void
  ) throws {
    guard let parser = XML_ParserCreate("UTF-8") else { throw Diagnostic("there is not enough memory to read XML") }
    self.parser = parser
    self.file = file
    self.linesBefore = linesBefore
    self.visit = visit
    self.content = content
    XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
    XML_SetStartElementHandler(parser) { context, name, attributes in
      guard let context, let name, let attributes else { return }
      Unmanaged<XMLStream>.fromOpaque(context).takeUnretainedValue().open(Element(name: name, attributes: attributes))
    }
    XML_SetEndElementHandler(parser) { context, name in
      guard let context, let name else { return }
      Unmanaged<XMLStream>.fromOpaque(context).takeUnretainedValue().close(name)
    }
    guard content != nil else { return }
    XML_SetCharacterDataHandler(parser) { context, start, count in
      guard let context else { return }
      let text = String(decoding: UnsafeRawBufferPointer(start: start, count: Int(count)), as: UTF8.self)
      Unmanaged<XMLStream>.fromOpaque(context).takeUnretainedValue().content?.text(text)
    }
  }

  deinit { XML_ParserFree(parser) }

  package var place: Place { Place(file: file, line: linesBefore + Int(clamping: XML_GetCurrentLineNumber(parser))) }

  package func feed(_ bytes: UnsafeRawBufferPointer, isLast: Bool) throws {
    let start: UnsafePointer<CChar>? = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
    guard XML_Parse(parser, start, Int32(bytes.count), isLast ? 1 : 0) != XML_STATUS_OK else { return }
    let code: XML_Error = XML_GetErrorCode(parser)
    let isCutOff: Bool = [XML_ERROR_NO_ELEMENTS, XML_ERROR_UNCLOSED_TOKEN, XML_ERROR_PARTIAL_CHAR].contains(code)
    throw failure
      ?? Diagnostic(
        isCutOff ? "the XML is cut off" : "the XML is damaged: \(String(cString: XML_ErrorString(code)))", at: place,
        hint: "export or copy the file again")
  }

  private func open(_ element: Element) {
    depth += 1
    do {
      guard depth <= Limits.xmlDepth else {
        throw Diagnostic("the XML is nested more than \(Limits.xmlDepth) levels deep", hint: "export the file again")
      }
      try visit(element)
    } catch {
      stop(for: error)
    }
  }

  private func close(_ name: UnsafePointer<CChar>) {
    depth -= 1
    do {
      try content?.close(XMLStream.localName(name))
    } catch {
      stop(for: error)
    }
  }

  private func stop(for error: any Error) {
    failure = failure ?? (error as? Diagnostic)?.located(at: place) ?? error
    XML_StopParser(parser, 0)
  }

  private static func localName(_ name: UnsafePointer<CChar>) -> String {
    String(cString: strchr(name, 0x3A).map { UnsafePointer($0 + 1) } ?? name)
  }

  private static func equal(_ text: UnsafePointer<CChar>, _ wanted: StaticString) -> Bool {
    strcmp(text, UnsafeRawPointer(wanted.utf8Start).assumingMemoryBound(to: CChar.self)) == 0
  }
}
