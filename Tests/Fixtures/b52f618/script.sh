# A user's script. It runs in an empty folder, with the journal's path as its argument.
journal=$1

habitpress --version
habitpress init --list-presets
habitpress init . --preset reading --preset water --github-pages --systemd -q
habitpress habit add --preset walk --db habitpress.db --config habitpress.yaml
habitpress habit add Meditate --kind check --start 2026-12-01 --reminder 07:00 --icon 🧘 --color purple
habitpress habit add Run --unit km --minimum 2 --goal 8 --unit-size 1 --schedule '3 per week' --category Body
habitpress habit add Guitar --kind duration --minimum 75min --schedule 'sum per week' --soft-floor 3
habitpress habit add Coffee --unit cups --limit 2 --description 'Not after lunch' --link https://example.test/
habitpress habit add Mood --kind mood --private
habitpress habit add Push-ups --times-per-day 3 --sets 3 --work 40s --rest 1m --slug press
habitpress habit add Spare --schedule '2 in 3 days'
habitpress habit edit run --name Jog --goal 10 --from 2026-12-10
habitpress habit edit coffee --unit mugs --relabel --public --from start
habitpress habit unit reading pages --size 10 --name chapter --shorthand c --from start
habitpress habit move jog first
habitpress habit archive spare --date 2026-12-23
habitpress habit restore spare
habitpress habit delete spare -y
habitpress habit list

habitpress log med
habitpress log meditate --skip --date 2026-12-02
habitpress log jog 3500m -d yesterday -n 'Along the river' --mood 4 --time 18:30
habitpress log guitar 1h30m --date monday --note Scales
habitpress log water 2
habitpress log water 6 --set
habitpress log coffee 1
habitpress log coffee --remove
habitpress log mood 4 --today 2026-12-20 --timezone Europe/Berlin
habitpress log water 9
habitpress undo
habitpress today

habitpress timer start guitar
habitpress timer pause
habitpress timer resume guitar
habitpress timer status
habitpress timer stop --discard
habitpress timer start walk
HABITPRESS_NOW=$((HABITPRESS_NOW + 600)) habitpress timer stop walk --note 'Round the block'

habitpress task add 'Restring the guitar' --units 2 --habit guitar
habitpress task add Spare
habitpress task done restring --date yesterday
habitpress task remove spare
habitpress task list --all
habitpress season add Winter --from 2026-12-01 --to 2027-02-28
habitpress season add Spare --to 2026-12-31
habitpress season remove spare
habitpress season list
habitpress category edit body --name Sport --color teal
habitpress category delete health
habitpress category list
habitpress routine add Morning 'Open the window' 'Sit still, 10m, @meditate' --reminder 07:00
habitpress routine add Spare --kind weekly-plan --step 'Read the receipt, 3m'
habitpress routine remove spare
printf '\ns\n' | habitpress routine run morning --mood 5 --note 'Fresh air'
habitpress routine plan --week --clear --date 2026-12-22 'Jog x3' 'Clear the desk'
habitpress routine plan --week --done clear
habitpress routine list

habitpress export -o tracked.json
habitpress export --format csv --output tracked.csv
habitpress export --format nonzero -o nonzero.json
habitpress export --format json --definitions -o definitions.json
habitpress erase --entries --yes
habitpress import tracked.csv --dry-run
habitpress import tracked.json
habitpress erase -y
habitpress import "$journal" --replace --yes

habitpress check --no-cards --theme blocks --locale es
habitpress stats "$journal" --json
habitpress build -o site --force --timings --no-cards --theme paper --locale ko --base-url https://example.test/
habitpress build --private --no-cards --quiet
habitpress demo --out sample --save sample.db --no-cards
habitpress receipt --week this --format text
habitpress receipt --week last --format md --private
habitpress receipt --week 2026-12-09 --format html
habitpress receipt --week 2026-W50 --dark -o week.png
habitpress card --habit reading --kind average --year 2026 --title Books --caption 'pages a night' -o average.svg
habitpress card --category body --kind wall --size story --dark --format png -o wall.png
habitpress card --season fresh -o season.svg
habitpress card --week 2026-W50 -o week.svg
habitpress card --all --format svg -o cards
habitpress chart heatmap --habit reading --weeks 26 --color teal --no-legend --no-labels -o weeks.svg
habitpress chart heatmap --category mind --year 2026 --dark --scale 1 -o year.png
habitpress chart bars --from 2026-11-01 --to 2026-11-30 --width 500 --height 200 --format svg
habitpress chart wall --season fresh
habitpress chart ranking --days 30 --limit 3
habitpress chart routine --routine slow

echo '{"greeting": "Hello"}' > data.json
echo '{{ greeting }}, {{ habit.name }}' > letter.md
habitpress render letter.md --data data.json --habit reading --base-url https://example.test/ --format md -o letter.txt
habitpress render --plain letter.md --data data.json
for name in index habit-card en paper grid/style.css templates themes; do habitpress eject "$name"; done
for shell in bash zsh fish; do habitpress completions "$shell"; done
habitpress manual
