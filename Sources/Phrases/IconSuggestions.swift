extension Icon {
  /// For a habit without an icon, from the first word of its name that is a common habit's. Words must match whole, or
  /// "Brunch" would run.
  static func suggestion(for name: String) -> String? {
    // "No coffee" is not about a cup of it.
    let words = name.lowercased().split { !$0.isLetter }.map(String.init)
    if let first = words.first, words.count > 1, negations.contains(first) { return "🚫" }
    return words.lazy.compactMap { emojiByWord[$0] }.first
  }

  private static let negations: Set<String> = ["no", "quit", "stop", "avoid", "kein", "keine", "sin"]

  private static let emojiByWord: [String: String] = {
    let pairs = wordsByEmoji.flatMap { emoji, words in words.split(separator: " ").map { (String($0), emoji) } }
    return Dictionary(pairs) { first, _ in first }
  }()

  private static let wordsByEmoji: KeyValuePairs<String, String> = [
    "📖": "read reading book books lesen leer lectura 독서",
    "🏃": "run running jog jogging lauf laufen joggen correr 달리기",
    "🚶": "walk walking steps spaziergang schritte caminar pasos 산책 걷기",
    "🥾": "hike hiking wandern wanderung senderismo 등산",
    "⛷️": "ski skiing skifahren esquí 스키",
    "🚴": "ride bike cycle cycling radfahren bicicleta 자전거",
    "🏊": "swim swimming schwimmen nadar 수영",
    "🏋️": "gym workout exercise lift lifting weights training sport ejercicio gimnasio 운동",
    "💪": "push pushups pull pullups plank squats liegestütze flexiones",
    "🧘": "meditate meditation yoga mindfulness meditieren meditar meditación 명상 요가",
    "🤸": "stretch stretching dehnen estirar 스트레칭",
    "💧": "water hydrate wasser agua 물",
    "😴": "sleep bed bedtime schlaf schlafen dormir 수면",
    "🌅": "wake aufstehen madrugar 기상",
    "📝": "journal journaling diary write writing tagebuch schreiben diario escribir 일기",
    "🎓": "study learn learning homework lernen estudiar 공부",
    "💬": "spanish german french english japanese chinese korean italian duolingo language vocabulary",
    "💻": "code coding programming programmieren programar 코딩",
    "🎸": "guitar gitarre guitarra",
    "🎹": "piano klavier 피아노",
    "🎨": "draw drawing paint painting sketch zeichnen dibujar",
    "🦷": "floss teeth dentist zahnseide",
    "💊": "vitamin vitamins medication medicine meds pills supplements",
    "🥗": "vegetables veggies fruit salad",
    "🍳": "cook cooking breakfast kochen cocinar",
    "☕": "coffee kaffee café 커피",
    "🚭": "smoking smoke cigarettes vaping rauchen fumar 흡연 금연",
    "🧹": "clean cleaning tidy putzen limpiar 청소",
    "🚿": "shower duschen ducha",
    "📞": "call anrufen llamar",
    "🙏": "gratitude pray prayer",
    "⚖️": "weight gewicht peso 체중",
    "🙂": "mood stimmung ánimo 기분",
  ]
}
