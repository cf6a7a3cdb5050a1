# A row is a set, and repeats its workout's length. The earliest exports have no length.
format: Strong export
headers: [Date, Workout Name, Exercise Name, Set Order]
date: Date
name: Strength training
value: [Duration (sec), Duration, Workout Duration]
once_per: Date
