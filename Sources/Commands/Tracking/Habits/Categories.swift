import Arguments
import HabitCore
import HabitProject

enum Categories {
  static let command: Command = Command(
    name: "category", summary: "List, change and delete categories",
    details: "A category is made by naming it in 'habit add' or 'habit edit'.", subcommands: [list, edit, delete])

  private static let newName: Option<String> = .parsed("name", "NAME", "A new name; an existing one joins the two") {
    try $0.asName()
  }

  private static let list: Command = Command(
    name: "list", summary: "List the categories", options: Common.context, examples: ["category list"]
  ) { call in
    let journal = try call.project().database.inspect().shownJournal()
    let rows = journal.categories.map { category in
      [category.name, journal.habits.filter { $0.category == category.name }.map(\.name).joined(separator: ", ")]
    }
    try call.console.table(["Category", "Habits"], rows, orSay: "No categories yet.")
  }

  private static let edit: Command = Command(
    name: "edit", summary: "Rename or colour a category", arguments: "CATEGORY",
    options: [newName, Common.color] + Common.context, examples: ["category edit health --color teal"]
  ) { call in
    try call.edit { editor in
      let name = try editor.changeCategory(named: call.arguments[0], name: call[newName], color: call[Common.color])
      return "Changed the category \(name)."
    }
  }

  private static let delete: Command = Command(
    name: "delete", summary: "Delete a category; its habits stay", arguments: "CATEGORY", options: Common.context,
    examples: ["category delete social"]
  ) { call in
    try call.edit { "Deleted the category \(try $0.deleteCategory(named: call.arguments[0])). Its habits stay." }
  }
}
