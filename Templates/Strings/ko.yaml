# Korean, model-translated from en.yaml.
format:
  direction: ltr
  plural: none
  decimal: "."
  group: ","
  months: [1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월]
  short_months: [1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월]
  weekdays: [월요일, 화요일, 수요일, 목요일, 금요일, 토요일, 일요일]
  short_weekdays: [월, 화, 수, 목, 금, 토, 일]
  date_short: "{mon} {day}일"
  date_medium: "{year}년 {mon} {day}일"
  date_long: "{year}년 {month} {day}일 {weekday}"
  date_month: "{year}년 {month}"
  range: "{from} ~ {to}"
  range_in_year: "{year}년 {from} ~ {to}"
  percent: "{count}%"
  thousands: "{count}k"
  millions: "{count}M"
  minutes: "{count}분"
  hours: "{count}시간"
  hours_minutes: "{hours}시간 {minutes}분"
  nothing: "–"
  short_month: "{year}년 {mon}"
site:
  title: 작은 걸음
  description: 하루하루 쌓이는 작은 걸음의 기록.
  card_alt: "{site}: 히트맵으로 본 1년의 습관"
  skip: 본문으로 건너뛰기
  menu: 주 메뉴
  mode: 밝은 화면과 어두운 화면 전환
  private: 비공개 사본입니다. 모든 내용이 담겨 있으니 게시하지 마세요.
  made_with: habitpress로 만들었습니다
  feed: 피드
  reminders: 알림
  data: 데이터
  as_of: "{date} 기준"
  title_of: "{name} 일지"
  title_without: "{name} 없이"
menu:
  home: 홈
  stats: 통계
  receipts: 영수증
  years: 연도
  routines: 루틴
  about: 소개
  insights: "인사이트"
  targets: "목표"
count:
  day: "{count}일"
  week: "{count}주"
  month: "{count}개월"
  unit: "{count}유닛"
  done_day: "{count}일 완료"
  non_zero_day: "실천한 날 {count}일"
  quarter: "{count}분기"
  year: "{count}년"
  time: "{count}번"
  clean_day: "참은 날 {count}일"
  logged_day: "{count}일 기록"
  active_day: "활동 {count}일"
  good_day: "좋은 날 {count}일"
  slip: "실수 {count}번"
noun:
  day: 일
  week: 주
  month: 개월
  unit: 유닛
  minute: 분
  quarter: 분기
  year: 년
  time: 번
  hour: 시간
  active_day: "활동한 날"
  kept_day: "기록한 날"
  clean_day: "참은 날"
  whole_hour: "시간"
  whole_minute: "분"
  good_day: "일 좋은 날"
state:
  done: 완료
  non_zero: 실천
  logged: 기록함
  partial: 일부
  missed: 안 함
  over: 한도 초과
  skipped: 건너뜀
  rest: 휴식
  pending: 아직
  unknown: 알 수 없음
  outside: 기록 기간 아님
  no_entry: 기록 없음
  open: 미완료
  within: 한도 이내
  clean: 참음
  slip: 한 번 흔들림
  paused: 쉬는 중
  active: "활동"
  felt: "진할수록 좋음"
standing:
  week: "이번 주 {amount}"
  month: "이번 달 {amount}"
  in_week: "한 주 {amount}"
  in_month: "한 달 {amount}"
  since: "{date}부터 {amount}"
  on: "{amount} ({date})"
schedule:
  daily: 매일
  times: "{days}일에 {count}번"
  days_per_week: "주 {count}일"
  days_per_month: "월 {count}일"
  sum_per_week: 매주
  sum_per_month: 매달
  free: 하고 싶을 때
  days_per_quarter: "분기에 {count}일"
  days_per_year: "1년에 {count}일"
  days_per_span: "{span}마다 {count}일"
  every: "{span}마다"
  sum_per_quarter: 분기마다
  sum_per_year: 해마다
