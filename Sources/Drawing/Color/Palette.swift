import Diagnostics
import HabitCore
import Synchronization

/// A theme's colours and fonts, in light or dark.
package final class Palette: Sendable {
  package let accent: Color
  /// CSS font lists.
  package let fonts: [Font.Family: String]
  /// The same lists without quotes, and without the names that only browsers know.
  package let installedFonts: [Font.Family: String]
  private let colors: [Ink.Role: Color]
  private let vividness: Double
  /// The light palette, for what lies on paper; nil when this is it.
  private let paper: Palette?
  private let derived: Mutex<[Color: [Ink.Role: Color]]> = Mutex([:])

  /// - Parameters:
  ///   - colors: One for each role that is not derived, and perhaps a wash for all accents.
  ///   - vividness: Scales the chroma of accents; below 1 they look like ink.
  package init(
    colors: [Ink.Role: Color], accent: Color, vividness: Double = 1, fonts: [Font.Family: String], paper: Palette? = nil
  ) {
    self.paper = paper
    self.colors = colors
    self.accent = accent
    self.vividness = vividness
    self.fonts = fonts
    installedFonts = fonts.mapValues { list in
      list.split(separator: ",").map { String($0.filter { $0 != "\"" && $0 != "'" }).trimmed }
        .filter { !$0.hasPrefix("ui-") && !$0.hasPrefix("-") && $0 != "system-ui" }.joined(separator: ",")
    }
  }

  /// For a printer that has one ink.
  package var inBlack: Palette {
    let colors = Ink.Role.allCases.map { ($0, Color(rgb: $0 == .surface ? 0xFFFFFF : 0)) }
    return Palette(colors: Dictionary(uniqueKeysWithValues: colors), accent: accent, fonts: fonts)
  }

  /// - Parameter own: The drawing's accent, in place of the theme's.
  package func color(of ink: Ink, accent own: Color? = nil) -> Color {
    if ink.isOnPaper, let paper { return paper.color(of: ink, accent: own) }
    if let fixed = colors[ink.role] { return fixed }
    guard ink.role.isDerived else { return accent }
    let base: Color = ink.accent ?? own ?? accent
    return derived.withLock { cache in
      if cache[base] == nil { cache[base] = shades(of: base) }
      return cache[base]?[ink.role] ?? base
    }
  }

  /// Even steps of lightness, from just beyond a missed day's grey to a shade that stands out from the surface.
  private func shades(of accent: Color) -> [Ink.Role: Color] {
    let base = Oklch(accent)
    let surface: Color = color(of: .surface)
    let isDark: Bool = Oklch(surface).lightness < 0.5
    let away: Double = isDark ? 1 : -1
    func lightness(from start: Double, reaching ratio: Double, against backgrounds: [Color]) -> Double {
      stride(from: start, through: isDark ? 1 : 0, by: away * 0.01).first { candidate in
        backgrounds.allSatisfy(
          { base.color(lightness: candidate, vividness: vividness).contrast(with: $0) >= ratio })
      } ?? (isDark ? 1 : 0)
    }
    let wash: Color =
      colors[.wash]
      ?? base.color(
        lightness: isDark ? Oklch(surface).lightness + 0.05 : 0.955, vividness: vividness * 0.2)
    let palest: Double = Oklch(color(of: .empty)).lightness + away * (isDark ? 0.06 : 0.025)
    let start: Double =
      isDark ? min(0.84, max(0.74, base.lightness + 0.08)) : min(0.68, max(0.42, base.lightness - 0.05))
    let fullest: Double = lightness(from: start, reaching: 3, against: [surface])
    var shades: [Ink.Role: Color] = [.wash: wash]
    for (role, step, share) in [(Ink.Role.s1, 0.0, 0.35), (.s2, 0.34, 0.68), (.s3, 0.67, 0.95), (.s4, 1, 1)] {
      shades[role] = base.color(lightness: palest + (fullest - palest) * step, vividness: vividness * share)
    }
    let readable: Double = lightness(
      from: fullest, reaching: 4.6, against: [surface, wash, color(of: .ground), color(of: .ghost)])
    shades[.strong] = base.color(lightness: readable, vividness: vividness)
    return shades
  }
}
