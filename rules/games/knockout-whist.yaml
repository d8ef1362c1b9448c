format: 2
game: Knockout Whist
also_called: [Trumps]

panel:
  expect: The hands get smaller, the players get fewer, and the last trick decides it all. The best first game with tricks.
  rowdy: 3
  learning: Easy
  skills: [Following suit, Judging a hand]
  age: 7
  players: 2 to 7, best with 4
  cards: An [ordinary pack](pack)
  equipment: None
  winner: The last player still in

start:
  - use: about_tricks
  - use: about_trumps
  - use: aces_high
    run_on: yes
  - id: aim
    say: Win a trick in every deal, or you are knocked out!
    run_on: yes

deal:
  - id: share_out
    say: Shuffle and deal. The game begins with [seven](size) cards each.
    brief: Shuffle, and deal [7](size) each.
    labels: {cards_each: "-"}
    zones:
      hand[player]: {face: own, spread: fan}
      table[player]: {label: place}
    keep:
      cards_each: size
    do: |
      shuffle(pack)
      deal(cards_each, pack, [hand[p] for p in circle(dealer, turn_passes.side) if p in still_in])
      count(deals)

  - id: first_trumps
    say: "[For the first deal](first), turn the next card [face up](face). Its suit is trumps."
    brief: "Turn the next card [face up](face): its suit is trumps [for this deal](first)."
    run_on: yes
    zones:
      turned: {face: face, label: trump card}
    keep: {trumps: no_suit}
    do: |
      if first(cards_each == share_out.size):
        deal(1, pack, turned)
        trumps = turned.top.suit
      else:
        player = the(choosers)
        go(choosing)

play:
  - use: first_lead
    do: player = next_in(dealer, side)

  - use: follow_suit
    phase: tricks
    picture:
      draw: right_and_wrong
      about: follow_suit
      show: [[{of: pile_of(led), label: The card led}, {of: "hand[player]", label: Your hand, spread: apart}]]
      seats: no
      when: still_in == players and len(hand[player]) == 3 and len(cards(table)) == 1 and led.suit != trumps and len([c for c in hand[player] if c.suit == led.suit]) == 1
      badges: [trumps]
      caption: The {right} is the same suit as the card that was led, so you must play it. The {wrong} has to wait.
  - use: play_any
  - use: turn_passes
    do: player = next_in(player, side)

  - use: trump_trick
  - use: gather
  - use: lead
  - use: play_on

  - id: knock_out
    phase: scoring
    say: You need [at least](enough) [one](needed) trick to stay in. Anybody else is knocked out, and [is skipped for the rest of the game](next_in).
    brief: You need [at least](enough) [1](needed) trick in each deal, or you [leave the game](next_in).
    ruling: Many families give the first player knocked out a “dog’s life”, a single card in the next deal. We leave that out, to keep a first game of tricks simple.
    note: Some families give the first player knocked out a “dog’s life”, which is a single card in the next deal. Win a trick with it, and you are back in.
    told: That leaves {still_in} in the game
    keep:
      still_in: players
    means:
      next_in(seat, way): next(seat, way, still_in)
    do: still_in = [p for p in still_in if compare(enough, tricks[p], needed)]

  - id: best_player
    say: Whoever won the [most](best) tricks will choose the next trumps. Gather up all the cards.
    brief: Whoever won [most](best) tricks picks the next trumps.
    told: "The most tricks went to {choosers}"
    keep:
      choosers: players
    do: |
      choosers = having(best, {p: tricks[p] for p in still_in})
      put([discards, turned], pack)

  - id: cut
    phase: cutting
    say: "[If players tie](tied), shuffle the pack and let each of them draw a card."
    brief: "[If players tie](tied), they draw from the pack"
    run_on: yes
    when:
      tied: len(choosers) > 1
    do: |
      shuffle(pack)
      deal(1, pack, [table[p] for p in choosers])

  - id: cut_won
    say: The [highest](best) card wins, and players with equal cards draw again.
    brief: for the [highest](best) card, and equals draw again.
    run_on: yes
    ruling: Players who tie cut for the choice, but rules seldom say how. Aces are high, as in play, and suits do not count.
    told: "The highest card went to {choosers}"
    after: cut
    do: |
      choosers = having(best, {p: power(table[p].top) for p in choosers})
      put(table, pack)
      go(cutting)

  - id: deal_again
    phase: dealing
    say: The deal passes to the [left](side). Shuffle, and deal everybody who is still in [one](fewer) card fewer than last time.
    brief: The deal passes [left](side). Shuffle, and deal [1](fewer) fewer each.
    do: |
      dealer = next_in(dealer, side)
      cards_each -= fewer
      go(deal)

  - id: choose_trumps
    phase: choosing
    say: The chooser looks at their new hand, and names any suit as trumps. Then play as before.
    brief: The picker looks at their hand and names trumps. Play from step [1]().
    run_on: yes
    told: "{player} names {suit} as trumps"
    may:
      suit: suits
    do: |
      trumps = suit
      go(play)

  - id: choose_example
    say: With the [A♦, J♦, 4♦, K♣, 9♠ and 3♥](held), choose [diamonds](best), because you have most of them.
    example:
      given: put(held, hand[player])
      until: choose_trumps
      expect: trumps == best
      draw: position
      show: [[{of: "hand[player]", label: Your hand}]]
      mark: "[card for card in held if card.suit == best]"
      says: {player: Diamonds are trumps!}

end:
  - id: last_in
    say: "[When only [one](count) player is still in](alone), they win."
    brief: "[The last [one](count) still in](alone) wins."
    after: knock_out
    when:
      alone: len(still_in) == count
    do: win(still_in)

tips:
  - id: long_trumps
    say: For trumps, choose the suit that you hold [most](which) of.
    prefer:
      choose_trumps: which * len([card for card in hand[player] if card.suit == suit])

  - id: lead_high
    say: Lead your [highest](which) card, to make sure of a trick early.
    prefer:
      lead: which * power(card)

  - use: win_or_duck
