# Happy Families Solitaire in Spanish, model-translated.
game: Solitario de las familias

panel:
  translates: f29001
  expect: Un juego tranquilo de buscar parientes. Empieza por la versión fácil, que se gana a menudo.
  learning: Muy fácil
  skills: Observar, emparejar, contar
  players: 1
  cards: Una [baraja de familias](pack)
  winner: Tú, si colocas todas las cartas

labels:
  stock: mazo
  places: lugar

rules:
  aim:
    translates: f42e0c
    say: ¡Menudo lío hay en la [baraja de familias](panel.pack)! Encuentra a los parientes y mira cuántas cartas consigues colocar.
  lay_out:
    translates: 458157
    say: Baraja y coloca [seis](count) cartas [boca arriba](face), en filas de [tres](across). El resto es tu mazo.
    brief: Baraja. Coloca [6](count) cartas [boca arriba](face), en filas de [3](across). El resto, [boca abajo](), es el mazo.
    caption: Todo listo. Las cartas marcadas son de la misma familia.
    note: En algunas casas el mazo se sujeta boca arriba, para ver quién viene después.
  begin_easy:
    translates: 547a6c
    say: ¿Es tu primera partida? Entonces coloca más cartas, como en la versión fácil, en «Variantes». Esta es mucho más difícil de ganar.
    brief: Para un juego más fácil, coloca [8]() cartas, en filas de [4]().
  spot:
    translates: 5cada7
    say: Busca [dos](size) miembros de [la misma [familia](trait)](same).
    brief: Busca [2](size) miembros de [la misma [familia](trait)](same).
  cover:
    translates: a44c03
    say: Tapa a cada uno con una carta nueva del mazo. Tapa siempre solo [dos](spot.size) cada vez, aunque se vean más de esa familia. Luego vuelve a mirar.
    brief: Tapa solo esos [2](spot.size), cada uno con una carta del mazo, y vuelve a mirar.
    caption: Tapa a los dos parientes con cartas nuevas y vuelve a mirar.
  used_up:
    translates: 090681
    say: Ganas [en cuanto se acaba el mazo](empty).
    brief: Ganas [cuando se acaba el mazo](empty).
  no_relations:
    translates: b7b8a8
    say: "[Si todos los que se ven son de familias distintas](stuck), se acaba la partida. Cuenta todas las cartas de la mesa, también las tapadas. Son tus puntos: ¡a ver si la próxima vez haces más!"
    brief: "[Si no hay ninguna pareja](stuck), pierdes. Cuenta las cartas colocadas. ¡A ver si luego haces más!"
  greet:
    translates: b0e98b
    say: Saluda a cada personaje al colocarlo. Pronto conocerás a todas las familias por su nombre.

variants:
  easier:
    title: Solitario de las familias, versión fácil
    rules:
      lay_out:
        translates: 7045bc
        say: Para ganar mucho más a menudo, coloca [ocho](count) cartas [boca arriba](face), en filas de [cuatro](across).
        brief: Baraja. Coloca [8](count) cartas [boca arriba](face), en filas de [4](across). El resto, [boca abajo](), es el mazo.
        caption: Todo listo. Las cartas marcadas son de la misma familia.
