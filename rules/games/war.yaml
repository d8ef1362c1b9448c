format: 2
game: War
also_called: [Double War, Battle]

panel:
  expect: Pure luck, sudden swings of fortune and plenty of cheering. It can go on and on, so try Quick War first.
  rowdy: 4
  learning: Very easy
  skills: [Comparing numbers, Winning and losing]
  age: 4
  players: 2
  cards: An [ordinary pack](pack)
  equipment: None
  winner: Whoever captures every card

start:
  - id: aim
    say: Your cards are your army, and you are out to capture the other side. Suits do not matter. After the [10]() come the [jack, queen and king]().
  - use: aces_high
    brief: "[Aces]() are [high](aces), then [kings, queens and jacks]()."
    run_on: yes
    ruling: Rule books disagree about the ace, and many do not say. Most families play it high.

deal:
  - id: share_out
    say: Shuffle and deal out the whole pack, so that you have [26](share) cards each. Keep yours in a stack, [face down](face), and no peeping!
    brief: Shuffle. Deal stacks of [26](share), [face down](face).
    zones:
      stack[player]: {face: face}
      front[player]: {spread: apart, label: battle}
    do: |
      shuffle(pack)
      deal_all(pack, stack)
    so: all(len(stack[p]) == share for p in players)

play:
  - id: battle
    say: At the same moment, you both turn your top card [face up](face) in the middle. This is a battle.
    brief: You both turn your top card [face up](face).
    told: The players turn up {cards}
    keep: {wars: 0}
    means:
      shown(p): power(front[p].top)
      tied: all(shown(p) == shown(player) for p in players)
    do: |
      for p in players:
        deal(1, stack[p], front[p])
      turn(tops(front), face)
      wars = 0
      count(battles)

  - id: capture
    phase: comparing
    say: "[If the cards are different](unequal), the [higher](best) card captures them both. Keep the cards that you capture in a heap beside you, and start the next battle."
    brief: "[If they differ](unequal), the [higher](best) captures both, whatever the suits. Keep your captures in a heap."
    told: "{victor} captures {cards}"
    zones:
      heap[player]: {face: down}
    keep: {victor: nobody}
    means:
      stronger: "the(having(best, {p: shown(p) for p in players}))"
    when:
      unequal: not tied
    do: |
      victor = stronger
      put(front, heap[victor])
      go(play)
    picture:
      draw: move
      show: [[heap, front]]
      when: not wars and all(heap) and all(stack) and all(3 < shown(p) < 10 for p in players)
      mark: front[stronger].top
      on_card: no
      caption: The ringed card is the stronger, so both cards go to that player’s heap.

  - id: war
    phase: warring
    say: "[If the cards are equal](equal), it is war! You each lay [one](hidden) more card [face down](down), and then another [face up](up)."
    brief: "[If they tie](equal), it is war! You each lay [1](hidden) card [face down](down), then another [face up](up)."
    told: It is war! The players lay {cards}
    when:
      equal: tied
    do: |
      for p in players:
        deal(hidden + 1, stack[p], front[p])
        turn(front[p][-hidden - 1:-1], down)
        turn(front[p].top, up)
      wars += 1
      go(comparing)
    note: Some families lay three cards face down in a war, which makes the game quicker.
    picture:
      draw: position
      show: [[front]]
      when: wars == 1 and not tied and all(power(card) < 11 for card in cards(front))
      mark: front[stronger].top
      on_card: yes
      caption: The first cards were equal, so it was war. The ringed card captures them all.

  - id: war_prize
    say: The [higher](capture.best) of the new cards captures all [six](prize) cards [of the war](single).
    brief: The [higher](capture.best) new card captures all [6](prize).
    run_on: yes
    before: capture
    when:
      single: wars == 1
    so: len(cards(front)) == prize

  - id: double_war
    say: "[If the new cards are equal too](again), it is a double war. Lay more cards in the same way, and the winner captures all [ten](prize). Keep going like this after every tie."
    brief: Another tie means another war, for [10](prize) cards, and so on.
    ruling: Rule books stop at the double war, but the cards can tie a third time.
    before: capture
    when:
      again: wars - 1 == 1
    so: len(cards(front)) == prize
    picture:
      draw: position
      show: [[{of: front, spread: right}]]
      mark: front[stronger].top
      on_card: no
      caption: A double war. The cards were equal, and then equal again, before the ringed card won them all.

  - id: new_stack
    say: "[When your stack runs out](empty, too_few), even in the middle of a war, shuffle your heap to make a new stack."
    brief: "[When your stack runs out](empty, too_few), shuffle your heap to make a new stack."
    ruling: If cards are never mixed, most games go round in a circle for ever. Shuffling a heap now and then is easier than mixing the cards of every battle.
    told: It is time to shuffle
    unsaid: {has_heap: An empty heap would make no stack.}
    means:
      needed: war.hidden + 1 if any(front) else 1
      running_out: "[p for p in players if has_heap(heap[p]) and too_few(len(stack[p]) < needed)]"
    as_soon_as:
      empty: running_out
    during: [play, warring]
    do: |
      for p in running_out:
        shuffle(heap[p])
        put(stack[p], heap[p])
        put(heap[p], stack[p])

end:
  - id: conquest
    say: You win when you have captured all [52](total) cards.
    brief: Capture all [52](total) cards to win.
    means:
      army(p): stack[p] + heap[p]
    as_soon_as: any(len(army(p)) == total for p in players)
    during: play
    do: win([p for p in players if army(p)])

  - id: short
    say: "[If you have too few cards to fight a war](alone), you lose."
    brief: "[If you have too few cards for a war](alone), even with your heap, you lose."
    run_on: yes
    ruling: Rule books seldom say, yet it happens in more than a quarter of games.
    means:
      short_of_cards: "[p for p in players if len(army(p)) <= war.hidden]"
    instead_of: war
    when:
      alone: len(short_of_cards) == 1
    do: lose(short_of_cards)

  - id: both_short
    say: "[If you both have too few](~both), the game is a draw."
    brief: "[If you both have too few](~both), it is a draw."
    run_on: yes
    ruling: Neither player has a better claim than the other.
    instead_of: war
    when:
      both: len(short_of_cards) == len(players)
    do: draw()

  - id: draw_example
    say: Every card has been tied, and the very last are the [8♣ and 8♥](last), so it is a draw.
    example:
      printed: no
      given: lay(last, front)
      from: comparing
      until: both_short
      expect: drawn
      show: [[front]]

tips:
  - id: time_limit
    say: If bedtime is near, set a timer, and see who has more cards when it rings.

variants:
  - id: quick-war
    title: Quick War
    rules:
      - id: new_stack
        say: For a short game, stop [when your stacks run out](empty), and count your heaps. Whoever has captured the [most](best) cards wins, and equal heaps share the win.
        brief: "[When your stacks run out](empty), whoever has captured the [most](best) cards wins."
        unsaid: {}
        means:
          needed: war.hidden + 1 if any(front) else 1
          running_out: "[p for p in players if len(stack[p]) < needed]"
        do: "win(having(best, {p: len(heap[p]) for p in players}))"
        told: The stacks have run out
        drops: [conquest, short, both_short, draw_example, time_limit]

  - id: no-heaps
    title: Without Heaps
    rules:
      - id: bury
        follows: capture
        say: To play without heaps, jumble the cards that you capture, and slide them straight [under](where) your stack.
        brief: Jumble them, and slide them straight [under](where) your stack.
        told: "{victor} slides {cards} under their stack"
        before: battle
        when: victor != nobody
        do: |
          shuffle(heap[victor])
          put(heap[victor], stack[victor], where)
        drops: [new_stack]
