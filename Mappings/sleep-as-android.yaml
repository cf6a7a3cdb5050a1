# Each night has a header of its own, which goes on with a column for every few minutes of movement.
format: Sleep as Android export
headers: [Tz, From, To, Sched, Hours]
date: To
name: Sleep
value: Hours
unit: h
