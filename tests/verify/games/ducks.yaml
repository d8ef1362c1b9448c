format: 2
game: Ducks
panel:
  expect: A trick game in which winning hurts.
  rowdy: 2
  learning: Medium
  skills: [Following suit]
  age: 8
  players: 3 or 4
  cards: An [ordinary pack](pack)
  equipment: Pencil and paper
  winner: The [lowest](result.best) score
start:
  - use: about_tricks
  - use: aces_high
deal:
  - id: hands
    say: Gather the cards, shuffle, and deal [five](size) each.
    zones:
      hand[player]: {face: own, spread: fan}
      table[player]: {}
    do: |
      put(discards, pack)
      shuffle(pack)
      deal(size, pack, hand)
play:
  - use: first_player
  - id: open
    phase: trick
    say: "[To open a trick](~fresh), you must play a card. [Don’t open with a [heart](bad)](clean) [unless you hold nothing else](forced)."
    brief: "[To open a trick](~fresh), play a card, [but not a [heart](bad)](clean) [unless you have no other](forced)."
    must:
      card: hand[player]
    when: fresh(led == no_card) and (clean(card.suit != bad) or forced(all(c.suit == bad for c in hand[player])))
    do: |
      led = card
      put(card, table[player])
  - use: follow_suit
  - use: play_any
  - use: turn_passes
  - id: take
    say: "[Once everyone has played](full), the [highest](best) card of the suit led takes the trick, and its owner opens the next. They score [one](each) point for the trick, plus [two](extra) for each [heart](open.bad) in it."
    keep:
      points[player]: 0
    when:
      full: all(table)
    do: |
      player = the(having(best, {p: power(table[p].top) for p in players if table[p].top.suit == led.suit}))
      score(each + extra * len([c for c in cards(table) if c.suit == open.bad]), points[player])
      discard(table)
      led = no_card
  - id: hand_over
    say: "[When the hands are played out](~over), the deal is finished."
    after: take
    when:
      over: not any(hand)
    do: go(scoring)
  - id: result
    phase: scoring
    say: If anybody has reached [twenty](goal) points, the player with the [lowest](best) score wins. Ties are shared.
    when: max(points) >= goal
    do: "win(having(best, {p: points[p] for p in players}))"
  - use: deal_passes
