# Every word on pages, charts and cards. A file of the same name in your own Templates/Strings/ replaces the
# phrases that it holds. {name} is a gap; zero, one, two, few, many and other are plural forms.
format:
  direction: ltr
  plural: english
  decimal: "."
  group: ","
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  short_months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  short_weekdays: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
  date_short: "{day} {mon}"
  date_medium: "{day} {mon} {year}"
  date_long: "{weekday}, {day} {month} {year}"
  date_month: "{month} {year}"
  range: "{from} – {to}"
  range_in_year: "{from} – {to} {year}"
  percent: "{count}%"
  thousands: "{count}k"
  millions: "{count}M"
  minutes: "{count} min"
  hours: "{count} h"
  hours_minutes: "{hours} h {minutes} min"
  nothing: "–"
  short_month: "{mon} {year}"
site:
  title: Small steps
  description: A record of small steps, day by day.
  card_alt: "{site}: a year of habits in a picture"
  skip: Skip to content
  menu: Main menu
  mode: Switch between light and dark
  private: Private copy. It shows everything, so do not publish it.
  made_with: Made with habitpress
  feed: Feed
  reminders: Reminders
  data: Data
  as_of: "As of {date}"
  title_of: "{name} journal"
  title_without: "Without {name}"
menu:
  home: Home
  stats: Stats
  receipts: Receipts
  years: Years
  routines: Routines
  about: About
  insights: "Insights"
  targets: "Targets"
count:
  day: {one: "{count} day", other: "{count} days"}
  week: {one: "{count} week", other: "{count} weeks"}
  month: {one: "{count} month", other: "{count} months"}
  unit: {one: "{count} unit", other: "{count} units"}
  done_day: {one: "{count} day done", other: "{count} days done"}
  non_zero_day: {one: "{count} non-zero day", other: "{count} non-zero days"}
  quarter: {one: "{count} quarter", other: "{count} quarters"}
  year: {one: "{count} year", other: "{count} years"}
  time: {one: "{count} time", other: "{count} times"}
  clean_day: {one: "{count} clean day", other: "{count} clean days"}
  logged_day: {one: "{count} day logged", other: "{count} days logged"}
  active_day: {one: "{count} active day", other: "{count} active days"}
  good_day: {one: "{count} good day", other: "{count} good days"}
  slip: {one: "{count} slip", other: "{count} slips"}
noun:
  day: {one: day, other: days}
  week: {one: week, other: weeks}
  month: {one: month, other: months}
  unit: {one: unit, other: units}
  minute: min
  quarter: {one: "quarter", other: "quarters"}
  year: {one: "year", other: "years"}
  time: {one: "time", other: "times"}
  hour: h
  active_day: {one: "active day", other: "active days"}
  kept_day: {one: "day on record", other: "days on record"}
  clean_day: {one: "clean day", other: "clean days"}
  whole_hour: {one: "hour", other: "hours"}
  whole_minute: {one: "minute", other: "minutes"}
  good_day: {one: "good day", other: "good days"}
state:
  done: Done
  non_zero: Non-zero
  logged: Logged
  partial: Partly
  missed: Not done
  over: Over the limit
  skipped: Skipped
  rest: Rest
  pending: Not yet
  unknown: Unknown
  outside: Not tracked
  no_entry: No entry
  open: Open
  within: Within the limit
  clean: Clean
  slip: Slip
  paused: Paused
  active: "Active"
  felt: "Fuller is better"
standing:
  week: "{amount} this week"
  month: "{amount} this month"
  in_week: "{amount} in the week"
  in_month: "{amount} in the month"
  since: "{amount} since {date}"
  on: "{amount} ({date})"
schedule:
  daily: Every day
  times: {one: "Once in {days} days", other: "{count} times in {days} days"}
  days_per_week: {one: Once a week, other: "{count} days a week"}
  days_per_month: {one: Once a month, other: "{count} days a month"}
  sum_per_week: Each week
  sum_per_month: Each month
  free: Whenever it happens
  days_per_quarter: {one: "Once a quarter", other: "{count} days a quarter"}
  days_per_year: {one: "Once a year", other: "{count} days a year"}
  days_per_span: "{count} days every {span}"
  every: "Every {span}"
  sum_per_quarter: Each quarter
  sum_per_year: Each year
