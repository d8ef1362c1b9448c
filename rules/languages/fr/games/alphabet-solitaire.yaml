# Alphabet Solitaire in French, model-translated.
game: La Réussite de l’alphabet

panel:
  translates: b09029
  expect: Une chasse aux lettres jumelles, tout en silence. Commence par la version facile, qu’on gagne souvent.
  learning: Très facile
  skills: Reconnaître les lettres, observation
  players: 1
  cards: Un [jeu de l’alphabet](pack)
  winner: Toi, si tu poses toutes les cartes

labels:
  stock: pioche
  places: places

rules:
  aim:
    translates: 86dfa4
    say: Chaque lettre du [jeu de l’alphabet](panel.pack) a sa jumelle. Repère les jumelles, recouvre-les, et va le plus loin possible dans le paquet.
  lay_out:
    translates: d7720d
    say: Mélange, et pose [dix](count) cartes [face visible](face), en rangées de [cinq](across). Le reste forme ta pioche.
    brief: Mélange. Pose [10](count) cartes [face visible](face), en rangées de [5](across). Le reste, [face cachée](), est la pioche.
    caption: Tout est prêt. Les cartes entourées sont jumelles.
  begin_easy:
    translates: a567ca
    say: C’est ta première partie ? Pose alors plus de cartes, comme dans la version facile, sous « Variantes ». Celle-ci est bien plus dure à gagner.
    brief: Pour un jeu plus facile, pose [16]() cartes, en rangées de [4]().
  spot:
    translates: 3b042d
    say: Cherche [deux](size) cartes qui ont [la même [lettre](trait)](same). Prononce-la à voix haute !
    brief: Trouve [2](size) cartes qui ont [la même [lettre](trait)](same).
  cover:
    translates: 038b39
    say: "Recouvre chaque jumelle d’une nouvelle carte de la pioche. Puis cherche encore : les nouvelles cartes peuvent avoir des jumelles, elles aussi."
    brief: Recouvre chacune d’une carte de la pioche, et cherche encore.
    caption: Recouvre les deux jumelles de nouvelles cartes, et cherche encore.
  used_up:
    translates: 090681
    say: Tu gagnes [dès que la pioche est épuisée](empty).
    brief: Tu gagnes [quand la pioche est épuisée](empty).
  no_twins:
    translates: 815654
    say: "[Si tu ne vois plus de jumelles](stuck), la partie est finie. Compte toutes les cartes posées, même celles qui sont recouvertes. C’est ton score : essaie de le battre la prochaine fois !"
    brief: "[Si aucune carte ne va avec une autre](stuck), tu as perdu. Compte celles que tu as posées. À toi de battre ce score !"
    note: Dans certaines familles, on mélange et on recommence s’il n’y a pas de jumelles au départ.
  name_letters:
    translates: e14be4
    say: Nomme chaque lettre en la posant, et trouve un autre mot qui commence par elle.

variants:
  easier:
    title: La Réussite de l’alphabet, version facile
    rules:
      lay_out:
        translates: 766a37
        say: Pour gagner bien plus souvent, pose [seize](count) cartes [face visible](face), en rangées de [quatre](across).
        brief: Mélange. Pose [16](count) cartes [face visible](face), en rangées de [4](across). Le reste, [face cachée](), est la pioche.
        caption: Tout est prêt. Les cartes entourées sont jumelles.
