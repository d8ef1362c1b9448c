format: 2
game: Tri Peaks
also_called: [Three Peaks]

panel:
  expect: Climb a range of mountains by counting up and down, with a surprise under every card.
  rowdy: 1
  learning: Very easy
  skills: [Counting up and down, Looking ahead]
  age: 6
  players: 1
  cards: An [ordinary pack](pack)
  equipment: Plenty of table
  winner: You, if you clear the peaks

start:
  - id: aim
    say: Clear the mountains away, from the foot to the peaks. Suits do not matter. You just count on, or count back.

deal:
  - id: lay_out
    say: Shuffle, and lay [three](count) cards [face down](face), well apart. Overlap each with [two](second) more, and those with [three](third) more, to make little pyramids that just touch.
    brief: Shuffle. Deal [3](count) pyramids [face down](face), side by side. Each is a card, overlapped by a row of [2](second), and then a row of [3](third).
    labels: {pack: stock}
    zones:
      peaks: {piles: count + count * second + count * third + foot.count, across: "[count, count * second, count * third, foot.count]", label: places}
    do: |
      shuffle(pack)
      deal(1, pack, peaks[:-foot.count])
      turn(peaks, face)

  - id: foot
    say: Overlap them all with a row of [ten](count) cards, [face up](face).
    brief: Overlap all their bottom cards with a single long row of [10](count), [face up](face). The whole layout is called the peaks.
    run_on: yes
    do: |
      deal(1, pack, peaks[-count:])
      turn(peaks[-count:], face)

  - id: first_card
    say: Turn the next card [face up](face) to start a waste pile. The rest are your stock.
    brief: Turn a card [face up](face) to start a waste pile. The rest are the stock.
    run_on: yes
    zones:
      waste: {face: face}
    do: deal(1, pack, waste)
    picture:
      show: [[{of: peaks, arrange: pyramid, label: "-"}], [pack, waste]]
      on_card: yes
      caption: Ready to climb.

play:
  - id: climb
    say: You may move [any showing card](card) from the peaks onto the waste pile, [if it is just a step [higher or lower](ways) than the card there](next_to).
    brief: You may put [a showing card](card) of any suit on the waste pile [if it is a step [higher or lower](ways) than the card there](next_to).
    may:
      card: "[card for place in peaks for card in place.face_up]"
    when:
      next_to: any(card.rank == rank_beside(waste.top, way) for way in ways)
    do: put(card, waste)

  - id: corner
    say: After [10]() come [jack, queen and king](). Then the count goes round the corner, so the [king and ace]() are neighbours too.
    brief: A [king and ace]() are neighbours too.
    run_on: yes
    ruling: A few rule books stop the count at the king. The usual game goes round the corner.
    means:
      rank_beside(card, way): next(card.rank, way)

  - id: corner_example
    say: Either the [Q♦ or A♥](good) can go on the [K♣](showing). The [9♠](waiting) must wait.
    example:
      given: |
        put(showing, waste)
        lay(good + [waiting], peaks[-3:])
      expect: all(can(climb, card=each) for each in good) and not can(climb, card=waiting)
      draw: choices
      about: climb
      show: [[{of: "peaks[-3]", label: "-"}, waste, {of: "peaks[-2:]", label: "-"}]]

  - id: uncover
    say: "Turn [a hidden card](~hidden) [face up](face) [when [both](count) the cards lying on it have gone](uncovered, found)."
    brief: "Turn [a hidden card](~hidden) [face up](face) [when [both](count) cards on it have gone](uncovered, found)."
    means:
      pyramids_before(place): (place.column - 1) // place.row if place.row < lay_out.third else 0
      lying_on(place): peaks[position(place, peaks) + lay_out.count * place.row + pyramids_before(place):][:count]
      ready: "[place for place in peaks[:-foot.count] if place and hidden(not place.face_up) and uncovered(not any(lying_on(place)))]"
    after: climb
    when:
      found: ready
    do: turn(ready, face)
    picture:
      draw: position
      show: [[{of: peaks, arrange: pyramid, label: "-"}]]
      when: len(cards(peaks)) < 26 and len([place for place in peaks[:18] if place.face_up]) == 1
      mark: "[card for place in peaks[:18] for card in place.face_up]"
      on_card: no
      caption: Nothing lies on the ringed card any more, so it has been turned over.

  - id: turn_stock
    say: You may turn [one](count) card from the stock onto the waste pile whenever you like, and count on or back from there. You go through the stock [only once]().
    brief: You may turn [1](count) stock card onto the waste pile at any time. Go through the stock [only once]().
    ruling: Some rule books make you play from the peaks whenever you can. Leaving it free gives more to think about.
    note: Some families turn the stock only when nothing else will go.
    told: Turn {cards} from the stock
    may: {}
    when: pack
    do: deal(count, pack, waste)

end:
  - id: cleared
    say: You win [if you clear all the peaks](empty), even if some of the stock is unused.
    brief: "[Clear the peaks](empty) to win."
    as_soon_as:
      empty: not any(peaks)
    do: win()

  - id: blocked
    say: "[If the stock has run out and nothing can move](~stuck), the game is lost."
    brief: "[If you are stuck](stuck), you lose."
    run_on: yes
    as_soon_as: stuck
    do: lose()

tips:
  - id: play_on
    say: Play everything that you can before you turn the stock.
    prefer:
      climb: 1

  - id: long_runs
    say: When you have a choice, pick the card that lets you play another straight after it.
    prefer:
      climb: any(other.rank == rank_beside(card, way) for place in peaks for other in place.face_up for way in climb.ways)
