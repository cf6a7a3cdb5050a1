import Diagnostics
import HabitCore

/// Guesses for a list of books, and for a log of reading them.
extension Columns {
  /// For a row for each book.
  var books: Guess? {
    let isOfBooks = namesAuthors || hasHeading(among: ["pages", "pp", "published"]) || isNamedAfterBooks
    guard isOfBooks, let title = isNumbered ? words.first : title else { return nil }
    let titles = table.rows.map { $0[title] }
    guard Set(titles).count * 10 >= titles.count * 8 else { return nil }
    let moments = moments
    let finished = best(of: moments, by: ["finished", "finish", "completed", "read", "end", "ended"])
    let ofReader = moments.first { !table.header.keys[$0].hasPrefix("publi") }
    let day = finished ?? (isNumbered || table.header.keys[date].hasPrefix("publi") ? ofReader : nil) ?? date
    // Nobody finishes several books on most days: those are articles.
    let dayCounts = Dictionary(grouping: table.likelyDays(in: day)) { $0 }.values
    let areArticles = dayCounts.count >= 5 && dayCounts.count { $0.count > 2 } * 2 > dayCounts.count
    // The day on which a book was listed is not the one on which it was read.
    let name = table.header.isOfSaving(day) ? "Books added" : "Books"
    let subject: Guess = areArticles ? [("name", "Reading")] : [("name", name), ("unit", "books")]
    return dating(by: day) + subject + withoutUnread(datedBy: day) + [("schedule", "free")]
  }

  private func withoutUnread(datedBy day: Int) -> Guess {
    let unread: Set<String> = [
      "toread", "wanttoread", "tbr", "unread", "wishlist", "planned", "reading", "currentlyreading", "inprogress",
      "dnf", "didnotfinish", "unfinished", "abandoned", "dropped", "stoppedreading", "forlater",
    ]
    let shelves = table.header.names.indices.filter { column in
      table.header.names[column].headingWords.contains(where: ["status", "state", "shelf", "bookshelf"].contains)
    }
    return without(in: shelves, datedBy: day, where: unread.contains)
  }

  /// For a row for each sitting, which also has the book's length or the page that was reached.
  var pagesRead: Guess? {
    let pages = amounts.filter { table.header.keys[$0].contains("page") }
    guard title != nil, table.header.keys.count(where: { $0.contains("page") }) > 1,
      let read = best(of: pages, by: ["read"])
    else { return nil }
    return [("name", "Reading"), ("value", heading(read)), ("unit", "pages")] + free
  }

  /// Whatever its headings say, each row is a thing with several texts of its own, such as a title and an author.
  var isCatalogue: Bool {
    amounts.count >= 3 && amounts.count(where: table.hasTicks(in:)) * 2 < amounts.count && isOfEvents
      && words.count { isMostlyFilled($0) && Set(table.filledCells(in: $0)).count * 4 > table.rows.count * 3 } >= 2
      && table.rows.count >= 8
  }

  /// Unlike pages, no sheet of habits has them.
  var namesAuthors: Bool { hasHeading(among: ["author", "authors", "isbn"]) }

  private var title: Int? {
    if let headed = table.header.column("title", "book", "booktitle", "titel", "name") { return headed }
    return namesAuthors
      ? words.max { Set(table.filledCells(in: $0)).count < Set(table.filledCells(in: $1)).count } : nil
  }

  private var isNamedAfterBooks: Bool { nameOfFile.headingWords.contains(where: ["books", "library"].contains) }

  private func hasHeading(among words: [String]) -> Bool {
    table.header.names.contains { $0.headingWords.contains(where: words.contains) }
  }
}