rule:
  minimum: "at least {amount}"
  goal: "goal {amount}"
  limit: "at most {amount}"
  unit: "a unit is {amount}"
  quit: Going without
  measure: Measured over time
today:
  done: Today counts
  pending: Today is still open
  rest: Nothing is due today
  outside: Ready to begin
  unknown: Nothing is known of today
home:
  empty_title: Ready to begin
  empty: No habits are published yet. The first small step will show here.
  left: {one: "{count} habit left", other: "{count} habits left"}
  nothing_left: Nothing is left to do.
  quiet: "Resting since {date}. Any day is a good day to come back."
  units_today: {one: "{count} unit today", other: "{count} units today"}
  year: The last year
  year_until: "The year up to {date}"
  habit_of_the_day: Habit of the day
  floor: "{units} of {floor} units this week"
  habits: Habits
  compact: Compact
  tasks: Tasks
  categories: Categories
  seasons: Seasons
  archived: Archived
  done: {zero: A start was made, one: "{count} habit done", other: "{count} habits done"}
  showed_up_year: {one: "I showed up {count} time in the last year", other: "I showed up {count} times in the last year"}
  showed_up_since: {one: "I have shown up {count} time since {date}", other: "I have shown up {count} times since {date}"}
  showed_up_until: {one: "I showed up {count} time in the year up to {date}", other: "I showed up {count} times in the year up to {date}"}
  on_record: {one: "{count} day on record", other: "{count} days on record"}
  adds_up: "That adds up to"
  among_them: "That includes"
  and: "and"
  for_habit: "({name})"
  block_note: "A block is a unit: one small piece of effort."
  score_note: "The share of due habits done"
  year_note: "A square is a day. It is lit (“non-zero”) once {threshold}% of the due habits are done, and fuller the more were."
  whole_receipt: "See the whole receipt"
  cards: "Cards to share"
  floor_met: {one: "{count} unit this week ✓", other: "{count} units this week ✓"}
  dormant: {one: "{count} earlier habit", other: "{count} earlier habits"}
  also: "Alongside:"
  activity_note: "A square is a day, and fuller the more was done."
figure:
  day_score: Day Score
  streak: Streak
  current_streak: Current streak
  best_streak: Best streak
  comebacks: Comebacks
  resilience: Resilience
  time_to_return: Time to return
  done_days: Done days
  logged_days: Days logged
  non_zero_days: Non-zero days
  strength: Strength
  completion: Completion
  average: Average per day
  average_30: 30-day average
  units: Units
  lifetime_units: Lifetime units
  today: Today
  this_week: This week
  lifetime: Lifetime
  week_of: "Week of {date}"
  latest: Latest
  lowest: Lowest
  highest: Highest
  change: Change
  change_since: "Change since {date}"
  clean_for: Clean for
  longest_clean: Longest clean run
  clean_days: Clean days
  days_within: Days within the limit
  day_score_comebacks: Day Score comebacks
  habit_comebacks: Habit comebacks
  since: "Since {date}"
  mean: Average
  habits: {one: Habit, other: Habits}
  times_done: "Times I showed up"
  active_days: "Days with a habit done"
  share_done: "Of all that was due"
  units_explained: "Units (small pieces of effort)"
  day_score_streak: "Best run of non-zero days"
  days_active: "Active days"
  active_weeks: "Active weeks in a row"
  most_active_weeks: "Most active weeks in a row"
  time_moving: "On the move"
  pace: "Average pace"
  longest: "Longest outing"
  typical_day: "On an active day"
  days_over: "Days over the limit"
  share_clean: "Of all days clean"
  good_days: "Good days"
  readings: "Readings"
  clean_since: "Clean days in all, since {date}"
  spacing: "Average time from one to the next"
