import Diagnostics
import HabitCore
import HabitStats
import Site
import Synchronization
import TestSupport

let today = day("2026-03-20")

func press(
  _ journal: Journal, today: Day = today, policy: PrivacyPolicy = PrivacyPolicy(), root: String? = nil,
  edit: (inout SiteSettings) -> Void = { _ in }
) throws -> Press {
  var settings = SiteSettings()
  settings.drawsCards = false
  settings.baseURL = try BaseURL(parsing: "https://example.test/habits")
  edit(&settings)
  return try Press(
    figures: Figures(policy.publish(journal), today: today), settings: settings, library: Library(root: root))
}

/// Builds into `folder` and gives every file there, the manifest included.
@discardableResult
func publish(_ press: Press, in scratch: Scratch, folder: String) throws -> [String: [UInt8]] {
  do {
    let output = try OutputFolder(path: scratch[folder], isOwnersCopy: false, isForced: false)
    _ = try Edition(press).print(to: output)
    _ = try output.commit()
  }
  return try scratch.contents(of: folder)
}

func site(_ press: Press) throws -> [String: String] {
  try publish(press, in: Scratch(), folder: "site").mapValues { String(decoding: $0, as: UTF8.self) }
}

func render(_ template: String, with press: Press) throws -> String {
  try press.render(
    SourceText(name: "/nowhere/page.md", bytes: Array(template.utf8)), asMarkdown: true, data: nil, habit: nil)
}

func differences(_ left: [String: [UInt8]], _ right: [String: [UInt8]]) -> [String] {
  Set(left.keys).union(right.keys).filter { left[$0] != right[$0] }.sorted()
}
