format: 2
game: Patience
also_called: [Klondike, Solitaire]

panel:
  expect: The most famous game for a player alone. Quiet, absorbing, and hard to stop.
  rowdy: 1
  learning: Takes a game or so
  skills: [Counting, Matching suits, Looking ahead]
  age: 7
  players: 1
  cards: An [ordinary pack](pack)
  equipment: Plenty of table
  winner: You, if you finish every foundation

start:
  - id: aim
    say: Sort the whole pack into suits, on piles called foundations.

  - id: begin_easy
    say: For your first games, try Easier Patience, under Variations.
    run_on: yes

deal:
  - id: columns_dealt
    say: Shuffle, and deal a row of [seven](count) cards [face down](face). Deal another row overlapping it, missing out the first column. Keep going, starting a column further along each time.
    brief: Shuffle. Deal [7](count) columns of overlapping cards, [face down](face). The first has [1]() card, the next [2](), and so on.
    labels: {pack: stock}
    zones:
      columns: {piles: count, spread: down}
    do: |
      shuffle(pack)
      for first in range(count):
        deal(1, pack, columns[first:])
      turn(columns, face)

  - id: tops_up
    say: The uncovered card of each column, nearest to you, is its top card. Turn these [face up](face).
    brief: Turn each column’s uncovered top card [face up](face).
    run_on: yes
    do: turn(tops(columns), face)

  - id: stock
    say: The other [24](size) cards are your stock. Leave room beside it for a waste pile.
    brief: The other [24](size) are the stock. Leave room for a waste pile.
    run_on: yes
    so: len(pack) == size
    picture:
      show: [[pack, waste, foundations], [{of: columns, label: "-"}]]
      on_card: yes
      caption: Ready to begin, with room for the waste pile and the foundations.

play:
  - id: found
    say: You may move [the top card of a column or the waste pile](card) to a foundation. [Start each with an [ace](first)](starts), [and then](begun) [build [up](way) in the same suit](follows), with the [2](), the [3]() and so on to [jack, queen and king]().
    brief: Make these moves in any order. You may put [a top card from a column or the waste](card) on a pile called a foundation. [Start each with an [ace](first)](starts), [then](begun) [go [up](way) in its suit](follows) to the [king]().
    told: Move {card} to its foundation
    zones:
      foundations[suit]: {label: foundations}
    may:
      card: tops(columns + [waste])
    when: follows(card.value == foundations[card.suit].top.value + way) if begun(foundations[card.suit]) else starts(card.rank == first)
    do: put(card, foundations[card.suit])

  - id: found_is_final
    say: Once a card is there, it stays.
    brief: Cards stay there for good.
    run_on: yes
    ruling: Rule books differ on whether a card must go to its foundation, and whether it can come back. This is the commonest way to play with real cards.
    note: Some families let a card come back from a foundation to a column.
    no_mechanics: No move takes a card from a foundation.

  - id: build
    say: You may move the top card of the waste pile onto a column, [if it fits](fitting). Build [down](way) [a step at a time](next_down), [in [alternate](match) [colours](trait)](colour), so a red [7]() goes on a black [8]().
    brief: "You may put the top waste card on a column [where it fits](fitting): [the next number](next_down) [down](way), [in the [opposite](match) [colour](trait)](colour), such as a red [7]() on a black [8]()."
    means:
      fits(card, column): column and next_down(card.value == column.top.value + way) and colour(alike(trait, card, column.top) == match)
    may:
      target: columns
    when: waste and fitting(fits(waste.top, target))
    do: put(waste.top, target)

  - id: shift
    say: You may move [any card that is showing](card) from column to column, [if it fits in the same way](fitting). The cards on top of it go along too, as a run.
    brief: You may move [any card that shows in a column](card) to another column [where it fits](fitting). The cards on it go too.
    ruling: Some rule books move only whole runs. Moving part of one is usual, and frees cards for the foundations.
    means:
      run_from(card, column): column[position(card, column):]
    may:
      source: columns
      card: source.face_up
      target: columns
    when:
      fitting: fits(card, target)
    do: put(run_from(card, source), target)

  - id: build_example
    say: The [7♥](card) can go on the [8♠](good), taking the [6♣](rider) with it. It cannot go on the [8♦](bad), which is red too.
    example:
      given: |
        lay([good, card, bad], columns)
        put(rider, columns[1])
      expect: can(shift, card=card, target=columns[0]) and not can(shift, card=card, target=columns[2]) and rider.value == card.value - 1
      draw: right_and_wrong
      about: shift
      right: "[card, good]"
      wrong: "[card, bad]"
      show: [[{of: "columns[:3]", label: "-"}]]

  - id: fill_space
    say: "[If a column is empty](space), you may fill it, [but only with a [king](rank)](is_king) and any run on him. Take him from the waste pile, or [off another card](~on_others)."
    brief: You may fill [an empty column](space), [but only with a [king](rank)](is_king) and any cards on him. He can come from the top of the waste, or [off another card](~on_others).
    may:
      target: "[column for column in columns if space(not column)][:1]"
      card: tops(waste) + [c for column in columns for c in column.face_up if on_others(c != column.bottom)]
    when:
      is_king: card.rank == rank
    do: put(run_from(card, pile_of(card)), target)

  - id: uncover
    say: "[Whenever you uncover a hidden card](~hidden) in a column, turn it [face up](face)."
    brief: "[When you uncover a hidden card](~hidden), turn it [face up](face)."
    ruling: Rule books often take this for granted, but the game cannot be won without it.
    when: any(column and hidden(not column.face_up) for column in columns)
    do: turn(tops(columns), face)

  - id: space_example
    say: The [K♠](king) moves into the space, taking the [Q♦](rider) with him. Then the card beneath him is turned over.
    example:
      given: |
        put("9C 4H", columns[0])
        turn(columns[0], columns_dealt.face)
        put([king, rider], columns[0])
      until: uncover
      expect: columns[1] == [king, rider] and len(columns[0].face_up) == 1
      draw: before_and_after
      show: [[{of: "columns[:2]", label: "-"}]]

  - id: turn_stock
    say: You may turn [one](count) card from the stock [face up](face) onto the waste pile, whenever you like. You go through the stock [only once]().
    brief: You may turn [1](count) stock card [face up](face) onto the waste pile. Go through the stock [only once]().
    ruling: Some rule books make you play every other move first. Leaving it free gives more to think about.
    told: Turn {cards} from the stock
    zones:
      waste: {face: face}
    may: {}
    when: pack
    do: deal(min(count, len(pack)), pack, waste)

