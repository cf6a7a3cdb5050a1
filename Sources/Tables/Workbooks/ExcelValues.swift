import HabitCore
import Markup

/// Gives an Excel cell its type. A date is stored as a number, and only its style tells it from one.
struct ExcelValues {
  /// A cell as the file has it.
  struct Written {
    var type: String?
    var style: Int?
    var content: String = ""
    var hasFormula: Bool = false
  }

  enum Style {
    case number, percentage, date, time

    /// - Parameter code: Nil for the formats that are built in, and known by their id.
    init(id: Int, code: String?) {
      guard let code else {
        switch id {
        case 9, 10: self = .percentage
        case 14...17, 22, 27...31, 34...36, 50...58: self = .date
        case 18...21, 32, 33, 45...47: self = .time
        default: self = .number
        }
        return
      }
      // Quoted text, escaped letters, colours and locales hold letters that mean nothing here.
      let letters = code.prefix(200).lowercased().replacing(
        /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am\/pm/, with: "")
      let isTimed = letters.contains("h") || letters.contains("s") || letters.contains("[m")
      if letters.contains("d") || letters.contains("y") || (letters.contains("m") && !isTimed) {
        self = .date
      } else {
        self = isTimed ? .time : letters.contains("%") ? .percentage : .number
      }
    }
  }

  let strings: [String]
  let styles: [Style]
  /// Old Macs count days from 1904.
  let is1904: Bool

  func cell(_ written: Written) -> Cell {
    switch written.type {
    case "s":
      return Int(written.content).flatMap { strings.indices.contains($0) ? Cell(text: strings[$0]) : nil } ?? .empty
    case "b": return Cell(.truth(written.content != "0"))
    case nil, "n": break
    default: return Cell(text: ExcelValues.unescaped(written.content))
    }
    guard let number = Double(written.content), number.magnitude < 1e12 else { return Cell(text: written.content) }
    let seconds = Int((number * 86_400).rounded())
    switch written.style.flatMap({ styles.indices.contains($0) ? styles[$0] : nil }) ?? .number {
    case .percentage: return Cell(text: (number * 100).plainText() + "%")
    case .time where (0..<1000).contains(number): return Cell(.duration(seconds: seconds))
    case .date where (1000..<200_000).contains(number), .time where (1000..<200_000).contains(number):
      let since1970 = seconds - (is1904 ? 24_107 : 25_569) * 86_400
      return Cell(seconds % 86_400 == 0 ? .day(Day(number: since1970 / 86_400)) : .localTime(since1970))
    default: return Cell(.number(number))
    }
  }

  /// Excel writes a carriage return as `_x000D_`, and the underscore of a text that looks so as `_x005F_`.
  static func unescaped(_ text: String) -> String {
    guard text.utf8.contains(UInt8(ascii: "_")) else { return text }
    return text.replacing(/_x([0-9A-Fa-f]{4})_/) { match in
      UInt32(match.1, radix: 16).flatMap(Unicode.Scalar.init).map { String($0) } ?? String(match.0)
    }
  }
}
