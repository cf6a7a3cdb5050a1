/// Reasons for leaving something out that several formats share.
package enum Omitted {
  static let headings: String = "headings and remarks between the rows"
  package static let orphans: String = "rows of a deleted habit"
  package static let looseRows: String = "rows without a habit or a date"
  package static let namelessRows: String = "rows without a habit's name"
  package static let repeatedRows: String = "repeated rows for one day"
  package static let valuelessNotes: String = "notes on days without a value"
}
