# The same archive from an account in German.
format: Strava export
headers: [Aktivitäts-ID, Aktivitätsdatum, Aktivitätsart, Verstrichene Zeit]
date: Aktivitätsdatum
clock: utc
habit: Aktivitätsart
value: [Bewegungszeit, Verstrichene Zeit]
unit: s
distance: [Distanz#2, Distanz.1]
distance_unit: m
