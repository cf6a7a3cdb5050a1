import Foundation
import Synchronization

/// Turns Ctrl-C into an end of input, for a command that has something to save first.
enum Interruption {
  private static let flag: Atomic<Bool> = Atomic(false)

  static var hasHappened: Bool { flag.load(ordering: .relaxed) }

  static func catchCtrlC() {
    _ = hasHappened
    signal(SIGINT) { _ in Interruption.flag.store(true, ordering: .relaxed) }
  }
}
