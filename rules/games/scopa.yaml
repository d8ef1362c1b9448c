format: 2
game: Scopa

panel:
  expect: Italy’s favourite. Fish cards off the table with little sums, and sweep it clean if you can.
  rowdy: 2
  learning: Takes a deal or so
  skills: [Adding up, Planning ahead, Remembering cards]
  age: 8
  players: 2 or 3
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The first to [eleven](finish.goal) points

terms:
  prime: In Scopa, the total of your best card in each suit.

start:
  - id: strip
    say: Take out the [eights, nines and tens](unused).
    pack: {without: unused}
    note: Four can play too, in two teams. Partners sit opposite, and put their cards together.
  - id: values
    say: An [ace]() counts [one](), and the [jack, queen and king](pictures) count [8, 9 and 10](worths).
    brief: "[Aces]() count [1](). The [jack, queen and king](pictures) count [8, 9 and 10](worths)."
    run_on: yes
    ruling: In Italy the middle picture is a knight. Some let the queen count 8 and the jack 9, but the familiar order is easier.
    means:
      worth(card): worths[position(card.rank, pictures)] if card.rank in pictures else card.value

deal:
  - id: share_out
    say: Shuffle. Deal [three](size) cards each, and [four](count) [face up](face) on the table.
    brief: Shuffle. Deal [3](size) each, and [4](count) [face up](face) on the table.
    ruling: Many deal again if three kings are on the table, since nobody can then sweep it. That is rare, and harms nobody.
    zones:
      hand[player]: {face: own, spread: fan}
      table: {face: face, spread: apart}
      heap[player]: {face: down}
    each_deal: {taker: nobody}
    do: |
      put(all_cards, pack)
      shuffle(pack)
      deal(size, pack, hand, first_player.side)
      deal(count, pack, table)
      count(deals)

