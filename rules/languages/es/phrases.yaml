# Spanish, model-translated. A list has one form for each plural category.
phrases:
  Also called {names}: También se llama {names}
  "{first} or {last}": "{first} o {last}"
  "{counts} players": ["{counts} jugador", "{counts} jugadores"]
  age {age}+: desde {age} años
  "{count} cards": ["{count} carta", "{count} cartas"]
  age {age} and up: desde {age} años
  "{count} in the pack": "{count} en la baraja"
  For a harder game: Más difícil
  With this pack: Con esta baraja
  "{count} games": ["{count} juego", "{count} juegos"]
  Games of Patience: Solitarios
  Card Games: Juegos de cartas
  card {number}: carta {number}
  continued from {card}: "viene de: {card}"
  continued on {card}: "sigue en: {card}"
  Age {age}+: Desde {age} años
  joker: comodín
  "{first} to {last}": "{first} a {last}"
  Box: Caja
  Glue behind the far end: Pegar tras el otro extremo
  ? Print on card at 100%. Cut the solid lines, fold the dashes, glue the flap.
  : Imprimir en cartulina al 100 %. Cortar las líneas, doblar los trazos y pegar la pestaña.
  This is the inside of the box.: Este es el interior de la caja.
  Box, piece {number} of {pieces}: Caja, pieza {number} de {pieces}
  Glue behind piece {number}: Pegar tras la pieza {number}
  Deal: Reparto
  Play: Juego
  End: Final
  You need an Alphabet pack.: Necesitas una baraja del abecedario.
  You need a Happy Families pack.: Necesitas una baraja de familias.
  Alphabet: Abecedario
  Happy Families: Las familias
  Word Cards: Tarjetas de palabras
  Name Cards: Tarjetas de nombres
  Phonics: Los sonidos
  Card Games for Children: Juegos de cartas para niños
  More games: Más juegos
  Some other games to try.: Otros juegos para probar.
  Cover: Portada
  Card words: Palabras de las cartas
  DRAFT: BORRADOR
  CHAPTER {number}: CAPÍTULO {number}
  Volume {number} of {volumes}: Tomo {number} de {volumes}
  Getting started: Para empezar
  The deal: El reparto
  Playing: Cómo se juega
  Game over: Fin de la partida
  Tips: Consejos
  Variations: Variantes
  Very quiet: Muy tranquilo
  Quiet: Tranquilo
  Lively: Animado
  Noisy: Ruidoso
  Uproar!: ¡Qué jaleo!
  "In {title}: ": "En {title}: "
  "{level} out of {most}": "{level} de {most}"
  Age: Edad
  Game: Juego
  Players: Jugadores
  How long: Duración
  Page: Pág.
  Games to play together: Para jugar juntos
  Games to play alone: Para jugar a solas
  Go to {title}: "Ir a: {title}"
  Name: Nombre
  Total: Total
  Dealer: Reparte
  First: 1.º
  Second: 2.º
  Third: 3.º
  A pile: Un montón
  A column: Una columna
  ? All 52 cards, with one suit in each row, from the ace to the king.
  : Las 52 cartas, con un palo en cada fila, del as al rey.
  ? Four players round a table. Arrows go from each player to the one on their left.
  : Cuatro jugadores en una mesa. Una flecha va de cada uno al de su izquierda.
  The pack has {count} cards.: La baraja tiene {count} cartas.
  "Four cards from the pack: {names}.": "Cuatro cartas de la baraja: {names}."
  (empty): (vacío)
  ({count} face down): ({count} boca abajo)
  First games: Primeros juegos
  ? Easy to learn and quick to start. The smallest player has as good a chance as anyone.
  : Fáciles de aprender y rápidos de empezar. El más pequeño tiene tantas opciones como cualquiera.
  Quick hands and straight faces: Manos rápidas y caras serias
  ? Noisy games of slapping, swapping, fibbing and racing. Just the thing for a party or a wet afternoon.
  : Juegos ruidosos de manotazos, cambios, faroles y carreras. Perfectos para una fiesta o una tarde de lluvia.
  Ask and remember: Pedir y recordar
  ? Games of collecting, in which listening and a good memory beat luck. Children often beat grown-ups.
  : Juegos de reunir cartas, en los que escuchar y recordar vale más que la suerte. Los niños suelen ganar a los mayores.
  First one out: El primero en acabar
  ? Races to get rid of your cards, with a little to think about on every turn. Good for a crowd.
  : Carreras por quedarse sin cartas, pensando un poco en cada turno. Buenos para jugar entre muchos.
  Tricks and trumps: Bazas y triunfos
  ? Real card-table games for older children. Start with Knockout Whist, and the rest will come easily.
  : Juegos de mesa de verdad para niños mayores. Empieza por el Knockout Whist, y lo demás vendrá solo.
  Bids and promises: Apuestas y promesas
  ? More games with tricks, in which you look at your hand and say how well you will do. Then you have to do it.
  : "Más juegos de bazas: miras tu mano y dices cuántas harás. Luego tienes que cumplirlo."
  Add it up: A sumar
  ? Quick sums and a little daring. Nobody will notice that they are practising their arithmetic.
  : Sumas rápidas y un poco de riesgo. Nadie notará que está practicando cálculo.
  Sets and runs: Grupos y escaleras
  ? Classic games in which you collect cards that go together, and keep score over several deals. Start with Rummy.
  : Clásicos en los que reúnes cartas que van juntas y sumas puntos en varias manos. Empieza por el rummy.
  Quick games for one: Solitarios rápidos
  ? Lay out the cards and see what luck brings. Good for a quiet ten minutes.
  : Coloca las cartas y a ver qué trae la suerte. Ideal para diez minutos tranquilos.
  Puzzles for one: Solitarios para pensar
  Patiences that reward looking before you leap.: Solitarios que premian a quien piensa antes de mover.
  Big patiences: Grandes solitarios
  ? Famous games for one, for when Patience has become too easy. The last two need two packs, and a big table.
  : Solitarios famosos, para cuando el clásico se queda corto. Los dos últimos necesitan dos barajas y una mesa grande.
  Whose turn is it?: ¿A quién le toca?
  ? "A rainy afternoon, a long train ride, ten minutes before bed: there is always time for a game of cards."
  : "Una tarde de lluvia, un largo viaje en tren, diez minutos antes de dormir: siempre hay tiempo para una partida de cartas."
  ? Clear steps and pictures of real games show you just what to do. Shuffle the pack, and off you go!
  : Pasos claros y dibujos de partidas de verdad te enseñan qué hacer. ¡Baraja y a jugar!
  This book belongs to: Este libro es de
  Which game shall we play?: ¿A qué jugamos?
  ? The games for the youngest come first, and for each age the quickest. Stop when they grow too old for your youngest player.
  : Primero van los juegos para los más pequeños y, en cada edad, los más rápidos. Para cuando sean demasiado difíciles para el menor.
  Contents: Índice
  ? "{% if book.games|length > 1 %}{{ book.games|length }} games{% else %}A game{% endif %} for {{ book.players }} {{ \"player\" if book.players == \"1\" else \"players\" }}, from age {{ book.age }}"
  : "{% if book.games|length > 1 %}{{ book.games|length }} juegos{% else %}Un juego{% endif %} para {{ book.players }} {{ \"jugador\" if book.players == \"1\" else \"jugadores\" }}, desde los {{ book.age }} años"
  Credits: Créditos
  ? Made with **cardprint**{% if not book.draft %}, which plays every game from the rules printed here to check that they work{% endif %}. The traditional games belong to everyone.
  : Hecho con **cardprint**{% if not book.draft %}, que juega cada juego según sus reglas para comprobar que funcionan{% endif %}. Los juegos tradicionales son de todos.
  ? "**Type:** Nunito, Fredoka, Andika and Noto Sans, under the SIL Open Font License."
  : "**Tipos de letra:** Nunito, Fredoka, Andika y Noto Sans, con la SIL Open Font License."
  ? "**Pictures:** Noto Emoji by Google (Apache License 2.0) and Open Peeps by Pablo Stanley (CC0). {% if ink == \"outline\" %}Outlines adapted from OpenMoji (openmoji.org), with thinner lines, and shared under its licence, CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0.{% endif +%} The playing cards were drawn for cardprint."
  : "**Dibujos:** Noto Emoji, de Google (Apache License 2.0), y Open Peeps, de Pablo Stanley (CC0). {% if ink == \"outline\" %}Contornos adaptados de OpenMoji (openmoji.org), con líneas más finas, y compartidos con su licencia, CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0. {% endif %}Los naipes se dibujaron para cardprint."
  What to expect: Qué te espera
  "{{ game.age }} and up": desde {{ game.age }} años
  Rowdy scale: Jaleo
  Learning curve: Dificultad
  Cards: Cartas
  Other equipment: Material
  Skills taught: Qué se aprende
  Winner: Gana
  Your chances: Tus opciones
  ? "*{{ \"Choose from these moves, again and again:\" if game.most == 1 else \"Choose one of these:\" }}*"
  : "*{{ \"Elige entre estas jugadas, una y otra vez:\" if game.most == 1 else \"Elige una de estas jugadas:\" }}*"
  Our own house rules: Las reglas de nuestra casa
  Scores: Puntos
  Score sheet: Hoja de puntos
  ? Give each player a column and each deal a row. Use a pencil, and you can rub it out and play again.
  : Una columna por jugador y una fila por mano. Usa lápiz, y podrás borrar y volver a jugar.
  Before you begin: Antes de empezar
  Meet the pack: Conoce la baraja
  ? An ordinary pack has 52 cards in four suits. Clubs ♣ and spades ♠ are black; diamonds ♦ and hearts ♥ are red. Each suit has an ace (A), the numbers from 2 to 10, a jack (J), a queen (Q) and a king (K). Leave the jokers in the box, unless a game asks for them.
  : La baraja francesa tiene 52 cartas de cuatro palos. Los tréboles ♣ y las picas ♠ son negros; los diamantes ♦ y los corazones ♥ son rojos. Cada palo tiene un as (A), los números del 2 al 10, una jota (J), una reina (Q) y un rey (K). Deja los comodines en la caja, salvo que un juego los pida.
  Packs to make at home: Barajas para hacer en casa
  ? An **Alphabet pack** has two cards for each letter, 52 in all. Cards match if they have the same letter. To print one, ask a grown-up to type **cardprint pack alphabet** on the computer.
  : Una **baraja del abecedario** tiene dos cartas de cada letra. Las cartas con la misma letra hacen pareja. Para imprimirla, pide a un adulto que escriba **cardprint pack alphabet --language es** en el ordenador.
  ? A **Happy Families pack** has eleven families of four, 44 cards in all. Cards match if they are from the same family. To print one, ask a grown-up to type **cardprint pack families** on the computer.
  : Una **baraja de familias** tiene siete familias de seis, 42 cartas en total. Las cartas de la misma familia hacen pareja. Para imprimirla, pide a un adulto que escriba **cardprint pack families --language es** en el ordenador.
  Who deals, and who is next?: ¿Quién reparte y a quién le toca?
  ? To choose a **dealer**, everybody takes a card from the face-down pack. The highest card deals, and aces are high. If two are equal, those players try again. With any other kind of pack, let the oldest player deal.
  : "Para elegir **quién reparte**, cada uno saca una carta de la baraja boca abajo. Reparte la más alta, y el as es la mayor. Si hay empate, esos jugadores repiten. Con cualquier otro tipo de baraja, reparte el mayor."
  ? Let the oldest player be the **dealer**.
  : "El jugador de más edad es **quien reparte**."
  ? The cards are dealt, and turns are taken, **clockwise**. That means that the next player is always the one on your left.
  : Se reparte y se juega **en el sentido de las agujas del reloj**. Así que el siguiente es siempre el jugador de tu izquierda.
  The player on the dealer’s left gets the first card.: La primera carta es para el de la izquierda de quien reparte.
  Which is the top card?: ¿Cuál es la carta de arriba?
  ? The **top card** is the one with no other card lying on it. In a column, that is the card nearest to you, so in a picture it is the lowest on the page.
  : La **carta de arriba** es la que no tiene ninguna otra encima. En una columna es la más cercana a ti, así que en un dibujo es la de más abajo.
  The top cards have rings round them.: Las cartas de arriba están marcadas.
  How to learn a game: Cómo aprender un juego
  ? Read the panel at the top first. The more bars on its rowdy scale, the more noise you can expect.
  : Lee primero el recuadro de arriba. Cuantas más barras de jaleo, más ruido habrá.
  ? "Words in **heavy type** are the ones to get right: what you must do, what you may do, how many cards, and what to call out."
  : "Las palabras **en negrita** son las importantes: lo que debes hacer, lo que puedes hacer, cuántas cartas y qué gritar."
  ? Do numbered steps in order. Where there are arrows instead of numbers, you choose.
  : Sigue en orden los pasos numerados. Donde hay flechas en vez de números, eliges tú.
  ? In a picture, an arrow shows where a card goes. A tick means that a move is allowed, and a cross that it is not.
  : En los dibujos, una flecha indica adónde va una carta. Una marca de visto indica que la jugada vale, y una cruz, que no.
  Try one practice game with everyone’s cards showing.: Jugad una partida de prueba con todas las cartas a la vista.
  ? If you meet a word that you don’t know, look in *Card words*, at the back.
  : Si no conoces una palabra, búscala al final, en *Palabras de las cartas*.
  Help for small hands: Ayuda para manos pequeñas
  ? To shuffle, spread the cards face down on the table, swirl them about and gather them up. If a handful of cards is hard to hold, stand them in an upturned egg box with slits cut in it, or lay them out behind an open book.
  : Para barajar, extiende las cartas boca abajo en la mesa, revuélvelas y recógelas. Si te cuesta sujetarlas, ponlas en las ranuras de una huevera del revés, o detrás de un libro abierto.
  ? "For grown-ups: the times and chances are estimates, and every family has its own pace."
  : "Para los mayores: los tiempos y las probabilidades son aproximados, y cada familia tiene su ritmo."
  "{number} minutes": ["{number} minuto", "{number} minutos"]
  "{number} hours": ["{number} hora", "{number} horas"]
  "{number} min": "{number} min"
  "{number} hr": "{number} h"
  About {shortest}: Alrededor de {shortest}
  "{shortest} to {longest}": De {shortest} a {longest}
  "{shortest} or much more": "{shortest} o mucho más"
  More than {shortest}: Más de {shortest}
  It may never end: Puede no acabar nunca
  It takes about {shortest}.: Dura alrededor de {shortest}.
  It takes {shortest} to {longest}.: Dura de {shortest} a {longest}.
  It takes {shortest} or much more.: Dura {shortest} o mucho más.
  It takes more than {shortest}.: Dura más de {shortest}.
  It may never end.: Puede no acabar nunca.
  "{count} games in {all}": "{count} de cada {all} partidas"
  "{count} deals in {all}": "{count} de cada {all} repartos"
  nearly every game: casi todas las partidas
  about {games}: más o menos {games}
  You will win nearly every game.: Ganarás casi siempre.
  You will win about {games}.: Ganarás más o menos {games}.
  You will win roughly {games}.: Ganarás aproximadamente {games}.
  "Wins are rare: fewer than {games}.": "Se gana pocas veces: menos de {games}."
  Nearly every deal can be won.: Casi todos los repartos se pueden ganar.
  About {deals} can be won.: Se puede ganar más o menos {deals}.
  Roughly {deals} can be won.: Se puede ganar aproximadamente {deals}.
  At least {deals} can be won.: Se puede ganar al menos {deals}.
  At least {deals} can be won, and perhaps many more.: Se puede ganar al menos {deals}, y quizá muchos más.
  It pays to plan ahead.: Vale la pena pensar las jugadas.
  The tips alone win nearly every game.: Solo con los consejos se gana casi siempre.
  The tips alone win about {games}.: Solo con los consejos se gana más o menos {games}.
  The tips alone win roughly {games}.: Solo con los consejos se gana aproximadamente {games}.
  You will need more than the tips to find the way.: Necesitarás algo más que los consejos.
  Nearly every deal has no move at all.: Casi ningún reparto tiene jugada.
  About {deals} will have no move at all.: No hay ninguna jugada en más o menos {deals}.
  "{first} and {last}": "{first} y {last}"
  Player {number}: Jugador {number}
  Team {number}: Equipo {number}
  a secret: un secreto
  "{player}’s {label}": "{label} ({player})"
  their {label}: "{label} (lo suyo)"
  each player’s {label}: "{label} de cada jugador"
  the {key} {label}: "{label} ({key})"
  the {label}: "{label}"
  the letter {name}: la letra {name}
  family {name}: la familia {name}
  "{count} unseen cards": [una carta oculta, "{count} cartas ocultas"]
  no cards: ninguna carta
  nothing: nada
  nobody: nadie
  "{count} counters": ["{count} ficha", "{count} fichas"]
  "{player} says “{words}”": "{player} dice «{words}»"
  To play: Le toca
  "{label}: {value}": "{label}: {value}"
  the {rank} of {suit}: "{rank} de {suit}"
  "{players} sit round a table": "en la mesa: {players}"
  "{pile} is empty": "{pile}: sin cartas"
  "{pile} has {cards}": "{pile}: {cards}"
  "{piles} are empty": "{piles}: sin cartas"
  "{piles} each have {cards}": "{piles}: en cada caso, {cards}"
  "{cards} on top": arriba, {cards}
  "{count} face-down cards": [una carta boca abajo, "{count} cartas boca abajo"]
  the piles are set out like a clock face: los montones forman un reloj
  the cards overlap in a pyramid: las cartas se solapan en pirámide
  the cards lie in rows of {count}: las cartas están en filas de {count}
  the rows are lined up by rank: las filas están alineadas por número
  "{cards} are marked": ["carta marcada: {cards}", "cartas marcadas: {cards}"]
  "{cards} go from {source} to {target}": "una flecha lleva {cards}: de {source} a {target}"
  "{cards} could go from {source} to {target}": "jugada posible para {cards}: de {source} a {target}"
  a tick shows that {cards} may go from {source} to {target}: "un visto permite mover {cards}: de {source} a {target}"
  ? a cross shows that {cards} may not go from {source} to {target}
  : "una cruz prohíbe mover {cards}: de {source} a {target}"
  counters: fichas
  a tick shows that {cards} may be chosen: un visto indica que se puede elegir {cards}
  a cross shows that {cards} may not be chosen: una cruz indica que no se puede elegir {cards}
  first, with a tick: primero, con un visto
  next, with a cross: después, con una cruz
  before: antes
  afterwards: después
  "{opening}: {words}": "{opening}, {words}"
  "{name} has the badge “{badge}”": "{name} lleva la etiqueta «{badge}»"
  aces: ases
  twos: doses
  threes: treses
  fours: cuatros
  fives: cincos
  sixes: seises
  sevens: sietes
  eights: ochos
  nines: nueves
  tens: dieces
  jacks: jotas
  queens: reinas
  kings: reyes
  ace: as
  jack: jota
  queen: reina
  king: rey
  clubs: tréboles
  diamonds: diamantes
  hearts: corazones
  spades: picas
