format: 2
game: Little Carpet
panel:
  expect: A restful patience that often comes out.
  rowdy: 1
  learning: Easy
  skills: [Ordering]
  age: 6
  players: 1
  cards: An [ordinary pack](pack)
  equipment: None
  winner: You, if all [52](done.total) cards go home
deal:
  - id: spread
    say: Shuffle, then spread [sixteen](size) cards [face up](face) in rows of [four](width). This is the carpet. The rest are the stock.
    zones:
      carpet: {piles: size, across: width, face: face}
    do: |
      shuffle(pack)
      deal(1, pack, carpet)
play:
  - id: start_home
    say: You may move any [ace](base) from the carpet or the top of the waste to start a foundation pile for its suit.
    zones:
      homes[suit]: {label: foundations}
    means:
      available: tops(carpet + [waste])
    may:
      card: available
    when: card.rank == base
    do: put(card, homes[card.suit])
  - id: build
    say: You may add any of those cards to its foundation if it is [one](step) [higher](way) than the top card there.
    may:
      card: available
    when: homes[card.suit] and card.value == homes[card.suit].top.value + way * step
    do: put(card, homes[card.suit])
  - id: mend
    say: You may fill [a hole in the carpet](~hole) with the top card of the waste.
    may:
      place: "[p for p in carpet if hole(not p)]"
    when: waste
    do: put(waste.top, place)
  - id: flip
    say: You may turn [one](n) card from the stock [face up](face), to make a waste pile.
    zones:
      waste: {face: face}
    may: {}
    when: pack
    do: deal(n, pack, waste)
  - id: redeal
    say: "[When the stock runs out](empty), you may turn the waste pile over. You can do this [twice](times)."
    brief: "[When the stock is gone](empty), you may turn the waste over, [twice](times)."
    keep: {passes: 0}
    may: {}
    when:
      empty: not pack
      again: passes < times
    do: |
      put(reversed(waste), pack)
      passes += 1
end:
  - id: done
    say: You win when all [52](total) cards are on the foundations.
    as_soon_as: len(cards(homes)) == total
    do: win()
  - id: blocked
    say: "[If you cannot move](stuck), you have lost."
    as_soon_as: stuck
    do: lose()
tips:
  - id: home_first
    say: Move cards to the foundations before anything else.
    prefer: {start_home: 1, build: 1}
  - id: mend_next
    say: Fill holes before you turn the stock.
    prefer: {mend: 1}
