import Diagnostics

extension FormattedReceipt {
  /// For a terminal or a plain-text mail.
  package func text(width: Int = 42) -> String {
    func centred(_ text: String) -> [String] {
      var rows: [String] = [""]
      for word in text.terminalSafe.split(separator: " ").map({ String($0).shortened(to: width) }) {
        if rows[rows.count - 1].displayWidth + word.displayWidth >= width { rows.append("") }
        rows[rows.count - 1] += (rows[rows.count - 1].isEmpty ? "" : " ") + word
      }
      return rows.filter { !$0.isEmpty }.map { String(repeating: " ", count: (width - $0.displayWidth) / 2) + $0 }
    }
    func led(_ row: Row) -> String {
      let figure = row.figure.terminalSafe
      // A long figure leaves no room for both, and the name matters more.
      let room = min(20, width - 7 - figure.displayWidth - min(12, row.label.displayWidth))
      let detail = row.detail.isEmpty || room < 8 ? "" : " (\(row.detail.terminalSafe.shortened(to: room)))"
      let label: String =
        row.label.terminalSafe.shortened(to: max(4, width - 4 - detail.displayWidth - figure.displayWidth)) + detail
      return
        "\(label) \(String(repeating: ".", count: max(2, width - 2 - label.displayWidth - figure.displayWidth))) \(figure)"
    }
    func strip(_ cells: [String]) -> String {
      cells.map { String(repeating: " ", count: max(1, 5 - $0.displayWidth)) + $0 }.joined(separator: " ")
    }
    let head =
      heads.habit.shortened(to: width / 2).padded(to: width - heads.units.displayWidth, onLeft: false) + heads.units
    let thin = String(repeating: "-", count: width)
    let thick = String(repeating: "=", count: width)
    var rows: [String] = centred(title) + centred(heading) + centred(dates) + [thin]
    if !lines.isEmpty { rows += (hasUnits ? [head] : []) + lines.map(led) + [thin] }
    if !tracked.isEmpty { rows += tracked.map(led) + [thin] }
    let perRow = min(days.count > 7 ? 6 : 7, (width + 1) / 6)
    for start in stride(from: 0, to: days.count, by: perRow) {
      let part = days.dropFirst(start).prefix(perRow)
      rows += [strip(part.map(\.label)), strip(part.map { $0.figure.nonEmpty ?? "·" })]
    }
    rows += [thick, led(total), thick]
    if !facts.isEmpty { rows += facts.map(led) + [thin] }
    if !targets.isEmpty { rows += targets.flatMap(centred) + [thin] }
    if !highlights.isEmpty { rows += highlights.flatMap(centred) + [thin] }
    rows += centred(message)
    return rows.joined(separator: "\n") + "\n"
  }
}
