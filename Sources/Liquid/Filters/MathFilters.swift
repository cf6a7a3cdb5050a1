import Diagnostics
import Foundation

extension Filter {
  static let math: [String: Filter] = [
    "plus": Filter(1...1) { $0.adding($1.values[0]) },
    "minus": Filter(1...1) {
      $0.combined(with: $1.values[0], whole: { $0.subtractingReportingOverflow($1) }, decimal: -)
    },
    "times": Filter(1...1) {
      $0.combined(with: $1.values[0], whole: { $0.multipliedReportingOverflow(by: $1) }, decimal: *)
    },
    "divided_by": Filter(1...1) { input, arguments in
      let divisor: Value = try arguments.values[0].asDivisor()
      guard case .int(let left) = input.numeric, case .int(let right) = divisor, left != .min else {
        return .float(input.real / divisor.real)
      }
      return .int(left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0))
    },
    "modulo": Filter(1...1) { input, arguments in
      input.combined(
        with: try arguments.values[0].asDivisor(),
        whole: { left, right in
          let rest: Int = left.remainderReportingOverflow(dividingBy: right).partialValue
          return (rest != 0 && (rest < 0) != (right < 0) ? rest + right : rest, false)
        },
        decimal: { (($0 - $1 * ($0 / $1).rounded(.down)) * 1e12).rounded() / 1e12 })
    },
    "abs": Filter { input, _ in
      input.real < 0
        ? input.combined(with: .int(-1), whole: { $0.multipliedReportingOverflow(by: $1) }, decimal: *) : input.numeric
    },
    "at_least": Filter(1...1) { $0.real < $1.values[0].real ? $1.values[0].numeric : $0.numeric },
    "at_most": Filter(1...1) { $0.real > $1.values[0].real ? $1.values[0].numeric : $0.numeric },
    "ceil": Filter { input, _ in input.real.rounded(.up).value },
    "floor": Filter { input, _ in input.real.rounded(.down).value },
    "round": Filter(0...1) { input, arguments in
      let places: Double = min(15, max(-15, (arguments[0]?.real ?? 0).rounded(.towardZero)))
      if case .int = input.numeric, places >= 0 { return input.numeric }
      let scale: Double = pow(10, abs(places))
      return places > 0
        ? .float((input.real * scale).asDecimal.rounded() / scale) : ((input.real / scale).rounded() * scale).value
    },
  ]
}

extension Value {
  fileprivate var real: Double { numeric.number ?? 0 }

  func adding(_ other: Value) -> Value { combined(with: other, whole: { $0.addingReportingOverflow($1) }, decimal: +) }

  /// Integers stay integers unless they overflow.
  fileprivate func combined(
    with other: Value, whole: (Int, Int) -> (partialValue: Int, overflow: Bool), decimal: (Double, Double) -> Double
  ) -> Value {
    if case .int(let left) = numeric, case .int(let right) = other.numeric,
      case (let result, false) = whole(left, right)
    {
      return .int(result)
    }
    return .float(decimal(real, other.real).asDecimal)
  }

  fileprivate func asDivisor() throws -> Value {
    guard real != 0 else { throw Diagnostic("cannot divide by zero", hint: "check the divisor with 'if' first") }
    return numeric
  }
}

extension Double {
  /// Liquid calculates in decimals: 10.1 − 2.2 is 7.9. Fifteen digits drop the binary noise.
  fileprivate var asDecimal: Double { Double(String(format: "%.15g", self)) ?? self }
}
