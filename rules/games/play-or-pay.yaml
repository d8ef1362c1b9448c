format: 2
game: Play or Pay

panel:
  expect: A calm game of waiting for your card, while the heap of counters grows.
  rowdy: 1
  learning: Easy
  skills: [Suits, Number order, Light strategy]
  age: 7
  players: 3 to 8, best with 4
  cards: An [ordinary pack](pack)
  equipment: "[15](stakes.each) counters each"
  winner: The first player with no cards

start:
  - id: aim
    say: Together you will lay out each suit in a long run, and you want to be the first to use up your cards.
  - id: stakes
    say: Give everybody [15](each) counters. Those that you pay go in a heap in the middle, called the pool.
    brief: Give everybody [15](each) counters.
    run_on: yes
    ruling: Fifteen each is the number for three players, and a bigger table is sometimes given fewer. But the more who play, the more turns each must pay for, so we give fifteen to all.
    note: With a big table and few counters, you can give everybody fewer.
    counters:
      purse[player]: each
      pool: 0

deal:
  - id: share_out
    say: Shuffle and deal out the whole pack. It does not matter if some players get an extra card.
    brief: Shuffle, and deal out the whole pack.
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      put(hand, pack)
      put([run, discards], pack)
      shuffle(pack)
      deal_all(pack, hand)

play:
  - id: first_player
    say: The player on the dealer’s [left](side) leads.
    brief: The player on the dealer’s [left](side)
    do: player = next(dealer, side)

  - id: lead
    phase: leading
    say: They lay any card they like [face up](face), to begin a run.
    brief: lays any card [face up](face), to start a run.
    run_on: yes
    told: "{player} leads {card}"
    zones:
      run: {face: face, spread: right}
    may:
      card: hand[player]
    do: |
      put(card, run)
      go(passing)

  - use: turn_passes
    phase: passing

  - id: play_next
    phase: following
    say: On your turn, [if you hold the next card [up](way)](next_up) in the same [suit](trait), you must add it to the run. Lay just that card, even if you hold the next as well.
    brief: "[If you hold the next card [up](way)](next_up) in that [suit](trait), you must play it. That ends your turn."
    ruling: Some rules let a player go on while they hold the next card, and most do not say. One card a turn keeps everybody in the game.
    note: Some families let you play on for as long as you hold the next card.
    told: "{player} plays {card}"
    must:
      card: hand[player]
    when: alike(trait, card, run.top) and (next_up(card.value == run.top.value + way) or round(goes_round(card)))
    do: |
      put(card, run)
      go(passing)
    picture:
      draw: right_and_wrong
      about: play_next
      show: [[run, {of: "hand[player]", label: Your hand, spread: apart}]]
      when: len(run) in range(2, 5) and run.bottom.value < 8 and len(hand[player]) in range(2, 4) and any(c.suit == card.suit and c.value in [card.value + 1, card.value + 2] for c in hand[player])
      wrong: "[c for c in hand[player] if c.suit == card.suit and c.value in [card.value + 1, card.value + 2]][:1]"
      caption: The {right} comes next, so you must play it. The {wrong} has to wait.

  - id: corner
    say: >-
      The run climbs through the [10](), [jack and queen](), and then goes round the corner: [after the [king](last) comes the [ace](first)](play_next.round), and then the [2]().
    brief: "[After the [king](last) comes the [ace](first)](play_next.round), and then the [2]()."
    means:
      goes_round(card): run.top.rank == last and card.rank == first

  - id: corner_example
    say: This run has reached the [K♣](last), so your [A♣](next_card) goes next.
    example:
      given: |
        put("10C JC QC" + [last], run)
        put("5C 9D 4H" + [next_card], hand[player])
      from: following
      until: play_next
      expect: run.top == next_card
      draw: move
      show: [[run, {of: "hand[player]", label: Your hand}]]

  - id: pay_up
    say: "[If you cannot play](otherwise), pay [one](fine) counter into the pool."
    brief: "[If you cannot play](otherwise), pay [1](fine) counter into a pool."
    otherwise: {}
    do: |
      pay(fine, purse[player], pool)
      go(passing)
    picture:
      draw: move
      show: [[{of: "purse[player]", label: Your counters}, pool, run]]
      when: len(run) in range(3, 6) and pool in range(4, 9)
      caption: You do not hold the next card of this run, so you pay into the pool.

  - id: empty_purse
    say: "[If your counters have run out](broke), you stay in the game, and pass for free."
    brief: "[With no counters](broke), just pass."
    run_on: yes
    ruling: Rules seldom say, yet with three players somebody runs dry in about half of all deals.
    told: "{player} cannot play, and has no counter to pay"
    instead_of: pay_up
    when:
      broke: purse[player] < pay_up.fine
    do: go(passing)

  - id: empty_purse_example
    say: The run has reached the [9♦](last) and you hold only the [4♠ and J♦](held). You cannot play, but your counters are all gone, so you just say “Pass”.
    example:
      given: |
        put(last, run)
        put(held, hand[player])
        pay(purse[player], purse[player], pool)
      until: empty_purse
      expect: len(hand[player]) == len(held)
      show: [[run, "hand[player]"]]
      printed: no

  - id: new_suit
    say: Whoever lays the [thirteenth](full) card finishes the suit. They clear the run away, and straight away lead any card to begin the next.
    brief: Whoever lays a suit’s [13th](full) card starts a new run at once, with any card.
    after: play_next
    when: len(run) == full
    do: |
      discard(run)
      go(leading)

end:
  - id: out
    say: The first player [with no cards in their hand](empty) wins.
    brief: The first player [with no cards](empty) wins.
    as_soon_as:
      empty: not hand[player]
    during: [leading, passing]
    do: win(player)

  - id: settle
    say: Everybody else pays [one](fine) counter for each card that they still hold, as far as their counters will stretch. Then the winner takes the whole pool.
    brief: The others pay the pool [1](fine) counter for each card that they hold, as far as they can. The winner takes the pool.
    run_on: yes
    before: out
    do: |
      for p in players:
        pay(min(fine * len(hand[p]), purse[p]), purse[p], pool)
      pay(pool, pool, purse[player])

tips:
  - id: long_suit
    say: Lead from the suit that you hold [most](which) of. You will have more chances to play, and fewer to pay.
    prefer:
      lead: which * len([other for other in hand[player] if other.suit == card.suit])

  - id: neighbours
    say: If you hold neighbours in that suit, such as a [6]() and a [7](), lead the [higher](which). The other will then be the last card of the run, and win you the next lead.
    prefer:
      lead: any(other.suit == card.suit and other.value + which == card.value for other in hand[player])

variants:
  - id: richest-wins
    title: Richest wins
    rules:
      - id: out
        say: Keep your counters from deal to deal. The first player [with no cards](empty) just wins the pool, and then the deal passes to the [left](side).
        brief: The first player [with no cards](empty) wins the deal. The player on the dealer’s [left](side) deals next.
        labels: {deals: "-"}
        keep: {deals: 0}
        do: |
          dealer = next(dealer, side)
          deals += 1
          go(deal)
      - id: richest
        follows: settle
        say: When everybody has dealt [once](turns), the player with the [most](best) counters wins. Players who tie share the win.
        brief: When everybody has dealt [once](turns), the player or players with [most](best) counters win.
        run_on: yes
        after: out
        when: deals == turns * len(players)
        do: "win(having(best, {p: purse[p] for p in players}))"
