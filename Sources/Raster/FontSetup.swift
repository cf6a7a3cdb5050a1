import Files
import Foundation

/// What the font libraries read from the environment.
package enum FontSetup {
  /// Keeps `LANG` out of the choice of fonts, and uses a bundle's own. It must run before any other thread does.
  package static func apply() {
    for name in ["FC_LANG", "PANGO_LANGUAGE"] { setenv(name, "en", 1) }
    guard let program = Bundle.main.executablePath.flatMap(FileSystem.realPath) else { return }
    let folder = program.parentPath.parentPath.appendingPath("share/habitpress")
    guard FileSystem.kind(of: folder.appendingPath("fonts.conf")) == .file else { return }
    setenv("FONTCONFIG_PATH", folder, 1)
    setenv("FONTCONFIG_FILE", folder.appendingPath("fonts.conf"), 1)
  }
}
