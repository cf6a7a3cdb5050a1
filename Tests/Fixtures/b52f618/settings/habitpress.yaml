title: Kept promises
description: Every key of the release
base_url: https://example.test/kept/
out: site
theme: paper
locale: de
streaks: false
cards: false
noindex: true
pretty_urls: true
general_effort: true
seasons:
  - {name: Advent, from: 2026-11-29, to: 2026-12-24}
extra: {motto: Little and often}

sources: ["sheet*.csv", daylio.csv, health.xml]
database: own.db
timezone: Asia/Tokyo
day_starts_at: "04:00"
week_start: sunday
day_score: 35
stale_after: 0
date_order: dmy
decimal_mark: comma
durations: m:ss
moods: {sleepy: 2}

publish:
  habits: listed
  notes: true
  tasks: true
  times: true

habits:
  Therapy:
    private: true
  Reading:
    name: Books
    slug: library
    color: "#aa3377"
    icon: 📚
    category: Mind
    description: Before bed
    link: https://example.test/shelf
    reminder: "21:15"
    kind: count
    unit: pages
    unit_size: 5
    soft_floor: 4
    schedule: mon,wed,fri
    minimum: 5
    goal: 20
    join: [Read a book]
    rules:
      - {from: 2026-12-07, schedule: 3 per week, minimum: 10, goal: 30, limit: none}
  Coffee:
    limit: 2
    from: 2026-12-02
    archived: 2026-12-05
  Plank: {}
  Mood: {}
  Steps:
    health: steps
