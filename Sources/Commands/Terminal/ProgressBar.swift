import Diagnostics
import Synchronization

/// A bar on the terminal, which appears only once the work has taken a noticeable time.
final class ProgressBar: Sendable {
  private let console: Console
  private let start: ContinuousClock.Instant = .now
  private let shown: Mutex<(label: String, percent: Int)?> = Mutex(nil)

  init(console: Console) {
    self.console = console
  }

  /// - Parameter share: From 0 to 1. Under one label, the bar never goes back.
  func show(_ label: String, share: Double) {
    guard start.duration(to: .now) > .milliseconds(300) else { return }
    let percent = Int(min(1, max(0, share)) * 100)
    shown.withLock { shown in
      guard label != shown?.label || percent > shown?.percent ?? 0, console.showsProgress else { return }
      shown = (label, percent)
      let bar = String(repeating: "#", count: percent / 4).padded(to: 25)
      console.aside("\r\(label.terminalSafe.shortened(to: 40)) [\(bar)] \(percent)%\u{1B}[K")
    }
  }

  func finish() {
    if shown.withLock({ $0 }) != nil { console.aside("\r\u{1B}[K") }
  }
}
