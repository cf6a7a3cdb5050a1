import DataTree
import Diagnostics
import Files
import HabitCore
import HabitProject
import Tables

/// The questions of `setup`. Each answer is tried on a draft of the settings, and asked again if it does not work.
struct Interview {
  private(set) var draft: SettingsText
  /// Set when a new database is to be made.
  private(set) var presets: [Habit]?
  private(set) var runsNightly: Bool = false
  private let project: Project
  private let console: Console
  /// Stands in for a new database until the end.
  private let trialDatabase: String

  /// The end of the input, which no question survives.
  private struct Ended: Error {}

  init(project: Project, console: Console, scratch: String) throws {
    let zone = project.clock.zone.identifier
    let start =
      "# Every setting is optional. Paths are relative to this file.\ntimezone: \(zone == "GMT" ? "UTC" : zone)"
    draft = try SettingsText(of: project, orStarting: start)
    self.project = project
    self.console = console
    trialDatabase = scratch.appendingPath("trial.db")
  }

  mutating func hold() throws {
    console.aside("Enter keeps what stands in brackets, or skips a question. Nothing is written until the end.\n")
    do {
      for question in [Interview.askData, Interview.askPrivacy, Interview.askName, Interview.askTarget] {
        try repeating(question)
      }
      for question in [Interview.askInbox, Interview.askPublishing, Interview.askMail] { try repeating(question) }
      runsNightly = try agrees(
        "Run every night?", usually: draft.value(of: "deploy") != nil || draft.value(of: "mail") != nil)
      guard try agrees("Write \(draft.path), and build?", usually: true) else { throw Ended() }
    } catch is Ended {
      throw Diagnostic("setup was left, so nothing was changed")
    }
  }

  private mutating func repeating(_ question: (inout Interview) throws -> Void) throws {
    while true {
      var attempt = self
      console.aside("\n")
      do {
        try question(&attempt)
        _ = try attempt.loaded()
        self = attempt
        return
      } catch let error where !(error is Ended) {
        Habitpress.report(error)
      }
    }
  }

  private func drafted() throws -> Project { try project.reading(draft, database: presets.map { _ in trialDatabase }) }
  private func loaded() throws -> LoadedJournal { try drafted().load(for: .owner) }

  /// Nil when it is skipped.
  private func ask(_ question: String, usually: String? = nil) throws -> String? {
    guard let answer = console.ask(question + (usually.map { " [\($0)] " } ?? " ")) else { throw Ended() }
    return answer.nonEmpty ?? usually
  }

  private func agrees(_ question: String, usually: Bool) throws -> Bool {
    while true {
      guard let answer = try ask(question + (usually ? " (Y/n)" : " (y/N)"))?.lowercased() else { return usually }
      if ["y", "yes", "n", "no"].contains(answer) { return answer.hasPrefix("y") }
    }
  }

  private func show(_ lines: [String]) { console.aside(lines.map { "  " + $0.terminalSafe + "\n" }.joined()) }

  private static func askData(_ this: inout Interview) throws {
    let present = (try? this.project.locate([]))?.map(\.path) ?? []
    if !present.isEmpty { this.console.aside("Your habits are in \(present.joined(separator: ", ").terminalSafe).\n") }
    let question =
      present.isEmpty
      ? "Where are your habits? Name a spreadsheet or an app's export, or press Enter to start afresh:"
      : "Another file or folder to read:"
    let found = present.isEmpty ? this.project.appBackups(in: this.project.settings.folder).first : nil
    if let path = try this.ask(question, usually: found) {
      try this.addSource(Interview.path(typed: path))
    } else if present.isEmpty {
      let presets = Initialize.offerPresets(this.console)
      if FileSystem.isAbsent(this.trialDatabase) {
        _ = try this.project.database.create(at: this.trialDatabase, with: presets)
      }
      this.presets = presets
    }
    let habits = try this.loaded().whole.habits
    this.show(habits.enumerated().map { "\($0 + 1). \($1.name): \(counted($1.entries.count, "entry", "entries"))" })
  }

