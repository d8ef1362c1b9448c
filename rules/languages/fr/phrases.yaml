# French, model-translated. A list has one form for each plural category.
phrases:
  Also called {names}: "On dit aussi : {names}"
  "{first} or {last}": "{first} ou {last}"
  "{counts} players": ["{counts} joueur", "{counts} joueurs"]
  age {age}+: dès {age} ans
  "{count} cards": ["{count} carte", "{count} cartes"]
  age {age} and up: dès {age} ans
  "{count} in the pack": "{count} dans le jeu"
  For a harder game: Plus difficile
  With this pack: Avec ce jeu
  "{count} games": ["{count} jeu", "{count} jeux"]
  Games of Patience: Réussites
  Card Games: Jeux de cartes
  card {number}: carte {number}
  continued from {card}: "début : {card}"
  continued on {card}: "suite : {card}"
  Age {age}+: Dès {age} ans
  joker: joker
  "{first} to {last}": "{first} à {last}"
  Box: Boîte
  Glue behind the far end: Coller derrière l’autre bout
  ? Print on card at 100%. Cut the solid lines, fold the dashes, glue the flap.
  : Imprimer sur carton à 100 %. Couper les traits pleins, plier les pointillés, coller la languette.
  This is the inside of the box.: Ceci est l’intérieur de la boîte.
  Box, piece {number} of {pieces}: Boîte, pièce {number} sur {pieces}
  Glue behind piece {number}: Coller derrière la pièce {number}
  Deal: Donne
  Play: Jeu
  End: Fin
  You need an Alphabet pack.: Il faut un jeu de l’alphabet.
  You need a Happy Families pack.: Il faut un jeu de familles.
  Alphabet: Alphabet
  Happy Families: Jeu des familles
  Word Cards: Cartes de mots
  Name Cards: Cartes des prénoms
  Phonics: Les sons
  Card Games for Children: Jeux de cartes pour enfants
  More games: D’autres jeux
  Some other games to try.: Quelques autres jeux à essayer.
  Cover: Couverture
  Card words: Les mots des cartes
  DRAFT: PROJET
  CHAPTER {number}: CHAPITRE {number}
  Volume {number} of {volumes}: Tome {number} sur {volumes}
  Getting started: Pour commencer
  The deal: La donne
  Playing: La partie
  Game over: Fin de la partie
  Tips: Astuces
  Variations: Variantes
  Very quiet: Très calme
  Quiet: Calme
  Lively: Animé
  Noisy: Bruyant
  Uproar!: Quel chahut !
  "In {title}: ": "Dans {title} : "
  "{level} out of {most}": "{level} sur {most}"
  Age: Âge
  Game: Jeu
  Players: Joueurs
  How long: Durée
  Page: Page
  Games to play together: Jeux à plusieurs
  Games to play alone: Jeux en solo
  Go to {title}: "Aller à : {title}"
  Name: Nom
  Total: Total
  Dealer: Donneur
  First: 1er
  Second: 2e
  Third: 3e
  A pile: Un tas
  A column: Une colonne
  ? All 52 cards, with one suit in each row, from the ace to the king.
  : Les 52 cartes, une couleur par rangée, de l’as au roi.
  ? Four players round a table. Arrows go from each player to the one on their left.
  : Quatre joueurs autour d’une table. Une flèche va de chacun vers son voisin de gauche.
  The pack has {count} cards.: Le jeu compte {count} cartes.
  "Four cards from the pack: {names}.": "Quatre cartes du jeu : {names}."
  (empty): (vide)
  ({count} face down): ({count} face cachée)
  First games: Premiers jeux
  ? Easy to learn and quick to start. The smallest player has as good a chance as anyone.
  : Faciles à apprendre, vite commencés. Le plus petit a autant de chances que les autres.
  Quick hands and straight faces: Mains rapides et mines sérieuses
  ? Noisy games of slapping, swapping, fibbing and racing. Just the thing for a party or a wet afternoon.
  : Des jeux bruyants où l’on tape, échange, bluffe et fait la course. Parfaits pour une fête ou un jour de pluie.
  Ask and remember: Demander et retenir
  ? Games of collecting, in which listening and a good memory beat luck. Children often beat grown-ups.
  : Des jeux de collection, où l’écoute et la mémoire valent mieux que la chance. Les enfants battent souvent les grands.
  First one out: Le premier qui finit
  ? Races to get rid of your cards, with a little to think about on every turn. Good for a crowd.
  : Des courses pour se débarrasser de ses cartes, en réfléchissant un peu à chaque tour. Parfaits quand on est nombreux.
  Tricks and trumps: Plis et atouts
  ? Real card-table games for older children. Start with Knockout Whist, and the rest will come easily.
  : De vrais jeux de table pour les plus grands. Commence par le Knockout Whist, et le reste viendra tout seul.
  Bids and promises: Annonces et promesses
  ? More games with tricks, in which you look at your hand and say how well you will do. Then you have to do it.
  : "D’autres jeux de plis : tu regardes ta main et tu annonces ce que tu feras. Ensuite, il faut le faire !"
  Add it up: Fais le compte
  ? Quick sums and a little daring. Nobody will notice that they are practising their arithmetic.
  : Du calcul rapide et un peu d’audace. Personne ne remarquera qu’il s’entraîne à compter.
  Sets and runs: Séries et suites
  ? Classic games in which you collect cards that go together, and keep score over several deals. Start with Rummy.
  : Des classiques où l’on réunit des cartes qui vont ensemble, en comptant les points sur plusieurs donnes. Commence par le rami.
  Quick games for one: Petits jeux en solo
  ? Lay out the cards and see what luck brings. Good for a quiet ten minutes.
  : Étale les cartes et vois ce que la chance t’apporte. Parfait pour dix minutes au calme.
  Puzzles for one: Casse-tête en solo
  Patiences that reward looking before you leap.: Des réussites où il vaut mieux réfléchir avant de jouer.
  Big patiences: Grandes réussites
  ? Famous games for one, for when Patience has become too easy. The last two need two packs, and a big table.
  : De célèbres jeux en solo, pour quand la Patience devient trop facile. Les deux derniers demandent deux jeux et une grande table.
  Whose turn is it?: À qui le tour ?
  ? "A rainy afternoon, a long train ride, ten minutes before bed: there is always time for a game of cards."
  : "Un après-midi de pluie, un long voyage en train, dix minutes avant le coucher : on a toujours le temps pour une partie de cartes."
  ? Clear steps and pictures of real games show you just what to do. Shuffle the pack, and off you go!
  : Des étapes claires et des images de vraies parties te montrent quoi faire. Mélange les cartes, et c’est parti !
  This book belongs to: Ce livre appartient à
  Which game shall we play?: À quoi on joue ?
  ? The games for the youngest come first, and for each age the quickest. Stop when they grow too old for your youngest player.
  : D’abord les jeux des plus jeunes et, pour chaque âge, les plus rapides. Arrête-toi quand ils deviennent trop difficiles pour le plus petit.
  Contents: Sommaire
  ? "{% if book.games|length > 1 %}{{ book.games|length }} games{% else %}A game{% endif %} for {{ book.players }} {{ \"player\" if book.players == \"1\" else \"players\" }}, from age {{ book.age }}"
  : "{% if book.games|length > 1 %}{{ book.games|length }} jeux{% else %}Un jeu{% endif %} pour {{ book.players }} {{ \"joueur\" if book.players == \"1\" else \"joueurs\" }}, dès {{ book.age }} ans"
  Credits: Crédits
  ? Made with **cardprint**{% if not book.draft %}, which plays every game from the rules printed here to check that they work{% endif %}. The traditional games belong to everyone.
  : Réalisé avec **cardprint**{% if not book.draft %}, qui joue chaque jeu d’après ses règles pour vérifier qu’elles fonctionnent{% endif %}. Les jeux traditionnels appartiennent à tout le monde.
  ? "**Type:** Nunito, Fredoka, Andika and Noto Sans, under the SIL Open Font License."
  : "**Polices :** Nunito, Fredoka, Andika et Noto Sans, sous SIL Open Font License."
  ? "**Pictures:** Noto Emoji by Google (Apache License 2.0) and Open Peeps by Pablo Stanley (CC0). {% if ink == \"outline\" %}Outlines adapted from OpenMoji (openmoji.org), with thinner lines, and shared under its licence, CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0.{% endif +%} The playing cards were drawn for cardprint."
  : "**Images :** Noto Emoji de Google (Apache License 2.0) et Open Peeps de Pablo Stanley (CC0). {% if ink == \"outline\" %}Contours adaptés d’OpenMoji (openmoji.org), aux traits affinés, et partagés sous sa licence, CC BY-SA 4.0 : creativecommons.org/licenses/by-sa/4.0. {% endif %}Les cartes à jouer ont été dessinées pour cardprint."
  What to expect: En bref
  "{{ game.age }} and up": dès {{ game.age }} ans
  Rowdy scale: Chahut
  Learning curve: Difficulté
  Cards: Cartes
  Other equipment: Matériel
  Skills taught: On y apprend
  Winner: Gagnant
  Your chances: Tes chances
  ? "*{{ \"Choose from these moves, again and again:\" if game.most == 1 else \"Choose one of these:\" }}*"
  : "*{{ \"Choisis parmi ces coups, encore et encore :\" if game.most == 1 else \"Choisis un de ces coups :\" }}*"
  Our own house rules: Nos règles maison
  Scores: Scores
  Score sheet: Feuille de score
  ? Give each player a column and each deal a row. Use a pencil, and you can rub it out and play again.
  : "Une colonne par joueur, une ligne par donne. Écris au crayon : tu pourras gommer et rejouer."
  Before you begin: Avant de commencer
  Meet the pack: Le jeu de cartes
  ? An ordinary pack has 52 cards in four suits. Clubs ♣ and spades ♠ are black; diamonds ♦ and hearts ♥ are red. Each suit has an ace (A), the numbers from 2 to 10, a jack (J), a queen (Q) and a king (K). Leave the jokers in the box, unless a game asks for them.
  : Un jeu classique compte 52 cartes en quatre couleurs. Le trèfle ♣ et le pique ♠ sont noirs ; le carreau ♦ et le cœur ♥ sont rouges. Chaque couleur a un as (A), les nombres de 2 à 10, un valet (V), une dame (D) et un roi (R). Laisse les jokers dans la boîte, sauf si un jeu les demande.
  Packs to make at home: Des jeux à fabriquer
  ? An **Alphabet pack** has two cards for each letter, 52 in all. Cards match if they have the same letter. To print one, ask a grown-up to type **cardprint pack alphabet** on the computer.
  : Un **jeu de l’alphabet** a deux cartes par lettre. Les cartes qui ont la même lettre vont ensemble. Pour l’imprimer, demande à un adulte de taper **cardprint pack alphabet --language fr** sur l’ordinateur.
  ? A **Happy Families pack** has eleven families of four, 44 cards in all. Cards match if they are from the same family. To print one, ask a grown-up to type **cardprint pack families** on the computer.
  : Un **jeu de familles** compte sept familles de six, soit 42 cartes. Les cartes de la même famille vont ensemble. Pour l’imprimer, demande à un adulte de taper **cardprint pack families --language fr** sur l’ordinateur.
  Who deals, and who is next?: Qui donne, et à qui le tour ?
  ? To choose a **dealer**, everybody takes a card from the face-down pack. The highest card deals, and aces are high. If two are equal, those players try again. With any other kind of pack, let the oldest player deal.
  : "Pour choisir le **donneur**, chacun tire une carte du paquet, face cachée. La plus forte donne, et l’as est le plus fort. En cas d’égalité, ces joueurs recommencent. Avec toute autre sorte de cartes, c’est le plus âgé qui donne."
  ? Let the oldest player be the **dealer**.
  : "Le joueur le plus âgé est le **donneur**."
  ? The cards are dealt, and turns are taken, **clockwise**. That means that the next player is always the one on your left.
  : On distribue et on joue **dans le sens des aiguilles d’une montre**. Le joueur suivant est donc toujours ton voisin de gauche.
  The player on the dealer’s left gets the first card.: Le joueur à gauche du donneur reçoit la première carte.
  Which is the top card?: Où est la carte du dessus ?
  ? The **top card** is the one with no other card lying on it. In a column, that is the card nearest to you, so in a picture it is the lowest on the page.
  : "La **carte du dessus** est celle qu’aucune autre ne recouvre. Dans une colonne, c’est la plus proche de toi : sur une image, c’est donc la plus basse."
  The top cards have rings round them.: Les cartes du dessus sont entourées.
  How to learn a game: Pour apprendre un jeu
  ? Read the panel at the top first. The more bars on its rowdy scale, the more noise you can expect.
  : Lis d’abord l’encadré du haut. Plus il y a de barres au chahut, plus il y aura de bruit.
  ? "Words in **heavy type** are the ones to get right: what you must do, what you may do, how many cards, and what to call out."
  : "Les mots **en gras** sont les plus importants : ce que tu dois faire, ce que tu peux faire, combien de cartes, et quoi crier."
  ? Do numbered steps in order. Where there are arrows instead of numbers, you choose.
  : Suis les étapes numérotées dans l’ordre. Quand il y a des flèches à la place des numéros, c’est toi qui choisis.
  ? In a picture, an arrow shows where a card goes. A tick means that a move is allowed, and a cross that it is not.
  : Sur une image, une flèche montre où va une carte. Une coche indique un coup permis, et une croix un coup interdit.
  Try one practice game with everyone’s cards showing.: Faites une partie d’essai, toutes cartes visibles.
  ? If you meet a word that you don’t know, look in *Card words*, at the back.
  : Si tu ne connais pas un mot, cherche-le à la fin, dans *Les mots des cartes*.
  Help for small hands: Pour les petites mains
  ? To shuffle, spread the cards face down on the table, swirl them about and gather them up. If a handful of cards is hard to hold, stand them in an upturned egg box with slits cut in it, or lay them out behind an open book.
  : Pour mélanger, étale les cartes face cachée sur la table, brasse-les et ramasse-les. Si tu as du mal à les tenir, plante-les dans les fentes d’une boîte à œufs retournée, ou pose-les derrière un livre ouvert.
  ? "For grown-ups: the times and chances are estimates, and every family has its own pace."
  : "Pour les adultes : les durées et les chances sont des estimations, et chaque famille a son rythme."
  "{number} minutes": ["{number} minute", "{number} minutes"]
  "{number} hours": ["{number} heure", "{number} heures"]
  "{number} min": "{number} min"
  "{number} hr": "{number} h"
  About {shortest}: Environ {shortest}
  "{shortest} to {longest}": "{shortest} à {longest}"
  "{shortest} or much more": "{shortest} ou bien plus"
  More than {shortest}: Plus de {shortest}
  It may never end: Peut ne jamais finir
  It takes about {shortest}.: Compte environ {shortest}.
  It takes {shortest} to {longest}.: Compte {shortest} à {longest}.
  It takes {shortest} or much more.: Compte {shortest} ou bien plus.
  It takes more than {shortest}.: Compte plus de {shortest}.
  It may never end.: La partie peut ne jamais finir.
  "{count} games in {all}": ["{count} partie sur {all}", "{count} parties sur {all}"]
  "{count} deals in {all}": ["{count} donne sur {all}", "{count} donnes sur {all}"]
  nearly every game: presque toutes les parties
  about {games}: environ {games}
  You will win nearly every game.: Tu gagneras presque à chaque fois.
  You will win about {games}.: Tu gagneras environ {games}.
  You will win roughly {games}.: Tu gagneras à peu près {games}.
  "Wins are rare: fewer than {games}.": "On gagne rarement : moins de {games}."
  Nearly every deal can be won.: On peut gagner presque toutes les donnes.
  About {deals} can be won.: On peut gagner environ {deals}.
  Roughly {deals} can be won.: On peut gagner à peu près {deals}.
  At least {deals} can be won.: On peut gagner au moins {deals}.
  At least {deals} can be won, and perhaps many more.: On peut gagner au moins {deals}, et peut-être bien plus.
  It pays to plan ahead.: Mieux vaut prévoir ses coups.
  The tips alone win nearly every game.: Les astuces suffisent presque toujours pour gagner.
  The tips alone win about {games}.: Avec les seules astuces, on gagne environ {games}.
  The tips alone win roughly {games}.: Avec les seules astuces, on gagne à peu près {games}.
  You will need more than the tips to find the way.: Les astuces ne suffiront pas pour y arriver.
  Nearly every deal has no move at all.: Presque aucune donne ne permet le moindre coup.
  About {deals} will have no move at all.: Aucun coup n’est possible dans environ {deals}.
  "{first} and {last}": "{first} et {last}"
  Player {number}: Joueur {number}
  Team {number}: Équipe {number}
  a secret: un secret
  "{player}’s {label}": "{label} ({player})"
  their {label}: "{label} (à soi)"
  each player’s {label}: "{label} de chaque joueur"
  the {key} {label}: "{label} ({key})"
  the {label}: "{label}"
  the letter {name}: la lettre {name}
  family {name}: la famille {name}
  "{count} unseen cards": [une carte cachée, "{count} cartes cachées"]
  no cards: aucune carte
  nothing: rien
  nobody: personne
  "{count} counters": ["{count} jeton", "{count} jetons"]
  "{player} says “{words}”": "{player} dit « {words} »"
  To play: À jouer
  "{label}: {value}": "{label} : {value}"
  the {rank} of {suit}: "{rank} de {suit}"
  "{players} sit round a table": "à table : {players}"
  "{pile} is empty": "{pile} : vide"
  "{pile} has {cards}": "{pile} : {cards}"
  "{piles} are empty": "{piles} : vides"
  "{piles} each have {cards}": "{piles} : à chaque fois {cards}"
  "{cards} on top": "{cards} sur le dessus"
  "{count} face-down cards": [une carte face cachée, "{count} cartes face cachée"]
  the piles are set out like a clock face: les tas sont disposés en cadran d’horloge
  the cards overlap in a pyramid: les cartes se chevauchent en pyramide
  the cards lie in rows of {count}: les cartes sont en rangées de {count}
  the rows are lined up by rank: les rangées sont alignées par valeur
  "{cards} are marked": ["carte entourée : {cards}", "cartes entourées : {cards}"]
  "{cards} go from {source} to {target}": "une flèche déplace {cards} : de {source} vers {target}"
  "{cards} could go from {source} to {target}": "coup possible pour {cards} : de {source} vers {target}"
  a tick shows that {cards} may go from {source} to {target}: "une coche autorise {cards} : de {source} vers {target}"
  ? a cross shows that {cards} may not go from {source} to {target}
  : "une croix interdit {cards} : de {source} vers {target}"
  counters: des jetons
  a tick shows that {cards} may be chosen: une coche montre qu’on peut choisir {cards}
  a cross shows that {cards} may not be chosen: une croix montre qu’on ne peut pas choisir {cards}
  first, with a tick: d’abord, avec une coche
  next, with a cross: ensuite, avec une croix
  before: avant
  afterwards: après
  "{opening}: {words}": "{opening} — {words}"
  "{name} has the badge “{badge}”": "{name} porte l’étiquette « {badge} »"
  aces: des as
  twos: des deux
  threes: des trois
  fours: des quatre
  fives: des cinq
  sixes: des six
  sevens: des sept
  eights: des huit
  nines: des neuf
  tens: des dix
  jacks: des valets
  queens: des dames
  kings: des rois
  ace: as
  jack: valet
  queen: dame
  king: roi
  clubs: trèfle
  diamonds: carreau
  hearts: cœur
  spades: pique
