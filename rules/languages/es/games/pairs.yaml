# Pairs in Spanish, model-translated.
game: Las parejas
also_called: [Memorama]

panel:
  translates: 060b0f
  expect: Silencio, concentración y el raro placer de ganar de verdad a los mayores.
  learning: Muy fácil
  skills: Memoria, emparejar, respetar el turno
  players: De 2 a 6
  cards: "[Una baraja francesa, una baraja del abecedario o una baraja de familias](pack)"
  equipment: Una mesa grande, o el suelo
  winner: Quien encuentre [más](count_up.best) parejas

labels:
  places: lugar

rules:
  aim:
    translates: 614498
    say: Todas las cartas se esconden delante de tus narices, y las ganas si recuerdas dónde están. Con los pequeños, empieza por las Parejitas.
  matching_ranks:
    translates: d264ea
    say: En una [baraja francesa](which), las cartas hacen pareja si tienen el mismo [número o figura](trait), como un par de sietes. El palo y el color dan igual.
    brief: Las cartas con el mismo [número o figura](trait) hacen pareja.
    note: En algunas casas también tiene que coincidir el color, y es más difícil.
  matching_letters:
    translates: 987e6a
    say: En una [baraja del abecedario](which), las cartas con la misma [letra](trait) hacen pareja.
    brief: Las cartas con la misma [letra](trait) hacen pareja.
  matching_families:
    translates: 2d6c93
    say: En una [baraja de familias](which), las cartas de la misma [familia](trait) hacen pareja.
    brief: Las cartas de la misma [familia](trait) hacen pareja.
  lay_out:
    translates: 44b37f
    say: Baraja y coloca todas las cartas [boca abajo](face), un poco separadas. En filas bien rectas es más fácil.
    brief: Baraja y coloca todas las cartas [boca abajo](face).
  first_player:
    translates: 2d6260
    say: Empieza el jugador a la [izquierda](side) de quien reparte.
    brief: Empieza el de la [izquierda](side) de quien reparte.
  turn_up:
    translates: 5c1674
    say: En tu turno, elige [[dos](count)](turned_all) [de las cartas ocultas](~new) y ponlas [boca arriba](face), para que todos las vean.
    brief: En tu turno, pon [boca arriba](face) [[2](count)](turned_all) [de las cartas ocultas](~new).
  keep_pair:
    translates: be7936
    say: "[Si hacen pareja](same), quédatelas y vuelve a jugar."
    brief: "[Si hacen pareja](same), quédatelas y repite."
  pair_example:
    translates: 24daa6
    say: "Una esquina de la mesa. Estas cartas hacen pareja: son tuyas, y te sigue tocando."
  turn_back:
    translates: 466e1c
    say: "[Si no](unlike), vuelve a ponerlas [boca abajo](face), justo donde estaban."
    brief: "[Si no](unlike), déjalas [boca abajo](face) donde estaban."
    caption: Esta vez no hubo suerte. Vuelven a su sitio, pero intenta recordar las dos.
  turn_passes:
    translates: 5b701d
    say: Después le toca al jugador de tu [izquierda](side).
    brief: El turno pasa a la [izquierda](side).
  count_up:
    translates: 6fc768
    say: "[Cuando no quedan parejas por encontrar](done), gana quien tenga [más](best). Si hay empate, se comparte la victoria."
    brief: "[Cuando no quedan parejas](done), gana quien tenga [más](best). Los empatados ganan juntos."
  remember:
    translates: e9b96e
    say: Fíjate también cuando juegan los demás. Si sabes dónde hay una pareja, llévatela.
  explore:
    translates: 32a857
    say: Si no, prueba una carta que nadie haya levantado aún. Quizá ya hayas visto a su compañera.

variants:
  little-pairs:
    title: Parejitas
    rules:
      lay_out:
        translates: 88aa74
        say: Para los pequeños, separa solo [[seis](few) parejas](kinds, paired), todas distintas. Barájalas y colócalas en filas, [boca abajo](face). Añade más cuando aprendan el truco.
        brief: Separa [[6](few) parejas](kinds, paired). Barájalas y colócalas [boca abajo](face).
