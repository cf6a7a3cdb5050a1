/// Which pages there are, so that no link leads to one that was left out.
struct PageIndex: Sendable {
  private(set) var pages: [Page] = []
  private(set) var menu: [(page: Page, title: String)] = []
  private var positions: [String: Int] = [:]

  init() {}

  /// Links to a habit lead to the page from `habit.md` if there is one, else to the first other page about it.
  init(pages: [Page], menu: [(page: Page, title: String)]) {
    self.pages = pages
    self.menu = menu
    for (position, page) in pages.enumerated() {
      let isUsual: Bool =
        page.topic.map { page.template.name == ($0.kind == .week ? "receipt" : $0.kind.rawValue) } ?? true
      if isUsual || positions[page.key] == nil { positions[page.key] = position }
    }
  }

  func path(of key: String) -> String? { positions[key].map { pages[$0].path } }
}
