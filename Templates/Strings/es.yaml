# Spanish, model-translated from en.yaml.
format:
  direction: ltr
  plural: english
  decimal: ","
  group: "."
  months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  short_months: [ene, feb, mar, abr, may, jun, jul, ago, sep, oct, nov, dic]
  weekdays: [lunes, martes, miércoles, jueves, viernes, sábado, domingo]
  short_weekdays: [lun, mar, mié, jue, vie, sáb, dom]
  date_short: "{day} {mon}"
  date_medium: "{day} {mon} {year}"
  date_long: "{weekday}, {day} de {month} de {year}"
  date_month: "{month} de {year}"
  range: "{from} – {to}"
  range_in_year: "{from} – {to} {year}"
  percent: "{count}\_%"
  thousands: "{count}k"
  millions: "{count}M"
  minutes: "{count} min"
  hours: "{count} h"
  hours_minutes: "{hours} h {minutes} min"
  nothing: "–"
  short_month: "{mon} {year}"
site:
  title: Pequeños pasos
  description: Un registro de pequeños pasos, día a día.
  card_alt: "{site}: un año de hábitos en un mapa de calor"
  skip: Saltar al contenido
  menu: Menú principal
  mode: Cambiar entre claro y oscuro
  private: Copia privada. Lo muestra todo, así que no la publiques.
  made_with: Hecho con habitpress
  feed: Feed
  reminders: Recordatorios
  data: Datos
  as_of: "Datos del {date}"
  title_of: "Diario: {name}"
  title_without: "Sin {name}"
menu:
  home: Inicio
  stats: Cifras
  receipts: Recibos
  years: Años
  routines: Rutinas
  about: Acerca de
  insights: "Hallazgos"
  targets: "Metas"
count:
  day: {one: "{count} día", other: "{count} días"}
  week: {one: "{count} semana", other: "{count} semanas"}
  month: {one: "{count} mes", other: "{count} meses"}
  unit: {one: "{count} unidad", other: "{count} unidades"}
  done_day: {one: "{count} día cumplido", other: "{count} días cumplidos"}
  non_zero_day: {one: "{count} día activo", other: "{count} días activos"}
  quarter: {one: "{count} trimestre", other: "{count} trimestres"}
  year: {one: "{count} año", other: "{count} años"}
  time: {one: "{count} vez", other: "{count} veces"}
  clean_day: {one: "{count} día sin recaer", other: "{count} días sin recaer"}
  logged_day: {one: "{count} día registrado", other: "{count} días registrados"}
  active_day: {one: "{count} día activo", other: "{count} días activos"}
  good_day: {one: "{count} día bueno", other: "{count} días buenos"}
  slip: {one: "{count} desliz", other: "{count} deslices"}
noun:
  day: {one: día, other: días}
  week: {one: semana, other: semanas}
  month: {one: mes, other: meses}
  unit: {one: unidad, other: unidades}
  minute: min
  quarter: {one: "trimestre", other: "trimestres"}
  year: {one: "año", other: "años"}
  time: {one: "vez", other: "veces"}
  hour: h
  active_day: {one: "día activo", other: "días activos"}
  kept_day: {one: "día registrado", other: "días registrados"}
  clean_day: {one: "día limpio", other: "días limpios"}
  whole_hour: {one: "hora", other: "horas"}
  whole_minute: {one: "minuto", other: "minutos"}
  good_day: {one: "día bueno", other: "días buenos"}
state:
  done: Hecho
  non_zero: Activo
  logged: Anotado
  partial: En parte
  missed: Sin hacer
  over: Sobre el límite
  skipped: Omitido
  rest: Descanso
  pending: Aún no
  unknown: Sin datos
  outside: Sin registro
  no_entry: Sin registro
  open: Abierto
  within: Dentro del límite
  clean: Sin recaer
  slip: Desliz
  paused: En pausa
  active: "Activo"
  felt: "Más intenso es mejor"
standing:
  week: "{amount} esta semana"
  month: "{amount} este mes"
  in_week: "{amount} en la semana"
  in_month: "{amount} en el mes"
  since: "{amount} desde el {date}"
  on: "{amount} ({date})"
