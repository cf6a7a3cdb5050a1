import Diagnostics

/// What a habit is for. It is part of a rule, and so dated.
package enum Aim: Hashable, Sendable {
  /// Without a minimum, any amount above 0 does.
  case reach(minimum: Double?, goal: Double?)
  /// Empty days succeed where a source records only the days with something to confess.
  case stayUnder(limit: Double, emptyDaysSucceed: Bool)
  /// Every entry above 0 is a slip, and every other day is clean.
  case quit
  /// Of a mood or a measure.
  case observe

  /// An aim without its amounts. A raw value is its name in JSON and templates.
  package enum Kind: String, Sendable {
    case reach
    case stayUnder = "stay_under"
    case quit, observe
  }

  /// From the amounts that files and settings hold. It refuses a limit beside a minimum or goal.
  package init(minimum: Double?, goal: Double?, limit: Double?, emptyDaysSucceed: Bool) throws {
    let floor = minimum == 0 ? nil : minimum
    guard let limit else {
      self = .reach(minimum: floor, goal: goal)
      return
    }
    guard floor == nil, goal == nil else {
      throw Diagnostic("a habit has either a limit or a minimum and goal", hint: "remove one of them")
    }
    self = limit == 0 && emptyDaysSucceed ? .quit : .stayUnder(limit: limit, emptyDaysSucceed: emptyDaysSucceed)
  }

  package var kind: Kind {
    switch self {
    case .reach: .reach
    case .stayUnder: .stayUnder
    case .quit: .quit
    case .observe: .observe
    }
  }

  /// As files hold it, where a quit habit has a limit of 0 and its empty days succeed.
  package var terms: (minimum: Double?, goal: Double?, limit: Double?, emptyDaysSucceed: Bool) {
    switch self {
    case .reach(let minimum, let goal): (minimum, goal, nil, false)
    case .stayUnder(let limit, let emptyDaysSucceed): (nil, nil, limit, emptyDaysSucceed)
    case .quit: (nil, nil, 0, true)
    case .observe: (nil, nil, nil, false)
    }
  }

  func mappingAmounts(_ convert: (Double) -> Double) -> Aim {
    switch self {
    case .reach(let minimum, let goal): .reach(minimum: minimum.map(convert), goal: goal.map(convert))
    case .stayUnder(let limit, let empty): .stayUnder(limit: convert(limit), emptyDaysSucceed: empty)
    case .quit, .observe: self
    }
  }
}

/// Files say once for a habit whether its empty days succeed, and a rule may make an exception.
extension Habit {
  package var emptyDaysSucceed: Bool { recordsOnlySlips || rules.contains { $0.aim.terms.emptyDaysSucceed } }

  /// False for a limit that differs from its habit, and otherwise nil.
  package func emptyDaysException(of rule: Rule) -> Bool? {
    rule.limit != nil && !rule.aim.terms.emptyDaysSucceed && emptyDaysSucceed ? false : nil
  }

  /// Keeps a file's word for the habit where no rule can carry it. Call it after the rules are read.
  package mutating func rememberEmptyDays(succeed: Bool) {
    recordsOnlySlips = succeed && rules.allSatisfy { $0.limit == nil }
  }
}
