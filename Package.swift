// swift-tools-version: 6.0
import PackageDescription

func library(_ name: String, pkgConfig: String, apt: [String], brew: String) -> Target {
  .systemLibrary(
    name: name, path: "Sources/CLibraries/\(name)", pkgConfig: pkgConfig, providers: [.apt(apt), .brew([brew])])
}

let libraries: [Target] = [
  library("CSQLite", pkgConfig: "sqlite3", apt: ["libsqlite3-dev"], brew: "sqlite"),
  library(
    "CCmark", pkgConfig: "libcmark-gfm", apt: ["libcmark-gfm-dev", "libcmark-gfm-extensions-dev"], brew: "cmark-gfm"),
  library("CYaml", pkgConfig: "yaml-0.1", apt: ["libyaml-dev"], brew: "libyaml"),
  library("CPango", pkgConfig: "pangocairo", apt: ["libcairo2-dev", "libpango1.0-dev"], brew: "pango"),
  library("CISAL", pkgConfig: "libisal", apt: ["libisal-dev"], brew: "isa-l"),
  library("CZip", pkgConfig: "libzip", apt: ["libzip-dev"], brew: "libzip"),
  library("CZlib", pkgConfig: "zlib", apt: ["zlib1g-dev"], brew: "zlib"),
  library("CExpat", pkgConfig: "expat", apt: ["libexpat1-dev"], brew: "expat"),
  library("CMicrohttpd", pkgConfig: "libmicrohttpd", apt: ["libmicrohttpd-dev"], brew: "libmicrohttpd"),
  .systemLibrary(name: "CMalloc", path: "Sources/CLibraries/CMalloc"),
]

let uses: [String: [String]] = [
  "Diagnostics": [],
  "Markup": [],
  "Arguments": ["Diagnostics"],
  "Files": ["Diagnostics"],
  "DataTree": ["Diagnostics", "CYaml"],
  "HabitCore": ["Diagnostics", "Markup"],
  "HabitStats": ["DataTree", "HabitCore"],
  "SQLite": ["Files", "CSQLite"],
  "HabitStore": ["HabitCore", "SQLite"],
  "Containers": ["DataTree", "Files", "HabitCore", "CZip", "CZlib", "CExpat"],
  "Tables": ["BuiltIns", "Containers", "SQLite"],
  "HabitFormats": ["Tables"],
  "HabitProject": ["HabitFormats", "HabitStore", "Phrases"],
  "Phrases": ["DataTree", "HabitStats", "Markup"],
  "Drawing": ["HabitCore", "Markup"],
  "Raster": ["Drawing", "Files", "CPango", "CISAL"],
  "Charts": ["Drawing", "Phrases"],
  "Liquid": ["DataTree", "Markup"],
  "Markdown": ["Diagnostics", "Markup", "CCmark"],
  "Site": ["BuiltIns", "Charts", "Files", "HabitProject", "Liquid", "Markdown", "Raster"],
  "Preview": ["Files", "Markup", "CMicrohttpd"],
  "Commands": ["Arguments", "Preview", "Site", "CMalloc"],
]

/// These modules and all that they use. SwiftPM rebuilds a module only when one that it names has changed, so an
/// indirect dependency would leave it compiled against a type's old layout, and the program would crash.
func reaching(_ names: [String]) -> [Target.Dependency] {
  var all = Set(names)
  while case let more = Set(all.flatMap { uses[$0] ?? [] }), !more.isSubset(of: all) { all.formUnion(more) }
  return all.sorted().map { .target(name: $0) }
}

/// Optimising takes four fifths of a module's build, and is wasted on code that runs once for each command.
let unoptimised: [SwiftSetting] = [.unsafeFlags(["-Onone"])]
let runOnce: Set<String> = ["Arguments", "Commands", "Preview"]

func tests(_ name: String, of modules: String...) -> Target {
  let used = reaching(modules + ["TestSupport", "HabitCore", "Files"])
  return .testTarget(name: name, dependencies: used, swiftSettings: unoptimised)
}

/// On macOS, iconv is not part of the C library.
let linking: [String: [LinkerSetting]] = ["DataTree": [.linkedLibrary("iconv", .when(platforms: [.macOS]))]]

let modules: [Target] = uses.keys.sorted().map { name in
  .target(
    name: name, dependencies: reaching(uses[name] ?? []), swiftSettings: runOnce.contains(name) ? unoptimised : nil,
    linkerSettings: linking[name])
}

/// The shipped program carries Swift's libraries. `--static-swift-stdlib` would do the same, but it hides the testing
/// library, and so the tests could not share the program's build.
let carryingSwift: LinkerSetting = .unsafeFlags(
  ["-static-stdlib", "-lCoreFoundation", "-l_FoundationCShims", "-l_FoundationCollections", "-l_FoundationICU"],
  .when(platforms: [.linux], configuration: .release))

let others: [Target] = [
  .executableTarget(name: "habitpress", dependencies: reaching(["Commands"]), linkerSettings: [carryingSwift]),
  .executableTarget(name: "EmbedTool"),
  .plugin(name: "EmbedPlugin", capability: .buildTool(), dependencies: ["EmbedTool"], path: "Sources/EmbedPlugin"),
  .target(name: "BuiltIns", plugins: ["EmbedPlugin"]),
  .target(
    name: "TestSupport", dependencies: reaching(["HabitCore", "Files"]), path: "Tests/TestSupport",
    swiftSettings: unoptimised),
  tests("ArgumentsTests", of: "Arguments"),
  tests("HabitCoreTests"),
  tests("HabitStatsTests", of: "HabitStats"),
  tests("HabitStoreTests", of: "HabitStore", "HabitFormats"),
  tests("HabitFormatsTests", of: "HabitFormats", "HabitStats"),
  tests("HabitProjectTests", of: "HabitProject"),
  tests("LiquidTests", of: "Liquid", "Markdown"),
  tests("SiteTests", of: "Site"),
]

let package: Package = Package(
  name: "habitpress", platforms: [.macOS(.v15)], products: [.executable(name: "habitpress", targets: ["habitpress"])],
  targets: libraries + modules + others)