schedule:
  daily: Cada día
  times: {one: "Una vez cada {days} días", other: "{count} veces cada {days} días"}
  days_per_week: {one: Una vez por semana, other: "{count} días por semana"}
  days_per_month: {one: Una vez al mes, other: "{count} días al mes"}
  sum_per_week: Cada semana
  sum_per_month: Cada mes
  free: Cuando surja
  days_per_quarter: {one: "Una vez por trimestre", other: "{count} días por trimestre"}
  days_per_year: {one: "Una vez al año", other: "{count} días al año"}
  days_per_span: "{count} días cada {span}"
  every: "Cada {span}"
  sum_per_quarter: Cada trimestre
  sum_per_year: Cada año
rule:
  minimum: "al menos {amount}"
  goal: "meta de {amount}"
  limit: "como mucho {amount}"
  unit: "una unidad: {amount}"
  quit: Dejarlo atrás
  measure: Medido a lo largo del tiempo
today:
  done: Hoy cuenta
  pending: El día sigue abierto
  rest: Hoy no toca nada
  outside: Todo listo para empezar
  unknown: No hay datos de hoy
home:
  empty_title: Todo listo para empezar
  empty: Aún no hay hábitos publicados. El primer pequeño paso aparecerá aquí.
  left: {one: "Queda {count} hábito", other: "Quedan {count} hábitos"}
  nothing_left: No queda nada por hacer.
  quiet: "En pausa desde el {date}. Cualquier día es bueno para volver."
  units_today: {one: "{count} unidad hoy", other: "{count} unidades hoy"}
  year: El último año
  year_until: "El año hasta el {date}"
  habit_of_the_day: Hábito del día
  floor: "{units} de {floor} unidades esta semana"
  habits: Hábitos
  compact: Compacto
  tasks: Tareas
  categories: Categorías
  seasons: Temporadas
  archived: Archivado
  done: {zero: Un primer paso, one: "{count} hábito cumplido", other: "{count} hábitos cumplidos"}
  showed_up_year: {one: "Cumplí {count} vez en el último año", other: "Cumplí {count} veces en el último año"}
  showed_up_since: {one: "He cumplido {count} vez desde el {date}", other: "He cumplido {count} veces desde el {date}"}
  showed_up_until: {one: "Cumplí {count} vez en el año hasta el {date}", other: "Cumplí {count} veces en el año hasta el {date}"}
  on_record: {one: "{count} día registrado", other: "{count} días registrados"}
  adds_up: "Eso suma"
  among_them: "Eso incluye"
  and: "y"
  for_habit: "({name})"
  block_note: "Un bloque es una unidad: un pequeño esfuerzo."
  score_note: "La parte cumplida de lo previsto"
  year_note: "Un cuadro es un día. Se enciende al cumplir el {threshold} % de lo previsto, y es más intenso cuanto más se cumple."
  whole_receipt: "Ver el recibo entero"
  cards: "Tarjetas para compartir"
  floor_met: {one: "{count} unidad esta semana ✓", other: "{count} unidades esta semana ✓"}
  dormant: {one: "{count} hábito anterior", other: "{count} hábitos anteriores"}
  also: "Además:"
  activity_note: "Cada cuadro es un día, más intenso cuanto más se hizo."
figure:
  day_score: Puntuación del día
  streak: Racha
  current_streak: Racha actual
  best_streak: Mejor racha
  comebacks: Regresos
  resilience: Resiliencia
  time_to_return: Tiempo en volver
  done_days: Días cumplidos
  logged_days: Días anotados
  non_zero_days: Días activos
  strength: Fuerza
  completion: Cumplimiento
  average: Media por día
  average_30: Media de 30 días
  units: Unidades
  lifetime_units: Unidades en total
  today: Hoy
  this_week: Esta semana
  lifetime: En total
  week_of: "Semana del {date}"
  latest: Último
  lowest: Mínimo
  highest: Máximo
  change: Cambio
  change_since: "Cambio desde el {date}"
  clean_for: Sin recaer
  longest_clean: Mejor racha sin recaer
  clean_days: Días sin recaer
  days_within: Días dentro del límite
  day_score_comebacks: Regresos de la puntuación del día
  habit_comebacks: Regresos de hábitos
  since: "Desde el {date}"
  mean: Media
  habits: {one: Hábito, other: Hábitos}
  times_done: "Veces que cumplí"
  active_days: "Días con algún hábito hecho"
  share_done: "De todo lo previsto"
  units_explained: "Unidades (pequeños esfuerzos)"
  day_score_streak: "Mejor racha de días que cuentan"
  days_active: "Días activos"
  active_weeks: "Semanas activas seguidas"
  most_active_weeks: "Máximo de semanas activas seguidas"
  time_moving: "En movimiento"
  pace: "Ritmo medio"
  longest: "Salida más larga"
  typical_day: "En un día activo"
  days_over: "Días sobre el límite"
  share_clean: "De los días, limpios"
  good_days: "Días buenos"
  readings: "Mediciones"
  clean_since: "Días limpios desde el {date}"
  spacing: "De uno a otro, de media"
