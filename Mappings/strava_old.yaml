# An older archive of Strava's, whose one distance has no unit. A file with two is taken by strava.yaml.
format: Strava export
headers: [Activity ID, Activity Date, Activity Type, Elapsed Time]
date: Activity Date
clock: utc
habit: Activity Type
value: [Moving Time, Elapsed Time]
unit: s
distance: Distance
