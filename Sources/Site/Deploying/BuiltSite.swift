import Diagnostics
import Files

/// The files of a public site that a build has finished. Whatever else lies in its folder is no part of it.
struct BuiltSite {
  let files: [String: [UInt8]]

  /// Waits for a build that is running.
  init(in path: String) throws {
    let place = Place(file: path)
    let notBuilt = Diagnostic("this folder holds no site", at: place, hint: "run 'habitpress build' first")
    guard FileSystem.kind(of: path) == .folder else { throw notBuilt }
    let tree = try FolderTree(locking: path)
    guard let listing = try tree.read(Manifest.fileName), let manifest = Manifest.parse(listing) else { throw notBuilt }
    guard !manifest.isOwnersCopy else {
      throw Diagnostic("this is a private build, and is never deployed", at: place, hint: "build without --private")
    }
    let unfinished = Diagnostic("the site is incomplete", at: place, hint: "run 'habitpress build' again")
    guard FileSystem.isAbsent(path.appendingPath(Staging.name)) else { throw unfinished }
    var files = [Manifest.fileName: listing]
    for name in manifest.records.keys {
      guard let bytes = try tree.read(name) else { throw unfinished }
      files[name] = bytes
    }
    files["CNAME"] = try tree.read("CNAME")
    self.files = files
  }
}
