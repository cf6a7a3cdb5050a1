# A row is a set, and repeats its workout's start and end.
format: Hevy export
headers: [start_time, end_time, exercise_title, set_index]
date: start_time
end: end_time
name: Strength training
once_per: start_time
