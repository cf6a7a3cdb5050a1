import Diagnostics

/// An amount as people type it: `25`, `1,5`, `3.2km`, `1h30m`, `1:30`.
package struct Quantity: Sendable {
  private enum Dimension: String {
    case time, distance, weight, volume
  }

  /// Each unit's size in minutes, metres, grams or millilitres.
  private static let units: [(Dimension, Double, [String])] = [
    (.time, 1.0 / 60_000, ["ms"]), (.time, 1.0 / 60, ["s", "sec", "second", "秒"]),
    (.time, 1, ["m", "mn", "min", "minute", "minuten", "minuto", "分钟"]),
    (.time, 60, ["h", "hr", "hour", "std", "小时"]),
    (.distance, 1, ["m", "meter", "metre"]), (.distance, 1000, ["k", "km", "kilometer", "kilometre"]),
    (.distance, 1609.344, ["mi", "mile"]), (.distance, 0.9144, ["yd", "yard"]),
    (.distance, 0.3048, ["ft", "foot", "feet"]),
    (.weight, 0.001, ["mg"]), (.weight, 1, ["g", "gram"]), (.weight, 1000, ["kg", "kilo", "kilogram"]),
    (.weight, 453.59237, ["lb", "pound"]), (.weight, 28.349523125, ["oz", "ounce"]),
    (.volume, 1, ["ml", "milliliter", "millilitre"]), (.volume, 10, ["cl"]), (.volume, 100, ["dl"]),
    (.volume, 1000, ["l", "liter", "litre"]),
    (.volume, 29.5735295625, ["floz", "oz", "ounce"]), (.volume, 236.5882365, ["cup"]),
    (.volume, 3785.411784, ["gal", "gallon"]),
  ]

  /// From this many on, "m" is likelier to be metres than minutes.
  package static let fewestSureMetres: Double = 200

  /// As it was typed.
  package let text: String
  private let parts: [(number: Double, unit: String)]
  private let isNegative: Bool

  package init(parsing input: String) throws { try self.init(parsing: input, readsThousands: false) }

  /// - Parameter readsThousands: For a target, where "1,000 km" is never one kilometre.
  package init(parsing input: String, readsThousands: Bool) throws {
    let invalid = Diagnostic(
      "\(input.quoted) is not an amount", hint: "write a number such as 25 or 1.5, or one with a unit: 1h30m, 3.2km")
    let plain = readsThousands ? input.replacing(",000", with: "000") : input
    var words = plain.lowercased().split(whereSeparator: \.isWhitespace)
    isNegative = ["-", "−"].contains(words.first?.first)
    if isNegative || words.first?.first == "+" { words[0] = words[0].dropFirst() }
    for (position, word) in words.enumerated() where word.contains(":") {
      let clock = word.split(separator: ":", omittingEmptySubsequences: false)
      guard clock.count <= 3, clock.dropFirst().allSatisfy({ $0.count == 2 && (Int($0) ?? 60) < 60 }) else {
        throw invalid
      }
      if clock.count == 2, words.count > 1 {
        throw Diagnostic(
          "\(String(word).quoted) could be hours or minutes", hint: "write it as 0:\(word) or \(word):00")
      }
      words[position] = zip(clock, ["h", "min", "s"]).map { $0 + $1 }.joined()[...]
    }
    if zip(words, words.dropFirst()).contains(where: { $0.last?.isNumber == true && $1.first?.isNumber == true }) {
      throw invalid
    }
    var rest = words.joined()[...]
    var parts: [(number: Double, unit: String)] = []
    while !rest.isEmpty {
      let digits: Substring = rest.prefix { $0.isASCII && $0.isNumber || $0 == "." || $0 == "," }
      let unit: Substring = rest.dropFirst(digits.count).prefix { !$0.isNumber }
      if let comma = digits.lastIndex(of: ","), digits[comma...].count == 4, !digits.hasPrefix("0") {
        throw Diagnostic(
          "\(input.quoted) could be a decimal or thousands",
          hint: "write \(digits.filter { $0 != "," }) or \(digits.replacing(",", with: "."))")
      }
      guard let number = Double(digits.replacing(",", with: ".")) else { throw invalid }
      parts.append((number, unit.isEmpty && parts.last?.unit == "h" ? "min" : String(unit)))
      rest = rest.dropFirst(digits.count + unit.count)
    }
    guard !parts.isEmpty, parts.count == 1 || parts.allSatisfy({ !$0.unit.isEmpty }) else { throw invalid }
    text = input
    self.parts = parts
  }

  /// As typed, when there is just one.
  package var unit: String? { parts.count == 1 ? parts[0].unit.nonEmpty : nil }
  package var isBare: Bool { parts[0].unit.isEmpty }

  /// - Parameter unit: What the habit counts. A bare number is already in it.
  package func value(in unit: String?, isMeasure: Bool = false) throws -> Double {
    let target: String = (unit ?? "").lowercased().filter { !$0.isWhitespace }
    var total: Double = parts[0].number
    if !isBare, parts.count > 1 || Quantity.stem(parts[0].unit) != Quantity.stem(target) {
      let totals: [Double] = Quantity.meanings(of: target).compactMap { dimension, size in
        let amounts: [Double] = parts.compactMap { part in
          Quantity.meanings(of: part.unit).first { $0.0 == dimension }.map { part.number * $0.1 / size }
        }
        return amounts.count == parts.count ? amounts.reduce(0, +) : nil
      }
      guard let converted = totals.first else {
        throw Diagnostic(
          "\(text.quoted) cannot be turned into \(unit ?? "a plain count")",
          hint: "give a plain number, or a unit of the same kind")
      }
      total = (converted * 1e6).rounded() / 1e6
    }
    if isNegative { total = 0 - total }
    try Entry.check(amount: total, isMeasure: isMeasure)
    return total
  }

  /// Its distance, and the time beside it or 0. Nil unless it has one distance and nothing else but times.
  var outing: (metres: Double, minutes: Double, unit: DistanceUnit?)? {
    func size(_ unit: String, in dimension: Dimension) -> Double? {
      Quantity.meanings(of: unit).first { $0.0 == dimension }?.1
    }
    // Beside another distance, "m" is minutes.
    let distances = parts.indices.filter { size(parts[$0].unit, in: .distance) != nil }
    guard !isNegative, let index = distances.first(where: { parts[$0].unit != "m" }) ?? distances.last else {
      return nil
    }
    var minutes: Double = 0
    for (position, part) in parts.enumerated() where position != index {
      guard let size = size(part.unit, in: .time) else { return nil }
      minutes += part.number * size
    }
    let (number, unit) = parts[index]
    guard unit != "m" || parts.count == 1 || number >= Quantity.fewestSureMetres else { return nil }
    let metres = number * (size(unit, in: .distance) ?? 0)
    return (metres.roundedAmount, minutes.roundedAmount, DistanceUnit(label: unit))
  }

  /// Whether it is a unit of time, distance, weight or volume.
  package static func isKnown(unit: String) -> Bool { !meanings(of: unit.lowercased()).isEmpty }

  /// How many minutes one of a unit is; nil unless it is a time. A habit's own unit "m" is metres.
  package static func minutes(in unit: String) -> Double? { unit == "m" ? nil : factor(from: unit, to: "minutes") }

  /// How many of `target` make one `unit`; nil when they measure different things.
  package static func factor(from unit: String, to target: String) -> Double? {
    let names: [String] = [unit, target].map { $0.lowercased().filter { !$0.isWhitespace } }
    if stem(names[0]) == stem(names[1]) { return 1 }
    return meanings(of: names[1]).lazy.compactMap { dimension, size in
      meanings(of: names[0]).first { $0.0 == dimension }.map { $0.1 / size }
    }.first
  }

  private static func meanings(of unit: String) -> [(Dimension, Double)] {
    units.filter { $0.2.contains(unit) || $0.2.contains(stem(unit)) }.map { ($0.0, $0.1) }.reversed()
  }

  private static func stem(_ word: String) -> String {
    word.count > 2 && word.hasSuffix("s") ? String(word.dropLast()) : word
  }
}

extension Habit {
  /// A typed amount in the habit's own scale. Under a unit definition it may fall between whole units.
  package func value(of quantity: Quantity, on day: Day) throws -> Double {
    guard let definition = unitDefinition(on: day) else {
      return try quantity.value(in: amountUnit, isMeasure: kind == .measure)
    }
    let named: [String?] = [nil, definition.shorthand, definition.name]
    let direct: Double? = named.lazy.compactMap {
      quantity.isBare || Quantity.isLabel($0, of: definition) ? try? quantity.value(in: $0) : nil
    }.first
    let units: Double = try direct ?? quantity.value(in: definition.label) / definition.size
    return abs(units - units.rounded()) < 1e-6 ? units.rounded() : units
  }
}

extension Quantity {
  /// A name or shorthand stands for whole units, unless it is also a real unit of measure such as "min".
  fileprivate static func isLabel(_ word: String?, of definition: UnitDefinition) -> Bool {
    word.map {
      !$0.isEmpty && (meanings(of: $0.lowercased()).isEmpty || meanings(of: definition.label.lowercased()).isEmpty)
    } ?? false
  }
}
