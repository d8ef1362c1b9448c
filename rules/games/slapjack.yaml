format: 2
game: Slapjack

panel:
  expect: Cards fly, hands hover, and then everybody pounces. Use an old pack, and take off any rings.
  rowdy: 5
  learning: Very easy
  skills: [Quick reactions, Holding back, Taking turns]
  age: 4
  players: 2 to 6, best with 3
  cards: An [ordinary pack](pack)
  equipment: None
  winner: The last player still in

accept:
  no-difference first_player: Play starts with that seat anyway, but people need telling.

start:
  - id: aim
    say: Watch for the [jacks](slap.jack), and be the quickest to slap them. Each has a J in its corner.

deal:
  - id: share_out
    say: The dealer shuffles and deals out the whole pack. It does not matter if some players get an extra card. Keep yours in a stack, [face down](face), without looking.
    brief: Shuffle, and deal all the cards into a stack each, [face down](face).
    zones:
      stack[player]: {face: face}
    do: |
      shuffle(pack)
      deal_all(pack, stack)

play:
  - use: first_player

  - id: flip
    phase: turns
    run_on: yes
    say: On your turn, flip your top card [face up](face) onto a pile in the middle. Turn it away from you, so that everybody sees it together. [A [jack](slap.jack) has to be slapped before play goes on](~clear).
    brief: On your turn, flip your top card [face up](face) onto a middle pile. [Never cover a [jack](slap.jack)](clear).
    told: "{player} flips {cards}"
    zones:
      pile: {face: face, label: middle pile}
    keep: {flipper: nobody}
    may: {}
    when:
      clear: not jack_shows
    do: |
      deal(1, stack[player], pile)
      flipper = player
      count(cards)
    picture:
      draw: move
      show: [[{of: "stack[player]", label: Your stack}, pile]]
      when: len(pile) > 2 and stack[player].top.value < 10
      on_card: no
      caption: Anything but a [jack](slap.jack) just stays on the pile. Hands off!

  - use: turn_passes
    say: Take turns [clockwise](side), skipping anybody [whose stack has run out](~holding).
    brief: Take turns [clockwise](side), among those [with cards](holding).
    after: flip
    means:
      next_holder: the(([p for p in circle(player, side) if holding(stack[p])] + [player])[:1])
    do: player = next_holder

  - id: slap
    say: Anybody may slap the pile, with a flat hand. The first to slap a [jack](jack) wins the whole pile, and shuffles it into their stack. In a tangle of hands, the hand underneath wins.
    brief: Anybody may slap the pile. The first to slap a [jack](jack) shuffles the pile into their stack.
    ruling: Some rule books put the pile under the stack. Shuffling it in keeps anybody from knowing when the jack will come back.
    note: Some families make you flip and slap with the same hand.
    told: "{slapper} slaps the jack, and wins {cards}"
    means:
      jack_shows: any(card.rank == jack for card in tops([pile]))
    may:
      slapper: playing
    by: slapper
    when: pile
    do: |
      put(pile, stack[slapper])
      shuffle(stack[slapper])
      count(jacks)
    picture:
      draw: move
      show: [[{of: "stack[slapper]", label: Your stack}, pile]]
      when: slapper == players[0] and all(stack) and len(pile) > 3
      mark: pile.top
      says: {slapper: Slap!}
      on_card: yes
      caption: A [jack](slap.jack)! The quickest hand wins every card in the middle.

  - id: wrong_slap
    say: "[If you slap any other card](~mistake), give the top card of your stack, [if you have any](some), to the player who flipped it. It goes [under](where) their stack."
    brief: "[If you slap any other card](~mistake), whoever flipped it puts your top card, [if you have any](some), [under](where) their stack."
    told: "{slapper} slaps by mistake"
    instead_of: slap
    when:
      mistake: not jack_shows
    do: |
      if some(stack[slapper]):
        put(stack[slapper].top, stack[flipper], where)

  - id: wrong_slap_example
    say: Oops! That picture is the [Q♦](lookalike), so a slap costs you a card.
    example:
      given: |
        put("4C 9H", pile)
        put(lookalike, pile)
        deal(8, pack, stack)
        flipper = dealer
      expect: can(slap) and not jack_shows
      draw: position
      show: [[{of: pile, spread: right}]]

  - id: last_chance
    say: "[If your stack runs out](empty), you miss your turns, but you can still slap."
    brief: "[With no cards](empty), you can still slap."
    as_soon_as:
      empty: not stack[player]
    during: turns
    do: player = next_holder

  - id: drop_out
    say: Win the very next [jack](slap.jack), and you are back in the game. [When somebody else wins it](~won_pile), and [you still have no cards](beaten), you are out.
    brief: "[When a [jack](slap.jack) is won](~won_pile), anybody [with no cards](beaten) is out."
    run_on: yes
    ruling: A player whose last card is a jack has their last chance on that very jack.
    note: Some families let you keep slapping for as long as the game lasts.
    told: That leaves {playing} in the game
    keep: {playing: players}
    after: slap
    when:
      won_pile: not pile
      beaten: any(not stack[p] for p in playing)
    do: playing = [p for p in playing if stack[p]]

end:
  - id: finish
    say: When just [one](count) player is still in, that player wins.
    brief: The last [one](count) still in wins.
    after: drop_out
    when: len(playing) == count
    do: win(playing)

  - id: finish_example
    say: The last players have flipped all their cards, so this slap decides the game.
    example:
      printed: no
      given: |
        put("JS", pile)
        playing = [player, dealer]
      from: turns
      until: finish
      expect: len(winners) == 1
      show: [[stack, pile]]

tips:
  - id: look_first
    say: Look before you slap. [Kings](), and [queens]() too, are easy to mistake for a [jack](slap.jack).
    prefer:
      slap: 1 if jack_shows else -1

  - id: head_start
    say: Grown-ups can give small children a chance by keeping their slapping hand on their head.

variants:
  - id: quick-slapjack
    title: Quick Slapjack
    rules:
      - id: first_to
        follows: finish
        say: For a short game, count out loud [each time that you win the pile](~won_pile). The first player to get to [three](enough) is the winner.
        brief: Count out loud [each time you win the pile](~won_pile). Get to [3](enough) to win.
        keep:
          wins[player]: 0
        after: slap
        when:
          won_pile: not pile
        do: |
          wins[slapper] += 1
          if wins[slapper] == enough:
            win(slapper)
