# Russian, model-translated. A list has one form for each plural category.
phrases:
  Also called {names}: "Другие названия: {names}"
  "{first} or {last}": "{first} или {last}"
  "{counts} players": ["{counts} игрок", "{counts} игрока", "{counts} игроков"]
  age {age}+: с {age} лет
  "{count} cards": ["{count} карта", "{count} карты", "{count} карт"]
  age {age} and up: с {age} лет
  "{count} in the pack": "в колоде: {count}"
  For a harder game: Потруднее
  With this pack: С этой колодой
  "{count} games": ["{count} игра", "{count} игры", "{count} игр"]
  Games of Patience: Пасьянсы
  Card Games: Карточные игры
  card {number}: карта {number}
  continued from {card}: "начало: {card}"
  continued on {card}: "продолжение: {card}"
  Age {age}+: С {age} лет
  joker: джокер
  "{first} to {last}": "{first}–{last}"
  Box: Коробка
  Glue behind the far end: Приклеить под другой край
  ? Print on card at 100%. Cut the solid lines, fold the dashes, glue the flap.
  : Печатать на картоне в масштабе 100%. Сплошные линии резать, пунктир сгибать, клапан приклеить.
  This is the inside of the box.: Это внутренняя сторона коробки.
  Box, piece {number} of {pieces}: Коробка, деталь {number} из {pieces}
  Glue behind piece {number}: Приклеить под деталь {number}
  Deal: Раздача
  Play: Игра
  End: Конец
  You need an Alphabet pack.: Нужна колода «Азбука».
  You need a Happy Families pack.: Нужна колода «Семейки».
  Alphabet: Азбука
  Happy Families: Весёлые семейки
  Word Cards: Карточки со словами
  Name Cards: Карточки с именами
  Phonics: Звуки
  Card Games for Children: Карточные игры для детей
  More games: Ещё игры
  Some other games to try.: Попробуй и эти игры.
  Cover: Обложка
  Card words: Карточные слова
  DRAFT: ЧЕРНОВИК
  CHAPTER {number}: ГЛАВА {number}
  Volume {number} of {volumes}: Том {number} из {volumes}
  Getting started: Для начала
  The deal: Раздача
  Playing: Как играть
  Game over: Конец игры
  Tips: Советы
  Variations: Варианты
  Very quiet: Очень тихо
  Quiet: Тихо
  Lively: Оживлённо
  Noisy: Шумно
  Uproar!: Шум и гам!
  "In {title}: ": "{title}: "
  "{level} out of {most}": "{level} из {most}"
  Age: Возраст
  Game: Игра
  Players: Игроки
  How long: Время
  Page: Стр.
  Games to play together: Игры для компании
  Games to play alone: Игры для одного
  Go to {title}: "Перейти: {title}"
  Name: Имя
  Total: Итого
  Dealer: Сдающий
  First: 1-й
  Second: 2-й
  Third: 3-й
  A pile: Стопка
  A column: Столбик
  ? All 52 cards, with one suit in each row, from the ace to the king.
  : Все 52 карты, в каждом ряду одна масть, от туза до короля.
  ? Four players round a table. Arrows go from each player to the one on their left.
  : Четыре игрока за столом. От каждого идёт стрелка к соседу слева.
  The pack has {count} cards.: ["В колоде {count} карта.", "В колоде {count} карты.", "В колоде {count} карт."]
  "Four cards from the pack: {names}.": "Четыре карты из колоды: {names}."
  (empty): (пусто)
  ({count} face down): "(закрытых: {count})"
  First games: Первые игры
  ? Easy to learn and quick to start. The smallest player has as good a chance as anyone.
  : Их легко выучить и быстро начать. У самого маленького шансов не меньше, чем у остальных.
  Quick hands and straight faces: Быстрые руки и честные глаза
  ? Noisy games of slapping, swapping, fibbing and racing. Just the thing for a party or a wet afternoon.
  : Шумные игры, где хлопают, меняются, хитрят и спешат. То, что нужно для праздника или дождливого дня.
  Ask and remember: Спрашивай и запоминай
  ? Games of collecting, in which listening and a good memory beat luck. Children often beat grown-ups.
  : Игры, где собирают карты, а внимание и память важнее удачи. Дети часто обыгрывают взрослых.
  First one out: Кто выйдет первым
  ? Races to get rid of your cards, with a little to think about on every turn. Good for a crowd.
  : Кто скорее избавится от карт? В каждый ход надо немного подумать. Хорошо для большой компании.
  Tricks and trumps: Взятки и козыри
  ? Real card-table games for older children. Start with Knockout Whist, and the rest will come easily.
  : Настоящие карточные игры для детей постарше. Начни с Knockout Whist, и остальные дадутся легко.
  Bids and promises: Заказы и обещания
  ? More games with tricks, in which you look at your hand and say how well you will do. Then you have to do it.
  : "Ещё игры со взятками: смотришь на свои карты и обещаешь, сколько возьмёшь. А потом надо сдержать слово."
  Add it up: Сосчитай-ка
  ? Quick sums and a little daring. Nobody will notice that they are practising their arithmetic.
  : Быстрый счёт и немного смелости. Никто и не заметит, что занимается арифметикой.
  Sets and runs: Наборы и ряды
  ? Classic games in which you collect cards that go together, and keep score over several deals. Start with Rummy.
  : "Классические игры: собирай подходящие карты и веди счёт несколько сдач подряд. Начни с рамми."
  Quick games for one: Быстрые игры для одного
  ? Lay out the cards and see what luck brings. Good for a quiet ten minutes.
  : Разложи карты и посмотри, повезёт ли. В самый раз для десяти тихих минут.
  Puzzles for one: Головоломки для одного
  Patiences that reward looking before you leap.: Пасьянсы, где полезно сначала подумать.
  Big patiences: Большие пасьянсы
  ? Famous games for one, for when Patience has become too easy. The last two need two packs, and a big table.
  : Знаменитые игры для одного — когда «Косынка» стала слишком лёгкой. Для двух последних нужны две колоды и большой стол.
  Whose turn is it?: Чей ход?
  ? "A rainy afternoon, a long train ride, ten minutes before bed: there is always time for a game of cards."
  : Дождливый день, долгая дорога в поезде, десять минут перед сном — для игры в карты время всегда найдётся.
  ? Clear steps and pictures of real games show you just what to do. Shuffle the pack, and off you go!
  : Понятные шаги и картинки из настоящих партий покажут, что делать. Тасуй колоду — и вперёд!
  This book belongs to: Хозяин этой книги
  Which game shall we play?: Во что сыграем?
  ? The games for the youngest come first, and for each age the quickest. Stop when they grow too old for your youngest player.
  : Сначала идут игры для самых маленьких, а для каждого возраста — самые быстрые. Остановись там, где младшему игроку станет трудно.
  Contents: Содержание
  ? "{% if book.games|length > 1 %}{{ book.games|length }} games{% else %}A game{% endif %} for {{ book.players }} {{ \"player\" if book.players == \"1\" else \"players\" }}, from age {{ book.age }}"
  : "{% if book.games|length == 1 %}Игра{% else %}{{ book.games|length }} {{ \"игра\" if book.games|length|plural == \"one\" else \"игры\" if book.games|length|plural == \"few\" else \"игр\" }}{% endif %} для {{ book.players }} {{ \"игрока\" if book.players == \"1\" else \"игроков\" }}, с {{ book.age }} лет"
  Credits: Об издании
  ? Made with **cardprint**{% if not book.draft %}, which plays every game from the rules printed here to check that they work{% endif %}. The traditional games belong to everyone.
  : Сделано в программе **cardprint**{% if not book.draft %}, которая играет в каждую игру по её правилам, чтобы их проверить{% endif %}. Народные игры принадлежат всем.
  ? "**Type:** Nunito, Fredoka, Andika and Noto Sans, under the SIL Open Font License."
  : "**Шрифты:** Nunito, Fredoka, Andika и Noto Sans, по лицензии SIL Open Font License."
  ? "**Pictures:** Noto Emoji by Google (Apache License 2.0) and Open Peeps by Pablo Stanley (CC0). {% if ink == \"outline\" %}Outlines adapted from OpenMoji (openmoji.org), with thinner lines, and shared under its licence, CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0.{% endif +%} The playing cards were drawn for cardprint."
  : "**Рисунки:** Noto Emoji от Google (Apache License 2.0) и Open Peeps Пабло Стэнли (CC0). {% if ink == \"outline\" %}Контуры сделаны по OpenMoji (openmoji.org), с более тонкими линиями, и распространяются по той же лицензии, CC BY-SA 4.0: creativecommons.org/licenses/by-sa/4.0. {% endif %}Игральные карты нарисованы для cardprint."
  What to expect: Чего ждать
  "{{ game.age }} and up": с {{ game.age }} лет
  Rowdy scale: Шум
  Learning curve: Научиться
  Cards: Карты
  Other equipment: Ещё нужно
  Skills taught: Развивает
  Winner: Побеждает
  Your chances: Твои шансы
  ? "*{{ \"Choose from these moves, again and again:\" if game.most == 1 else \"Choose one of these:\" }}*"
  : "*{{ \"Снова и снова выбирай один из этих ходов:\" if game.most == 1 else \"Выбери один из ходов:\" }}*"
  Our own house rules: Наши домашние правила
  Scores: Очки
  Score sheet: Таблица очков
  ? Give each player a column and each deal a row. Use a pencil, and you can rub it out and play again.
  : Каждому игроку — столбец, каждой сдаче — строка. Пиши карандашом, чтобы стереть и сыграть снова.
  Before you begin: Прежде чем начать
  Meet the pack: "Знакомься: колода"
  ? An ordinary pack has 52 cards in four suits. Clubs ♣ and spades ♠ are black; diamonds ♦ and hearts ♥ are red. Each suit has an ace (A), the numbers from 2 to 10, a jack (J), a queen (Q) and a king (K). Leave the jokers in the box, unless a game asks for them.
  : В обычной колоде 52 карты четырёх мастей. Трефы ♣ и пики ♠ — чёрные, бубны ♦ и червы ♥ — красные. В каждой масти есть туз (Т), числа от 2 до 10, валет (В), дама (Д) и король (К). Джокеров оставь в коробке, если игра их не требует.
  Packs to make at home: Колоды своими руками
  ? An **Alphabet pack** has two cards for each letter, 52 in all. Cards match if they have the same letter. To print one, ask a grown-up to type **cardprint pack alphabet** on the computer.
  : В **колоде «Азбука»** по две карты на каждую букву. Карты с одинаковой буквой — парные. Чтобы напечатать её, попроси взрослого набрать на компьютере **cardprint pack alphabet --language ru**.
  ? A **Happy Families pack** has eleven families of four, 44 cards in all. Cards match if they are from the same family. To print one, ask a grown-up to type **cardprint pack families** on the computer.
  : В **колоде «Семейки»** восемь семей по четыре человека, всего 32 карты. Карты из одной семьи — парные. Чтобы напечатать её, попроси взрослого набрать на компьютере **cardprint pack families --language ru**.
  Who deals, and who is next?: Кто сдаёт и кто следующий?
  ? To choose a **dealer**, everybody takes a card from the face-down pack. The highest card deals, and aces are high. If two are equal, those players try again. With any other kind of pack, let the oldest player deal.
  : "Чтобы выбрать **сдающего**, каждый тянет карту из закрытой колоды. Сдаёт тот, у кого карта старше. Туз старше всех. При равных картах эти игроки тянут снова. Любую другую колоду сдаёт самый старший игрок."
  ? Let the oldest player be the **dealer**.
  : "**Сдающим** будет самый старший игрок."
  ? The cards are dealt, and turns are taken, **clockwise**. That means that the next player is always the one on your left.
  : Карты сдают и ходы делают **по часовой стрелке**. Значит, следующий игрок всегда сидит слева от тебя.
  The player on the dealer’s left gets the first card.: Первую карту получает игрок слева от сдающего.
  Which is the top card?: Какая карта верхняя?
  ? The **top card** is the one with no other card lying on it. In a column, that is the card nearest to you, so in a picture it is the lowest on the page.
  : "**Верхняя карта** — та, на которой не лежит никакая другая. В столбике она ближе всех к тебе, поэтому на картинке она в самом низу."
  The top cards have rings round them.: Верхние карты обведены.
  How to learn a game: Как выучить игру
  ? Read the panel at the top first. The more bars on its rowdy scale, the more noise you can expect.
  : Сначала прочитай рамку вверху. Чем больше полосок у шума, тем громче будет игра.
  ? "Words in **heavy type** are the ones to get right: what you must do, what you may do, how many cards, and what to call out."
  : "Слова **жирным шрифтом** — самые важные: что нужно делать, что можно, сколько карт и что кричать."
  ? Do numbered steps in order. Where there are arrows instead of numbers, you choose.
  : Шаги с номерами делай по порядку. Где вместо номеров стрелки, выбираешь ты.
  ? In a picture, an arrow shows where a card goes. A tick means that a move is allowed, and a cross that it is not.
  : Стрелка на картинке показывает, куда идёт карта. Галочка значит, что так ходить можно, а крестик — что нельзя.
  Try one practice game with everyone’s cards showing.: Сыграйте одну пробную партию с открытыми картами.
  ? If you meet a word that you don’t know, look in *Card words*, at the back.
  : Встретишь незнакомое слово — загляни в конец, в раздел *Карточные слова*.
  Help for small hands: Помощь маленьким рукам
  ? To shuffle, spread the cards face down on the table, swirl them about and gather them up. If a handful of cards is hard to hold, stand them in an upturned egg box with slits cut in it, or lay them out behind an open book.
  : Чтобы перетасовать карты, рассыпь их по столу рубашкой вверх, перемешай и собери. Если карты трудно держать, вставь их в прорези перевёрнутой коробки от яиц или разложи за раскрытой книгой.
  ? "For grown-ups: the times and chances are estimates, and every family has its own pace."
  : "Для взрослых: время и шансы указаны примерно, и у каждой семьи свой темп."
  "{number} minutes": ["{number} минута", "{number} минуты", "{number} минут"]
  "{number} hours": ["{number} час", "{number} часа", "{number} часов"]
  "{number} min": "{number} мин"
  "{number} hr": "{number} ч"
  About {shortest}: Примерно {shortest}
  "{shortest} to {longest}": "{shortest}–{longest}"
  "{shortest} or much more": "{shortest} или гораздо дольше"
  More than {shortest}: Дольше, чем {shortest}
  It may never end: Может не кончиться никогда
  It takes about {shortest}.: Время игры — примерно {shortest}.
  It takes {shortest} to {longest}.: Время игры — {shortest}–{longest}.
  It takes {shortest} or much more.: Время игры — {shortest} или гораздо дольше.
  It takes more than {shortest}.: Время игры — дольше, чем {shortest}.
  It may never end.: Игра может не кончиться никогда.
  "{count} games in {all}": ["{count} партию из {all}", "{count} партии из {all}", "{count} партий из {all}"]
  "{count} deals in {all}": ["{count} расклад из {all}", "{count} расклада из {all}", "{count} раскладов из {all}"]
  nearly every game: почти каждую партию
  about {games}: примерно {games}
  You will win nearly every game.: Ты будешь выигрывать почти всегда.
  You will win about {games}.: Ты выиграешь примерно {games}.
  You will win roughly {games}.: Ты выиграешь приблизительно {games}.
  "Wins are rare: fewer than {games}.": "Победы редки: не удаётся выиграть даже {games}."
  Nearly every deal can be won.: Выиграть можно почти любой расклад.
  About {deals} can be won.: Выиграть можно примерно {deals}.
  Roughly {deals} can be won.: Выиграть можно приблизительно {deals}.
  At least {deals} can be won.: Выиграть можно как минимум {deals}.
  At least {deals} can be won, and perhaps many more.: Выиграть можно как минимум {deals}, а может быть, и гораздо больше.
  It pays to plan ahead.: Здесь стоит думать наперёд.
  The tips alone win nearly every game.: С одними советами выигрываешь почти всегда.
  The tips alone win about {games}.: С одними советами выиграешь примерно {games}.
  The tips alone win roughly {games}.: С одними советами выиграешь приблизительно {games}.
  You will need more than the tips to find the way.: Одних советов для этого не хватит.
  Nearly every deal has no move at all.: Почти во всех раскладах нет ни одного хода.
  About {deals} will have no move at all.: Совсем без ходов — примерно {deals}.
  "{first} and {last}": "{first} и {last}"
  Player {number}: Игрок {number}
  Team {number}: Команда {number}
  a secret: секрет
  "{player}’s {label}": "{label} ({player})"
  their {label}: "{label} (своё)"
  each player’s {label}: "{label} каждого игрока"
  the {key} {label}: "{label} ({key})"
  the {label}: "{label}"
  the letter {name}: буква {name}
  family {name}: семья {name}
  "{count} unseen cards": ["{count} закрытая карта", "{count} закрытые карты", "{count} закрытых карт"]
  no cards: нет карт
  nothing: ничего
  nobody: никто
  "{count} counters": ["{count} фишка", "{count} фишки", "{count} фишек"]
  "{player} says “{words}”": "{player} говорит: «{words}»"
  To play: Ходит
  "{label}: {value}": "{label}: {value}"
  the {rank} of {suit}: "{rank} ({suit})"
  "{players} sit round a table": "за столом: {players}"
  "{pile} is empty": "{pile}: пусто"
  "{pile} has {cards}": "{pile}: {cards}"
  "{piles} are empty": "{piles}: пусто"
  "{piles} each have {cards}": "{piles}: везде {cards}"
  "{cards} on top": сверху {cards}
  "{count} face-down cards": ["{count} закрытая карта", "{count} закрытые карты", "{count} закрытых карт"]
  the piles are set out like a clock face: стопки лежат, как на циферблате
  the cards overlap in a pyramid: карты лежат внахлёст пирамидой
  the cards lie in rows of {count}: карты лежат по {count} в ряд
  the rows are lined up by rank: ряды выровнены по достоинству
  "{cards} are marked": "отмечено: {cards}"
  "{cards} go from {source} to {target}": "стрелка: {cards}, откуда: {source}, куда: {target}"
  "{cards} could go from {source} to {target}": "возможный ход: {cards}, откуда: {source}, куда: {target}"
  a tick shows that {cards} may go from {source} to {target}: "галочка, так можно: {cards}, откуда: {source}, куда: {target}"
  ? a cross shows that {cards} may not go from {source} to {target}
  : "крестик, так нельзя: {cards}, откуда: {source}, куда: {target}"
  counters: фишки
  a tick shows that {cards} may be chosen: "галочка, можно выбрать: {cards}"
  a cross shows that {cards} may not be chosen: "крестик, нельзя выбрать: {cards}"
  first, with a tick: сначала, с галочкой
  next, with a cross: затем, с крестиком
  before: до
  afterwards: после
  "{opening}: {words}": "{opening} — {words}"
  "{name} has the badge “{badge}”": "{name}: метка «{badge}»"
  aces: тузы
  twos: двойки
  threes: тройки
  fours: четвёрки
  fives: пятёрки
  sixes: шестёрки
  sevens: семёрки
  eights: восьмёрки
  nines: девятки
  tens: десятки
  jacks: валеты
  queens: дамы
  kings: короли
  ace: туз
  jack: валет
  queen: дама
  king: король
  clubs: трефы
  diamonds: бубны
  hearts: червы
  spades: пики
