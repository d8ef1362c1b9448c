format: 2
game: Triplets
panel:
  expect: A first rummy, with sets only.
  rowdy: 1
  learning: Easy
  skills: [Matching]
  age: 6
  players: 2 or 3
  cards: An [ordinary pack](pack)
  equipment: None
  winner: Whoever lays down the [most](result.best) cards
deal:
  - id: setup
    say: Shuffle and deal [seven](size) cards apiece. The rest are the stock. Flip [one](shown) card [face up](face) to start a waste pile.
    zones:
      hand[player]: {face: own, spread: fan}
      waste: {face: face}
    do: |
      shuffle(pack)
      deal(size, pack, hand)
      deal(shown, pack, waste)
play:
  - use: first_player
  - id: from_stock
    phase: drawing
    say: To begin your turn, you may draw [one](n) card from the stock.
    each_turn: {taken: no_card}
    may: {}
    when: pack
    do: |
      deal(n, pack, hand[player])
      go(melding)
  - id: from_waste
    say: Or you may take the top card of the waste pile instead.
    run_on: yes
    may: {}
    when: waste
    do: |
      taken = waste.top
      put(waste.top, hand[player])
      go(melding)
  - id: lay_set
    phase: melding
    say: Next you may lay down [three](size) cards of the same [rank](trait) in front of you, [provided you still hold [at least](enough) [two](spare) cards afterwards](keeps).
    brief: You may lay down [3](size) cards of the same [rank](trait), [if you keep [at least](enough) [2](spare)](keeps).
    zones:
      laid[player]: {spread: right}
    may:
      group: choose(size, hand[player])
    when: alike(trait, group) and keeps(compare(enough, len(hand[player]) - size, spare))
    do: put(group, laid[player])
  - id: extend
    say: You may add [a matching card](matches) to a set, but only to [your own](pile) sets, and [never your last [two](spare) cards](~keeps).
    brief: You may add [a matching card](matches) to [your own](pile) sets, but [never your last [2](spare)](~keeps).
    may:
      card: hand[player]
      pile: "[laid[player]]"
    when:
      matches: any(c.rank == card.rank for c in pile)
      keeps: len(hand[player]) > spare
    do: put(card, pile)
  - id: throw
    say: You may end your turn by discarding a card onto the waste pile. [You may not discard the card that you have just taken from it](fresh).
    brief: End your turn by discarding, [but not a card just taken from the waste](fresh).
    may:
      card: hand[player]
    when:
      fresh: card != taken
    do: |
      put(card, waste)
      go(passing)
  - use: turn_passes
    phase: passing
    run_on: no
  - id: again
    say: They start their turn by drawing.
    do: go(drawing)
end:
  - id: result
    say: "[Once the stock is exhausted](dry), whoever has laid down the [most](best) cards wins. A tie is shared."
    as_soon_as:
      dry: not pack
    during: drawing
    do: "win(having(best, {p: len(laid[p]) for p in players}))"
