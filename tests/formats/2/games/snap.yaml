format: 2
game: Snap

panel:
  expect: Quiet, quiet, quiet, and then a great shout. Best played away from sleeping babies.
  rowdy: 5
  learning: Very easy
  skills: [Quick reactions, Matching, Taking turns]
  age: 4
  players: 2 to 6
  cards: An [ordinary pack, an Alphabet pack or a Happy Families pack](pack)
  equipment: None
  winner: Whoever wins all the others’ cards

accept:
  no-difference first_player: The engine starts with that seat anyway, but people need telling.

start:
  - id: aim
    say: Keep your eyes peeled for cards that match, and be the first to shout.
  - use: matching_ranks
    run_on: yes
  - use: matching_letters
  - use: matching_families

deal:
  - id: share_out
    say: Shuffle and deal out the whole pack. It does not matter if some players get an extra card. Keep yours in a stack, [face down](face).
    brief: Shuffle, and deal all the cards into a stack each, [face down](face).
    zones:
      stack[player]: {face: face}
    do: |
      shuffle(pack)
      deal_all(pack, stack)

  - use: first_player
    run_on: yes

play:
  # Nobody chooses a dead heat or a wrong call, so each flip draws a lot: about one shout in 13, and one flip in 52.
  - id: flip
    say: On your turn, flip your top card [face up](face) onto a pile beside your stack.
    brief: On your turn, flip a card [face up](face) onto your pile.
    told: "{player} flips {cards}"
    zones:
      pile[player]: {face: face}
    keep: {flipped: no_card, lot: no_card}
    do: |
      deal(1, stack[player], pile[player])
      flipped = pile[player].top
      lot = at_random(all_cards)
      count(cards)
    picture:
      draw: move
      show: [[stack, pile]]
      when: all(len(pile[p]) > 1 and stack[p] for p in players) and not any(match(stack[player].top, card) for card in tops(pile))
      on_card: no
      caption: Flip your card away from you, so that everybody sees it together.

  - id: turn_over
    say: "[If your stack has run out when your turn comes](empty), shuffle your pile to make a new stack."
    brief: "[If your stack is gone](empty), first shuffle your pile to remake it."
    run_on: yes
    ruling: Without a shuffle, the same cards can miss each other for ever.
    told: "{player} shuffles {cards} to make a new stack"
    before: flip
    when:
      empty: not stack[player]
    do: |
      put(pile[player], stack[player])
      shuffle(stack[player])

  - id: turn_over_example
    say: Your stack has run out, so your pile takes its place.
    example:
      printed: no
      given: |
        deal(3, pack, pile[player])
        deal_all(pack, stack[dealer])
        playing = [player, dealer]
      until: turn_over
      expect: len(stack[player]) == 3
      show: [[stack, pile]]

  - id: race
    phase: looking
    say: "[When the top cards of any piles match](twins, matched), everybody races to shout “Snap!”"
    brief: "[When top cards match](twins, matched), shout “Snap!”"
    told: "{quickest} shouts “Snap!”"
    unsaid: {other: A card never matches itself.}
    keep: {quickest: nobody}
    means:
      heaps: "[snap_pool] + [pile[p] for p in players]"
      showing: cards(heaps) if spread_out else tops(heaps)
      partners: "[card for card in showing if other(card != flipped) and matched(match(card, flipped))]"
      prize: "[heap for heap in heaps if flipped in heap or partners[0] in heap]"
    when:
      twins: partners
    do: quickest = at_random(playing)

  - id: snap
    say: The first to shout wins both piles, and puts them [under](where) their stack.
    brief: The quickest puts both piles [under](where) their stack.
    run_on: yes
    told: "{quickest} wins {cards}"
    after: race
    do: |
      put(prize, stack[quickest], where)
      count(snaps)
    picture:
      draw: move
      show: [[stack, pile]]
      when: all(len(pile[p]) > 1 and stack[p] for p in players) and partners[0] in tops(pile)
      mark: partners + [flipped]
      says: {quickest: Snap!}
      on_card: yes
      caption: The ringed cards match. The quickest player wins both piles.

  - id: spread
    say: With an [Alphabet pack](which), spread out every pile. A new card can match any card that shows, even in its own pile.
    brief: Spread out every pile. A new card can match any card that shows, even in its own pile.
    run_on: yes
    ruling: Each letter has only one partner. With top cards alone, two players wait about fifty flips for a snap, and often never get one.
    keep: {spread_out: no}
    before: share_out
    when:
      letters: this_pack == which
    do: spread_out = yes

  - id: dead_heat
    say: "[If several of you shout together](together), it is a dead heat. Both piles go in the middle, as the snap pool. Watch its top card too, as it can be won like any other pile."
    brief: "[If several shout at once](together), the piles go on a middle pile, which can be won too."
    ruling: The snap pool is the usual way to settle a dead heat. The same call wins it, which is easier for small children.
    note: Some families shout “Snap pool!” to win the cards in the middle.
    told: Somebody else shouts at the same moment, so the snap pool gets {cards}
    zones:
      snap_pool: {label: snap pool}
    instead_of: snap
    when:
      together: lot.rank == ranks[0]
    do: put([heap for heap in prize if heap != snap_pool], snap_pool)
    picture:
      draw: move
      show: [[pile, snap_pool]]
      when: player != dealer and not snap_pool and pile[dealer] and partners[0] == pile[dealer].top
      mark: partners + [flipped]
      says: {player: Snap!, dealer: Snap!}
      on_card: no
      caption: A dead heat! Both piles wait in the middle for another match.

  - id: wrong_call
    say: "[If you shout by mistake](slip), your pile goes onto the snap pool."
    brief: "[If you shout by mistake](slip), your pile goes there."
    run_on: yes
    ruling: Without a forfeit, shouting at every card would win.
    told: "{hasty} shouts “Snap!” by mistake"
    keep: {hasty: nobody}
    when:
      slip: lot == all_cards[-1]
    do: |
      hasty = at_random(playing)
      put(pile[hasty], snap_pool)

  - id: wrong_call_example
    say: Nothing matches, but somebody shouts.
    example:
      printed: no
      given: |
        deal(2, pack, pile)
        deal_all(pack, stack)
        flipped = stack[player].top
        put([card for card in cards(pile) if match(card, flipped)], stack[dealer])
        lot = all_cards[-1]
      from: looking
      until: wrong_call
      expect: not pile[hasty]
      show: [[pile, snap_pool]]

  - id: drop_out
    say: "[If you have no cards in your stack or your pile](beaten), you drop out."
    brief: "[With no cards](beaten), you drop out."
    note: Some families let you keep shouting after you drop out, to win your way back in.
    told: That leaves {playing} in the game
    keep: {playing: players}
    means:
      owned(p): stack[p] + pile[p]
    when:
      beaten: any(not owned(p) for p in playing)
    do: playing = [p for p in playing if owned(p)]

  - use: turn_passes
    say: Everybody else keeps taking turns, going [clockwise](side).
    brief: Take turns [clockwise](side).
    do: |
      player = [p for p in circle(player, side) if p in playing][0]
      go(play)