habit:
  final_year: Su último año
  wall: El muro
  amounts: Día a día
  mood: Ánimo
  completion_lines: Cumplimiento en el tiempo
  trend: Días cumplidos en el tiempo
  calendar: Los últimos 60 días
  entries: Últimas anotaciones
  weekdays: Por día de la semana
  streaks: Mejores rachas
  hours: Hora del día
  milestones: Hitos
  notes: Notas
  years: Año a año
  started: Inicio
  after_days: {one: "tras {count} día", other: "tras {count} días"}
  reminder: Recordatorio
  link: Enlace
  private: Privado
  under_pace: "Bajo el ritmo: {units} de {floor} unidades"
  totals: Totales
  means: Mes a mes
  slips: Deslices
  clean_runs: Mejores rachas sin recaer
  lately: "Últimamente"
  over_time: "Con el tiempo"
  patterns: "Patrones e hitos"
  adding_up: "Acumulado"
  glossary: "Qué significan estas cifras"
  lead_amount: {one: "Desde el {date}, con {count} día cumplido.", other: "Desde el {date}, con {count} días cumplidos."}
  lead_check: {one: "De {count} día desde el {date}.", other: "De los {count} días desde el {date}."}
  lead_limit: {one: "Dentro del límite, de {count} día desde el {date}.", other: "Dentro del límite, de los {count} días desde el {date}."}
  lead_quit: {one: "De {count} día desde el {date}.", other: "De los {count} días desde el {date}."}
  lead_mood: {one: "De media, en {count} día registrado desde el {date}.", other: "De media, en {count} días registrados desde el {date}."}
  lead_measure: {one: "La última de {count} medición desde el {date}.", other: "La última de {count} mediciones desde el {date}."}
  lead_streak: "La última racha es de {steps}."
nudge:
  after_fresh: Cuando quieras.
  after_partial: "Ayer fue un comienzo. Con {minimum}, hoy ya cuenta."
  after_one: Un día libre es solo un día.
  after_two: Dos días tranquilos. Basta un pequeño paso.
  after_few: "{count} días de pausa. La versión más pequeña también cuenta."
  after_many: Sigue aquí, para cuando te apetezca.
table: {date: Fecha, amount: Cantidad, habit: Hábito}
stats:
  lead: "La puntuación del día es la parte de los hábitos previstos que se cumplió. Desde el {threshold}\_%, el día es activo."
  top: Más unidades esta semana
  top_in: "Más unidades, {dates}"
  over_time: "Días que cuentan, con el tiempo"
year:
  title: "Resumen de {year}"
  top: Más unidades
  wheel_note: "La rueda avanza desde arriba como un reloj. Un anillo es un hábito, y una marca, un día cumplido."
  by_week: "Semana a semana"
  by_week_note: "Una barra más alta e intensa es una semana con más días cumplidos."
  receipt: "El recibo del año"
routine:
  lead: Pasos en orden, y cómo fueron en 90 días.
  kind: {morning: Mañana, daily-plan: Plan del día, evening: Noche, weekly-plan: Plan semanal}
  finished: {one: "Terminadas, de {count} sesión", other: "Terminadas, de {count} sesiones"}
  time: Real / previsto
  most_skipped: {one: "El más omitido: {name}, una vez", other: "El más omitido: {name}, {count} veces"}
  day_plan: El plan de hoy
  week_plan: El plan de esta semana
  last_week_plan: El plan de la semana pasada
  plan_for: "Plan para {dates}"
