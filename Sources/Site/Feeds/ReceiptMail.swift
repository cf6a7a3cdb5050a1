import Charts
import Diagnostics
import Drawing
import HabitCore
import HabitProject
import HabitStats
import Markup
import Phrases
import Raster

extension SiteContext {
  /// A receipt as a whole message, with its card and a link to the site.
  /// - Parameter instant: The message's date, in seconds since 1970.
  package func receiptMail(
    for period: CalendarPeriod, to recipients: [Mailbox], from sender: Mailbox?, at instant: Double, width: Int
  )
    throws -> (bytes: [UInt8], warnings: [Diagnostic])
  {
    let formatted = context.receipt(for: period)
    let card = try Card(.receipt, CardRequest(context: context, subject: everything, period: period))
    let picture = try Picture(card.drawing(.og, in: measuredContext(theme.cardPalette)), palette: theme.cardPalette)
    let link = try settings.baseURL.map {
      $0.address(of: try SitePlan(self).pageIndex.path(of: Topic(period).receiptKey) ?? "")
    }

    // It is added here and not in the partial, so that an ejected one has it too.
    var ending: HTML = "<p style=\"text-align:center;font-family:sans-serif\">"
    if let link { ending += "<a href=\"\(link)\">\(phrases("receipt.on_site"))</a><br><br>" }
    ending +=
      "<img src=\"cid:\(MailMessage.pictureID)\" width=\"400\" alt=\"\(card.summary)\" style=\"max-width:100%\"></p>\n"
    var html = try receiptDocument(for: period, asMarkdown: false)
    html.insert(contentsOf: ending.description, at: html.ranges(of: "</body>").last?.lowerBound ?? html.endIndex)

    let units = formatted.brief
    let text = formatted.text(width: width) + (link.map { "\n\($0)\n" } ?? "")
    let message = MailMessage(
      recipients: recipients, sender: sender, senderName: context.title,
      subject: phrases("receipt.subject", ["site": context.title, "heading": formatted.heading, "units": units]),
      identifier: "\(period).\(Fingerprint(text + recipients.map(\.address).joined()).description.prefix(16))",
      instant: instant, text: text, html: html,
      picture: ("receipt-\(period).png", picture.png))
    return (message.bytes, picture.warnings)
  }
}
