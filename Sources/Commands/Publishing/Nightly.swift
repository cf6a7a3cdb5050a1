import Arguments
import Diagnostics
import Files
import Foundation
import HabitCore
import HabitProject
import Site

/// Builds, deploys and mails, with nobody watching.
struct Nightly {
  private static let dryRun: Flag = .flag("dry-run", "Say what would happen, and change nothing")
  private static let timeLimit: Option<Int> = .integer(
    "time-limit", "SECONDS", "How long each step may take (default: 900)", in: 1...86_400)

  static let command: Command = Command(
    name: "nightly", summary: "Build, deploy and mail, as the settings say",
    details: """
      A failed build deploys nothing. Each finished week, month or year is mailed once, as soon as all of its days are
      known. Outside a terminal it prints only warnings and failures.
      """,
    options: [
      dryRun, timeLimit, Common.outputFolder.described(as: "The folder to write (default: public)"), Common.baseURL,
    ]
      + Common.context,
    examples: ["nightly", "nightly --dry-run"]
  ) { call in
    let nightly = try Nightly(call)
    try nightly.run()
  }

  private let call: Invocation
  private let project: Project
  private let console: Console
  private let password: String?

  private init(_ call: Invocation) throws {
    self.call = call
    project = try call.project()
    console = Console(isQuiet: call.has(Flag.quiet) || !(call.console.isOutputATerminal || call.has(Nightly.dryRun)))
    password = Console.variable(Postman.passwordVariable)
    // No other program is to inherit it.
    unsetenv(Postman.passwordVariable)
  }

  private var isDryRun: Bool { call.has(Nightly.dryRun) }
  private var seconds: Int { call[Nightly.timeLimit] ?? 900 }
  private var deadline: Date { Date(timeIntervalSinceNow: Double(seconds)) }

  private func run() throws {
    let lock = try Descriptor(
      opening: project.settings.folder.appendingPath("."), flags: O_RDONLY, toDo: "open this folder")
    defer { withExtendedLifetime(lock) {} }
    guard isDryRun || flock(lock.number, LOCK_EX | LOCK_NB) == 0 else {
      return console.say("Another run is under way, so this one does nothing.")
    }
    var failed: [String] = []
    func step(_ name: String, _ work: () throws -> Void) {
      do {
        try work()
      } catch {
        Habitpress.report(error)
        failed.append(name)
      }
    }
    step("build", build)
    if failed.isEmpty, let settings = project.settings.deploy { step("deploy") { try deploy(settings) } }
    if let settings = project.settings.mail { step("mail") { try mail(settings) } }
    guard !failed.isEmpty else { return }
    let kept = failed.first == "build" && project.settings.deploy != nil ? ", so nothing was deployed" : ""
    throw Diagnostic(
      "these steps failed: \(failed.joined(separator: ", "))\(kept)", hint: "the next run tries them again")
  }

  /// In a process of its own, which can be stopped.
  private func build() throws {
    let own = [Common.config, Common.database, Common.outputFolder].flatMap { option in
      call[option].map { ["--" + option.name, $0] } ?? []
    }
    var words = ["build"] + own + ["--timezone", project.clock.zone.identifier]
    words += call[Common.baseURL].map { ["--base-url", $0.address(of: "")] } ?? []
    words += call.has(Common.today) ? ["--today", project.today.description] : []
    if isDryRun {
      let builder = try SiteBuilder(call.load(project, sources: [], for: .public))
      console.report(try builder.write(to: MemorySink()))
      return console.say("Would build \(builder.size) in \(project.outputFolder(for: .public)).")
    }
    let program = Subprocess(StarterFiles.program, deadline: deadline)
    guard let said = try program.output(words + (console.isQuiet ? ["--quiet"] : [])) else {
      throw Diagnostic("the site was not built", hint: "the old one stays as it was")
    }
    for line in String(decoding: said, as: UTF8.self).split(separator: "\n") { console.say(String(line)) }
  }

  private func deploy(_ settings: DeploySettings) throws {
    let deployment = try Deployment(remote: settings.remote, branch: settings.branch, from: project.settings.folder)
    guard !isDryRun else { return console.say("Would push it to \(deployment.name).") }
    let outcome = try deployment.push(
      siteIn: project.outputFolder(for: .public), on: project.today, isDryRun: false, deadline: deadline)
    console.say(outcome.isUpToDate ? "\(deployment.name) is up to date." : "Pushed it to \(deployment.name).")
  }

  private func mail(_ settings: MailSettings) throws {
    let deadline = deadline
    stopWhenStuck()
    var ledger = try MailLedger(of: project, kinds: settings.receipts)
    if !isDryRun { try ledger.save() }
    let postman = try Postman(settings, password: password)
    let site = try SiteContext(stats: project.load(for: settings.audience).stats(), project: project)
    let due = ledger.due(in: site.stats)
    let addresses = settings.recipients.map(\.address).joined(separator: ", ")
    if due.isEmpty { console.say("No receipt is due.") }
    for period in due {
      let message = try site.receiptMail(
        for: period, to: settings.recipients, from: settings.sender, at: project.instant, width: 42)
      if !isDryRun {
        try postman.send(message.bytes, by: deadline)
        try ledger.record(period)
      }
      console.say("\(isDryRun ? "Would mail" : "Mailed") the receipt of \(period) to \(addresses).")
    }
  }

  /// Reading a source cannot be broken off from within. Mail is the last step, so ending the process loses nothing.
  private func stopWhenStuck() {
    DispatchQueue.global().asyncAfter(deadline: .now() + Double(seconds + 2)) {
      Habitpress.report(
        Diagnostic("the step mail took too long, and was stopped", hint: "--time-limit gives it longer"))
      _exit(1)
    }
  }
}
