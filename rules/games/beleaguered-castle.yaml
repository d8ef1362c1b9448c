format: 2
game: Beleaguered Castle
card: 6♦

panel:
  expect: A real brain-teaser. Nothing is hidden, but there is very little room to move.
  rowdy: 1
  learning: Easy to learn, hard to win
  skills: [Planning ahead, Number order, Perseverance]
  age: 8
  players: 1
  cards: An [ordinary pack](pack)
  equipment: Plenty of table
  winner: You, if you finish every foundation

start:
  - id: aim
    say: Beleaguered means surrounded by an army. Your castle stands in the middle, and the aim is to bring every card safely in from the wings on either side.

deal:
  - id: keep_towers
    say: Take out the [aces](rank), and lay them in a line down the middle. These are your foundations.
    brief: Lay the [aces](rank) in a column, to start piles called foundations.
    zones:
      foundations[suit]: {label: foundations}
    do: lay([card_of(rank, suit) for suit in suits], foundations)

  - id: wings
    say: Shuffle the rest and deal them [face up](face), starting [four](side) rows on each side, level with the [aces](). Keep dealing, overlapping outwards, to make each row [six](length) cards long.
    brief: Shuffle the rest. On each side, deal [4](side) rows of [6](length) overlapping cards, [face up](face).
    run_on: yes
    zones:
      rows: {piles: side + side, face: face, spread: right}
    do: |
      shuffle(pack)
      deal(length, pack, rows)
    so: not pack
    picture:
      show:
        - - {of: "rows[:side]", arrange: down, spread: left, label: Wing}
          - {of: foundations, arrange: down, label: Castle}
          - {of: "rows[side:]", arrange: down, label: Wing}
      caption: The castle and its wings, ready to begin.

  - id: free_cards
    say: The uncovered card at the outside end of each row is free. You move free cards, just [one](count) at a time.
    brief: Each row’s uncovered card is free. Move [1](count) card at a time.
    ruling: Some rule books let whole runs move. The published odds are for single cards.
    note: Some families let a whole run of cards move together.
    means:
      moving(source): source[-count:]

play:
  - id: found
    say: You may move [a free card](card) to its foundation, [building [up](way) in the same suit](follows) from [ace]() to [king](). It stays there for good.
    brief: You may put [a free card](card) on its suit’s foundation, [if it is the next [up](way)](follows). It stays there.
    ruling: Rule books do not say whether a card may come back from a foundation.
    told: Move {card} to its foundation
    may:
      card: tops(rows)
    when:
      follows: card.value == foundations[card.suit].top.value + way
    do: put(card, foundations[card.suit])

  - id: build
    say: You may move a free card [onto another that is [one](step) [higher](way)](fits), of any suit.
    brief: Or put it [on a row’s free card that is [1](step) [higher](way)](fits), of any suit.
    may:
      source: rows
      target: rows
    when: source and target and fits(target.top.value == source.top.value + way * step)
    do: put(moving(source), target)

  - id: build_example
    say: The [6♠](home) can go on the [5♠](tower) in the castle, or on the [7♣](low). The [7♣](low) can go on the [8♦](high).
    brief: So the [6♠](home) goes on the [7♣](low), or on a [5♠](tower) foundation.
    run_on: yes
    example:
      given: |
        put([card for card in pack if card.suit == tower.suit and card.value <= tower.value], foundations[tower.suit])
        lay([card_of("ace", suit) for suit in suits if suit != tower.suit], [foundations[suit] for suit in suits if suit != tower.suit])
        lay([home, low, high], rows)
      expect: foundations[tower.suit].top == tower and can(found, card=home) and can(build, source=rows[0], target=rows[1]) and can(build, source=rows[1], target=rows[2])
      draw: choices
      show: [[{of: "foundations[tower.suit]", label: Castle}, {of: "rows[:3]", label: Free cards}]]

  - id: fill_row
    say: "[If a whole row has gone](space), you may fill the space with [any free card that is covering another](covering)."
    brief: "[A free card that covers another](covering) may fill [an empty row](space)."
    may:
      target: "[row for row in rows if space(not row)][:1]"
      source: rows
    when:
      covering: len(source) > 1
    do: put(moving(source), target)

  - id: space_example
    say: Move the [K♦](blocker) into the space, and the [2♥](freed) is free to go to the castle.
    example:
      given: |
        lay([card_of("ace", suit) for suit in suits], foundations)
        put(["9S", "5C", freed, blocker], rows[0])
      until: fill_row
      expect: rows[1] == [blocker] and can(found, card=freed)
      draw: move
      show: [[{of: "foundations[freed.suit]", label: Castle}, {of: "rows[0]", label: Row}, {of: "rows[1]", label: Space}]]

end:
  - id: complete
    say: You win [when all [52](total) cards are safe on the foundations](home).
    brief: "[Get all [52](total) onto the foundations](home) to win."
    as_soon_as:
      home: len(cards(foundations)) == total
    do: win()

  - id: blocked
    say: "[If you are stuck, or can only move the same cards to and fro](circling), the castle has fallen."
    brief: "[If you are stuck](circling), you lose."
    run_on: yes
    ruling: Rule books say how to win, but seldom when to give up.
    as_soon_as: circling
    do: lose()

tips:
  - id: bring_home
    say: Bring cards into the castle when you can.
    prefer:
      found: 1

  - id: do_not_bury
    say: Try to build on rows that hold only [higher](which) cards, so that you bury nothing that you will need sooner.
    prefer:
      build: all(compare(which, card.value, source.top.value) for card in target)

  - id: make_spaces
    say: A space is precious. To make it, build with cards from your [shortest](which) row, and put them on longer rows.
    prefer:
      build: which * (len(source) - len(target))
