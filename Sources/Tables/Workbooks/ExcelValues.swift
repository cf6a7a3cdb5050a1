import HabitCore
import Markup

/// Turns an Excel cell into text. A date is stored as a number, and only its style tells it from one.
struct ExcelValues {
  struct Cell {
    var type: String?
    var style: Int?
    var content: String = ""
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
      let isTimed = letters.contains("h") || letters.contains("s")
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

  func text(of cell: Cell) -> String {
    switch cell.type {
    case "s": return Int(cell.content).flatMap { strings.indices.contains($0) ? strings[$0] : nil } ?? ""
    case "b": return cell.content == "0" ? "FALSE" : "TRUE"
    case nil, "n": break
    default: return cell.content
    }
    guard let number = Double(cell.content), number.magnitude < 1e12 else { return cell.content }
    switch cell.style.flatMap({ styles.indices.contains($0) ? styles[$0] : nil }) ?? .number {
    case .percentage: return (number * 100).plainText() + "%"
    case .time where (0..<1000).contains(number): return ExcelValues.clock(seconds: Int((number * 86_400).rounded()))
    case .date where (1000..<200_000).contains(number), .time where (1000..<200_000).contains(number):
      return date(number)
    default: return number.plainText(places: 6)
    }
  }

  /// "07:30:00", with as many hours as it takes.
  static func clock(seconds: Int) -> String {
    [seconds / 3600, seconds / 60 % 60, seconds % 60].map { $0.padded(to: 2) }.joined(separator: ":")
  }

  private func date(_ serial: Double) -> String {
    let seconds = Int((serial * 86_400).rounded())
    let day = Day(number: seconds / 86_400 - (is1904 ? 24_107 : 25_569))
    return day.description + (seconds % 86_400 == 0 ? "" : " " + ExcelValues.clock(seconds: seconds % 86_400))
  }
}
