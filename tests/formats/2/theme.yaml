format: 1

colours:
  text: "#000000"
  muted: "#666666"
  primary: "#7a2a5e"
  accent: "#e2573b"
  highlight: "#f4b63a"
  tint: "#fdf5e3"
  table: "#2f7d5b"
  red: "#cf2233"
  black: "#000000"
  back: "#173f5f"

fonts:
  body: Nunito-Regular.ttf
  bold: Nunito-Bold.ttf
  italic: Nunito-Italic.ttf
  bold_italic: Nunito-BoldItalic.ttf
  heading: Fredoka-SemiBold.ttf
  reader: Andika-Regular.ttf
  reader_bold: Andika-Bold.ttf