rule:
  minimum: "최소 {amount}"
  goal: "목표 {amount}"
  limit: "최대 {amount}"
  unit: "1유닛은 {amount}"
  quit: 끊는 중
  measure: 꾸준히 재는 값
today:
  done: 오늘도 한 걸음
  pending: 오늘은 아직 진행 중
  rest: 오늘은 쉬는 날
  outside: 시작할 준비 완료
  unknown: 오늘은 기록이 없어요
home:
  empty_title: 시작할 준비 완료
  empty: 아직 공개된 습관이 없습니다. 첫걸음이 여기에 나타납니다.
  left: "남은 습관 {count}개"
  nothing_left: 남은 일이 없어요.
  quiet: "{date}부터 쉬는 중이에요. 언제 돌아와도 좋아요."
  units_today: "오늘 {count}유닛"
  year: 지난 1년
  year_until: "{date}까지의 1년"
  habit_of_the_day: 오늘의 습관
  floor: "이번 주 {floor}유닛 중 {units}유닛"
  habits: 습관
  compact: 간단히
  tasks: 할 일
  categories: 분류
  seasons: 시즌
  archived: 보관됨
  done: {zero: 한 걸음 시작, other: "습관 {count}개 완료"}
  showed_up_year: "지난 1년 동안 {count}번 실천했어요"
  showed_up_since: "{date}부터 {count}번 실천했어요"
  showed_up_until: "{date}까지 1년 동안 {count}번 실천했어요"
  on_record: "{count}일의 기록"
  adds_up: "모두 합하면"
  among_them: "그중에는"
  and: "그리고"
  for_habit: "({name})"
  block_note: "블록 하나는 유닛, 곧 작은 노력 하나입니다."
  score_note: "예정된 습관 중 해낸 비율"
  year_note: "칸 하나가 하루입니다. 예정된 습관의 {threshold}%를 하면 칠해지고, 많이 할수록 진해집니다."
  whole_receipt: "영수증 전체 보기"
  cards: "공유 카드"
  floor_met: "이번 주 {count}유닛 ✓"
  dormant: "예전 습관 {count}개"
  also: "그 밖에:"
  activity_note: "한 칸이 하루이고, 많이 한 날일수록 진해요."
figure:
  day_score: 하루 점수
  streak: 연속
  current_streak: 현재 연속
  best_streak: 최고 연속
  comebacks: 복귀
  resilience: 회복력
  time_to_return: 복귀까지 걸린 기간
  done_days: 완료한 날
  logged_days: 기록한 날
  non_zero_days: 실천한 날
  strength: 강도
  completion: 달성률
  average: 하루 평균
  average_30: 30일 평균
  units: 유닛
  lifetime_units: 누적 유닛
  today: 오늘
  this_week: 이번 주
  lifetime: 누적
  week_of: "{date}부터 한 주"
  latest: 최근
  lowest: 최저
  highest: 최고
  change: 변화
  change_since: "{date} 이후 변화"
  clean_for: 참은 기간
  longest_clean: 가장 오래 참은 기간
  clean_days: 참은 날
  days_within: 한도 이내인 날
  day_score_comebacks: 하루 점수 복귀
  habit_comebacks: 습관 복귀
  since: "{date}부터"
  mean: 평균
  habits: 습관
  times_done: "실천 횟수"
  active_days: "습관을 실천한 날"
  share_done: "예정 대비 달성"
  units_explained: "유닛 (작은 노력)"
  day_score_streak: "실천일 최장 연속"
  days_active: "활동한 날"
  active_weeks: "연속 활동 주"
  most_active_weeks: "최장 연속 활동 주"
  time_moving: "이동 시간"
  pace: "평균 페이스"
  longest: "최장 거리"
  typical_day: "활동한 날 평균"
  days_over: "한도를 넘은 날"
  share_clean: "지킨 날의 비율"
  good_days: "좋은 날"
  readings: "측정 횟수"
  clean_since: "{date}부터 지킨 날"
  spacing: "평균 간격"
