# Garmin Connect's list of activities. Its distances have no unit, so the time is taken.
format: Garmin Connect export
headers: [Activity Type, Date, Title, [Favorite, Avg HR, Calories]]
date: Date
habit: Activity Type
value: [Time, Total Time, Elapsed Time]
