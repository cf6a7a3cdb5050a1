import Charts
import Drawing
import Files
import HabitCore
import HabitStats
import Markup
import Phrases

extension SiteContext {
  /// The pictures for a profile README, by their paths.
  func embeds(of subject: Subject, in folder: String) throws -> [(path: String, bytes: [UInt8])] {
    let request = ChartRequest(context: context, subject: subject)
    var chart = try ChartKind.heatmap.draw(request)
    chart.write(phrases("site.as_of", ["date": phrases.date(subject.lastDay)]), x: 0, y: chart.height - 5, Font(11))
    let heatmap = chart.framed(margin: 12)
    let today: Drawing = try ChartKind.today.draw(request)
    let files: [(String, Drawing, Palette)] = [
      ("heatmap", heatmap, theme.light), ("heatmap-dark", heatmap, theme.dark), ("today", today, theme.light),
      ("today-dark", today, theme.dark),
      ("badge", try ChartKind.badge.draw(request), theme.light),
    ]
    let targets = try (subject.history?.latestStandings ?? []).flatMap { standing in
      var own = request
      own.target = standing
      var chart = try ChartKind.target.draw(own)
      chart.height += 20
      chart.write(phrases("site.as_of", ["date": phrases.date(subject.lastDay)]), x: 0, y: chart.height - 3, Font(11))
      let name = standing.embedPath.fileName
      return [(name, chart.framed(), theme.light), (name + "-dark", chart.framed(), theme.dark)]
    }
    return (files + targets).map { name, drawing, palette in ("\(folder)/\(name).svg", drawing.svg(palette)) }
  }

  func wheelEmbeds() throws -> [(path: String, bytes: [UInt8])] {
    var chart = try ChartKind.wheel.draw(ChartRequest(context: context, subject: everything))
    chart.height += 22
    let date = phrases("site.as_of", ["date": phrases.date(stats.asOf)])
    chart.write(date, x: chart.width / 2, y: chart.height - 3, anchor: .middle)
    let wheel = chart.framed()
    return [("embed/wheel.svg", wheel.svg(theme.light)), ("embed/wheel-dark.svg", wheel.svg(theme.dark))]
  }

  /// Four cells, which fill once a fifth of the shown day's habits are done.
  var favicon: [UInt8] {
    let isLit: Bool = stats.all.track[stats.shownDay].value >= 20
    var icon = Drawing(width: 32, height: 32, summary: context.title)
    for (position, level) in [3, 4, 4, 2].enumerated() {
      let cell = Box(Double(position % 2) * 16 + 1, Double(position / 2) * 16 + 1, 14, 14)
      icon.add(
        isLit ? .box(cell, radius: 3.5, .shade(level)) : .outline(cell.inset(by: 1), radius: 3, thickness: 2, .shade(3))
      )
    }
    return icon.svg(theme.light)
  }
}
