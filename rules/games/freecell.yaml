format: 2
game: FreeCell

panel:
  expect: A puzzle with nothing hidden. Almost every deal comes out, if you plan well enough.
  rowdy: 1
  learning: Takes a game or so
  skills: [Planning ahead, Number order, Perseverance]
  age: 8
  players: 1
  cards: An [ordinary pack](pack)
  equipment: Plenty of table
  winner: You, if you finish every foundation

accept:
  unfinished: A few lost games leave many thousands of ways to move the same cards to and fro. A person gives up long before that.

terms:
  cell, cells: A place on the table where a single card can wait until you need it.

start:
  - id: aim
    say: Sort the whole pack into suits, on piles called foundations. To get at the cards that you need, park others in waiting places called cells.

deal:
  - id: room
    say: Leave room along the far side of the table for [four](count) cells, and for a foundation in each suit.
    brief: Leave room for [4](count) waiting places, called cells.
    zones:
      cells: {piles: count}

  - id: lay_out
    say: Shuffle, and deal a row of [eight](count) cards [face up](face). Deal out the whole pack in more rows, overlapping to make columns. The uncovered card of each column, nearest to you, is its top card.
    brief: Shuffle. Deal every card [face up](face), overlapping, to make [8](count) columns.
    run_on: yes
    zones:
      columns: {piles: count, face: face, spread: down}
    do: |
      shuffle(pack)
      deal_all(pack, columns)
    picture:
      show: [[cells, foundations], [{of: columns, label: "-"}]]
      on_card: no
      caption: Ready to begin.

play:
  - id: free
    say: The top card of each column is free, and so is any card in a cell. You move free cards, just [one](count) at a time.
    brief: Uncovered cards, in columns or cells, are free. Move [1](count) at a time.
    means:
      free_cards: tops(columns + cells)
      moving(card): pile_of(card)[-count:]

  - id: found
    say: You may move [a free card](card) to a foundation. [Start each with an [ace](first)](starts), [and then](begun) [build [up](way) in the same suit](follows), to the [king](). Cards stay there for good.
    brief: You may move [free cards](card) to piles called foundations, where they stay. [Start each with an [ace](first)](starts), [then](begun) [go [up](way) in its suit](follows).
    ruling: Some rule books let a card come back from a foundation. The published odds keep it there.
    note: Some families let a card come back from a foundation to a column.
    told: Move {card} to its foundation
    zones:
      foundations[suit]: {label: foundations}
    may:
      card: free_cards
    when: follows(card.value == foundations[card.suit].top.value + way) if begun(foundations[card.suit]) else starts(card.rank == first)
    do: put(card, foundations[card.suit])

  - id: build
    say: You may move [a free card](card) onto a column. Build [down](way) [a step at a time](next_down), [in [alternate](match) [colours](trait)](colour), so a red [7]() goes on a black [8]().
    brief: "You may put [a free card](card) on a column as [the next card [down](way)](next_down), [in the [opposite](match) [colour](trait)](colour): a red [7]() on a black [8]()."
    means:
      fits(upper, lower): next_down(upper.value == lower.value + way) and colour(alike(trait, upper, lower) == match)
    may:
      card: free_cards
      target: columns
    when: target and fits(card, target.top)
    do: put(moving(card), target)

  - id: build_example
    say: The [7♥](card) can leave its cell for the [8♠](good). It cannot go on the [8♦](bad), which is red too.
    example:
      given: |
        lay("QC 3H", columns)
        lay([good, bad], columns)
        put(card, cells[0])
      expect: can(build, card=card, target=columns[0]) and not can(build, card=card, target=columns[1])
      draw: right_and_wrong
      about: build
      right: "[card, good]"
      wrong: "[card, bad]"
      on_card: yes
      show: [[{of: "columns[0]", label: "-"}, {of: "cells[0]", label: Cell}, {of: "columns[1]", label: "-"}]]

  - id: park
    say: You may park [the top card of a column](card) in [an empty cell](vacant).
    brief: You may park [a column’s free card](card) in [an empty cell](vacant).
    may:
      target: "[cell for cell in cells if vacant(not cell)][:1]"
      card: tops(columns)
    do: put(card, target)

  - id: park_example
    say: Park the [K♦](blocker) in a cell, and the [A♣](freed) is free to start a foundation.
    example:
      given: |
        put(["9S", "5H", freed, blocker], columns[0])
      until: park
      expect: cells[0] == [blocker] and can(found, card=freed)
      draw: move
      show: [[{of: "columns[0]", label: "-"}, {of: "cells[:2]", label: Cells}]]

  - id: fill_space
    say: "[If a column is empty](space), you may start it again with [any free card](card), from a cell or [off another card](not_alone)."
    brief: You may move [a free card](card) to [an empty column](space), from a cell or from [a column with other cards in it](not_alone).
    may:
      target: "[column for column in columns if space(not column)][:1]"
      card: tops([column for column in columns if not_alone(len(column) > 1)] + cells)
    do: put(card, target)

