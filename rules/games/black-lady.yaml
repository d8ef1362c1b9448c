format: 2
game: Black Lady
also_called: [Hearts]

panel:
  expect: A sly game in which you try not to win tricks, and hope that somebody else gets the Lady.
  rowdy: 2
  learning: Takes a deal or so
  skills: [Planning ahead, Remembering cards, Adding up]
  age: 7
  players: 3 to 7, best with 4
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The player with the [lowest](finish.best) score

start:
  - use: about_tricks
  - use: aces_high
    run_on: yes
  - id: penalties
    run_on: yes
    say: But beware, for points are bad! Every [heart](suit) that you take costs you [one](small) point, and the [Q♠](lady), the Black Lady herself, costs [13](big).
    brief: Points are bad. Each [heart](suit) that you take counts [1](small) point, and the [Q♠](lady) counts [13](big).
    means:
      cost(card): big if card == lady else small if card.suit == suit else 0

  - id: even_pack
    say: The cards must share out evenly, as they do for [four](). [With [three](a) players](uneven), take out the [2♣](out_a). With [five](b), take out the [2♣ and 2♦](out_b). With [six](c), take out all the [twos](rank). With [seven](d), take out the [2♣, 2♦ and 2♠](out_d).
    brief: "[With [3](a) players](uneven), remove the [2♣](out_a). With [5](b), remove the [2♣ and 2♦](out_b). With [6](c), remove all [twos](rank). With [7](d), remove the [2♣, 2♦ and 2♠](out_d)."
    ruling: Rules differ over which twos go. This order keeps every heart in the game for as long as possible.
    when:
      uneven: len(players) in [a, b, c, d]
    do: |
      out = [[out_a], out_b, [card_of(rank, suit) for suit in suits], out_d]
      discard(out[position(len(players), [a, b, c, d])])
    so: len(pack) % len(players) == 0

deal:
  - id: share_out
    say: Shuffle and deal out all the cards.
    brief: Shuffle, and deal out all the cards.
    zones:
      hand[player]: {face: own, spread: fan}
      table[player]: {label: place}
      taken[player]: {face: down, label: tricks}
    do: |
      put(taken, pack)
      shuffle(pack)
      deal_all(pack, hand)
      count(deals)

  - id: choose_passes
    phase: choosing
    say: Choose [[three](count) cards](chosen) to get rid of, and lay them [face down](face).
    brief: Everybody chooses [[3](count) cards](chosen), and lays them [face down](face).
    run_on: yes
    told: "{player} chooses to pass on {card}"
    zones:
      passing[player]: {face: face, label: unwanted cards}
    may:
      card: hand[player]
    do: |
      put(card, passing[player])
      if chosen(len(passing[player]) == count):
        player = next(player, pass_on.side)

  - id: pass_on
    say: "[When everybody is ready](ready), pass them to the player on your [left](side), and pick up the cards that come to you."
    brief: "[When all are ready](ready), pass them to the [left](side), and pick up those passed to you."
    run_on: yes
    when:
      ready: len(passing[player]) == choose_passes.count
    do: |
      for p in players:
        put(passing[p], hand[next(p, side)])
      go(play)
    picture:
      draw: move
      show: [[{of: passing, spread: fan}]]
      on_card: no
      caption: Everybody passes [three](choose_passes.count) cards to the [left](pass_on.side) at the same time.

