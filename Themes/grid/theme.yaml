# Crisp and familiar: a contribution graph grown into a dashboard.
accent: green
streaks: true
roundness: 0.2
vividness: 1
cards: {layout: poster, dark: true}
fonts:
  text: Inter, system-ui, Segoe UI, Helvetica, Arial, sans-serif
  display: Inter, system-ui, Segoe UI, Helvetica, Arial, sans-serif
  mono: JetBrains Mono, ui-monospace, Menlo, Consolas, DejaVu Sans Mono, monospace
light:
  ground: "#f5f6f8"
  surface: "#ffffff"
  text: "#171b22"
  muted: "#5b6472"
  rule: "#e4e7ec"
  empty: "#dfe3e8"
  ghost: "#f3f5f7"
  warn: "#fdf0c2"
dark:
  ground: "#0c0f14"
  surface: "#151a21"
  text: "#e9edf3"
  muted: "#9ba6b5"
  rule: "#272e39"
  empty: "#2e3642"
  ghost: "#1b212a"
  warn: "#453a10"
options:
  lead: heatmap
  deep: true
