# Happy Families Solitaire in German, model-translated.
game: Familien-Patience

panel:
  translates: f29001
  expect: Eine ruhige Suche nach Verwandten. Fang mit der leichten Auslage an, die oft aufgeht.
  learning: Sehr leicht
  skills: Beobachten, Vergleichen, Zählen
  players: 1
  cards: Ein [Familienquartett](pack)
  winner: Du, wenn du alle Karten auslegst

labels:
  stock: Vorrat
  places: Plätze

rules:
  aim:
    translates: f42e0c
    say: Im [Familienquartett](panel.pack) ist alles durcheinandergeraten. Finde die Verwandten und schau, wie viele Karten du auslegen kannst.
  lay_out:
    translates: 458157
    say: Mische und lege [sechs](count) Karten [offen](face) aus, je [drei](across) in einer Reihe. Der Rest ist dein Vorrat.
    brief: Mische. Lege [6](count) Karten [offen](face) aus, je [3](across) in einer Reihe. Der Rest bleibt [verdeckt]() als Vorrat.
    caption: Es kann losgehen. Die markierten Karten gehören zur selben Familie.
    note: In manchen Familien hält man den Vorrat offen, damit man sieht, wer als Nächstes kommt.
  begin_easy:
    translates: 547a6c
    say: Spielst du zum ersten Mal? Dann nimm die größere Auslage der leichten Patience unter „Varianten“. Diese hier ist viel schwerer zu gewinnen.
    brief: Leichter wird es mit [8]() Karten, je [4]() in einer Reihe.
  spot:
    translates: 5cada7
    say: Suche [zwei](size) Personen aus [derselben [Familie](trait)](same).
    brief: Finde [2](size) Personen aus [derselben [Familie](trait)](same).
  cover:
    translates: a44c03
    say: Lege auf jede eine neue Karte vom Vorrat. Decke immer nur [zwei](spot.size) auf einmal zu, auch wenn mehr aus dieser Familie zu sehen sind. Dann suche weiter.
    brief: Lege nur auf diese [2](spot.size) je eine neue Karte vom Vorrat und suche weiter.
    caption: Lege neue Karten auf beide Verwandten und suche weiter.
  used_up:
    translates: 090681
    say: Du gewinnst, [sobald der Vorrat aufgebraucht ist](empty).
    brief: Du gewinnst, [wenn der Vorrat leer ist](empty).
  no_relations:
    translates: b7b8a8
    say: "[Sind alle sichtbaren Personen aus verschiedenen Familien](stuck), ist das Spiel aus. Zähle alle Karten auf dem Tisch, auch die zugedeckten. Das sind deine Punkte. Schaffst du nächstes Mal mehr?"
    brief: "[Passt nichts zusammen](stuck), hast du verloren. Zähle alle gelegten Karten. Schaffst du nächstes Mal mehr?"
  greet:
    translates: b0e98b
    say: Begrüße jede Person, die du hinlegst. Bald kennst du alle Familien mit Namen.

variants:
  easier:
    title: Leichte Familien-Patience
    rules:
      lay_out:
        translates: 7045bc
        say: "Viel öfter gewinnst du so: Lege [acht](count) Karten [offen](face) aus, je [vier](across) in einer Reihe."
        brief: Mische. Lege [8](count) Karten [offen](face) aus, je [4](across) in einer Reihe. Der Rest bleibt [verdeckt]() als Vorrat.
        caption: Es kann losgehen. Die markierten Karten gehören zur selben Familie.
