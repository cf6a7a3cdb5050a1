/// A byte range in the template's source.
typealias Span = Range<Int>

indirect enum Expression: Sendable {
  /// The first key names a variable.
  case path([Key])
  case literal(Value)
  case range(Expression, Expression)
  case filtered(Expression, [FilterCall])

  enum Key: Sendable {
    case name(String, Span)
    case computed(Expression)
  }
}

struct ArgumentList: Sendable {
  struct Named: Sendable {
    let name: String
    let value: Expression
    let nameSpan: Span
    let valueSpan: Span
  }

  var values: [Expression] = []
  var named: [Named] = []

  subscript(name: String) -> Expression? { named.last { $0.name == name }?.value }
}

struct FilterCall: Sendable {
  let name: String
  let filter: Filter
  let arguments: ArgumentList
  let span: Span
}

indirect enum Condition: Sendable {
  case truthy(Expression)
  case comparison(Expression, Operator, Expression)
  case not(Condition)
  case and(Condition, Condition)
  case or(Condition, Condition)

  enum Operator: String, Sendable {
    case equal = "=="
    case unequal = "!="
    case less = "<"
    case greater = ">"
    case atMost = "<="
    case atLeast = ">="
    case contains
  }
}

struct Loop: Sendable {
  let variable: String
  let collection: Expression
  /// Identifies the loop for `offset: continue`.
  let name: String
  var options: ArgumentList = ArgumentList()
  var isReversed: Bool = false
  var continues: Bool = false
}

struct PartialCall: Sendable {
  let name: Expression
  /// `render` hides the caller's variables; `include` shares them.
  let isIsolated: Bool
  var subject: Expression?
  var repeats: Bool = false
  var alias: String?
  var arguments: ArgumentList = ArgumentList()
}

struct Statement: Sendable {
  struct Branch: Sendable {
    /// Nil for `else`.
    let condition: Condition?
    var body: [Statement]
    let span: Span
  }

  struct When: Sendable {
    /// Nil for `else`.
    let values: [Expression]?
    var body: [Statement]
  }

  indirect enum Kind: Sendable {
    case text(ArraySlice<UInt8>)
    /// Ends the line unless it is already ended.
    case lineEnd
    case output(Expression)
    case assign(String, Expression)
    case capture(String, [Statement])
    case conditional([Branch])
    case selection(Expression, [When])
    case loop(Loop, body: [Statement], otherwise: [Statement])
    case tableRow(Loop, [Statement])
    case breakLoop
    case continueLoop
    case cycle(group: Expression, [Expression])
    case counter(String, step: Int)
    case ifChanged([Statement])
    case partial(PartialCall)
    case group([Statement])
    case tag(Tag, ArgumentList)
  }

  let kind: Kind
  let span: Span

  /// Whether it can print nothing but white space. Liquid drops the white space of a block made only of these.
  var isBlank: Bool {
    switch kind {
    case .text(let bytes): bytes.allSatisfy(\.isSpace)
    case .assign, .capture: true
    case .conditional(let branches): branches.allSatisfy { $0.body.allSatisfy(\.isBlank) }
    case .selection(_, let whens): whens.allSatisfy { $0.body.allSatisfy(\.isBlank) }
    case .loop(_, let body, let otherwise): (body + otherwise).allSatisfy(\.isBlank)
    case .group(let body), .ifChanged(let body): body.allSatisfy(\.isBlank)
    default: false
    }
  }
}
