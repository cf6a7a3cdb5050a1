title: Added keys
author: {name: A runner, bio: Slow and steady., links: [{name: Blog, url: "https://example.test/blog"}]}
menu: [{name: Elsewhere, url: "https://example.test/"}]
home: owner
cards: false
stale_after: 0
pauses:
  - {from: 2026-12-05, to: 2026-12-06, name: Away, habits: [Walk]}
publish: {insights: true}

sources:
  - {path: "walks-*.csv", all: true, date: Day, name: Walk, value: Length, unit: min, note: Remark, as_of: today}
  - {path: sessions.csv, date: Start, end: End, habit: What, once_per: Start, clock: local, as_of: last_entry}
  - {path: body.csv, encoding: latin1, date: Date, columns: [{value: Kilos, name: Weight, unit: kg}]}
  - {path: notes, habits: [smoking], as_of: 2026-12-22}

habits:
  Walk: {aliases: [stroll]}
  Weight: {kind: measure}
  smoking: {quit: true}
  Piano: {schedule: every 2 weeks}
