import Diagnostics
import Files
import HabitCore
import HabitProject

/// The author's picture without its metadata, which can say where and when it was taken. Only the parts that are known to
/// be needed for showing it are kept, and the pixels are not touched.
struct Avatar: Sendable {
  let path: String
  let bytes: [UInt8]
  /// The real path of the file that it was made from.
  let source: String?

  init(_ choice: SiteSettings.Choice) throws {
    let file = try FileSystem.read(choice.name)
    let cleaned: (bytes: [UInt8]?, ending: String)
    if file.starts(with: [0xFF, 0xD8]) {
      cleaned = (Avatar.jpeg(file), "jpg")
    } else if file.starts(with: [0x89] + "PNG".utf8) {
      cleaned = (Avatar.png(file), "png")
    } else if file.starts(with: "RIFF".utf8), file.dropFirst(8).starts(with: "WEBP".utf8) {
      cleaned = (Avatar.webp(file), "webp")
    } else {
      throw Diagnostic(
        "the avatar is not a JPEG, PNG or WebP picture", at: choice.place, hint: "save it as one of those")
    }
    guard let bytes = cleaned.bytes else {
      throw Diagnostic("the avatar is damaged or cut short", at: choice.place, hint: "save the picture again")
    }
    self.bytes = bytes
    path = "assets/avatar.\(Fingerprint(bytes).description.prefix(10)).\(cleaned.ending)"
    source = FileSystem.realPath(of: choice.name)
  }

  /// Phones append further pictures, each with a location of its own, so nothing after the end marker is kept.
  private static func jpeg(_ file: [UInt8]) -> [UInt8]? {
    var kept = Array(file[..<2])
    var start = 2
    while start + 2 <= file.count, file[start] == 0xFF {
      let marker = file[start + 1]
      if marker == 0xD9 { return kept + [0xFF, 0xD9] }
      if marker == 0xFF {
        start += 1
        continue
      }
      guard let length = file.number(at: start + 2, size: 2), length >= 2, start + 2 + length <= file.count else {
        return nil
      }
      var end = start + 2 + length
      let body = Array(file[(start + 4)..<end])
      if marker == 0xDA { end = endOfScan(in: file, from: end) }
      let isMetadata = (0xE0...0xEF).contains(marker) || marker == 0xFE
      let isColour = body.starts(with: "ICC_PROFILE".utf8) || (marker == 0xEE && body.starts(with: "Adobe".utf8))
      if !isMetadata || isColour || (marker == 0xE0 && body.count == 14) { kept += file[start..<end] }
      if marker == 0xE1, body.starts(with: "Exif".utf8) { kept += orientationSegment(from: Array(body.dropFirst(6))) }
      start = end
    }
    return nil
  }

  /// Inside compressed data, 0xFF is followed by 0 or by a restart marker.
  private static func endOfScan(in file: [UInt8], from start: Int) -> Int {
    let isMarker = { (index: Int) in
      file[index] == 0xFF && file[index + 1] != 0 && !(0xD0...0xD7).contains(file[index + 1])
    }
    return (min(start, file.count - 1)..<(file.count - 1)).first(where: isMarker) ?? file.count
  }

  /// Exif with nothing but the orientation, without which a phone's photo would lie on its side.
  private static func orientationSegment(from exif: [UInt8]) -> [UInt8] {
    func number(_ offset: Int, _ size: Int) -> Int? {
      exif.number(at: offset, size: size, isLittleEndian: exif.first == 0x49)
    }
    guard let table = number(4, 4), let count = number(table, 2),
      let entry = (0..<count).map({ table + 2 + $0 * 12 }).first(where: { number($0, 2) == 0x112 }),
      let orientation = number(entry + 8, 2), (2...8).contains(orientation)
    else { return [] }
    let header: [UInt8] = [0xFF, 0xE1, 0, 34] + "Exif\0\0MM\0*".utf8 + [0, 0, 0, 8]
    let onlyEntry: [UInt8] = [0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, UInt8(orientation), 0, 0]
    return header + onlyEntry + [0, 0, 0, 0]
  }

  private static func png(_ file: [UInt8]) -> [UInt8]? {
    let needed = [
      "IHDR", "PLTE", "IDAT", "IEND", "tRNS", "gAMA", "cHRM", "sRGB", "iCCP", "cICP", "acTL", "fcTL", "fdAT",
    ]
    var kept = Array(file.prefix(8))
    var start = 8
    while let length = file.number(at: start, size: 4), start + 12 + length <= file.count {
      let name = String(decoding: file[(start + 4)..<(start + 8)], as: UTF8.self)
      if needed.contains(name) { kept += file[start..<(start + 12 + length)] }
      if name == "IEND" { return kept }
      start += 12 + length
    }
    return nil
  }

  private static func webp(_ file: [UInt8]) -> [UInt8]? {
    let needed = ["VP8 ", "VP8L", "VP8X", "ALPH", "ICCP", "ANIM", "ANMF"]
    let exifAndXMPFlags: UInt8 = 0b1100
    guard let size = file.number(at: 4, size: 4, isLittleEndian: true), size + 8 <= file.count else { return nil }
    var kept = Array("WEBP".utf8)
    var start = 12
    while start < size + 8 {
      guard let length = file.number(at: start + 4, size: 4, isLittleEndian: true), start + 8 + length <= file.count
      else { return nil }
      var chunk = Array(file[start..<(start + 8 + length)]) + Array(repeating: 0, count: length % 2)
      let name = String(decoding: chunk[..<4], as: UTF8.self)
      if name == "VP8X", length > 0 { chunk[8] &= ~exifAndXMPFlags }
      if needed.contains(name) { kept += chunk }
      start += chunk.count
    }
    return Array("RIFF".utf8) + (0..<4).map { UInt8(truncatingIfNeeded: kept.count >> (8 * $0)) } + kept
  }
}

extension [UInt8] {
  /// Nil beyond the end.
  fileprivate func number(at offset: Int, size: Int, isLittleEndian: Bool = false) -> Int? {
    guard offset + size <= count else { return nil }
    let part = self[offset..<(offset + size)]
    return (isLittleEndian ? part.reversed() : Array(part)).reduce(0) { $0 << 8 | Int($1) }
  }
}
