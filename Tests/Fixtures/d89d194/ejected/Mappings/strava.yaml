# activities.csv from a Strava account's archive. Each sport is a habit, in minutes.
format: Strava export
headers: [Activity ID, Activity Date, Activity Type, Elapsed Time]
date: Activity Date
clock: utc
habit: Activity Type
value: Elapsed Time
unit: s
