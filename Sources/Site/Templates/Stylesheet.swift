import Drawing
import HabitCore

extension Theme {
  /// The palettes as variables, a class for each accent, and then the theme's own files.
  func stylesheet(accents: Set<Color>) throws -> String {
    // Exactly one of --light and --dark is valid and empty, so `var(--light, a) var(--dark, b)` picks a side in any browser.
    let useLight: String = "--light:initial;--dark: ;color-scheme:light"
    let useDark: String = "--light: ;--dark:initial;color-scheme:dark"
    let fonts: [String] = Font.Family.allCases.map { "--font-\($0.rawValue):\(light.fonts[$0] ?? "sans-serif")" }
    var rules: [String] = [
      ":root{\(useLight);\(fonts.joined(separator: ";"));\(declarations(for: nil, roles: Ink.Role.allCases))}",
      // A receipt is light paper in dark mode too, and a poster may have a deep ground in light mode.
      ".receipt{\(useLight);\(declarations(for: nil, roles: Ink.Role.allCases))}",
      "@media screen{.on-dark{\(useDark);\(declarations(for: nil, roles: Ink.Role.allCases))}}",
      "@media screen{:root[data-theme=dark]{\(useDark)}}",
      "@media screen and (prefers-color-scheme:dark){:root:not([data-theme=light]){\(useDark)}}",
    ]
    rules += Ink.Role.allCases.map(\.rawValue).map {
      ".f-\($0),.b-\($0){fill:var(--\($0))}.l-\($0),.b-\($0){stroke:var(--\($0))}.l-\($0){fill:none}"
    }
    rules += accents.sorted { $0.rgb < $1.rgb }.map { ".\($0.className){\(declarations(for: $0))}" }
    rules += try ["base.css", "pages.css", "style.css", "custom.css"].compactMap(file).map { $0.text($0.bytes.indices) }
    return rules.joined(separator: "\n")
  }

  /// The variables that make `accent` an element's colour.
  func declarations(for accent: Color?, roles: [Ink.Role] = Ink.Role.allCases.filter(\.isDerived)) -> String {
    roles.map { role in
      let ink = Ink(role, accent: accent)
      return "--\(role.rawValue):var(--light,\(light.color(of: ink).hex)) var(--dark,\(dark.color(of: ink).hex))"
    }.joined(separator: ";")
  }
}
