import Files
import Foundation
import HabitCore
import HabitFormats
import Tables

extension Project {
  /// Reads a source steadily. An Apple Health export takes many seconds, so what it gave is kept while its content and
  /// all that its reading depends on stay the same.
  func readWithCache(_ source: LocatedSource, options: ReadOptions) throws -> SourceContents {
    let path = source.path
    let subject = "health " + FileSystem.resolved(path)
    let (contents, newKey): (SourceContents, Fingerprint?) = try readingSteadily(path) {
      guard let cache, !options.health.isEmpty, let key = try? healthKey(of: source) else {
        return (try SourceReader.read(path, options: options), nil)
      }
      let kept = cache.read(subject).flatMap { try? JSONDecoder().decode(KeptContents.self, from: Data($0)) }
      if let kept, kept.key == key.value { return (try kept.contents(options: options), nil) }
      return (try SourceReader.read(path, options: options), key)
    }
    if let newKey, contents.format == HealthExport.name {
      cache?.write(Array(try JSONEncoder().encode(KeptContents(contents, key: newKey))), about: subject)
    }
    return contents
  }

  /// Nil for a pipe, which can be read only once.
  private func healthKey(of source: LocatedSource) throws -> Fingerprint? {
    let path = source.path
    // Two entries of the settings may take different habits from one export.
    let entry = source.settings.place?.description ?? ""
    let key = settings.fingerprint.adding(entry).adding(Cache.program).adding(clock.zone.identifier)
    switch FileSystem.kind(of: path) {
    case .file: return key.adding(try Fingerprint(ofFile: path))
    case .folder:
      return try FileSystem.files(under: path).reduce(key) { key, name in
        let named = key.adding(name)
        return name.fileExtension == "xml" ? named.adding(try Fingerprint(ofFile: path.appendingPath(name))) : named
      }
    default: return nil
    }
  }
}

/// An Apple Health export's contents, as the cache holds them.
private struct KeptContents: Codable {
  let key: UInt64
  /// As our own export.
  private let journal: String
  private let exportDay: Int?
  private let omissions: [SourceContents.Omission]

  init(_ contents: SourceContents, key: Fingerprint) {
    self.key = key.value
    journal = contents.journal.exportText
    exportDay = contents.exportDay?.number
    omissions = contents.omissions
  }

  func contents(options: ReadOptions) throws -> SourceContents {
    var contents = SourceContents(
      format: HealthExport.name, journal: try Journal(exportText: journal, options: options))
    contents.exportDay = exportDay.map(Day.init(number:))
    contents.omissions = omissions
    return contents
  }
}

extension Fingerprint {
  /// It reads a piece at a time, since the file may be larger than the memory.
  package init(ofFile path: String) throws {
    let file = try Descriptor(reading: path)
    self.init("")
    while case let piece = try file.read(limit: 1 << 18), !piece.isEmpty { self = adding(Fingerprint(piece)) }
  }
}