habit:
  final_year: 마지막 1년
  wall: 블록 벽
  amounts: 날짜별
  mood: 기분
  completion_lines: 달성률 변화
  trend: 완료한 날의 변화
  calendar: 최근 60일
  entries: 최근 기록
  weekdays: 요일별
  streaks: 최고 연속 기록
  hours: 시간대
  milestones: 이정표
  notes: 메모
  years: 연도별
  started: 시작
  after_days: "{count}일 만에"
  reminder: 알림
  link: 링크
  private: 비공개
  under_pace: "조금 천천히: {floor}유닛 중 {units}유닛"
  totals: 합계
  means: 월별
  slips: 흔들린 날
  clean_runs: 오래 참은 기간
  lately: "요즘"
  over_time: "시간의 흐름"
  patterns: "패턴과 이정표"
  adding_up: "누적"
  glossary: "이 수치들의 뜻"
  lead_amount: "{date}부터 {count}일을 해냈어요."
  lead_check: "{date}부터 {count}일 가운데 해낸 날입니다."
  lead_limit: "{date}부터 {count}일 가운데 한도를 지킨 날입니다."
  lead_quit: "{date}부터 {count}일 가운데입니다."
  lead_mood: "{date}부터 기록한 {count}일의 평균입니다."
  lead_measure: "{date}부터 {count}번 잰 값 가운데 가장 최근입니다."
  lead_streak: "최근 연속 기록은 {steps}입니다."
nudge:
  after_fresh: 준비되면 시작해요.
  after_partial: "어제는 좋은 시작이었어요. {minimum}만 해도 오늘은 충분해요."
  after_one: 하루 쉰 건 하루일 뿐이에요.
  after_two: 조용한 이틀이었네요. 작은 한 걸음이면 돼요.
  after_few: "{count}일 쉬었어요. 아주 조금이어도 괜찮아요."
  after_many: 언제든 원할 때 다시 시작할 수 있어요.
table: {date: 날짜, amount: 양, habit: 습관}
stats:
  lead: "하루 점수는 그날 할 습관 중 완료한 비율입니다. {threshold}% 이상이면 실천한 날입니다."
  top: 이번 주 유닛 순위
  top_in: "유닛이 많은 습관, {dates}"
  over_time: "실천일 추이"
year:
  title: "{year}년 돌아보기"
  top: 유닛 순위
  wheel_note: "바퀴는 위에서 시계 방향으로 돕니다. 고리는 습관, 표시는 실천한 날입니다."
  by_week: "한 주 한 주"
  by_week_note: "막대가 높고 진할수록 그 주에 해낸 날이 많습니다."
  receipt: "한 해 영수증"
routine:
  lead: 순서대로 하는 단계와 90일 동안의 기록.
  kind: {morning: 아침, daily-plan: 하루 계획, evening: 저녁, weekly-plan: 주간 계획}
  finished: "{count}회 중 끝까지 한 비율"
  time: 실제 / 계획
  most_skipped: "가장 많이 건너뛴 단계: {name}, {count}회"
  day_plan: 오늘의 계획
  week_plan: 이번 주 계획
  last_week_plan: 지난주 계획
  plan_for: "{dates} 계획"
