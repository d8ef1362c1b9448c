format: 2
game: Fourteens
also_called: [Fourteen Out]
card: 5♦

panel:
  expect: Every card is on show from the start, so careful thinking often pays.
  rowdy: 1
  learning: Easy
  skills: [Number bonds, Looking ahead]
  age: 7
  players: 1
  cards: An [ordinary pack](pack)
  equipment: Plenty of table
  winner: You, if you take away every card

start:
  - use: card_values

deal:
  - id: lay_out
    say: Shuffle, and deal [twelve](count) columns of [four](depth) cards, [face up](face), overlapping them so that you can see every card.
    brief: Shuffle. Deal [12](count) columns of [4](depth) overlapping cards, [face up](face).
    zones:
      columns: {piles: count, face: face, spread: down}
    do: |
      shuffle(pack)
      deal(depth, pack, columns)

  - id: extras
    say: Add a spare card to each of the first [four](count) columns. The uncovered card of each column, nearest to you, is its top card.
    brief: Add a card to each of the first [4](count) columns. A column’s uncovered card is its top card.
    run_on: yes
    do: deal(1, pack, columns[:count])
    so: not pack
    picture:
      show: [[{of: "columns[:6]", label: "-"}], [{of: "columns[6:]", label: "-"}]]
      mark: tops(columns)
      caption: Ready to begin, with the top cards marked. On a narrow table, set the columns out like this.

play:
  - id: pair
    say: Take away any [two](count) top cards [that add up to [14](total)](adds_up). Keep taking pairs as new cards are uncovered.
    brief: Keep taking away [2](count) top cards [that add up to [14](total)](adds_up).
    told: Take away {chosen}
    may:
      chosen: choose(count, tops(columns))
    when:
      adds_up: sum(worth(card) for card in chosen) == total
    do: discard(chosen)

  - id: spaces
    say: Cards never move from column to column, so a space stays empty.
    brief: Cards never move to another column or a space.
    run_on: yes
    ruling: Rule books do not say whether a card may move into a space.
    no_mechanics: No move puts a card on a column.

  - id: pair_example
    say: The [A♠ and K♥](first) make a pair. So do the [3♦ and J♣](second), and the [6♥ and 8♠](third).
    brief: The [A♠ and K♥](first) make a pair. So do the [3♦ and J♣](second), and the [6♥ and 8♠](third).
    example:
      given: lay(first + second + third, columns)
      expect: can(pair, chosen=first) and can(pair, chosen=second) and can(pair, chosen=third)
      on_card: yes
      show: [[{of: "columns[:2]", label: "-"}, {of: "columns[2:4]", label: "-"}, {of: "columns[4:6]", label: "-"}]]

  - id: trap_example
    say: The [9♣](partner) can go with either [5](). Choose the [5♦](good), because it is trapping the [9♥](trapped), which can then go with the [5♠](other).
    example:
      given: |
        lay(["QS", "2C", "KD"], columns)
        lay([trapped, "7D", "JH"], columns)
        lay([good, partner, other], columns)
      until: pair
      expect: can(pair, chosen=[trapped, other])
      mark: "[good, partner]"
      draw: before_and_after
      show: [[{of: "columns[:3]", label: "-"}]]

end:
  - use: all_taken

  - id: blocked
    say: "[If there are cards on the table but no pair to take](stuck), the game is lost."
    brief: "[If no pair can go](stuck), you lose."
    run_on: yes
    ruling: Rule books say how to win, but seldom when to give up.
    as_soon_as: stuck
    do: lose()

tips:
  - id: trapped_partners
    say: Watch for a card that has a partner trapped anywhere beneath it, in the same column. Take it away as soon as you can.
    prefer:
      pair: sum(worth(card) + worth(under) == pair.total for card in chosen for under in pile_of(card)[:-1])

  - id: long_columns
    say: Otherwise, take from the [longest](which) columns first.
    prefer:
      pair: which * sum(len(pile_of(card)) for card in chosen)
