format: 2
game: Canfield
also_called: [Demon]

panel:
  expect: A teasing cousin of Patience that fits on a tray. It often lets you get close.
  rowdy: 1
  learning: Takes a game or so
  skills: [Number order, Matching suits, Looking ahead]
  age: 8
  players: 1
  cards: An [ordinary pack](pack)
  equipment: None
  winner: You, if you finish every foundation

terms:
  reserve: A pile that is set aside in the deal, for you to use up from the top.

start:
  - id: aim
    say: Sort the whole pack into suits, on piles called foundations. In this game the count goes round the corner, so after [jack, queen and king]() come [ace](), [2]() and [3]().
    brief: The aim is to sort the pack into suits, on piles called foundations. All through this game, a [king]() is just below an [ace](), and an [ace]() is just below a [2]().
    means:
      rank_beside(card, way): next(card.rank, way)

deal:
  - id: set_aside
    say: Shuffle, and count [thirteen](size) cards [face down](hidden) into a pile, called the reserve. Turn its top card over.
    brief: Shuffle. Count [13](size) cards [face down](hidden) into a pile, called the reserve. Turn its top card over.
    labels: {pack: stock}
    zones:
      reserve:
    do: |
      shuffle(pack)
      deal(size, pack, reserve)
      turn(reserve[:-1], hidden)

  - id: lay_out
    say: Deal the next card [face up](face) to start a foundation, and then [four](count) more in a row to start the columns. The rest are your stock, with room beside it for a waste pile.
    brief: Deal a card [face up](face) to start the first foundation. Then deal a row of [4](count), each to start a column. The rest are the stock. Leave room for a waste pile.
    run_on: yes
    zones:
      foundations[suit]: {label: foundations}
      columns: {piles: count, face: face, spread: down}
    keep: {base: "ranks[0]"}
    labels: {base: starting rank}
    do: |
      base = pack.top.rank
      put(pack.top, foundations[pack.top.suit])
      deal(1, pack, columns)
    picture:
      show: [[pack, waste, foundations], [reserve, columns]]
      on_card: no
      caption: Ready to begin.

