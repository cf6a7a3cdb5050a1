/// English, German, French, Spanish, Portuguese, Italian and Dutch, without accents.
enum MonthNames {
  private static let names: [[Substring]] = [
    "january januar janner janvier enero janeiro gennaio januari",
    "february februar fevrier febrero fevereiro febbraio februari",
    "march marz mrz mars marzo marco maart mrt",
    "april avril abril aprile",
    "may mai mayo maio maggio mei",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august aout agosto augustus",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dezembro dicembre",
  ].map { $0.split(separator: " ") }

  /// From 1 to 12, for a name or three or more of its first letters that fit one month only.
  static func number(of word: Substring) -> Int? {
    let key = String(word).columnKey
    let months: [Int] = names.indices.filter { names[$0].contains { $0.utf8.starts(with: key.utf8) } }
    return key.count >= 3 && months.count == 1 ? months[0] + 1 : nil
  }
}