play:
  - use: first_lead

  - use: follow_suit
    phase: tricks
  - use: play_any
    ruling: Many rules forbid points on the first trick, or leading a heart before one has been thrown away. The older game allows any card, which is simplest.
    note: Some families do not let you lead a heart until somebody has thrown one away.
  - use: turn_passes

  - id: take_trick
    say: "[When everybody has played](all_played), the [highest](best) card of the suit that was led wins the trick. There are [no trumps]()."
    brief: "[When all have played](all_played), the [highest](best) card of the suit led wins. [No other suit can win]()."
    ruling: Rules that never mention trumps leave new players wondering.
    told: "{next_player} wins the trick"
    means:
      winning: "the(having(best, {card: power(card) for card in cards(table) if card.suit == led.suit}))"
    when:
      all_played: table[player]
    do: player = players[position(winning, cards(table))]
    picture:
      draw: position
      show: [[table]]
      when: penalties.lady in cards(table) and led.suit == "diamonds" and len([c for c in cards(table) if c.suit != led.suit]) == 1
      mark: table[player]
      badges: [{of: led, label: Led}, {of: winning, label: Takes}]
      on_card: yes
      caption: Somebody had no [diamonds](), and has slipped in the Black Lady. The marked card takes the trick, and [13](penalties.big) points with it!

  - id: gather
    say: The winner keeps the cards in a pile.
    brief: The winner keeps the trick.
    told: "{player} gathers up {cards}"
    after: take_trick
    do: |
      put(table, taken[player])
      led = no_card
  - use: lead
  - use: play_on

  - id: score
    phase: scoring
    say: Count the points in your tricks, and add them to your score.
    brief: Add the points in your tricks to your score.
    labels: {total: score}
    keep:
      total[player]: 0
    means:
      points(p): sum(cost(card) for card in taken[p])
    do: |
      for p in players:
        total[p] += points(p)

  - id: points_in_deal
    say: There are [26](usual) in every deal, or [25](fewer) with [six](size) players.
    run_on: yes
    before: score
    so: sum(points(p) for p in players) == (fewer if len(players) == size else usual)

  - id: moon
    say: "[If you take every [heart]() and the Black Lady too](all_points), you have shot the moon! Instead of adding points, take [26](prize) off your score. It can even go below [zero]()."
    brief: "[If you took every [heart]() in play and the [Q♠]()](all_points), take [26](prize) off your score instead, even below [zero]()."
    ruling: Some rules add 26 to everybody else. Taking it off needs only one sum. It is 26 even with six players, whose pack holds 25 points.
    note: When somebody shoots the moon, some families add 26 to every other score instead.
    means:
      scorers: "[p for p in players if points(p)]"
    instead_of: score
    when:
      all_points: len(scorers) == 1
    do: total[the(scorers)] -= prize

  - id: moon_example
    say: Your tricks hold all the [hearts](suit) and the [Q♠](lady) too. If your score was [40](before), it is now only [14](after).
    example:
      given: |
        put([card for card in pack if card.suit == suit] + [lady], taken[player])
        put([card for card in taken[player] if len(players) == 6 and card.value == 2], discards)
        total[player] = before
      until: moon
      expect: total[player] == after
      show: [[{of: "taken[player]", label: Shooting the moon, spread: right, face: up}]]

  - use: deal_passes
    ruling: Leading first makes a difference, so everybody should have a turn at it.

end:
  - id: finish
    say: "[When a deal ends with somebody on [100](limit) points [or more](enough)](reached), the game is over. The [highest]() score is the loser, and the player with the [lowest](best) score wins."
    brief: "[When a deal ends with somebody on [100](limit) [or more](enough)](reached), the player with the [lowest](best) score wins."
    ruling: The old game only names a loser, whoever reaches the target. Children like a winner too, so the lowest score wins.
    means:
      leaders: "having(best, {p: total[p] for p in players})"
    after: score
    when:
      reached: compare(enough, max(total), limit)
    do: win(the(leaders))

  - id: tie
    say: "[Players who tie](level) share the win."
    brief: "[Players who tie](level) share the win."
    run_on: yes
    ruling: Rules seldom say, yet ties are common, above all with many players.
    instead_of: finish
    when:
      level: len(leaders) > 1
    do: win(leaders)

  - id: agreed_target
    say: You can agree on a different target before you start.
    run_on: yes
    no_mechanics: The target is the players’ choice. The usual one is played, and a shorter game as a variation.

  - id: tie_example
    say: The dealer is caught with the [Q♠](lady), and goes past the limit. You and a friend are level, with the best score, so the [two](sharers) of you share the win.
    example:
      given: |
        put([card for card in pack if card.suit == penalties.suit], taken[dealer])
        put([card for card in taken[dealer] if len(players) == 6 and card.value == 2], discards)
        put(taken[dealer][:1], taken[players[0]])
        put(lady, taken[dealer])
        for p in players[2:]:
          total[p] = 90
        total[players[1]] = 1
      from: scoring
      until: tie
      expect: len(winners) == sharers
      show: [["taken[dealer]"]]
      printed: no

tips:
  - id: pass_high
    say: Big cards win tricks, so pass on your [highest](unwanted) ones, and lead your [lowest](safe).
    prefer:
      choose_passes: unwanted * power(card)
      lead: safe * power(card)

  - id: duck
    say: When you follow suit, play your [highest](best) card that is still [below](which) the winning card. If you have none, play your [lowest](fallback).
    means:
      is_safe(card): compare(which, power(card), power(winning))
    prefer:
      follow_suit: best * power(card) if is_safe(card) else fallback * power(card)

  - id: dump
    say: When you cannot follow suit, seize your chance. Throw away the card that costs [most](which).
    prefer:
      play_any: which * cost(card)

  - id: dump_high
    say: Among cards that cost the same, throw the [highest](which).
    run_on: yes
    prefer:
      play_any: which * power(card)

variants:
  - id: three-deals
    title: A quick game
    rules:
      - id: count_deals
        follows: points_in_deal
        drops: [agreed_target, tie_example]
        say: Keep count of the deals on the score sheet.
        labels: {deals: "-"}
        keep: {deals: 0}
        before: score
        do: deals += 1
      - id: finish
        say: Stop [after [three](length) deals](over). The player with the [lowest](best) score wins.
        brief: "[After [3](length) deals](over), the player with the [lowest](best) score wins."
        run_on: yes
        when:
          over: deals == length
