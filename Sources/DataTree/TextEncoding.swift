import Diagnostics
import Foundation

/// An encoding that the owner named. It goes through iconv, since Foundation on Linux knows few of their names.
package struct TextEncoding: Sendable {
  let name: String

  package init(named name: String) throws {
    self.name = name
    // A suffix such as //IGNORE would drop what cannot be read.
    guard !name.isEmpty, !name.contains("/"), decode([]) != nil else {
      throw Diagnostic(
        "there is no encoding \(name.quoted)", hint: "'iconv -l' lists them: euc-kr, shift_jis, windows-1251")
    }
  }

  /// Nil when the bytes are not text in this encoding.
  func decode(_ raw: [UInt8]) -> String? {
    guard let converter = iconv_open("UTF-8", name), Int(bitPattern: converter) != -1 else { return nil }
    defer { iconv_close(converter) }
    var input = raw.map(CChar.init(truncatingIfNeeded:))
    var unread = input.count
    var output = [CChar](repeating: 0, count: 4 * raw.count + 4)
    var room = output.count
    let status = input.withUnsafeMutableBufferPointer { source in
      output.withUnsafeMutableBufferPointer { target in
        var from = source.baseAddress
        var to = target.baseAddress
        // The second call gives up a last character that was held back in case an accent followed.
        return min(iconv(converter, &from, &unread, &to, &room), iconv(converter, nil, nil, &to, &room))
      }
    }
    return status < 0 ? nil : String(validating: output.dropLast(room), as: UTF8.self)
  }
}
