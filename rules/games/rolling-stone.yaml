format: 2
game: Rolling Stone
also_called: [Enflé]

panel:
  expect: Just as you are down to your last card, a whole handful comes rolling back. Groans are guaranteed.
  rowdy: 3
  learning: Easy
  skills: [Following suit, Remembering cards]
  age: 6
  players: 4 to 6
  cards: An [ordinary pack](pack)
  equipment: None
  winner: The first player with no cards

start:
  - id: aim
    say: Get rid of your cards by matching suits, and hope that they stay gone.
  - use: aces_high
    run_on: yes

  - id: small_pack
    say: With [four](a) players, take out the [twos to sixes](out_a). With [five](b), take out the [twos to fours](out_b). With [six](c), take out just the [twos](out_c).
    brief: With [four](a) players, remove the [twos to sixes](out_a). With [five](b) players, remove the [twos to fours](out_b). With [six](c), remove just the [twos](out_c).
    told: "{cards} are put away"
    means:
      unwanted: "[out_a, out_b, [out_c]][position(len(players), [a, b, c])]"
    do: discard([card for card in pack if card.rank in unwanted])

deal:
  - id: share_out
    say: The dealer shuffles and deals [eight](size) cards to each player.
    brief: Shuffle, and deal [8](size) each.
    zones:
      hand[player]: {face: own, spread: fan}
      table[player]: {label: place}
    do: |
      shuffle(pack)
      deal(size, pack, hand)
    so: not pack

play:
  - id: first_lead
    say: The player on the dealer’s [left](side) is the first leader.
    brief: The player on the dealer’s [left](side) leads first.
    do: player = next(dealer, side)

  - id: lead
    phase: rounds
    run_on: yes
    say: "[To start a round](~starting), the leader plays any card [face up]()."
    brief: "[To lead](~starting), play any card."
    told: "{player} leads {card}"
    keep: {led: no_card}
    may:
      card: hand[player]
    when:
      starting: led == no_card
    do: |
      put(card, table[player])
      led = card

  - id: follow
    run_on: yes
    say: The others must each add a card of the same [suit](trait) if they can.
    brief: The others must each play that [suit](trait) if they can.
    told: "{player} follows with {card}"
    must:
      card: hand[player]
    when: led != no_card and alike(trait, card, led)
    do: put(card, table[player])
    picture:
      draw: right_and_wrong
      about: follow
      show: [[{of: pile_of(led), label: The card led}, {of: "hand[player]", label: Your hand, spread: apart}]]
      seats: no
      when: len(hand[player]) == 3 and len([c for c in hand[player] if c.suit == led.suit]) == 1
      on_card: no
      caption: The {right} is the same suit as the card that was led. The {wrong} has to wait.

  - use: turn_passes

  - id: pick_up
    say: "[If you have none of that suit](otherwise), the round stops. Pick up all the cards played in it, and add them to your hand. You are the next leader."
    brief: "[If you have none of that suit](otherwise), the round stops. Add its cards to your hand, and lead."
    note: Some families make you lead a different suit from the cards that you have just picked up.
    told: "{player} cannot follow, and picks up {cards}"
    otherwise: {}
    do: |
      put(table, hand[player])
      led = no_card
      go(rounds)

  - id: pick_up_example
    say: So close! You have no [clubs](suit), so the [Q♣ and 7♣](played) roll into your hand.
    example:
      given: |
        lay(played, table[-2:])
        led = played[0]
        put("8D TH", hand[player])
      until: pick_up
      expect: len(hand[player]) == 4 and hand[player].top.suit == suit
      draw: move
      show: [[{of: "table[-2:]", label: "-"}, {of: "hand[player]", label: Your hand}]]
      seats: no
      on_card: yes

  - id: clear
    say: "[If everybody plays a card](all_played), put those cards aside for good. Whoever played the [highest](best) is the next leader."
    brief: "[If everybody plays](all_played), put those cards aside. Whoever played the [highest](best) leads."
    told: "{cards} are put aside, and {next_player} leads"
    means:
      winning: "the(having(best, {card: power(card) for card in cards(table)}))"
    when:
      all_played: all(table)
    do: |
      player = pile_of(winning).owner
      discard(table)
      led = no_card
    picture:
      draw: position
      moment: before
      show: [[table]]
      mark: "having(best, {card: power(card) for card in cards(table)})"
      on_card: no
      caption: Everybody has matched the suit. Whoever played the ringed card leads next.

end:
  - id: out
    say: The first player [with no cards in their hand](empty) wins at once, even in the middle of a round.
    brief: The first player [with no cards](empty) wins at once.
    ruling: Rule books seldom say whether the round is finished first. A card never comes back to its player in the same round, so stopping at once changes nothing.
    before: turn_passes
    when:
      empty: not hand[player]
    do: win(player)

tips:
  - id: play_high
    say: Follow with your [highest](which) card. Then you may win the lead, and choose the next suit.
    prefer:
      follow: which * power(card)

  - id: long_suit
    say: Lead the suit that you hold [most](which) of, and keep a card of every other suit for as long as you can.
    prefer:
      lead: which * len([other for other in hand[player] if other.suit == card.suit])