habit:
  final_year: Its last year
  wall: The wall
  amounts: Day by day
  mood: Mood
  completion_lines: Completion over time
  trend: Done days over time
  calendar: The last 60 days
  entries: Latest entries
  weekdays: By weekday
  streaks: Best streaks
  hours: Time of day
  milestones: Milestones
  notes: Notes
  years: Year by year
  started: Started
  after_days: {one: "after {count} day", other: "after {count} days"}
  reminder: Reminder
  link: Link
  private: Private
  under_pace: "Under pace: {units} of {floor} units"
  totals: Totals
  means: Month by month
  slips: Slips
  clean_runs: Longest clean runs
  lately: "Lately"
  over_time: "Over time"
  patterns: "Patterns and milestones"
  adding_up: "Adding up"
  glossary: "What these figures mean"
  lead_amount: {one: "Since {date}, with {count} day done.", other: "Since {date}, with {count} days done."}
  lead_check: {one: "Done in the {count} day since {date}.", other: "Done in the {count} days since {date}."}
  lead_limit: {one: "Within the limit, in the {count} day since {date}.", other: "Within the limit, in the {count} days since {date}."}
  lead_quit: {one: "In the {count} day since {date}.", other: "In the {count} days since {date}."}
  lead_mood: {one: "On average, over {count} logged day since {date}.", other: "On average, over {count} logged days since {date}."}
  lead_measure: {one: "The latest of {count} reading since {date}.", other: "The latest of {count} readings since {date}."}
  lead_streak: "The latest run is {steps}."
nudge:
  after_fresh: Ready when you are.
  after_partial: "Yesterday was a start. Just {minimum} makes today count."
  after_one: One day off is only one day.
  after_two: Two quiet days. A small step will do.
  after_few: "{count} days away. The smallest version counts."
  after_many: It is still here, whenever you want it.
table: {date: Date, amount: Amount, habit: Habit}
stats:
  lead: "The Day Score is the share of due habits that were done. From {threshold}% on, a day is non-zero."
  top: Most units this week
  top_in: "Most units, {dates}"
  over_time: "Non-zero days over time"
year:
  title: "{year} in review"
  top: Most units
  wheel_note: "The wheel runs clockwise from the top. A ring is a habit, and a mark is a day on which it was kept."
  by_week: "Week by week"
  by_week_note: "A taller, fuller bar is a week with more days done."
  receipt: "The year’s receipt"
routine:
  lead: Steps in order, and how they went over 90 days.
  kind: {morning: Morning, daily-plan: Daily plan, evening: Evening, weekly-plan: Weekly plan}
  finished: {one: "Finished, of {count} session", other: "Finished, of {count} sessions"}
  time: Actual / planned
  most_skipped: {one: "Most skipped: {name}, once", other: "Most skipped: {name}, {count} times"}
  day_plan: Today’s plan
  week_plan: This week’s plan
  last_week_plan: Last week’s plan
  plan_for: "Plan for {dates}"
receipt:
  lead: "What each week, month and year added up to, in units."
  week: "Week {number}, {year}"
  week_so_far: "Week {number}, {year}, so far"
  short: "W{number}"
  general_effort: General Effort
  more: "{count} more"
  total: Total units
  average: Average per day
  change: On the week before
  non_zero_days: Non-zero days
  best_day: Best day
  comebacks: Habit comebacks
  floors_met: Weekly minimums met
  thanks: Thank you for showing up.
  first: A first week. Welcome.
  quiet: A quiet week. Rest is part of it.
  previous: ← Week before
  next: Week after →
  so_far: "{name}, so far"
  partial: "Partial: through {date}."
  change_month: On the month before
  change_year: On the year before
  quiet_month: A quiet month. Rest is part of it.
  quiet_year: A quiet year. Rest is part of it.
  within: "{count} of {days} in limit"
  mean: average
  mark_key: "● done  ○ not done  · not due"
  unit_note: "A unit is one small piece of effort."
  stamp: "New record"
  mean_of: "avg. {amount}"
  subject: "{site}: {heading} ({units})"
  on_site: "See it on the site"
  from_tasks: "Of these, from tasks"
  lead_plain: "What each week, month and year added up to."
  sum: "Total"
  clean_key: "─ clean  ^ slip"
  logged_key: "● logged"
  thanks_plain: "One day at a time."
share:
  title: Embed this
  snippet: Paste this into a profile README or another site. It follows light and dark mode.
  no_base_url: Put this site’s address in place of example.org.
  copy: Copy
  copied: Copied
  heatmap: Heatmap
  today: Day widget
  badge: Badge
  card: Download card
  wheel: "Wheel"
