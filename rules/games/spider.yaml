format: 2
game: Spider

panel:
  expect: A long, tangled puzzle with a great deal to think about. Each win is a triumph.
  rowdy: 1
  learning: Easy to learn, hard to win
  skills: [Planning ahead, Number order, Perseverance]
  age: 9
  players: 1
  cards: "[Two](mix.count) [ordinary packs](pack)"
  equipment: Plenty of table
  winner: You, if you take away every card

accept:
  never-won: With four suits, a win takes more looking ahead than the tips or a short search can give.

start:
  - id: aim
    say: Untangle the cards into whole suits, running from [king]() down to [ace]().

  - id: begin_easy
    say: For your first games, try [One]()-suit Spider, under Variations.
    run_on: yes

deal:
  - id: mix
    say: Use [two](count) packs, mixed together.
    brief: Use [2](count) packs.
    pack: {packs: count}

  - id: lay_out
    say: Shuffle, and deal [54](size) cards [face down](face), a row at a time, to make [ten](count) overlapping columns. The rest are your stock.
    brief: Shuffle. Deal [54](size) cards [face down](face), overlapping, to make [10](count) columns. The rest are the stock.
    run_on: yes
    labels: {pack: stock}
    zones:
      columns: {piles: count, spread: down}
    do: |
      shuffle(pack)
      deal(size // count, pack, columns)
      deal(1, pack, columns[:size % count])
      turn(columns, face)

  - id: tops_up
    say: The uncovered card of each column, nearest to you, is its top card. Turn these [face up](face).
    brief: Turn the last card of each column [face up](face).
    run_on: yes
    do: turn(tops(columns), face)
    picture:
      show: [[{of: columns, label: "-"}, pack]]
      on_card: no
      caption: Ready to begin.

play:
  - id: runs
    say: A run is a line of cards [of the same [suit](trait)](one_suit), [going [down](way) a step at a time](in_order) to the top card of a column. You can pick up a run, or its last few cards, or just the top card.
    brief: A run is a line of cards [of the same [suit](trait)](one_suit), [going [down](way) in order](in_order). [Aces]() are low.
    means:
      joins(upper, lower): in_order(upper.value == lower.value + way) and one_suit(alike(trait, upper, lower))
      run_on_top(column): top_run(column.face_up, joins)
      run_from(card, column): column[position(card, column):]

  - id: build
    say: You may move [a top card or a run](card) onto [a card that is [one](step) [higher](way)](fits), of any suit. [Aces]() are low, so [nothing goes on an ace]().
    brief: You may move [an uncovered card, or all or part of an uncovered run,](card) onto [a card [1](step) [higher](way)](fits), of any suit.
    may:
      source: columns
      card: run_on_top(source)
      target: columns
    when: target and fits(target.top.value == card.value + way * step)
    do: put(run_from(card, source), target)

  - id: fill_space
    say: You may also move [a top card or a run](card) into [an empty column](space).
    brief: "[It](card) may go in [an empty column](space), too."
    run_on: yes
    may:
      target: "[column for column in columns if space(not column)]"
      source: columns
      card: run_on_top(source)
    do: put(run_from(card, source), target)

  - id: run_example
    say: The [7♠](card) and [6♠](rider) are a run, so they can go together onto the [8♥](good). The [7♦](bad) cannot go, since the [6♣](stranger) on it is of another suit.
    example:
      given: |
        lay([card, good, bad], columns)
        put(rider, columns[0])
        put(stranger, columns[2])
      expect: can(build, card=card, target=columns[1]) and not can(build, card=bad) and run_on_top(columns[0]) == [card, rider]
      draw: choices
      about: build
      mark: "[card, rider]"
      on_card: yes
      show: [[{of: "columns[:3]", label: "-"}]]

  - id: deal_row
    say: You may deal a card [face up](face) from the stock onto every column, whenever you like, [so long as no column is empty](filled).
    brief: "[If no column is empty](filled), you may deal a stock card [face up](face) onto every column."
    ruling: Some rule books let you deal onto spaces. Filling them first is the traditional rule, even in the rare game that has too few cards left to do it.
    note: Some families let you deal even when there is a space.
    told: Deal {cards} from the stock
    may: {}
    when: pack and filled(all(columns))
    do: |
      deal(1, pack, columns)
      turn(tops(columns), face)

  - id: take_away
    say: "[When a run has all [thirteen](length) cards](whole, found), from [king]() to [ace](), take it away."
    brief: Take away [any run of all [13](length) cards](whole, found), [king]() to [ace]().
    ruling: Older rule books let you leave a finished suit on the table. Nearly everybody now takes it away at once.
    means:
      finished: "[column for column in columns if whole(len(run_on_top(column)) == length)]"
    when:
      found: finished
    do: |
      for column in finished:
        discard(column[-length:])

  - id: suit_example
    say: Move the run that starts with the [4♠](card) onto the [5♠](five), and the whole suit can be taken away.
    example:
      given: |
        put(five, columns[0])
        put(card, columns[1])
        put("KS QS JS TS 9S 8S 7S 6S", columns[0], "bottom")
        put("3S 2S AS", columns[1])
      until: take_away
      expect: len(discards) == 13
      draw: choices
      about: build
      mark: columns[1]
      on_card: no
      show: [[{of: "columns[:2]", spread: right, label: "-"}]]

  - id: uncover
    say: "[Whenever you uncover a hidden card](~hidden), turn it [face up](face)."
    brief: "[When you uncover a hidden card](~hidden), turn it [face up](face)."
    when: any(column and hidden(not column.face_up) for column in columns)
    do: turn(tops(columns), face)

  - id: give_up
    say: "[If the stock has gone](no_stock), or [an empty column](has_space) stops you from dealing, you may give up. Do this [when you can see no way forward](). The game is then lost."
    brief: "[If you are stuck and cannot deal](no_stock, has_space), you may give up, and you lose."
    ruling: Rule books say how to win, but seldom when to stop. A lost game of Spider nearly always has moves left, which lead nowhere.
    told: Give up
    may: {}
    when: no_stock(not pack) or has_space(not all(columns))
    do: lose()

end:
  - id: cleared
    say: You win [when all [104](total) cards have been taken away](all_gone).
    brief: "[Take away all [104](total) cards](all_gone) to win."
    as_soon_as:
      all_gone: len(discards) == total
    do: win()

  - id: last_suit_example
    say: Only the [A♠](last) is needed to finish the very last suit, and you have won.
    example:
      given: |
        put(last, columns[1])
        put("KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", columns[0])
        discard(pack)
      from: play
      until: cleared
      expect: won
      printed: no
      show: [["columns[:2]"]]

tips:
  - id: tidy_table
    say: "[Once every run lies on a card where it fits](tidy), [fill any spaces](fill) and deal."
    means:
      is_misplaced(card, column): card == column.face_up[0] or column[position(card, column) - 1].value != card.value + 1
      is_untidy(column): len(run_on_top(column)) < len(column) and is_misplaced(run_on_top(column)[0], column)
    keep: {is_tidy: no}
    do: is_tidy = len(pack) > 0 and not any(is_untidy(column) for column in columns)
    prefer:
      deal_row: 1 if tidy(is_tidy) else 0
      fill_space: (1 if fill(card != source.bottom) else -1) if tidy(is_tidy) else 0
      build: -1 if tidy(is_tidy) else 0

  - id: same_suit
    say: "Until then, [build in the same suit](in_suit) when you can, [to make a longer run than you had](longer)."
    prefer:
      build: longer(len(run_on_top(target)) + len(run_from(card, source)) > len(run_on_top(source))) if in_suit(card.suit == target.top.suit) else no

  - id: dig
    say: Before you deal, [move any run that is lying on a card where it does not fit](misfit). [Use spaces last](last).
    prefer:
      build: misfit(1 + 1 if is_misplaced(card, source) else -1)
      fill_space: last(1 if card != source.bottom and is_misplaced(card, source) else -1)

  - id: high_first
    say: When you have a choice, move the [highest](which) card first. The others may then be able to follow it.
    prefer:
      build: which * card.value

variants:
  - id: one-suit
    title: One-suit Spider
    rules:
      - id: mix
        drops: [begin_easy, run_example]
        say: This is the easiest way to play. Use just the [spades](suit) from [eight](count) packs, or keep your usual cards and pretend that they are all the same suit.
        brief: Use the [spades](suit) from [8](count) packs.
        pack: {only: suit, packs: count}

  - id: two-suits
    title: Two-suit Spider
    rules:
      - id: mix
        drops: [begin_easy, run_example]
        say: Use just the [spades and hearts](suits_used) from [four](count) packs. Or keep your usual cards, and count each colour as a suit.
        brief: Use the [spades and hearts](suits_used) from [4](count) packs.
        pack: {only: suits_used, packs: count}