receipt:
  lead: "한 주, 한 달, 한 해가 쌓은 유닛입니다."
  week: "{year}년 {number}주 차"
  week_so_far: "{year}년 {number}주 차, 지금까지"
  short: "{number}주"
  general_effort: 기타 활동
  more: "외 {count}개"
  total: 유닛 합계
  average: 하루 평균
  change: 전주 대비
  non_zero_days: 실천한 날
  best_day: 최고의 날
  comebacks: 습관 복귀
  floors_met: 주간 기준 달성
  thanks: 함께해 줘서 고마워요.
  first: 첫 주예요. 환영합니다.
  quiet: 조용한 한 주. 쉬는 것도 과정이에요.
  previous: ← 이전 주
  next: 다음 주 →
  so_far: "{name}, 지금까지"
  partial: "일부만 집계: {date}까지."
  change_month: 전월 대비
  change_year: 전년 대비
  quiet_month: 조용한 한 달. 쉬는 것도 과정이에요.
  quiet_year: 조용한 한 해. 쉬는 것도 과정이에요.
  within: "{days}일 중 {count}일 이내"
  mean: 평균
  mark_key: "● 완료  ○ 안 함  · 예정 없음"
  unit_note: "유닛은 작은 노력 하나입니다."
  stamp: "신기록"
  mean_of: "평균 {amount}"
  subject: "{site}: {heading} ({units})"
  on_site: "사이트에서 보기"
  from_tasks: "그중 할 일"
  lead_plain: "한 주, 한 달, 한 해의 합계예요."
  sum: "합계"
  clean_key: "─ 지킴  ^ 실수"
  logged_key: "● 기록함"
  thanks_plain: "하루씩, 차근차근."
share:
  title: 퍼가기
  snippet: 프로필 README나 다른 사이트에 붙여 넣으세요. 밝은 화면과 어두운 화면에 맞춰 바뀝니다.
  no_base_url: example.org 자리에 이 사이트의 주소를 넣으세요.
  copy: 복사
  copied: 복사됨
  heatmap: 히트맵
  today: 하루 위젯
  badge: 배지
  card: 카드 내려받기
  wheel: "바퀴"
chart:
  all_habits: 모든 습관
  last_days: "최근 {count}일"
  final_days: "마지막 {count}일"
  minimum: 최소
  goal: 목표
  limit: 한도
  of_days: "{count} / {days}"
  of_planned: "{actual} / {planned}"
  in_a_row: "{steps} 연속"
  nothing_yet: 기록 없음
  total_by_week: "주별 ({unit})"
  count_by_week: 주별
  mean_by_week: 주별 평균
  slips_by_week: 주별 흔들린 날
  total_by_month: "월별 ({unit})"
  count_by_month: 월별
  mean_by_month: 월별 평균
  slips_by_month: 월별 흔들린 날
  total_by_year: "연도별 ({unit})"
  count_by_year: 연도별
  mean_by_year: 연도별 평균
  slips_by_year: 연도별 흔들린 날
  a_week: "주 {amount}"
  a_day: "하루 {amount}"
  a_month: "월 {amount}"
  longest: "최장: {amount}"
summary:
  heatmap: "{name} 히트맵, {dates}: {detail}"
  grid: "{name}, {dates}: {detail}"
  calendar: "{name} 달력, {dates}: {detail}"
  wall: "{name} 블록 벽, {dates}: {detail}"
  pile: "{dates}의 블록 더미: {detail}"
  ring: "{name}, {dates}: {detail}"
  today: "{name}, {dates}: {detail}"
  completion: "{name} 달성률: {detail}"
  completion_lines: "{name} 달성률, {dates}. 마지막 값: {detail}"
  average_lines: "{name} 하루 평균, {dates}. 마지막 값: {detail}"
  bars: "날짜별 {name}, {dates}: 모두 {detail}"
  mood: "{name}, {dates}: 평균 {detail}"
  trend: "{name}의 변화, {dates}: {detail}"
  weekdays: "요일별 {name}: {detail}"
  hours: "시간대별 {name} 기록: {detail}"
  streaks: "{name} 최고 연속 기록: {detail}"
  ranking: "습관별 유닛, {dates}: {detail}"
  routine: "단계별 실제 시간과 계획 시간: {detail}"
  matrix: "습관별 완료한 날, {dates}: {detail}"
  measure: "{name}, {dates}. {detail}"
  totals: "{name}, {dates}. {detail}"
  wheel: "{name} 바퀴, {dates}: {detail}"
  cumulative: "{name} 누적, {dates}: {detail}"
