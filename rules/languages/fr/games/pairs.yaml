# Pairs in French, model-translated.
game: Le Jeu de mémoire
also_called: [Memory]

panel:
  translates: 060b0f
  expect: Du calme, de la concentration, et le plaisir rare de battre les grands pour de vrai.
  learning: Très facile
  skills: Mémoire, observation, attendre son tour
  players: 2 à 6
  cards: "[Un jeu classique, un jeu de l’alphabet ou un jeu de familles](pack)"
  equipment: Une grande table, ou le sol
  winner: Celui qui trouve [le plus](count_up.best) de paires

labels:
  places: places

rules:
  aim:
    translates: 614498
    say: Toutes les cartes se cachent sous ton nez, et tu les gagnes en te rappelant où elles sont. Avec les petits, commence par la Petite Mémoire.
  matching_ranks:
    translates: d264ea
    say: Dans un [jeu classique](which), des cartes vont ensemble si elles ont la même [valeur](trait), comme une paire de [sept](). La couleur ne compte pas.
    brief: Les cartes de même [valeur](trait) vont ensemble.
    note: "Dans certaines familles, il faut aussi du rouge avec du rouge et du noir avec du noir : c’est plus difficile."
  matching_letters:
    translates: 987e6a
    say: Dans un [jeu de l’alphabet](which), les cartes qui ont la même [lettre](trait) vont ensemble.
    brief: Les cartes qui ont la même [lettre](trait) vont ensemble.
  matching_families:
    translates: 2d6c93
    say: Dans un [jeu de familles](which), les cartes de la même [famille](trait) vont ensemble.
    brief: Les cartes de la même [famille](trait) vont ensemble.
  lay_out:
    translates: 44b37f
    say: Mélange, et étale toutes les cartes [face cachée](face), en les espaçant. Des rangées bien droites rendent le jeu plus facile.
    brief: Mélange, et étale toutes les cartes [face cachée](face).
  first_player:
    translates: 2d6260
    say: Le joueur à [gauche](side) du donneur commence.
    brief: Le joueur à [gauche](side) du donneur commence.
  turn_up:
    translates: 5c1674
    say: À ton tour, choisis [[deux](count)](turned_all) [des cartes cachées](~new) et retourne-les [face visible](face), pour que tout le monde les voie.
    brief: À ton tour, retourne [[2](count)](turned_all) [des cartes cachées](~new), [face visible](face).
  keep_pair:
    translates: be7936
    say: "[Si elles vont ensemble](same), garde-les et rejoue."
    brief: "[Si elles vont ensemble](same), garde-les et rejoue."
  pair_example:
    translates: 24daa6
    say: "Un coin de la table. Ces cartes vont ensemble : elles sont à toi, et c’est encore ton tour."
  turn_back:
    translates: 466e1c
    say: "[Sinon](unlike), remets-les [face cachée](face), exactement à leur place."
    brief: "[Sinon](unlike), remets-les [face cachée](face) à leur place."
    caption: Raté ! On les remet en place, mais essaie de bien t’en souvenir.
  turn_passes:
    translates: 5b701d
    say: C’est ensuite au joueur à ta [gauche](side).
    brief: Le tour passe à [gauche](side).
  count_up:
    translates: 6fc768
    say: "[Quand il ne reste plus de paire à trouver](done), celui qui en a [le plus](best) gagne. En cas d’égalité, on partage la victoire."
    brief: "[Quand il ne reste plus de paire](done), celui qui en a [le plus](best) gagne. Les ex æquo gagnent ensemble."
  remember:
    translates: e9b96e
    say: Regarde aussi quand les autres jouent. Si tu sais où se trouve une paire, prends-la.
  explore:
    translates: 32a857
    say: Sinon, essaie une carte que personne n’a encore retournée. Tu as peut-être déjà vu sa partenaire.

variants:
  little-pairs:
    title: La Petite Mémoire
    rules:
      lay_out:
        translates: 88aa74
        say: Pour les petits, ne prends que [[six](few) paires](kinds, paired), toutes différentes. Mélange-les et pose-les en rangées, [face cachée](face). Ajoute des paires quand ils ont pris le coup.
        brief: Prends [[6](few) paires](kinds, paired). Mélange-les et pose-les [face cachée](face).
