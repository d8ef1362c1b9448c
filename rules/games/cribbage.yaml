format: 2
game: Cribbage
also_called: [Crib]

panel:
  expect: An old favourite with a language all its own. Nothing is better for quick adding up.
  rowdy: 1
  learning: Takes a few deals
  skills: [Adding up, Spotting patterns, Planning ahead]
  age: 10
  players: 2
  cards: An [ordinary pack](pack)
  equipment: A cribbage board, or a pencil and paper
  winner: The first to [121](finish.goal) points

terms:
  crib: An extra hand in Cribbage, made of two cards from each player. It scores for the dealer.
  starter: The card that is turned up in Cribbage, and counts as part of every hand.

start:
  - id: values
    say: "[Jacks, queens and kings](pictures) count [ten](most), an [ace]() [one](), and the rest their number. In runs, [aces]() are low and suits do not matter."
    brief: "[Jacks, queens and kings](pictures) count [10](most), and [aces]() [1](). A run is cards in order, of any suits, with [aces]() low and [kings]() high."
    means:
      worth(card): most if card.rank in pictures else card.value
      other(p): the(players - p)

deal:
  - id: share_out
    say: Shuffle, and deal [six](size) cards each.
    brief: Shuffle, and deal [6](size) each.
    zones:
      hand[player]: {face: own, spread: fan}
    keep:
      points[player]: 0
    do: |
      put(all_cards, pack)
      shuffle(pack)
      deal(size, pack, hand)
      count(deals)

  - id: lay_away
    phase: choosing
    say: Each put [two](size) [face down](face) to make the crib, an extra hand for the dealer.
    brief: Each player puts [2](size) [face down](face) in the crib, an extra hand for the dealer.
    run_on: yes
    told: "{player} puts {given} in the crib"
    zones:
      crib: {face: face}
    each: "[other(dealer), dealer]"
    must:
      given: choose(size, hand[player])
    do: put(given, crib)

  - id: turn_up
    phase: starting
    say: Then turn a card from the pack [face up](face). This is the starter.
    brief: Turn a card [face up](face) as the starter.
    run_on: yes
    ruling: By custom the dealer’s opponent cuts the pack first. That changes nothing in a shuffled pack.
    told: "The starter is {cards}"
    zones:
      starter: {face: face}
    do: deal(1, pack, starter)
    picture:
      draw: position
      show: [[{of: "hand[other(dealer)]", label: Your hand}, crib, starter]]
      seats: no
      on_card: no
      caption: Ready to play. Nobody looks at the crib until the show.

  - id: heels
    say: "[If it is a [jack](rank)](is_jack), the dealer scores [two](prize)."
    brief: "[If it is a [jack](rank)](is_jack), the dealer scores [2](prize)."
    run_on: yes
    told: "{scorer} scores {scored} for his heels"
    when:
      is_jack: starter.top.rank == rank
    do: score(prize, points[dealer])

