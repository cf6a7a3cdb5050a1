# A user's script, of what this release added. It runs in an empty folder, with the journal's path as its argument.
journal=$1

habitpress init --preset no-smoking --preset weight --github-profile -q
habitpress init elsewhere --source "$journal" -q
habitpress habit add Snacks --limit 2 --start 2026-12-01
habitpress habit edit snacks --quit --from 2026-12-10
habitpress habit edit snacks --no-quit --limit 1
habitpress habit add Haircut --schedule 'every 2 months' --start 2026-11-01
habitpress habit add Walk --start 2026-12-01
habitpress log walk --date 2026-12-14..2026-12-16 --date fri
habitpress log walk yesterday
habitpress log weight 80.5
habitpress log 'no smoking'
habitpress pause walk --from 2026-12-19 --name Injury
habitpress pause --list
habitpress resume walk --date 2026-12-21
habitpress show walk --year 2026
habitpress history walk --from 2026-12-01 --to today --json > history.json
habitpress export -o tracked.json

habitpress insights "$journal" --habit reading --from 2026-01-01 --to 2026-06-30 --limit 3 --json
habitpress receipt "$journal" --month last -o month.pdf --paper letter
habitpress receipt "$journal" --year this --width 60
habitpress receipt "$journal" --format eml --to me@example.test --from site@example.test -o week.eml
habitpress receipt "$journal" --format escpos --paper 58mm -o week.bin
habitpress card "$journal" --kind wheel --form spokes --size portrait -o wheel.svg --alt wheel.txt
habitpress card "$journal" --all --month 2026-11 --size story --dark --format svg -o november
habitpress card "$journal" --all --format svg -o cards
habitpress poster "$journal" --year 2026 --paper a2 --form lanes --title 'My year' -o poster.svg
habitpress chart totals "$journal" --habit run --by month -o totals.svg

printf 'Before\n<!-- habitpress:start -->\n<!-- habitpress:end -->\n' > README.md
printf -- '---\ntitle: Post\n---\nHello, {{ habits.first.name }}\n' > post.md
habitpress render post.md "$journal" --into README.md
habitpress render post.md "$journal" --no-front-matter -o letter.txt --format md
habitpress eject strava
habitpress build "$journal" --no-cards -q
git init --quiet --bare site.git
habitpress deploy site.git --branch pages --out public --dry-run
