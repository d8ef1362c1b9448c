format: 2
game: Trash
also_called: [Garbage]

panel:
  expect: Each card sends you on to the next, and a lucky turn goes on and on. Counting practice in disguise.
  rowdy: 2
  learning: Very easy
  skills: [Counting, Number order]
  age: 5
  players: 2 to 3
  cards: An [ordinary pack](pack)
  equipment: None
  winner: The first to win [ten](share_out.size) rounds

accept:
  no-difference first_player: Play starts with that seat anyway, but people need telling.

start:
  - id: aim
    say: Race to fill your places with the proper numbers, in counting order.

deal:
  - id: share_out
    say: The dealer shuffles and deals [ten](size) cards each. Lay yours [face down](face) in rows of [five](width), without looking. These are your places, numbered from [1]() in the order that you would read them. The rest are the stock, also [face down](face).
    brief: Shuffle. Deal [10](size) each, [face down](face), in rows of [5](width). These are your places, numbered from [1]() in reading order. The rest are the stock, [face down](face). Leave room for a trash pile.
    labels: {pack: stock}
    zones:
      places[player]: {piles: size, across: width}
    keep:
      needed[player]: size
    means:
      own(p): places[p][:needed[p]]
    do: |
      shuffle(pack)
      for p in circle(dealer, first_player.side):
        deal(1, pack, own(p))
      turn(cards(places), face)
      count(deals)

play:
  - use: first_player

  - id: draw_card
    phase: drawing
    run_on: yes
    say: On your turn, take the top card of the stock, and show it.
    brief: On your turn, take a stock card,
    told: "{player} takes {cards} from the stock"
    zones:
      held: {label: card to place}
    may: {}
    do: |
      deal(1, pack, held)
      go(placing)

  - id: take_trash
    run_on: yes
    say: Or take the top card of the trash pile, [if you can use it](useful, is_wild).
    brief: or the top card of the trash pile, [if you can use it](useful, is_wild).
    told: "{player} takes {cards} from the trash pile"
    may: {}
    when: trash and (is_wild(trash.top.rank == wild_card.wild) or useful(homes(trash.top)))
    do: |
      put(trash.top, held)
      go(placing)

  - id: place_card
    phase: placing
    say: A number card goes [face up](face) in [the place with its number](numbered), and an [ace]() counts as [1](). Pick up [the hidden card](~hidden) that was there, and place that in the same way. Keep going!
    brief: Lay it [face up](face) in [the place with its number](numbered). An [ace]() is [1](). Pick up [the hidden card](~hidden) that was there, and lay that in the same way. Keep going!
    told: "{player} swaps {cards} at {place}"
    means:
      homes(card): "[spot for spot in own(player) if numbered(position(spot, own(player)) + 1 == card.value) and (hidden(not spot.face_up) or stand_in(spot.top.rank == wild_card.wild))]"
    must:
      place: homes(held.top)
    do: |
      found = place.top
      put(held, place)
      put(found, held)
      turn(found, face)
    picture:
      draw: move
      show: [[held, {of: "places[player]", label: "-"}]]
      when: needed[player] == share_out.size and held.top.value == 3 and len([spot for spot in own(player) if spot.face_up]) in [2, 3] and not place.face_up
      on_card: yes
      caption: Count along to find the place. The card that was hiding there is your next.

  - id: wild_card
    run_on: yes
    say: "[A [jack](wild)](is_wild) can fill any place [that is still hidden](~hidden). Later, [the proper card can push the [jack](wild) out](place_card.stand_in), and you place it again."
    brief: "[A [jack](wild)](is_wild) can fill any place [that is still hidden](~hidden). Later, [the proper card can push the [jack](wild) out](place_card.stand_in), and you use it again."
    note: Some families let the kings fill any place, and throw the jacks away.
    told: "{player} swaps {cards} at {place}"
    must:
      place: own(player)
    when:
      is_wild: held.top.rank == wild
      hidden: not place.face_up
    do: |
      found = place.top
      put(held, place)
      put(found, held)
      turn(found, place_card.face)
    picture:
      draw: move
      show: [[held, {of: "places[player]", label: "-"}]]
      when: needed[player] == share_out.size and len([spot for spot in own(player) if spot.face_up]) > 4 and position(place, own(player)) == 0
      on_card: no
      caption: A [jack](wild_card.wild) stands in for any number that you still need.

  - id: throw_away
    say: "[When your card has no place](otherwise), throw it [face up](face) on the trash pile, beside the stock. That goes for [queens](), [kings]() and numbers that you already have. Your turn is over."
    brief: "[When your card has no place](otherwise), put it [face up](face) on the trash pile, and your turn ends. That goes for [queens](), [kings]() and numbers that you already show."
    told: "{player} throws away {cards}"
    zones:
      trash: {face: face, label: trash pile}
    otherwise: {}
    do: put(held, trash)

  - use: turn_passes
    after: throw_away
    do: |
      player = next(player, side)
      go(drawing)

  - id: new_stock
    run_on: yes
    say: "[If you need the stock and it has run out](empty), shuffle the trash pile to make a new stock."
    brief: "[If the stock runs out](empty), shuffle the trash pile to make a new stock."
    ruling: Rule books seldom say, but with three players the stock can run out.
    before: draw_card
    when:
      empty: not pack
    do: |
      put(trash, pack)
      shuffle(pack)

  - id: new_stock_example
    say: The stock has gone, and the trash is no use to you.
    example:
      printed: no
      given: |
        put("KC QH KD", trash)
        deal(1, pack, places)
        turn(cards(places), share_out.face)
        discard(pack)
      from: drawing
      until: new_stock
      expect: not trash
      show: [[pack, trash]]

  - id: round_won
    say: "[When all your places are filled](full), you win the round. From now on you have [one](fewer) place fewer, so you play for [aces]() to [nines](), then [aces]() to [eights](), and so on."
    brief: "[When all your places are filled](full), you win the round at once. From now on you have [1](fewer) place fewer, so your biggest number is useless."
    ruling: Some rule books give the others a last turn. Stopping at once means that a round has just one winner.
    note: Some families give everybody else a last turn, and all who finish lose a place.
    told: "{player} has filled every place, and wins the round"
    labels: {needed: number of places}
    as_soon_as:
      full: all(spot.face_up for spot in own(player))
    during: placing
    do: |
      needed[player] -= fewer
      go(next_round)

  - use: deal_passes
    phase: next_round
    run_on: yes
    say: Gather up all the cards. The player on the dealer’s [left](side) deals the next round.
    brief: Gather up all the cards. The deal passes [left](side).
    told: "{cards} are gathered up"
    do: |
      put(places, pack)
      put([held, trash], pack)
      dealer = next(dealer, side)
      go(deal)

end:
  - id: finish
    say: The first player [with no places to fill](done), after winning a round with a single card, wins the game.
    brief: The first player [to lose all their places](~done) in this way wins the game.
    before: deal_passes
    when:
      done: not needed[player]
    do: win(player)

tips:
  - id: use_trash
    say: Look at the trash pile first. A card that you can use is better than a lucky dip.
    prefer:
      take_trash: 1

variants:
  - id: quick-trash
    title: Quick Trash
    rules:
      - id: round_won
        say: For a short game, play a single round. [When all your places are filled](full), you win the game.
        brief: "[Fill all your places](full) to win the game."
        told: "{player} has filled every place"
        do: win(player)
        drops: [deal_passes, finish]