play:
  - id: first_card
    heading: The play
    say: The dealer’s opponent starts.
    brief: The non-dealer starts.
    do: player = other(dealer)

  - id: lay
    phase: pegging
    say: Take turns to lay a card in front of you, calling out the total of the cards so far. The total can go [up to](within) [31](limit).
    brief: Take turns to lay a card in front of you, calling the total of both players’ cards, [up to](within) [31](limit).
    run_on: yes
    told: "{player} lays {card}, making {total}"
    labels: {total: "-"}
    zones:
      played[player]: {spread: right, label: cards}
    each_deal: {total: 0, laid: no_cards}
    means:
      fits(card): compare(within, total + worth(card), limit)
    must:
      card: hand[player]
    when: fits(card)
    do: |
      put(card, played[player])
      total += worth(card)
      laid += [card]

  - id: say_go
    say: "[If you cannot lay a card](otherwise), say “Go.”"
    brief: "[If you cannot](otherwise), say “Go,” and the other player carries on alone."
    run_on: yes
    otherwise: {}

  - id: peg_fifteen
    say: Score [two](prize) [for making the total [fifteen](target)](made).
    brief: Score [2](prize) [for making [15](target)](made).
    told: "{scorer} scores {scored} for fifteen"
    after: lay
    when:
      made: total == target
    do: score(prize, points[player])

  - id: peg_pair
    say: Score [two](prize) for a [pair](size), by matching the last card’s [number or picture](trait).
    brief: Score [2](prize) for a [pair](size) with the last card’s [number or picture](trait).
    run_on: yes
    told: "{scorer} scores {scored} for matching"
    means:
      match(one, another): alike(trait, one, another)
      pair_points(row): prize * len(choose(size, top_run(row, match)))
    after: lay
    do: score(pair_points(laid), points[player])

  - id: peg_more
    say: "[Three](few) alike in a row score [six](small), and [four](many) score [twelve](big)."
    brief: Score [6](small) for [three](few) alike in a row, or [12](big) for [four](many).
    run_on: yes
    after: lay
    so: "[pair_points([c for c in all_cards if c.rank == ranks[0]][:n]) for n in [few, many]] == [small, big] and many == len(suits)"

  - id: peg_run
    say: When the last [three](least) [or more]() cards make a run, in any order, score a point for each.
    brief: When the last [3](least) [or more]() make a run, in any order, score a point a card.
    run_on: yes
    told: "{scorer} scores {scored} for a run"
    means:
      run_points(row): max([0] + [n for n in range(least, len(row) + 1) if is_run(row[len(row) - n:])])
    after: lay
    do: score(run_points(laid), points[player])

  - id: peg_example
    say: After the [4♣ and 6♥](before), your [5♠](card) makes [fifteen]() and a run of [three](). That scores [five](scored).
    example:
      given: |
        lay(before, played)
        laid = before
        total = 10
        put(card, hand[player])
        put("9C 9D 2H", hand[dealer])
        put("QH", starter)
      from: pegging
      until: peg_run
      expect: points[player] == scored
      draw: position
      moment: after
      show: [[{of: "played[players[0]]", label: Yours}, {of: "played[dealer]", label: The dealer’s}]]
      seats: no
      mark: card
      on_card: no

  - id: last_card
    say: "[When neither of you can lay a card](jammed), whoever laid the last scores [one](prize), or [two](exact) [for making [31](top)](full). Then start a new total."
    brief: "[When neither can lay](jammed), whoever laid last scores [1](prize), or [2](exact) [if the total is [31](top)](full). Then begin afresh, with a new total."
    told: "{scorer} scores {scored} for the last card"
    when:
      jammed: not any(fits(card) for card in cards(hand))
    do: |
      score(exact if full(total == top) else prize, points[player])
      total = 0
      laid = no_cards

  - id: play_on
    say: The other player goes next, [until all the cards are laid](~cards_left).
    brief: The other player goes next. Play [until all the cards are laid](~cards_left).
    run_on: yes
    do: |
      player = other(player)
      if cards_left(not any(hand)):
        go(showing)

  - id: show_hand
    phase: showing
    heading: The show
    say: Now count the dealer’s opponent’s cards, then the dealer’s, and then the crib. Use the starter with each, to make [five]() cards.
    brief: Pick your cards up again. Score the non-dealer’s, then the dealer’s, then the crib, adding the starter to each.
    told: "{next_player} counts {cards}"
    labels: {counts_made: "-"}
    each_deal: {counts_made: 0, shown: no_cards}
    means:
      in_order: "[played[other(dealer)], played[dealer], crib]"
      counted: shown + starter
    do: |
      player = [other(dealer), dealer, dealer][counts_made]
      shown = in_order[counts_made]
      show(shown)
      counts_made += 1

  - id: fifteens
    say: Each different way of making [fifteen](target) scores [two](prize).
    brief: Every different group that adds up to [15](target) scores [2](prize).
    told: "{scorer} scores {scored} for fifteens"
    means:
      for_fifteens(held): "prize * len(adding_to(target, {c: worth(c) for c in held}))"
    do: score(for_fifteens(counted), points[player])

  - id: pairs
    say: Each [pair](size) scores [two](prize).
    brief: Each [pair](size) scores [2](prize).
    run_on: yes
    told: "{scorer} scores {scored} for pairs"
    means:
      for_pairs(held): prize * len([two for two in sets(size, held) if len(two) == size])
    do: score(for_pairs(counted), points[player])

  - id: show_runs
    say: Each way of making your [longest](best) run, of [three](least) [or more](), scores a point a card.
    brief: Each way of making your [longest](best) run, of [3](least) [or more](), scores a point a card.
    run_on: yes
    told: "{scorer} scores {scored} for runs"
    means:
      for_runs(held): "len(cards(having(best, {run: len(run) for run in runs(least, held)})))"
    do: score(for_runs(counted), points[player])

  - id: flush
    say: "[A hand of a single [suit](trait)](is_flush) scores [four](plain), or [five](full) [if the starter matches](whole). [The crib needs](~is_hand) all [five](full)."
    brief: "[A hand of a single [suit](trait)](is_flush) scores [4](plain), or [5](full) [if the starter matches](whole). [In the crib](~is_hand), this bonus needs all [5](full)."
    run_on: yes
    told: "{scorer} scores {scored} for a flush"
    when:
      is_flush: alike(trait, shown)
    do: |
      if whole(alike(trait, counted)):
        score(full, points[player])
      elif is_hand(shown != crib):
        score(plain, points[player])

  - id: nob
    say: Holding the [jack](rank) of the starter’s suit scores [one](prize), “for his nob”.
    brief: Holding the [jack](rank) of the starter’s suit scores [1](prize).
    run_on: yes
    told: "{scorer} scores {scored} for his nob"
    when: card_of(rank, starter.top.suit) in shown
    do: score(prize, points[player])

  - id: show_example
    say: Here the [7]() and each [8]() make [fifteen](), the [eights]() are a pair, and [7, 8, 9]() can be made in [two]() ways. That is [4]() + [2]() + [6](), or [twelve](scored) points.
    example:
      given: |
        put("7C 8D 8S 9H", played[player])
        put("KC", starter)
        put("2C 3D JS QH", played[dealer])
        put("AS 4H 10D KD", crib)
      from: showing
      until: show_runs
      expect: points[player] == scored
      draw: position
      show: [[{of: "played[players[0]]", label: Your hand, spread: apart}, starter]]
      badges: [{of: scored, label: Points}]
      seats: no
      on_card: yes

  - id: next_hand
    say: "[After the crib](done), take turns to deal."
    brief: "[After scoring the crib](done), the other player deals."
    do: |
      if done(shown == crib):
        go(next_deal)
      else:
        go(showing)

  - id: new_dealer
    phase: next_deal
    say: The new dealer has the crib.
    told_in: next_hand
    run_on: yes
    do: |
      dealer = other(dealer)
      go(deal)

