import Diagnostics
import HabitCore

enum Categories {
  static let command: Command = Command(
    name: "category", summary: "List, change and delete categories",
    details: "A category is made by naming it in 'habit add' or 'habit edit'.", subcommands: [list, edit, delete])

  private static let list: Command = Command(
    name: "list", summary: "List the categories", options: Option.context, examples: ["category list"]
  ) { call in
    let journal: Journal = try Project(call).storedJournal()
    let rows: [[String]] = journal.categories.map { category in
      [category.name, journal.habits.filter { $0.category == category.name }.map(\.name).joined(separator: ", ")]
    }
    try rows.isEmpty ? call.console.say("No categories yet.") : call.console.table([["Category", "Habits"]] + rows)
  }

  private static let edit: Command = Command(
    name: "edit", summary: "Rename or colour a category", arguments: "CATEGORY",
    options: [
      Option("name", "NAME", "A new name; an existing one joins the two"),
      Option("color", "COLOR", "A name or hex value"),
    ] + Option.context, examples: ["category edit health --color teal"]
  ) { call in
    try Project(call).change { contents in
      let index: Int = try index(of: call, in: contents.journal)
      var category: Category = contents.journal.categories.remove(at: index)
      let old: String = category.name
      category.name = try call["name"]?.asName() ?? old
      category.color = try call.value("color", Color.init(parsing:)) ?? category.color
      if !contents.journal.categories.contains(where: { $0.name.matchKey == category.name.matchKey }) {
        contents.journal.categories.insert(category, at: index)
      }
      reassign(old, to: category.name, in: &contents.journal)
      return "Changed the category \(category.name)."
    }
  }

  private static let delete: Command = Command(
    name: "delete", summary: "Delete a category; its habits stay", arguments: "CATEGORY", options: Option.context,
    examples: ["category delete social"]
  ) { call in
    try Project(call).change { contents in
      let index: Int = try index(of: call, in: contents.journal)
      let name: String = contents.journal.categories.remove(at: index).name
      reassign(name, to: nil, in: &contents.journal)
      return "Deleted the category \(name). Its habits stay."
    }
  }

  private static func index(of call: Invocation, in journal: Journal) throws -> Int {
    try NameMatch.index(of: call.arguments[0], among: journal.categories.map(\.name), noun: "category")
  }

  private static func reassign(_ old: String, to new: String?, in journal: inout Journal) {
    for index in journal.habits.indices where journal.habits[index].category == old {
      journal.habits[index].category = new
    }
  }
}