receipt:
  lead: "Lo que sumó cada semana, mes y año, en unidades."
  week: "Semana {number} de {year}"
  week_so_far: "Semana {number} de {year}, parcial"
  short: "S{number}"
  general_effort: Esfuerzo general
  more: "{count} más"
  total: Total de unidades
  average: Media por día
  change: Frente a la anterior
  non_zero_days: Días activos
  best_day: Mejor día
  comebacks: Regresos de hábitos
  floors_met: Mínimos alcanzados
  thanks: Gracias por estar aquí.
  first: La primera semana. Buen comienzo.
  quiet: Una semana tranquila. Descansar también cuenta.
  previous: ← Semana anterior
  next: Semana siguiente →
  so_far: "{name}, parcial"
  partial: "Parcial: hasta el {date}."
  change_month: Frente al anterior
  change_year: Frente al anterior
  quiet_month: Un mes tranquilo. Descansar también cuenta.
  quiet_year: Un año tranquilo. Descansar también cuenta.
  within: "{count} de {days} en límite"
  mean: media
  mark_key: "● hecho  ○ no hecho  · no previsto"
  unit_note: "Una unidad es un pequeño esfuerzo."
  stamp: "Nuevo récord"
  mean_of: "media {amount}"
  subject: "{site}: {heading} ({units})"
  on_site: "Verlo en el sitio"
  from_tasks: "De ellas, de tareas"
  lead_plain: "Lo que sumó cada semana, mes y año."
  sum: "Total"
  clean_key: "─ limpio  ^ desliz"
  logged_key: "● anotado"
  thanks_plain: "Un día a la vez."
share:
  title: Insertar
  snippet: Pega esto en el README de un perfil o en otro sitio. Sigue el modo claro y el oscuro.
  no_base_url: Pon la dirección de este sitio en lugar de example.org.
  copy: Copiar
  copied: Copiado
  heatmap: Mapa de calor
  today: Widget del día
  badge: Insignia
  card: Descargar tarjeta
  wheel: "Rueda"
chart:
  all_habits: Todos los hábitos
  last_days: "Últimos {count} días"
  final_days: "{count} días finales"
  minimum: Mínimo
  goal: Meta
  limit: Límite
  of_days: "{count} de {days}"
  of_planned: "{actual} / {planned}"
  in_a_row: "racha de {steps}"
  nothing_yet: Sin datos
  total_by_week: "Por semana ({unit})"
  count_by_week: Por semana
  mean_by_week: Media por semana
  slips_by_week: "Días con un desliz, por semana"
  total_by_month: "Por mes ({unit})"
  count_by_month: Por mes
  mean_by_month: Media por mes
  slips_by_month: "Días con un desliz, por mes"
  total_by_year: "Por año ({unit})"
  count_by_year: Por año
  mean_by_year: Media por año
  slips_by_year: "Días con un desliz, por año"
  a_week: "{amount} por semana"
  a_day: "{amount} por día"
  a_month: "{amount} por mes"
  longest: "La más larga: {amount}"
summary:
  heatmap: "Mapa de calor de {name}, {dates}: {detail}"
  grid: "{name}, {dates}: {detail}"
  calendar: "Calendario de {name}, {dates}: {detail}"
  wall: "Muro de {name}, {dates}: {detail}"
  pile: "Montón del {dates}: {detail}"
  ring: "{name}, {dates}: {detail}"
  today: "{name}, {dates}: {detail}"
  completion: "Cumplimiento de {name}: {detail}"
  completion_lines: "Cumplimiento de {name}, {dates}. Al final: {detail}"
  average_lines: "Media diaria de {name}, {dates}. Al final: {detail}"
  bars: "{name} por día, {dates}: {detail} en total"
  mood: "{name}, {dates}: {detail} de media"
  trend: "{name} en el tiempo, {dates}: {detail}"
  weekdays: "{name} por día de la semana: {detail}"
  hours: "Anotaciones de {name} por hora: {detail}"
  streaks: "Mejores rachas de {name}: {detail}"
  ranking: "Unidades por hábito, {dates}: {detail}"
  routine: "Tiempo real y previsto de cada paso: {detail}"
  matrix: "Días cumplidos por hábito, {dates}: {detail}"
  measure: "{name}, {dates}. {detail}"
  totals: "{name}, {dates}. {detail}"
  wheel: "Rueda de {name}, {dates}: {detail}"
  cumulative: "{name} acumulado, {dates}: {detail}"