end:
  - id: complete
    say: You win [when all [52](total) cards are on the foundations](home).
    brief: "[Get all [52](total) cards onto the foundations](home) to win."
    as_soon_as:
      home: len(cards(foundations)) == total
    do: win()

  - id: blocked
    say: "[If you are stuck, or can only move the same cards to and fro](circling), the game is lost."
    brief: "[If you can get no further](circling), you lose."
    run_on: yes
    ruling: Rule books say how to win, but seldom when to give up.
    as_soon_as: circling
    do: lose()

  - id: last_card_example
    say: Only the [K♥](last) is still out, and the [Q♥](below) is waiting for it. Up it goes, and you have won.
    example:
      given: |
        put(last, columns[0])
        for card in pack:
          put(card, foundations[card.suit])
      from: play
      until: complete
      expect: won and foundations[last.suit][-2] == below
      printed: no
      show: [["columns[0]", foundations]]

tips:
  - id: dig
    say: "[Choose moves that uncover a hidden card](uncovers). If there are several, dig where the [most](which) cards are hidden."
    means:
      buried(column): len(column) - len(column.face_up)
      digging(card): len(all_cards) + which * buried(pile_of(card)) if card not in waste and buried(pile_of(card)) and card == pile_of(card).face_up[0] else 0
    prefer:
      shift: uncovers(digging(card))
      fill_space: uncovers(digging(card))
      found: uncovers(digging(card))

  - id: use_cards
    say: "[Play what you can before you turn the stock](play), but [do not move a run unless it uncovers a card or clears a column](whole_run)."
    prefer:
      found: play(1)
      build: play(1)
      fill_space: play(1)
      shift: whole_run(1 if card == source.face_up[0] else -1)

variants:
  - id: easier
    title: Easier Patience
    rules:
      - id: turn_stock
        drops: [begin_easy]
        say: This is how most children play. You may turn [one](count) card at a time from the stock, [face up](face) onto the waste pile.
        brief: You may turn [1](count) stock card [face up](face) onto the waste pile.
      - id: turn_over
        follows: turn_stock
        say: "[When the stock runs out](empty), you may turn the waste pile over, without shuffling, to make a new stock. Do this as often as you like."
        brief: "[When the stock runs out](empty), you may turn the waste pile over, unshuffled, as a new stock. Do this as often as you like."
        run_on: yes
        told: Turn the waste pile over, to put {cards} back in the stock
        may: {}
        when: waste and empty(not pack)
        do: put(reversed(waste), pack)

  - id: draw-three
    title: Patience in Threes
    card: 7♦ and 8♦
    rules:
      - id: turn_stock
        drops: [begin_easy]
        say: You may deal [three](count) cards from the stock, [face up](face) onto the waste pile, each covering the last. At the end of the stock, deal whatever remains. Play the top card to reach those beneath.
        brief: You may deal [3](count) stock cards, or the last few, [face up](face) onto the waste pile, each covering the last.
        ruling: Rule books do not say what to do with the last one or two cards of the stock.
      - id: turn_over
        follows: turn_stock
        say: "[When the stock runs out](empty), you may turn the waste pile over, without shuffling, to make a new stock. Do this as often as you like."
        brief: "[When the stock runs out](empty), you may turn the waste pile over, unshuffled, as a new stock. Do this as often as you like."
        run_on: yes
        told: Turn the waste pile over, to put {cards} back in the stock
        may: {}
        when: waste and empty(not pack)
        do: put(reversed(waste), pack)
