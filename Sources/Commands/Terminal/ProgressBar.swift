import Synchronization

/// A bar on the terminal, which appears only once the work has taken a noticeable time.
final class ProgressBar: Sendable {
  private let console: Console
  private let label: String
  private let start: ContinuousClock.Instant = .now
  private let shown: Mutex<Int?> = Mutex(nil)

  init(_ label: String, console: Console) {
    self.label = label.terminalSafe.shortened(to: 40)
    self.console = console
  }

  /// - Parameter share: From 0 to 1.
  func update(_ share: Double) {
    guard start.duration(to: .now) > .milliseconds(300) else { return }
    let percent = Int(min(1, max(0, share)) * 100)
    shown.withLock { shown in
      guard percent > shown ?? -1, console.showsProgress else { return }
      shown = percent
      console.aside("\r\(label) [\(String(repeating: "#", count: percent / 4).padded(to: 25))] \(percent)%\u{1B}[K")
    }
  }

  func finish() {
    if shown.withLock({ $0 }) != nil { console.aside("\r\u{1B}[K") }
  }
}
