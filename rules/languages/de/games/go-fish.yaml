# Go Fish in German, model-translated.
game: Geh fischen!

panel:
  translates: a1a4c7
  expect: Freundliche Fragen und glückliche Fänge. Ein gutes Spiel, um das Kartenhalten zu üben.
  learning: Leicht
  skills: Zuhören, Gedächtnis, Vergleichen
  players: 2 bis 6, am besten 3
  cards: "[Ein normales Kartenspiel, ein Familienquartett oder ein Alphabet-Spiel](pack)"
  winner: Wer die [meisten](count_up.best) Sätze sammelt

labels:
  pond: Teich
  hand: Hand
  sets: Sätze
  Your hand: Deine Hand
  Your sets: Deine Sätze
  Do you have {wanted}?: Hast du {wanted}?
  Go fish!: Geh fischen!

rules:
  aim:
    translates: a5c060
    say: Du angelst nach vollständigen Sätzen.
  sets_of_ranks:
    translates: 29d8bb
    say: "Im [normalen Kartenspiel](which): Ein Satz sind alle [vier](size) Karten mit dem gleichen [Wert](trait), etwa alle Siebenen."
    brief: Ein Satz sind alle [4](size) Karten mit dem gleichen [Wert](trait).
  sets_of_letters:
    translates: 13d9f3
    say: "Im [Alphabet-Spiel](which): Ein Satz sind alle Karten mit dem gleichen [Buchstaben](trait)."
    brief: Ein Satz sind alle Karten mit dem gleichen [Buchstaben](trait).
  sets_of_families:
    translates: c48fb4
    say: "Im [Familienquartett](which): Ein Satz ist eine ganze [Familie](trait)."
    brief: Ein Satz ist eine ganze [Familie](trait).
  share_out:
    translates: 9d84bd
    say: "Mische und gib jedem [fünf](usual) Karten, oder [sieben](more), wenn ihr nur [zu zweit](few) spielt. Breite den Rest [verdeckt]() in der Mitte aus: Das ist der Teich zum Fischen."
    brief: Mische. Gib jedem [5](usual) Karten, bei [2](few) Spielern [7](more). Breite den Rest [verdeckt]() als Teich aus.
  first_player:
    translates: 2d6260
    say: Wer [links](side) vom Geber sitzt, fängt an.
    brief: Wer [links](side) vom Geber sitzt, beginnt.
  ask:
    translates: f51fcb
    say: "Bist du dran, wählst du [einen anderen Spieler](~another), [der Karten hat](holding), und fragst nach Karten eines Satzes. [Du musst schon eine Karte aus diesem Satz haben](held)."
    brief: Frage [einen anderen Spieler](~another) [mit Karten](holding) nach [einem Satz, von dem du schon etwas hast](held).
  hand_over:
    translates: dd6322
    say: "[Hat er welche](some), muss er dir alle geben, und du fragst weiter."
    brief: "[Hat er welche](some), nimm alle und frage weiter, wen du willst."
    caption: Angebissen! Alle Karten, nach denen gefragt wurde, werden abgegeben.
  fish:
    translates: e81f93
    say: "[Hat er keine](none), sagt er „Geh fischen!“, und du nimmst [eine](count) Karte aus dem Teich, [falls noch eine da ist](stocked)."
    brief: "[Wenn nicht](none), sagt er „Geh fischen!“ Nimm [1](count) Karte aus dem Teich, [wenn es geht](stocked)."
    caption: Nichts hat angebissen. Nimm eine Karte aus dem Teich.
  lucky_catch:
    translates: c5426d
    say: "[Ist es genau das, wonach du gefragt hast](lucky), zeigst du die Karte und fragst weiter."
    brief: "[Ist es die gewünschte](lucky), zeige sie und frage weiter."
  turn_passes:
    translates: 65cb7b
    say: Sonst ist dran, wer [links](side) von dir sitzt.
    brief: Sonst geht es [links](side) weiter.
    note: In manchen Familien ist als Nächstes dran, wer „Geh fischen!“ gesagt hat.
  complete:
    translates: f769cf
    say: "[Sobald du einen ganzen Satz hast](full), auch gleich am Anfang, legst du ihn [offen](face) vor dich."
    brief: Lege [jeden ganzen Satz](full) [offen](face) ab.
  set_example:
    translates: e13c17
    say: Die markierten Karten sind ein ganzer Satz und werden abgelegt.
  refill:
    translates: 5c6bea
    say: "[Sobald deine Hand leer ist](empty), nimmst du [eine](count) Karte aus dem Teich. Wer gefragt hat, zieht zuerst."
    brief: "[Ist deine Hand leer](empty), fische sofort [1](count) Karte."
  sit_out:
    translates: 4f2390
    say: "[Ist auch der Teich leer](none), setzt du aus, und es geht [links](side) von dir weiter."
    brief: "[Geht das nicht](none), geht es [links](side) weiter."
  count_up:
    translates: dbb4ba
    say: "[Sind alle Sätze abgelegt](done), gewinnt, wer die [meisten](best) hat. Bei Gleichstand gewinnt ihr gemeinsam."
    brief: "[Liegen alle Sätze](done), gewinnt, wer die [meisten](best) hat. Bei Gleichstand gewinnt ihr gemeinsam."
  listen:
    translates: 062b55
    say: Hör zu, wonach die anderen fragen. Fischst du später eine Karte aus diesem Satz, weißt du, wen du fragen kannst.
  newest:
    translates: fbe635
    say: Dir fällt keine Frage ein? Frage nach [dem Satz deiner neuesten Karte](newest), aber [frage denselben Spieler nicht zweimal hintereinander dasselbe](again).

variants:
  quick-fish:
    title: Schnell fischen
    rules:
      count_up:
        translates: 032c34
        say: Für ein kürzeres Spiel hört ihr auf, sobald [der Teich leer ist](dry) oder [jemand keine Karten mehr hat](out). Wer die [meisten](best) Sätze hat, gewinnt. Bei Gleichstand gewinnt ihr gemeinsam.
        brief: Wenn [der Teich leer ist](dry) oder [jemand keine Karten hat](out), gewinnt, wer die [meisten](best) Sätze hat.