play:
  - id: found
    say: You may move [the top card of a column, the reserve or the waste pile](card) to a foundation, where it stays. [Start each with the same rank as the first](starts), [and then](begun) [build [up](way) in the same suit](follows).
    brief: You may move [the top card of a column, the reserve or the waste pile](card) to its suit’s foundation, where it stays. [Start each with the same number or picture as the first](starts), [then](begun) [go [up](way) in order](follows).
    ruling: Rule books do not say whether a card may come back from a foundation. The published odds keep it there.
    told: Move {card} to its foundation
    may:
      card: tops(columns + [reserve, waste])
    when: follows(card.rank == rank_beside(foundations[card.suit].top, way)) if begun(foundations[card.suit]) else starts(card.rank == base)
    do: put(card, foundations[card.suit])

  - id: build
    say: You may move [the top card of the reserve or the waste pile](card) onto a column. Build [down](way) [a step at a time](next_down), [in [alternate](match) [colours](trait)](colour), so a red [7]() goes on a black [8]().
    brief: You may put [the top card of the reserve or the waste pile](card) on a column. It has to be [the next card [down](way)](next_down), [in the [opposite](match) [colour](trait)](colour), such as a red [7]() on a black [8]().
    means:
      fits(card, column): column and next_down(card.rank == rank_beside(column.top, way)) and colour(alike(trait, card, column.top) == match)
    may:
      card: tops([reserve, waste])
      target: columns
    when: fits(card, target)
    do: put(card, target)

  - id: corner_example
    say: The count goes round the corner, so the [K♥](good) can go on the [A♠](showing). The [K♣](bad) cannot, because it is black too.
    example:
      given: |
        put(showing, columns[0])
        put(good, waste)
        put(bad, reserve)
      expect: can(build, card=good) and not can(build, card=bad)
      draw: right_and_wrong
      about: build
      right: good
      wrong: bad
      on_card: yes
      show: [[waste, {of: "columns[0]", label: "-"}, reserve]]

  - id: shift
    say: You may move [any card in a column](card) to another column, [if it fits in the same way](fitting). The cards on top of it go along too.
    brief: You may move [any card in a column](card) to another column, [if it fits in the same way](fitting). The cards on it go too.
    ruling: Older rule books move only whole columns. The published odds let part of a column move.
    note: Some families move only whole columns, which is a little harder.
    means:
      run_from(card): pile_of(card)[position(card, pile_of(card)):]
    may:
      card: cards(columns)
      target: columns
    when:
      fitting: fits(card, target)
    do: put(run_from(card), target)

  - id: refill
    say: "[Whenever a column is empty](space), fill it at once with the top card of the reserve."
    brief: "[Whenever a column is empty](space), fill it at once with the top card of the reserve."
    when: reserve and space(not all(columns))
    do: put(reserve.top, new_pile(columns))

  - id: show_next
    say: "[Whenever the reserve’s top card is hidden](~covered), turn it [face up](face)."
    brief: "[Keep the reserve’s top card [face up](face)](~covered)."
    run_on: yes
    when: reserve and covered(not reserve.face_up)
    do: turn(reserve.top, face)

  - id: fill_space
    say: "[Once the reserve has gone](gone), you may fill [an empty column](space) with [the waste pile’s top card](card), or with [part of another column](~not_whole)."
    brief: "[When the reserve is gone](gone), you may fill [an empty column](space) with [the top waste card](card), or with [part of another column](~not_whole)."
    ruling: Older rule books fill these spaces only from the waste pile. The published odds allow any card.
    may:
      target: "[column for column in columns if space(not column)][:1]"
      card: tops(waste) + [c for column in columns for c in column if not_whole(c != column.bottom)]
    when:
      gone: not reserve
    do: put(run_from(card), target)

  - id: refill_example
    say: The [9♦](card) moves onto the [10♣](good), taking the [8♠](rider) with it. The reserve fills the space at once.
    example:
      given: |
        put("3C JH 5D", reserve)
        lay([card, good, "4H", "QD"], columns)
        put(rider, columns[0])
      until: refill
      expect: columns[1] == [good, card, rider] and len(columns[0]) == 1
      draw: before_and_after
      on_card: no
      show: [[reserve, {of: "columns[:2]", label: "-"}]]

  - id: turn_stock
    say: You may deal [three](count) cards from the stock, [face up](face) onto the waste pile, each covering the last. At the end of the stock, deal whatever remains.
    brief: You may deal [3](count) stock cards [face up](face) onto the waste pile, or fewer at the end of the stock.
    told: Turn {cards} from the stock
    zones:
      waste: {face: face}
    may: {}
    when: pack
    do: deal(min(count, len(pack)), pack, waste)

  - id: turn_over
    say: "[When the stock runs out](empty), you may turn the waste pile over, without shuffling, to make a new stock. Do this as often as you like."
    brief: "[When the stock runs out](empty), you may turn the waste pile over, unshuffled, as a new stock. Do this as often as you like."
    run_on: yes
    told: Turn the waste pile over, to put {cards} back in the stock
    may: {}
    when: waste and empty(not pack)
    do: put(reversed(waste), pack)

end:
  - id: complete
    say: You win [when all [52](total) cards are on the foundations](home).
    brief: "[Get all [52](total) onto the foundations](home) to win."
    as_soon_as:
      home: len(cards(foundations)) == total
    do: win()

  - id: blocked
    say: "[If you are stuck, or can only go round and round the same cards](circling), the game is lost."
    brief: "[If you are stuck](circling), you lose."
    run_on: yes
    ruling: Rule books say how to win, but seldom when to give up.
    as_soon_as: circling
    do: lose()

  - id: last_card_example
    say: Only the [K♥](last) is still out, on the waste pile. Up it goes, and you have won.
    example:
      given: |
        put(last, waste)
        for card in pack:
          put(card, foundations[card.suit])
      from: play
      until: complete
      expect: won
      printed: no
      show: [[waste, foundations]]

tips:
  - id: use_reserve
    say: Use up the reserve as fast as you can. [Play its top card](from_reserve) first, or [move a whole column](whole) to make a space for it.
    prefer:
      found: from_reserve(card in tops(reserve))
      build: from_reserve(card in tops(reserve))
      shift: whole(card == pile_of(card).bottom)

  - id: play_first
    say: Play to the foundations when you can, before you turn the stock.
    prefer:
      found: 1

  - id: leave_runs
    say: "[Play from the waste pile](from_waste, off_waste) next, and [do not split runs for nothing](split)."
    prefer:
      build: from_waste(1)
      fill_space: 1 if off_waste(card in tops(waste)) else -1
      shift: split(-1)

variants:
  - id: one-at-a-time
    title: Easier Canfield
    rules:
      - id: turn_stock
        say: You may turn just [one](count) card at a time from the stock, [face up](face) onto the waste pile.
        brief: Or turn [1](count) stock card [face up](face) onto a waste pile.
