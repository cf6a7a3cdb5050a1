import Files
import Tables

/// The files that a project reads.
extension Project {
  private static let databaseSideEndings: [String] = ["-wal", "-shm", "-journal"]
  /// Among the templates these are only copied, and a script may draw them anew before each build.
  private static let pictureEndings: Set<String> = ["png", "svg", "pdf"]

  /// Every file and folder that a site from these sources is made from, whether or not it exists, apart from
  /// `designFolders`.
  package func dataPaths(_ named: [String]) throws -> [String] {
    let located = try locate(named).map(\.path)
    let surroundings = Surroundings(of: self, sources: located)
    let marked = surroundings.settingsPaths + surroundings.databases(namedIn: try surroundings.otherSettings())
    let sources = (located + marked).flatMap { [$0, $0 + "-wal"] }
    return [settings.path, settings.site.author?.avatar?.name, settings.inbox, mappingsFolder].compactMap(\.self)
      + sources
  }

  /// Where a command may write: not over anything that it has read, or that another command of this project would.
  /// - Parameter named: The sources that were named for this run.
  package func outputs(reading named: [String] = []) -> Outputs {
    let patterns = settings.sources + named.map(SourceSettings.init(pattern:))
    let sources = patterns.flatMap(\.paths)
    let surroundings = Surroundings(of: self, sources: sources)
    let others = (try? surroundings.otherSettings()) ?? []
    let data = sources + others.flatMap(\.sources).flatMap(\.paths) + surroundings.databases(namedIn: others)
    let present = data.filter { FileSystem.kind(of: $0) == .file }.compactMap(FileSystem.realPath)
    let sideFiles = present.flatMap { path in Project.databaseSideEndings.map { path + $0 } }
    let designs = (designFolders + [mappingsFolder]).flatMap(files(under:)).filter {
      !Project.pictureEndings.contains($0.fileExtension)
    }
    let named = [settings.site.author?.avatar?.name, settings.mail?.passwordFile].compactMap(\.self)
    let logs = settings.inbox.map(files(under:)) ?? []
    return Outputs(
      protecting: data + backups + surroundings.settingsPaths + designs + named + logs, reserving: sideFiles)
  }

  package var designFolders: [String] { ["Templates", "Themes"].map(settings.folder.appendingPath) }
  var mappingsFolder: String { settings.folder.appendingPath(KnownExport.folderName) }

  /// The copies made before an upgrade or a restore.
  private var backups: [String] {
    let names = (try? FileSystem.names(in: databasePath.parentPath)) ?? []
    let own = names.filter { $0.hasPrefix(databasePath.fileName + ".") && $0.contains(".backup") }
    return own.map(databasePath.parentPath.appendingPath)
  }

  private func files(under folder: String) -> [String] {
    ((try? FileSystem.files(under: folder)) ?? []).map(folder.appendingPath)
  }
}
