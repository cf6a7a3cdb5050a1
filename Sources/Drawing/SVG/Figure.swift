import Markup

extension Drawing {
  /// For a page, whose stylesheet colours and sizes it.
  /// - Parameter style: CSS declarations for the whole figure.
  package func figure(named name: String, style: String?) -> HTML {
    let (sizing, size): (String, Double) =
      switch fit {
      case .fluid: ("fluid", width)
      case .natural: ("natural", width)
      case .scrolling: ("scrolling", width)
      case .window(let visible): ("window", 100 * width / visible)
      }
    var html: HTML =
      "<figure class=\"chart \(name)-chart \(sizing)\" style=\"--size:\(size)\(style.map { ";" + $0 } ?? "")\">"
    switch fit {
    case .fluid, .natural: html += inlineSVG(of: shapes, in: Box(0, 0, width, height))
    case .scrolling, .window: html += scrollingParts
    }
    html += "</figure>"
    return html
  }

  /// For another site's page. It brings its own ground, since that page may stay light when the reader's system is dark.
  package func portableFigure(named name: String, light: Palette, dark: Palette) -> HTML {
    "<figure class=\"chart \(name)-chart\" style=\"margin:1em 0\">\(framed(margin: 12).portableSVG(light: light, dark: dark))</figure>"
  }

  /// What is pinned gets a picture of its own, outside the part that scrolls.
  private var scrollingParts: HTML {
    var side = HTML()
    var foot = HTML()
    var moving: [Shape] = []
    var view = Box(0, 0, width, height)
    for shape in shapes {
      switch shape {
      case .pinned(let inner, let box, .side):
        side = inlineSVG(of: inner, in: box, part: "side")
        view.x = box.maxX
        view.width = width - box.maxX
      case .pinned(let inner, let box, .foot):
        foot = inlineSVG(of: inner, in: box, part: "foot")
        view.height = box.y
      default: moving.append(shape)
      }
    }
    let share: Double = min(1, max(0, ((focus ?? width) - view.x) / view.width))
    side += "<div class=\"scroller\(share > 0.5 ? " from-end" : "")\" style=\"--part:\(view.width)\""
    if focus != nil { side += " data-focus=\"\(share.plainText())\"" }
    side += ">"
    side += inlineSVG(of: moving, in: view)
    side += "</div>"
    side += foot
    return side
  }
}
