/// What a heading shows to be no habit, and nothing to publish unless its owner names it.
package enum PersonalColumn: CaseIterable {
  case place, identifier, money, person

  package init?(_ heading: String) {
    let words = heading.headingWords
    if heading.contains(where: \.isCurrencySymbol) {
      self = .money
    } else if let kind = PersonalColumn.allCases.first(where: { $0.fits(words) }) {
      self = kind
    } else {
      return nil
    }
  }

  /// Some words count only as the whole heading, since "Long run" and "No phone" are habits.
  private func fits(_ words: [String]) -> Bool {
    let whole = words.joined()
    func has(_ wanted: Set<String>) -> Bool { words.contains(where: wanted.contains) }
    switch self {
    case .place:
      return has(["latitude", "longitude", "lng", "lon", "latlng", "coordinates", "postcode", "zipcode", "address"])
        || words.last == "lat" || ["long", "zip", "postalcode", "location", "city"].contains(whole)
    case .identifier:
      return words.last == "id" || has(["uuid", "guid", "isbn", "isbn13", "iban"])
        || ["index", "phonenumber", "unnamed0"].contains(whole)
    case .money:
      return has([
        "price", "cost", "salary", "income", "usd", "eur", "gbp", "currency", "payee", "debit", "expenses", "spending",
        "savings", "revenue", "profit", "budget",
      ])
        || (has(["balance"]) && !has(["min", "minutes", "s", "sec", "training", "board", "exercise", "exercises"]))
        || ["spent", "moneyspent", "expense", "networth", "cash", "money"].contains(whole)
    case .person:
      return [
        "user", "username", "author", "owner", "member", "person", "athlete", "client", "firstname", "lastname",
        "fullname", "account", "emailaddress",
      ].contains(whole)
    }
  }
}
