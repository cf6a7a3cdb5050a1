import Foundation
import HabitCore
import HabitFormats
import TestSupport
import Testing

@Suite struct SourceReaderTests {
  @Test(arguments: [
    ("%PDF-1.7", "a PDF document"), ("<!DOCTYPE html><html>", "a web page"), ("<gpx/>", "XML"),
    ("Dear diary\nSECRET", "plain text"),
    (#"{"name": "SECRET", "age": 3}"#, "JSON with the keys name, age"), ("[]", "JSON that holds no habits"),
    ("a,b\n1,2\n3,4\n", "a table without a header"), ("ELF\u{1}\u{2}\u{3}\u{4}\u{5}", "binary data"),
    ("```json\n{}\n```", "code fence"),
  ])
  func unknownFilesAreToldWhatTheyLookLike(text: String, look: String) {
    let message = failure { try read(text) }
    #expect(message.contains(look) && message.contains("Loop Habit Tracker") && !message.contains("SECRET"))
  }

  @Test func unknownContainersAndDatabases() {
    #expect(
      failure { try read(bytes: zipped(["Index/Document.iwa": "", "b": ""])) }.contains("save it as .xlsx or CSV"))
    #expect(failure { try read(folder: ["a.txt": "", "b.txt": ""]) }.contains("a folder with a.txt, b.txt"))
    #expect(failure { try read(folder: [:]) }.contains("an empty folder"))
    #expect(failure { try read(bytes: database("CREATE TABLE songs (a)")) }.contains("the tables songs"))
  }

  @Test func missingAndEmptyFiles() {
    #expect(
      failure { try SourceReader.read("no/such.csv", options: options()) }.hasPrefix("no/such.csv: error: cannot read"))
    for text in ["", " \r\n", "\u{FEFF}"] { #expect(failure { try read(text) }.contains("the file is empty")) }
    #expect(failure { try read("date,habit,value\n") }.contains("a header and no rows"))
  }

  @Test func cutOffFiles() throws {
    let json = Array(Fixtures.habitual.utf8)
    for whole in [json, deflated(json), gzipped(json), zipped(Fixtures.loopExport), try database(Fixtures.loop)] {
      #expect(failure { try read(bytes: whole.dropLast(40)) }.contains("cut off"))
    }
  }

  @Test func limits() throws {
    let scratch = try Scratch(["big.csv": "date,habit\n"])
    try FileHandle(forWritingAtPath: scratch["big.csv"])?.truncate(atOffset: 300 << 20)
    #expect(failure { try SourceReader.read(scratch["big.csv"], options: options()) }.contains("is more than 256 MB"))
    #expect(
      failure { try read(bytes: zipped(["a.csv": Fixtures.long], claimedSize: 1 << 30)) }.contains(
        "unpacks to more than 256 MB"))
    #expect(failure { try read(bytes: zipped(["a.csv": Fixtures.long], claimedSize: 10)) }.contains("damaged"))
    #expect(failure { try read(String(repeating: "[", count: 1000)) }.contains("64 levels"))
    #expect(
      failure { try read("date,habit\n" + (0...5000).map { "2026-03-01,h\($0)\n" }.joined()) }.contains("5000 habits"))
    #expect(
      failure { try read("date,Run\n2026-03-01" + String(repeating: ",", count: 30_000)) }.contains("20000 cells"))
  }
}