play:
  - use: first_player
    say: Take turns [anticlockwise](side), as they do in Italy, starting with the player after the dealer.
    brief: Take turns [anticlockwise](side), dealer last.

  - id: capture
    phase: turns
    run_on: yes
    say: Play a card from your hand. It captures a table card of the same value, or several that add up to it. [If a single card will do](single), you have to take that. Keep them in a heap, with the card that you played.
    brief: Play a card. It has to capture a table card of the same value or, [if there is none](~single), several of your choice that add up to it. Keep them in a heap, with the card that you played.
    told: "{player} captures {group} with {card}"
    means:
      catches(card): "adding_to(worth(card), {c: worth(c) for c in table})"
    may:
      card: hand[player]
      group: catches(card)
    when:
      single: (len(group) == 1) == any(len(other) == 1 for other in catches(card))
    do: |
      put(group + card, heap[player])
      taker = player
    picture:
      draw: position
      moment: before
      show: [[{of: "hand[player]", label: Your hand}, table]]
      seats: no
      when: len(group) == 2 and len(table) == 4 and card.value < 8 and len(catches(card)) == 1 and len([c for c in hand[player] if catches(c)]) == 1 and len(hand[player]) > 1
      mark: group + card
      on_card: yes
      caption: The marked cards on the table add up to the marked card in your hand, so it captures both.

  - id: trail
    say: "[A card that captures nothing](idle) stays on the table."
    brief: "[A card with nothing to capture](idle) stays on the table."
    run_on: yes
    told: "{player} leaves {card} on the table"
    may:
      card: hand[player]
    when:
      idle: not catches(card)
    do: put(card, table)

  - id: sweep
    say: "[If you leave the table empty](swept), call “Scopa!” and score [one](prize) point. [The very last card of a deal never scores this](~early)."
    brief: "[If you leave the table empty](swept), call “Scopa!” and score [1](prize). [The last card of the whole round never scores this](~early)."
    told: "Scopa! {scorer} scores {scored}"
    keep:
      points[player]: 0
    after: capture
    when:
      swept: not table
      early: len(pack + cards(hand)) > 0
    do: score(prize, points[player])

  - id: sweep_example
    say: Your [7♠](card) captures the [A♦, 2♣ and 4♥](all), and sweeps the table clean.
    example:
      given: |
        put(card, hand[player])
        put(all, table)
      from: turns
      until: sweep
      expect: points[players[0]] == sweep.prize
      draw: position
      moment: before
      show: [[{of: "hand[players[0]]", label: Your hand}, table]]
      says: {"players[0]": Scopa!}

  - id: deal_more
    say: "[When all the hands are empty](empty), deal [three](share_out.size) more each."
    brief: "[When all the hands are empty](empty), deal [3](share_out.size) more each."
    told: More cards are dealt
    when:
      empty: not any(hand)
      more: pack
    do: deal(share_out.size, pack, hand, first_player.side)

  - id: last_cards
    say: "[When there are no more cards to play](over), the last player who captured takes any on the table."
    brief: "[When there are no more cards to play](over), the round ends. The last player who captured takes those on the table."
    run_on: yes
    do: |
      if over(not any(hand)):
        put(table, heap[taker])
        go(scoring)
      else:
        player = next(player, first_player.side)

  - id: most_cards
    phase: scoring
    heading: Scoring
    say: Look through your heaps. Score [one](prize) point for the [most](best) cards. [Nobody scores for a tie](~clear).
    brief: Look through your heaps. [Nobody scores for a tie](~clear). Score [1](prize) for the [most](best) cards,
    told: "{scorer} scores {scored} for the most cards"
    means:
      earned(p, leaders): prize if clear(leaders == [p]) else 0
    do: |
      for p in players:
        score(earned(p, having(best, {q: len(heap[q]) for q in players})), points[p])

  - id: most_diamonds
    say: Score another for the most [diamonds](suit),
    brief: another for the most [diamonds](suit),
    run_on: yes
    told: "{scorer} scores {scored} for the most diamonds"
    do: |
      for p in players:
        score(earned(p, having(most_cards.best, {q: len([c for c in heap[q] if c.suit == suit]) for q in players})), points[p])

  - id: best_seven
    say: another for the [7♦](card),
    brief: another for the [7♦](card),
    run_on: yes
    told: "{scorer} scores {scored} for the seven of diamonds"
    do: score(most_cards.prize, points[pile_of(card).owner])

  - id: best_prime
    say: and another for the best prime.
    brief: and another for the best prime.
    run_on: yes
    told: "{scorer} scores {scored} for the prime"
    do: |
      for p in players:
        score(earned(p, having(most_cards.best, {q: prime(heap[q]) for q in players})), points[p])

  - id: prime_values
    run_on: yes
    say: For your prime, add up your best card in each suit. Here [sevens, sixes and aces](special) count [21, 18 and 16](worths). Pictures count [ten](base), and the rest [ten](base) more than their number.
    brief: Your prime is the total of your best card in each suit. Here [sevens, sixes and aces](special) count [21, 18 and 16](worths). Pictures count [10](base), and the rest [10](base) more than their number.
    ruling: Strictly, a prime needs all four suits. A missing suit counts nothing here, which nearly always comes to the same.
    note: For a quicker count, some families give the point for the prime to whoever has most sevens.
    means:
      prime_worth(card): worths[position(card.rank, special)] if card.rank in special else base if card.rank in values.pictures else base + card.value
      prime(held): sum(max([0] + [prime_worth(c) for c in held if c.suit == suit]) for suit in suits)

  - id: prime_example
    say: The [7♣, 6♦, A♥ and 4♠](held) make a prime of [69](total).
    example:
      given: put(held, heap[player])
      expect: prime(heap[player]) == total
      draw: position
      show: [[{of: "heap[player]", label: Your best cards, spread: apart, face: up}]]
      on_card: no

  - use: deal_passes
    say: Then the deal passes to the [right](side).
    brief: The deal passes [right](side).
    run_on: yes

end:
  - id: finish
    say: "[When a deal ends with somebody on [eleven](goal) points [or more](enough)](reached), [the player in front](clear) wins. Otherwise, play another deal."
    brief: "[When a round ends with somebody on [11](goal) [or more](enough)](reached), [the player in front](clear) wins. In a tie, play another round."
    after: best_prime
    when:
      reached: compare(enough, max(points), goal)
      clear: len(in_front) == 1
    means:
      in_front: "[p for p in players if points[p] == max(points)]"
    do: win(in_front)

tips:
  - id: take_plenty
    say: Sweep the table whenever you can.
    prefer:
      capture: len(group) == len(table)

  - id: good_cards
    say: Otherwise, capture the [most](which) [sevens](rank) and [diamonds](suit) that you can.
    prefer:
      capture: which * len([c for c in group + card if c.rank == rank or c.suit == suit])

  - id: capture_something
    say: Any capture is better than none.
    run_on: yes
    prefer:
      capture: len(group)
