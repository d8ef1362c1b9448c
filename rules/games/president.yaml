format: 2
game: President

panel:
  expect: Race to the top, and enjoy it while it lasts. The winner gets the best card, and often the best chair.
  rowdy: 4
  learning: Easy
  skills: [Number order, Planning ahead, Losing cheerfully]
  age: 7
  players: 3 to 7, best with 5
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The first to [five](finish.goal) points

start:
  - id: order
    say: Try to get rid of your cards first. [Threes]() are the weakest cards. [Aces]() are [high](aces), above the [kings](), and [twos](best) beat everything. Suits do not matter.
    brief: Try to get rid of your cards first. [Threes]() are weakest. [Aces]() are [high](aces), and [twos](best) beat even them.
    means:
      power(card): height(card, aces) + (len(ranks) if card.rank == best else 0)

  - id: order_example
    say: From weak to strong, these go [3♣, 10♦, K♠, A♥ and 2♣](row).
    example:
      given: put(row, hand[player])
      expect: all(power(row[i]) < power(row[i + 1]) for i in range(4))
      draw: position
      show: [[{of: "hand[player]", label: "-", spread: apart}]]
      on_card: no

deal:
  - id: share_out
    say: Shuffle, and deal out all the cards. Uneven hands are fine.
    brief: Shuffle, and deal out all the cards.
    zones:
      hand[player]: {face: own, spread: fan}
      pile: {spread: right}
    each_deal: {latest: no_cards, leader: nobody, finished: 0}
    labels: {finished: "-"}
    keep: {president: nobody, beggar: nobody}
    do: |
      put(all_cards, pack)
      shuffle(pack)
      deal_all(pack, hand)
      count(deals)

  - id: first_start
    say: "[In the first deal](~first), the player on the dealer’s [left](side) starts."
    brief: "[In the first deal](~first), the player on the dealer’s [left](side) starts."
    run_on: yes
    do: |
      if first(president == nobody):
        player = next(dealer, side)
      else:
        go(swapping)

play:
  - id: open
    phase: turns
    say: "[To start a pile](~fresh), play any card, or several with the same number or picture."
    brief: "[Start a pile](~fresh) with a card, or a set with the same number or picture."
    told: "{player} starts with {group}"
    must:
      group: sets(1, hand[player])
    when:
      fresh: not latest
    do: |
      put(group, pile)
      latest = group
      leader = player

  - id: beat
    say: On your turn, you may beat the last cards played, with [just as many](same_size) matching cards of a [higher](way) rank.
    brief: You may beat the last play with a [higher](way) card or set, [of the same size](same_size).
    told: "{player} plays {group}"
    may:
      group: sets(1, hand[player])
    when:
      same_size: len(group) == len(latest)
      stronger: compare(way, power(group[0]), power(latest[0]))
    do: |
      put(group, pile)
      latest = group
      leader = player
    picture:
      draw: move
      show: [[{of: "hand[player]", label: Your hand}, pile]]
      when: len(pile) == 2 and len(group) == 2 and len(hand[player]) < 8 and 3 < group[0].value < 11
      on_card: yes
      caption: It takes a pair to beat a pair. A single card will never do, however strong.

  - id: pass_turn
    say: Or you may pass, and still play on a later turn.
    brief: Or you may pass, and still play later.
    run_on: yes
    ruling: Some shut a player who passes out of the rest of that pile. Letting them back in needs no remembering.
    note: In some families, once you pass you must wait for the next pile.
    told: "{player} passes"
    may: {}

  - id: go_out
    say: "[The first player with no cards](~empty, first) is President, and scores [two](big) points. [The next](second) scores [one](small)."
    brief: "[The first with no cards](~empty, first) is President, scoring [2](big). [The next](second) scores [1](small)."
    told: "{player} has no cards left"
    keep:
      points[player]: 0
    means:
      holding: "[p for p in players if hand[p]]"
    when:
      empty: not hand[player]
    do: |
      if first(not finished):
        president = player
        score(big, points[player])
      elif second(finished == 1):
        score(small, points[player])
      finished += 1

  - id: last_left
    say: "[The last player with cards](alone) is the Beggar."
    brief: "[The last](alone) is the Beggar."
    run_on: yes
    ruling: The loser has many names, most of them rude.
    told: "{beggar} is the Beggar"
    when:
      alone: len(holding) == 1
    do: |
      beggar = the(holding)
      go(next_deal)

  - id: clear
    say: "[When everybody else has passed](all_passed), put the pile aside. Whoever played last starts a new pile, or else the next player with cards."
    brief: "[When all the others pass](all_passed), whoever played last starts a new pile, or else the next player who still has cards."
    told: The others have passed, so {cards} are put aside
    when:
      all_passed: next(player, turn_passes.side, holding + leader) == leader
    do: |
      discard(pile)
      latest = no_cards

  - use: turn_passes
    say: Take turns [clockwise](side).
    do: player = next(player, side, holding)

  - id: deal_again
    phase: next_deal
    say: The Beggar gathers the cards, and deals again.
    brief: The Beggar deals next,
    do: |
      dealer = beggar
      go(deal)

  - id: tribute
    phase: swapping
    say: Then the Beggar gives the President their [highest](best) card.
    brief: and gives the [highest](best) card in their hand to the President.
    run_on: yes
    do: |
      put(having(best, {c: power(c) for c in hand[beggar]})[0], hand[president])
      player = president
    picture:
      draw: move
      show: [[{of: "hand[beggar]", label: The Beggar}, {of: "hand[president]", label: The President}]]
      seats: no
      on_card: no
      caption: Life is unfair! The Beggar’s best card goes to the President.

  - id: give_back
    say: The President gives back any card, and starts the first pile.
    brief: The President returns any card, and starts.
    run_on: yes
    note: Some families swap two cards, and have the second and second-last players swap one.
    told: "{player} gives back {card}"
    must:
      card: hand[player]
    do: |
      put(card, hand[beggar])
      go(turns)

end:
  - id: finish
    say: "[When a deal ends with somebody on [five](goal) points [or more](enough)](reached), the [highest](best) score wins. Players who tie share the win."
    brief: "[When a deal ends with somebody on [5](goal) [or more](enough)](reached), the [highest](best) score wins. Players who tie share the win."
    ruling: President has no fixed length, and many play with no score at all. Five points make a game of a few deals.
    as_soon_as:
      reached: compare(enough, max(points), goal)
    during: next_deal
    do: "win(having(best, {p: points[p] for p in players}))"

tips:
  - id: low_first
    say: "[Play whenever you can](playing), and get rid of your [lowest](which) cards first. As President, give your [lowest](which) away."
    means:
      weakness(card): playing(len(all_cards)) + which * power(card)
    prefer:
      open: weakness(group[0])
      beat: weakness(group[0])
      give_back: weakness(card)

  - id: whole_sets
    say: Start a pile with the [most](which) matching cards that you can.
    prefer:
      open: which * len(group)

variants:
  - id: to-11
    title: A long game
    rules:
      - id: finish
        say: "Play on, and stop [when a deal ends with somebody on [eleven](goal) points [or more](enough)](reached). The [highest](best) score wins."
