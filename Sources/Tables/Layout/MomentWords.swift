/// The words by which a heading says that something began or ended. Each holds by itself, as "to" and "in" do not.
enum MomentWords {
  static let starts: [String] = [
    "start", "started", "begin", "began", "beginn", "debut", "inicio", "entrada", "bed", "bedtime", "eingeschlafen",
    "coucher",
  ]
  /// In order of preference, where a table has several.
  static let ends: [String] = [
    "wake", "woke", "wakeup", "aufgewacht", "aufgestanden", "reveil", "end", "ended", "stop", "stopped", "finish",
    "finished", "ende", "fin", "fim", "salida", "saida",
  ]
  static let all: Set<String> = Set(starts + ends)
}
