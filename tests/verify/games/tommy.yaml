format: 1
game: Young Tommy
panel:
  expect: The oldest patience, made a little kinder.
  rowdy: 1
  learning: Easy
  skills: [Planning]
  age: 7
  players: 1
  cards: An [ordinary pack](pack)
  equipment: None
  winner: You, if enough cards go up
deal:
  - id: setup
    say: Shuffle, and hold the pack as your stock. Leave room for [six](count) heaps, and for a foundation pile for each suit.
    zones:
      heaps: {piles: count, spread: down}
      homes[suit]: {label: foundations}
      held: {}
    do: shuffle(pack)
play:
  - id: flip
    say: If you are not holding a card, you may turn up [one](n) from the stock.
    may: {}
    when: pack and not held
    do: deal(n, pack, held)
  - id: park
    say: You may put the card that you hold on any heap. Cards may not move from heap to heap.
    may:
      heap: heaps
    when: held
    do: put(held.top, heap)
  - id: home
    say: You may move that card, or the top of a heap, to its foundation, but only if it is the next card [up](way), starting from the [ace]().
    may:
      card: tops(heaps + [held])
    when: card.value == len(homes[card.suit]) + way
    do: put(card, homes[card.suit])
end:
  - id: done
    say: You win when at least [eight](goal) cards are on the foundations.
    as_soon_as: len(cards(homes)) >= goal
    do: win()
  - id: blocked
    say: If you cannot move, you have lost.
    as_soon_as: stuck
    do: lose()
