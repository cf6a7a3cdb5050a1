import HabitCore
import HabitStats

extension Console {
  /// One day as one character. States differ by shape, so that they can be told apart without colour.
  func cell(_ mark: DayMark, color: Color) -> String {
    if mark.shade > 0 { return tinted(mark.isPartial ? "▪" : "■", color) }
    if mark.isOver { return "^" }
    if mark.reason == .paused { return tinted("=", Color(rgb: 0x808080)) }
    let symbols: [DayState: String] = [.missed: "□", .pending: "□", .skipped: "/", .rest: "·", .unknown: "?"]
    return tinted(symbols[mark.state] ?? " ", Color(rgb: 0x808080))
  }
}