card:
  title: "{name}"
  overview: {one: día activo en un año, other: días activos en un año}
  overview_in_year: {one: "día activo en {year}", other: "días activos en {year}"}
  heatmap: {one: día cumplido en un año, other: días cumplidos en un año}
  heatmap_in_year: {one: "día cumplido en {year}", other: "días cumplidos en {year}"}
  logged: {one: día anotado en un año, other: días anotados en un año}
  logged_in_year: {one: "día anotado en {year}", other: "días anotados en {year}"}
  lifetime: {one: unidad hasta hoy, other: "unidades, una a una"}
  lifetime_days: {one: día hasta hoy, other: "días, uno a uno"}
  average: "{unit} al día en {year}"
  average_check: "de los días de {year}"
  average_mood: "de media en {year}"
  wall: {one: unidad en dos semanas, other: unidades en dos semanas}
  completion: en los últimos 30 días
  completion_final: en sus 30 días finales
  streak_day: {one: día y sumando, other: días seguidos}
  streak_week: {one: semana y sumando, other: semanas seguidas}
  streak_month: {one: mes y sumando, other: meses seguidos}
  best_streak_day: {one: día como récord, other: días seguidos como récord}
  best_streak_week: {one: semana como récord, other: semanas seguidas como récord}
  best_streak_month: {one: mes como récord, other: meses seguidos como récord}
  comeback: {zero: regresos necesarios, one: regreso, other: veces que volví}
  season: {one: unidad esta temporada, other: unidades esta temporada}
  receipt: {one: unidad en la semana, other: unidades en la semana}
  receipt_so_far: {one: unidad acumulada, other: unidades acumuladas}
  clean: {one: "día sin recaer en un año", other: "días sin recaer en un año"}
  clean_in_year: {one: "día sin recaer en {year}", other: "días sin recaer en {year}"}
  lifetime_clean: {one: "día sin recaer", other: "días sin recaer, uno a uno"}
  latest: "{unit} en la última medición"
  average_measure: "{unit} de media en {year}"
  average_clean: "de los días sin recaer en {year}"
  streak_quarter: {one: "trimestre y sumando", other: "trimestres seguidos"}
  best_streak_quarter: {one: "trimestre como récord", other: "trimestres seguidos como récord"}
  streak_year: {one: "año y sumando", other: "años seguidos"}
  best_streak_year: {one: "año como récord", other: "años seguidos como récord"}
  streak_time: {one: "vez y sumando", other: "veces seguidas"}
  best_streak_time: {one: "vez como récord", other: "veces seguidas como récord"}
  streak_clean: {one: "día sin recaer y sumando", other: "días seguidos sin recaer"}
  best_streak_clean: {one: "día sin recaer como récord", other: "días seguidos sin recaer como récord"}
  in_period: "en {name}"
  in_a_year: "en un año"
  so_far: "hasta ahora"
  amount: "{unit} {when}"
  done: "{unit} con logro {when}"
  kept: "{unit} con registro {when}"
  showed_up: {one: "vez que cumplí {when}", other: "veces que cumplí {when}"}
  entries: {one: "registro {when}", other: "registros {when}"}
  overview_so_far: {one: "día que cuenta hasta ahora", other: "días que cuentan hasta ahora"}
  heatmap_so_far: {one: "día cumplido hasta ahora", other: "días cumplidos hasta ahora"}
  logged_so_far: {one: "día registrado hasta ahora", other: "días registrados hasta ahora"}
  clean_so_far: {one: "día limpio hasta ahora", other: "días limpios hasta ahora"}
  my_period: "Mi {name}"
  under_lanes: "Una marca por cada día cumplido"
  under_spokes: "Un radio por día, tan largo como el esfuerzo"
  under_years: "Cada año como un círculo de días"
  in_season: "{unit} en la temporada"
  lifetime_amount: "{unit} hasta ahora"
  of_due: "de lo previsto {when}"
  milestone: "{unit} en total"
  milestone_logged: "{unit} con registro"
  receipt_month: {one: "unidad en el mes", other: "unidades en el mes"}
  receipt_year: {one: "unidad en el año", other: "unidades en el año"}
  milestone_done: "{unit} cumplidos en total"
  fresh_start: {one: "nuevo comienzo", other: "nuevos comienzos"}
  comeback_none_yet: "regresos hasta ahora"
  mean: "{unit} de media {when}"
  counted: "{unit} que cuentan {when}"
  under_moods: "Un radio por día, del color de su ánimo"
  spacing: {one: "día de uno a otro, de media", other: "días de uno a otro, de media"}
