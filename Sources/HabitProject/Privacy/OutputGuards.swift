import Diagnostics
import Files
import HabitCore
import HabitFormats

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
    let designs = ["Templates", "Themes"].map { FileSystem.resolved(project.settings.folder.appendingPath($0)) }
    if designs.contains(where: out.isInside) {
      throw Diagnostic(
        "the site cannot be written among its own templates or themes", at: Place(file: path), hint: hint)
    }
  }

  /// Tells which files among the templates are an input, a backup, or a table with a private habit or a habit's notes.
  package var withholding: @Sendable (String) -> Bool {
    let inputs = inputs
    let habits = sources.flatMap(\.contents.journal.habits)
    let names = Set(habits.map(\.name.matchKey))
    let hidden = project.withJoinedNames(
      whole.privateNames.union(habits.filter(project.settings.hides).map(\.name.matchKey)))
    let options = project.readOptions
    return { file in
      if inputs.contains(FileSystem.realPath(of: file) ?? file) { return true }
      guard ["", "json", "csv", "tsv", "txt", "xml", "zip", "gz", "habitual"].contains(file.fileExtension) else {
        return false
      }
      guard let contents = try? SourceReader.read(file, options: options) else {
        let start = String(decoding: (try? FileSystem.read(file, limit: 1 << 20)) ?? [], as: UTF8.self)
        return start.split { $0.isNewline || ",;|\t\"(".contains($0) }.contains { hidden.contains(String($0).matchKey) }
      }
      return !contents.format.hasPrefix("spreadsheet")
        || contents.journal.habits.contains { habit in
          habit.isPrivate || hidden.contains(habit.name.matchKey)
            || names.contains(habit.name.matchKey) && habit.entries.contains { $0.note != nil || $0.time != nil }
        }
    }
  }
}
