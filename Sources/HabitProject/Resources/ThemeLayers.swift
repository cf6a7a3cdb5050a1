import DataTree
import Diagnostics
import Files

/// A theme and those that it extends, as they are written.
package struct ThemeLayers {
  /// The theme's own folder first.
  package let folders: [String]
  /// Each `theme.yaml`. A later one wins.
  package let layers: [Node]

  package init(named name: String, resources: ResourceFiles) throws {
    var folders: [String] = []
    var layers: [Node] = []
    var next: (name: String, place: Place?)? = (name, nil)
    while let (name, place) = next {
      let known: [String] = Set(
        try resources.files(under: "Themes").filter { $0.pathParts.count > 1 }.map { $0.pathParts[0] }
      ).sorted()
      let isLinked: Bool =
        name.staysInsideFolder
        && resources.root.flatMap { FileSystem.kind(of: $0.appendingPath("Themes/" + name)) } == .folder
      guard let found = isLinked ? name : known.first(where: { $0.lowercased() == name.lowercased() }) else {
        throw Diagnostic("there is no theme \(name.quoted)", at: place, hint: Suggestion.hint(for: name, among: known))
      }
      guard !folders.contains("Themes/" + found) else {
        throw Diagnostic("the theme \(name.quoted) extends itself", at: place, hint: "remove 'extends'")
      }
      folders.append("Themes/" + found)
      let own: [Node] = try resources.versions(of: "Themes/\(found)/theme.yaml").map { try Node(yaml: $0) }
      layers = own + layers
      let parent: Node? = own.compactMap { $0["extends"] }.last
      next = found == "grid" ? nil : (try parent?.string() ?? "grid", parent?.place)
    }
    self.folders = folders
    self.layers = layers
  }
}

extension Project {
  /// For the terminal. A theme that cannot be read must not stop logging; a build reports it.
  package var showsStreaks: Bool {
    if let choice = settings.site.showsStreaks { return choice }
    let theme = try? ThemeLayers(named: settings.site.theme.name, resources: ResourceFiles(root: settings.folder))
    return (try? theme?.layers.compactMap { $0["streaks"] }.last?.bool()) ?? true
  }
}
