# activities.csv from a Strava account's archive. Each sport is a habit, in minutes on the move.
# Of its two distances, only the second is always in metres.
format: Strava export
headers: [Activity ID, Activity Date, Activity Type, Elapsed Time, [Distance#2, Distance.1]]
date: Activity Date
clock: utc
habit: Activity Type
value: [Moving Time, Elapsed Time]
unit: s
distance: [Distance#2, Distance.1]
distance_unit: m