card:
  title: "{name}"
  overview: 일, 1년간 실천
  overview_in_year: "일, {year}년에 실천"
  heatmap: 일, 1년간 완료
  heatmap_in_year: "일, {year}년에 완료"
  logged: 일, 1년간 기록
  logged_in_year: "일, {year}년에 기록"
  lifetime: 유닛을 하나씩 쌓았어요
  lifetime_days: 일을 하루씩 쌓았어요
  average: "{unit} {year}년 하루 평균"
  average_check: "{year}년에 완료한 날의 비율"
  average_mood: "{year}년 평균"
  wall: 유닛, 2주 동안
  completion: 최근 30일 달성률
  completion_final: 마지막 30일 달성률
  streak_day: 일 연속
  streak_week: 주 연속
  streak_month: 개월 연속
  best_streak_day: 일 연속이 최고 기록
  best_streak_week: 주 연속이 최고 기록
  best_streak_month: 개월 연속이 최고 기록
  comeback: 번 다시 돌아왔어요
  season: 유닛, 이번 시즌
  receipt: "유닛, 한 주 동안"
  receipt_so_far: "유닛, 지금까지"
  clean: 1년 동안 참은 날
  clean_in_year: "{year}년에 참은 날"
  lifetime_clean: 하루하루 참은 날
  latest: "{unit} (최근 측정)"
  average_measure: "{unit} ({year}년 평균)"
  average_clean: "{year}년 중 참은 날"
  streak_quarter: 분기 연속
  best_streak_quarter: 분기 연속 최고 기록
  streak_year: 년 연속
  best_streak_year: 년 연속 최고 기록
  streak_time: 번 연속
  best_streak_time: 번 연속 최고 기록
  streak_clean: 일 연속 참는 중
  best_streak_clean: 일 연속 최고 기록
  in_period: "({name})"
  in_a_year: "(1년 동안)"
  so_far: "(지금까지)"
  amount: "{unit} {when}"
  done: "{unit} 완료 {when}"
  kept: "{unit} 기록 {when}"
  showed_up: "번 실천 {when}"
  entries: "번 기록 {when}"
  overview_so_far: "일 실천 (지금까지)"
  heatmap_so_far: "일 완료 (지금까지)"
  logged_so_far: "일 기록 (지금까지)"
  clean_so_far: "일 참음 (지금까지)"
  my_period: "나의 {name}"
  under_lanes: "실천한 날마다 표시 하나"
  under_spokes: "하루에 바큇살 하나, 길이는 노력만큼"
  under_years: "한 해를 하나의 원으로"
  in_season: "{unit} (시즌 동안)"
  lifetime_amount: "{unit} (지금까지)"
  of_due: "예정 대비 {when}"
  milestone: "{unit} 달성"
  milestone_logged: "{unit} 기록"
  receipt_month: "유닛 (한 달)"
  receipt_year: "유닛 (한 해)"
  milestone_done: "{unit} 실천 달성"
  fresh_start: "번 새로 시작"
  comeback_none_yet: "번, 아직 돌아오기 전이에요"
  mean: "{unit} 평균 {when}"
  counted: "{unit} 실천 {when}"
  under_moods: "하루에 살 하나, 그날의 기분 색으로"
  spacing: "일 간격 (평균)"
