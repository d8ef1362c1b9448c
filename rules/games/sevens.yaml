format: 2
game: Sevens
also_called: [Fan Tan, Parliament]

panel:
  expect: The pack sorts itself out across the table, while somebody sits on the very card that you need.
  rowdy: 2
  learning: Easy
  skills: [Number order, Light strategy]
  age: 6
  players: 3 to 7, best with 4
  cards: An [ordinary pack](pack)
  equipment: Plenty of table
  winner: The first player with no cards

start:
  - id: aim
    say: Together you will lay out every suit in order, from the middle outwards. You want to be the first to find a home for all your cards.

deal:
  - id: share_out
    say: Shuffle and deal out the whole pack. It does not matter if some players get an extra card. Sort your hand into suits.
    brief: Shuffle, and deal out the whole pack.
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      shuffle(pack)
      deal_all(pack, hand)

play:
  - id: opening
    say: Whoever has the [7♦](first) lays it [face up](face) in the middle, to start the first row.
    brief: Whoever has the [7♦](first) lays it [face up](face) to start a row.
    ruling: Some rules start on the dealer’s left, with any seven. This way nobody has to pass before the game has begun.
    note: Some families start on the dealer’s left, with any seven.
    zones:
      row[suit]: {face: face, spread: right, label: row}
    do: |
      player = the([p for p in players if first in hand[p]])
      put(first, row[first.suit])

  - use: turn_passes
    phase: turns

  - id: start_row
    say: On your turn, you must lay a card if you can. Each of the other [sevens](middle) starts a new row for its suit, in line with the first.
    brief: On your turn, you must lay a card if you can. [Sevens](middle) start new rows.
    told: "{player} starts a row with {card}"
    must:
      card: hand[player]
    when: card.rank == middle
    do: put(card, row[card.suit])
    picture:
      draw: move
      show: [[{of: "row[1:3]", arrange: by_rank, label: "-"}, {of: "hand[player]", label: "-"}]]
      when: card.suit == suits[2] and len(row[suits[1]]) > 2 and len(hand[player]) < 12
      mark: card
      on_card: no
      caption: The marked card in your hand starts the row for its suit.

  - id: extend
    say: Or add the very next card [up or down](ways) to the row of its suit. The [8, 9 and 10]() go to the [right]() of the [7](), then the [jack, queen and king](). The [6, 5 and 4]() go to the [left](), and so on down to the [ace]().
    brief: Any other card must be next [up or down](ways) in its suit’s row. Rows go up to the [king]() and down to the [ace]().
    told: "{player} lays {card}"
    must:
      card: hand[player]
    when: any(card.value == end.value + way for end in row[card.suit][:1] + row[card.suit][-1:] for way in ways)
    do: |
      put(card, row[card.suit])
      put([other for other in row[card.suit] if other.value > card.value], row[card.suit])
    picture:
      draw: move
      show: [[{of: "row[:3]", arrange: by_rank, label: "-"}, {of: "hand[player]", label: Your hand}]]
      when: all(row) and len(hand[player]) in range(3, 8) and card.suit == suits[0] and all(card.value > each.top.value for each in row[:3])
      mark: card
      caption: Each suit has its own row, with the [sevens](start_row.middle) in line. Your card goes on the end of its row.

  - id: extend_example
    say: This row can take the [9♥](good). The [J♥](waiting) has to wait until somebody lays the [10♥](between).
    example:
      given: |
        put("6H 7H 8H", row["hearts"])
        put("7D", row["diamonds"])
        put([good, waiting], hand[player])
        put(between, hand[dealer])
      expect: can(extend, card=good) and not can(extend, card=waiting)
      draw: right_and_wrong
      about: extend
      right: good
      wrong: waiting
      show: [[{of: "row['hearts']", label: On the table}, {of: "hand[player]", label: Your hearts}]]
      on_card: yes

  - id: knock
    say: "[If you have no card that will go](otherwise), knock on the table and miss your turn."
    brief: "[If you cannot play](otherwise), knock on the table and miss your turn."
    told: "{player} knocks"
    otherwise: {}

end:
  - id: out
    say: The first player [with no cards in their hand](empty) wins.
    brief: The first player [with no cards](empty) wins.
    as_soon_as:
      empty: not hand[player]
    during: turns
    do: win(player)

tips:
  - id: own_way
    say: Lay the card that opens the way for the [most](which) other cards of your own. Hold back those that would only help everybody else.
    means:
      away(card): card.value - start_row.middle.value
      waiting_for(card): len([c for c in hand[player] if c.suit == card.suit and c != card and away(c) * away(card) >= 0])
    prefer:
      start_row: which * waiting_for(card)
      extend: which * waiting_for(card)
