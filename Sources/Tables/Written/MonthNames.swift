/// English, German, French, Spanish, Portuguese, Italian, Dutch and Polish, without accents.
enum MonthNames {
  private static let names: [[Substring]] = [
    "january januar janner janvier enero janeiro gennaio januari stycznia",
    "february februar fevrier febrero fevereiro febbraio februari lutego",
    "march marz mrz mars marzo marco maart mrt marca",
    "april avril abril aprile kwietnia",
    "may mai mayo maio maggio mei maja",
    "june juni juin junio junho giugno czerwca",
    "july juli juillet julio julho luglio lipca",
    "august aout agosto augustus sierpnia",
    "september septembre septiembre setembro settembre wrzesnia",
    "october oktober octobre octubre outubro ottobre pazdziernika",
    "november novembre noviembre novembro listopada",
    "december dezember decembre diciembre dezembro dicembre grudnia",
  ].map { $0.split(separator: " ") }

  /// From 1 to 12, for a name or three or more of its first letters that fit one month only.
  static func number(of word: Substring) -> Int? {
    let key = String(word).columnKey
    let months: [Int] = names.indices.filter { names[$0].contains { $0.utf8.starts(with: key.utf8) } }
    return key.count >= 3 && months.count == 1 ? months[0] + 1 : nil
  }
}