about:
  title: 작은 걸음도 모두 소중합니다
  idea: >-
    한 쪽, 팔굽혀펴기 한 번, 1분. 조금이라도 한 날은 아무것도 하지 않은 날과 다르고, 멈추지 않는 것보다
    다시 돌아오는 것이 더 중요합니다. 이 페이지는 걸음을 셀 뿐, 누구도 탓하지 않습니다.
  day_score: >-
    그날 할 습관 중 완료한 비율입니다. 하나 이상을 완료하고 점수가 {threshold}% 이상이면 실천한 날입니다.
    할 일이 없는 날은 휴식이고, 마지막 날은 하루가 끝날 때까지 열려 있습니다.
  units: >-
    유닛은 몇 쪽이나 한 세트처럼 작은 노력 하나로, 서로 다른 습관을 더할 수 있게 해 줍니다.
    유닛 하나가 벽과 더미의 블록 하나이며, 주간 영수증이 이를 셉니다.
  completion: >-
    최근 7일, 30일, 90일 동안 할 일 중 얼마나 했는지 보여 줍니다. 건너뛴 날, 휴식일, 시작 전의 날은 빠집니다.
    주간이나 월간 목표가 있는 습관은 주나 달 단위로 봅니다.
  streaks_title: 연속 기록
  streaks: 연이어 완료한 일, 주, 달의 수입니다. 건너뛴 날이나 휴식일은 기록을 끊지도 늘리지도 않습니다.
  comebacks: >-
    복귀는 놓친 뒤에 다시 하는 것입니다. 복귀까지 걸린 기간은 그 공백의 평균입니다.
    공백이 짧을수록 회복력이 높고, 최근의 복귀가 더 크게 반영됩니다.
  strength: 반복할수록 커지고 천천히 줄어드는 점수입니다. 오래 이어 왔다면 몇 번 놓쳐도 거의 변하지 않습니다.
  shades_title: 격자 읽는 법
  shades: >-
    색이 짙을수록 많이 한 날이고, 가장 옅은 색은 최소량의 일부를 한 날입니다. 회색은 하지 않은 날, 빗금은 건너뛴 날,
    점은 휴식입니다. 마지막 날에는 테두리가 있고, 작은 삼각형은 목표나 유닛이 바뀐 날입니다.
    꺾쇠는 흔들린 날이나 한도를 넘은 날, 막대 두 개는 쉬는 기간이에요.
  active: "활동한 날은 무언가를 한 날이에요. 예정된 일이 없으면 활동한 날이 있는 주를 연속으로 세고, 놓친 날은 없어요."
  idea_plain: "이 페이지는 개인 기록으로 만들어졌고, 누구도 평가하지 않아요. 알 수 없는 날은 불리하게 세지 않아요."
missing:
  title: 여기에는 아무것도 없어요
  text: 페이지가 옮겨졌거나 처음부터 없었습니다.
  home: 처음으로 돌아가기
highlight:
  title: "하이라이트"
  none: "아직 눈에 띄는 것이 없어요. 기록은 8주 뒤부터 나와요."
  named: "{name}: {text}"
  best_day: "{date}에 {amount}, 그때까지 하루 최고 기록"
  best_week: "{dates}에 {amount}, 그때까지 최고의 한 주"
  best_month: "{dates}에 {amount}, 그때까지 최고의 한 달"
  best_streak: "{date}에 {amount} 연속, 그때까지 최장 기록"
  done_days: "{date}에 {amount} 달성"
  total: "{date}에 누적 {amount} 달성"
  streak: "{date}에 {amount} 연속"
  comeback: "{amount} 쉬고 {date}에 다시 시작"
  more: "{dates}에 {amount}, {earlier}의 {before}보다 늘었어요"
  less: "{dates}에 {amount}, {earlier}에는 {before}"
  next_milestone: "최근 90일 속도라면 {date}쯤 {amount}"
  year_total: "최근 90일 속도라면 {year}년에 약 {amount}"
  logged_days: "{date}까지 {amount} 기록"
  target: "{date}에 목표 {amount} 달성"
  target_named: "{date}에 “{name}” 달성"
