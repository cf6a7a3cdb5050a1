import HabitFormats
import Tables
import Testing

@Test func omissionsOfOneReasonAddUp() {
  var contents = SourceContents(format: "test")
  contents.omit("empty rows")
  contents.omit("empty rows", count: 2)
  contents.omit("other rows", count: 0)
  #expect(contents.omissions.map(\.count) == [3])
}
