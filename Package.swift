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
  library("CPNG", pkgConfig: "libpng", apt: ["libpng-dev"], brew: "libpng"),
  library("CZip", pkgConfig: "libzip", apt: ["libzip-dev"], brew: "libzip"),
  library("CZlib", pkgConfig: "zlib", apt: ["zlib1g-dev"], brew: "zlib"),
  library("CExpat", pkgConfig: "expat", apt: ["libexpat1-dev"], brew: "expat"),
  library("CMicrohttpd", pkgConfig: "libmicrohttpd", apt: ["libmicrohttpd-dev"], brew: "libmicrohttpd"),
]

let modules: [Target] = [
  .target(name: "Diagnostics"),
  .target(name: "Markup"),
  .target(name: "Files", dependencies: ["Diagnostics"]),
  .target(name: "DataTree", dependencies: ["Diagnostics", "CYaml"]),
  .target(name: "HabitCore", dependencies: ["Diagnostics"]),
  .target(name: "HabitStats", dependencies: ["HabitCore"]),
  .target(name: "Liquid", dependencies: ["Diagnostics", "DataTree", "Markup"]),
  .target(name: "Markdown", dependencies: ["Markup", "CCmark"]),
  .target(name: "Phrases", dependencies: ["DataTree", "HabitStats", "Markup"]),
  .target(name: "Drawing", dependencies: ["HabitCore", "Markup"]),
  .target(name: "Raster", dependencies: ["Drawing", "CPango", "CPNG"]),
  .target(name: "Charts", dependencies: ["Drawing", "HabitStats", "Phrases"]),
  .executableTarget(name: "EmbedTool"),
  .plugin(name: "EmbedPlugin", capability: .buildTool(), dependencies: ["EmbedTool"], path: "Sources/EmbedPlugin"),
  .target(name: "BuiltIns", plugins: ["EmbedPlugin"]),
  .target(name: "Site", dependencies: ["BuiltIns", "Charts", "DataTree", "Files", "Liquid", "Markdown", "Raster"]),
  .target(name: "HabitStore", dependencies: ["HabitCore", "SQLite"]),
  .target(name: "Preview", dependencies: ["Files", "Markup", "CMicrohttpd"]),
  .target(name: "Commands", dependencies: ["HabitFormats", "HabitStore", "Preview", "Site"]),
  .executableTarget(name: "habitpress", dependencies: ["Commands"]),
  .target(name: "SQLite", dependencies: ["Diagnostics", "Files", "CSQLite"]),
  .target(
    name: "HabitFormats",
    dependencies: ["HabitCore", "DataTree", "Files", "Markup", "SQLite", "CZip", "CZlib", "CExpat"]),
]

let tests: [Target] = [
  .target(name: "TestSupport", dependencies: ["HabitCore", "Files"], path: "Tests/TestSupport"),
  .testTarget(name: "HabitCoreTests", dependencies: ["HabitCore", "TestSupport"]),
  .testTarget(name: "HabitStatsTests", dependencies: ["HabitStats", "TestSupport"]),
  .testTarget(name: "HabitStoreTests", dependencies: ["HabitStore", "HabitFormats", "TestSupport"]),
  .testTarget(name: "SiteTests", dependencies: ["Commands", "Site", "TestSupport"]),
  .testTarget(name: "LiquidTests", dependencies: ["Liquid", "Markdown", "TestSupport"]),
  .testTarget(name: "HabitFormatsTests", dependencies: ["HabitFormats", "HabitStats", "TestSupport"]),
]

let package: Package = Package(
  name: "habitpress", platforms: [.macOS(.v15)], products: [.executable(name: "habitpress", targets: ["habitpress"])],
  targets: libraries + modules + tests)
