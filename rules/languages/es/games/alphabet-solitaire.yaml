# Alphabet Solitaire in Spanish, model-translated.
game: Solitario del abecedario

panel:
  translates: b09029
  expect: Una búsqueda muy tranquila de letras gemelas. Empieza por la versión fácil, que se gana a menudo.
  learning: Muy fácil
  skills: Reconocer letras, emparejar
  players: 1
  cards: Una [baraja del abecedario](pack)
  winner: Tú, si colocas todas las cartas

labels:
  stock: mazo
  places: lugar

rules:
  aim:
    translates: 86dfa4
    say: Cada letra de la [baraja del abecedario](panel.pack) tiene una gemela. Encuentra las gemelas, tápalas y mira hasta dónde llegas.
  lay_out:
    translates: d7720d
    say: Baraja y coloca [diez](count) cartas [boca arriba](face), en filas de [cinco](across). El resto es tu mazo.
    brief: Baraja. Coloca [10](count) cartas [boca arriba](face), en filas de [5](across). El resto, [boca abajo](), es el mazo.
    caption: Todo listo. Las cartas marcadas son gemelas.
  begin_easy:
    translates: a567ca
    say: ¿Es tu primera partida? Entonces coloca más cartas, como en la versión fácil, en «Variantes». Esta es mucho más difícil de ganar.
    brief: Para un juego más fácil, coloca [16]() cartas, en filas de [4]().
  spot:
    translates: 3b042d
    say: Busca [dos](size) cartas con [la misma [letra](trait)](same). ¡Di cómo suena!
    brief: Busca [2](size) cartas con [la misma [letra](trait)](same).
  cover:
    translates: 038b39
    say: Tapa cada gemela con una carta nueva del mazo. Luego vuelve a mirar, porque las cartas nuevas también pueden tener gemelas.
    brief: Tapa cada una con una carta del mazo y vuelve a mirar.
    caption: Tapa las dos gemelas con cartas nuevas y vuelve a mirar.
  used_up:
    translates: 090681
    say: Ganas [en cuanto se acaba el mazo](empty).
    brief: Ganas [cuando se acaba el mazo](empty).
  no_twins:
    translates: 815654
    say: "[Si no se ven gemelas](stuck), se acaba la partida. Cuenta todas las cartas de la mesa, también las tapadas. Son tus puntos: ¡a ver si la próxima vez haces más!"
    brief: "[Si no hay ninguna pareja](stuck), pierdes. Cuenta las cartas colocadas. ¡A ver si luego haces más!"
    note: En algunas casas se baraja y se empieza de nuevo si al principio no hay gemelas.
  name_letters:
    translates: e14be4
    say: Nombra cada letra al colocarla, y piensa otra palabra que empiece por ella.

variants:
  easier:
    title: Solitario del abecedario, versión fácil
    rules:
      lay_out:
        translates: 766a37
        say: Para ganar mucho más a menudo, coloca [dieciséis](count) cartas [boca arriba](face), en filas de [cuatro](across).
        brief: Baraja. Coloca [16](count) cartas [boca arriba](face), en filas de [4](across). El resto, [boca abajo](), es el mazo.
        caption: Todo listo. Las cartas marcadas son gemelas.