link:
  title: "함께 나타나는 것"
  entry_mood: "기록에 남긴 기분"
  done: "{name}"
  without: "참은 날({name})"
  within: "한도 이내의 {name}"
  same_day: "{habit}: 같은 날 {outcome} {difference} 차이와 함께 나타나요({low}~{high}로 추정, {days}일 기준)."
  next_day: "{habit}: 다음 날 {outcome} {difference} 차이와 함께 나타나요({low}~{high}로 추정, {days}일 기준)."
  label: "{habit} · {outcome}"
  label_next: "{habit} · 다음 날 {outcome}"
  caution: "함께 나타난다고 원인인 것은 아니에요. 좋은 날이라 실천했을 수도, 다른 이유가 있을 수도 있어요."
  no_outcome: "습관과 비교할 것이 없어요. 넉 달쯤 거의 매일 기분이나 측정값을 기록해 보세요."
  too_little: "아직 일러요. 기분이나 측정값을 거의 매일 기록한 주가 {count}주쯤 더 필요하고, 하는 날과 안 하는 날이 섞인 습관이 있어야 해요."
  none: "{days}일 동안 뚜렷한 관계는 없어요. 약 {size} 차이라면 드러났을 것이고, 날이 두 배면 약 {smaller} 차이도 보여요."
story:
  total_title: "차곡차곡"
  run_title: "최장 연속"
  month_title: "최고의 달"
  return_title: "다시 시작"
  improved_title: "가장 큰 성장"
  day_title: "최고의 하루"
  milestone_title: "이정표"
  change_title: "그때와 지금"
  weekday_title: "가장 강한 요일"
  times: "{count}번 실천"
  day: "{unit} (하루 동안)"
  return: "일을 쉬고 돌아왔어요"
  improved: "{unit} (이전 {before})"
  more: "번 실천 (이전 {before}번)"
  fewer: "번 실천 (이전 {before}번)"
  weekday: "평균 {count}개 실천"
  week_title: "최고의 주"
  longest_title: "최장 거리"
  weeks_title: "매주 꾸준히"
  pace_title: "페이스"
  days_title: "하루하루"
  mood_title: "가장 많았던 기분"
  lowest_title: "최저"
  highest_title: "최고"
  step_title: "가장 큰 변화"
  clean_title: "실수 없이"
  lifetime_title: "지금까지"
  most: "{amount}, 가장 많았어요"
  longest: "{unit}를 한 번에"
  weeks: "주 연속 활동"
  logged_weeks: "주 연속 기록"
  pace: "{unit} 평균"
  mood: "{count}일의 기분"
  reading: "{unit} · {date}"
  step: "{unit} · 전달 평균 대비"
  step_week: "{unit} · 전주 평균 대비"
  clean_months: "개월 내내 지킴"
  clean_weeks: "주 내내 지킴"
  after: "{unit}, 이전에는 {before}"
  weekday_amount: "평균 {amount}"
  weekday_done: "{share} 해냄"
  weekday_good: "{share}가 좋은 날"
  habits: "개의 습관 · {when}"
  months_title: "매달 꾸준히"
  months: "개월 연속"
  rhythm_title: "리듬"
  year_title: "올해 지금까지"
  share_clean: "의 날을 지켰어요 · {when}"
  activities: "가지 활동 · {when}"
