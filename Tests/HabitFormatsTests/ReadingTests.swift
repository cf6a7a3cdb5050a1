import HabitFormats
import Testing

@Test func omissionsOfOneReasonAddUp() {
  var reading = Reading(format: "test")
  reading.omit("empty rows")
  reading.omit("empty rows", count: 2)
  reading.omit("other rows", count: 0)
  #expect(reading.omissions.map(\.count) == [3])
}
