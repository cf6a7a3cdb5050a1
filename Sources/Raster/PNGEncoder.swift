import CPNG
import Diagnostics

/// libpng's simplified writer, which with its fast flag takes a quarter of the time of Cairo's own.
enum PNGEncoder {
  /// - Parameter pixels: Premultiplied ARGB words.
  static func encode(_ pixels: UnsafeBufferPointer<UInt32>, width: Int, height: Int) throws -> [UInt8] {
    var image: png_image = png_image()
    image.version = UInt32(PNG_IMAGE_VERSION)
    image.width = UInt32(width)
    image.height = UInt32(height)
    image.flags = UInt32(PNG_IMAGE_FLAG_FAST)
    if let indexed = IndexedImage(pixels) {
      image.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_COLORMAP
      image.colormap_entries = UInt32(indexed.colors.count / 3)
      return try write(&image, rows: indexed.indexes, colors: indexed.colors)
    }
    image.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA
    let rows = [UInt8](unsafeUninitializedCapacity: pixels.count * 4) { bytes, count in
      for pixel in pixels {
        let alpha: UInt32 = pixel >> 24
        func straight(_ shift: UInt32) -> UInt8 {
          UInt8(truncatingIfNeeded: alpha == 255 || alpha == 0 ? pixel >> shift : (pixel >> shift & 255) * 255 / alpha)
        }
        bytes[count] = straight(16)
        bytes[count + 1] = straight(8)
        bytes[count + 2] = straight(0)
        bytes[count + 3] = UInt8(alpha)
        count += 4
      }
    }
    return try write(&image, rows: rows, colors: nil)
  }

  private static func write(_ image: inout png_image, rows: [UInt8], colors: [UInt8]?) throws -> [UInt8] {
    var size: Int = rows.count + rows.count / 4 + Int(image.height) + 4096
    let buffer: UnsafeMutableRawPointer = .allocate(byteCount: size, alignment: 1)
    defer { buffer.deallocate() }
    guard png_image_write_to_memory(&image, buffer, &size, 0, rows, 0, colors) != 0 else {
      throw Diagnostic("cannot encode the PNG")
    }
    return Array(UnsafeRawBufferPointer(start: buffer, count: size))
  }
}