  /// A file that is dragged into a terminal comes in quotes, or with its spaces escaped.
  private static func path(typed: String) -> String {
    let bare = typed.wholeMatch(of: /(["'])(.*)\1/).map { String($0.2) } ?? typed.replacing(/\\(.)/) { $0.1 }
    return bare.hasPrefix("~/") ? (Console.variable("HOME") ?? "~") + bare.dropFirst() : bare
  }

  private mutating func addSource(_ path: String) throws {
    let report = try project.examine([path])[0]
    let contents = try? report.outcome.get()
    if report.offers.isEmpty { _ = try report.outcome.get() }
    show([contents.map { "This is a \($0.format)." } ?? "It is not clear what this holds. It could be read as:"])
    show(report.offers.enumerated().map { "\($0 + 1). \($1.summary)   \($1.entry.asSetting)" })
    let question = contents == nil ? "Which is right?" : "More of it can be read. Which of these, if any?"
    let answer = report.offers.isEmpty ? nil : try ask(question, usually: contents == nil ? "1" : nil)
    let offer = try answer.map { answer in
      guard let number = Int(answer), report.offers.indices.contains(number - 1) else {
        throw Diagnostic("\(answer.quoted) is none of these numbers")
      }
      return report.offers[number - 1]
    }
    guard offer != nil || !report.location.isListed else { return }
    try draft.putSource(offer, for: report.location, in: project)
  }

  /// By its number in the list, or by its name.
  private func habit(_ answer: String, in journal: Journal) throws -> Habit {
    let numbered = Int(answer).flatMap { journal.habits.indices.contains($0 - 1) ? $0 - 1 : nil }
    return journal.habits[try numbered ?? journal.index(ofHabit: answer)]
  }

  private static func askPrivacy(_ this: inout Interview) throws {
    let journal = try this.loaded().whole
    let hidden = journal.habits.filter(\.isPrivate).map(\.name)
    if !hidden.isEmpty { this.console.aside("These stay private: \(hidden.joined(separator: ", ").terminalSafe).\n") }
    guard !journal.habits.isEmpty,
      let answer = try this.ask("Which habits are private? Give numbers or names, with commas:")
    else { return }
    let separators = answer.contains(where: \.isLetter) ? "," : ", "
    for word in answer.split(whereSeparator: separators.contains) {
      let habit = try this.habit(String(word).trimmed, in: journal)
      // The settings know it by the name that its source gives it.
      let name = habit.origins.first?.name ?? habit.name
      let own = this.draft.value(of: "habits")?.fields?.first { $0.key.matchKey == name.matchKey }?.value
      try this.draft.put(
        name, Interview.fields(of: own, with: [("private", "true")]), in: "habits",
        comment: "A private habit leaves no trace in anything that is published.")
    }
  }

  private static func askName(_ this: inout Interview) throws {
    let author = this.draft.value(of: "author")
    let before = author?["name"]?.text ?? author?.text
    guard let name = try this.ask("Your name, as the page should show it:", usually: before), name != before else {
      return
    }
    try this.draft.set(
      "author", to: fields(of: author, with: [("name", name.asSetting)]),
      comment: "It also takes bio, avatar and links.")
  }

  private static func askTarget(_ this: inout Interview) throws {
    let journal = try this.loaded().whole
    guard !journal.habits.isEmpty, let answer = try this.ask("A target for this year? Give a habit's number or name:")
    else { return }
    let habit = try this.habit(answer, in: journal)
    let example = habit.kind == .measure ? "the value to reach" : "as in 1000 km, 50 h, 24 or 200 days"
    guard let amount = try this.ask("How much, \(example)?") else { return }
    let days =
      amount.wholeMatch(of: /(\d+) ?days?/).map { String($0.1) }
      ?? (habit.kind == .check ? Int(amount).map(String.init) : nil)
    let goal = days.map { ("days", $0) } ?? (habit.kind == .measure ? "value" : "total", amount.asSetting)
    let year = ClosedRange(year: this.project.today.year)
    let first = habit.kind == .measure ? this.project.today : year.lowerBound
    let target = [
      ("habit", habit.name.asSetting), goal, ("from", first.description), ("to", year.upperBound.description),
    ]
    let earlier = this.draft.value(of: "targets")?.items?.firstIndex {
      habit.isNamed($0["habit"]?.text ?? "") && $0["to"]?.text == year.upperBound.description && $0["name"] == nil
    }
    try this.draft.put(
      item: (target as [SettingField]).flowMap, in: "targets", at: earlier,
      comment: "With 'every: year', one starts anew.")
  }

  private static func askInbox(_ this: inout Interview) throws {
    let before = this.draft.value(of: "inbox")?.text
    let question = "To log from a phone, name a folder that is synced with it:"
    guard let folder = try this.ask(question, usually: before), folder != before else { return }
    try this.draft.set(
      "inbox", to: this.project.settings.written(path(typed: folder)).asSetting,
      comment: "Each .txt file here is a log, with lines such as '2026-03-01 read 12'.")
  }

  private static func askPublishing(_ this: inout Interview) throws {
    let deploy = this.draft.value(of: "deploy")
    let before = deploy?["remote"]?.text
    if let remote = try this.ask("A git repository to publish to:", usually: before), remote != before {
      try this.draft.set(
        "deploy", to: fields(of: deploy, with: [("remote", remote.asSetting)]),
        comment: "'habitpress nightly' replaces the branch gh-pages with the site.")
    }
    let known = this.draft.value(of: "base_url")?.text
    guard let address = try this.ask("The address that the page will have:", usually: known), address != known else {
      return
    }
    try this.draft.set("base_url", to: address.asSetting, comment: "The feed and link previews need it.")
  }

  private static func askMail(_ this: inout Interview) throws {
    let mail = this.draft.value(of: "mail")
    let before = mail?["to"].map { $0.text ?? $0.asSetting }
    guard let address = try this.ask("Mail the weekly receipt to:", usually: before), address != before else { return }
    var answers: [SettingField] = [("to", address.asSetting)]
    let question = "Your mail server, such as smtps://mail.example.org, or Enter for sendmail:"
    if let server = try this.ask(question, usually: mail?["smtp"]?.text) {
      answers.append(("smtp", server.asSetting))
      if let user = try this.ask("Your user name there:", usually: mail?["user"]?.text) {
        let file = try this.ask(
          "A file that you will put the password in:", usually: mail?["password_file"]?.text ?? "mail.secret")
        answers += [("user", user.asSetting), ("password_file", (file ?? "").asSetting)]
      }
    }
    try this.draft.set(
      "mail", to: fields(of: mail, with: answers), comment: "'receipts: [week, month, year]' sends more.")
  }

  /// What a map says already, with these answers.
  private static func fields(of map: Node?, with answers: [SettingField]) -> String {
    let kept = (map?.fields ?? []).filter { field in !answers.contains { $0.key == field.key } }
    return (answers + kept.map { ($0.key.asSetting, $0.value.asSetting) }).flowMap
  }
}