chart:
  all_habits: All habits
  last_days: "Last {count} days"
  final_days: "Final {count} days"
  minimum: Minimum
  goal: Goal
  limit: Limit
  of_days: "{count} of {days}"
  of_planned: "{actual} / {planned}"
  in_a_row: "{steps} in a row"
  nothing_yet: Nothing to show
  total_by_week: "By week ({unit})"
  count_by_week: By week
  mean_by_week: Average by week
  slips_by_week: "Days with a slip, by week"
  total_by_month: "By month ({unit})"
  count_by_month: By month
  mean_by_month: Average by month
  slips_by_month: "Days with a slip, by month"
  total_by_year: "By year ({unit})"
  count_by_year: By year
  mean_by_year: Average by year
  slips_by_year: "Days with a slip, by year"
  a_week: "{amount} in a week"
  a_day: "{amount} in a day"
  a_month: "{amount} in a month"
  longest: "Longest outing: {amount}"
summary:
  heatmap: "Heatmap of {name}, {dates}: {detail}"
  grid: "{name}, {dates}: {detail}"
  calendar: "Calendar of {name}, {dates}: {detail}"
  wall: "Wall of {name}, {dates}: {detail}"
  pile: "Pile of {dates}: {detail}"
  ring: "{name}, {dates}: {detail}"
  today: "{name}, {dates}: {detail}"
  completion: "Completion of {name}: {detail}"
  completion_lines: "Completion of {name}, {dates}. At the end: {detail}"
  average_lines: "Daily average of {name}, {dates}. At the end: {detail}"
  bars: "{name} by day, {dates}: {detail} in all"
  mood: "{name}, {dates}: {detail} on average"
  trend: "{name} over time, {dates}: {detail}"
  weekdays: "{name} by weekday: {detail}"
  hours: "Entries of {name} by hour: {detail}"
  streaks: "Best streaks of {name}: {detail}"
  ranking: "Units by habit, {dates}: {detail}"
  routine: "Actual and planned time of each step: {detail}"
  matrix: "Done days by habit, {dates}: {detail}"
  measure: "{name}, {dates}. {detail}"
  totals: "{name}, {dates}. {detail}"
  wheel: "Wheel of {name}, {dates}: {detail}"
  cumulative: "{name} added up, {dates}: {detail}"
