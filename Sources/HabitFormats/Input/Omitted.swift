/// Reasons for leaving something out that several formats share.
enum Omitted {
  static let headings: String = "headings and remarks between the rows"
  static let orphans: String = "rows of a deleted habit"
  static let looseRows: String = "rows without a habit or a date"
  static let namelessRows: String = "rows without a habit's name"
  static let repeatedRows: String = "repeated rows for one day"
  static let valuelessNotes: String = "notes on days without a value"
}
