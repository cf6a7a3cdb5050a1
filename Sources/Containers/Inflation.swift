import CZlib
import Diagnostics

/// The bytes inside gzip or raw DEFLATE data, as far as they can be had.
package struct Inflation {
  package private(set) var bytes: [UInt8] = []
  package private(set) var isComplete: Bool = false

  package static func isGzip(_ head: [UInt8]) -> Bool { head.starts(with: [0x1F, 0x8B]) }

  package init(of packed: [UInt8], limit: Int = Limits.fileBytes) throws {
    var stream = z_stream()
    var chunk: [UInt8] = Array(repeating: 0, count: 1 << 16)
    // zlib keeps the stream's address, so it must stay the same for every call.
    try withUnsafeMutablePointer(to: &stream) { stream in
      let window: Int32 = Inflation.isGzip(packed) ? 31 : -15
      var status: Int32 = inflateInit2_(stream, window, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
      defer { inflateEnd(stream) }
      try packed.withUnsafeBufferPointer { input in
        stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
        stream.pointee.avail_in = uInt(clamping: input.count)
        while status == Z_OK {
          chunk.withUnsafeMutableBufferPointer { output in
            stream.pointee.next_out = output.baseAddress
            stream.pointee.avail_out = uInt(output.count)
            status = inflate(stream, Z_NO_FLUSH)
          }
          bytes += chunk.dropLast(Int(stream.pointee.avail_out))
          try Limits.check(size: bytes.count, limit: limit, isUnpacked: true)
        }
      }
      isComplete = status == Z_STREAM_END
    }
  }
}
