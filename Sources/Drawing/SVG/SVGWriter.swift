import HabitCore
import Markup

extension Drawing {
  /// With classes in place of colours.
  /// - Parameter part: The class of a pinned part, which only repeats what the summary says. Nil for the chart itself.
  func inlineSVG(of shapes: [Shape], in view: Box, part: String? = nil) -> HTML {
    var writer = SVGWriter(palette: nil, accent: accent)
    writer.open(view, summary: part == nil ? summary : nil)
    let classes: [String] = [part, accent?.className].compactMap(\.self)
    if !classes.isEmpty { writer.svg += " class=\"\(classes.joined(separator: " "))\"" }
    if part != nil {
      writer.svg += " style=\"--part:\(view.width)\""
    } else if let hover {
      writer.svg += " tabindex=\"0\""
      writer.svg += hover.attributes
    }
    writer.svg += ">"
    writer.write(shapes)
    writer.svg += "</svg>"
    return writer.svg
  }

  /// For another site's page, which lacks our stylesheet: light colours on the shapes, and a style for dark mode.
  func portableSVG(light: Palette, dark: Palette) -> HTML {
    var writer = SVGWriter(palette: light, accent: accent, hasClasses: true)
    writer.write(shapes)
    let rules = writer.painted.map { selector, style, ink in
      let color = dark.color(of: ink, accent: accent).hex
      return selector
        + (style == .fill
          ? "{fill:\(color)}" : style == .stroke ? "{stroke:\(color)}" : "{fill:\(color);stroke:\(color)}")
    }
    // Several charts on one page must not colour each other.
    let name = "habitpress-" + Fingerprint(rules.joined()).description.prefix(8)
    var head = SVGWriter(palette: light, accent: accent)
    head.open(Box(0, 0, width, height), summary: summary)
    head.svg += " class=\"\(name)\" font-family=\"\(light.fonts[.text] ?? "sans-serif")\" font-size=\"13\""
    head.svg +=
      " stroke-linecap=\"round\" stroke-linejoin=\"round\" direction=\"ltr\" style=\"max-width:100%;height:auto\">"
    // Jekyll and Hugo would obey braces in a name, and a blank line would end the block in Markdown.
    let markup = (head.svg.bytes + writer.svg.bytes).flatMap {
      $0 == 0x7B || $0 == 0x0A || $0 == 0x0D ? Array("&#\($0);".utf8) : [$0]
    }
    let style = "@media (prefers-color-scheme:dark){ " + rules.map { ".\(name) \($0) " }.joined() + "}"
    return "\(HTML(trusted: markup))<style>\(HTML(trusted: style))</style></svg>"
  }

  /// A file of its own, with fixed colours and no script or stylesheet.
  package func svg(_ palette: Palette) -> [UInt8] {
    var writer = SVGWriter(palette: palette, accent: accent)
    writer.open(Box(0, 0, width, height), summary: summary)
    writer.svg +=
      " xmlns=\"http://www.w3.org/2000/svg\" font-family=\"\(palette.fonts[.text] ?? "sans-serif")\" font-size=\"13\""
    writer.svg += " stroke-linecap=\"round\" stroke-linejoin=\"round\"><title>\(summary)</title>"
    writer.write(shapes)
    writer.svg += "</svg>\n"
    return writer.svg.bytes
  }
}

extension Color {
  /// The CSS class that makes this the accent of an element.
  package var className: String { "c" + hex.dropFirst() }
}

extension String {
  fileprivate var hasRightToLeftLetters: Bool {
    utf8.contains { $0 >= 0xD6 }
      && unicodeScalars.contains {
        switch $0.value {
        case 0x590...0x8FF, 0xFB1D...0xFDFF, 0xFE70...0xFEFC, 0x10800...0x10FFF, 0x1E800...0x1EFFF: true
        default: false
        }
      }
  }
}

private struct SVGWriter {
  enum Paint {
    case fill, stroke, both
  }

  let palette: Palette?
  let accent: Color?
  /// Shapes have classes even though the palette colours them.
  var hasClasses: Bool = false
  var svg: HTML = HTML()
  /// Each kind of shape that has classes and a colour, once.
  var painted: [(selector: String, style: Paint, ink: Ink)] = []

  mutating func open(_ view: Box, summary: String?) {
    svg.reserve(summary == nil ? 1024 : 8192)
    svg +=
      "<svg viewBox=\"\(view.x) \(view.y) \(view.width) \(view.height)\" width=\"\(view.width)\" height=\"\(view.height)\""
    svg += summary.map { " role=\"img\" aria-label=\"\($0)\"" } ?? " aria-hidden=\"true\""
  }

