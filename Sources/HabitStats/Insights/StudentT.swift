import Foundation

/// Student's t distribution, for whole degrees of freedom.
package struct StudentT {
  private let freedom: Int

  package init(freedom: Int) { self.freedom = max(1, freedom) }

  /// The chance of a value at least this far from 0, by the finite series in the cosine of atan(t ÷ √freedom).
  package func twoSidedChance(of value: Double) -> Double {
    let angle = atan(abs(value) / Double(freedom).squareRoot())
    let isOdd = freedom % 2 == 1
    var term = isOdd ? cos(angle) : 1
    var sum: Double = 0
    for power in stride(from: isOdd ? 1 : 0, through: freedom - 2, by: 2) {
      sum += term
      term *= cos(angle) * cos(angle) * Double(power + 1) / Double(power + 2)
    }
    return max(0, 1 - (isOdd ? (angle + sin(angle) * sum) * 2 / .pi : sin(angle) * sum))
  }

  package func value(withTwoSidedChance chance: Double) -> Double {
    var low: Double = 0
    var high: Double = 1000
    for _ in 0..<36 {
      let middle = (low + high) / 2
      if twoSidedChance(of: middle) > chance { low = middle } else { high = middle }
    }
    return high
  }
}
