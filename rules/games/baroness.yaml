format: 2
game: Baroness
also_called: [Thirteens]
card: 3♦

panel:
  expect: Quick sums, and a tidy little game that fits on a tray.
  rowdy: 1
  learning: Easy
  skills: [Number bonds, Observation]
  age: 7
  players: 1
  cards: An [ordinary pack](pack)
  equipment: None
  winner: You, if you take away every card

start:
  - use: card_values

deal:
  - id: first_row
    say: Shuffle, and deal [five](width) cards [face up](face) in a row, to start the piles. The rest are your stock. The uncovered card of each pile is its top card.
    brief: Shuffle. Deal [5](width) cards [face up](face) to start the piles. The rest are the stock. A pile’s uncovered card is its top card.
    labels: {pack: stock}
    zones:
      row: {piles: width, face: face, spread: down, label: piles}
    do: |
      shuffle(pack)
      deal(1, pack, row)

play:
  - id: pair
    say: Take away any [two](count) top cards [that add up to [13](total)](adds_up).
    brief: Take away [2](count) top cards [that add up to [13](total)](adds_up),
    told: Take away {chosen}
    may:
      chosen: choose(count, tops(row + spare))
    when:
      adds_up: sum(worth(card) for card in chosen) == total
    do: discard(chosen)

  - id: king
    say: "[A [king](rank)](is_king) is worth [13](pair.total) by himself, so take him away alone."
    brief: or [a [king](rank)](is_king) alone.
    run_on: yes
    ruling: Rule books often list the pairs and forget the king, which then blocks the game.
    told: Take away {card}
    may:
      card: tops(row + spare)
    when:
      is_king: card.rank == rank
    do: discard(card)
    so: worth(card) == pair.total

  - id: pair_example
    say: Here the [2♣ and J♦](partners) go together, and the [K♠](alone) goes alone. The [9♥ and 5♣](others) have to wait.
    brief: So the [2♣ and J♦](partners) go together.
    run_on: yes
    example:
      given: lay(partners + [alone] + others, row)
      expect: can(pair, chosen=partners) and can(king, card=alone) and not can(pair, chosen=others)
      mark: moves
      on_card: yes
      show: [[{of: "row[:2]", label: Go together}, {of: "row[2]", label: Goes alone}, {of: "row[3:]", label: Wait}]]

  - id: next_row
    say: Always take away all that you can first. [When there is no pair](no_pair) [and no [king](king.rank)](no_king) to take, deal a new card onto each of the [five](first_row.width) piles or spaces.
    brief: "[When nothing can go](~no_pair, no_king), deal a card onto each of the [5](first_row.width) piles or spaces."
    ruling: Rule books differ over empty places. Treating them all alike is simplest.
    note: Some families deal only into the spaces, whenever there are any.
    told: Deal {cards} onto the piles
    may: {}
    when:
      more: pack
      no_pair: not can(pair)
      no_king: not can(king)
    do: deal(1, pack, row)
    picture:
      draw: before_and_after
      show: [[{of: row, label: "-"}]]
      when: len(pack) == 42 and len(tops(row)) == 4
      caption: Nothing can go, so every pile gets a new card, and so does the space.

  - id: last_cards
    say: "[When the stock is down to its last [two](count) cards](last), deal them as an extra pile instead. The second covers the first."
    brief: "[When it is time to deal the last [2](count) cards](last), make an extra pile of them, with just its top card in play."
    run_on: yes
    zones:
      spare: {piles: 1, spread: down, label: extra piles}
    instead_of: next_row
    when:
      last: len(pack) == count
    do: deal_all(pack, spare)

end:
  - use: all_taken

  - id: blocked
    say: "[If the stock has run out and you can do nothing more](~stuck), the Baroness wins."
    brief: "[If you are stuck](stuck), you lose."
    run_on: yes
    ruling: Rule books say how to win, but seldom when to give up.
    as_soon_as: stuck
    do: lose()

tips:
  - id: tall_piles
    say: "[Take [kings]() first](first). Then choose pairs from the [tallest](which) piles, to dig out what is buried there."
    prefer:
      king: first(len(all_cards))
      pair: which * sum(len(pile_of(card)) for card in chosen)

variants:
  - id: fill-spaces
    title: Baroness with Spaces
    rules:
      - id: fill
        follows: pair_example
        say: For a much better chance, you may fill [an empty place in the row](space) with [a top card that is covering another](covering) in the row.
        brief: You may fill [an empty place in the row](space) with [a top card that covers another](covering) there.
        may:
          source: row
          target: row
        when:
          covering: len(source) > 1
          space: not target
        do: put(source.top, target)
      - id: last_cards
        say: Lay [the last [two](count) cards of the stock](last) side by side, so that you can use either.
        brief: Lay [the last [2](count) cards](last) side by side, as extra piles.
        run_on: yes
        zones:
          spare: {piles: count, label: extra piles}
      - id: dig_first
        follows: tall_piles
        say: It usually pays to use a space before you deal again.
        prefer:
          fill: 1