card:
  title: "{name}"
  overview: {one: day that counted in a year, other: days that counted in a year}
  overview_in_year: {one: "day that counted in {year}", other: "days that counted in {year}"}
  heatmap: {one: day done in a year, other: days done in a year}
  heatmap_in_year: {one: "day done in {year}", other: "days done in {year}"}
  logged: {one: day logged in a year, other: days logged in a year}
  logged_in_year: {one: "day logged in {year}", other: "days logged in {year}"}
  lifetime: {one: unit so far, other: "units, one at a time"}
  lifetime_days: {one: day so far, other: "days, one at a time"}
  average: "{unit} a day in {year}"
  average_check: "of all days in {year}"
  average_mood: "on average in {year}"
  wall: {one: unit in two weeks, other: units in two weeks}
  completion: in the last 30 days
  completion_final: in its final 30 days
  streak_day: {one: day and counting, other: days in a row}
  streak_week: {one: week and counting, other: weeks in a row}
  streak_month: {one: month and counting, other: months in a row}
  best_streak_day: {one: day at best, other: days in a row at best}
  best_streak_week: {one: week at best, other: weeks in a row at best}
  best_streak_month: {one: month at best, other: months in a row at best}
  comeback: {zero: comebacks needed, one: comeback, other: times I came back}
  season: {one: unit in the season, other: units in the season}
  receipt: {one: unit in the week, other: units in the week}
  receipt_so_far: {one: unit so far, other: units so far}
  clean: {one: "clean day in a year", other: "clean days in a year"}
  clean_in_year: {one: "clean day in {year}", other: "clean days in {year}"}
  lifetime_clean: {one: "clean day so far", other: "clean days, one at a time"}
  latest: "{unit} at the latest reading"
  average_measure: "{unit} on average in {year}"
  average_clean: "of days clean in {year}"
  streak_quarter: {one: "quarter and counting", other: "quarters in a row"}
  best_streak_quarter: {one: "quarter at best", other: "quarters in a row at best"}
  streak_year: {one: "year and counting", other: "years in a row"}
  best_streak_year: {one: "year at best", other: "years in a row at best"}
  streak_time: {one: "time and counting", other: "times in a row"}
  best_streak_time: {one: "time at best", other: "times in a row at best"}
  streak_clean: {one: "clean day and counting", other: "clean days in a row"}
  best_streak_clean: {one: "clean day at best", other: "clean days in a row at best"}
  in_period: "in {name}"
  in_a_year: "in a year"
  so_far: "so far"
  amount: "{unit} {when}"
  done: "{unit} done {when}"
  kept: "{unit} on record {when}"
  showed_up: {one: "time I showed up {when}", other: "times I showed up {when}"}
  entries: {one: "entry {when}", other: "entries {when}"}
  overview_so_far: {one: "day that counted so far", other: "days that counted so far"}
  heatmap_so_far: {one: "day done so far", other: "days done so far"}
  logged_so_far: {one: "day logged so far", other: "days logged so far"}
  clean_so_far: {one: "clean day so far", other: "clean days so far"}
  my_period: "My {name}"
  under_lanes: "A mark for every day that a habit was kept"
  under_spokes: "A spoke a day, as long as the effort"
  under_years: "Every year as a circle of days"
  in_season: "{unit} in the season"
  lifetime_amount: "{unit} so far"
  of_due: "of what was due {when}"
  milestone: "{unit} in all"
  milestone_logged: "{unit} logged"
  receipt_month: {one: "unit in the month", other: "units in the month"}
  receipt_year: {one: "unit in the year", other: "units in the year"}
  milestone_done: "{unit} done in all"
  fresh_start: {one: "fresh start", other: "fresh starts"}
  comeback_none_yet: "comebacks so far"
  mean: "{unit} on average {when}"
  counted: "{unit} that counted {when}"
  under_moods: "A spoke a day, in the colour of its mood"
  spacing: {one: "day from one to the next, on average", other: "days from one to the next, on average"}
about:
  title: Any small step counts
  idea: >-
    One page, one push-up, one minute. A day with a little in it is a different thing from a day with nothing, and
    coming back matters more than never stopping. These pages count the steps, and keep no score against anyone.
  day_score: >-
    The share of the day’s due habits that were done. With at least one habit done and a score of {threshold}% or more,
    the day is non-zero. A day on which nothing is due is rest, and the latest day stays open until it is over.
  units: >-
    A unit is one small piece of effort, such as a few pages or one set, so that different habits can be added up.
    Each is a block on the wall and in the pile. The weekly receipt counts them.
  completion: >-
    How much of what was due got done in the last 7, 30 or 90 days. Skipped days, rest days and the days before a habit
    began are left out. A habit with a weekly or monthly target is judged by the week or month.
  streaks_title: Streaks
  streaks: Days, weeks or months done in a row. A skip or a rest day does not break a streak, and does not lengthen it.
  comebacks: >-
    A comeback is doing a habit again after missing it. Time to return is how long such gaps last on average.
    Resilience is high when they are short, and recent ones count most.
  strength: A score that grows with every repetition and fades slowly. After a long run, a few misses hardly move it.
  shades_title: Reading the grids
  shades: >-
    A fuller colour means more was done, and the palest means part of the minimum. Grey is a day not done, a stroke
    is a skip and a dot is rest. The latest day is outlined, and a small triangle marks a change of goal or unit.
    A caret is a slip or a day over a limit, and two bars are a pause.
  active: "An active day is one on which something was done. Where nothing is ever due, weeks with an active day are counted in a row, and no day is missed."
  idea_plain: "These pages are made from a private record, and keep no score against anyone. A day that is not known is never counted against it."
missing:
  title: Nothing here
  text: This page has moved, or it never existed.
  home: Back to the start