end:
  - id: complete
    say: You win [when all [52](total) cards are on the foundations](home).
    brief: "[Get all [52](total) cards onto the foundations](home) to win."
    as_soon_as:
      home: len(cards(foundations)) == total
    do: win()

  - id: blocked
    say: "[If you are stuck, or can only move the same cards to and fro](circling), the game is lost."
    brief: "[If you are stuck](circling), you lose."
    run_on: yes
    ruling: Rule books say how to win, but seldom when to give up.
    as_soon_as: circling
    do: lose()

  - id: last_card_example
    say: Only the [K♥](last) is still out, in a cell. Up it goes, and you have won.
    example:
      given: |
        put(last, cells[0])
        for card in pack:
          put(card, foundations[card.suit])
      from: play
      until: complete
      expect: won
      printed: no
      show: [["cells[0]", foundations]]

tips:
  - id: go_up
    say: Move cards to the foundations when you can.
    prefer:
      found: 1

  - id: tidy
    say: Build on columns that hold only [higher](which) cards, so that you bury nothing that you will need sooner. Start with cards that are in a cell, or are in the way.
    means:
      is_tidy_on(card, column): all(compare(which, other.value, card.value) for other in column if other != card)
      is_in_the_way(card): card in cards(cells) or not is_tidy_on(card, pile_of(card))
    prefer:
      build: is_tidy_on(card, target) and is_in_the_way(card)

  - id: dig
    say: Dig for the next card that a foundation needs, choosing whichever has the [fewest](which) cards on it.
    means:
      is_needed(card): card.value == len(foundations[card.suit]) + 1
      depth(card): min([len(all_cards)] + [len(pile_of(card)) - position(other, pile_of(card)) for other in pile_of(card) if is_needed(other)])
    prefer:
      build: which * depth(card)
      park: which * depth(card)
      fill_space: which * depth(card)

  - id: keep_cells
    say: Keep your cells empty for as long as you can. Every full cell makes it harder to move.
    avoid:
      park: 1

variants:
  - id: six-cells
    title: Easier FreeCell
    rules:
      - id: room
        say: For your first games, leave room for [six](count) cells.
        brief: Leave room for [6](count) waiting places, called cells.

  - id: whole-runs
    title: Moving runs
    rules:
      - id: shift
        follows: build
        say: To save time, you may move [a properly built run of several cards](~several, card) onto [a column where it fits](fitting), all in a piece. [Count your empty cells](vacant), add [one](extra), and [double](doubling) the answer for [each empty column](space). The run can have [up to](limit) that many cards.
        means:
          most_cards: (len([cell for cell in cells if vacant(not cell)]) + extra) * doubling ** len([column for column in columns if space(not column)])
          run_from(card, column): column[position(card, column):]
        may:
          source: columns
          card: top_run(source, fits)
          target: columns
        when: several(card != source.top) and target and fitting(fits(card, target.top)) and compare(limit, len(run_from(card, source)), most_cards)
        do: put(run_from(card, source), target)
      - id: shift_wisely
        follows: go_up
        say: "[Leave a run that already lies on a card where it fits](settled)."
        run_on: yes
        avoid:
          shift: settled(card != top_run(source, fits)[0])
