format: 2
game: Speed

panel:
  expect: No turns and no mercy. A blur of hands, and it is all over in a few minutes.
  rowdy: 5
  learning: Easy
  skills: [Quick reactions, Counting up and down]
  age: 7
  players: 2
  cards: An [ordinary pack](pack)
  equipment: None
  winner: The first player with no cards

start:
  - id: aim
    say: Sit facing each other. You both play at once, as fast as you can, to get rid of your cards.

deal:
  - id: share_out
    say: Either player shuffles and deals. You each get a hand of [five](size) cards, and a stack of [fifteen](more), [face down](face).
    brief: Shuffle. You each get a hand of [5](size), and a [face-down](face) stack of [15](more).
    zones:
      hand[player]: {face: own, spread: fan}
      stack[player]: {face: face}
    do: |
      shuffle(pack)
      deal(size, pack, hand)
      deal(more, pack, stack)

  - id: side_piles
    run_on: yes
    say: Deal the rest into [two](count) side piles of [six](size), [face down](face), with room between them.
    brief: Make [2](count) side piles of [6](size), [face down](face).
    ruling: Rule books deal side piles of five, and two single cards between them to turn over. Turning those from piles of six comes to the same thing.
    zones:
      sides: {piles: count, face: face, label: side piles}
    do: deal(size, pack, sides)

play:
  - id: flip
    say: Call “Ready, steady, go!” and each flip a card from a side pile, [face up](face), to make a pair of middle piles.
    brief: Call “Ready, steady, go!” and each flip a card from a side pile, [face up](face), to start the middle piles.
    told: "{cards} are flipped into the middle"
    zones:
      middle: {piles: side_piles.count, face: face, label: middle piles}
    do: lay(tops(sides), middle)
    picture:
      show:
        - [{of: "sides[0]", label: Side}, {of: middle, label: Middle piles}, {of: "sides[1]", label: Side}]
        - [{of: "hand[player]", label: Your hand}, {of: "stack[player]", label: Your stack}]
      seats: no
      on_card: no
      caption: Go! The other player has a hand and a stack just like yours.

  - id: play_card
    phase: racing
    say: Without taking turns, race to play cards from your hand onto either middle pile, a card at a time. Each must be the next number [up](above) or [down](below) from the top card, in any suit. An [ace]() goes between a [king]() and a [2]().
    brief: Race to play cards, singly, on either middle pile. Each must be the next number [up](above) or [down](below). An [ace]() is next to a [king]() and a [2]().
    ruling: When both go for the same pile, the card that lands first stays, and the other is taken back.
    note: Some families also let you play a card on another of the same number.
    told: "{racer} plays {card} on {target}"
    means:
      fits(card, other): card.rank in [next(other.rank, above), next(other.rank, below)]
    must:
      racer: players
      card: hand[racer]
      target: middle
    by: racer
    when: fits(card, target.top)
    do: put(card, target)

  - id: play_example
    say: The [6♣](lower) can go on the [7♥](seven), and the [A♦](ace) on the [K♣](king). The [10♦](odd) has to wait.
    example:
      given: |
        lay([seven, king], middle)
        put([odd, ace, lower], hand[player])
      expect: can(play_card, card=lower) and not can(play_card, card=odd) and can(play_card, card=ace)
      draw: choices
      on_card: yes
      seats: no
      show: [[{of: "hand[player]", label: Your hand, spread: apart}, {of: middle, label: Middle piles}]]

  - id: refill
    say: After each card that you play, take [one](count) from your stack, [while it lasts](some).
    brief: After each card, take [1](count) from your stack, [while it lasts](some).
    run_on: yes
    after: play_card
    when:
      some: stack[racer]
    do: deal(count, stack[racer], hand[racer])

  - id: both_stuck
    say: "[If neither of you can play](stuck), flip a card from each side pile onto the middle pile beside it, and race on."
    brief: "[If neither can play](stuck), flip again onto the middle piles."
    told: Neither player can play
    as_soon_as: stuck
    do: go(play)

  - id: new_sides
    run_on: yes
    say: "[If the side piles have run out](empty), first shuffle each middle pile to make a new side pile."
    brief: "[If the side piles are gone](empty), first shuffle each middle pile into a new side pile."
    told: The middle piles are shuffled to make new side piles
    before: flip
    when:
      empty: not any(sides)
    do: |
      for place in range(len(sides)):
        put(middle[place], sides[place])
        shuffle(sides[place])

end:
  - id: out
    say: "[When your hand is empty](empty) [and your stack is gone](), shout “Speed!” You have won."
    brief: "[When you have no cards](empty), shout “Speed!” to win."
    note: Many families play the best of three games.
    after: play_card
    when:
      empty: not hand[racer]
    do: win(racer)

  - id: jam
    run_on: yes
    say: "Very rarely, [no card in the new side piles would let either of you play](hopeless). Then it is a draw."
    brief: "[If no flip can ever help](hopeless), it is a draw."
    ruling: Every card that would fit can be buried in the players’ stacks, and then the flipping would never end.
    after: new_sides
    when:
      hopeless: not any(fits(card, other) for card in cards(hand) for other in cards(sides))
    do: draw()

  - id: jam_example
    say: Nothing in the middle is next to anything in a hand.
    example:
      printed: no
      given: |
        lay("2C 3C", middle)
        lay("8H 9H", hand)
      from: play
      until: jam
      expect: drawn
      show: [[hand, sides]]

tips:
  - id: chains
    say: Look for a chain. Play a card that another of yours can follow straight away.
    prefer:
      play_card: any(fits(other, card) for other in hand[player])

  - id: sort_hand
    say: Keep your hand in number order, so that you can find a card without hunting.
