import HabitCore

/// A picture made of a few shapes. Its colours are roles, which a page's stylesheet or a `Palette` fills in.
package struct Drawing: Sendable {
  /// How a page sizes it.
  package enum Fit: Sendable {
    /// As wide as its container.
    case fluid
    /// At its own size or smaller.
    case natural
    /// Never much smaller than its own size, scrolling sideways when it must.
    case scrolling
    /// The given width fills the container, and the rest is reached by scrolling.
    case window(Double)
  }

  package var width: Double
  package var height: Double
  /// Read out in place of the picture.
  package var summary: String
  package var shapes: [Shape] = []
  /// The colour that shades are derived from; nil for the theme's.
  package var accent: Color?
  package var fit: Fit = .fluid
  /// The x position that a scrolling picture opens at; nil for its right end.
  package var focus: Double?
  package var hover: HoverMap?

  package init(width: Double, height: Double, summary: String, accent: Color? = nil) {
    self.width = width
    self.height = height
    self.summary = summary
    self.accent = accent
  }

  package mutating func add(_ shape: Shape) { shapes.append(shape) }

  /// `y` is the baseline.
  package mutating func write(
    _ text: String, x: Double, y: Double, _ font: Font = Font(13), _ ink: Ink = .muted, anchor: Label.Anchor = .start
  ) {
    guard !text.isEmpty else { return }
    shapes.append(.text(Label(text: text, origin: Point(x, y), font: font, ink: ink, anchor: anchor)))
  }

  /// Adds row labels, as wide as `labels`, which stay in view when the rest scrolls.
  package mutating func pin(side labels: Drawing) {
    shapes.append(.pinned(labels.shapes, Box(0, 0, labels.width, height), .side))
  }

  /// With its top left corner at `x` and `y`.
  package mutating func place(_ other: Drawing, x: Double, y: Double, scale: Double = 1) {
    shapes.append(.group(other.shapes, origin: Point(x, y), scale: scale))
  }

  /// Scaled to fill `box` in one direction, and centred in the other.
  package mutating func place(_ other: Drawing, in box: Box, maximumScale: Double = .infinity) {
    let scale: Double =
      (min(box.width / other.width, box.height / other.height, maximumScale) * 10_000).rounded(.down) / 10_000
    place(other, x: box.midX - other.width * scale / 2, y: box.midY - other.height * scale / 2, scale: scale)
  }

  /// On a panel of its own, for a file that is shown on any background.
  package func framed(margin: Double = 16) -> Drawing {
    var frame = Drawing(
      width: width + 2 * margin, height: height + 2 * margin, summary: summary, accent: accent)
    frame.add(.box(Box(0, 0, frame.width, frame.height), radius: 10, .surface))
    frame.place(self, x: margin, y: margin)
    return frame
  }
}
