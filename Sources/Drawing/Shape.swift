import HabitCore

/// In points from the top left, with `y` growing downwards.
package struct Point: Equatable, Sendable {
  package var x: Double
  package var y: Double

  package init(_ x: Double, _ y: Double) {
    self.x = x
    self.y = y
  }
}

package struct Box: Equatable, Sendable {
  package var x: Double
  package var y: Double
  package var width: Double
  package var height: Double

  package init(_ x: Double, _ y: Double, _ width: Double, _ height: Double) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  package var maxX: Double { x + width }
  package var maxY: Double { y + height }
  package var midX: Double { x + width / 2 }
  package var midY: Double { y + height / 2 }

  package func inset(by margin: Double) -> Box { Box(x + margin, y + margin, width - 2 * margin, height - 2 * margin) }
}

package enum Shape: Sendable {
  case box(Box, radius: Double, Ink)
  case outline(Box, radius: Double, thickness: Double, Ink)
  /// Equal boxes by their top left corners: one path, however many there are.
  case cells([Point], width: Double, height: Double, radius: Double, Ink)
  /// With round ends, so a line of one point is a dot.
  case lines([[Point]], thickness: Double, isDashed: Bool = false, Ink)
  /// Lines with square-cut ends.
  case bands([[Point]], thickness: Double, Ink)
  case polygon([Point], Ink)
  case text(Label)
  case group([Shape], origin: Point, scale: Double)
  /// Shapes that a page may let drop into place, the given number of beats late.
  case falling([Shape], beat: Int)
  /// Shapes in a box along one edge, which stay in view when a page scrolls the rest.
  case pinned([Shape], Box, Edge)

  package enum Edge: Sendable {
    case side, foot
  }
}

package struct Label: Sendable {
  package enum Anchor: Sendable {
    case start, middle, end
  }

  package let text: String
  /// On the baseline.
  package let origin: Point
  package let font: Font
  package let ink: Ink
  package let anchor: Anchor
}

package struct Font: Hashable, Sendable {
  package enum Family: String, CaseIterable, Sendable {
    case text, display, mono
  }

  package var size: Double
  package var isBold: Bool
  package var family: Family

  package init(_ size: Double, isBold: Bool = false, family: Family = .text) {
    self.size = size
    self.isBold = isBold
    self.family = family
  }

  /// Extra room between letters. A card's huge figure is set tighter than text.
  package var tracking: Double { family == .display && size >= 100 ? -0.03 * size : 0 }
}

/// What a shape's colour is for.
package struct Ink: Hashable, Sendable {
  /// A raw value is the name of the CSS class and variable.
  package enum Role: String, CaseIterable, Sendable {
    case ground, surface, text, muted, rule, empty, ghost, warn
    case wash, s1, s2, s3, s4, strong

    /// Whether it comes from the accent and not from the theme.
    package var isDerived: Bool {
      switch self {
      case .wash, .s1, .s2, .s3, .s4, .strong: true
      default: false
      }
    }
  }

  package let role: Role
  /// Nil for the drawing's own accent.
  package var accent: Color?
  /// It takes its light colour in dark mode too.
  package var isOnPaper: Bool = false

  package init(_ role: Role, accent: Color? = nil) {
    self.role = role
    self.accent = accent
  }

  package var onPaper: Ink {
    var ink = self
    ink.isOnPaper = true
    return ink
  }

  package static let ground: Ink = Ink(.ground)
  package static let surface: Ink = Ink(.surface)
  package static let text: Ink = Ink(.text)
  package static let muted: Ink = Ink(.muted)
  package static let rule: Ink = Ink(.rule)
  /// A missed day, or the track behind a bar.
  package static let empty: Ink = Ink(.empty)
  /// A day that was never due.
  package static let ghost: Ink = Ink(.ghost)
  /// The faintest tint of the accent.
  package static let wash: Ink = Ink(.wash)
  /// The accent with enough contrast for text.
  package static let strong: Ink = Ink(.strong)

  /// From 1, the palest, to 4.
  package static func shade(_ level: Int, of accent: Color? = nil) -> Ink {
    Ink(level <= 1 ? .s1 : level == 2 ? .s2 : level == 3 ? .s3 : .s4, accent: accent)
  }
}
