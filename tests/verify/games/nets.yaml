format: 2
game: Nets
panel:
  expect: A fishing game from the kitchen table.
  rowdy: 2
  learning: Easy
  skills: [Matching, Planning]
  age: 6
  players: 2
  cards: An [ordinary pack](pack)
  equipment: Pencil and paper
  winner: The [higher](result.best) score
deal:
  - id: setup
    say: Shuffle. Lay [four](shown) cards [face up](face) to make the sea, and deal [four](size) to each player. The rest are the stock.
    zones:
      sea: {face: face, spread: apart}
      hand[player]: {face: own, spread: fan}
      net[player]: {face: down}
    keep:
      points[player]: 0
    do: |
      shuffle(pack)
      deal(shown, pack, sea)
      deal(size, pack, hand)
play:
  - use: first_player
  - id: catch
    phase: fishing
    say: You may play a card to catch every card in the sea of the same [rank](trait), [if there are any](bite). Put them all in a pile called your net.
    means:
      haul(card): "[fish for fish in sea if alike(trait, fish, card)]"
    may:
      card: hand[player]
    when:
      bite: haul(card)
    do: put(haul(card) + card, net[player])
  - id: sweep
    say: "[Clearing the sea](cleared) scores [three](bonus) points, [except with the very last card of the game](~more)."
    brief: "[Clearing the sea](cleared) scores [3](bonus), [except on the last card](~more)."
    after: catch
    when:
      cleared: not sea
      more: len(cards(hand)) + len(pack) > 0
    do: score(bonus, points[player])
  - id: lucky
    say: Catching with a [jack](rank) scores [one](bonus) point.
    after: catch
    when: card.rank == rank
    do: score(bonus, points[player])
  - id: trail
    say: Or you may drop a card into the sea, [unless it could catch something](no_bite).
    brief: Or drop [a card that cannot catch](no_bite) into the sea.
    may:
      card: hand[player]
    when:
      no_bite: not haul(card)
    do: put(card, sea)
  - use: turn_passes
  - id: refill
    say: "[Whenever both hands are empty](spent), deal [four](setup.size) more each from the stock."
    when:
      spent: not any(hand)
      stock: pack
    do: deal(setup.size, pack, hand)
  - id: catch_example
    say: Your [9♣](yours) catches the [9♥](fish), and leaves the [2♠](rest) behind.
    example:
      given: |
        put(yours, hand[player])
        put([fish, rest], sea)
      from: fishing
      until: catch
      expect: sea == [rest]
      show: [[sea, "hand[player]"]]
end:
  - id: result
    say: "[When the hands and the stock have all gone](~no_hands, no_stock), add a point for each card in your net. The [higher](best) score wins, or else it is shared."
    as_soon_as:
      no_hands: not any(hand)
      no_stock: not pack
    do: "win(having(best, {p: points[p] + len(net[p]) for p in players}))"