  mutating func write(_ shapes: [Shape]) {
    for shape in shapes {
      switch shape {
      case .box(let box, let radius, let ink):
        rectangle(box, radius: radius)
        close(.fill, ink)
      case .outline(let box, let radius, let thickness, let ink):
        rectangle(box, radius: radius)
        close(.stroke, ink, thickness: thickness)
      case .cells(let corners, let width, let height, let radius, let ink):
        guard !corners.isEmpty else { continue }
        // A smaller box with a round-joined stroke is a rounded box in a third of the bytes.
        let inset: Double = min(radius, width / 2, height / 2)
        svg += "<path d=\""
        svg.append(
          trusted: PathData.boxes(corners, inset: inset, width: width - 2 * inset, height: height - 2 * inset)[...])
        svg += "\""
        close(.both, ink, thickness: 2 * inset)
      case .lines(let lines, let thickness, let isDashed, let ink):
        guard !lines.isEmpty else { continue }
        svg += "<path d=\""
        svg.append(trusted: PathData.lines(lines)[...])
        svg += isDashed ? "\" stroke-dasharray=\"\(thickness * 2) \(thickness * 4)\"" : "\""
        close(.stroke, ink, thickness: thickness)
      case .bands(let lines, let thickness, let ink):
        guard !lines.isEmpty else { continue }
        svg += "<path d=\""
        svg.append(trusted: PathData.lines(lines)[...])
        svg += "\" stroke-linecap=\"butt\""
        close(.stroke, ink, thickness: thickness)
      case .polygon(let points, let ink):
        svg += "<path d=\""
        svg.append(trusted: PathData.lines([points])[...])
        svg += "z\""
        close(.fill, ink)
      case .text(let label): write(label)
      case .group(let inner, let origin, let scale):
        svg += "<g transform=\"translate(\(origin.x) \(origin.y)) scale(\(scale.plainText(places: 4)))\">"
        write(inner)
        svg += "</g>"
      case .pinned(let inner, _, _): write(inner)
      case .falling(let inner, let beat):
        svg += palette == nil ? "<g class=\"falling\" style=\"--beat:\(beat)\">" : "<g>"
        write(inner)
        svg += "</g>"
      }
    }
  }

  private mutating func rectangle(_ box: Box, radius: Double) {
    svg += "<rect x=\"\(box.x)\" y=\"\(box.y)\" width=\"\(max(0, box.width))\" height=\"\(max(0, box.height))\""
    if radius > 0 { svg += " rx=\"\(max(0, min(radius, box.width / 2, box.height / 2)))\"" }
  }

  private mutating func write(_ label: Label) {
    svg.append(literal: "<text x=\"")
    svg.append(label.origin.x)
    svg.append(literal: "\" y=\"")
    svg.append(label.origin.y)
    svg.append(
      literal: label.anchor == .start
        ? "\"" : label.anchor == .middle ? "\" text-anchor=\"middle\"" : "\" text-anchor=\"end\"")
    if label.font.size != 13 { svg += " font-size=\"\(label.font.size)\"" }
    if label.font.tracking != 0 { svg += " letter-spacing=\"\(label.font.tracking)\"" }
    if label.font.isBold { svg.append(literal: " font-weight=\"700\"") }
    if label.font.family != .text {
      svg +=
        palette.map { " font-family=\"\($0.fonts[label.font.family] ?? "")\"" }
        ?? " style=\"font-family:var(--font-\(label.font.family.rawValue))\""
    }
    paint(.fill, label.ink)
    svg.append(literal: ">")
    // Isolated, a label takes its direction from its own first letter, as it does in a PNG, and keeps its anchor.
    svg.append(text: label.text.hasRightToLeftLetters ? "\u{2068}\(label.text)\u{2069}" : label.text)
    svg.append(literal: "</text>")
  }

  private mutating func close(_ style: Paint, _ ink: Ink, thickness: Double? = nil) {
    if let thickness { svg += " stroke-width=\"\(thickness)\"" }
    paint(style, ink)
    svg.append(literal: "/>")
  }

  private mutating func paint(_ style: Paint, _ ink: Ink) {
    if let color = palette?.color(of: ink, accent: accent).hex {
      svg += " fill=\"\(style == .stroke ? "none" : color)\""
      if style != .fill { svg += " stroke=\"\(color)\"" }
      guard hasClasses else { return }
      let prefix = style == .fill ? ".f-" : style == .stroke ? ".l-" : ".b-"
      let selector = prefix + ink.role.rawValue + (ink.accent.map { "." + $0.className } ?? "")
      if !painted.contains(where: { $0.selector == selector }) { painted.append((selector, style, ink)) }
    }
    svg.append(literal: style == .fill ? " class=\"f-" : style == .stroke ? " class=\"l-" : " class=\"b-")
    svg.append(text: ink.role.rawValue)
    if let own = ink.accent { svg += " \(own.className)" }
    svg.append(literal: "\"")
  }
}
