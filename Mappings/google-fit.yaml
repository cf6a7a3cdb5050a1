# "Daily activity metrics.csv" from Google Takeout. Its places, weight and heart rate are not taken.
format: Google Fit export
headers: [Date, Step count, [Move Minutes count, Low latitude (deg), Calories (kcal)]]
date: Date
columns:
  - {value: Step count, name: Steps, unit: steps, distance: Distance (m)}
  - {value: Move Minutes count, name: Move minutes, unit: min}
  - {value: Walking duration (ms), name: Walking, unit: ms}
  - {value: Running duration (ms), name: Running, unit: ms}
  - {value: [Cycling duration (ms), Biking duration (ms)], name: Cycling, unit: ms}
  - {value: Hiking duration (ms), name: Hiking, unit: ms}
  - {value: Swimming duration (ms), name: Swimming, unit: ms}
  - {value: Strength training duration (ms), name: Strength training, unit: ms}
  - {value: Yoga duration (ms), name: Yoga, unit: ms}
  - {value: Pilates duration (ms), name: Pilates, unit: ms}
  - {value: Treadmill running duration (ms), name: Treadmill running, unit: ms}
  - {value: Treadmill walking duration (ms), name: Treadmill walking, unit: ms}
  - {value: Rowing machine duration (ms), name: Rowing machine, unit: ms}
  - {value: Elliptical duration (ms), name: Elliptical, unit: ms}
  - {value: Meditation duration (ms), name: Meditation, unit: ms}
