# Activities saved from Strava's API. The local time ends in Z, which is not true.
format: Strava activities
headers: [start_date_local, moving_time]
date: start_date_local
clock: local
habit: [type, sport_type]
value: moving_time
unit: s
distance: distance
distance_unit: m
