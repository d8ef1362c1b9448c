# Go Fish in Spanish, model-translated.
game: ¡A pescar!
also_called: [La pesca]

panel:
  translates: a1a4c7
  expect: Preguntas amables y golpes de suerte. Un buen juego para aprender a sujetar las cartas.
  learning: Fácil
  skills: Escuchar, memoria, emparejar
  players: De 2 a 6, mejor 3
  cards: "[Una baraja francesa, una baraja de familias o una baraja del abecedario](pack)"
  winner: Quien reúna [más](count_up.best) grupos

labels:
  pond: estanque
  hand: mano
  sets: grupos
  Your hand: Tu mano
  Your sets: Tus grupos
  Do you have {wanted}?: ¿Tienes {wanted}?
  Go fish!: ¡A pescar!

rules:
  aim:
    translates: a5c060
    say: Vas a pescar grupos de cartas.
  sets_of_ranks:
    translates: 29d8bb
    say: En una [baraja francesa](which), un grupo son las [cuatro](size) cartas con el mismo [número o figura](trait), como todos los sietes.
    brief: Un grupo son las [4](size) cartas del mismo [número o figura](trait).
  sets_of_letters:
    translates: 13d9f3
    say: En una [baraja del abecedario](which), un grupo son todas las cartas con la misma [letra](trait).
    brief: Un grupo son todas las cartas con la misma [letra](trait).
  sets_of_families:
    translates: c48fb4
    say: En una [baraja de familias](which), un grupo es una [familia](trait) entera.
    brief: Un grupo es una [familia](trait) entera.
  share_out:
    translates: 9d84bd
    say: "Baraja y reparte [cinco](usual) cartas a cada uno, o [siete](more) si solo jugáis [dos](few). Extiende el resto [boca abajo]() en el centro: es el estanque donde se pesca."
    brief: "Baraja. Da [5](usual) a cada uno, o [7](more) si sois [2](few). Extiende el resto [boca abajo](): es el estanque."
  first_player:
    translates: 2d6260
    say: Empieza el jugador a la [izquierda](side) de quien reparte.
    brief: Empieza el de la [izquierda](side) de quien reparte.
  ask:
    translates: f51fcb
    say: "En tu turno, elige a [otro jugador](~another) [que tenga cartas](holding) y pídele las de un grupo. [Debes tener ya una carta de ese grupo](held)."
    brief: Pide a [otro jugador](~another) [con cartas](holding) [un grupo del que ya tengas alguna](held).
  hand_over:
    translates: dd6322
    say: "[Si tiene alguna](some), debe dártelas todas, y vuelves a pedir."
    brief: "[Si tiene](some), llévatelas todas y pide otra vez a quien quieras."
    caption: ¡Han picado! Hay que entregar todas las cartas pedidas.
  fish:
    translates: e81f93
    say: "[Si no tiene ninguna](none), dice «¡A pescar!» y robas [una](count) carta del estanque, [si queda alguna](stocked)."
    brief: "[Si no](none), dice «¡A pescar!» Roba [1](count) del estanque, [si puedes](stocked)."
    caption: "No han picado: roba una carta del estanque."
  lucky_catch:
    translates: c5426d
    say: "[Si es justo lo que pedías](lucky), enséñala y vuelve a pedir."
    brief: "[Si es lo que pedías](lucky), enséñala y pide otra vez."
  turn_passes:
    translates: 65cb7b
    say: Si no, le toca al jugador de tu [izquierda](side).
    brief: Si no, el turno pasa a la [izquierda](side).
    note: En algunas casas el turno pasa a quien ha dicho «¡A pescar!»
  complete:
    translates: f769cf
    say: "[Siempre que tengas un grupo completo](full), incluso al empezar, ponlo [boca arriba](face) delante de ti."
    brief: Baja [cada grupo completo](full), [boca arriba](face).
  set_example:
    translates: e13c17
    say: Las cartas marcadas forman un grupo completo, así que van a la mesa.
  refill:
    translates: 5c6bea
    say: "[En cuanto te quedes sin cartas](empty), roba [una](count) del estanque. Roba primero quien ha pedido."
    brief: "[Si te quedas sin cartas](empty), roba [1](count) enseguida."
  sit_out:
    translates: 4f2390
    say: "[Si el estanque también está vacío](none), descansas, y tu turno pasa a la [izquierda](side)."
    brief: "[Si no puedes](none), tu turno pasa a la [izquierda](side)."
  count_up:
    translates: dbb4ba
    say: "[Cuando todos los grupos están en la mesa](done), gana quien tenga [más](best). Si hay empate, se comparte la victoria."
    brief: "[Con todos los grupos bajados](done), gana quien tenga [más](best). Los empatados ganan juntos."
  listen:
    translates: 062b55
    say: Escucha lo que piden los demás. Si luego pescas una carta de ese grupo, ya sabes a quién preguntar.
  newest:
    translates: fbe635
    say: ¿No sabes qué pedir? Pide [más como tu última carta](newest), pero [no pidas lo mismo al mismo jugador dos veces seguidas](again).

variants:
  quick-fish:
    title: Pesca rápida
    rules:
      count_up:
        translates: 032c34
        say: Para una partida más corta, parad en cuanto [se vacíe el estanque](dry) o [alguien se quede sin cartas](out). Gana quien tenga [más](best) grupos, y si hay empate se comparte la victoria.
        brief: Cuando [se vacía el estanque](dry) o [alguien se queda sin cartas](out), gana quien tenga [más](best) grupos.
