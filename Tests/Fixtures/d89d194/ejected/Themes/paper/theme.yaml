# Editorial: warm paper, serif type and charts like ink.
extends: grid
accent: "#2f5d8a"
roundness: 0.04
vividness: 0.62
cards: {layout: plate, dark: false}
fonts:
  text: Charter, Iowan Old Style, Noto Serif, Georgia, serif
  display: Charter, Iowan Old Style, Noto Serif, Georgia, serif
light:
  ground: "#f6f0e4"
  surface: "#fdfaf2"
  text: "#26211a"
  muted: "#675d4e"
  rule: "#d9cfbb"
  empty: "#dfd6c3"
  ghost: "#efe8d9"
  warn: "#f3e2a9"
  wash: "#efe6d3"
dark:
  ground: "#1a1713"
  surface: "#221e19"
  text: "#ede4d3"
  muted: "#b0a48f"
  rule: "#40392e"
  empty: "#3f382d"
  ghost: "#28231c"
  warn: "#4a3d14"
  wash: "#302a21"
options:
  deep: false
