format: 2
game: Forty Thieves
also_called: [Napoleon at St Helena]

panel:
  expect: A grand old patience with simple rules. It is famously hard, so count how close you get.
  rowdy: 1
  learning: Easy to learn, hard to win
  skills: [Planning ahead, Number order, Perseverance]
  age: 9
  players: 1
  cards: "[Two](mix.count) [ordinary packs](pack)"
  equipment: Plenty of table
  winner: You, if you finish every foundation

accept:
  never-won: A win takes more looking ahead than the tips or a short search can give, so it is played for a score.

start:
  - id: aim
    say: The cards in the columns are thieves, guarding the treasure. Get past them, and sort both packs into suits, on piles called foundations.

deal:
  - id: mix
    say: Use [two](count) packs, mixed together.
    brief: Use [2](count) packs.
    pack: {packs: count}

  - id: lay_out
    say: Shuffle, and deal [ten](count) columns of [four](depth) cards, [face up](face) and overlapping. The rest are your stock. Leave room for a waste pile and [eight](homes) foundations.
    brief: Shuffle. Deal [10](count) columns of [4](depth) overlapping cards, [face up](face). The rest are the stock. Leave room for a waste pile, and [8](homes) piles called foundations.
    run_on: yes
    labels: {pack: stock}
    zones:
      columns: {piles: count, face: face, spread: down}
      foundations: {piles: homes}
    do: |
      shuffle(pack)
      deal(depth, pack, columns)
    picture:
      show: [[pack, waste, foundations], [{of: columns, label: "-"}]]
      on_card: no
      caption: Ready to begin.

play:
  - id: free
    say: The uncovered card of each column is free, and so is the top card of the waste pile. You move free cards, just [one](count) at a time.
    brief: Uncovered cards, in columns or on the waste pile, are free. Move [1](count) at a time.
    ruling: Some rule books let whole runs move, which makes a different and much easier game.
    note: Some families let a whole run move together, which is much easier.
    means:
      free_cards: tops(columns + [waste])
      moving(card): pile_of(card)[-count:]

  - id: start_foundation
    say: You may start [an empty foundation](vacant) with [a free [ace](first)](is_ace).
    brief: You may start [an empty foundation](vacant) with [a free [ace](first)](is_ace).
    may:
      target: "[home for home in foundations if vacant(not home)][:1]"
      card: free_cards
    when:
      is_ace: card.rank == first
    do: put(card, target)

  - id: found
    say: You may add [a free card](card) to a foundation, [building [up](way)](follows) [in the same [suit](trait)](in_suit) to the [king](). Cards stay there for good.
    brief: You may add [a free card](card) to a foundation, [going [up](way) in order](follows) [in the same [suit](trait)](in_suit). It stays there.
    run_on: yes
    ruling: Rule books do not say whether a card may come back from a foundation.
    may:
      card: free_cards
      target: foundations
    when: target and follows(card.value == target.top.value + way) and in_suit(alike(trait, card, target.top))
    do: put(card, target)

  - id: build
    say: You may move [a free card](card) onto a column. Build [down](way) [a step at a time](next_down), [in the same [suit](trait)](in_suit).
    brief: You may put [a free card](card) on a column, [going [down](way) in order](next_down) [in the same [suit](trait)](in_suit), such as the [7♠]() on the [8♠]().
    may:
      card: free_cards
      target: columns
    when: target and next_down(card.value == target.top.value + way) and in_suit(alike(trait, card, target.top))
    do: put(moving(card), target)

  - id: build_example
    say: The [7♥](card) can go on the [8♥](good). It cannot go on the [8♠](bad), which is of another suit.
    example:
      given: |
        lay([good, bad], columns)
        put(card, waste)
      expect: can(build, card=card, target=columns[0]) and not can(build, card=card, target=columns[1])
      draw: right_and_wrong
      about: build
      right: "[card, good]"
      wrong: "[card, bad]"
      on_card: yes
      show: [[{of: "columns[0]", label: "-"}, waste, {of: "columns[1]", label: "-"}]]

  - id: fill_space
    say: "[If a column is empty](space), you may start it again with [any free card](card), from the waste pile or [off another card](not_alone)."
    brief: You may move [a free card](card) to [an empty column](space), from the waste pile or from [a column with other cards in it](not_alone).
    may:
      target: "[column for column in columns if space(not column)][:1]"
      card: tops([column for column in columns if not_alone(len(column) > 1)] + [waste])
    do: put(card, target)

  - id: space_example
    say: Move the [K♦](blocker) into the space, and the [A♣](freed) is free to start a foundation.
    example:
      given: |
        put([freed, blocker], columns[0])
        put("9S 5H", columns[0], "bottom")
      until: fill_space
      expect: columns[1] == [blocker] and can(start_foundation, card=freed)
      draw: move
      show: [[{of: "columns[0]", label: "-"}, {of: "columns[1]", label: Space}]]

  - id: turn_stock
    say: You may turn [one](count) card from the stock [face up](face) onto the waste pile, whenever you like. You go through the stock [only once]().
    brief: You may turn [1](count) stock card [face up](face) onto the waste pile. Go through the stock [only once]().
    told: Turn {cards} from the stock
    zones:
      waste: {face: face}
    may: {}
    when: pack
    do: deal(count, pack, waste)

end:
  - id: complete
    say: You win [when all [104](total) cards are on the foundations](home).
    brief: "[Get all [104](total) onto the foundations](home) to win."
    as_soon_as:
      home: len(cards(foundations)) == total
    do: win()

  - id: blocked
    say: "[If you are stuck, or can only move the same cards to and fro](circling), the thieves have won. Count the cards on your foundations, and try to beat that score next time."
    brief: "[If you are stuck](circling), you lose."
    run_on: yes
    ruling: Rule books say how to win, but seldom when to give up.
    as_soon_as: circling
    do: |
      count(score, len(cards(foundations)))
      lose()

  - id: last_card_example
    say: Only the [K♥](last) is still out. Up it goes, and you have won.
    example:
      given: |
        put(last, waste)
        put("QH", foundations[0])
        put(pack, foundations[1])
      from: play
      until: complete
      expect: won
      printed: no
      show: [[waste, "foundations[0]"]]

tips:
  - id: go_up
    say: Move cards to the foundations when you can.
    prefer:
      start_foundation: 1
      found: 1

  - id: make_spaces
    say: Spaces win this game. [Build with a card that is alone in its column](alone), and you have a space.
    prefer:
      build: alone(card not in tops(waste) and len(pile_of(card)) == 1)

  - id: tidy
    say: Before you turn the stock, [play the waste pile’s card](from_waste) or [any card that is in the way](in_the_way), so long as it covers only [higher](which) cards of its suit.
    means:
      is_tidy_on(card, column): all(compare(which, other.value, card.value) for other in column if other != card and other.suit == card.suit)
      is_built(card): any(other in copies(card_of(next(card.rank, which), card.suit)) for other in pile_of(card)[-1 - 1:])
    prefer:
      build: 1 if is_tidy_on(card, target) and (from_waste(card in tops(waste)) or in_the_way(not is_built(card))) else -1
      fill_space: 1 if from_waste(card in tops(waste)) else -1

variants:
  - id: twelve-columns
    title: Easier Forty Thieves
    rules:
      - id: lay_out
        say: This game is also called Limited. Shuffle, and deal [twelve](count) columns of just [three](depth) cards, [face up](face). There are still [eight](homes) foundations.
        brief: Shuffle. Deal [12](count) columns of [3](depth) overlapping cards, [face up](face). The rest are the stock. Leave room for a waste pile, and [8](homes) piles called foundations.
