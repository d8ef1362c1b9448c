format: 2
game: Betrothal
also_called: [Royal Marriage]
card: 4♦

panel:
  expect: A long line of cards that grows and shrinks, with a wedding at the end if you are clever.
  rowdy: 1
  learning: Easy
  skills: [Spotting patterns, Looking ahead]
  age: 6
  players: 1
  cards: An [ordinary pack](pack)
  equipment: A long table, or the floor
  winner: You, if the couple meet

start:
  - id: aim
    say: A royal couple want to get married, but the whole pack stands between them. Can you clear everybody out of the way?

deal:
  - id: couple
    say: Lay the [Q♥](bride) [face up](face) to start a row. Shuffle the other cards to make your stock, and put the [K♥](groom) at the [bottom](where), so that he comes last.
    brief: Start a row with the [Q♥](bride), [face up](face). Shuffle the rest as the stock, and put the [K♥](groom) at the [bottom](where).
    labels: {pack: stock}
    zones:
      row: {face: face, spread: apart}
    do: |
      put(bride, row)
      shuffle(pack)
      put(groom, pack, where)

play:
  - id: remove
    say: Look along the row for a pair of cards [of the same [suit or rank](traits)](same), with just [one or two](sizes) cards [between them](~inside). You may take away the cards in between. The pair stays.
    brief: Look for cards [of the same [suit or rank](traits)](same), with just [1 or 2](sizes) cards [between them](~inside). You may take away the cards in between. Rank means number or picture.
    ruling: Rule books do not say whether you have to. Leaving it free makes the game a puzzle.
    told: Take away {cards}
    means:
      place(card): position(card, row)
    may:
      first: row[1:-1]
      size: sizes
    when:
      inside: place(first) + size < len(row)
      same: alike(traits, row[place(first) - 1], row[place(first) + size])
    do: discard(row[place(first):place(first) + size])

  - id: close_up
    say: Close up the gap, and look again, because new neighbours can make new pairs.
    brief: Close up the gap. This works anywhere in the row.
    run_on: yes
    ruling: Rule books do not say whether only the newest cards count, or what becomes of the gap.
    no_mechanics: The row is one pile, so it closes up by itself.

  - id: remove_example
    say: The [4♦ and 4♠](pair) have the same rank, so the [9♣](single) can go from between them.
    example:
      given: put([couple.bride, pair[0], single, pair[1]], row)
      until: remove
      expect: row == [couple.bride] + pair
      draw: before_and_after
      mark: single
      badges: [{of: single, label: Goes}]
      on_card: yes
      show: [[{of: row, label: "-"}]]

  - id: double_example
    say: The [7♣ and 2♣](pair) have the same suit, so the [J♦ and 5♠](between) can go together.
    example:
      given: put([couple.bride, pair[0]] + between + [pair[1]], row)
      until: remove
      expect: row == [couple.bride] + pair
      draw: before_and_after
      mark: between
      show: [[{of: row, label: "-"}]]

  - id: lay_card
    say: You may lay [one](count) more card from the stock at the end of the row, whenever you like.
    brief: Or add [1](count) stock card to the end of the row.
    note: Some families lay out the whole pack first, and then plan what to take away.
    told: Lay {cards} at the end of the row
    may: {}
    when: pack
    do: deal(count, pack, row)
    picture:
      draw: before_and_after
      show: [[{of: row, label: "-"}]]
      when: len(row) == 3 and not can(remove)
      caption: Nothing can go here, so lay another card at the end.

end:
  - id: wedding
    say: You win [if the [Q♥](couple.bride) and the [K♥](couple.groom) end up side by side](together).
    brief: "[Bring the [Q♥](couple.bride) and [K♥](couple.groom) side by side](together) to win."
    as_soon_as:
      together: row == [couple.bride, couple.groom]
    do: win()

  - id: parted
    say: "[If every card has been laid and no more can go](stuck), the wedding is off."
    brief: "[If you are stuck](stuck), you lose."
    run_on: yes
    ruling: Rule books say how to win, but seldom when to give up.
    as_soon_as: stuck
    do: lose()

tips:
  - id: short_row
    say: "[Take cards away as you go](early), to keep the row short. But [when the stock is down to [five](few) cards](nearly_done), [lay them all first](wait), so that you can see the ending and plan it."
    prefer:
      remove: wait(-1) if nearly_done(len(pack) <= few) else early(1)

  - id: queen_first
    say: Work along the row from the [queen]()’s end, so that you miss nothing.
    avoid:
      remove: place(first)

  - id: think_ahead
    say: An expert sometimes leaves a card where it is, to make a pair later.

variants:
  - id: compulsory
    title: Strict Betrothal
    rules:
      - id: remove
        drops: [short_row, queen_first, think_ahead]
        say: For a game of pure luck, you must take away [one or two](sizes) cards whenever they lie [between](~inside) a pair [of the same [suit or rank](traits)](same), before you lay another.
        brief: You must take away everything [between](~inside) a pair [of the same [suit or rank](traits)](same), if it is just [1 or 2](sizes) cards. Rank means number or picture. The pair stays.
        told: Take away {cards}
        must:
          first: row[1:-1]
          size: sizes
        when:
          inside: place(first) + size < len(row)
          same: alike(traits, row[place(first) - 1], row[place(first) + size])
      - id: lay_card
        say: Then lay [one](count) more card at the end of the row, and look again.
        brief: Then add [1](count) stock card to the end of the row.
        run_on: yes
