# Pairs in German, model-translated.
game: Paare finden
also_called: [Memo-Spiel]

panel:
  translates: 060b0f
  expect: Stille, Konzentration und das seltene Vergnügen, die Großen ganz ehrlich zu schlagen.
  learning: Sehr leicht
  skills: Gedächtnis, Vergleichen, Abwechseln
  players: 2 bis 6
  cards: "[Ein normales Kartenspiel, ein Alphabet-Spiel oder ein Familienquartett](pack)"
  equipment: Ein großer Tisch oder der Fußboden
  winner: Wer die [meisten](count_up.best) Paare findet

labels:
  places: Plätze

rules:
  aim:
    translates: 614498
    say: Alle Karten verstecken sich direkt vor deiner Nase. Du gewinnst sie, wenn du dir merkst, wo sie liegen. Kleine Kinder fangen mit „Kleine Paare“ an.
  matching_ranks:
    translates: d264ea
    say: "Im [normalen Kartenspiel](which): Karten mit dem gleichen [Wert](trait) passen zusammen, etwa ein Paar Siebenen. Die Farbe ist egal."
    brief: Karten mit dem gleichen [Wert](trait) passen zusammen.
    note: In manchen Familien muss auch Rot zu Rot und Schwarz zu Schwarz passen. Das ist schwerer.
  matching_letters:
    translates: 987e6a
    say: "Im [Alphabet-Spiel](which): Karten mit dem gleichen [Buchstaben](trait) passen zusammen."
    brief: Karten mit dem gleichen [Buchstaben](trait) passen zusammen.
  matching_families:
    translates: 2d6c93
    say: "Im [Familienquartett](which): Karten aus derselben [Familie](trait) passen zusammen."
    brief: Karten aus derselben [Familie](trait) passen zusammen.
  lay_out:
    translates: 44b37f
    say: Mische und lege alle Karten mit etwas Abstand [verdeckt](face) aus. Ordentliche Reihen machen das Spiel leichter.
    brief: Mische und lege alle Karten [verdeckt](face) aus.
  first_player:
    translates: 2d6260
    say: Wer [links](side) vom Geber sitzt, fängt an.
    brief: Wer [links](side) vom Geber sitzt, beginnt.
  turn_up:
    translates: 5c1674
    say: Bist du dran, wählst du [[zwei](count)](turned_all) [der verdeckten Karten](~new) und legst sie [offen](face) hin, sodass alle sie sehen.
    brief: Bist du dran, lege [[2](count)](turned_all) [der verdeckten Karten](~new) [offen](face) hin.
  keep_pair:
    translates: be7936
    say: "[Passen sie zusammen](same), behältst du sie und bist noch einmal dran."
    brief: "[Passen sie zusammen](same), behalte sie und spiele weiter."
  pair_example:
    translates: 24daa6
    say: "Eine Ecke des Tisches. Diese Karten passen zusammen: Sie gehören dir, und du bist weiter dran."
  turn_back:
    translates: 466e1c
    say: "[Wenn nicht](unlike), legst du sie wieder [verdeckt](face) hin, genau an ihren Platz."
    brief: "[Wenn nicht](unlike), lege sie [verdeckt](face) an ihren Platz zurück."
    caption: Diesmal kein Glück. Sie werden wieder umgedreht, aber merke dir beide!
  turn_passes:
    translates: 5b701d
    say: Dann ist dran, wer [links](side) von dir sitzt.
    brief: Dann geht es [links](side) weiter.
  count_up:
    translates: 6fc768
    say: "[Ist kein Paar mehr zu finden](done), gewinnt, wer die [meisten](best) hat. Bei Gleichstand gewinnt ihr gemeinsam."
    brief: "[Ist kein Paar mehr übrig](done), gewinnt, wer die [meisten](best) hat. Bei Gleichstand gewinnt ihr gemeinsam."
  remember:
    translates: e9b96e
    say: Pass auch auf, wenn die anderen dran sind. Weißt du, wo ein Paar liegt, dann nimm es.
  explore:
    translates: 32a857
    say: Sonst probiere eine Karte, die noch niemand umgedreht hat. Vielleicht hast du ihren Partner schon gesehen.

variants:
  little-pairs:
    title: Kleine Paare
    rules:
      lay_out:
        translates: 88aa74
        say: Für kleine Kinder suchst du nur [[sechs](few) verschiedene](kinds, paired) Paare heraus. Mische sie und lege sie [verdeckt](face) in Reihen aus. Klappt es gut, kommen mehr Paare dazu.
        brief: Suche [[6](few) Paare](kinds, paired) heraus. Mische sie und lege sie [verdeckt](face) aus.
