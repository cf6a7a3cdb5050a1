package enum Program {
  package static let version: String = "0.1.0"
}
