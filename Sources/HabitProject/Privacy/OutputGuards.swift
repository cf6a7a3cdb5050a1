import DataTree
import Diagnostics
import Files
import HabitCore

/// Keeps the data and the settings out of what is published.
extension LoadedJournal {
  /// The real paths of the sources and the settings file.
  private var inputs: Set<String> {
    Set((sources.map(\.path) + [project.settings.path].compactMap(\.self)).compactMap(FileSystem.realPath))
  }

  /// Refuses an output folder that holds or lies in an input, or a private site in the public one's place.
  package func checkOutputFolder(_ path: String) throws {
    let out = FileSystem.resolved(path)
    let hint = "choose another folder with --out"
    if let input = inputs.sorted().first(where: { $0.isInside(out) || out.isInside($0) }) {
      throw Diagnostic(
        "this folder overlaps \(input.fileName), which must be neither published nor changed", at: Place(file: path),
        hint: hint)
    }
    if audience == .owner, out.isInside(FileSystem.resolved(project.publicFolder)) {
      throw Diagnostic(
        "this folder holds a public site, or is meant to", at: Place(file: project.publicFolder), hint: hint)
    }
    let designs = project.designFolders.map(FileSystem.resolved)
    if designs.contains(where: out.isInside) {
      throw Diagnostic(
        "the site cannot be written among its own templates or themes", at: Place(file: path), hint: hint)
    }
  }

  package var dataFileGuard: DataFileGuard {
    DataFileGuard(
      inputs: inputs, privateNames: hiddenNames.union(whole.privateNames),
      habitNames: Set(sources.flatMap(\.contents.journal.habits).map(\.name.matchKey)), options: project.readOptions)
  }

  /// Settings to paste, which publish the present habits and no later one. Empty when that is so already.
  package var listedOnlySettings: [String] {
    guard audience == .public, !project.settings.publishesListedOnly else { return [] }
    var seen = Set<String>()
    let names = visible.journal.habits.flatMap(\.origins).map(\.name).filter {
      project.settings.entries(for: $0).isEmpty && seen.insert($0.matchKey).inserted
    }
    let keys = names.map { "  " + JSON.string($0).text.trimmed + ": {}" }
    return ["publish: {habits: listed}"] + (keys.isEmpty ? [] : ["habits:"] + keys)
  }
}
