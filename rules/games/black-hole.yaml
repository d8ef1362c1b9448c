format: 2
game: Black Hole
card: J♦

panel:
  expect: A hard puzzle with nothing hidden. You will need to plan a long way ahead.
  rowdy: 1
  learning: Easy to learn, hard to win
  skills: [Counting up and down, Planning ahead]
  age: 8
  players: 1
  cards: An [ordinary pack](pack)
  equipment: Plenty of table
  winner: You, if the hole swallows every card

start:
  - id: aim
    say: In this puzzle by David Parlett, a black hole swallows every card that you feed it. It will eat any suit, but it is fussy about the order.

deal:
  - id: centre
    say: Put the [A♠](first) in the middle of the table, [face up](face). This is the black hole.
    brief: Lay the [A♠](first) [face up](face) as the black hole.
    zones:
      hole: {face: face, label: black hole}
    do: put(first, hole)

  - id: lay_out
    say: Shuffle the rest, and deal them around it, [face up](face), in [seventeen](count) little fans of [three](depth) overlapping cards. The uncovered card of each fan is its top card.
    brief: Shuffle the rest. Deal [17](count) fans of [3](depth) overlapping cards, [face up](face). A fan’s uncovered card is its top card.
    run_on: yes
    zones:
      fans: {piles: count, face: face, spread: right}
    do: |
      shuffle(pack)
      deal(depth, pack, fans)
    so: not pack
    picture:
      show:
        - [{of: "fans[:4]", label: "-"}]
        - [{of: "fans[4:8]", label: "-"}]
        - [{of: "fans[8]", label: "-"}, {of: hole, label: "-"}, {of: "fans[9]", label: "-"}]
        - [{of: "fans[10:14]", label: "-"}]
        - [{of: "fans[14:]", label: "-"}]
      mark: hole
      caption: Ready to begin, with the black hole marked.

play:
  - id: swallow
    say: Move [the top card of any fan](card) into the hole. [It has to be just [one](step) [higher or lower](ways) than the card showing there](next_to).
    brief: Move [any top card](card) onto the hole, [if it is [1](step) [higher or lower](ways) than the card there](next_to), in any suit. Keep going.
    told: Feed {card} to the black hole
    may:
      card: tops(fans)
    when: next_to(any(card.value == hole.top.value + way * step for way in ways)) or wraps(round_the_corner(card, hole.top))
    do: put(card, hole)

  - id: corner
    say: After [10]() come [jack, queen and king](). Then the count goes round the corner, so [the [king and ace](ends) are neighbours too](swallow.wraps).
    brief: After [10]() come [jack, queen](), [[king and ace](ends)](swallow.wraps), and then [2]() again.
    run_on: yes
    means:
      round_the_corner(one, other): "[one.rank, other.rank] in [ends, reversed(ends)]"

  - id: corner_example
    say: Either the [2♥ or K♦](good) can go on the [A♠](centre.first). The [Q♣](waiting) must wait.
    example:
      given: |
        put(centre.first, hole)
        lay("9C 4S 7H", fans)
        lay("5D JS 3C", fans)
        lay(good + [waiting], fans)
      expect: all(can(swallow, card=each) for each in good) and not can(swallow, card=waiting)
      draw: choices
      on_card: yes
      show: [[{of: "fans[0]", label: "-"}, hole, {of: "fans[1:3]", label: "-"}]]

  - id: no_other_moves
    say: Keep feeding the hole, going up or down as you please. Cards never move from fan to fan.
    brief: Cards never move from fan to fan.
    ruling: Players who know other fan games expect to build on the fans.
    no_mechanics: No move puts a card on a fan.

end:
  - id: swallowed
    say: You win [when all [52](total) cards are in the hole](full).
    brief: "[Get all [52](total) cards into the hole](full) to win."
    as_soon_as:
      full: len(hole) == total
    do: win()

  - id: blocked
    say: "[If no top card will go in](stuck), the game is lost."
    brief: "[If you are stuck](stuck), you lose."
    run_on: yes
    as_soon_as: stuck
    do: lose()

  - id: win_example
    say: The hole shows the [8♣](showing), and the last fan is the [10♥ and 9♦](last). In they both go!
    example:
      given: |
        put(last, fans[0])
        put(pack, hole)
        put(showing, hole)
      from: play
      until: swallowed
      expect: won
      printed: no
      show: [[hole, "fans[0]"]]

tips:
  - id: next_step
    say: Before you move, make sure that another card will be able to follow.
    prefer:
      swallow: any(abs(other.value - card.value) == swallow.step or round_the_corner(other, card) for other in tops(fans) + pile_of(card)[-1 - 1:])

  - id: keep_steps
    say: Each number is a stepping stone, so try not to use it up. If you could go up or down, choose the number that has the [most](which) cards still in the fans.
    prefer:
      swallow: which * len([other for other in cards(fans) if other.rank == card.rank])

  - id: big_fans
    say: Then take from the [biggest](which) fans first, so that more cards stay within reach.
    prefer:
      swallow: which * len(pile_of(card))
