format: 2
game: Aces Up
card: 9♦

panel:
  expect: Fast, simple and maddening. You will always want another go.
  rowdy: 1
  learning: Very easy
  skills: [Comparing numbers, Matching suits]
  age: 6
  players: 1
  cards: An [ordinary pack](pack)
  equipment: None
  winner: You, if only the [aces](only_aces.rank) remain

start:
  - id: aim
    say: Big cards chase little ones away, until only the biggest of all are standing.
  - use: aces_high
    say: After [10]() come [jack, queen and king](). [Aces]() are [high](aces), so they beat them all.
    brief: "[Aces]() are [high](aces), above [kings]()."
    run_on: yes
    ruling: Some rule books do not say, and with aces low the game cannot be won.

deal:
  - id: first_row
    say: Shuffle, and deal [four](width) cards [face up](face) in a row, to start the piles. The rest are your stock. The uncovered card of each pile is its top card.
    brief: Shuffle. Deal [4](width) cards [face up](face) to start the piles. The rest are the stock. A pile’s uncovered card is its top card.
    labels: {pack: stock}
    zones:
      row: {piles: width, face: face, spread: down, label: piles}
    do: |
      shuffle(pack)
      deal(1, pack, row)

play:
  - id: remove
    say: "[If a pair of top cards are of the same [suit](trait)](same), you must take away [the [lower](which) card](beaten). Keep going [for as long as you can](must)."
    brief: "[Whenever top cards share a [suit](trait)](same), [you must](must) take away [the [lower](which) card](beaten)."
    told: Take away {card}
    must:
      card: tops(row)
    when: any(same(alike(trait, card, other)) and beaten(compare(which, power(card), power(other))) for other in tops(row))
    do: discard(card)

  - id: remove_example
    say: The [A♥](high) chases away the [K♥](low). The [3♣ and 9♠](safe) stay, as nothing else of their suits is showing.
    example:
      given: lay([low, safe[0], high, safe[1]], row)
      expect: can(remove, card=low) and not any(can(remove, card=other) for other in safe + [high])
      mark: moves
      badges: [{of: low, label: Goes}]
      on_card: yes
      show: [[{of: row, label: "-"}]]

  - id: fill
    say: "[If a pile has gone](space), you may fill the space with [a top card that is covering another](covering). Then look for more cards to take away."
    brief: You may fill [an empty place](space) with [a top card that is covering another](covering).
    ruling: Rule books often leave this out, and then the game is won about once in 70,000 tries.
    may:
      source: row
      target: row
    when:
      covering: len(source) > 1
      space: not target
    do: put(source.top, target)

  - id: fill_example
    say: Move the [8♣](mover) into the space. That uncovers the [Q♦](under), which will chase away the [5♦](chased).
    example:
      given: |
        lay([under, chased, "JS"], [row[0], row[1], row[3]])
        put(mover, row[0])
        discard(pack[:4])
      until: fill
      expect: row[2] == [mover] and can(remove, card=chased)
      draw: before_and_after
      show: [[{of: row, label: "-"}]]

  - id: next_row
    say: When you are ready, deal [four](first_row.width) more cards, a card onto each pile or space, and carry on.
    brief: When you are ready, deal a card onto each of the [4](first_row.width) places, and carry on.
    note: Some families make you fill every space that you can before you deal.
    told: Deal {cards} onto the piles
    may: {}
    when: pack
    do: deal(1, pack, row)
    picture:
      draw: before_and_after
      show: [[{of: row, label: "-"}]]
      when: len(pack) == 40
      caption: Nothing more can go, so deal a new card onto every pile.

end:
  - id: only_aces
    say: You win [if the stock is used up](empty) and [only the [aces](rank) remain](alone).
    brief: You win [if the stock runs out](empty) and [only [aces](rank) remain](alone).
    as_soon_as:
      empty: not pack
      alone: all(card.rank == rank for card in cards(row))
    do: win()

  - id: blocked
    say: "[If other cards remain and you cannot get rid of them](stuck), the game is lost."
    brief: "[If you are stuck](stuck), you lose."
    run_on: yes
    ruling: Rule books say how to win, but seldom when to give up.
    as_soon_as: stuck
    do: lose()

  - id: win_example
    say: The stock is gone, and the [5♦](last) is sitting on the [A♣](under). The [A♦](chaser) chases it away, and you have won.
    example:
      given: |
        lay([under, chaser] + "AH AS", row)
        put(last, row[0])
        discard(pack)
      from: play
      until: only_aces
      expect: won and chaser.suit == last.suit
      printed: no
      show: [[row]]

tips:
  - id: make_matches
    say: "[Use any spaces before you deal again](use). Best of all is to uncover a card whose [suit](trait) is already showing."
    prefer:
      fill: use(1) + any(alike(trait, source[:-1][-1], other) for other in tops(row))

variants:
  - id: no-moves
    title: Aces Up without Moves
    accept:
      never-won: It is kept because it is often printed this way, and is played to beat your own best.
    rules:
      - id: next_row
        drops: [fill, fill_example, make_matches]
        say: For a game of pure luck, leave every card where it lands. Take away all that you can, then deal [four](first_row.width) more, a card onto each pile or space. See how few cards you can finish with.
        brief: Then deal a card onto each of the [4](first_row.width) places, and carry on.