end:
  - id: finish
    say: When just [one](count) player still has cards, that player wins.
    brief: The last [one](count) with cards wins.
    after: drop_out
    when: len(playing) == count
    do: win(playing)

  - id: finish_example
    say: Your neighbour has run out of cards, and everybody else has already dropped out.
    example:
      printed: no
      given: |
        put(pack, stack[player])
        playing = [player, dealer]
      from: play
      until: finish
      expect: winners == [player]
      show: [[stack]]

  - id: nobody_left
    say: "[If nobody has any](none), it is a draw."
    brief: "[If nobody has any](none), it is a draw."
    run_on: yes
    ruling: A dead heat can send the last cards of both players to the snap pool.
    after: drop_out
    when:
      none: not playing
    do: draw()

  - id: nobody_left_example
    say: The last cards of all match, and it is a dead heat.
    example:
      printed: no
      given: |
        twins = [card for card in pack if card.rank == ranks[0]]
        put(twins[0], pile[player])
        put(twins[1], pile[dealer])
        put(pack, snap_pool)
        playing = [player, dealer]
        flipped = twins[0]
        lot = twins[0]
      from: looking
      until: nobody_left
      expect: drawn
      show: [[pile, snap_pool]]

  - id: early_finish
    say: "Very rarely, with an [ordinary pack or a Happy Families pack](which), [no card can match anybody else’s](stalemate) any more. Then whoever has the [most](best) cards wins."
    brief: "[If no snap can ever come](stalemate), whoever has [most](best) cards wins."
    run_on: yes
    ruling: Very rarely, a player is left with just the four sevens, say, and then nobody could ever shout again.
    means:
      rivals(p): "[card for other in playing if other != p for card in owned(other)] + tops([snap_pool])"
      can_snap: any(match(card, other) for p in playing for other in rivals(p) for card in owned(p))
    after: turn_over
    when:
      squared: this_pack in which
      stalemate: not can_snap
    do: "win(having(best, {p: len(owned(p)) for p in playing}))"

  - id: early_example
    say: You have every card that matches yours, and your neighbour has all the rest.
    example:
      printed: no
      given: |
        put([card for card in pack if card.rank == ranks[0]], pile[player])
        put(pack, stack[dealer])
        playing = [player, dealer]
      from: play
      until: early_finish
      expect: dealer in winners
      show: [[stack, pile]]

tips:
  - id: animal_snap
    say: For extra giggles, each choose an animal, and make its noise instead of shouting “Snap!”

variants:
  - id: quick-snap
    title: Quick Snap
    rules:
      - id: first_to
        follows: finish
        say: For a short game, count your snaps out loud. The first player to win [three](enough) snaps is the winner.
        brief: Count your snaps out loud. Win [3](enough) snaps to win the game.
        keep:
          snaps[player]: 0
        after: snap
        do: |
          snaps[quickest] += 1
          if snaps[quickest] == enough:
            win(quickest)
