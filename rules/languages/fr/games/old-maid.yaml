# Old Maid in French, model-translated.
game: Le Pouilleux
also_called: [Mistigri, La Vieille Fille]

panel:
  translates: 88797f
  expect: Des mines sérieuses, des fous rires, et une carte dont personne ne veut.
  learning: Très facile
  skills: Observation, garder un secret, perdre avec le sourire
  players: 2 à 6, idéal à 4
  cards: "[Un jeu classique, un jeu de l’alphabet ou un jeu de familles](pack)"
  winner: Tout le monde, sauf celui qui a le Pouilleux

labels:
  hand: main
  pairs: paires
  Your hand: Ta main
  Your pairs: Tes paires
  The Old Maid: Le Pouilleux

rules:
  matching_ranks:
    translates: 7a5df8
    say: Dans un [jeu classique](which), des cartes vont ensemble si elles ont la même [valeur](trait), comme une paire de [sept](). La couleur ne compte pas.
    brief: Les cartes de même [valeur](trait) vont ensemble.
  matching_letters:
    translates: 987e6a
    say: Dans un [jeu de l’alphabet](which), les cartes qui ont la même [lettre](trait) vont ensemble.
    brief: Les cartes qui ont la même [lettre](trait) vont ensemble.
  matching_families:
    translates: 2d6c93
    say: Dans un [jeu de familles](which), les cartes de la même [famille](trait) vont ensemble.
    brief: Les cartes de la même [famille](trait) vont ensemble.
  odd_queen:
    translates: 3a6558
    say: Retire la [D♣](odd) d’un [jeu classique](usual). [Deux]() des autres dames feront une paire, et la dame qui reste seule est le Pouilleux.
    brief: Retire la [D♣](odd).
  odd_card:
    translates: 31a94f
    say: Avec [un jeu de l’alphabet ou un jeu de familles](others), mets [une](count) carte de côté sans la regarder. Celle qui se retrouve sans partenaire est le Pouilleux.
    brief: Mets [1](count) carte de côté, sans la regarder.
  share_out:
    translates: dd997d
    say: Mélange et distribue toutes les cartes. Tant pis si certains en ont une de plus.
    brief: Mélange, et distribue toutes les cartes.
  pair_off:
    translates: 430372
    say: Regarde ta main et, [chaque fois que [deux](size) cartes vont ensemble](enough), pose cette paire. [Si trois vont ensemble](), garde celle qui reste.
    brief: "[Chaque fois que [2](size) cartes vont ensemble](enough), pose cette paire."
  pair_example:
    translates: 5bd9f0
    say: "Les cartes entourées font une paire : tu les poses. Les autres attendent leur partenaire."
  first_player:
    translates: 2d6260
    say: Le joueur à [gauche](side) du donneur commence.
    brief: Le joueur à [gauche](side) du donneur commence.
  take:
    translates: 636e87
    say: À ton tour, le plus proche joueur à ta [droite](side) [qui a des cartes](holding) te les tend sans te les montrer. Tire celle que tu veux.
    brief: À ton tour, tire une carte sans la voir chez le plus proche joueur à ta [droite](side) [qui en a](holding).
    caption: Tu ne vois que le dos des cartes de ton voisin. Le Pouilleux peut être n’importe où !
  new_pair:
    translates: ccd7ef
    say: "[Si elle va avec une carte de ta main](paired), pose la paire."
    brief: "[Si elle fait une paire](paired), pose la paire."
  turn_passes:
    translates: bafb2d
    say: Puis tends tes cartes au joueur suivant, [dans le sens des aiguilles d’une montre](side). Celui qui n’a plus de cartes est sauvé, et on saute son tour.
    brief: Le tour passe à [gauche](side), en sautant ceux qui n’ont plus de cartes.
  old_maid:
    translates: 11cde9
    say: "À la fin, [un seul](count) joueur a encore une carte. C’est le Pouilleux : ce joueur perd, et tous les autres gagnent."
    brief: Quand [un seul](count) joueur garde une carte, il a le Pouilleux et il perd.
    caption: Toutes les autres cartes ont trouvé leur partenaire.
    note: "Dans certaines familles, le Pouilleux porte bonheur : celui qui le garde gagne."
  straight_face:
    translates: 4022fa
    say: Si tu penses avoir tiré le Pouilleux, ne pousse pas de cri ! Glisse-le dans ta main et fais comme si de rien n’était.
