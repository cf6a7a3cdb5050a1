import Arguments
import Diagnostics
import Dispatch
import Files
import HabitProject
import HabitStats
import Preview
import Site

/// Keeps the preview up with its inputs. The journal is kept while only templates and themes change.
struct PreviewSession {
  /// There may be thousands of sources to look at, so that is done less often.
  private static let dataInterval: Duration = .milliseconds(250)
  /// The open page gets the processor first.
  private static let checkDelay: Duration = .milliseconds(400)

  private let call: Invocation
  private let address: String
  private let site: LiveSite
  private var data: (state: [String], seenAt: ContinuousClock.Instant)?
  private var designFolders: [String] = []
  private var designState: [String] = []
  private var journal: (loaded: LoadedJournal, stats: JournalStats?)?
  private var preview: SitePreview?
  private var uncheckedSince: ContinuousClock.Instant?
  private var isReportDue: Bool = false

  init(_ call: Invocation, address: String, site: LiveSite) {
    self.call = call
    self.address = address
    self.site = site
  }

  /// - Returns: Whether there is a new site.
  @discardableResult
  mutating func update() throws -> Bool {
    let hasNewData = lookAtData()
    let design = (try? PreviewSession.stamps(of: designFolders)) ?? []
    guard hasNewData || design != designState else {
      if let preview, let uncheckedSince, uncheckedSince.duration(to: .now) > PreviewSession.checkDelay {
        self.uncheckedSince = nil
        DispatchQueue.global().async(execute: preview.check)
      }
      try reportFindings()
      return false
    }
    designState = design
    uncheckedSince = nil
    isReportDue = false
    if hasNewData { journal = nil }
    do {
      let loaded = try journal?.loaded ?? load()
      journal = (loaded, journal?.stats)
      let builder = try SiteBuilder(loaded, stats: journal?.stats)
      journal = (loaded, builder.stats)
      let preview = SitePreview(builder, after: preview)
      site.show(files: preview.file(at:))
      self.preview = preview
      uncheckedSince = .now
      isReportDue = true
      return true
    } catch {
      try show(error)
      return false
    }
  }

  /// Makes the first site whole.
  mutating func start() throws {
    try update()
    preview?.check()
    try reportFindings()
  }

  /// Says what a build would, once for each new site.
  private mutating func reportFindings() throws {
    guard isReportDue, let findings = preview?.findings else { return }
    isReportDue = false
    do { call.console.report(try findings.get()) } catch { try show(error) }
  }

  private func load() throws -> LoadedJournal {
    var project = try call.project()
    project.settings.site.baseURL = try BaseURL(parsing: address)
    return try call.load(project, for: call.audience)
  }

  private func show(_ error: any Error) throws {
    if error is UsageError { throw error }
    Habitpress.report(error)
    site.show(error: "\(error)")
  }

  /// Whether the day, the settings or a source has changed. While the settings cannot be read, the error stands for them.
  private mutating func lookAtData() -> Bool {
    if let data, data.seenAt.duration(to: .now) < PreviewSession.dataInterval { return false }
    let state: [String]
    do {
      let project = try call.project()
      designFolders = project.designFolders
      state = try [project.today.description] + PreviewSession.stamps(of: project.dataPaths(call.arguments))
    } catch {
      state = ["\(error)"]
    }
    defer { data = (state, .now) }
    return state != data?.state
  }

  private static func stamps(of paths: [String]) throws -> [String] {
    let files = try paths.flatMap { path in
      FileSystem.kind(of: path) == .folder ? try FileSystem.files(under: path).map(path.appendingPath) : [path]
    }
    return files.map { $0 + FileSystem.changeStamp(of: $0) }
  }
}
