format: 2
game: War for More

panel:
  expect: War with an extra army, and far more wars to fight.
  rowdy: 4
  learning: Easy, once you know War
  skills: [Comparing numbers, Spotting matches]
  age: 5
  players: 3
  cards: An [ordinary pack](pack)
  equipment: None
  winner: The last player with any cards

start:
  - id: aim
    say: This is War with an extra army. Capture the other players’ cards until yours is the last army on the table. Suits do not matter.
  - use: aces_high
    brief: "[Aces]() are [high](aces), then [kings, queens and jacks]()."
    run_on: yes

deal:
  - id: share_out
    say: Shuffle, and put [one](spare) card away in the box. Deal out the rest, so that everybody has a stack of [17](share) cards, [face down](face).
    brief: Shuffle. Put [1](spare) card away, and deal stacks of [17](share), [face down](face).
    zones:
      stack[player]: {face: face}
      front[player]: {spread: apart, label: battle}
      spoils: {face: face, label: middle}
    keep: {fighting: players, wars: 0, was_grand: no, victor: nobody}
    do: |
      shuffle(pack)
      deal(spare, pack, discards)
      deal_all(pack, stack)
    so: all(len(stack[p]) == share for p in players)

play:
  - id: battle
    say: All together, turn your top card [face up](face). This is a battle.
    brief: In a battle, you all turn a card [face up](face).
    told: The players turn up {cards}
    means:
      showing: "[front[p].top for p in fighting]"
    do: |
      for p in fighting:
        deal(1, stack[p], front[p])
      turn(showing, face)
      wars = 0
      was_grand = no
      count(battles)

  - id: capture
    phase: comparing
    say: "[If the cards are all different](unequal), the [highest](best) captures the lot. Keep the cards that you capture in a heap beside you."
    brief: "[If all differ](unequal), the [highest](best) wins them. Keep your winnings in a heap."
    told: "{victor} captures {cards}"
    zones:
      heap[player]: {face: down}
    means:
      strongest: "the(having(best, {p: power(front[p].top) for p in fighting}))"
    when:
      unequal: not matched
    do: |
      victor = strongest
      put(front, heap[victor])
      put(spoils, heap[victor])
      go(play)
    picture:
      draw: move
      show: [[front]]
      when: not wars and len(fighting) == 3 and all(power(card) < 11 for card in showing) and strongest == players[1]
      mark: front[strongest].top
      caption: The cards are all different, so the ringed card captures them.

  - id: match
    say: "[If any [two](count) cards have the same [number or picture](trait)](matched), even small ones, everybody goes to war."
    brief: "[If any [two](count) cards share a [number or picture](trait)](matched), it is war!"
    means:
      matched: any(alike(trait, some) for some in choose(count, showing))
    keep: {hidden: 0}
    do: hidden = war.usual

  - id: war
    phase: warring
    say: You each lay [one](usual) card [face down](down) and then another [face up](up). The new cards decide who captures everything, or start another war.
    brief: You all lay [1](usual) card [face down](down) and another [face up](up). The new cards fight for the lot.
    run_on: yes
    told: It is war! The players lay {cards}
    do: |
      for p in fighting:
        deal(hidden + 1, stack[p], front[p])
        turn(front[p][-hidden - 1:-1], down)
        turn(front[p].top, up)
      wars += 1
      go(comparing)
    picture:
      draw: position
      show: [[front]]
      when: wars == 1 and not was_grand and len(fighting) == 3 and not matched and power(front[players[0]][0]) == power(front[players[1]][0]) < power(front[players[2]][0]) and strongest == players[0]
      mark: front[strongest].top
      on_card: yes
      caption: Even a small match sends everybody to war, so the best of the first cards wins nothing. The ringed card captures them all.

  - id: war_prize
    say: "[With everybody still in](all_in), [an ordinary war](~ordinary, fought) wins [nine](first) cards, and [a double war](~short) wins [fifteen](second)."
    run_on: yes
    before: capture
    when:
      fought: wars
      short: wars - 1 <= 1
      all_in: len(fighting) == len(players)
      ordinary: not was_grand
    so: len(cards(front)) == (first if wars == 1 else second)

  - id: grand_war
    say: "[If all [three](count) cards match](alike), it is a grand war, and you each lay [two](more) cards [face down](war.down) before you turn the next. [There is never another grand war in the same battle](once), so any later match is an ordinary war."
    brief: "[If all [three](count) match](alike), and [have not done so before in this battle](once), lay [2](more) [face down](war.down) before you turn the next."
    after: match
    when:
      three: len(fighting) == count
      alike: alike(match.trait, showing)
      once: not was_grand
    do: |
      hidden = more
      was_grand = yes

  - id: new_stack
    say: "[When your stack runs out](empty, too_few), even in the middle of a war, shuffle your heap to make a new stack."
    brief: "[When your stack runs out](empty, too_few), shuffle your heap to remake it."
    ruling: If cards are never mixed, a game can go round in a circle for ever.
    told: It is time to shuffle
    unsaid: {has_heap: An empty heap would make no stack.}
    means:
      needed: hidden + 1 if any(front) else 1
      running_out: "[p for p in fighting if has_heap(heap[p]) and too_few(len(stack[p]) < needed)]"
    as_soon_as:
      empty: running_out
    during: [play, warring]
    do: |
      for p in running_out:
        shuffle(heap[p])
        put(stack[p], heap[p])
        put(heap[p], stack[p])

  - id: drop_out
    say: "[If you have too few cards for a battle or a war](short), you drop out, and your last cards join those in the middle. The other [two]() play on, with an ordinary war for every tie."
    brief: "[If you have too few cards to fight](short), you drop out, and they go to the winner of that battle."
    ruling: Rule books do not say what becomes of a player who runs short while two others can fight on.
    told: That leaves {fighting} in the game
    as_soon_as:
      short: any(len(stack[p]) < needed for p in fighting)
    during: [play, warring]
    do: |
      fighting = [p for p in fighting if len(stack[p]) >= needed]
      put([stack[p] for p in players if p not in fighting], spoils)

end:
  - id: last_army
    say: When just [one](count) player is still in the game, that player wins.
    brief: The last [one](count) in the game wins.
    after: drop_out
    when: len(fighting) == count
    do: win(fighting)

  - id: no_army
    say: "[If nobody remains](none), it is a draw."
    brief: "[If nobody remains](none), it is a draw."
    run_on: yes
    ruling: The last players can run short in the same war, and none has a better claim than another.
    after: drop_out
    when:
      none: not fighting
    do: draw()

  - id: draw_example
    say: The last cards of all are the [5♣, 5♥ and K♠](last). The match starts a war that nobody can fight, so it is a draw.
    example:
      printed: no
      given: lay(last, front)
      from: comparing
      until: no_army
      expect: drawn
      show: [[front]]

tips:
  - id: short_game
    say: Whoever drops out first can be the referee, and call out who wins each battle.

variants:
  - id: quick-war-for-more
    title: Quick War for More
    rules:
      - id: new_stack
        say: For a short game, stop [when your stacks run out](empty), and count your heaps. Whoever has captured the [most](best) cards wins, and equal heaps share the win.
        brief: "[When your stacks run out](empty), whoever has captured the [most](best) cards wins."
        unsaid: {}
        means:
          needed: hidden + 1 if any(front) else 1
          running_out: "[p for p in fighting if len(stack[p]) < needed]"
        do: "win(having(best, {p: len(heap[p]) for p in players}))"
        drops: [drop_out, last_army, no_army, draw_example, short_game]
