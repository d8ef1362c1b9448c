# Snap in German, model-translated.
game: Schnipp-Schnapp

panel:
  translates: 26641c
  expect: Still, still, still – und dann ein lauter Ruf! Am besten weit weg von schlafenden Babys.
  learning: Sehr leicht
  skills: Schnell reagieren, Vergleichen, Abwechseln
  players: 2 bis 6
  cards: "[Ein normales Kartenspiel, ein Alphabet-Spiel oder ein Familienquartett](pack)"
  winner: Wer alle Karten der anderen bekommt

labels:
  stack: Stapel
  pile: Ablage
  snap pool: Topf
  Snap!: Schnapp!

rules:
  aim:
    translates: bbc6a9
    say: Halte Ausschau nach Karten, die zusammenpassen, und rufe schneller als die anderen.
  matching_ranks:
    translates: 7a5df8
    say: "Im [normalen Kartenspiel](which): Karten mit dem gleichen [Wert](trait) passen zusammen, etwa ein Paar Siebenen. Die Farbe ist egal."
    brief: Karten mit dem gleichen [Wert](trait) passen zusammen.
  matching_letters:
    translates: 987e6a
    say: "Im [Alphabet-Spiel](which): Karten mit dem gleichen [Buchstaben](trait) passen zusammen."
    brief: Karten mit dem gleichen [Buchstaben](trait) passen zusammen.
  matching_families:
    translates: 2d6c93
    say: "Im [Familienquartett](which): Karten aus derselben [Familie](trait) passen zusammen."
    brief: Karten aus derselben [Familie](trait) passen zusammen.
  share_out:
    translates: 102a4f
    say: Mische und verteile alle Karten. Es macht nichts, wenn manche eine Karte mehr bekommen. Lege deine als Stapel [verdeckt](face) vor dich.
    brief: "Mische und verteile alle Karten: für jeden ein Stapel, [verdeckt](face)."
  first_player:
    translates: 2d6260
    say: Wer [links](side) vom Geber sitzt, fängt an.
    brief: Wer [links](side) vom Geber sitzt, beginnt.
  flip:
    translates: d708a9
    say: Bist du dran, legst du deine oberste Karte [offen](face) auf eine Ablage neben deinem Stapel.
    brief: Bist du dran, lege eine Karte [offen](face) auf deine Ablage.
    caption: Drehe die Karte von dir weg um, damit alle sie gleichzeitig sehen.
  turn_over:
    translates: 6059c9
    say: "[Ist dein Stapel leer, wenn du dran bist](empty), mischst du deine Ablage und nimmst sie als neuen Stapel."
    brief: "[Ist dein Stapel leer](empty), mische erst deine Ablage zu einem neuen."
  race:
    translates: 81d6d4
    say: "[Sobald die obersten Karten irgendwelcher Ablagen zusammenpassen](twins, matched), rufen alle um die Wette: „Schnapp!“"
    brief: "[Passen oberste Karten zusammen](twins, matched), rufe „Schnapp!“"
  snap:
    translates: 7cb9bf
    say: Wer zuerst ruft, gewinnt beide Ablagen und schiebt sie [unter](where) den eigenen Stapel.
    brief: Wer zuerst ruft, legt beide Ablagen [unter](where) seinen Stapel.
    caption: Die markierten Karten passen zusammen. Wer am schnellsten ist, gewinnt beide Ablagen.
  spread:
    translates: 4e82c1
    say: "Im [Alphabet-Spiel](which): Fächert alle Ablagen auf. Eine neue Karte kann zu jeder sichtbaren Karte passen, auch in derselben Ablage."
    brief: Fächert alle Ablagen auf. Eine neue Karte kann zu jeder sichtbaren passen, auch in ihrer Ablage.
  dead_heat:
    translates: 13a25b
    say: "[Rufen mehrere gleichzeitig](together), gewinnt niemand. Beide Ablagen kommen in die Mitte, in den Topf. Achte auch auf seine oberste Karte, denn man gewinnt ihn wie jede andere Ablage."
    brief: "[Rufen mehrere zugleich](together), kommen die Ablagen in die Mitte. Auch diesen Topf kann man gewinnen."
    caption: Gleich schnell! Beide Ablagen warten in der Mitte auf das nächste Paar.
    note: In manchen Familien ruft man „Topf!“, um die Karten in der Mitte zu gewinnen.
  wrong_call:
    translates: 8544c2
    say: "[Rufst du aus Versehen](slip), kommt deine Ablage in den Topf."
    brief: "[Rufst du falsch](slip), kommt deine Ablage dorthin."
  drop_out:
    translates: 5a6d41
    say: "[Hast du weder im Stapel noch in der Ablage Karten](beaten), scheidest du aus."
    brief: "[Ohne Karten](beaten) scheidest du aus."
    note: In manchen Familien darf weiter rufen, wer ausgeschieden ist, und so zurück ins Spiel kommen.
  turn_passes:
    translates: f09edd
    say: Alle anderen spielen [im Uhrzeigersinn](side) weiter.
    brief: Spielt [im Uhrzeigersinn](side).
  finish:
    translates: 0f378f
    say: Hat nur noch [ein](count) Spieler Karten, hat er gewonnen.
    brief: Hat nur noch [einer](count) Karten, gewinnt er.
  nobody_left:
    translates: 52c149
    say: "[Hat niemand mehr welche](none), endet es unentschieden."
    brief: "[Hat niemand mehr welche](none), endet es unentschieden."
  early_finish:
    translates: 9b3106
    say: "Mit [einem normalen Kartenspiel oder einem Familienquartett](which): Ganz selten [passt keine Karte mehr zu denen der anderen](stalemate). Dann gewinnt, wer die [meisten](best) Karten hat."
    brief: "[Kann nichts mehr passen](stalemate), gewinnt, wer die [meisten](best) Karten hat."
  animal_snap:
    translates: 4a8a65
    say: "Noch lustiger wird es so: Jeder sucht sich ein Tier aus und macht dessen Laut, statt „Schnapp!“ zu rufen."

variants:
  quick-snap:
    title: Blitz-Schnapp
    rules:
      first_to:
        translates: 14cfe5
        say: Für ein kurzes Spiel zählst du laut mit, wie oft du schnappst. Wer zuerst [dreimal](enough) geschnappt hat, gewinnt.
        brief: Zähle laut mit. Wer [3](enough)-mal schnappt, gewinnt.
