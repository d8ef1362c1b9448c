format: 1
game: Rockaway
panel:
  expect: Match the pile, or dig for a card.
  rowdy: 2
  learning: Very easy
  skills: [Matching]
  age: 5
  players: 2 to 4
  cards: An [ordinary pack](pack)
  equipment: None
  winner: Whoever has the [fewest](result.best) cards
deal:
  - id: setup
    say: Shuffle and deal [seven](size) cards each. The rest are the stock. Turn [one](n) card [face up](face) to start a pile.
    zones:
      hand[player]: {face: own, spread: fan}
      pile: {face: face}
    do: |
      shuffle(pack)
      deal(size, pack, hand)
      deal(n, pack, pile)
play:
  - use: first_player
  - id: cover
    phase: turns
    say: If you can, you must cover the pile with a card of the same [suit or rank](traits). An [ace](wild) goes on anything.
    brief: You must play a card of the same [suit or rank](traits), or an [ace](wild), if you can.
    must:
      card: hand[player]
    when: card.rank == wild or alike(traits, card, pile.top)
    do: put(card, pile)
  - id: dig
    say: If you can’t, say “Rockaway!” and draw [two](n) cards.
    brief: If you can’t, say “Rockaway!” and draw [2](n).
    otherwise: {}
    do: deal(min(n, len(pack)), pack, hand[player])
  - use: turn_passes
end:
  - id: result
    say: Play stops when the stock or somebody’s hand is empty. Whoever has the [fewest](best) cards wins, and ties are shared.
    as_soon_as: not pack or not all(hand)
    do: "win(having(best, {p: len(hand[p]) for p in players}))"
