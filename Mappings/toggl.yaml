# Toggl Track's detailed report. Each project is a habit; the user, client and description are not taken.
format: Toggl export
headers: [Project, Start date, Duration, [Email, Billable]]
date: Start date
habit: Project
unnamed: No project
value: Duration
