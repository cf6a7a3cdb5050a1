/// SVG path commands in relative steps. Positions are rounded to tenths first, so that errors do not add up.
struct PathData {
  private var bytes: [UInt8] = []
  private var pen: (x: Int, y: Int) = (0, 0)

  static func boxes(_ corners: [Point], inset: Double, width: Double, height: Double) -> [UInt8] {
    var outline = PathData()
    outline.command("h", width)
    if height > 0 {
      outline.command("v", height)
      outline.command("h", -width)
    }
    if width > 0 || height > 0 { outline.bytes.append(UInt8(ascii: "z")) }
    var path = PathData()
    path.bytes.reserveCapacity(corners.count * (outline.bytes.count + 8))
    for corner in corners {
      path.step(UInt8(ascii: "m"), to: Point(corner.x + inset, corner.y + inset))
      path.bytes += outline.bytes
    }
    return path.bytes
  }

  static func lines(_ lines: [[Point]]) -> [UInt8] {
    var path = PathData()
    for line in lines {
      for (position, point) in line.enumerated() { path.step(UInt8(ascii: position == 0 ? "m" : "l"), to: point) }
      if line.count == 1 { path.command("h", 0) }
    }
    return path.bytes
  }

  private mutating func command(_ letter: Unicode.Scalar, _ length: Double) {
    bytes.append(UInt8(ascii: letter))
    append(tenths: PathData.tenths(length))
  }

  private mutating func step(_ letter: UInt8, to point: Point) {
    let target: (x: Int, y: Int) = (PathData.tenths(point.x), PathData.tenths(point.y))
    bytes.append(letter)
    append(tenths: target.x - pen.x)
    if target.y >= pen.y { bytes.append(UInt8(ascii: " ")) }
    append(tenths: target.y - pen.y)
    pen = target
  }

  private static func tenths(_ length: Double) -> Int { Int(length * 10 + (length < 0 ? -0.5 : 0.5)) }

  private mutating func append(tenths: Int) {
    if tenths < 0 { bytes.append(UInt8(ascii: "-")) }
    bytes.append(decimal: abs(tenths) / 10)
    guard tenths % 10 != 0 else { return }
    bytes.append(UInt8(ascii: "."))
    bytes.append(UInt8(48 + abs(tenths) % 10))
  }
}
