import Containers
import Diagnostics
import Foundation
import Markup

/// Apple Health's XML in pieces that end between tags, with the faults that iOS 16 wrote put right: a broken DTD,
/// control characters, and `startDate` twice in one tag.
struct HealthText {
  private var buffer: [UInt8] = Array(repeating: 0, count: Limits.tagBytes)
  private var count: Int = 0
  private(set) var bytesRead: Int = 0

  /// Passes over all before the root element.
  /// - Returns: How many lines that was.
  mutating func skipProlog(_ stream: ByteStream) throws -> Int {
    try fill(from: stream)
    guard let root = buffer.offset(of: "<HealthData"), root < count else {
      throw Diagnostic("the Apple Health export is cut off before its records", hint: "export or copy it again")
    }
    let lines: Int = buffer[..<root].count { $0 == 0x0A }
    discard(root)
    return lines
  }

  /// - Returns: False after the last piece.
  mutating func next(from stream: ByteStream, _ consume: (UnsafeRawBufferPointer, _ isLast: Bool) throws -> Void) throws
    -> Bool
  {
    try fill(from: stream)
    let isLast: Bool = count < buffer.count
    guard let end = isLast ? count : buffer.lastIndex(of: UInt8(ascii: "<")), isLast || end > 0 else {
      throw Diagnostic(
        "the XML has a tag of more than \(Limits.tagBytes >> 20) MB, which is the limit", hint: "export the file again")
    }
    try buffer.withUnsafeMutableBytes { whole in
      let piece = UnsafeMutableRawBufferPointer(rebasing: whole[..<end])
      HealthText.repair(piece)
      try consume(UnsafeRawBufferPointer(piece), isLast)
    }
    discard(end)
    return !isLast
  }

  private mutating func fill(from stream: ByteStream) throws {
    while count < buffer.count {
      let start: Int = count
      let added: Int = try buffer.withUnsafeMutableBytes {
        try stream(UnsafeMutableRawBufferPointer(rebasing: $0[start...]))
      }
      if added == 0 { break }
      count = count + added
      bytesRead = bytesRead + added
    }
    try Limits.check(size: bytesRead, limit: Limits.streamBytes)
  }

  private mutating func discard(_ length: Int) {
    count -= length
    buffer.withUnsafeMutableBytes { [count] in
      if let start = $0.baseAddress { memmove(start, start + length, count) }
    }
  }

  private static func repair(_ piece: UnsafeMutableRawBufferPointer) {
    guard let start = piece.baseAddress?.assumingMemoryBound(to: UInt8.self) else { return }
    let end: UnsafeMutablePointer<UInt8> = start + piece.count
    let tag: StaticString = "<WorkoutStatistics "
    var next: UnsafeMutablePointer<UInt8> = start
    while next < end {
      let byte: UInt8 = next.pointee
      if byte < 0x20, byte != 0x0A {
        next.pointee = 0x20
      } else if byte == 0x3C, end - next > tag.utf8CodeUnitCount,
        memcmp(next, tag.utf8Start, tag.utf8CodeUnitCount) == 0
      {
        renameFirstStartDate(from: next + 1, to: end)
      }
      next += 1
    }
  }

  /// Nothing is read from these tags, so the name need only differ from its twin's.
  private static func renameFirstStartDate(from start: UnsafeMutablePointer<UInt8>, to end: UnsafeMutablePointer<UInt8>)
  {
    let name: StaticString = " startDate="
    var next: UnsafeMutablePointer<UInt8> = start
    while end - next > name.utf8CodeUnitCount, next.pointee != 0x3C {
      if memcmp(next, name.utf8Start, name.utf8CodeUnitCount) == 0 {
        next[1] = UInt8(ascii: "S")
        return
      }
      next += 1
    }
  }
}
