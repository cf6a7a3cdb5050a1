# Fitbit's export holds several tables, each under a title. Only the steps are taken, and their distance once
# the source has a distance_unit.
format: Fitbit export
section: Activities
headers: [Date, Steps, Calories Burned]
date: Date
name: Steps
value: Steps
unit: steps
whole_numbers: true
distance: Distance
