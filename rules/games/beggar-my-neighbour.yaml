format: 2
game: Beggar My Neighbour
also_called: [Beat Your Neighbour Out of Doors]

panel:
  expect: A see-saw of a game. You can be down to your last card and still come back to win.
  rowdy: 3
  learning: Easy
  skills: [Simple arithmetic, Taking turns]
  age: 7
  players: 2
  cards: An [ordinary pack](pack)
  equipment: None
  winner: Whoever collects every card

accept:
  untracked for_ever: Only a specially stacked pack is known to repeat. Players need not spot the repeat, but only agree to stop.

start:
  - id: prices
    say: Most cards in this game are plain, but some are pay cards, which make your neighbour pay you. A [jack](jack) costs them [one](j) card, a [queen](queen) costs [two](q), a [king](king) costs [three](k) and an [ace](ace) costs [four](a). Suits do not matter.
    brief: A [jack](jack) has a price of [1](j) card, a [queen](queen) [2](q), a [king](king) [3](k) and an [ace](ace) [4](a). These are pay cards. The rest are plain.
    means:
      pay_cards: "[jack, queen, king, ace]"
      is_pay_card(card): card.rank in pay_cards
      price(card): "[j, q, k, a][position(card.rank, pay_cards)]"

deal:
  - id: share_out
    say: Shuffle and deal out the whole pack. Keep your [26](share) cards in a stack, [face down](face), without looking at them.
    brief: Shuffle, and deal each player a stack of [26](share), [face down](face).
    zones:
      stack[player]: {face: face}
    do: |
      shuffle(pack)
      deal_all(pack, stack)
    so: all(len(stack[p]) == share for p in players)

  - id: starter
    say: The dealer’s neighbour goes first.
    brief: The dealer goes second.
    run_on: yes
    means:
      other(seat): the([p for p in players if p != seat])
    do: player = other(dealer)

play:
  - id: lay_card
    say: Take turns to lay your top card [face up](face) on a pile in the middle, [for as long as no pay card appears](~plain, free).
    brief: Take turns to lay your top card [face up](face) on a pile, [as long as no pay card appears](~plain, free).
    told: "{player} lays {cards}"
    labels: {debt: "-"}
    zones:
      middle: {face: face, spread: right, label: pile}
    keep: {debt: 0}
    do: |
      if not middle:
        count(tricks)
      deal(1, stack[player], middle)
      count(cards)
      if free(not debt) and plain(not is_pay_card(middle.top)):
        player = other(player)
        go(play)
    picture:
      draw: move
      show: [[stack, middle]]
      when: len(middle) == 2 and not debt and not is_pay_card(stack[player].top)
      on_card: no
      caption: These cards are plain, so the players just take turns.

  - id: demand
    say: "[When a pay card appears](~first), the other player must pay its price, by laying that many cards on the pile, [one]() at a time."
    brief: "[After a pay card](~first), the other player pays that many cards onto the pile, singly."
    told: "{next_player} must pay {debt}"
    when:
      first: not debt
    do: |
      debt = price(middle.top)
      player = other(player)
      go(play)

  - id: turn_round
    say: "[If you turn up a pay card while you are paying](pay_card, paying), stop at once. Your debt is forgotten, and now your neighbour must pay you!"
    brief: "[If you lay a pay card while paying](pay_card, paying), stop. Now the other player must pay you."
    told: Now {next_player} must pay {debt}
    when:
      paying: debt
      pay_card: is_pay_card(middle.top)
    do: |
      debt = price(middle.top)
      player = other(player)
      go(play)

  - id: turn_example
    say: Your neighbour lays the [K♣](asked), so you owe [three](owed) cards. You lay the [6♥ and then the J♠](paid). Stop! Now they owe you [one](back).
    example:
      given: |
        put(asked, middle)
        put(paid[:-1], middle)
        put(paid[-1], stack[player])
        debt = price(asked) - len(paid[:-1])
      until: turn_round
      expect: price(asked) == owed and debt == back and player == dealer
      show: [[{of: middle, spread: apart}]]
      draw: position
      moment: after
      mark: paid[-1]

  - id: paid_up
    say: "[When the whole price has been paid in plain cards](owing), the player who laid the last pay card wins the pile."
    brief: "[When the price is paid in plain cards](owing), whoever laid the last pay card wins the pile."
    do: |
      debt -= 1
      if owing(debt):
        go(play)

  - id: collect
    say: They turn it over without shuffling, put it [under](where) their stack, and lay the first card of a new pile.
    brief: They turn it over, put it [under](where) their stack, and lay the next card.
    run_on: yes
    ruling: Rule books leave the order and the next lead unsaid. This is the way used for the published record games.
    told: "{next_player} wins the pile: {cards}"
    do: |
      player = other(player)
      put(reversed(middle), stack[player], where)
      go(play)
    picture:
      draw: move
      show: [[stack, middle]]
      when: 3 <= len(middle) <= 5 and middle[-3].rank == "queen"
      mark: middle[-3]
      on_card: yes
      caption: The ringed card has been paid in plain cards, so whoever laid it wins the pile.

end:
  - id: all_cards_won
    say: Collect all [52](total) cards and you win.
    brief: Collect all [52](total) cards to win.
    after: collect
    when: len(stack[player]) == total
    do: win(player)

  - id: beggared
    say: "[If it is your turn to lay a card and you have none](empty), you are beggared, and you lose."
    brief: "[If you have no card to lay](empty), you lose."
    run_on: yes
    ruling: A player can run out in the middle of a payment, before anybody holds the whole pack.
    instead_of: lay_card
    when:
      empty: not stack[player]
    do: lose(player)

  - id: for_ever
    say: "[If a game seems to go on for ever](~circling), shake hands and call it a draw."
    brief: "[If it goes on for ever](~circling), agree on a draw."
    run_on: yes
    ruling: Brayden Casella found a deal that never ends in 2024.
    as_soon_as: circling
    do: draw()

  - id: for_ever_example
    say: A tiny game goes on for ever, with the [J♣, 3♣ and 4♣](mine) against the [5♥, J♥ and 6♥](yours).
    example:
      printed: no
      given: |
        put(reversed(mine), stack[player])
        put(reversed(yours), stack[dealer])
      from: play
      until: for_ever
      expect: drawn
      show: [[{of: stack, spread: left, face: up}]]

tips:
  - id: count_aloud
    say: Count out loud as you pay. It keeps everybody honest, and makes the last card much more exciting.
