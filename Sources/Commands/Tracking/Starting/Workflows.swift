/// The GitHub workflows that `init` writes.
enum Workflows {
  static let pages: String = """
    # Keep this repository private: it holds all of your habit data. Only the built site is published.
    \(advice)
    name: Publish habits
    \(triggers)
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency:
      group: pages
    jobs:
      publish:
        runs-on: ubuntu-latest
        environment:
          name: github-pages
          url: ${{ steps.deploy.outputs.page_url }}
        steps:
    \(firstSteps)
          - id: pages
            uses: actions/configure-pages@v6
          # The record of which receipts have been mailed, kept from night to night.
          - uses: actions/cache/restore@v4
            with:
              path: habitpress-mailed.txt
              key: mailed-${{ github.run_id }}-${{ github.run_attempt }}
              restore-keys: mailed-
          - name: Build
            run: habitpress nightly --out public --base-url "$BASE_URL"
            env:
              BASE_URL: ${{ steps.pages.outputs.base_url }}
              HABITPRESS_SMTP_PASSWORD: ${{ secrets.HABITPRESS_SMTP_PASSWORD }}
          - uses: actions/cache/save@v4
            if: always() && hashFiles('habitpress-mailed.txt') != ''
            with:
              path: habitpress-mailed.txt
              key: mailed-${{ github.run_id }}-${{ github.run_attempt }}
          - uses: actions/upload-pages-artifact@v5
            with:
              path: public
          - id: deploy
            uses: actions/deploy-pages@v5

    """

  static let profile: String = """
    # Keep this repository private: it holds all of your habit data. This job writes to your public profile repository,
    # with a token in the secret PROFILE_TOKEN that may change that repository's contents. What it commits there stays in
    # that repository's history.
    \(advice)
    name: Update the profile
    \(triggers)
    permissions:
      contents: read
    concurrency:
      group: profile
    jobs:
      update:
        runs-on: ubuntu-latest
        steps:
    \(firstSteps)
          - uses: actions/checkout@v7
            with:
              repository: ${{ github.repository_owner }}/${{ github.repository_owner }}
              token: ${{ secrets.PROFILE_TOKEN }}
              path: profile
          - name: Draw
            run: |
              for chart in heatmap wheel; do
                habitpress chart "$chart" -o "profile/habits/$chart.svg"
                habitpress chart "$chart" --dark -o "profile/habits/$chart-dark.svg"
              done
              habitpress render profile.md --into profile/README.md
          - name: Push
            working-directory: profile
            run: |
              git add README.md habits
              if ! git diff --cached --quiet; then
                git -c user.name=habitpress -c user.email=habitpress@habitpress.invalid commit --quiet -m "Update the habits"
                git push --quiet
              fi

    """

  /// GitHub removes inline SVG from a README, so its pictures are files.
  static let profileTemplate: String = """
    {% assign recent = overall.recent %}
    ### My habits, as of {{ as_of | date }}

    <picture>
      <source media="(prefers-color-scheme: dark)" srcset="habits/wheel-dark.svg">
      <img src="habits/wheel.svg" width="360" alt="My habits as a wheel, with a ring for each">
    </picture>
    <picture>
      <source media="(prefers-color-scheme: dark)" srcset="habits/heatmap-dark.svg">
      <img src="habits/heatmap.svg" alt="A year of days as a heatmap">
    </picture>

    | Habit | {{ recent | dates }} |
    |---|--:|
    {% for part in recent.leaders limit: 6 %}
    | {{ part.habit.name }} | {{ part.short_amount }} |
    {% endfor %}

    """

  private static let advice: String = """
    # It needs habitpress's Linux archive for x86_64: commit it at the top of this repository, or put its address in the
    # repository variable HABITPRESS_ARCHIVE.
    # Nobody watches this job, so set "publish: {habits: listed}". "habitpress check" prints the lines to paste.
    """

  private static let triggers: String = """
    on:
      schedule:
        - cron: "17 3 * * *"
      push:
        branches: [main]
      workflow_dispatch:
    """

  private static let firstSteps: String = """
          - uses: actions/checkout@v7
          - name: Install habitpress
            run: |
              if [ -n "$ARCHIVE" ]; then curl --fail --location --silent --show-error -o habitpress-linux-x86_64.tar.gz "$ARCHIVE"; fi
              mkdir "$RUNNER_TEMP/habitpress"
              archive=$(printf '%s\\n' habitpress-*linux-x86_64.tar.gz | sort --version-sort | tail -n 1)
              tar -xzf "$archive" -C "$RUNNER_TEMP/habitpress" --strip-components 1
              echo "$RUNNER_TEMP/habitpress/bin" >> "$GITHUB_PATH"
            env:
              ARCHIVE: ${{ vars.HABITPRESS_ARCHIVE }}
    """
}
