# Old Maid in German, model-translated.
game: Schwarzer Peter

panel:
  translates: 88797f
  expect: Ernste Mienen, Gekicher und eine Karte, die niemand haben will.
  learning: Sehr leicht
  skills: Vergleichen, Geheimnisse hüten, fröhlich verlieren
  players: 2 bis 6, am besten 4
  cards: "[Ein normales Kartenspiel, ein Alphabet-Spiel oder ein Familienquartett](pack)"
  winner: Alle, die nicht den Schwarzen Peter haben

labels:
  hand: Hand
  pairs: Paare
  Your hand: Deine Hand
  Your pairs: Deine Paare
  The Old Maid: Der Schwarze Peter

rules:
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
  odd_queen:
    translates: 3a6558
    say: Nimm die [D♣](odd) aus einem [normalen Kartenspiel](usual). [Zwei]() der anderen Damen bilden ein Paar, und die Dame, die übrig bleibt, ist der Schwarze Peter.
    brief: Nimm die [D♣](odd) heraus.
  odd_card:
    translates: 31a94f
    say: "Mit [einem Alphabet-Spiel oder einem Familienquartett](others): Lege [eine](count) beliebige Karte unbesehen weg. Die Karte, die dadurch ohne Partner bleibt, ist der Schwarze Peter."
    brief: Lege [1](count) Karte unbesehen weg.
  share_out:
    translates: dd997d
    say: Mische und verteile alle Karten. Es macht nichts, wenn manche eine Karte mehr bekommen.
    brief: Mische und verteile alle Karten.
  pair_off:
    translates: 430372
    say: Sieh deine Karten durch. [Immer wenn [zwei](size) zusammenpassen](enough), legst du sie als Paar ab. [Passen drei zusammen](), behältst du die übrige.
    brief: Lege [je [2](size) passende Karten](enough) als Paar ab.
  pair_example:
    translates: 5bd9f0
    say: Die markierten Karten sind ein Paar und werden abgelegt. Die anderen warten noch auf ihren Partner.
  first_player:
    translates: 2d6260
    say: Wer [links](side) vom Geber sitzt, fängt an.
    brief: Wer [links](side) vom Geber sitzt, beginnt.
  take:
    translates: 636e87
    say: Bist du dran, hält dir der nächste Spieler [rechts](side) von dir, [der noch Karten hat](holding), seine Karten mit der Rückseite hin. Ziehe, welche du willst.
    brief: Bist du dran, ziehe blind eine Karte beim nächsten Spieler [rechts](side) von dir, [der noch welche hat](holding).
    caption: Du siehst nur die Rückseiten. Jede dieser Karten könnte der Schwarze Peter sein!
  new_pair:
    translates: ccd7ef
    say: "[Passt sie zu einer Karte in deiner Hand](paired), legst du das Paar ab."
    brief: "[Ergibt sie ein Paar](paired), lege es ab."
  turn_passes:
    translates: bafb2d
    say: Dann hältst du deine Karten dem nächsten Spieler [im Uhrzeigersinn](side) hin. Wer keine Karten mehr hat, ist gerettet und wird übersprungen.
    brief: Spielt [im Uhrzeigersinn](side). Wer keine Karten mehr hat, wird übersprungen.
  old_maid:
    translates: 11cde9
    say: "Am Ende hat nur noch [ein](count) Spieler eine Karte. Das ist der Schwarze Peter: Dieser Spieler verliert, alle anderen gewinnen."
    brief: Hat nur noch [einer](count) eine Karte, hat er den Schwarzen Peter und verliert.
    caption: Alle anderen Karten haben ihren Partner gefunden.
    note: "In manchen Familien bringt der Schwarze Peter Glück: Wer ihn behält, gewinnt."
  straight_face:
    translates: 4022fa
    say: Du glaubst, du hast den Schwarzen Peter gezogen? Nicht quietschen! Stecke ihn zwischen deine Karten und tu so, als wäre nichts.
