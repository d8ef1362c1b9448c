# Alphabet Solitaire in German, model-translated.
game: Alphabet-Patience

panel:
  translates: b09029
  expect: Eine ganz leise Suche nach gleichen Buchstaben. Fang mit der leichten Auslage an, die oft aufgeht.
  learning: Sehr leicht
  skills: Buchstaben erkennen, Vergleichen
  players: 1
  cards: Ein [Alphabet-Spiel](pack)
  winner: Du, wenn du alle Karten auslegst

labels:
  stock: Vorrat
  places: Plätze

rules:
  aim:
    translates: 86dfa4
    say: Jeder Buchstabe im [Alphabet-Spiel](panel.pack) hat einen Zwilling. Finde die Zwillinge, decke sie zu und schau, wie weit du kommst.
  lay_out:
    translates: d7720d
    say: Mische und lege [zehn](count) Karten [offen](face) aus, je [fünf](across) in einer Reihe. Der Rest ist dein Vorrat.
    brief: Mische. Lege [10](count) Karten [offen](face) aus, je [5](across) in einer Reihe. Der Rest bleibt [verdeckt]() als Vorrat.
    caption: Es kann losgehen. Die markierten Karten sind Zwillinge.
  begin_easy:
    translates: a567ca
    say: Spielst du zum ersten Mal? Dann nimm die größere Auslage der leichten Patience unter „Varianten“. Diese hier ist viel schwerer zu gewinnen.
    brief: Leichter wird es mit [16]() Karten, je [4]() in einer Reihe.
  spot:
    translates: 3b042d
    say: Suche [zwei](size) Karten mit [dem gleichen [Buchstaben](trait)](same). Sprich ihn laut aus!
    brief: Finde [2](size) Karten mit [dem gleichen [Buchstaben](trait)](same).
  cover:
    translates: 038b39
    say: Lege auf jeden Zwilling eine neue Karte vom Vorrat. Dann schau wieder, denn auch die neuen Karten können Zwillinge haben.
    brief: Lege auf jede eine neue Karte vom Vorrat und suche weiter.
    caption: Lege neue Karten auf beide Zwillinge und suche weiter.
  used_up:
    translates: 090681
    say: Du gewinnst, [sobald der Vorrat aufgebraucht ist](empty).
    brief: Du gewinnst, [wenn der Vorrat leer ist](empty).
  no_twins:
    translates: 815654
    say: "[Sind keine Zwillinge zu sehen](stuck), ist das Spiel aus. Zähle alle Karten auf dem Tisch, auch die zugedeckten. Das sind deine Punkte. Schaffst du nächstes Mal mehr?"
    brief: "[Passt nichts zusammen](stuck), hast du verloren. Zähle alle gelegten Karten. Schaffst du nächstes Mal mehr?"
    note: In manchen Familien wird neu gemischt, wenn gleich am Anfang keine Zwillinge ausliegen.
  name_letters:
    translates: e14be4
    say: Nenne jeden Buchstaben, den du hinlegst, und finde noch ein Wort, das mit ihm anfängt.

variants:
  easier:
    title: Leichte Alphabet-Patience
    rules:
      lay_out:
        translates: 766a37
        say: "Viel öfter gewinnst du so: Lege [sechzehn](count) Karten [offen](face) aus, je [vier](across) in einer Reihe."
        brief: Mische. Lege [16](count) Karten [offen](face) aus, je [4](across) in einer Reihe. Der Rest bleibt [verdeckt]() als Vorrat.
        caption: Es kann losgehen. Die markierten Karten sind Zwillinge.
