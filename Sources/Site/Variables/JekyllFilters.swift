import DataTree
import Liquid
import Markdown
import Markup

extension SiteFilters {
  /// What Jekyll and Eleventy add to Liquid, as far as it makes sense here.
  static let familiar: [String: Filter] = [
    "safe": Filter { input, _ in .draft(Draft([.source(ArraySlice(input.text.utf8))])) },
    "markdownify": Filter { input, _ in .html(Markdown.html(fromUntrusted: input.text)) },
    "json": json, "jsonify": json,
    "where_exp": Filter(2...2) { input, arguments in
      .list(try arguments.filter(input, as: arguments.values[0].text, by: arguments.values[1].text))
    },
    "group_by": Filter(1...1) { input, arguments in
      var groups: [(name: Value, items: [Value])] = []
      var positions: [String: Int] = [:]
      for item in try input.flattened() {
        let name: Value = try arguments.field(of: item)
        if positions[name.text] == nil {
          positions[name.text] = groups.count
          groups.append((name, []))
        }
        groups[positions[name.text] ?? 0].items.append(item)
      }
      return try Value.list(
        groups.map {
          .object(
            Map([("name", $0.name), ("items", .list($0.items)), ("size", $0.items.count.value)], noun: "a group"))
        }
      ).checkedForNesting()
    },
  ]

  /// Safe in a script element and, through the usual escaping, anywhere else.
  private static let json: Filter = Filter { input, _ in
    var text = String(input.json.text.dropLast())
    for (character, code) in [("<", "3c"), (">", "3e"), ("&", "26"), ("'", "27")] {
      text = text.replacing(character, with: "\\u00" + code)
    }
    return .html(HTML(trusted: text))
  }
}

extension Value {
  /// A habit or other object of ours stands as its name, since its properties lead on without end.
  fileprivate var json: JSON {
    switch self {
    case .null, .blank, .empty: .null
    case .bool(let flag): .bool(flag)
    case .int, .float: number.json
    case .list(let items): .list(items.map(\.json))
    case .object(let map as Map): .map(map.keys.map { ($0, map[$0]?.json ?? .null) })
    default: .string(text)
    }
  }
}
