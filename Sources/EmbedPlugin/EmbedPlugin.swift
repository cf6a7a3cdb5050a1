import Foundation
import PackagePlugin

/// Compiles `Templates/`, `Themes/` and `Mappings/` into the binary, so that it works when copied alone.
@main
struct EmbedPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: Target) throws -> [Command] {
    let root: URL = context.package.directoryURL
    let files: [String] = try ["Templates", "Themes", "Mappings"].flatMap { folder in
      try FileManager.default.subpathsOfDirectory(atPath: root.appending(path: folder).path).map { folder + "/" + $0 }
    }.filter { !$0.contains("/.") && ["md", "html", "yaml", "css", "js"].contains(URL(filePath: $0).pathExtension) }
      .sorted()
    let output: URL = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
    return [
      .buildCommand(
        displayName: "Embedding templates and themes", executable: try context.tool(named: "EmbedTool").url,
        arguments: [output.path, root.path] + files, inputFiles: files.map { root.appending(path: $0) },
        outputFiles: [output])
    ]
  }
}
