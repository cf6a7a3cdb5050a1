# Garmin Connect's list of activities. Its distances have no unit, so they wait for the source's distance_unit.
format: Garmin Connect export
headers: [Activity Type, Date, Title, [Favorite, Avg HR, Calories]]
date: Date
habit: Activity Type
value: [Time, Total Time, Elapsed Time]
unit: min
distance: Distance
