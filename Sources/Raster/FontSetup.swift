import Files
import Foundation

/// What the font libraries read from the environment.
package enum FontSetup {
  /// Keeps `LANG` out of the choice of fonts, and uses a bundle's own. It must run before any other thread does.
  package static func apply() {
    for name in ["FC_LANG", "PANGO_LANGUAGE"] { setenv(name, "en", 1) }
    guard let program = Bundle.main.executablePath.flatMap(FileSystem.realPath) else { return }
    let bundled = program.parentPath.parentPath.appendingPath("share/habitpress/fonts.conf")
    if FileSystem.kind(of: bundled) == .file { setenv("FONTCONFIG_FILE", bundled, 1) }
  }
}
