format: 2
game: Six-Card Golf

panel:
  expect: Swap your big cards for small ones, and take a chance on those that you have yet to see.
  rowdy: 2
  learning: Easy
  skills: [Adding up, Taking a chance, Matching]
  age: 7
  players: 2 to 4, best with 3
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The player with the [lowest](finish.best) score

start:
  - id: aim
    say: Just as in real golf, you want a small score.

deal:
  - id: share_out
    say: Shuffle, and deal [six](size) cards each, [face down](hidden). Lay yours out in rows of [three](width), without peeping. The rest are the stock. Turn its top card [face up](face) to start a pile.
    brief: Shuffle. Deal [6](size) each, [face down](hidden) in rows of [3](width). The rest are the stock. Turn a card [face up](face) to start a pile.
    labels: {pack: stock}
    zones:
      grid[player]: {piles: size, across: width, label: cards}
      hand[player]: {face: own}
      pile: {face: face}
    do: |
      put(all_cards, pack)
      shuffle(pack)
      turn(pack[-len(grid):], hidden)
      deal(1, pack, grid)
      deal(1, pack, pile)
      count(deals)

  - id: turn_two
    phase: opening
    say: Everybody turns any [two](count) of their cards [face up](face).
    brief: Everybody turns [2](count) of theirs [face up](face).
    run_on: yes
    told: "{player} turns up {cards}"
    each: circle(dealer, first_player.side)
    must:
      places: choose(count, grid[player])
    do: turn(cards(places), face)

play:
  - use: first_player
    say: Take turns [clockwise](side), starting with the player after the dealer.
    brief: Take turns [clockwise](side), with the dealer last.

  - id: take_pile
    phase: drawing
    say: On your turn, you may take the top card of the pile, and swap it for any of your cards. The new card goes [face up](face), and the old card goes on the pile. [No peeping]() first!
    brief: On your turn, swap the pile’s top card for any of yours, [with no peeping](). The new card goes [face up](face), and the old card shows on the pile.
    told: "{player} swaps with the pile, exchanging {cards}"
    may:
      place: grid[player]
    do: |
      old = place.top
      put(pile.top, place)
      put(old, pile)
      turn(old, face)
      go(passing)
    picture:
      draw: before_and_after
      show: [[pile, {of: "grid[player]", label: Your cards}]]
      seats: no
      when: place.face_up and worth(place.top) > 7 and pile.top.value in [1, 3, 4] and place.column == 1 and place.row == 2
      on_card: no
      caption: A small card from the pile takes the place of a big card.

  - id: take_stock
    say: Or take the top card of the stock, and look at it.
    brief: Or look at the top stock card.
    may: {}
    do: |
      deal(1, pack, hand[player])
      go(placing)

  - id: swap
    phase: placing
    say: You may swap it in the same way.
    brief: Swap it in the same way,
    told: "{player} swaps it in, exchanging {cards}"
    run_on: yes
    may:
      place: grid[player]
    do: |
      old = place.top
      put(hand[player], place)
      put(old, pile)
      turn(old, take_pile.face)
      go(passing)

  - id: throw
    say: Or you may put it straight on the pile.
    brief: or put it on the pile.
    told: "{player} puts {cards} on the pile"
    run_on: yes
    may: {}
    do: |
      put(hand[player], pile)
      go(passing)

  - id: new_stock
    phase: passing
    say: "[If the stock runs out](empty), shuffle the pile, [all but its top card](), to make a new stock."
    brief: "[If the stock runs out](empty), remake it by shuffling the pile, [all but its top card]()."
    when:
      empty: not pack
    do: |
      put(pile[:-1], pack)
      shuffle(pack)

  - id: new_stock_example
    say: The stock has gone, so shuffle all the cards beneath the [9♣](top).
    example:
      given: |
        put(top, pile)
        deal(1, pack, grid)
        put(pack, pile, "bottom")
      from: passing
      until: new_stock
      expect: pile == [top]
      show: [[pile]]
      printed: no

  - id: hole_out
    say: "[As soon as all of somebody’s cards are showing](done), the deal is over. Everybody turns the rest of theirs [face up](face)."
    brief: "[Once any player’s cards all show](done), play stops. Everybody turns theirs [face up](face)."
    ruling: Some give the others a last turn. The basic game stops at once.
    note: Some families give everybody else one last turn.
    do: |
      if done(all(place.face_up for place in grid[player])):
        turn(cards(grid), face)
        go(scoring)
      else:
        player = next(player, first_player.side)
        go(drawing)

  - id: values
    phase: scoring
    heading: Scoring
    say: Add your cards to your score. [Kings](free) count nothing, [jacks and queens](pictures) [ten](most), an [ace]() [one](), and [twos](lucky) take [two](off) off. The rest count their number.
    brief: "Score your cards: [kings](free) nothing, [jacks and queens](pictures) [10](most), [aces]() [1](), [twos](lucky) minus [2](off), and the rest their number."
    labels: {total: score, deals: "-"}
    keep:
      total[player]: 0
      deals: 0
    means:
      worth(card): 0 if card.rank == free else most if card.rank in pictures else -off if card.rank == lucky else card.value
      strokes(p): sum(worth(place.top) for place in grid[p] if not is_paired(place))
    do: |
      for p in players:
        score(strokes(p), total[p])
      deals += 1

  - id: pairs
    say: But a column of cards with the same [number or picture](trait) counts nothing.
    brief: A column of the same [number or picture](trait) scores nothing.
    run_on: yes
    means:
      partner(place): the([other for other in grid[place.owner] if other.column == place.column and other != place])
      is_paired(place): alike(trait, place.top, partner(place).top)

  - id: score_example
    say: The [nines]() cancel out, and the [king]() counts nothing. That leaves [5]() + [4]() − [2](), which is [seven](scored).
    example:
      given: lay("9H 5C KD 9S 4D 2C", grid[player])
      expect: strokes(player) == scored
      draw: position
      show: [[{of: "grid[player]", label: Your cards}]]
      mark: '"9H 9S"'
      on_card: yes

  - use: deal_passes
    brief: The deal passes [left](side).
    run_on: yes

end:
  - id: finish
    say: "[After [nine](holes) deals](over), the [lowest](best) score wins. Players who tie share the win."
    brief: "[After [9](holes) deals](over), the [lowest](best) score wins. Players who tie share the win."
    after: values
    when:
      over: deals == holes
    do: "win(having(best, {p: total[p] for p in players}))"

tips:
  - id: best_swap
    say: Swap [big cards](old) for [small ones](new), and [look out for pairs](pairing). Reckon [a hidden card](~seen) as a [6](guess). If you would gain little from the pile, try the stock.
    means:
      reckoned(place): old(worth(place.top)) if seen(place.face_up) else guess
      pairs_with(card, place): partner(place).face_up and card.rank == partner(place).top.rank
      cost(card, place): -reckoned(partner(place)) if pairing(pairs_with(card, place)) else new(worth(card))
      saving(card, place): (cost(place.top, place) if seen(place.face_up) else guess) - cost(card, place)
    prefer:
      take_pile: saving(pile.top, place) if saving(pile.top, place) > 1 else -1
      swap: saving(hand[player].top, place)

variants:
  - id: three-holes
    title: A shorter game
    rules:
      - id: finish
        say: "Stop [after [three](holes) deals](over). The [lowest](best) score wins."
