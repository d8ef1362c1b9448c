format: 2
game: Golf
card: A♦

panel:
  expect: Quick and satisfying, with long runs of cards when your luck is in.
  rowdy: 1
  learning: Very easy
  skills: [Counting up and down, Looking ahead]
  age: 6
  players: 1
  cards: An [ordinary pack](pack)
  equipment: None
  winner: You, if you clear the columns

start:
  - id: aim
    say: The columns are your golf course, and you want to knock every card off it. Suits do not matter. You just count on, or count back.

deal:
  - id: lay_out
    say: Shuffle, and deal [seven](count) columns of [five](depth) cards, [face up](face) and overlapping. The uncovered card of each column, nearest to you, is its top card.
    brief: Shuffle. Deal [7](count) columns of [5](depth) overlapping cards, [face up](face). The uncovered cards are the top cards.
    labels: {pack: stock}
    zones:
      columns: {piles: count, face: face, spread: down}
    do: |
      shuffle(pack)
      deal(depth, pack, columns)

  - id: tee_off
    say: Turn the next card [face up](face) to start a waste pile. The rest are your stock.
    brief: Turn a card [face up](face) to start a waste pile. The rest are the stock.
    run_on: yes
    zones:
      waste: {face: face}
    do: deal(1, pack, waste)
    picture:
      show: [[{of: columns, label: "-"}], [pack, waste]]
      mark: tops(columns)
      caption: Ready to tee off, with the top cards marked.

play:
  - id: hit
    say: You may move [the top card of any column](card) onto the waste pile, [if it is just [one](step) [higher or lower](ways) than the card showing there](next_to).
    brief: You may put [a top card](card) on the waste pile [if it is [1](step) [higher or lower](ways) than the card there](next_to), in any suit.
    may:
      card: tops(columns)
    when:
      next_to: any(height(card, no_wrap.aces) == height(waste.top, no_wrap.aces) + way * step for way in ways)
    do: put(card, waste)
    picture:
      draw: choices
      about: hit
      show: [[{of: columns, label: "-"}], [waste]]
      when: sum(top.value == waste.top.value + 1 for top in tops(columns)) == 1 and sum(top.value == waste.top.value - 1 for top in tops(columns)) == 1 and waste.top.value < 10
      caption: You can count on or count back, so either marked card can go next.

  - id: step_example
    say: The [4♠](good) can go on the [3♥](showing), but the [6♦](bad) is too far away.
    example:
      given: |
        put(showing, waste)
        lay([good, bad], columns)
      expect: can(hit, card=good) and not can(hit, card=bad)
      draw: right_and_wrong
      right: good
      wrong: bad
      on_card: no
      show: [[{of: "columns[0]", label: "-"}, waste, {of: "columns[1]", label: "-"}]]

  - id: no_wrap
    say: After [10]() come [jack, queen and king](). [Aces]() are [low](aces), so [an [ace]() and a [king]() are not neighbours]().
    brief: After [10]() come [jack, queen and king](). [Aces]() are [low](aces), and [never go with [kings]()]().
    run_on: yes
    ruling: Rule books differ, and some also let nothing go on a king. The published odds let a queen go there.
    note: Some families let an ace and a king go on each other, which is easier.

  - id: hit_example
    say: The [Q♦](good) can go on the [K♣](showing), but the [A♥](bad) cannot.
    example:
      given: |
        put(showing, waste)
        lay([good, bad], columns)
      expect: can(hit, card=good) and not can(hit, card=bad)
      draw: right_and_wrong
      right: good
      wrong: bad
      on_card: yes
      show: [[{of: "columns[0]", label: "-"}, waste, {of: "columns[1]", label: "-"}]]

  - id: turn_stock
    say: You may turn [one](count) card from the stock onto the waste pile whenever you like, and count on or back from there. You go through the stock [only once]().
    brief: Or turn [1](count) stock card onto the waste pile. Go through the stock [only once]().
    ruling: Some rule books make you play from the columns whenever you can. The published odds leave it free.
    told: Turn {cards} from the stock
    may: {}
    when: pack
    do: deal(count, pack, waste)
    picture:
      draw: move
      show: [[pack, waste]]
      on_card: no
      caption: Stuck? Turn over a new card.

end:
  - id: cleared
    say: You win [if you clear all the columns](empty).
    brief: "[Clear the columns](empty) to win."
    as_soon_as:
      empty: not any(columns)
    do: win()

  - id: blocked
    say: "[If the stock has run out and nothing can move](~stuck), count the cards in the columns. That is your score. As in real golf, the smaller the better!"
    brief: "[If you are stuck](stuck), count the cards in the columns, and try for fewer next time."
    run_on: yes
    as_soon_as: stuck
    do: |
      count(score, len(cards(columns)))
      lose()

tips:
  - id: play_on
    say: Play everything that you can before you turn the stock.
    prefer:
      hit: 1

  - id: long_runs
    say: When you have a choice, pick the card that lets you play another straight after it.
    prefer:
      hit: any(abs(other.value - card.value) == hit.step for other in tops(columns) + pile_of(card)[-1 - 1:])
