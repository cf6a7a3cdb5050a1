import Charts
import HabitCore
import HabitStats
import Liquid
import Markup

extension Schemas {
  static let receipt: Schema<FormattedReceipt> = Schema(
    "a receipt",
    [
      "heading": { $0.heading.value },
      "dates": { $0.dates.value },
      "units": { $0.receipt.units.value },
      "average": { Optional($0.receipt.average).figure },
      "partial": { $0.receipt.isPartial.value },
      "through": { $0.receipt.through.value },
      "change": { $0.receipt.change.value },
      "non_zero_days": { $0.receipt.nonZeroDays.value },
      "best_day": { $0.receipt.bestDay.value },
      "comebacks": { $0.receipt.comebacks.value },
      "floors_met": { $0.receipt.floorsMet.value },
      "lines": { .list($0.lines.map(row.callAsFunction)) },
      "tracked": { .list($0.tracked.map(row.callAsFunction)) },
      "days": { .list($0.days.map(row.callAsFunction)) },
      "total": { row($0.total) },
      "facts": { .list($0.facts.map(row.callAsFunction)) },
      "targets": { .list($0.targets.map(\.value)) },
      "highlights": { .list($0.highlights.map(\.value)) },
      "rows": { receipt in .list((receipt.lines + receipt.tracked).map { .html(receipt.tableRow(of: $0)) }) },
      "heads": { heads($0.heads) },
      "has_units": { $0.hasUnits.value },
      "key": { $0.markKey.value },
      "stamp": { $0.stamp.value },
      "barcode": { .html($0.barcodePicture) },
      "message": { $0.message.value },
    ])

  static let row: Schema<FormattedReceipt.Row> = Schema(
    "a receipt's row",
    [
      "label": { $0.label.value },
      "detail": { $0.detail.isEmpty ? .null : $0.detail.value },
      "figure": { $0.figure.value },
      "share": { $0.share.value },
      "marks": { $0.marks.reduce(into: "") { $0 += $1.rawValue }.value },
      "amount": { $0.amount.value },
      "units": { $0.units.value },
    ])

  static let heads: Schema<FormattedReceipt.Heads> = Schema(
    "a receipt's column heads",
    [
      "habit": { $0.habit.value },
      "days": { $0.days.isEmpty ? .null : $0.days.joined().value },
      "amount": { $0.amount.value },
      "units": { $0.units.value },
    ])
}

extension FormattedReceipt {
  /// A site has tens of thousands, so they are put together here and not in the template.
  fileprivate func tableRow(of row: Row) -> HTML {
    var html = HTML()
    html.reserve(160)
    html.append(literal: "\n<tr><td><bdi>")
    html.append(text: row.label)
    html.append(literal: receipt.period.kind == .week ? "</bdi></td><td class=\"marks\">" : "</bdi>")
    for mark in row.marks { html.append(text: mark.rawValue) }
    html.append(literal: "</td><td>")
    html.append(text: row.amount)
    if hasUnits {
      html.append(literal: "</td><td>")
      html.append(text: row.units)
    }
    html.append(literal: "</td></tr>")
    return html
  }

  /// One dashed line, whose dashes are the bars.
  fileprivate var barcodePicture: HTML {
    let widths = barcode
    let length = widths.reduce(0, +)
    let dashes = widths.map(String.init).joined(separator: " ")
    var svg: HTML =
      "<svg class=\"barcode\" viewBox=\"0 0 \(length) 1\" preserveAspectRatio=\"none\" aria-hidden=\"true\">"
    svg += "<path d=\"M0 .5h\(length)\" stroke-dasharray=\"\(dashes)\"/></svg>"
    return svg
  }
}
