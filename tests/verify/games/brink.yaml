format: 2
game: Brink
panel:
  expect: Mental arithmetic with a cliff edge.
  rowdy: 2
  learning: Easy
  skills: [Adding]
  age: 7
  players: 2 to 4
  cards: An [ordinary pack](pack)
  equipment: Pencil and paper
  winner: Whoever has the [fewest](result.best) penalty points
start:
  - id: pips
    say: "[Jacks, queens and kings](courts) are worth [ten](court_pips). Every other card is worth its face value."
    means:
      pips(card): court_pips if card.rank in courts else card.value
deal:
  - id: hands
    say: The dealer shuffles and gives everyone [six](size) cards. The remainder form the stock.
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      shuffle(pack)
      deal(size, pack, hand)
play:
  - use: first_player
  - id: add
    phase: counting
    say: When it is your turn, you must play a card to the heap and announce the running total. The total may [not pass](cap) [31](brink).
    brief: Play a card to start or join a heap, and announce the total, which may [not pass](cap) [31](brink).
    zones:
      heap: {spread: right}
    keep: {total: 0}
    must:
      card: hand[player]
    when: compare(cap, total + pips(card), brink)
    do: |
      put(card, heap)
      total += pips(card)
  - id: exact
    say: "[If you hit [31](add.brink) exactly](on_the_nose), the player on your [left](side) takes [two](sting) penalty points."
    brief: "[On exactly [31](add.brink)](on_the_nose), the player on your [left](side) takes [2](sting) points."
    keep:
      penalty[player]: 0
    after: add
    when:
      on_the_nose: total == add.brink
    do: score(sting, penalty[next(player, side)])
  - id: top_up
    say: Afterwards draw [one](n) card, as long as the stock lasts.
    after: add
    when: len(pack) > 0
    do: deal(n, pack, hand[player])
  - id: bust
    say: "[If none of your cards will fit](otherwise), say “Over!” and take [one](fine) penalty point. The heap is thrown away and the total starts again."
    otherwise: {}
    do: |
      score(fine, penalty[player])
      discard(heap)
      total = 0
  - use: turn_passes
end:
  - id: result
    say: The game stops [as soon as somebody has no cards](out). The [fewest](best) penalty points win, and ties are shared.
    brief: "[When somebody has no cards](out), the player with the [fewest](best) points wins."
    as_soon_as:
      out: any(not hand[p] for p in players)
    do: "win(having(best, {p: penalty[p] for p in players}))"
tips:
  - id: big_first
    say: Play your [highest](way) card, and keep the small ones for later.
    prefer:
      add: way * pips(card)
