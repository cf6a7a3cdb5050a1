import Foundation
import HabitCore

/// A colour as lightness, chroma and hue in the Oklab space, where equal steps look equal.
struct Oklch {
  var lightness: Double
  var chroma: Double
  /// In radians.
  var hue: Double

  init(_ color: Color) {
    let (red, green, blue): (Double, Double, Double) = color.linear
    let long: Double = cbrt(0.4122214708 * red + 0.5363325363 * green + 0.0514459929 * blue)
    let medium: Double = cbrt(0.2119034982 * red + 0.6806995451 * green + 0.1073969566 * blue)
    let short: Double = cbrt(0.0883024619 * red + 0.2817188376 * green + 0.6299787005 * blue)
    let a: Double = 1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short
    let b: Double = 0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short
    lightness = 0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short
    chroma = hypot(a, b)
    hue = atan2(b, a)
  }

  /// The same hue at another lightness, with as much of `vividness` times the chroma as sRGB can show.
  func color(lightness: Double, vividness: Double = 1) -> Color {
    var chroma: Double = chroma * vividness
    var channels: [Double] = linear(lightness: lightness, chroma: chroma)
    while chroma > 0.002, channels.contains(where: { $0 < 0 || $0 > 1 }) {
      chroma *= 0.95
      channels = linear(lightness: lightness, chroma: chroma)
    }
    let bytes: [UInt32] = channels.map { channel in
      let encoded: Double = channel <= 0.0031308 ? 12.92 * channel : 1.055 * pow(channel, 1 / 2.4) - 0.055
      return UInt32((min(1, max(0, encoded)) * 255).rounded())
    }
    return Color(rgb: bytes[0] << 16 | bytes[1] << 8 | bytes[2])
  }

  private func linear(lightness: Double, chroma: Double) -> [Double] {
    let a: Double = chroma * cos(hue)
    let b: Double = chroma * sin(hue)
    let long: Double = pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3)
    let medium: Double = pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3)
    let short: Double = pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3)
    return [
      4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short,
      -1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short,
      -0.0041960863 * long - 0.7034186147 * medium + 1.7076147010 * short,
    ]
  }
}

extension Color {
  /// Each from 0 to 1.
  package var channels: (red: Double, green: Double, blue: Double) {
    (Double(rgb >> 16) / 255, Double(rgb >> 8 & 255) / 255, Double(rgb & 255) / 255)
  }

  /// The WCAG ratio, from 1 to 21.
  package func contrast(with other: Color) -> Double {
    (max(luminance, other.luminance) + 0.05) / (min(luminance, other.luminance) + 0.05)
  }

  fileprivate var linear: (Double, Double, Double) {
    func decode(_ channel: Double) -> Double {
      channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4)
    }
    return (decode(channels.red), decode(channels.green), decode(channels.blue))
  }

  private var luminance: Double {
    let (red, green, blue): (Double, Double, Double) = linear
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
  }
}