highlight:
  title: "Highlights"
  none: "Nothing stands out yet. Records begin after eight weeks."
  named: "{name}: {text}"
  best_day: "{amount} on {date}, the most in a day so far"
  best_week: "{amount} in the week of {dates}, the best so far"
  best_month: "{amount} in {dates}, the best month so far"
  best_streak: "{amount} in a row on {date}, the longest run so far"
  done_days: "Reached {amount} on {date}"
  total: "Reached {amount} in all on {date}"
  streak: "{amount} in a row on {date}"
  comeback: "Back on {date}, after {amount} away"
  more: "{amount} ({dates}), up from {before} ({earlier})"
  less: "{amount} ({dates}), after {before} ({earlier})"
  next_milestone: "At the pace of the last 90 days, {amount} around {date}"
  year_total: "At the pace of the last 90 days, about {amount} in {year}"
  logged_days: "{amount} logged by {date}"
  target: "Reached the target of {amount} on {date}"
  target_named: "Reached “{name}” on {date}"
link:
  title: "What goes together"
  entry_mood: "Mood with entries"
  done: "{name}"
  without: "A clean day ({name})"
  within: "{name} within its limit"
  same_day: "{habit} goes with {difference} in {outcome} on the same day (likely {low} to {high}, over {days} days)."
  next_day: "{habit} goes with {difference} in {outcome} on the next day (likely {low} to {high}, over {days} days)."
  label: "{habit} · {outcome}"
  label_next: "{habit} · {outcome}, next day"
  caution: "A link does not show a cause. A good day may bring the habit about, or something else may bring both."
  no_outcome: "There is nothing to compare habits with. Log a mood or a measure on most days for about four months."
  too_little: "It is too early to say. That takes about {count} more weeks with a mood or measure on most days, and habits that are done on only some."
  none: "No link is clear from {days} days. A difference of about {size} would probably have shown; with twice as many days, one of about {smaller} would."
story:
  total_title: "Adding up"
  run_title: "Longest run"
  month_title: "Best month"
  return_title: "The return"
  improved_title: "Most improved"
  day_title: "Biggest day"
  milestone_title: "Milestone"
  change_title: "Then and now"
  weekday_title: "Strongest weekday"
  times: {one: "I showed up {count} time", other: "I showed up {count} times"}
  day: "{unit} in one day"
  return: {one: "day away, and then I came back", other: "days away, and then I came back"}
  improved: "{unit} now, up from {before}"
  more: "times I showed up, up from {before}"
  fewer: "times I showed up, after {before}"
  weekday: {one: "{count} habit done, on average", other: "{count} habits done, on average"}
  week_title: "Best week"
  longest_title: "Longest outing"
  weeks_title: "Week after week"
  pace_title: "Pace"
  days_title: "Day by day"
  mood_title: "Most days"
  lowest_title: "Lowest"
  highest_title: "Highest"
  step_title: "Biggest step"
  clean_title: "Not one slip"
  lifetime_title: "All in all"
  most: "{amount}, more than in any other"
  longest: "{unit} in one go"
  weeks: {one: "active week in a row", other: "active weeks in a row"}
  logged_weeks: {one: "week in a row with an entry", other: "weeks in a row with an entry"}
  pace: "{unit} on average"
  mood: {one: "is how {count} day felt", other: "is how {count} days felt"}
  reading: "{unit} on {date}"
  step: "{unit} on average, against the month before"
  step_week: "{unit} on average, against the week before"
  clean_months: {one: "whole month clean", other: "whole months clean"}
  clean_weeks: {one: "whole week clean", other: "whole weeks clean"}
  after: "{unit} now, after {before}"
  weekday_amount: "{amount} on average"
  weekday_done: "done on {share} of them"
  weekday_good: "{share} of them felt good or better"
  habits: {one: "habit kept {when}", other: "habits kept {when}"}
  months_title: "Month after month"
  months: {one: "month in a row with one or more", other: "months in a row with one or more"}
  rhythm_title: "The rhythm"
  year_title: "The year so far"
  share_clean: "of all days were clean {when}"
  activities: {one: "activity {when}", other: "activities {when}"}
