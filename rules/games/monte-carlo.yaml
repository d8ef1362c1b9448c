format: 2
game: Monte Carlo
also_called: [Weddings]
card: 10♦

panel:
  expect: Spot the pairs, then watch the cards slide along and find new neighbours.
  rowdy: 1
  learning: Easy
  skills: [Observation, Matching numbers]
  age: 6
  players: 1
  cards: An [ordinary pack](pack)
  equipment: Plenty of table
  winner: You, if you take away every card

start:
  - id: aim
    say: Cards leave this party in pairs, but only if they are standing next to each other. Suits do not matter.

deal:
  - id: lay_out
    say: Shuffle, and lay out [twenty](count) cards [face up](face), in [four](height) rows of [five](width). The rest are your stock.
    brief: Shuffle. Lay out [20](count) cards [face up](face), in [4](height) rows of [5](width). The rest are the stock.
    note: Many families lay out five rows of five.
    labels: {pack: stock}
    zones:
      grid: {piles: height * width, across: width, face: face, label: places}
    do: |
      shuffle(pack)
      deal(1, pack, grid)
    so: len(cards(grid)) == count

play:
  - id: pair
    say: Take away a pair of cards [with the same [number or picture](trait)](same), [if they touch](near_row, near_column). They can be side by side, above and below, or corner to corner. You must keep going [for as long as you can](must).
    brief: Take away [every pair](must) [with the same [number or picture](trait)](same), [if they touch at a side or a corner](near_row, near_column).
    told: Take away {cards}
    means:
      neighbours(place): "[p for p in grid[position(place, grid) + 1:][:lay_out.width + 1] if near_row(p.row - place.row <= 1) and near_column(abs(p.column - place.column) <= 1)]"
    must:
      first: grid
      second: neighbours(first)
    when: first and second and same(alike(trait, first.top, second.top))
    do: discard([first, second])

  - id: pair_example
    say: In these rows, the [7♣ and 7♥](corners) touch at a corner, and the [Q♦ and Q♠](sides) at a side, so they can go. The [4♠ and 4♦](apart) are too far apart.
    example:
      given: lay([corners[0], "9D", apart[0], "2S", apart[1], "JH", corners[1], "5C"] + sides, grid)
      expect: can(pair, first=pile_of(corners[0]), second=pile_of(corners[1])) and can(pair, first=pile_of(sides[0]), second=pile_of(sides[1])) and not can(pair, first=pile_of(apart[0]))
      mark: corners + sides
      on_card: yes
      show: [[{of: "grid[:10]", label: "-"}]]

  - id: close_up
    say: "[When no more pairs can go](otherwise), close up [the gaps](~gaps). Take the cards in the order that you read a page, and slide each back to the first gap. From the start of a row, a card goes up to the end of the row above."
    brief: "[When none can go](otherwise), close up [the gaps](~gaps), keeping the cards in reading order. From the start of a row, a card moves to the end of the row above."
    ruling: Some rule books only refill the gaps, and then the game is almost never won.
    told: Close up the gaps, by sliding {cards}
    unsaid: {more: The next sentence fills the places from the stock.}
    otherwise: {}
    when: gaps(not all(grid[:len(cards(grid))])) or more(pack) and room(not all(grid))
    do: lay(cards(grid), grid)

  - id: closing_example
    say: A pair has gone from the first rows. All the other cards slide back in order, so the [J♥](climber) goes up to the end of the top row.
    example:
      given: |
        discard("7C 7H")
        lay(["9D", "2S", "4S", "KC", climber, "5C", "TS", "3H"], grid[1:6] + grid[7:10])
        lay("QD AS 8D 4D 6H 2D KH 9C 5S JC", grid[10:])
      until: close_up
      expect: grid[4] == [climber]
      draw: before_and_after
      mark: climber
      show: [[{of: "grid[:10]", label: "-"}]]

  - id: refill
    say: Fill [the empty places at the end](close_up.room) with cards from the stock, and look for pairs again.
    brief: Then fill [the empty places](close_up.room) from the stock.
    told: Fill the empty places with {cards}
    after: close_up
    when: pack
    do: deal(1, pack, [place for place in grid if not place][:len(pack)])
    picture:
      draw: move
      show: [[{of: "grid[15:]", label: Last row}, pack]]
      when: len(cards(grid)) == 18
      caption: Now the gaps are all in the last row. Fill them from the stock.

  - id: keep_closing
    say: Even when the stock has run out, carry on closing up and taking pairs.
    brief: Carry on, even after the stock is gone.
    run_on: yes
    ruling: Rule books do not say, but the last cards could seldom meet otherwise.
    no_mechanics: Closing up does not depend on the stock, so this only reassures.

end:
  - use: all_taken

  - id: blocked
    say: "[If you have closed up and still no pair touches](stuck), the game is lost."
    brief: "[If you are stuck](stuck), you lose."
    run_on: yes
    ruling: Rule books say how to win, but seldom when to give up.
    as_soon_as: stuck
    do: lose()

  - id: win_example
    say: The [Q♦ and Q♠](last) are the only cards remaining, and they are side by side. Off they go together, and you have won.
    example:
      given: |
        lay(last, grid)
        discard(pack)
      from: play
      until: all_taken
      expect: won
      printed: no
      show: [[grid]]

tips:
  - id: look_first
    say: When a card touches more than [one]() partner, stop and think. Your choice decides who will be neighbours after the cards close up.

variants:
  - id: no-closing-up
    title: Monte Carlo without Closing Up
    accept:
      never-won: It is kept because it is sometimes printed this way, and is played to beat your own best.
    rules:
      - id: close_up
        drops: [refill, keep_closing, closing_example]
        say: "For a quicker game, leave the cards where they lie. [When no more pairs can go](otherwise), just fill [the empty places](room) from the stock. You will hardly ever clear the table, so see how many pairs you can take."
        brief: "[When none can go](otherwise), fill [the empty places](room) from the stock."
        told: Fill the gaps with {cards}
        when:
          more: pack
          room: not all(grid)
        do: deal(1, pack, [place for place in grid if not place][:len(pack)])
      - id: blocked
        say: "[If no pair can go after that](stuck), the game is over."
        brief: "[If you are stuck](stuck), you lose."
