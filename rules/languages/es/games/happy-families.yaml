# Happy Families in Spanish, model-translated.
game: Las familias

panel:
  translates: 60b0fb
  expect: Preguntas educadas, oídos atentos y la alegría de recuperar una familia entera.
  learning: Fácil
  skills: Escuchar, memoria, buenos modales
  players: De 3 a 6, mejor 4
  cards: Una [baraja de familias](pack)
  winner: Quien reúna [más](count_up.best) familias

labels:
  hand: mano
  families: familias
  A happy family: Una familia reunida
  Please may I have {wanted}?: "Por favor, quiero esta: {wanted}."
  Not at home!: ¡No está en casa!

rules:
  aim:
    translates: bc3816
    say: Las familias se han separado, y te toca volver a reunirlas. Según la baraja, una familia tiene [cuatro]() o [seis]() miembros, y cada carta dice quiénes son.
  share_out:
    translates: 5f3b3c
    say: Baraja y reparte todas las cartas. No importa si a alguien le toca una más. Ordena tu mano por familias, sin que nadie la vea.
    brief: Baraja y reparte todas las cartas.
  first_player:
    translates: 2d6260
    say: Empieza el jugador a la [izquierda](side) de quien reparte.
    brief: Empieza el de la [izquierda](side) de quien reparte.
  ask:
    translates: 29af66
    say: En tu turno, elige a [otro jugador](~another) [que aún tenga cartas](holding). Pídele por su nombre [una carta que no tengas](missing), ¡y acuérdate de decir por favor! [Debes tener ya a alguien de esa familia](held).
    brief: Elige a [otro jugador](~another) [con cartas](holding). Pídele por favor [una carta que no tengas](missing). [Debes tener a alguien de su familia](held).
  hand_over:
    translates: e3603b
    say: "[Si tiene la carta](at_home), debe dártela. Da las gracias y pide otra a quien quieras."
    brief: "[Si la tiene](at_home), llévatela y pide otra a quien quieras."
    caption: Pide la carta por su nombre completo. Este jugador la tiene y debe entregarla.
    note: En algunas casas, si olvidas el por favor o el gracias, devuelves la carta y se acaba tu turno.
  not_at_home:
    translates: f14d90
    say: "[Si no](away), dice «¡No está en casa!» y ahora le toca a él."
    brief: "[Si no](away), dice «¡No está en casa!» y le toca."
    caption: "No hubo suerte: ahora le toca al jugador al que has preguntado."
  complete:
    translates: 683d6b
    say: "[Siempre que tengas una [familia](trait) completa](full), [incluso al empezar](start), ponla [boca arriba](face) delante de ti. Ya es tuya."
    brief: Baja [cada [familia](trait) completa](full), [boca arriba](face), [incluso al empezar](start).
    caption: La primera familia ya está en casa.
  empty_hand:
    translates: 6d5edd
    say: "[Si te toca y no tienes cartas](none), el turno pasa al siguiente jugador de tu [izquierda](side) que tenga alguna."
    brief: "[Sin cartas](none), tu turno pasa a la [izquierda](side)."
  count_up:
    translates: fed3b7
    say: "[Cuando todas las familias están completas](done), gana quien tenga [más](best). Si hay empate, se comparte la victoria."
    brief: "[Con todas las familias bajadas](done), gana quien tenga [más](best). Los empatados ganan juntos."
  listen:
    translates: 68418e
    say: Escucha cuando juegan los demás. Si una carta que quieres cambia de manos, ya sabes a quién pedírsela.
  nearly_there:
    translates: 4f92b0
    say: Si no, pide a alguien de la familia de la que tengas [más](which) cartas, para completarla antes de que te la quiten.
