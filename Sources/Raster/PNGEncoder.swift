import CISAL
import Diagnostics

/// PNG's few chunks around ISA-L's deflate, which is many times as quick as zlib's. libpng cannot be given another.
enum PNGEncoder {
  private enum ColorType: UInt8 {
    case indexed = 3
    case withAlpha = 6
  }

  private static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  static func encode(_ bitmap: Bitmap) throws -> [UInt8] {
    let indexed = IndexedImage(strips: bitmap.strips, width: bitmap.width)
    let type: ColorType = indexed == nil ? .withAlpha : .indexed
    let size = bigEndian(bitmap.width) + bigEndian(bitmap.height)
    var png = signature + chunk("IHDR", size + [8, type.rawValue, 0, 0, 0])
    if let indexed { png += chunk("PLTE", indexed.colors) }
    png += chunk(
      "IDAT", try compressed(indexed?.scanlines ?? bitmap.strips.flatMap { scanlines(of: $0, width: bitmap.width) }))
    return png + chunk("IEND", [])
  }

  /// Red, green, blue and alpha, with each row after its filter type, which is none.
  private static func scanlines(of pixels: Bitmap.Strip, width: Int) -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: pixels.count * 4 + pixels.count / width) { bytes, count in
      for start in stride(from: 0, to: pixels.count, by: width) {
        bytes[count] = 0
        count += 1
        for pixel in pixels[start..<(start + width)] {
          let alpha = pixel >> 24
          func straight(_ shift: UInt32) -> UInt8 {
            UInt8(
              truncatingIfNeeded: alpha == 255 || alpha == 0 ? pixel >> shift : (pixel >> shift & 255) * 255 / alpha)
          }
          bytes[count] = straight(16)
          bytes[count + 1] = straight(8)
          bytes[count + 2] = straight(0)
          bytes[count + 3] = UInt8(alpha)
          count += 4
        }
      }
    }
  }

  private static func compressed(_ bytes: [UInt8]) throws -> [UInt8] {
    let capacity = bytes.count + bytes.count / 16 + 4096
    let result = [UInt8](unsafeUninitializedCapacity: capacity) { buffer, count in
      count = compress_as_zlib(bytes, UInt32(bytes.count), buffer.baseAddress, UInt32(capacity))
    }
    guard !result.isEmpty else { throw Diagnostic("cannot encode the PNG") }
    return result
  }

  private static func chunk(_ name: String, _ body: [UInt8]) -> [UInt8] {
    let named = Array(name.utf8) + body
    return bigEndian(body.count) + named + bigEndian(Int(crc32_gzip_refl(0, named, UInt64(named.count))))
  }

  private static func bigEndian(_ number: Int) -> [UInt8] {
    [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) }
  }
}
