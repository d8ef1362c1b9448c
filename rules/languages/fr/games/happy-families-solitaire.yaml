# Happy Families Solitaire in French, model-translated.
game: La Réussite des familles

panel:
  translates: f29001
  expect: Un jeu tranquille où l’on retrouve des parents. Commence par la version facile, qu’on gagne souvent.
  learning: Très facile
  skills: Observation, association, compter
  players: 1
  cards: Un [jeu de familles](pack)
  winner: Toi, si tu poses toutes les cartes

labels:
  stock: pioche
  places: places

rules:
  aim:
    translates: f42e0c
    say: Tout est mélangé dans le [jeu de familles](panel.pack) ! Retrouve les parents, et vois combien de cartes tu arrives à poser.
  lay_out:
    translates: 458157
    say: Mélange, et pose [six](count) cartes [face visible](face), en rangées de [trois](across). Le reste forme ta pioche.
    brief: Mélange. Pose [6](count) cartes [face visible](face), en rangées de [3](across). Le reste, [face cachée](), est la pioche.
    caption: Tout est prêt. Les cartes entourées sont de la même famille.
    note: Dans certaines familles, on tient la pioche face visible, pour voir qui arrive.
  begin_easy:
    translates: 547a6c
    say: C’est ta première partie ? Pose alors plus de cartes, comme dans la version facile, sous « Variantes ». Celle-ci est bien plus dure à gagner.
    brief: Pour un jeu plus facile, pose [8]() cartes, en rangées de [4]().
  spot:
    translates: 5cada7
    say: Cherche [deux](size) membres de [la même [famille](trait)](same).
    brief: Trouve [2](size) membres de [la même [famille](trait)](same).
  cover:
    translates: a44c03
    say: Recouvre chacun d’une nouvelle carte de la pioche. N’en recouvre toujours que [deux](spot.size) à la fois, même si tu en vois d’autres de cette famille. Puis cherche encore.
    brief: Recouvre seulement ces [2](spot.size) cartes, chacune d’une carte de la pioche, et cherche encore.
    caption: Recouvre ces deux parents de nouvelles cartes, et cherche encore.
  used_up:
    translates: 090681
    say: Tu gagnes [dès que la pioche est épuisée](empty).
    brief: Tu gagnes [quand la pioche est épuisée](empty).
  no_relations:
    translates: b7b8a8
    say: "[Si toutes les cartes visibles sont de familles différentes](stuck), la partie est finie. Compte toutes les cartes posées, même celles qui sont recouvertes. C’est ton score : essaie de le battre la prochaine fois !"
    brief: "[Si aucune carte ne va avec une autre](stuck), tu as perdu. Compte celles que tu as posées. À toi de battre ce score !"
  greet:
    translates: b0e98b
    say: Dis bonjour à chaque personnage en le posant. Tu connaîtras vite toutes les familles par leur nom.

variants:
  easier:
    title: La Réussite des familles, version facile
    rules:
      lay_out:
        translates: 7045bc
        say: Pour gagner bien plus souvent, pose [huit](count) cartes [face visible](face), en rangées de [quatre](across).
        brief: Mélange. Pose [8](count) cartes [face visible](face), en rangées de [4](across). Le reste, [face cachée](), est la pioche.
        caption: Tout est prêt. Les cartes entourées sont de la même famille.