about:
  title: Cada pequeño paso cuenta
  idea: >-
    Una página, una flexión, un minuto. Un día con un poco no es lo mismo que un día sin nada, y volver importa más
    que no parar nunca. Estas páginas cuentan los pasos y no le reprochan nada a nadie.
  day_score: >-
    La parte de los hábitos previstos para el día que se cumplió. Con al menos uno cumplido y una puntuación del
    {threshold} % o más, el día es activo. Un día sin nada previsto es descanso, y el último día sigue abierto hasta que termina.
  units: >-
    Una unidad es un pequeño esfuerzo, como unas páginas o una serie, para poder sumar hábitos distintos.
    Cada una es un bloque en el muro y en el montón. El recibo semanal las cuenta.
  completion: >-
    Cuánto de lo previsto se hizo en los últimos 7, 30 o 90 días. No cuentan los días omitidos, los de descanso ni los
    anteriores al inicio. Un hábito con objetivo semanal o mensual se valora por semanas o por meses.
  streaks_title: Rachas
  streaks: Días, semanas o meses seguidos. Omitir un día o descansar no rompe una racha, y tampoco la alarga.
  comebacks: >-
    Un regreso es retomar un hábito tras dejarlo. El tiempo en volver es lo que duran de media esas pausas.
    La resiliencia es alta cuando son cortas, y las recientes pesan más.
  strength: Una puntuación que crece con cada repetición y baja despacio. Tras mucho tiempo, unos días sin hacer apenas la mueven.
  shades_title: Cómo leer las cuadrículas
  shades: >-
    Un color más intenso significa más, y el más pálido, parte del mínimo. El gris es un día sin hacer, una raya es un día
    omitido y un punto es descanso. El último día lleva un borde, y un triángulo pequeño marca un cambio de meta o de unidad.
    Un ángulo es un desliz o un día por encima del límite, y dos barras son una pausa.
  active: "Un día activo es aquel en que se hizo algo. Donde nada es obligatorio, se cuentan las semanas seguidas con un día activo, y ningún día se pierde."
  idea_plain: "Estas páginas nacen de un registro personal y no juzgan a nadie. Un día desconocido nunca cuenta en contra."
missing:
  title: Aquí no hay nada
  text: Esta página se ha movido o nunca existió.
  home: Volver al inicio
highlight:
  title: "Lo más destacado"
  none: "Aún no destaca nada. Los récords empiezan tras ocho semanas."
  named: "{name}: {text}"
  best_day: "{amount} el {date}, el máximo en un día hasta entonces"
  best_week: "{amount} en la semana {dates}, la mejor hasta entonces"
  best_month: "{amount} en {dates}, el mejor mes hasta entonces"
  best_streak: "Racha de {amount} el {date}, la más larga hasta entonces"
  done_days: "Llegó a {amount} el {date}"
  total: "Llegó a {amount} en total el {date}"
  streak: "Racha de {amount} el {date}"
  comeback: "De vuelta el {date}, tras {amount} de pausa"
  more: "{amount} ({dates}), más que antes: {before} ({earlier})"
  less: "{amount} ({dates}), antes {before} ({earlier})"
  next_milestone: "Al ritmo de los últimos 90 días, {amount} hacia el {date}"
  year_total: "Al ritmo de los últimos 90 días, cerca de {amount} en {year}"
  logged_days: "{amount} con registro hasta el {date}"
  target: "Meta de {amount} lograda el {date}"
  target_named: "«{name}» lograda el {date}"
