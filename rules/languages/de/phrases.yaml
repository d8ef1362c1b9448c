# German, model-translated. A list has one form for each plural category.
phrases:
  Also called {names}: Auch bekannt als {names}
  "{first} or {last}": "{first} oder {last}"
  "{counts} players": "{counts} Spieler"
  age {age}+: ab {age} Jahren
  "{count} cards": ["{count} Karte", "{count} Karten"]
  age {age} and up: ab {age} Jahren
  "{count} in the pack": "{count}-mal im Spiel"
  For a harder game: Etwas schwerer
  With this pack: Mit diesen Karten
  "{count} games": ["{count} Spiel", "{count} Spiele"]
  Games of Patience: Patiencen
  Card Games: Kartenspiele
  card {number}: Karte {number}
  continued from {card}: "Anfang: {card}"
  continued on {card}: weiter auf {card}
  Age {age}+: Ab {age} Jahren
  joker: Joker
  "{first} to {last}": "{first} bis {last}"
  Box: Schachtel
  Glue behind the far end: Hinter das andere Ende kleben
  ? Print on card at 100%. Cut the solid lines, fold the dashes, glue the flap.
  : Mit 100 % auf Karton drucken. Linien schneiden, Striche falten, Lasche kleben.
  This is the inside of the box.: Das ist die Innenseite der Schachtel.
  Box, piece {number} of {pieces}: Schachtel, Teil {number} von {pieces}
  Glue behind piece {number}: Hinter Teil {number} kleben
  Deal: Geben
  Play: Spielen
  End: Ende
  You need an Alphabet pack.: Du brauchst ein Alphabet-Spiel.
  You need a Happy Families pack.: Du brauchst ein Familienquartett.
  Alphabet: Alphabet
  Happy Families: Familienquartett
  Word Cards: Wortkarten
  Name Cards: Namenskarten
  Phonics: Laute
  Card Games for Children: Kartenspiele für Kinder
  More games: Noch mehr Spiele
  Some other games to try.: Weitere Spiele zum Ausprobieren.
  Cover: Umschlag
  Card words: Kartenwörter
  DRAFT: ENTWURF
  CHAPTER {number}: KAPITEL {number}
  Volume {number} of {volumes}: Band {number} von {volumes}
  Getting started: Darum geht es
  The deal: Das Geben
  Playing: So wird gespielt
  Game over: Spielende
  Tips: Tipps
  Variations: Varianten
  Very quiet: Ganz leise
  Quiet: Leise
  Lively: Lebhaft
  Noisy: Laut
  Uproar!: Radau!
  "In {title}: ": "Bei {title}: "
  "{level} out of {most}": "{level} von {most}"
  Age: Alter
  Game: Spiel
  Players: Spieler
  How long: Dauer
  Page: Seite
  Games to play together: Spiele für mehrere
  Games to play alone: Spiele für dich allein
  Go to {title}: "Zu: {title}"
  Name: Name
  Total: Summe
  Dealer: Geber
  First: Erster
  Second: Zweiter
  Third: Dritter
  A pile: Ein Stapel
  A column: Eine Spalte
  ? All 52 cards, with one suit in each row, from the ace to the king.
  : Alle 52 Karten, in jeder Reihe eine Farbe, vom Ass bis zum König.
  ? Four players round a table. Arrows go from each player to the one on their left.
  : Vier Spieler an einem Tisch. Pfeile zeigen von jedem zum linken Nachbarn.
  The pack has {count} cards.: Das Spiel hat {count} Karten.
  "Four cards from the pack: {names}.": "Vier Karten aus dem Spiel: {names}."
  (empty): (leer)
  ({count} face down): ({count} verdeckt)
  First games: Erste Spiele
  ? Easy to learn and quick to start. The smallest player has as good a chance as anyone.
  : Leicht zu lernen und schnell begonnen. Die Kleinsten haben so gute Chancen wie alle anderen.
  Quick hands and straight faces: Flinke Hände, ernste Mienen
  ? Noisy games of slapping, swapping, fibbing and racing. Just the thing for a party or a wet afternoon.
  : Laute Spiele mit Klatschen, Tauschen, Flunkern und Wettrennen. Genau richtig für ein Fest oder einen Regentag.
  Ask and remember: Fragen und merken
  ? Games of collecting, in which listening and a good memory beat luck. Children often beat grown-ups.
  : Sammelspiele, bei denen Zuhören und ein gutes Gedächtnis mehr zählen als Glück. Oft schlagen Kinder die Großen.
  First one out: Wer ist zuerst fertig?
  ? Races to get rid of your cards, with a little to think about on every turn. Good for a crowd.
  : Wettrennen, bei denen du deine Karten loswerden willst und jedes Mal ein wenig überlegst. Gut für große Runden.
  Tricks and trumps: Stiche und Trümpfe
  ? Real card-table games for older children. Start with Knockout Whist, and the rest will come easily.
  : Richtige Kartenspiele für größere Kinder. Fang mit Knockout Whist an, dann geht der Rest ganz leicht.
  Bids and promises: Reizen und ansagen
  ? More games with tricks, in which you look at your hand and say how well you will do. Then you have to do it.
  : "Noch mehr Stichspiele: Du siehst deine Karten an und sagst, wie viel du schaffst. Dann musst du es auch schaffen."
  Add it up: Zusammenzählen
  ? Quick sums and a little daring. Nobody will notice that they are practising their arithmetic.
  : Schnell rechnen und ein bisschen wagen. Niemand merkt, dass er dabei Kopfrechnen übt.
  Sets and runs: Sätze und Folgen
  ? Classic games in which you collect cards that go together, and keep score over several deals. Start with Rummy.
  : Klassiker, bei denen du passende Karten sammelst und über mehrere Runden Punkte zählst. Fang mit Rommé an.
  Quick games for one: Schnelle Spiele für dich allein
  ? Lay out the cards and see what luck brings. Good for a quiet ten minutes.
  : Lege die Karten aus und schau, was das Glück bringt. Gut für zehn ruhige Minuten.
  Puzzles for one: Knobeleien für dich allein
  Patiences that reward looking before you leap.: Patiencen, bei denen sich Nachdenken lohnt.
  Big patiences: Große Patiencen
  ? Famous games for one, for when Patience has become too easy. The last two need two packs, and a big table.
  : Berühmte Spiele für dich allein, wenn die Patience zu leicht geworden ist. Die letzten beiden brauchen zwei Kartenspiele und einen großen Tisch.
  Whose turn is it?: Wer ist dran?
  ? "A rainy afternoon, a long train ride, ten minutes before bed: there is always time for a game of cards."
  : "Ein Regentag, eine lange Zugfahrt, zehn Minuten vor dem Schlafengehen: Für ein Kartenspiel ist immer Zeit."
  ? Clear steps and pictures of real games show you just what to do. Shuffle the pack, and off you go!
  : Klare Schritte und Bilder aus echten Spielen zeigen dir genau, was zu tun ist. Karten mischen, und los geht’s!
  This book belongs to: Dieses Buch gehört
  Which game shall we play?: Was spielen wir?
  ? The games for the youngest come first, and for each age the quickest. Stop when they grow too old for your youngest player.
  : Zuerst kommen die Spiele für die Jüngsten, und in jedem Alter die schnellsten. Hör auf, wo sie für euer jüngstes Kind zu schwer werden.
  Contents: Inhalt
  ? "{% if book.games|length > 1 %}{{ book.games|length }} games{% else %}A game{% endif %} for {{ book.players }} {{ \"player\" if book.players == \"1\" else \"players\" }}, from age {{ book.age }}"
  : "{% if book.games|length > 1 %}{{ book.games|length }} Spiele{% else %}Ein Spiel{% endif %} für {{ book.players }} Spieler ab {{ book.age }} Jahren"
  Credits: Nachweise
  ? Made with **cardprint**{% if not book.draft %}, which plays every game from the rules printed here to check that they work{% endif %}. The traditional games belong to everyone.
  : Erstellt mit **cardprint**{% if not book.draft %}, das jedes Spiel nach seinen Regeln durchspielt, um sie zu prüfen{% endif %}. Die traditionellen Spiele gehören allen.
  ? "**Type:** Nunito, Fredoka, Andika and Noto Sans, under the SIL Open Font License."
  : "**Schriften:** Nunito, Fredoka, Andika und Noto Sans, unter der SIL Open Font License."
  ? "**Pictures:** Noto Emoji by Google (Apache License 2.0) and Open Peeps by Pablo Stanley (CC0). {% if ink == \"outline\" %}Outlines adapted from OpenMoji (openmoji.org), with thinner lines, and shared under its licence, CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0.{% endif +%} The playing cards were drawn for cardprint."
  : "**Bilder:** Noto Emoji von Google (Apache License 2.0) und Open Peeps von Pablo Stanley (CC0). {% if ink == \"outline\" %}Umrisse nach OpenMoji (openmoji.org), mit dünneren Linien, weitergegeben unter dessen Lizenz CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0. {% endif %}Die Spielkarten wurden für cardprint gezeichnet."
  What to expect: Das erwartet dich
  "{{ game.age }} and up": ab {{ game.age }} Jahren
  Rowdy scale: Lautstärke
  Learning curve: Zu lernen
  Cards: Karten
  Other equipment: Außerdem
  Skills taught: Das übt
  Winner: Sieger
  Your chances: Deine Chancen
  ? "*{{ \"Choose from these moves, again and again:\" if game.most == 1 else \"Choose one of these:\" }}*"
  : "*{{ \"Wähle immer wieder aus diesen Zügen:\" if game.most == 1 else \"Wähle einen dieser Züge:\" }}*"
  Our own house rules: Unsere Hausregeln
  Scores: Punkte
  Score sheet: Punkteblatt
  ? Give each player a column and each deal a row. Use a pencil, and you can rub it out and play again.
  : Jeder Spieler bekommt eine Spalte, jede Runde eine Zeile. Mit Bleistift kannst du radieren und wieder spielen.
  Before you begin: Bevor es losgeht
  Meet the pack: Das Kartenspiel
  ? An ordinary pack has 52 cards in four suits. Clubs ♣ and spades ♠ are black; diamonds ♦ and hearts ♥ are red. Each suit has an ace (A), the numbers from 2 to 10, a jack (J), a queen (Q) and a king (K). Leave the jokers in the box, unless a game asks for them.
  : Ein normales Kartenspiel hat 52 Karten in vier Farben. Kreuz ♣ und Pik ♠ sind schwarz, Karo ♦ und Herz ♥ sind rot. Jede Farbe hat ein Ass (A), die Zahlen von 2 bis 10, einen Buben (B), eine Dame (D) und einen König (K). Die Joker bleiben in der Schachtel, außer ein Spiel braucht sie.
  Packs to make at home: Karten zum Selbermachen
  ? An **Alphabet pack** has two cards for each letter, 52 in all. Cards match if they have the same letter. To print one, ask a grown-up to type **cardprint pack alphabet** on the computer.
  : Ein **Alphabet-Spiel** hat für jeden Buchstaben zwei Karten. Karten mit dem gleichen Buchstaben passen zusammen. Zum Drucken tippt ein Erwachsener am Computer **cardprint pack alphabet --language de** ein.
  ? A **Happy Families pack** has eleven families of four, 44 cards in all. Cards match if they are from the same family. To print one, ask a grown-up to type **cardprint pack families** on the computer.
  : Ein **Familienquartett** hat acht Familien mit je vier Personen, also 32 Karten. Karten aus derselben Familie passen zusammen. Zum Drucken tippt ein Erwachsener am Computer **cardprint pack families --language de** ein.
  Who deals, and who is next?: Wer gibt, und wer ist dran?
  ? To choose a **dealer**, everybody takes a card from the face-down pack. The highest card deals, and aces are high. If two are equal, those players try again. With any other kind of pack, let the oldest player deal.
  : "Um den **Geber** zu bestimmen, zieht jeder eine Karte aus dem verdeckten Stapel. Die höchste Karte gibt, und das Ass ist am höchsten. Bei Gleichstand ziehen diese Spieler noch einmal. Spielt ihr mit anderen Karten, gibt der Älteste."
  ? Let the oldest player be the **dealer**.
  : "Der Älteste ist der **Geber**."
  ? The cards are dealt, and turns are taken, **clockwise**. That means that the next player is always the one on your left.
  : Gegeben und gespielt wird **im Uhrzeigersinn**. Als Nächstes ist also immer dran, wer links von dir sitzt.
  The player on the dealer’s left gets the first card.: Wer links vom Geber sitzt, bekommt die erste Karte.
  Which is the top card?: Welche ist die oberste Karte?
  ? The **top card** is the one with no other card lying on it. In a column, that is the card nearest to you, so in a picture it is the lowest on the page.
  : Die **oberste Karte** ist die, auf der keine andere liegt. In einer Spalte liegt sie dir am nächsten, im Bild also ganz unten.
  The top cards have rings round them.: Die obersten Karten sind markiert.
  How to learn a game: So lernst du ein Spiel
  ? Read the panel at the top first. The more bars on its rowdy scale, the more noise you can expect.
  : Lies zuerst den Kasten oben. Je mehr Balken bei der Lautstärke, desto lauter wird es.
  ? "Words in **heavy type** are the ones to get right: what you must do, what you may do, how many cards, and what to call out."
  : "Auf die **fetten Wörter** kommt es an: was du tun musst, was du tun darfst, wie viele Karten und was du rufst."
  ? Do numbered steps in order. Where there are arrows instead of numbers, you choose.
  : Schritte mit Nummern machst du der Reihe nach. Wo Pfeile statt Nummern stehen, wählst du selbst.
  ? In a picture, an arrow shows where a card goes. A tick means that a move is allowed, and a cross that it is not.
  : Im Bild zeigt ein Pfeil, wohin eine Karte kommt. Ein Haken heißt erlaubt, ein Kreuz heißt nicht erlaubt.
  Try one practice game with everyone’s cards showing.: Spielt einmal zur Probe mit offenen Karten.
  ? If you meet a word that you don’t know, look in *Card words*, at the back.
  : Kennst du ein Wort nicht, schau hinten unter *Kartenwörter* nach.
  Help for small hands: Hilfe für kleine Hände
  ? To shuffle, spread the cards face down on the table, swirl them about and gather them up. If a handful of cards is hard to hold, stand them in an upturned egg box with slits cut in it, or lay them out behind an open book.
  : Zum Mischen breitest du die Karten verdeckt auf dem Tisch aus, rührst sie durch und sammelst sie ein. Sind sie schwer zu halten, stecke sie in Schlitze in einem umgedrehten Eierkarton oder lege sie hinter ein aufgestelltes Buch.
  ? "For grown-ups: the times and chances are estimates, and every family has its own pace."
  : "Für Erwachsene: Dauer und Chancen sind geschätzt, und jede Familie hat ihr eigenes Tempo."
  "{number} minutes": ["{number} Minute", "{number} Minuten"]
  "{number} hours": ["{number} Stunde", "{number} Stunden"]
  "{number} min": "{number} Min."
  "{number} hr": "{number} Std."
  About {shortest}: Etwa {shortest}
  "{shortest} to {longest}": "{shortest} bis {longest}"
  "{shortest} or much more": "{shortest} oder viel länger"
  More than {shortest}: Mehr als {shortest}
  It may never end: Endet vielleicht nie
  It takes about {shortest}.: Es dauert etwa {shortest}.
  It takes {shortest} to {longest}.: Es dauert {shortest} bis {longest}.
  It takes {shortest} or much more.: Es dauert {shortest} oder viel länger.
  It takes more than {shortest}.: Es dauert mehr als {shortest}.
  It may never end.: Es endet vielleicht nie.
  "{count} games in {all}": "{count} von {all} Spielen"
  "{count} deals in {all}": "{count} von {all} Spielen"
  nearly every game: fast jedes Spiel
  about {games}: etwa {games}
  You will win nearly every game.: Du gewinnst fast jedes Spiel.
  You will win about {games}.: Du gewinnst etwa {games}.
  You will win roughly {games}.: Du gewinnst ungefähr {games}.
  "Wins are rare: fewer than {games}.": "Siege sind selten: weniger als {games}."
  Nearly every deal can be won.: Fast jedes Spiel lässt sich gewinnen.
  About {deals} can be won.: Gewinnen lässt sich etwa in {deals}.
  Roughly {deals} can be won.: Gewinnen lässt sich ungefähr in {deals}.
  At least {deals} can be won.: Gewinnen lässt sich mindestens in {deals}.
  At least {deals} can be won, and perhaps many more.: Gewinnen lässt sich mindestens in {deals}, vielleicht viel öfter.
  It pays to plan ahead.: Vorausdenken lohnt sich.
  The tips alone win nearly every game.: Schon mit den Tipps gewinnst du fast immer.
  The tips alone win about {games}.: Allein mit den Tipps gewinnst du etwa {games}.
  The tips alone win roughly {games}.: Allein mit den Tipps gewinnst du ungefähr {games}.
  You will need more than the tips to find the way.: Die Tipps allein reichen dafür nicht.
  Nearly every deal has no move at all.: In fast keinem Spiel gibt es auch nur einen Zug.
  About {deals} will have no move at all.: In etwa {deals} gibt es gar keinen Zug.
  "{first} and {last}": "{first} und {last}"
  Player {number}: Spieler {number}
  Team {number}: Team {number}
  a secret: ein Geheimnis
  "{player}’s {label}": "{label} ({player})"
  their {label}: "{label} (eigen)"
  each player’s {label}: "{label} jedes Spielers"
  the {key} {label}: "{label} ({key})"
  the {label}: "{label}"
  the letter {name}: den Buchstaben {name}
  family {name}: Familie {name}
  "{count} unseen cards": [eine verdeckte Karte, "{count} verdeckte Karten"]
  no cards: keine Karten
  nothing: nichts
  nobody: niemand
  "{count} counters": ["{count} Spielmarke", "{count} Spielmarken"]
  "{player} says “{words}”": "{player} sagt „{words}“"
  To play: Ist dran
  "{label}: {value}": "{label}: {value}"
  the {rank} of {suit}: "{suit}-{rank}"
  "{players} sit round a table": "am Tisch: {players}"
  "{pile} is empty": "{pile}: leer"
  "{pile} has {cards}": "{pile}: {cards}"
  "{piles} are empty": "{piles}: leer"
  "{piles} each have {cards}": "{piles}: jeweils {cards}"
  "{cards} on top": oben {cards}
  "{count} face-down cards": [eine verdeckte Karte, "{count} verdeckte Karten"]
  the piles are set out like a clock face: die Stapel liegen wie ein Zifferblatt
  the cards overlap in a pyramid: die Karten überlappen sich zu einer Pyramide
  the cards lie in rows of {count}: die Karten liegen in Reihen zu je {count}
  the rows are lined up by rank: die Reihen sind nach Wert ausgerichtet
  "{cards} are marked": "markiert: {cards}"
  "{cards} go from {source} to {target}": "ein Pfeil für {cards}: von {source} zu {target}"
  "{cards} could go from {source} to {target}": "möglicher Zug für {cards}: von {source} zu {target}"
  a tick shows that {cards} may go from {source} to {target}: "ein Haken erlaubt {cards}: von {source} zu {target}"
  ? a cross shows that {cards} may not go from {source} to {target}
  : "ein Kreuz verbietet {cards}: von {source} zu {target}"
  counters: Spielmarken
  a tick shows that {cards} may be chosen: "ein Haken zeigt, was man wählen darf: {cards}"
  a cross shows that {cards} may not be chosen: "ein Kreuz zeigt, was man nicht wählen darf: {cards}"
  first, with a tick: zuerst, mit Haken
  next, with a cross: dann, mit Kreuz
  before: vorher
  afterwards: nachher
  "{opening}: {words}": "{opening} – {words}"
  "{name} has the badge “{badge}”": "{name} hat das Schild „{badge}“"
  aces: Asse
  twos: Zweien
  threes: Dreien
  fours: Vieren
  fives: Fünfen
  sixes: Sechsen
  sevens: Siebenen
  eights: Achten
  nines: Neunen
  tens: Zehnen
  jacks: Buben
  queens: Damen
  kings: Könige
  ace: Ass
  jack: Bube
  queen: Dame
  king: König
  clubs: Kreuz
  diamonds: Karo
  hearts: Herz
  spades: Pik
