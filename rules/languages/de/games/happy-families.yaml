# Happy Families in German, model-translated.
game: Quartett

panel:
  translates: 60b0fb
  expect: Höfliche Fragen, gespitzte Ohren und die Freude, eine ganze Familie zurückzuholen.
  learning: Leicht
  skills: Zuhören, Gedächtnis, Höflichkeit
  players: 3 bis 6, am besten 4
  cards: Ein [Familienquartett](pack)
  winner: Wer die [meisten](count_up.best) Familien sammelt

labels:
  hand: Hand
  families: Familien
  A happy family: Ein Quartett
  Please may I have {wanted}?: Hast du bitte {wanted}?
  Not at home!: Nicht zu Hause!

rules:
  aim:
    translates: bc3816
    say: Die Familien sind getrennt worden, und du sollst sie wieder zusammenbringen. Zu einer Familie gehören meist [vier]() Personen, und jede Karte zeigt, wer sie sind.
  share_out:
    translates: 5f3b3c
    say: Mische und verteile alle Karten. Es macht nichts, wenn manche eine Karte mehr bekommen. Ordne deine Karten nach Familien und zeige sie niemandem.
    brief: Mische und verteile alle Karten.
  first_player:
    translates: 2d6260
    say: Wer [links](side) vom Geber sitzt, fängt an.
    brief: Wer [links](side) vom Geber sitzt, beginnt.
  ask:
    translates: 29af66
    say: Bist du dran, wählst du [einen anderen Spieler](~another), [der noch Karten hat](holding). Frage ihn mit Namen nach [einer Karte, die dir fehlt](missing), und vergiss das Bitte nicht! [Du musst schon jemanden aus dieser Familie haben](held).
    brief: Bitte [einen anderen Spieler](~another) [mit Karten](holding) höflich um [eine Karte, die dir fehlt](missing). [Du musst jemanden aus ihrer Familie haben](held).
  hand_over:
    translates: e3603b
    say: "[Hat er die Karte](at_home), muss er sie dir geben. Sag danke und frage weiter, wen du willst."
    brief: "[Hat er sie](at_home), nimm sie und frage weiter, wen du willst."
    caption: Nenne den ganzen Namen der Karte. Dieser Spieler hat sie und muss sie abgeben.
    note: "In manchen Familien gilt: Wer bitte oder danke vergisst, gibt die Karte zurück und ist nicht mehr dran."
  not_at_home:
    translates: f14d90
    say: "[Wenn nicht](away), sagt er „Nicht zu Hause!“ und ist nun selbst dran."
    brief: "[Wenn nicht](away), sagt er „Nicht zu Hause!“ und ist dran."
    caption: Kein Glück. Jetzt ist dran, wer gefragt wurde.
  complete:
    translates: 683d6b
    say: "[Sobald du eine ganze [Familie](trait) hast](full), [auch gleich am Anfang](start), legst du sie [offen](face) vor dich. Sie gehört nun dir."
    brief: Lege [jede ganze [Familie](trait)](full) [offen](face) ab, [auch am Anfang](start).
    caption: Die erste Familie ist wieder beisammen.
  empty_hand:
    translates: 6d5edd
    say: "[Bist du dran und hast keine Karten](none), spielt der Nächste [links](side) von dir, der noch welche hat."
    brief: "[Hast du keine Karten](none), geht es [links](side) weiter."
  count_up:
    translates: fed3b7
    say: "[Sind alle Familien vollständig](done), gewinnt, wer die [meisten](best) hat. Bei Gleichstand gewinnt ihr gemeinsam."
    brief: "[Liegen alle Familien](done), gewinnt, wer die [meisten](best) hat. Bei Gleichstand gewinnt ihr gemeinsam."
  listen:
    translates: 68418e
    say: Hör zu, wenn die anderen dran sind. Wechselt eine Karte, die du brauchst, den Besitzer, weißt du genau, wen du fragen kannst.
  nearly_there:
    translates: 4f92b0
    say: Sonst frage nach jemandem aus der Familie, von der du die [meisten](which) Karten hast. So wird sie fertig, bevor man sie dir wegnimmt.