link:
  title: "Qué va junto"
  entry_mood: "Ánimo de las entradas"
  done: "{name}"
  without: "Un día sin recaer ({name})"
  within: "{name} dentro del límite"
  same_day: "{habit} va con {difference} en {outcome} el mismo día (probablemente de {low} a {high}, en {days} días)."
  next_day: "{habit} va con {difference} en {outcome} al día siguiente (probablemente de {low} a {high}, en {days} días)."
  label: "{habit} · {outcome}"
  label_next: "{habit} · {outcome}, día siguiente"
  caution: "Una relación no demuestra una causa. Un buen día puede traer el hábito, u otra cosa puede traer ambos."
  no_outcome: "No hay con qué comparar los hábitos. Anota un ánimo o una medida casi a diario durante unos cuatro meses."
  too_little: "Aún es pronto. Hacen falta unas {count} semanas más con un ánimo o una medida casi a diario, y hábitos que se hagan solo algunos días."
  none: "No hay ninguna relación clara en {days} días. Una diferencia de cerca de {size} probablemente se habría visto; con el doble de días, una de cerca de {smaller}."
story:
  total_title: "Suma y sigue"
  run_title: "La racha más larga"
  month_title: "El mejor mes"
  return_title: "El regreso"
  improved_title: "La mayor mejora"
  day_title: "El gran día"
  milestone_title: "Hito"
  change_title: "Antes y ahora"
  weekday_title: "El mejor día de la semana"
  times: {one: "Cumplí {count} vez", other: "Cumplí {count} veces"}
  day: "{unit} en un solo día"
  return: {one: "día fuera, y volví", other: "días fuera, y volví"}
  improved: "{unit} ahora, antes {before}"
  more: "veces que cumplí, antes {before}"
  fewer: "veces que cumplí, tras {before}"
  weekday: {one: "{count} hábito cumplido, de media", other: "{count} hábitos cumplidos, de media"}
  week_title: "Mejor semana"
  longest_title: "Salida más larga"
  weeks_title: "Semana tras semana"
  pace_title: "Ritmo"
  days_title: "Día a día"
  mood_title: "Lo más frecuente"
  lowest_title: "Mínimo"
  highest_title: "Máximo"
  step_title: "Mayor paso"
  clean_title: "Ni un desliz"
  lifetime_title: "En total"
  most: "{amount}, más que nunca"
  longest: "{unit} de una vez"
  weeks: {one: "semana activa seguida", other: "semanas activas seguidas"}
  logged_weeks: {one: "semana seguida con registro", other: "semanas seguidas con registro"}
  pace: "{unit} de media"
  mood: {one: "así fue {count} día", other: "así fueron {count} días"}
  reading: "{unit} el {date}"
  step: "{unit} de media, frente al mes anterior"
  step_week: "{unit} de media, frente a la semana anterior"
  clean_months: {one: "mes entero limpio", other: "meses enteros limpios"}
  clean_weeks: {one: "semana entera limpia", other: "semanas enteras limpias"}
  after: "{unit} ahora, tras {before}"
  weekday_amount: "{amount} de media"
  weekday_done: "cumplido en el {share} de ellos"
  weekday_good: "el {share} fueron buenos o mejores"
  habits: {one: "hábito mantenido {when}", other: "hábitos mantenidos {when}"}
  months_title: "Mes tras mes"
  months: {one: "mes activo seguido", other: "meses activos seguidos"}
  rhythm_title: "El ritmo"
  year_title: "El año hasta ahora"
  share_clean: "de los días fueron limpios {when}"
  activities: {one: "actividad {when}", other: "actividades {when}"}
