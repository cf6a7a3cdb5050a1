# One column holds ratings, hours and doses alike. Symptoms, medicines and the diaries are not taken.
format: Bearable export
headers: [date, category, rating/amount, detail]
date: date
habit: category
value: rating/amount
habits: [Mood, Energy, Sleep, Sleep quality]
