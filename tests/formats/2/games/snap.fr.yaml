# Snap in French, model-translated.
game: Snap

panel:
  translates: 26641c
  expect: Silence, silence, silence… et soudain un grand cri ! À jouer loin des bébés qui dorment.
  learning: Très facile
  skills: Réflexes, observation, attendre son tour
  players: 2 à 6
  cards: "[Un jeu classique, un jeu de l’alphabet ou un jeu de familles](pack)"
  winner: Celui qui gagne toutes les cartes des autres

labels:
  stack: paquet
  pile: tas
  snap pool: cagnotte
  Snap!: Snap !

rules:
  aim:
    translates: bbc6a9
    say: Ouvre l’œil pour repérer les cartes qui vont ensemble, et crie avant les autres.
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
  share_out:
    translates: 102a4f
    say: Mélange et distribue toutes les cartes. Tant pis si certains en ont une de plus. Garde les tiennes en paquet, [face cachée](face).
    brief: "Mélange, et distribue tout : un paquet chacun, [face cachée](face)."
  first_player:
    translates: 2d6260
    say: Le joueur à [gauche](side) du donneur commence.
    brief: Le joueur à [gauche](side) du donneur commence.
  flip:
    translates: 9de707
    say: À ton tour, retourne ta carte du dessus, [face visible](face), sur un tas à côté de ton paquet.
    brief: À ton tour, retourne une carte sur ton tas, [face visible](face).
    caption: Retourne ta carte vers les autres, pour que tout le monde la voie en même temps.
  turn_over:
    translates: 9eb745
    say: "[Si ton paquet est épuisé quand vient ton tour](empty), mélange ton tas pour en faire un nouveau paquet."
    brief: "[Si ton paquet est épuisé](empty), refais-le d’abord en mélangeant ton tas."
  race:
    translates: 38e7f4
    say: "[Dès que des cartes du dessus vont ensemble](twins, matched), sur n’importe quels tas, chacun se dépêche de crier « Snap ! »"
    brief: "[Si des cartes du dessus vont ensemble](twins, matched), crie « Snap ! »"
  snap:
    translates: 7cb9bf
    say: Le premier qui crie gagne les deux tas et les glisse [sous](where) son paquet.
    brief: Le plus rapide met les deux tas [sous](where) son paquet.
    caption: Les cartes entourées vont ensemble. Le plus rapide gagne les deux tas.
  spread:
    translates: 85858c
    say: Avec un [jeu de l’alphabet](which), étale tous les tas. Une nouvelle carte peut aller avec n’importe quelle carte visible, même dans son propre tas.
    brief: Étale tous les tas. Une nouvelle carte peut aller avec toute carte visible, même dans son tas.
  dead_heat:
    translates: 4cb140
    say: "[Si vous êtes plusieurs à crier en même temps](together), personne ne gagne. Les deux tas vont au milieu : c’est la cagnotte. Surveille aussi sa carte du dessus, car elle se gagne comme les autres tas."
    brief: "[Si plusieurs crient à la fois](together), ces tas forment au milieu un tas à gagner aussi."
    caption: Égalité ! Les deux tas attendent au milieu la prochaine paire.
    note: Dans certaines familles, on crie « Cagnotte ! » pour gagner les cartes du milieu.
  wrong_call:
    translates: 8544c2
    say: "[Si tu cries par erreur](slip), ton tas va dans la cagnotte."
    brief: "[Si tu cries par erreur](slip), ton tas y va."
  drop_out:
    translates: 5a6d41
    say: "[Si tu n’as plus de cartes, ni en paquet ni en tas](beaten), tu sors du jeu."
    brief: "[Sans cartes](beaten), tu sors du jeu."
    note: Dans certaines familles, un joueur sorti peut encore crier pour revenir dans la partie.
  turn_passes:
    translates: f09edd
    say: Les autres continuent à jouer à tour de rôle, [dans le sens des aiguilles d’une montre](side).
    brief: Le tour passe à [gauche](side).
  finish:
    translates: 0f378f
    say: Quand il ne reste qu’[un](count) joueur avec des cartes, il a gagné.
    brief: Si [un seul](count) joueur a des cartes, il gagne.
  nobody_left:
    translates: 52c149
    say: "[Si personne n’en a plus](none), la partie est nulle."
    brief: "[Si personne n’en a plus](none), la partie est nulle."
  early_finish:
    translates: 9b3106
    say: Très rarement, avec [un jeu classique ou un jeu de familles](which), [plus aucune carte ne peut aller avec celles des autres](stalemate). Celui qui a [le plus](best) de cartes gagne alors.
    brief: "[Si plus aucun snap n’est possible](stalemate), celui qui a [le plus](best) de cartes gagne."
  animal_snap:
    translates: 4a8a65
    say: Pour rire encore plus, choisissez chacun un animal et poussez son cri au lieu de crier « Snap ! »

variants:
  quick-snap:
    title: Snap express
    rules:
      first_to:
        translates: 14cfe5
        say: Pour une partie courte, compte tes snaps à voix haute. Le premier qui réussit [trois](enough) snaps a gagné.
        brief: Compte tes snaps à voix haute. Avec [3](enough) snaps, tu gagnes.