picture:
  chain: "Una cadena tiene un eslabón por cada uno."
  growth: "Una línea sube con el total."
  returns: "Una línea salta cada hueco y cae en un punto."
  unbroken: "Una línea gira hacia fuera sin ningún hueco."
  in_the_air: "Una línea salta un hueco y aún no ha caído."
  seeds: "Una espiral tiene un punto por cada día que llevó."
  heat: "Un calendario tiene un cuadro de color por cada uno."
  tiles: "Una casilla por día se llena según lo cumplido."
  readings: "Una línea sigue las mediciones."
  totals: "Cada hábito tiene su total sobre una franja de sus días."
  lanes: "Una rueda tiene un anillo por hábito, marcado en los días cumplidos."
  spokes: "Una rueda tiene un radio por día, tan largo como su esfuerzo."
  years: "Cada año es una rueda de días."
  stacks: "Las columnas se apilan con los colores de los hábitos."
  columns: "Las columnas muestran las cantidades en el tiempo."
  means: "Las columnas muestran la media en el tiempo."
  wave: "El esfuerzo de la temporada se dibuja como una onda."
  wall: "Un muro tiene una columna de bloques por día."
  months: "Su columna es la más alta de los meses."
  weekdays: "Su columna es la más alta de la semana."
  pair: "Dos columnas comparan los periodos."
  receipt: "Parece un tique de compra."
  shelf: "Un estante tiene un lomo por libro."
  moods: "Un anillo tiene un radio por día, del color de su ánimo."
  clean: "Una línea recorre los días y solo se corta en un desliz."
  distances: "Las columnas muestran la distancia, con la salida más larga marcada."
  pace: "Una marca está más alta donde el ritmo fue más rápido."
  levels: "Una columna cuenta los días de cada ánimo."
  ranges: "Cada barra va de la medición más baja a la más alta."
  steps: "Las columnas muestran cuánto cambió la media."
  clean_parts: "Una columna llena es un tiempo sin deslices."
  best_week: "Su columna es la más alta de las semanas."
  road: "Un camino tiene un poste por cada tramo."
  target: "Una línea avanza junto a la recta que debe seguir."
opening:
  line: "{figure} {caption}"
  last_year: "en el último año"
  year_until: "en el año hasta el {date}"
  since: "desde el {date}"
  during: "({dates})"
  showed_up: {one: "Cumplí {count} vez {when}", other: "Cumplí {count} veces {when}"}
  times: {one: "vez que cumplí {when}", other: "veces que cumplí {when}"}
  kept: {one: "día registrado {when}", other: "días registrados {when}"}
  plain: "{unit} {when}"
  amount: "{unit} de {name} {when}"
  on_foot: "{unit} a pie {when}"
  mostly: "{unit} {when}, sobre todo {name}"
  within: {one: "día dentro del límite {when}", other: "días dentro del límite {when}"}
  without: {one: "día sin {name} {when}", other: "días sin {name} {when}"}
  without_run: {one: "día sin {name}", other: "días sin {name}"}
  clean: {one: "día limpio {when}", other: "días limpios {when}"}
  clean_run: {one: "día limpio seguido", other: "días limpios seguidos"}
  share: "{count} de cada {all}"
  felt_good: "días fueron buenos o mejores {when}"
  moods: {one: "día de ánimo anotado {when}", other: "días de ánimo anotados {when}"}
  down: "{unit} menos {when}"
  up: "{unit} más {when}"
  latest: "{unit} en la última medición"
  in_all: "en total"
  year_so_far: "en lo que va de {year}"
mood:
  level_1: "Fatal"
  level_2: "Mal"
  level_3: "Regular"
  level_4: "Bien"
  level_5: "Genial"
target:
  title: "{what} {when}"
  of: "{amount} de {name}"
  without: {one: "{count} día sin {name}", other: "{count} días sin {name}"}
  by: "hasta el {date}"
  in_week: "en la semana del {date}"
  progress: "{current} de {goal}"
  of_goal: "de {goal}"
  no_reading: "Aún sin mediciones"
  sentence: "{progress}, {outlook}."
  alone: "{text}."
  upcoming: "a partir del {date}"
  reached: "lograda el {date}"
  ended: "el {share} del camino"
  over: "hasta el {date}"
  on_track: "al día"
  ahead: "{amount} por delante"
  behind: "{amount} por detrás"
  to_go: "faltan {amount}"
  per_day: "{amount} al día desde ahora"
  more_in: {one: "faltan {amount} en {count} día", other: "faltan {amount} en {count} días"}
  days_of: {one: "{missing} más de {count} día restante", other: "{missing} más de los {count} días restantes"}
  every_day: {one: "un día más", other: "cada uno de los {count} días restantes"}
  days_left: {one: "queda {count} día para sumar", other: "quedan {count} días para sumar"}
  forecast: "Al ritmo de los últimos 90 días, se lograría hacia el {date}."
  line: "El ritmo previsto"
  coming: "Próximas"
  past: "Anteriores"
  reached_title: "Lograda: {name}"
  mean: "{amount} de media semanal"
