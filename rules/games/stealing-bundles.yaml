format: 2
game: Stealing Bundles
also_called: [Steal the Old Man’s Bundle]

panel:
  expect: Gentle matching, with a daylight robbery every minute or so. Nobody is safe before the last card.
  rowdy: 3
  learning: Very easy
  skills: [Matching, Observation, Losing cheerfully]
  age: 5
  players: 2 to 4
  cards: An [ordinary pack](pack)
  equipment: None
  winner: Whoever has the [most](count_up.best) cards in their bundle

accept:
  no-difference first_player: Play starts with that seat anyway, but people need telling.

start:
  - id: aim
    say: Collect a big bundle of cards, and pinch everybody else’s.
  - use: matching
    run_on: yes

deal:
  - id: share_out
    say: The dealer shuffles, deals [four](size) cards to each player, and lays [four](row) more [face up](face) in the middle. Keep the rest [face down](), as the stock.
    brief: Shuffle. Deal [4](size) each, and lay [4](row) [face up](face) in the middle. The rest are the stock, [face down]().
    labels: {pack: stock}
    zones:
      hand[player]: {face: own, spread: fan}
      middle: {face: face, spread: apart}
    do: |
      shuffle(pack)
      deal(size, pack, hand)
      deal(row, pack, middle)
    picture:
      draw: position
      show: [[pack, middle]]
      on_card: no
      caption: Ready to play, with the middle cards spread out for all to see.

play:
  - use: first_player

  - id: play_card
    phase: turns
    run_on: yes
    say: On your turn, play any card from your hand to the middle. It stays there [unless it makes a match]().
    brief: On your turn, play any card to the middle.
    told: "{player} plays {card}"
    must:
      card: hand[player]
    do: put(card, middle)

  - id: capture
    say: "[If it matches any cards in the middle](twins), take them all, along with the card that you played. Put them [face up](face) on a pile in front of you. This is your bundle."
    brief: "[If it matches cards there](twins), put it and them [face up](face) on a pile by you, called your bundle."
    told: "{player} bundles up {cards}"
    zones:
      bundle[player]: {face: face}
    after: play_card
    when:
      twins: any(match(card, other) for other in middle - card)
    do: put([other for other in middle if match(card, other)], bundle[player])

  - id: capture_example
    say: Your [6♥](yours) matches the [6♣](twin), so they both go on your bundle.
    example:
      given: |
        put("KD 2S", middle)
        put(twin, middle)
        put([yours] + "9C", hand[player])
      until: capture
      expect: bundle[player] == [twin, yours]
      draw: move
      on_card: no
      show: [[{of: "hand[player]", label: Your hand}, middle, {of: "bundle[player]", label: Your bundle}]]

  - id: steal
    say: "[If it matches the top card of another player’s bundle](robbed, on_top), steal the whole bundle! Add it to yours, with the card that you played on top. The same card can win in the middle too."
    brief: "[If it matches the top of another player’s bundle](robbed, on_top), steal that, with your card on top. You can do both."
    ruling: Rule books seldom say what happens when a card matches in several places. Here it takes everything that it matches, so a small child has nothing to weigh up.
    note: Some families let you add a card to your own bundle when it matches the top.
    told: "{player} steals a bundle, and adds {cards} to their own"
    means:
      loot(played): "[pile for pile in bundle - bundle[player] if pile and on_top(match(played, pile.top))]"
    after: play_card
    when:
      robbed: loot(card)
    do: |
      put(loot(card), bundle[player])
      put(card, bundle[player])
      count(thefts)

  - id: steal_example
    say: Stop, thief! Your [9♠](yours) matches the [9♦](top), and the whole bundle is yours.
    example:
      given: |
        put("3C 3H 9H", bundle[dealer])
        put(top, bundle[dealer])
        put([yours] + "QC", hand[player])
      until: steal
      expect: len(bundle[player]) == 5 and bundle[player].top == yours
      draw: move
      on_card: yes
      seats: no
      show: [[{of: "hand[player]", label: Your hand}, {of: "bundle[player]", label: Your bundle}, {of: "bundle[dealer]", label: Their bundle}]]

  - use: turn_passes
    run_on: no

  - id: deal_more
    run_on: yes
    say: "[When everybody’s hand is empty](empty), the dealer deals [four](size) more cards each from the stock, leaving the middle as it is."
    brief: "[When all hands are empty](empty), deal [4](size) more each."
    when:
      empty: not any(hand)
      stocked: pack
    do: deal(size, pack, hand)

end:
  - id: count_up
    say: "[When the stock is gone](gone) and [every hand is empty](empty), count your bundles. Whoever has the [most](best) cards wins, and players who tie share the win. Leave out any cards in the middle."
    brief: "[When the stock is gone](gone) and [hands are empty](empty), the [biggest](best) bundle wins. Players who tie share the win."
    ruling: Rule books differ over the cards that remain in the middle, and give no rule for a tie.
    note: Some families give the last cards in the middle to whoever made the last match.
    as_soon_as:
      gone: not pack
      empty: not any(hand)
    do: "win(having(best, {p: len(bundle[p]) for p in players}))"

tips:
  - id: rob
    say: Look at every bundle before you play, and steal the [biggest](which) that you can.
    prefer:
      play_card: which * len(cards(loot(card)))

  - id: gather
    say: With nothing to steal, make a match in the middle.
    prefer:
      play_card: any(match(card, other) for other in middle)
