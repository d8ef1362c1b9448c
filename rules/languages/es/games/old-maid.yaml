# Old Maid in Spanish, model-translated.
game: La mona
also_called: [La solterona]

panel:
  translates: 88797f
  expect: Caras serias, risitas y una carta que nadie quiere.
  learning: Muy fácil
  skills: Emparejar, guardar un secreto, saber perder
  players: De 2 a 6, mejor 4
  cards: "[Una baraja francesa, una baraja del abecedario o una baraja de familias](pack)"
  winner: Todos menos quien se queda con la mona

labels:
  hand: mano
  pairs: parejas
  Your hand: Tu mano
  Your pairs: Tus parejas
  The Old Maid: La mona

rules:
  matching_ranks:
    translates: 7a5df8
    say: En una [baraja francesa](which), las cartas hacen pareja si tienen el mismo [número o figura](trait), como un par de sietes. El palo y el color dan igual.
    brief: Las cartas con el mismo [número o figura](trait) hacen pareja.
  matching_letters:
    translates: 987e6a
    say: En una [baraja del abecedario](which), las cartas con la misma [letra](trait) hacen pareja.
    brief: Las cartas con la misma [letra](trait) hacen pareja.
  matching_families:
    translates: 2d6c93
    say: En una [baraja de familias](which), las cartas de la misma [familia](trait) hacen pareja.
    brief: Las cartas de la misma [familia](trait) hacen pareja.
  odd_queen:
    translates: 3a6558
    say: Quita la [Q♣](odd) de una [baraja francesa](usual). [Dos]() de las otras reinas harán pareja, y la reina que quede sola es la mona.
    brief: Quita la [Q♣](odd).
  odd_card:
    translates: 31a94f
    say: Con [una baraja del abecedario o una baraja de familias](others), aparta [una](count) carta cualquiera sin mirarla. La que se queda sin pareja es la mona.
    brief: Aparta [1](count) carta cualquiera, sin mirarla.
  share_out:
    translates: dd997d
    say: Baraja y reparte todas las cartas. No importa si a alguien le toca una más.
    brief: Baraja y reparte todas las cartas.
  pair_off:
    translates: 430372
    say: Mira tu mano y, [siempre que [dos](size) cartas hagan pareja](enough), déjalas en la mesa. [Si coinciden tres](), quédate con la que sobra.
    brief: Deja en la mesa [cada [2](size) cartas que hagan pareja](enough).
  pair_example:
    translates: 5bd9f0
    say: Las cartas marcadas hacen pareja, así que van a la mesa. Las demás esperan a su compañera.
  first_player:
    translates: 2d6260
    say: Empieza el jugador a la [izquierda](side) de quien reparte.
    brief: Empieza el de la [izquierda](side) de quien reparte.
  take:
    translates: 636e87
    say: En tu turno, el jugador más cercano a tu [derecha](side) [que tenga cartas](holding) te las ofrece sin enseñarlas. Roba la que quieras.
    brief: En tu turno, roba una carta sin verla al más cercano a tu [derecha](side) [que tenga alguna](holding).
    caption: Solo ves el dorso de las cartas de tu vecino. ¡Cualquiera puede ser la mona!
  new_pair:
    translates: ccd7ef
    say: "[Si hace pareja con una carta de tu mano](paired), deja la pareja en la mesa."
    brief: "[Si hace pareja](paired), déjalas en la mesa."
  turn_passes:
    translates: bafb2d
    say: Luego ofrece tus cartas al siguiente, [en el sentido de las agujas del reloj](side). Quien se queda sin cartas está a salvo, y se salta su turno.
    brief: El turno pasa a la [izquierda](side), saltando a quien no tenga cartas.
  old_maid:
    translates: 11cde9
    say: "Al final, solo [un](count) jugador tiene una carta. Es la mona: ese jugador pierde y todos los demás ganan."
    brief: Cuando solo [uno](count) tiene carta, tiene la mona y pierde.
    caption: Todas las demás cartas han encontrado pareja.
    note: En algunas casas la mona da suerte, y gana quien se queda con ella.
  straight_face:
    translates: 4022fa
    say: Si crees que has robado la mona, ¡no chilles! Mézclala con tus cartas y disimula.
