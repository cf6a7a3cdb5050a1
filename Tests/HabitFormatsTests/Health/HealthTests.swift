import Foundation
import HabitCore
import HabitFormats
import Synchronization
import Tables
import TestSupport
import Testing

func asking(_ measures: String..., zone: String = "Europe/Berlin") -> ReadOptions {
  options(zone: zone) { $0.health = measures.map { ($0, $0) } }
}

@Suite struct HealthTests {
  @Test func everyMeasureDespiteTheFaultsOfIOS16() throws {
    let contents = try read(Fixtures.health, asking("steps", "exercise", "mindful", "workouts", "Running", "push-ups"))
    #expect(
      contents.outline == [
        "steps count: 03-01=300 03-02=40", "exercise duration: 03-01=42", "mindful duration: 03-01=10.5",
        "workouts duration: 03-01=30 03-02=1.5", "Running duration: 03-01=30", "push-ups check: 03-02=1",
      ])
    #expect(contents.omitted("1980") == 1 && contents.omitted("no habit asks") == 1 && contents.warnings.isEmpty)
  }

  @Test func instantsFollowTheConfiguredZone() throws {
    #expect(try read(Fixtures.health, asking("steps", zone: "UTC")).outline == ["steps count: 03-01=340"])
  }

  @Test func theMemberIsFoundByItsRoot() throws {
    let files = [
      "export/导出.xml": Fixtures.health,
      "export/export_cda.xml": "<ClinicalDocument/>" + Fixtures.health.filter(\.isLetter)
        + Fixtures.health.lowercased(),
    ]
    #expect(try read(bytes: zipped(files), asking("exercise")).outline == ["exercise duration: 03-01=42"])
    #expect(try read(folder: files, asking("exercise")).outline == ["exercise duration: 03-01=42"])
  }

  @Test func nothingIsReadUnasked() throws {
    let contents = try read(Fixtures.health)
    #expect(contents.habits.isEmpty && contents.warnings.first?.contains("habits.NAME.health") == true)
    #expect(try read(Fixtures.health, asking("runing")).warnings.first?.contains("did you mean 'running'") == true)
  }

  @Test func longExportsComeInPiecesAndReportProgress() throws {
    let lines = Fixtures.health.components(separatedBy: "\n")
    let block = ([lines[6]] + lines[12...14]).joined(separator: "\n")
    let shares = Mutex<[Double]>([])
    var options = asking("steps")
    options.progress = { share in shares.withLock { $0.append(share) } }
    #expect(
      try read("<HealthData>" + String(repeating: block, count: 8000) + "</HealthData>", options).habits[0].log
        == "03-01=800000")
    let reported = shares.withLock { $0 }
    #expect(reported.count > 2 && reported == reported.sorted() && reported.last == 1)
  }

  @Test func damageNamesItsLine() {
    let cut = Fixtures.health.components(separatedBy: "\n").prefix(8).joined(separator: "\n").dropLast(9)
    #expect(failure { try read(String(cut), asking("steps")) }.contains(":8: error: the XML is cut off"))
    #expect(
      failure { try read(Fixtures.health.replacing("\"200\"", with: "\"nan\""), asking("steps")) }.contains(
        ":8: error: the 'value'"))
  }

  @Test func limits() {
    #expect(
      failure { try read("<HealthData>" + String(repeating: "<a>", count: 100), asking("steps")) }.contains("64 levels")
    )
    #expect(
      failure { try read("<HealthData a=\"" + String(repeating: "x", count: 1 << 21), asking("steps")) }.contains(
        "1 MB"))
  }
}
