# German, model-translated from en.yaml.
format:
  plural: english
  decimal: ","
  group: "."
  months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  short_months: [Jan, Feb, Mär, Apr, Mai, Jun, Jul, Aug, Sep, Okt, Nov, Dez]
  weekdays: [Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  short_weekdays: [Mo, Di, Mi, Do, Fr, Sa, So]
  direction: ltr
  date_short: "{day}. {mon}"
  date_medium: "{day}. {mon} {year}"
  date_long: "{weekday}, {day}. {month} {year}"
  date_month: "{month} {year}"
  range: "{from} – {to}"
  range_in_year: "{from} – {to} {year}"
  percent: "{count}\_%"
  thousands: "{count}k"
  millions: "{count}M"
  minutes: "{count} Min."
  hours: "{count} Std."
  hours_minutes: "{hours} Std. {minutes} Min."
  nothing: "–"
  short_month: "{mon} {year}"
site:
  title: Kleine Schritte
  description: Kleine Schritte, Tag für Tag festgehalten.
  card_alt: "{site}: ein Jahr Gewohnheiten als Heatmap"
  skip: Zum Inhalt springen
  menu: Hauptmenü
  mode: Zwischen hell und dunkel wechseln
  private: Private Kopie. Sie zeigt alles, also bitte nicht veröffentlichen.
  made_with: Erstellt mit habitpress
  feed: Feed
  reminders: Erinnerungen
  data: Daten
  as_of: "Stand: {date}"
  title_of: "{name}-Tagebuch"
  title_without: "Ohne {name}"
menu:
  home: Start
  stats: Statistik
  receipts: Bons
  years: Jahre
  routines: Routinen
  about: Info
  insights: "Einsichten"
  targets: "Ziele"
count:
  day: {one: "{count} Tag", other: "{count} Tage"}
  week: {one: "{count} Woche", other: "{count} Wochen"}
  month: {one: "{count} Monat", other: "{count} Monate"}
  unit: {one: "{count} Einheit", other: "{count} Einheiten"}
  done_day: {one: "{count} Tag geschafft", other: "{count} Tage geschafft"}
  non_zero_day: {one: "{count} aktiver Tag", other: "{count} aktive Tage"}
  quarter: {one: "{count} Quartal", other: "{count} Quartale"}
  year: {one: "{count} Jahr", other: "{count} Jahre"}
  time: "{count}-mal"
  clean_day: {one: "{count} Tag ohne", other: "{count} Tage ohne"}
  logged_day: {one: "{count} Tag erfasst", other: "{count} Tage erfasst"}
  active_day: {one: "{count} aktiver Tag", other: "{count} aktive Tage"}
  good_day: {one: "{count} guter Tag", other: "{count} gute Tage"}
  slip: "{count} Ausrutscher"
noun:
  day: {one: Tag, other: Tage}
  week: {one: Woche, other: Wochen}
  month: {one: Monat, other: Monate}
  unit: {one: Einheit, other: Einheiten}
  minute: Min.
  quarter: {one: "Quartal", other: "Quartale"}
  year: {one: "Jahr", other: "Jahre"}
  time: Mal
  hour: Std.
  active_day: {one: "aktiver Tag", other: "aktive Tage"}
  kept_day: {one: "erfasster Tag", other: "erfasste Tage"}
  clean_day: {one: "Tag ohne", other: "Tage ohne"}
  whole_hour: {one: "Stunde", other: "Stunden"}
  whole_minute: {one: "Minute", other: "Minuten"}
  good_day: {one: "guter Tag", other: "gute Tage"}
state:
  done: Geschafft
  non_zero: Aktiv
  logged: Eingetragen
  partial: Teilweise
  missed: Nicht gemacht
  over: Über dem Limit
  skipped: Ausgesetzt
  rest: Pause
  pending: Noch offen
  unknown: Unbekannt
  outside: Nicht erfasst
  no_entry: Kein Eintrag
  open: Offen
  within: Im Limit
  clean: Ohne
  slip: Ausrutscher
  paused: Pausiert
  active: "Aktiv"
  felt: "Kräftiger ist besser"
standing:
  week: "{amount} diese Woche"
  month: "{amount} diesen Monat"
  in_week: "{amount} in der Woche"
  in_month: "{amount} im Monat"
  since: "{amount} seit {date}"
  on: "{amount} ({date})"
schedule:
  daily: Jeden Tag
  times: {one: "Einmal in {days} Tagen", other: "{count}-mal in {days} Tagen"}
  days_per_week: {one: Einmal pro Woche, other: "{count} Tage pro Woche"}
  days_per_month: {one: Einmal pro Monat, other: "{count} Tage pro Monat"}
  sum_per_week: Jede Woche
  sum_per_month: Jeden Monat
  free: Wann immer es passt
  days_per_quarter: {one: "Einmal im Quartal", other: "{count} Tage im Quartal"}
  days_per_year: {one: "Einmal im Jahr", other: "{count} Tage im Jahr"}
  days_per_span: "{count} Tage alle {span}"
  every: "Alle {span}"
  sum_per_quarter: Pro Quartal
  sum_per_year: Pro Jahr
rule:
  minimum: "mindestens {amount}"
  goal: "Ziel {amount}"
  limit: "höchstens {amount}"
  unit: "eine Einheit: {amount}"
  quit: Darauf verzichten
  measure: Im Verlauf gemessen
today:
  done: Heute zählt
  pending: Heute ist noch offen
  rest: Heute steht nichts an
  outside: Bereit für den Anfang
  unknown: Über heute ist nichts bekannt
home:
  empty_title: Bereit für den Anfang
  empty: Noch ist keine Gewohnheit veröffentlicht. Der erste kleine Schritt erscheint hier.
  left: {one: "Noch {count} Gewohnheit", other: "Noch {count} Gewohnheiten"}
  nothing_left: Es ist nichts mehr zu tun.
  quiet: "Pause seit dem {date}. Jeder Tag ist ein guter Tag, um zurückzukommen."
  units_today: {one: "{count} Einheit heute", other: "{count} Einheiten heute"}
  year: Das letzte Jahr
  year_until: "Das Jahr bis zum {date}"
  habit_of_the_day: Gewohnheit des Tages
  floor: "{units} von {floor} Einheiten diese Woche"
  habits: Gewohnheiten
  compact: Kompakt
  tasks: Aufgaben
  categories: Kategorien
  seasons: Phasen
  archived: Archiviert
  done: {zero: Ein Anfang ist gemacht, one: "{count} Gewohnheit geschafft", other: "{count} Gewohnheiten geschafft"}
  showed_up_year: "Im letzten Jahr bin ich {count} Mal drangeblieben"
  showed_up_since: "Seit {date} bin ich {count} Mal drangeblieben"
  showed_up_until: "Im Jahr bis {date} bin ich {count} Mal drangeblieben"
  on_record: {one: "{count} Tag erfasst", other: "{count} Tage erfasst"}
  adds_up: "Das ergibt"
  among_them: "Darunter"
  and: "und"
  for_habit: "({name})"
  block_note: "Ein Block ist eine Einheit: ein kleines Stück Einsatz."
  score_note: "Anteil der geschafften fälligen Gewohnheiten"
  year_note: "Ein Feld ist ein Tag. Es ist farbig, sobald {threshold} % der fälligen Gewohnheiten geschafft sind, und kräftiger bei mehr."
  whole_receipt: "Den ganzen Bon ansehen"
  cards: "Karten zum Teilen"
  floor_met: {one: "{count} Einheit diese Woche ✓", other: "{count} Einheiten diese Woche ✓"}
  dormant: {one: "{count} frühere Gewohnheit", other: "{count} frühere Gewohnheiten"}
  also: "Außerdem:"
  activity_note: "Ein Feld ist ein Tag, und umso kräftiger, je mehr geschafft wurde."
figure:
  day_score: Tageswert
  streak: Serie
  current_streak: Aktuelle Serie
  best_streak: Beste Serie
  comebacks: Comebacks
  resilience: Resilienz
  time_to_return: Zeit bis zur Rückkehr
  done_days: Geschaffte Tage
  logged_days: Erfasste Tage
  non_zero_days: Aktive Tage
  strength: Stärke
  completion: Erfüllung
  average: Schnitt pro Tag
  average_30: Schnitt über 30 Tage
  units: Einheiten
  lifetime_units: Einheiten insgesamt
  today: Heute
  this_week: Diese Woche
  lifetime: Insgesamt
  week_of: "Woche vom {date}"
  latest: Zuletzt
  lowest: Tiefstwert
  highest: Höchstwert
  change: Änderung
  change_since: "Änderung seit {date}"
  clean_for: Ohne seit
  longest_clean: Längste Zeit ohne
  clean_days: Tage ohne
  days_within: Tage im Limit
  day_score_comebacks: Comebacks im Tageswert
  habit_comebacks: Comebacks der Gewohnheiten
  since: "Seit {date}"
  mean: Durchschnitt
  habits: {one: Gewohnheit, other: Gewohnheiten}
  times_done: "Mal drangeblieben"
  active_days: "Tage mit etwas Geschafftem"
  share_done: "Von allem Fälligen"
  units_explained: "Einheiten (kleine Stücke Einsatz)"
  day_score_streak: "Beste Serie zählender Tage"
  days_active: "Aktive Tage"
  active_weeks: "Aktive Wochen in Folge"
  most_active_weeks: "Meiste aktive Wochen in Folge"
  time_moving: "In Bewegung"
  pace: "Mittleres Tempo"
  longest: "Längste Strecke"
  typical_day: "An einem aktiven Tag"
  days_over: "Tage über dem Limit"
  share_clean: "Aller Tage frei"
  good_days: "Gute Tage"
  readings: "Messungen"
  clean_since: "Freie Tage seit {date}"
  spacing: "Mittlerer Abstand"
habit:
  final_year: Ihr letztes Jahr
  wall: Die Mauer
  amounts: Tag für Tag
  mood: Stimmung
  completion_lines: Erfüllung im Verlauf
  trend: Geschaffte Tage im Verlauf
  calendar: Die letzten 60 Tage
  entries: Neueste Einträge
  weekdays: Nach Wochentag
  streaks: Beste Serien
  hours: Tageszeit
  milestones: Meilensteine
  notes: Notizen
  years: Jahr für Jahr
  started: Begonnen
  after_days: {one: "nach {count} Tag", other: "nach {count} Tagen"}
  reminder: Erinnerung
  link: Link
  private: Privat
  under_pace: "Noch Luft: {units} von {floor} Einheiten"
  totals: Summen
  means: Monat für Monat
  slips: Ausrutscher
  clean_runs: Längste Zeiten ohne
  lately: "In letzter Zeit"
  over_time: "Im Lauf der Zeit"
  patterns: "Muster und Meilensteine"
  adding_up: "Aufsummiert"
  glossary: "Was diese Zahlen bedeuten"
  lead_amount: {one: "Seit {date}, mit {count} geschafften Tag.", other: "Seit {date}, mit {count} geschafften Tagen."}
  lead_check: {one: "Geschafft an {count} Tag seit {date}.", other: "Geschafft in den {count} Tagen seit {date}."}
  lead_limit: {one: "Im Limit, an {count} Tag seit {date}.", other: "Im Limit, in den {count} Tagen seit {date}."}
  lead_quit: {one: "An {count} Tag seit {date}.", other: "In den {count} Tagen seit {date}."}
  lead_mood: {one: "Im Schnitt, über {count} erfassten Tag seit {date}.", other: "Im Schnitt, über {count} erfasste Tage seit {date}."}
  lead_measure: {one: "Der neueste von {count} Wert seit {date}.", other: "Der neueste von {count} Werten seit {date}."}
  lead_streak: "Die jüngste Serie: {steps}."
nudge:
  after_fresh: Bereit, wenn du es bist.
  after_partial: "Gestern war ein Anfang. Schon mit {minimum} zählt der heutige Tag."
  after_one: Ein freier Tag ist nur ein Tag.
  after_two: Zwei ruhige Tage. Ein kleiner Schritt genügt.
  after_few: "{count} Tage Pause. Auch die kleinste Version zählt."
  after_many: Sie ist noch da, wann immer du magst.
table: {date: Datum, amount: Menge, habit: Gewohnheit}
stats:
  lead: "Der Tageswert ist der Anteil der fälligen Gewohnheiten, die geschafft wurden. Ab {threshold}\_% ist ein Tag aktiv."
  top: Die meisten Einheiten diese Woche
  top_in: "Die meisten Einheiten, {dates}"
  over_time: "Aktive Tage im Verlauf"
year:
  title: "{year} im Rückblick"
  top: Die meisten Einheiten
  wheel_note: "Das Rad läuft von oben im Uhrzeigersinn. Ein Ring ist eine Gewohnheit, ein Strich ein geschaffter Tag."
  by_week: "Woche für Woche"
  by_week_note: "Ein höherer, kräftigerer Balken ist eine Woche mit mehr geschafften Tagen."
  receipt: "Der Bon des Jahres"
routine:
  lead: Schritte der Reihe nach, und wie sie in 90 Tagen liefen.
  kind: {morning: Morgen, daily-plan: Tagesplan, evening: Abend, weekly-plan: Wochenplan}
  finished: {one: "Beendet, von {count} Durchlauf", other: "Beendet, von {count} Durchläufen"}
  time: Tatsächlich / geplant
  most_skipped: {one: "Am häufigsten ausgelassen: {name}, einmal", other: "Am häufigsten ausgelassen: {name}, {count}-mal"}
  day_plan: Der Plan für heute
  week_plan: Der Plan für diese Woche
  last_week_plan: Der Plan der letzten Woche
  plan_for: "Plan für {dates}"
receipt:
  lead: "Was jede Woche, jeder Monat und jedes Jahr ergab, in Einheiten."
  week: "Woche {number}, {year}"
  week_so_far: "Woche {number}, {year}, bisher"
  short: "KW {number}"
  general_effort: Sonstiges
  more: "{count} weitere"
  total: Einheiten gesamt
  average: Schnitt pro Tag
  change: Zur Vorwoche
  non_zero_days: Aktive Tage
  best_day: Bester Tag
  comebacks: Gewohnheits-Comebacks
  floors_met: Wochenmarken erreicht
  thanks: Danke fürs Dranbleiben.
  first: Die erste Woche. Willkommen.
  quiet: Eine ruhige Woche. Pausen gehören dazu.
  previous: ← Woche davor
  next: Woche danach →
  so_far: "{name}, bisher"
  partial: "Unvollständig: bis {date}."
  change_month: Zum Vormonat
  change_year: Zum Vorjahr
  quiet_month: Ein ruhiger Monat. Pausen gehören dazu.
  quiet_year: Ein ruhiges Jahr. Pausen gehören dazu.
  within: "{count} von {days} im Limit"
  mean: Schnitt
  mark_key: "● geschafft  ○ nicht  · nicht fällig"
  unit_note: "Eine Einheit ist ein kleines Stück Einsatz."
  stamp: "Neuer Rekord"
  mean_of: "Ø {amount}"
  subject: "{site}: {heading} ({units})"
  on_site: "Auf der Website ansehen"
  from_tasks: "Davon aus Aufgaben"
  lead_plain: "Was jede Woche, jeder Monat und jedes Jahr ergeben hat."
  sum: "Summe"
  clean_key: "─ frei  ^ Ausrutscher"
  logged_key: "● eingetragen"
  thanks_plain: "Ein Tag nach dem anderen."
share:
  title: Einbetten
  snippet: In ein Profil-README oder eine andere Seite einfügen. Das Bild folgt dem hellen und dunklen Modus.
  no_base_url: Die Adresse dieser Seite gehört an die Stelle von example.org.
  copy: Kopieren
  copied: Kopiert
  heatmap: Heatmap
  today: Tages-Widget
  badge: Abzeichen
  card: Karte herunterladen
  wheel: "Rad"
chart:
  all_habits: Alle Gewohnheiten
  last_days: "Letzte {count} Tage"
  final_days: "{count} Tage vor dem Ende"
  minimum: Minimum
  goal: Ziel
  limit: Limit
  of_days: "{count} von {days}"
  of_planned: "{actual} / {planned}"
  in_a_row: "{steps} in Folge"
  nothing_yet: Keine Daten
  total_by_week: "Pro Woche ({unit})"
  count_by_week: Pro Woche
  mean_by_week: Schnitt pro Woche
  slips_by_week: Tage mit Ausrutscher pro Woche
  total_by_month: "Pro Monat ({unit})"
  count_by_month: Pro Monat
  mean_by_month: Schnitt pro Monat
  slips_by_month: Tage mit Ausrutscher pro Monat
  total_by_year: "Pro Jahr ({unit})"
  count_by_year: Pro Jahr
  mean_by_year: Schnitt pro Jahr
  slips_by_year: Tage mit Ausrutscher pro Jahr
  a_week: "{amount} pro Woche"
  a_day: "{amount} pro Tag"
  a_month: "{amount} pro Monat"
  longest: "Am längsten: {amount}"
summary:
  heatmap: "Heatmap für {name}, {dates}: {detail}"
  grid: "{name}, {dates}: {detail}"
  calendar: "Kalender für {name}, {dates}: {detail}"
  wall: "Mauer für {name}, {dates}: {detail}"
  pile: "Stapel vom {dates}: {detail}"
  ring: "{name}, {dates}: {detail}"
  today: "{name}, {dates}: {detail}"
  completion: "Erfüllung für {name}: {detail}"
  completion_lines: "Erfüllung für {name}, {dates}. Am Ende: {detail}"
  average_lines: "Tagesschnitt für {name}, {dates}. Am Ende: {detail}"
  bars: "{name} nach Tagen, {dates}: insgesamt {detail}"
  mood: "{name}, {dates}: im Schnitt {detail}"
  trend: "{name} im Verlauf, {dates}: {detail}"
  weekdays: "{name} nach Wochentag: {detail}"
  hours: "Einträge für {name} nach Stunde: {detail}"
  streaks: "Beste Serien für {name}: {detail}"
  ranking: "Einheiten nach Gewohnheit, {dates}: {detail}"
  routine: "Tatsächliche und geplante Zeit je Schritt: {detail}"
  matrix: "Geschaffte Tage nach Gewohnheit, {dates}: {detail}"
  measure: "{name}, {dates}. {detail}"
  totals: "{name}, {dates}. {detail}"
  wheel: "Rad für {name}, {dates}: {detail}"
  cumulative: "{name} aufsummiert, {dates}: {detail}"
card:
  title: "{name}"
  overview: {one: aktiver Tag in einem Jahr, other: aktive Tage in einem Jahr}
  overview_in_year: {one: "aktiver Tag im Jahr {year}", other: "aktive Tage im Jahr {year}"}
  heatmap: {one: Tag in einem Jahr, other: Tage in einem Jahr}
  heatmap_in_year: {one: "Tag im Jahr {year}", other: "Tage im Jahr {year}"}
  logged: {one: Tag in einem Jahr erfasst, other: Tage in einem Jahr erfasst}
  logged_in_year: {one: "Tag im Jahr {year} erfasst", other: "Tage im Jahr {year} erfasst"}
  lifetime: {one: Einheit bisher, other: "Einheiten, eine nach der anderen"}
  lifetime_days: {one: Tag bisher, other: "Tage, einer nach dem anderen"}
  average: "{unit} pro Tag im Jahr {year}"
  average_check: "aller Tage im Jahr {year}"
  average_mood: "im Schnitt im Jahr {year}"
  wall: {one: Einheit in zwei Wochen, other: Einheiten in zwei Wochen}
  completion: in den letzten 30 Tagen
  completion_final: in den 30 Tagen vor dem Ende
  streak_day: {one: Tag und weiter geht’s, other: Tage in Folge}
  streak_week: {one: Woche und weiter geht’s, other: Wochen in Folge}
  streak_month: {one: Monat und weiter geht’s, other: Monate in Folge}
  best_streak_day: {one: Tag als Bestwert, other: Tage in Folge als Bestwert}
  best_streak_week: {one: Woche als Bestwert, other: Wochen in Folge als Bestwert}
  best_streak_month: {one: Monat als Bestwert, other: Monate in Folge als Bestwert}
  comeback: {zero: Comebacks nötig, one: Comeback, other: Mal zurückgekommen}
  season: {one: Einheit in dieser Phase, other: Einheiten in dieser Phase}
  receipt: {one: Einheit in der Woche, other: Einheiten in der Woche}
  receipt_so_far: {one: Einheit bisher, other: Einheiten bisher}
  clean: {one: "Tag ohne in einem Jahr", other: "Tage ohne in einem Jahr"}
  clean_in_year: {one: "Tag ohne im Jahr {year}", other: "Tage ohne im Jahr {year}"}
  lifetime_clean: {one: "Tag ohne bisher", other: "Tage ohne, einer nach dem anderen"}
  latest: "{unit} bei der letzten Messung"
  average_measure: "{unit} im Schnitt {year}"
  average_clean: "der Tage ohne im Jahr {year}"
  streak_quarter: {one: "Quartal, und es geht weiter", other: "Quartale in Folge"}
  best_streak_quarter: {one: "Quartal als Bestwert", other: "Quartale in Folge als Bestwert"}
  streak_year: {one: "Jahr, und es geht weiter", other: "Jahre in Folge"}
  best_streak_year: {one: "Jahr als Bestwert", other: "Jahre in Folge als Bestwert"}
  streak_time: {one: "Mal, und es geht weiter", other: "Mal in Folge"}
  best_streak_time: {one: "Mal als Bestwert", other: "Mal in Folge als Bestwert"}
  streak_clean: {one: "Tag ohne, und es geht weiter", other: "Tage ohne in Folge"}
  best_streak_clean: {one: "Tag ohne als Bestwert", other: "Tage ohne in Folge als Bestwert"}
  in_period: "({name})"
  in_a_year: "in einem Jahr"
  so_far: "bisher"
  amount: "{unit} {when}"
  done: "{unit} geschafft {when}"
  kept: "{unit} erfasst {when}"
  showed_up: "Mal drangeblieben {when}"
  entries: {one: "Eintrag {when}", other: "Einträge {when}"}
  overview_so_far: {one: "Tag, der bisher zählt", other: "Tage, die bisher zählen"}
  heatmap_so_far: {one: "Tag bisher geschafft", other: "Tage bisher geschafft"}
  logged_so_far: {one: "Tag bisher erfasst", other: "Tage bisher erfasst"}
  clean_so_far: {one: "Tag ohne bisher", other: "Tage ohne bisher"}
  my_period: "Mein {name}"
  under_lanes: "Ein Strich für jeden geschafften Tag"
  under_spokes: "Eine Speiche pro Tag, so lang wie der Einsatz"
  under_years: "Jedes Jahr als Kreis aus Tagen"
  in_season: "{unit} in dieser Phase"
  lifetime_amount: "{unit} bisher"
  of_due: "vom Fälligen {when}"
  milestone: "{unit} insgesamt"
  milestone_logged: "{unit} erfasst"
  receipt_month: {one: "Einheit im Monat", other: "Einheiten im Monat"}
  receipt_year: {one: "Einheit im Jahr", other: "Einheiten im Jahr"}
  milestone_done: "{unit} insgesamt geschafft"
  fresh_start: {one: "Neuanfang", other: "Neuanfänge"}
  comeback_none_yet: "Comebacks bisher"
  mean: "{unit} im Schnitt {when}"
  counted: "{unit}, die zählen, {when}"
  under_moods: "Eine Speiche pro Tag, in der Farbe der Stimmung"
  spacing: {one: "Tag Abstand im Schnitt", other: "Tage Abstand im Schnitt"}
about:
  title: Jeder kleine Schritt zählt
  idea: >-
    Eine Seite, ein Liegestütz, eine Minute. Ein Tag mit wenig ist etwas anderes als ein Tag mit nichts, und
    Zurückkommen ist wichtiger, als nie aufzuhören. Diese Seiten zählen die Schritte und rechnen niemandem etwas vor.
  day_score: >-
    Der Anteil der fälligen Gewohnheiten eines Tages, die geschafft wurden. Mit mindestens einer geschafften Gewohnheit
    und einem Wert ab {threshold} % ist der Tag aktiv. Ein Tag, an dem nichts ansteht, ist Pause, und der letzte Tag bleibt bis zum Schluss offen.
  units: >-
    Eine Einheit ist ein kleines Stück Einsatz, etwa ein paar Seiten oder ein Satz, damit sich verschiedene Gewohnheiten
    zusammenzählen lassen. Jede ist ein Stein in der Mauer und im Stapel. Der Wochenbon zählt sie.
  completion: >-
    Wie viel vom Fälligen in den letzten 7, 30 oder 90 Tagen geschafft wurde. Ausgesetzte Tage, Pausen und die Tage vor dem
    Beginn bleiben außen vor. Eine Gewohnheit mit Wochen- oder Monatsziel wird nach Woche oder Monat bewertet.
  streaks_title: Serien
  streaks: Tage, Wochen oder Monate in Folge. Aussetzen oder eine Pause beendet eine Serie nicht und verlängert sie auch nicht.
  comebacks: >-
    Ein Comeback heißt, nach einer Lücke wieder anzufangen. Die Zeit bis zur Rückkehr ist die mittlere Länge solcher Lücken.
    Die Resilienz ist hoch, wenn sie kurz sind, und die jüngsten zählen am meisten.
  strength: Ein Wert, der mit jeder Wiederholung wächst und langsam verblasst. Nach langer Zeit ändern ein paar Lücken kaum etwas.
  shades_title: Die Raster lesen
  shades: >-
    Eine kräftigere Farbe heißt mehr, die blasseste einen Teil des Minimums. Grau ist nicht gemacht, ein Strich ist
    ausgesetzt und ein Punkt ist Pause. Der letzte Tag ist umrandet, und ein kleines Dreieck zeigt ein neues Ziel oder eine neue Einheit.
    Ein Winkel ist ein Ausrutscher oder ein Tag über dem Limit, zwei Balken sind eine Pause.
  active: "Ein aktiver Tag ist einer, an dem etwas geschafft wurde. Wo nie etwas fällig ist, zählen Wochen mit einem aktiven Tag in Folge, und kein Tag gilt als verpasst."
  idea_plain: "Diese Seiten entstehen aus privaten Aufzeichnungen und rechnen niemandem etwas vor. Ein unbekannter Tag zählt nie dagegen."
missing:
  title: Hier ist nichts
  text: Diese Seite ist umgezogen oder hat nie existiert.
  home: Zurück zum Start
highlight:
  title: "Höhepunkte"
  none: "Noch fällt nichts auf. Rekorde gibt es nach acht Wochen."
  named: "{name}: {text}"
  best_day: "{amount} am {date}, so viel wie an keinem Tag zuvor"
  best_week: "{amount} in der Woche {dates}, der besten bis dahin"
  best_month: "{amount} im {dates}, dem besten Monat bis dahin"
  best_streak: "{amount} in Folge am {date}, die längste Serie bis dahin"
  done_days: "{amount} erreicht am {date}"
  total: "Insgesamt {amount} erreicht am {date}"
  streak: "{amount} in Folge am {date}"
  comeback: "Wieder dabei am {date}; die Pause dauerte {amount}"
  more: "{amount} ({dates}), mehr als zuvor: {before} ({earlier})"
  less: "{amount} ({dates}), zuvor {before} ({earlier})"
  next_milestone: "Im Tempo der letzten 90 Tage: {amount} um den {date}"
  year_total: "Im Tempo der letzten 90 Tage: etwa {amount} im Jahr {year}"
  logged_days: "{amount} erfasst bis zum {date}"
  target: "Das Ziel von {amount} am {date} erreicht"
  target_named: "„{name}“ am {date} erreicht"
link:
  title: "Was zusammen auftritt"
  entry_mood: "Stimmung der Einträge"
  done: "{name}"
  without: "Ein Tag ohne ({name})"
  within: "{name} im Limit"
  same_day: "{habit} geht am selben Tag mit {difference} bei {outcome} einher (wahrscheinlich {low} bis {high}, aus {days} Tagen)."
  next_day: "{habit} geht am nächsten Tag mit {difference} bei {outcome} einher (wahrscheinlich {low} bis {high}, aus {days} Tagen)."
  label: "{habit} · {outcome}"
  label_next: "{habit} · {outcome}, Folgetag"
  caution: "Ein Zusammenhang zeigt keine Ursache. Ein guter Tag kann zur Gewohnheit führen, oder etwas Drittes zu beidem."
  no_outcome: "Es gibt nichts, womit sich Gewohnheiten vergleichen ließen. Erfasse etwa vier Monate lang an den meisten Tagen eine Stimmung oder einen Messwert."
  too_little: "Dafür ist es zu früh. Es braucht noch etwa {count} Wochen mit fast täglicher Stimmung oder Messung, und Gewohnheiten, die nicht jeden Tag gelingen."
  none: "Aus {days} Tagen ergibt sich kein klarer Zusammenhang. Ein Unterschied von etwa {size} wäre wohl aufgefallen, mit doppelt so vielen Tagen einer von etwa {smaller}."
story:
  total_title: "Das kam zusammen"
  run_title: "Längste Serie"
  month_title: "Bester Monat"
  return_title: "Die Rückkehr"
  improved_title: "Am meisten gesteigert"
  day_title: "Größter Tag"
  milestone_title: "Meilenstein"
  change_title: "Damals und jetzt"
  weekday_title: "Stärkster Wochentag"
  times: "{count} Mal drangeblieben"
  day: "{unit} an einem Tag"
  return: {one: "Tag Pause, dann ging es weiter", other: "Tage Pause, dann ging es weiter"}
  improved: "{unit} jetzt, zuvor {before}"
  more: "Mal drangeblieben, zuvor {before}"
  fewer: "Mal drangeblieben, nach {before}"
  weekday: {one: "im Schnitt {count} Gewohnheit geschafft", other: "im Schnitt {count} Gewohnheiten geschafft"}
  week_title: "Beste Woche"
  longest_title: "Längste Strecke"
  weeks_title: "Woche für Woche"
  pace_title: "Tempo"
  days_title: "Tag für Tag"
  mood_title: "Die meisten Tage"
  lowest_title: "Tiefstwert"
  highest_title: "Höchstwert"
  step_title: "Größter Schritt"
  clean_title: "Kein Ausrutscher"
  lifetime_title: "Alles in allem"
  most: "{amount}, mehr als sonst"
  longest: "{unit} am Stück"
  weeks: {one: "aktive Woche in Folge", other: "aktive Wochen in Folge"}
  logged_weeks: {one: "Woche in Folge mit Eintrag", other: "Wochen in Folge mit Eintrag"}
  pace: "{unit} im Schnitt"
  mood: {one: "so war {count} Tag", other: "so waren {count} Tage"}
  reading: "{unit} am {date}"
  step: "{unit} im Schnitt, gegenüber dem Vormonat"
  step_week: "{unit} im Schnitt, gegenüber der Vorwoche"
  clean_months: {one: "ganzer Monat frei", other: "ganze Monate frei"}
  clean_weeks: {one: "ganze Woche frei", other: "ganze Wochen frei"}
  after: "{unit} jetzt, nach {before}"
  weekday_amount: "{amount} im Schnitt"
  weekday_done: "an {share} davon geschafft"
  weekday_good: "{share} davon waren gut oder besser"
  habits: {one: "Gewohnheit gepflegt {when}", other: "Gewohnheiten gepflegt {when}"}
  months_title: "Monat für Monat"
  months: {one: "aktiver Monat in Folge", other: "aktive Monate in Folge"}
  rhythm_title: "Der Rhythmus"
  year_title: "Das Jahr bisher"
  share_clean: "aller Tage waren frei {when}"
  activities: {one: "Aktivität {when}", other: "Aktivitäten {when}"}
picture:
  chain: "Eine Kette hat für jedes ein Glied."
  growth: "Eine Linie steigt mit der Summe."
  returns: "Eine Linie springt über jede Lücke und landet auf einem Punkt."
  unbroken: "Eine Linie windet sich ohne Lücke nach außen."
  in_the_air: "Eine Linie setzt über eine Lücke und ist noch nicht gelandet."
  seeds: "Eine Spirale hat einen Punkt für jeden Tag bis dahin."
  heat: "Ein Kalender hat für jeden ein farbiges Feld."
  tiles: "Eine Kachel pro Tag ist so weit gefüllt, wie er geschafft wurde."
  readings: "Eine Linie folgt den Messwerten."
  totals: "Jede Gewohnheit hat ihre Summe über einem Streifen ihrer Tage."
  lanes: "Ein Rad hat einen Ring pro Gewohnheit, markiert an den geschafften Tagen."
  spokes: "Ein Rad hat eine Speiche pro Tag, so lang wie der Einsatz."
  years: "Jedes Jahr ist ein Rad aus Tagen."
  stacks: "Säulen im Zeitverlauf sind in den Farben der Gewohnheiten gestapelt."
  columns: "Säulen zeigen die Mengen im Zeitverlauf."
  means: "Säulen zeigen den Durchschnitt im Zeitverlauf."
  wave: "Der Einsatz der Phase ist wie eine Schallwelle gezeichnet."
  wall: "Eine Wand hat für jeden Tag eine Säule aus Blöcken."
  months: "Seine Säule ist die höchste aller Monate."
  weekdays: "Seine Säule ist die höchste der Woche."
  pair: "Zwei Säulen vergleichen die Zeiträume."
  receipt: "Es sieht aus wie ein Kassenbon."
  shelf: "Ein Regal hat für jedes Buch einen Rücken."
  moods: "Ein Ring hat für jeden Tag eine Speiche in der Farbe seiner Stimmung."
  clean: "Eine Linie läuft durch die Tage und reißt nur bei einem Ausrutscher."
  distances: "Säulen zeigen die Strecke im Verlauf; die längste ist markiert."
  pace: "Eine Marke steht höher, wo das Tempo schneller war."
  levels: "Eine Säule zählt die Tage jeder Stimmung."
  ranges: "Jeder Balken reicht vom niedrigsten bis zum höchsten Wert."
  steps: "Säulen zeigen, wie weit sich der Schnitt bewegt hat."
  clean_parts: "Eine volle Säule ist eine Zeit ohne Ausrutscher."
  best_week: "Ihre Säule ist die höchste der Wochen."
  road: "Ein Weg hat für jedes Stück einen Pfosten."
  target: "Eine Linie läuft neben der geraden, mit der sie Schritt halten soll."
opening:
  line: "{figure} {caption}"
  last_year: "im letzten Jahr"
  year_until: "im Jahr bis {date}"
  since: "seit {date}"
  during: "({dates})"
  showed_up: "Ich war {when} {count}-mal dabei"
  times: "Mal dabei {when}"
  kept: {one: "Tag festgehalten {when}", other: "Tage festgehalten {when}"}
  plain: "{unit} {when}"
  amount: "{unit} {name} {when}"
  on_foot: "{unit} zu Fuß {when}"
  mostly: "{unit} {when}, vor allem {name}"
  within: {one: "Tag im Limit {when}", other: "Tage im Limit {when}"}
  without: {one: "Tag ohne {name} {when}", other: "Tage ohne {name} {when}"}
  without_run: {one: "Tag ohne {name}", other: "Tage ohne {name}"}
  clean: {one: "freier Tag {when}", other: "freie Tage {when}"}
  clean_run: {one: "freier Tag in Folge", other: "freie Tage in Folge"}
  share: "{count} von {all}"
  felt_good: "Tagen waren {when} gut oder besser"
  moods: {one: "Tag mit notierter Stimmung {when}", other: "Tage mit notierter Stimmung {when}"}
  down: "{unit} weniger {when}"
  up: "{unit} mehr {when}"
  latest: "{unit} bei der letzten Messung"
  in_all: "insgesamt"
  year_so_far: "bisher in {year}"
mood:
  level_1: "Mies"
  level_2: "Schlecht"
  level_3: "Okay"
  level_4: "Gut"
  level_5: "Super"
target:
  title: "{what} {when}"
  of: "{amount} {name}"
  without: {one: "{count} Tag ohne {name}", other: "{count} Tage ohne {name}"}
  by: "bis {date}"
  in_week: "in der Woche vom {date}"
  progress: "{current} von {goal}"
  of_goal: "von {goal}"
  no_reading: "Noch keine Messung"
  sentence: "{progress}, {outlook}."
  alone: "{text}."
  upcoming: "ab {date}"
  reached: "erreicht am {date}"
  ended: "{share} des Weges"
  over: "bis {date}"
  on_track: "im Plan"
  ahead: "{amount} voraus"
  behind: "{amount} zurück"
  to_go: "noch {amount}"
  per_day: "ab jetzt {amount} am Tag"
  more_in: {one: "noch {amount} an {count} Tag", other: "noch {amount} in {count} Tagen"}
  days_of: "noch {missing} von {count} übrigen Tagen"
  every_day: {one: "noch ein Tag", other: "jeder der {count} übrigen Tage"}
  days_left: {one: "noch {count} Tag, um mehr zu sammeln", other: "noch {count} Tage, um mehr zu sammeln"}
  forecast: "Im Tempo der letzten 90 Tage wäre es um den {date} erreicht."
  line: "Der Plan"
  coming: "Demnächst"
  past: "Frühere"
  reached_title: "Erreicht: {name}"
  mean: "{amount} im Wochenmittel"
