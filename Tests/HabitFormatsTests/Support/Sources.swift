import Files
import HabitCore
import HabitFormats
import HabitStats
import Markup
import SQLite
import Tables
import TestSupport

func options(zone: String = "UTC", _ change: (inout ReadOptions) -> Void = { _ in }) -> ReadOptions {
  var options = ReadOptions(today: day("2026-12-20"), clock: LocalClock(zone: try! LocalClock.zone(named: zone)))
  change(&options)
  return options
}

func read(_ text: String, _ options: ReadOptions = options()) throws -> SourceContents {
  try read(bytes: Array(text.utf8), options)
}

func read(bytes: [UInt8], _ options: ReadOptions = options()) throws -> SourceContents {
  let scratch = try Scratch()
  return try withExtendedLifetime(scratch) {
    try SourceReader.read(try scratch.write("source", bytes: bytes), options: options)
  }
}

func read(folder files: [String: String], _ options: ReadOptions = options()) throws -> SourceContents {
  let scratch = try Scratch(files)
  return try withExtendedLifetime(scratch) { try SourceReader.read(scratch.path, options: options) }
}

func database(_ script: SQL) throws -> [UInt8] {
  let scratch = try Scratch()
  return try withExtendedLifetime(scratch) {
    try Connection(path: scratch["db"], access: .create).run(
      script: "PRAGMA page_size = 512; PRAGMA synchronous = OFF; \(script)")
    return try FileSystem.read(scratch["db"])
  }
}

private func littleEndian(_ number: Int, _ size: Int) -> [UInt8] {
  (0..<size).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) }
}

private func checksum(_ bytes: [UInt8]) -> Int {
  var crc: UInt32 = ~0
  for byte in bytes {
    crc ^= UInt32(byte)
    var round = 0
    while round < 8 {
      crc = crc >> 1 ^ (crc & 1) * 0xEDB8_8320
      round = round + 1
    }
  }
  return Int(~crc)
}

/// Raw DEFLATE of one stored block.
func deflated(_ bytes: [UInt8]) -> [UInt8] {
  [1] + littleEndian(bytes.count, 2) + littleEndian(~bytes.count, 2) + bytes
}

func gzipped(_ bytes: [UInt8]) -> [UInt8] {
  [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3] + deflated(bytes) + littleEndian(checksum(bytes), 4)
    + littleEndian(bytes.count, 4)
}

func zipped(_ files: [String: String], claimedSize: Int? = nil) -> [UInt8] {
  zipped(bytes: files.mapValues { Array($0.utf8) }, claimedSize: claimedSize)
}

func zipped(bytes files: [String: [UInt8]], claimedSize: Int? = nil) -> [UInt8] {
  func fields(_ pairs: (Int, Int)...) -> [UInt8] { pairs.flatMap(littleEndian) }
  var body = [UInt8]()
  var directory = [UInt8]()
  for (name, bytes) in files.sorted(by: { $0.key < $1.key }) {
    let packed = deflated(bytes)
    let shared = fields(
      (20, 2), (0x800, 2), (8, 2), (0x21_0000, 4), (checksum(bytes), 4), (packed.count, 4),
      (claimedSize ?? bytes.count, 4), (name.utf8.count, 2), (0, 2))
    directory += [fields((0x0201_4B50, 4), (20, 2)), shared, fields((0, 10), (body.count, 4)), Array(name.utf8)]
      .joined()
    body += [fields((0x0403_4B50, 4)), shared, Array(name.utf8), packed].joined()
  }
  let end = fields((0x0605_4B50, 8), (files.count, 2), (files.count, 2), (directory.count, 4), (body.count, 4), (0, 2))
  return body + directory + end
}

extension Habit {
  /// "03-01=1 03-02=skip".
  var log: String {
    entries.map { "\($0.day.description.dropFirst(5))=\($0.isSkip ? "skip" : $0.value.plainText(places: 4))" }
      .joined(separator: " ")
  }

  var notes: [String] { entries.compactMap(\.note) }
}

extension Journal {
  /// "Run count: 03-01=5" for each habit.
  var outline: [String] { habits.map { "\($0.name) \($0.kind): \($0.log)" } }

  func figures(on today: String) -> JournalStats { JournalStats(PrivacyPolicy.ownersCopy(of: self), today: day(today)) }
}

extension SourceContents {
  var habits: [Habit] { journal.habits }
  var outline: [String] { journal.outline }
  var warnings: [String] { omissions.filter(\.isWarning).map(\.reason) }

  func omitted(_ words: String) -> Int { omissions.filter { $0.reason.contains(words) }.reduce(0) { $0 + $1.count } }
}
