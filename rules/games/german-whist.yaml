format: 2
game: German Whist

panel:
  expect: Whist for a pair of players. First you fight for good cards, and then you find out who chose best.
  rowdy: 1
  learning: Easy
  skills: [Following suit, Remembering cards, Planning ahead]
  age: 7
  players: 2
  cards: An [ordinary pack](pack)
  equipment: None
  winner: Whoever wins most of the last [thirteen](share_out.size) tricks

start:
  - use: about_tricks
  - use: about_trumps
  - use: aces_high
    run_on: yes

deal:
  - id: share_out
    say: Shuffle, and deal [thirteen](size) cards each. The rest are the stock.
    brief: Shuffle, and deal [13](size) each. The rest are the stock.
    labels: {pack: stock}
    zones:
      hand[player]: {face: own, spread: fan}
      table[player]: {label: place}
    do: |
      shuffle(pack)
      deal(size, pack, hand)

  - id: show_trumps
    say: Turn its top card [face up](face), as the first prize. Its suit is trumps for the whole game.
    brief: "Turn a card [face up](face) as a prize: its suit is trumps for the whole game."
    run_on: yes
    told: The first prize is {cards}, so {trumps} are trumps
    zones:
      prize: {face: face}
    keep: {trumps: no_suit}
    do: |
      deal(1, pack, prize)
      trumps = prize.top.suit

play:
  - use: first_lead
    say: "The dealer’s opponent leads: they start the first trick with any card they like."
    brief: The non-dealer leads with any card.
    do: player = the(players - dealer)

  - use: follow_suit
    phase: tricks
    say: The other player must follow suit if they can, by playing the same [suit](trait) as the card that was led.
    brief: The other must play that [suit](trait) if they can.
    picture:
      draw: right_and_wrong
      about: follow_suit
      show: [[{of: pile_of(led), label: The card led}, {of: "hand[player]", label: Your hand, spread: apart}]]
      seats: no
      when: len(hand[player]) == 3 and led.suit != trumps and len([c for c in hand[player] if c.suit == led.suit]) == 1
      badges: [trumps]
      on_card: no
      caption: The {right} is the same suit as the card that was led, so you must play it. The {wrong} has to wait.
  - use: play_any
  - id: turn_passes
    say: Each of you plays a single card to the trick.
    told_in: follow_suit
    run_on: yes
    do: player = the(players - player)

  - use: trump_trick
    say: "[When you have both played](all_played), the [higher](best) trump wins the trick. [If nobody played a trump](~winning), the [higher](best) card of the suit that was led wins."
    brief: "[Then](all_played) the [higher](best) trump wins. [If there is no trump](~winning), the [higher](best) card of the suit led wins."
    picture:
      draw: position
      show: [[table]]
      when: all(table) and winning.suit != led.suit and winning.value in range(2, 8) and power(led) > 10
      mark: winning
      badges: [trumps, {of: led, label: Led}, {of: winning, label: Wins}]
      on_card: yes
      caption: The marked card is a trump, so it wins, small as it is.

  - id: take_prize
    say: "[While there is a prize](on_offer), the winner adds it to their hand. The loser takes the next card of the stock, and keeps it secret. Put the trick aside, out of the game."
    brief: "[While there is a prize](on_offer), the winner adds it to their hand, and the loser adds a stock card to theirs. That trick is put aside, out of the game."
    told: "{player} wins the prize"
    instead_of: gather
    when:
      on_offer: len(prize) > 0
    do: |
      discard(table)
      led = no_card
      put(prize, hand[player])
      deal(1, pack, hand[the(players - player)])

  - id: prize_example
    say: The prize is the [A♠](wanted), and well worth having. Lead your [K♥](big), and hope to win it.
    example:
      given: |
        put(wanted, prize)
        put([big] + "3C 6D 8S", hand[player])
        put("4H 9C 2D 5S", hand[dealer])
        trumps = wanted.suit
      from: tricks
      until: take_prize
      expect: wanted in hand[players[0]] and big in discards
      draw: position
      moment: before
      show: [[{of: pack, label: Stock}, prize, {of: "hand[players[0]]", label: Your hand}]]
      seats: no
      mark: big

  - id: next_prize
    say: Turn up a new prize, [until the stock is gone](~more).
    brief: Turn up a new prize, [until the stock is gone](~more).
    run_on: yes
    told: The next prize is {cards}
    after: gather
    when:
      more: len(pack) > 0
    do: deal(1, pack, prize)

  - use: gather
    say: After that, the tricks count. The winner keeps each in a little pile.
    brief: With no prize to play for, the winner keeps the trick.
    ruling: Some count all 26 tricks. Counting just the last thirteen is the more usual game, and cannot be tied.
    note: Some families count the early tricks too.
  - use: lead
    say: Whoever wins a trick leads any card [to start the next](~first).
    brief: The winner of each trick leads [the next](~first) with any card.
    run_on: no
  - use: play_on

end:
  - id: most_tricks
    phase: scoring
    say: The player who has kept the [most](best) tricks wins.
    brief: Whoever has kept [most](best) tricks wins.
    do: "win(having(best, {p: tricks[p] for p in players}))"

tips:
  - id: good_prizes
    say: Fight for a prize that is a trump, or an [ace, king or queen](big), by leading your [highest](which) card. For a poor prize, play your [lowest](cheap) card, and let it go.
    means:
      is_wanted: not prize or prize.top.suit == trumps or prize.top.rank in big
      effort(card): (which if is_wanted else cheap) * power(card)
    prefer:
      lead: effort(card)
      follow_suit: 0 if is_wanted else effort(card)
      play_any: 0 if is_wanted else effort(card)

  - use: win_or_duck