picture:
  chain: "A chain has a link for each."
  growth: "A line climbs as the total grows."
  returns: "A line hops over each gap and lands on a dot."
  unbroken: "One line winds outwards without a gap."
  in_the_air: "A line has taken off over a gap, and has not landed yet."
  seeds: "A spiral has a dot for each day that it took."
  heat: "A calendar has a lit square for each."
  tiles: "A tile a day is filled as far as the day was done."
  readings: "A line follows the readings."
  totals: "Each habit has its total over a strip of its days."
  lanes: "A wheel has a ring for each habit, marked on the days when it was kept."
  spokes: "A wheel has a spoke for each day, as long as its effort."
  years: "Each year is a wheel of days."
  stacks: "Columns over time are stacked in the habits’ colours."
  columns: "Columns show the amounts over time."
  means: "Columns show the average over time."
  wave: "The season’s effort is drawn like a sound wave."
  wall: "A wall has a column of blocks for each day."
  months: "Its column is the tallest of the months."
  weekdays: "Its column is the tallest of the week."
  pair: "Two columns compare the periods."
  receipt: "It looks like a till receipt."
  shelf: "A shelf has a spine for each book."
  moods: "A ring has a spoke for each day, in the colour of its mood."
  clean: "A line runs through the days, and breaks only at a slip."
  distances: "Columns show the distance over time, and the longest outing is marked."
  pace: "A mark stands higher where the pace was faster."
  levels: "A column counts the days of each mood."
  ranges: "Each bar reaches from the lowest reading to the highest."
  steps: "Columns show how far the average moved."
  clean_parts: "A full column is a time without a slip."
  best_week: "Its column is the tallest of the weeks."
  road: "A road has a post for each stretch of the way."
  target: "A line runs beside the straight one that it has to keep up with."
opening:
  line: "{figure} {caption}"
  last_year: "in the last year"
  year_until: "in the year up to {date}"
  since: "since {date}"
  during: "({dates})"
  showed_up: {one: "I showed up {count} time {when}", other: "I showed up {count} times {when}"}
  times: {one: "time I showed up {when}", other: "times I showed up {when}"}
  kept: {one: "day on record {when}", other: "days on record {when}"}
  plain: "{unit} {when}"
  amount: "{unit} of {name} {when}"
  on_foot: "{unit} on foot {when}"
  mostly: "{unit} {when}, mostly {name}"
  within: {one: "day within the limit {when}", other: "days within the limit {when}"}
  without: {one: "day without {name} {when}", other: "days without {name} {when}"}
  without_run: {one: "day without {name}", other: "days without {name}"}
  clean: {one: "clean day {when}", other: "clean days {when}"}
  clean_run: {one: "clean day in a row", other: "clean days in a row"}
  share: "{count} in {all}"
  felt_good: "days felt good or better {when}"
  moods: {one: "day of moods noted {when}", other: "days of moods noted {when}"}
  down: "{unit} down {when}"
  up: "{unit} up {when}"
  latest: "{unit} at the latest reading"
  in_all: "in all"
  year_so_far: "in {year} so far"
mood:
  level_1: "Awful"
  level_2: "Bad"
  level_3: "Okay"
  level_4: "Good"
  level_5: "Great"
target:
  title: "{what} {when}"
  of: "{amount} of {name}"
  without: {one: "{count} day without {name}", other: "{count} days without {name}"}
  by: "by {date}"
  in_week: "in the week of {date}"
  progress: "{current} of {goal}"
  of_goal: "of {goal}"
  no_reading: "No reading yet"
  sentence: "{progress}, {outlook}."
  alone: "{text}."
  upcoming: "from {date} on"
  reached: "reached on {date}"
  ended: "{share} of the way"
  over: "until {date}"
  on_track: "on track"
  ahead: "{amount} ahead"
  behind: "{amount} behind"
  to_go: "{amount} to go"
  per_day: "{amount} a day from here"
  more_in: {one: "{amount} to go in {count} day", other: "{amount} to go in {count} days"}
  days_of: {one: "{missing} more of the {count} day left", other: "{missing} more of the {count} days left"}
  every_day: {one: "one more day", other: "each of the {count} days left"}
  days_left: {one: "{count} day left to add to it", other: "{count} days left to add to it"}
  forecast: "At the pace of the last 90 days, it would be reached around {date}."
  line: "To keep up"
  coming: "To come"
  past: "Earlier"
  reached_title: "Reached: {name}"
  mean: "{amount} on a week’s average"
