import Arguments
import Diagnostics
import HabitProject
import Site

enum Deploy {
  private static let branch: Option<String> = .text("branch", "NAME", "The branch to replace (default: gh-pages)")
  private static let dryRun: Flag = .flag("dry-run", "Check the branch and say what would change, without pushing")

  static let command: Command = Command(
    name: "deploy", summary: "Push the built site to a git branch", arguments: "[REMOTE]",
    details: """
      The branch becomes one commit with the files of the last build, so a habit that was made private leaves no history.
      It runs your own git, and refuses a private build and any branch that it did not make. A CNAME is kept.
      Without REMOTE, the 'deploy' setting applies.
      """,
    options: [branch, Common.outputFolder.described(as: "The folder that holds the site (default: public)"), dryRun]
      + Common.context.filter { $0.name != Common.database.name },
    examples: ["deploy origin --dry-run", "deploy git@example.org:site.git --branch pages"]
  ) { call in
    let project = try call.project()
    let settings = call[0] == nil ? project.settings.deploy : nil
    guard let remote = call[0] ?? settings?.remote else {
      throw UsageError("REMOTE is missing", hint: "name it, or set 'deploy: {remote: origin}'")
    }
    let deployment = try Deployment(
      remote: remote, branch: call[branch] ?? settings?.branch ?? DeploySettings.usualBranch,
      from: settings == nil ? "." : project.settings.folder)
    let outcome = try deployment.push(
      siteIn: project.outputFolder(for: .public), on: project.today, isDryRun: call.has(dryRun))
    guard !outcome.isUpToDate else { return call.console.say("\(deployment.name) is up to date.") }
    let files = "\(counted(outcome.fileCount, "file")) (\(outcome.changed) new or changed, \(outcome.removed) removed)"
    call.console.say("\(call.has(dryRun) ? "Would push" : "Pushed") \(files) to \(deployment.name).")
  }
}
