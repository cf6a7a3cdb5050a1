import Charts
import Diagnostics
import HabitCore
import HabitProject
import HabitStats
import Liquid
import Markdown
import Markup
import Phrases

extension Environment {
  /// Standard Liquid, made strict, with our filters and a tag for each chart.
  init(for site: SiteContext) {
    self.init()
    let phrases: Phrasebook = site.phrases
    isStrict = true
    now = site.stats.today.number * 86_400
    dateNames = DateNames(
      months: phrases.months, shortMonths: phrases.shortMonths, weekdays: phrases.weekdays,
      shortWeekdays: phrases.shortWeekdays)
    markdown = Markdown.html
    filters.merge(SiteFilters.all) { $1 }
    tags = Dictionary(uniqueKeysWithValues: ChartKind.allCases.map { ($0.rawValue, ChartTag.tag(for: $0)) })
  }
}

/// The filters that a site adds to standard Liquid.
package enum SiteFilters {
  package static let all: [String: Filter] = own.merging(familiar) { first, _ in first }

  private static let own: [String: Filter] = [
    "t": Filter { input, arguments in
      let phrases: Phrasebook = try arguments.scope().phrases
      guard phrases.has(input.text) else {
        throw Diagnostic(
          "there is no phrase \(input.text.quoted)",
          hint: Suggestion.closest(to: input.text, among: phrases.keys).map { "did you mean '\($0)'?" })
      }
      return phrases.text(input.text, count: try arguments["count"]?.figure()) {
        $0 == "count" ? nil : arguments[$0]?.text
      }.value
    },
    "number": numeric(0...1) { phrases, number, arguments in
      phrases.number(number, places: try arguments[0]?.count(from: 0, upTo: 9))
    },
    "percent": numeric(0...1) { phrases, rate, arguments in
      phrases.percent(rate, places: try arguments[0]?.count(from: 0, upTo: 9) ?? 0)
    },
    "duration": numeric { phrases, minutes, _ in phrases.duration(minutes: minutes) },
    "mood": numeric { phrases, mood, _ in phrases.mood(mood) },
    "plural": numeric(1...2) { phrases, count, arguments in
      let singular: String = arguments.values[0].text
      return phrases.number(count) + " " + (phrases.isSingular(count) ? singular : arguments[1]?.text ?? singular + "s")
    },
    "amount": numeric(1...1) { phrases, number, arguments in
      let subject: Subject = try arguments.values[0].chartSubject(in: arguments.scope())
      return phrases.value(number, of: subject.summary)
    },
    "difference": numeric(1...1) { phrases, number, arguments in
      phrases.difference(Amount(number, try arguments.values[0].chartSubject(in: arguments.scope()).summary.measure))
    },
    "date": Filter(0...1) { input, arguments in
      let format: String = arguments[0]?.text ?? "medium"
      let scope: Scope = try arguments.scope()
      if format.contains("%"), let standard = Filter.standard["date"] {
        // Anything but a plain day may mean now.
        return try standard(Day(iso: input.text) == nil ? scope.unbounded(input) : input, arguments)
      }
      let style = try Phrasebook.DateStyle(named: format, noun: "date style")
      guard !input.isNull else { return .null }
      return scope.phrases.date(try Day(iso: input.text) ?? input.day(in: scope), style).value
    },
    "add_days": Filter(1...1) { input, arguments in
      let day = try input.day(in: arguments.scope()) + arguments.values[0].count(from: -36_600, upTo: 36_600)
      return min(max(day, Day.supported.lowerBound), Day.supported.upperBound).value
    },
    "dates": Filter(0...1) { input, arguments in
      let scope = try arguments.scope()
      let days = try input.days(in: scope)
      guard let style = arguments[0]?.text else { return scope.phrases.dates(days).value }
      guard style == "months" else {
        throw Diagnostic("there is no style \(style.quoted)", hint: "write 'months', or leave it out")
      }
      return scope.phrases.months(days).value
    },
    "during": Filter(1...2) { input, arguments in
      let scope: Scope = try arguments.scope()
      let first: ClosedRange<Day> = try arguments.values[0].days(in: scope)
      let last: Day = try arguments[1]?.days(in: scope).upperBound ?? first.upperBound
      guard first.lowerBound <= last else {
        throw Diagnostic("the range ends before it begins", hint: "give the earlier day first")
      }
      return Schemas.span(scope.scoped(Span(subject: try input.chartSubject(in: scope), days: first.lowerBound...last)))
    },
    "habit": Filter { input, arguments in
      try arguments.scope().value(of: arguments.scope().site.habit(named: input.text))
    },
    "relative_url": Filter { input, arguments in
      let scope: Scope = try arguments.scope()
      return input.isNull || input.text.isResolved ? input : (scope.root + scope.sitePath(input.text)).value
    },
    "absolute_url": Filter { input, arguments in
      let scope: Scope = try arguments.scope()
      guard !input.isNull, !input.text.contains("://") else { return input }
      let path: String =
        input.text.hasPrefix(scope.root) ? String(input.text.dropFirst(scope.root.count)) : scope.sitePath(input.text)
      return (scope.frame.settings.baseURL.map { $0.text + path.withoutIndex } ?? scope.root + path).value
    },
    "link_to": Filter(1...1) { input, arguments in
      guard !arguments.values[0].isNull else { return input }
      var link: HTML = "<a href=\""
      link.append(data: arguments.values[0].text)
      link += "\">\(input.text)</a>"
      return .html(link)
    },
    "slugify": Filter { input, _ in Slugs.plain(input.text).value },
  ]

  /// A figure that is undefined prints as a dash.
  private static func numeric(
    _ arity: ClosedRange<Int> = 0...0, _ format: @escaping @Sendable (Phrasebook, Double, Arguments) throws -> String
  ) -> Filter {
    Filter(arity) { input, arguments in
      let phrases: Phrasebook = try arguments.scope().phrases
      return (try input.figure().map { try format(phrases, $0, arguments) } ?? phrases("format.nothing")).value
    }
  }
}

extension Scope {
  /// An address as a template's author writes it, from the top of the site.
  fileprivate func sitePath(_ address: String) -> String {
    let path: Substring = address.drop { $0 == "/" }.prefix { $0 != "#" && $0 != "?" }
    let needsIndex: Bool = !frame.settings.hasPrettyURLs && (path.isEmpty || path.hasSuffix("/"))
    return String(path).percentEncoded(keeping: "/%") + (needsIndex ? "index.html" : "") + address[path.endIndex...]
  }
}

extension String {
  fileprivate var isResolved: Bool { hasPrefix("./") || hasPrefix("../") || hasPrefix("#") || contains("://") }
}