picture:
  chain: "하나마다 고리 하나로 이어진 사슬입니다."
  growth: "합계가 늘수록 선이 올라갑니다."
  returns: "선이 공백을 건너뛰어 점에 닿습니다."
  unbroken: "선 하나가 끊김 없이 바깥으로 감겨 나갑니다."
  in_the_air: "선이 공백 위로 떠올라 아직 내려오지 않았습니다."
  seeds: "걸린 날마다 점 하나가 나선을 이룹니다."
  heat: "달력에 하루마다 칸 하나가 칠해져 있습니다."
  tiles: "하루마다 타일이 해낸 만큼 채워져 있습니다."
  readings: "선이 측정값을 따라갑니다."
  totals: "습관마다 합계와 실천한 날의 띠가 있습니다."
  lanes: "바퀴에 습관마다 고리가 있고 실천한 날이 표시되어 있습니다."
  spokes: "바퀴에 하루마다 노력만큼 긴 바큇살이 있습니다."
  years: "한 해가 바퀴 하나입니다."
  stacks: "시간순 막대가 습관별 색으로 쌓여 있습니다."
  columns: "막대가 시간에 따른 양을 보여 줍니다."
  means: "막대가 시간에 따른 평균을 보여 줍니다."
  wave: "시즌의 노력을 음파처럼 그렸습니다."
  wall: "벽에 하루마다 블록 기둥이 있습니다."
  months: "여러 달 가운데 막대가 가장 높습니다."
  weekdays: "요일 가운데 막대가 가장 높습니다."
  pair: "막대 두 개가 두 기간을 비교합니다."
  receipt: "영수증 모양입니다."
  shelf: "책장에 책이 한 권씩 꽂혀 있어요."
  moods: "고리에 날마다 기분 색의 살이 있어요."
  clean: "선이 날들을 지나고, 실수한 날에만 끊겨요."
  distances: "막대가 거리를 보여 주고, 최장 거리가 표시돼 있어요."
  pace: "페이스가 빠를수록 표시가 높아요."
  levels: "막대가 기분별 날수를 보여 줘요."
  ranges: "막대가 최저치에서 최고치까지 이어져요."
  steps: "막대가 평균의 변화를 보여 줘요."
  clean_parts: "꽉 찬 막대는 실수가 없던 기간이에요."
  best_week: "그 주의 막대가 가장 높아요."
  road: "길의 구간마다 표지가 있어요."
  target: "선이 따라가야 할 직선 옆을 지나요."
opening:
  line: "{figure}{caption}"
  last_year: "지난 1년"
  year_until: "{date}까지 1년"
  since: "{date}부터"
  during: "{dates}"
  showed_up: "{when} {count}번 해냈어요"
  times: "번 해냄 · {when}"
  kept: "일 기록 · {when}"
  plain: "{unit} · {when}"
  amount: "{unit} {name} · {when}"
  on_foot: "{unit} 두 발로 · {when}"
  mostly: "{unit} · {when}, 주로 {name}"
  within: "일 한도 지킴 · {when}"
  without: "일 {name} 없이 · {when}"
  without_run: "일째 {name} 없이"
  clean: "일 지킴 · {when}"
  clean_run: "일째 지키는 중"
  share: "{all}일 중 {count}"
  felt_good: "일은 기분이 좋았어요 · {when}"
  moods: "일 기분 기록 · {when}"
  down: "{unit} 감소 · {when}"
  up: "{unit} 증가 · {when}"
  latest: "{unit} (최근 측정)"
  in_all: "지금까지"
  year_so_far: "{year}년 지금까지"
mood:
  level_1: "최악"
  level_2: "나쁨"
  level_3: "보통"
  level_4: "좋음"
  level_5: "최고"
target:
  title: "{when} {what}"
  of: "{name} {amount}"
  without: "{name} 없이 {count}일"
  by: "{date}까지"
  in_week: "{date} 주에"
  progress: "{goal} 중 {current}"
  of_goal: "/ {goal}"
  no_reading: "아직 측정 없음"
  sentence: "{progress}, {outlook}."
  alone: "{text}."
  upcoming: "{date}부터"
  reached: "{date} 달성"
  ended: "{share}까지 왔어요"
  over: "{date}까지"
  on_track: "계획대로"
  ahead: "{amount} 앞서요"
  behind: "{amount} 뒤예요"
  to_go: "{amount} 남음"
  per_day: "앞으로 하루 {amount}"
  more_in: "{count}일 동안 {amount} 더"
  days_of: "남은 {count}일 중 {missing}일 더"
  every_day: "남은 {count}일 모두"
  days_left: "더할 수 있는 날 {count}일"
  forecast: "최근 90일의 속도라면 {date}쯤 달성해요."
  line: "계획선"
  coming: "예정"
  past: "지난 목표"
  reached_title: "달성: {name}"
  mean: "주간 평균 {amount}"
