import CPNG
import Diagnostics

enum PNGEncoder {
  /// libpng's simplified writer with its fast flag takes a quarter of the time of Cairo's own.
  /// - Parameter pixels: Premultiplied ARGB words, which are overwritten.
  static func encode(_ pixels: UnsafeMutablePointer<UInt32>, width: Int, height: Int) throws -> [UInt8] {
    let count: Int = width * height
    let bytes: UnsafeMutablePointer<UInt8> = UnsafeMutableRawPointer(pixels).assumingMemoryBound(to: UInt8.self)
    let isOpaque: Bool = UnsafeBufferPointer(start: pixels, count: count).reduce(UInt32.max, &) >> 24 == 255
    let stride: Int = isOpaque ? 3 : 4
    for index in 0..<count {
      let pixel: UInt32 = pixels[index]
      let alpha: UInt32 = pixel >> 24
      func straight(_ shift: UInt32) -> UInt8 {
        UInt8(truncatingIfNeeded: alpha == 255 || alpha == 0 ? pixel >> shift : (pixel >> shift & 255) * 255 / alpha)
      }
      (bytes[index * stride], bytes[index * stride + 1], bytes[index * stride + 2]) = (
        straight(16), straight(8), straight(0)
      )
      if !isOpaque { bytes[index * 4 + 3] = UInt8(truncatingIfNeeded: alpha) }
    }
    var image: png_image = png_image()
    (image.version, image.width, image.height) = (UInt32(PNG_IMAGE_VERSION), UInt32(width), UInt32(height))
    image.format = PNG_FORMAT_FLAG_COLOR | (isOpaque ? 0 : PNG_FORMAT_FLAG_ALPHA)
    image.flags = UInt32(PNG_IMAGE_FLAG_FAST)
    var size: Int = count * 5 + 4096
    let buffer: UnsafeMutableRawPointer = .allocate(byteCount: size, alignment: 1)
    defer { buffer.deallocate() }
    guard png_image_write_to_memory(&image, buffer, &size, 0, bytes, 0, nil) != 0 else {
      throw Diagnostic("cannot encode the PNG")
    }
    return Array(UnsafeRawBufferPointer(start: buffer, count: size))
  }
}
