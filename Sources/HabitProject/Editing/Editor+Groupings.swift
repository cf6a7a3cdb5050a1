import Diagnostics
import HabitCore

/// Categories and seasons.
extension Editor {
  /// A new name that another category has joins the two.
  /// - Returns: Its name from now on.
  package mutating func changeCategory(named typed: String, name: String?, color: Color?) throws -> String {
    let index = try categoryIndex(named: typed)
    var category = journal.categories.remove(at: index)
    let old = category.name
    category.name = name ?? old
    category.color = color ?? category.color
    if !journal.categories.contains(where: { $0.name.matchKey == category.name.matchKey }) {
      journal.categories.insert(category, at: index)
    }
    reassign(old, to: category.name)
    return category.name
  }

  /// Its habits stay.
  package mutating func deleteCategory(named typed: String) throws -> String {
    let index = try categoryIndex(named: typed)
    let name = journal.categories.remove(at: index).name
    reassign(name, to: nil)
    return name
  }

  package mutating func addSeason(named name: String, from first: Day, to last: Day) throws {
    guard first <= last else { throw Diagnostic("the season would end before it begins", hint: "swap --from and --to") }
    if (journal.seasons + settings.seasons).contains(where: { $0.name.matchKey == name.matchKey }) {
      throw Diagnostic("there is a season \(name.quoted) already", hint: "add the year to its name")
    }
    journal.seasons.append(Season(name: name, days: first...last))
  }

  package mutating func removeSeason(named name: String) throws -> Season {
    let stored = journal.seasons.map(\.name)
    if !stored.contains(where: { $0.matchKey == name.matchKey }), let path = settings.path,
      settings.seasons.contains(where: { $0.name.matchKey == name.matchKey })
    {
      throw Diagnostic("the season \(name.quoted) is in the settings", at: Place(file: path), hint: "remove it there")
    }
    return journal.seasons.remove(at: try NameMatch.index(of: name, among: stored, noun: "season"))
  }

  /// A category that only the settings name is stored first, so that it can be given a colour.
  private mutating func categoryIndex(named typed: String) throws -> Int {
    if let index = try? NameMatch.index(of: typed, among: journal.categories.map(\.name), noun: "category") {
      return index
    }
    let shown = try shownJournal().categories
    journal.categories.append(shown[try NameMatch.index(of: typed, among: shown.map(\.name), noun: "category")])
    return journal.categories.count - 1
  }

  private mutating func reassign(_ old: String, to new: String?) {
    for index in journal.habits.indices where journal.habits[index].category == old {
      journal.habits[index].category = new
    }
    guard new != old, let path = settings.path,
      (try? shownJournal())?.habits.contains(where: { $0.category == old }) == true
    else { return }
    warnings.append(.warning("the settings still put habits in \(old.quoted)", at: Place(file: path)))
  }
}