end:
  - id: finish
    say: "[The first to [reach](enough) [121](goal) points](reached) wins at once, even in the middle of a deal."
    brief: "[The first to [reach](enough) [121](goal)](reached) wins at once."
    note: Some families play “muggins”. If you miss any points, the other player calls out and scores them.
    as_soon_as:
      reached: compare(enough, max(points), goal)
    do: win([p for p in players if compare(enough, points[p], goal)])

tips:
  - id: keep_points
    say: Keep the cards that already score [most](which) for fifteens, pairs and runs.
    means:
      in_hand(held): for_fifteens(held) + for_pairs(held) + for_runs(held)
    prefer:
      lay_away: which * in_hand(hand[player] - given)

  - id: take_points
    say: In the play, take points when you can, [for [fifteen](peg_fifteen.target)](by_total), [a match](by_pair) or [a run](by_run).
    prefer:
      lay: by_total(peg_fifteen.prize * (total + worth(card) == peg_fifteen.target)) + by_pair(pair_points(laid + [card])) + by_run(run_points(laid + [card]))

  - id: beware_five
    say: Try not to make the total [five or 21](risky). So many cards count [ten]()!
    avoid:
      lay: total + worth(card) in risky

variants:
  - id: to-61
    title: Once round the board
    rules:
      - id: finish
        say: "For a shorter game, stop [as soon as somebody [reaches](enough) [61](goal) points](reached)."
