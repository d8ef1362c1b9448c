# Snap in Spanish, model-translated.
game: ¡Snap!

panel:
  translates: 26641c
  expect: Silencio, silencio, silencio… ¡y de pronto un grito! Mejor lejos de bebés dormidos.
  learning: Muy fácil
  skills: Reflejos, emparejar, respetar el turno
  players: De 2 a 6
  cards: "[Una baraja francesa, una baraja del abecedario o una baraja de familias](pack)"
  winner: Quien gane todas las cartas de los demás

labels:
  stack: mazo
  pile: montón
  snap pool: bote
  Snap!: ¡Snap!

rules:
  aim:
    translates: bbc6a9
    say: Abre bien los ojos para ver las cartas que hacen pareja, y grita antes que nadie.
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
  share_out:
    translates: 102a4f
    say: Baraja y reparte todas las cartas. No importa si a alguien le toca una más. Deja las tuyas en un mazo, [boca abajo](face).
    brief: "Baraja y reparte todo: un mazo a cada uno, [boca abajo](face)."
  first_player:
    translates: 2d6260
    say: Empieza el jugador a la [izquierda](side) de quien reparte.
    brief: Empieza el de la [izquierda](side) de quien reparte.
  flip:
    translates: d708a9
    say: En tu turno, pon tu carta de arriba [boca arriba](face) en un montón, junto a tu mazo.
    brief: En tu turno, pon una carta [boca arriba](face) en tu montón.
    caption: Gira la carta hacia los demás, para que todos la veáis a la vez.
  turn_over:
    translates: 6059c9
    say: "[Si no te queda mazo cuando te toca](empty), baraja tu montón para hacer un mazo nuevo."
    brief: "[Si no te queda mazo](empty), rehazlo antes barajando tu montón."
  race:
    translates: 81d6d4
    say: "[Cuando las cartas de arriba de unos montones hacen pareja](twins, matched), todos corren a gritar «¡Snap!»"
    brief: "[Si las cartas de arriba hacen pareja](twins, matched), grita «¡Snap!»"
  snap:
    translates: 7cb9bf
    say: Quien grita primero gana los dos montones y los pone [debajo](where) de su mazo.
    brief: El más rápido pone los dos montones [bajo](where) su mazo.
    caption: Las cartas marcadas hacen pareja. El más rápido gana los dos montones.
  spread:
    translates: 4e82c1
    say: Con una [baraja del abecedario](which), extended todos los montones. Una carta nueva puede hacer pareja con cualquiera que se vea, incluso en su propio montón.
    brief: Extended los montones. Una carta nueva vale con cualquiera que se vea, incluso en su montón.
  dead_heat:
    translates: 13a25b
    say: "[Si gritáis varios a la vez](together), hay empate. Los dos montones van al centro y forman el bote. Vigila también su carta de arriba, porque se gana como cualquier otro montón."
    brief: "[Si gritan varios a la vez](together), los montones van a un bote central, que también se gana."
    caption: ¡Empate! Los dos montones esperan en el centro otra pareja.
    note: En algunas casas se grita «¡Bote!» para ganar las cartas del centro.
  wrong_call:
    translates: 8544c2
    say: "[Si gritas por error](slip), tu montón va al bote."
    brief: "[Si gritas por error](slip), tu montón va allí."
  drop_out:
    translates: 5a6d41
    say: "[Si no tienes cartas ni en el mazo ni en el montón](beaten), quedas fuera."
    brief: "[Sin cartas](beaten), quedas fuera."
    note: En algunas casas, quien queda fuera puede seguir gritando para volver al juego.
  turn_passes:
    translates: f09edd
    say: Los demás siguen jugando por turnos, [en el sentido de las agujas del reloj](side).
    brief: El turno pasa a la [izquierda](side).
  finish:
    translates: 0f378f
    say: Cuando solo [un](count) jugador tiene cartas, ese jugador gana.
    brief: Si solo [uno](count) tiene cartas, gana.
  nobody_left:
    translates: 52c149
    say: "[Si nadie tiene ninguna](none), hay empate."
    brief: "[Si nadie tiene ninguna](none), hay empate."
  early_finish:
    translates: 9b3106
    say: Muy rara vez, con [una baraja francesa o una baraja de familias](which), [ya ninguna carta puede hacer pareja con las de otro](stalemate). Entonces gana quien tenga [más](best) cartas.
    brief: "[Si ya no puede salir ninguna pareja](stalemate), gana quien tenga [más](best) cartas."
  animal_snap:
    translates: 4a8a65
    say: Para reíros más, elegid cada uno un animal e imitadlo en vez de gritar «¡Snap!»

variants:
  quick-snap:
    title: Snap rápido
    rules:
      first_to:
        translates: 14cfe5
        say: Para una partida corta, cuenta tus snaps en voz alta. Gana el primero que consiga [tres](enough).
        brief: Cuenta tus snaps en voz alta. Con [3](enough), ganas la partida.
