import Foundation

extension HTML {
  /// Like `append(text:)`, but text that would give a link a scheme such as `javascript:` becomes `#`.
  package mutating func append(data text: String) {
    if text.utf8.contains(UInt8(ascii: ":")), let start = openLinkPrefix, !(start + text).hasSafeScheme {
      append(literal: "#")
    } else {
      append(text: text)
    }
  }

  /// What has been written of a link attribute's value, while that could still be part of a scheme.
  private var openLinkPrefix: String? {
    let tail: ArraySlice<UInt8> = bytes.suffix(64)
    guard let equals = tail.lastIndex(of: UInt8(ascii: "=")) else { return nil }
    let name = String(decoding: tail[..<equals], as: UTF8.self).lowercased()
    guard ["href", "src", "action", "data"].contains(where: name.hasSuffix) else { return nil }
    let value: ArraySlice<UInt8> = tail[(equals + 1)...].drop { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "'") }
    return value.allSatisfy { $0 <= 0x20 || $0.isLetter } ? String(decoding: value, as: UTF8.self) : nil
  }
}

extension String {
  /// True for a relative address and for web, mail and telephone links.
  package var hasSafeScheme: Bool {
    // Browsers ignore spaces and control characters inside a scheme.
    let visible: [UInt8] = utf8.filter { $0 > 0x20 }
    guard let end = visible.firstIndex(where: ":/?#".utf8.contains), visible[end] == UInt8(ascii: ":") else {
      return true
    }
    return ["http", "https", "mailto", "tel", "webcal"].contains(
      String(decoding: visible[..<end], as: UTF8.self).lowercased())
  }

  /// Percent-encodes every byte but letters, digits, `-._~` and those in `kept`.
  package func percentEncoded(keeping kept: String = "/") -> String {
    // Nearly every address needs no change, and Foundation is slow to find that out.
    if utf8.allSatisfy({ $0.isLetter || $0.isDigit || "-._~".utf8.contains($0) || kept.utf8.contains($0) }) {
      return self
    }
    return addingPercentEncoding(withAllowedCharacters: String.unreserved.union(CharacterSet(charactersIn: kept)))
      ?? self
  }

  private static let unreserved: CharacterSet = CharacterSet(
    charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~")
}

extension UInt8 {
  package var isLetter: Bool { (self | 0x20) >= 0x61 && (self | 0x20) <= 0x7A }
  package var isDigit: Bool { self >= 0x30 && self <= 0x39 }
  package var isSpace: Bool { self == 0x20 || (self >= 0x09 && self <= 0x0D) }
}
