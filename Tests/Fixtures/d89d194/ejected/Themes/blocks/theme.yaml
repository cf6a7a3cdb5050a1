# Playful and tactile: the pile and the walls lead.
extends: grid
accent: "#7a52f4"
streaks: false
roundness: 0.32
vividness: 1.15
cards: {layout: slab, dark: false}
fonts:
  text: ui-rounded, Nunito, Inter, system-ui, sans-serif
  display: ui-rounded, Nunito, Quicksand, Inter, system-ui, sans-serif
light:
  ground: "#fff6e5"
  surface: "#ffffff"
  text: "#241c3d"
  muted: "#5f5779"
  rule: "#e9e0d2"
  empty: "#e4e0ea"
  ghost: "#f6f3f9"
  warn: "#ffe99e"
dark:
  ground: "#151126"
  surface: "#211b3a"
  text: "#f4f0ff"
  muted: "#b3aad3"
  rule: "#3a3160"
  empty: "#3c345f"
  ghost: "#292247"
  warn: "#514210"
options:
  lead: wall
