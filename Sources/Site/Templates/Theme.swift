import BuiltIns
import Charts
import DataTree
import Diagnostics
import Drawing
import Files
import HabitCore
import HabitProject
import Liquid

/// Layouts, styles, colours and fonts. A theme gives only what differs from the one it extends.
package struct Theme: Sendable {
  package static let keys: [String] = [
    "extends", "streaks", "roundness", "vividness", "accent", "fonts", "light", "dark", "options", "cards",
  ]

  package let light: Palette
  package let dark: Palette
  package let showsStreaks: Bool
  let roundness: Double
  let cardStyle: CardStyle
  /// What a site's own cards are drawn with.
  let cardPalette: Palette
  package let hasDarkCards: Bool
  let options: Map
  /// This theme first, then those it extends.
  private let folders: [String]
  private let resources: ResourceFiles

  package init(named name: String, resources: ResourceFiles) throws {
    let written = try ThemeLayers(named: name, resources: resources)
    var values = Values()
    for layer in written.layers { try values.read(layer) }
    folders = written.folders
    self.resources = resources
    light = values.palette("light")
    dark = values.palette("dark", paper: light)
    cardStyle = values.cardStyle
    cardPalette = values.hasDarkCards ? dark : light
    hasDarkCards = values.hasDarkCards
    showsStreaks = values.showsStreaks
    roundness = values.roundness
    options = Map(values.options, noun: "the theme's options")
  }

  func file(_ name: String) throws -> SourceText? {
    for folder in folders {
      if let text = try resources.text(folder + "/" + name) { return text }
    }
    return nil
  }

  /// By their names inside `subfolder`, each with the path of the version that counts.
  func files(under subfolder: String) throws -> [(name: String, path: String)] {
    var seen: Set<String> = []
    return try folders.map { subfolder.isEmpty ? $0 : $0 + "/" + subfolder }.flatMap { folder in
      try resources.files(under: folder).filter { seen.insert($0).inserted }.map { ($0, folder + "/" + $0) }
    }
  }

  private struct Values {
    var showsStreaks: Bool = true
    var roundness: Double = 0.2
    var vividness: Double = 1
    var cardStyle: CardStyle = .poster
    var hasDarkCards: Bool = false
    var fonts: [Font.Family: String] = [:]
    var colors: [String: [Ink.Role: Color]] = [:]
    var accents: [String: Color] = [:]
    var options: [(String, Value)] = []

    func palette(_ mode: String, paper: Palette? = nil) -> Palette {
      Palette(
        colors: colors[mode] ?? [:], accent: accents[mode] ?? Color(rgb: Color.named[0].value), vividness: vividness,
        fonts: fonts, paper: paper)
    }

    mutating func read(_ layer: Node) throws {
      try layer.readFields(Theme.keys, noun: "theme setting", neverEmpty: ["accent"]) { key, value in
        switch key {
        case "streaks": showsStreaks = try value.bool()
        case "roundness": roundness = min(0.5, max(0, try value.number()))
        case "vividness": vividness = min(2, max(0, try value.number()))
        case "accent":
          accents = Dictionary(
            uniqueKeysWithValues: try ["light", "dark"].map { ($0, try value.parsed(Color.init(parsing:))) })
        case "options": options += try value.map().map { ($0.key, Value($0.value)) }
        case "cards":
          try value.readFields(["layout", "dark"], noun: "card setting") { name, choice in
            if name == "dark" {
              hasDarkCards = try choice.bool()
            } else {
              cardStyle = try choice.choice(noun: "card layout")
            }
          }
        case "fonts":
          try value.readFields(Font.Family.allCases.map(\.rawValue), noun: "font") { name, list in
            fonts[try Font.Family(named: name, noun: "font")] = try list.string().filter { !";{}<>".contains($0) }
          }
        case "light", "dark":
          let names: [String] = Ink.Role.allCases.filter { !$0.isDerived }.map(\.rawValue) + ["wash", "accent"]
          try value.readFields(names, noun: "theme colour", neverEmpty: names) { name, text in
            let color: Color = try text.parsed(Color.init(parsing:))
            if let role = Ink.Role(rawValue: name) {
              colors[key, default: [:]][role] = color
            } else {
              accents[key] = color
            }
          }
        default: break
        }
      }
    }
  }
}
