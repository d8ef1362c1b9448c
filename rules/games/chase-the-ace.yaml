format: 2
game: Chase the Ace
also_called: [Cuckoo, Ranter-Go-Round]

panel:
  expect: A single card each, and a bad card scurrying round the table. The bigger the crowd, the better.
  rowdy: 3
  learning: Very easy
  skills: [Comparing numbers, Taking a chance]
  age: 5
  players: 3 to 10, best with 5
  cards: An [ordinary pack](pack)
  equipment: "[Three](lives.count) counters each"
  winner: The last player with a counter

start:
  - id: aim
    say: Try to pass the worst card on to somebody else.
  - id: order
    run_on: yes
    say: "[Aces]() are [low](aces), and [kings]() are the best. Suits make no difference."
    brief: "[Aces]() are [low](aces)."
    means:
      power(card): height(card, aces)
  - id: lives
    say: Give everybody [three](count) counters. These are their lives.
    brief: Take [3](count) counters each.
    counters:
      lives[player]: count
      pool: 0

deal:
  - id: share_out
    say: The dealer shuffles and deals [one](size) card to each player. Look at yours in secret. The rest stay [face down](), as the stock.
    brief: Shuffle, and deal [1](size) card each, to peek at. The rest are the stock, [face down]().
    labels: {pack: stock}
    zones:
      hand[player]: {face: own, label: hand}
    do: |
      shuffle(pack)
      deal(size, pack, [hand[p] for p in turn_order])
      count(deals)

play:
  - id: stick
    say: Everybody [who is still in](is_in) has a turn, starting on the dealer’s [left](side) and ending with the dealer. You may keep your card, by saying “Stick.”
    brief: "[Everybody still in](is_in) has a turn, from the dealer’s [left](side). Say “Stick” to keep your card,"
    told: "{player} sticks"
    means:
      turn_order: "[p for p in circle(dealer, side) if is_in(p in still_in)]"
    each: turn_order
    may: {}

  - id: swap
    run_on: yes
    say: Or you may say “Change,” and swap cards with the player on your [left](side), keeping them hidden from the others.
    brief: or “Change” to swap with the player on your [left](side).
    told: "{player} says “Change”, and swaps {cards}"
    means:
      neighbour: next(player, side, still_in)
    may: {}
    when:
      before_dealer: player != dealer
    do: |
      given = hand[player].top
      put(hand[neighbour], hand[player])
      put(given, hand[neighbour])
    picture:
      draw: move
      show: [["hand[player]", "hand[neighbour]"]]
      when: hand[player].top.value == 1 and hand[neighbour].top.value in range(6, 11)
      says: {player: Change!}
      on_card: yes
      caption: Away goes the [ace](), and now it is the next player’s problem.

  - id: blocked
    say: "[If that player has a [king](king)](has_king), they show it, and you are stuck with your card."
    brief: "[If they have a [king](king)](has_king), they show it, and stop the swap."
    run_on: yes
    told: "{player} says “Change”, but is shown {cards}"
    instead_of: swap
    when:
      has_king: hand[neighbour].top.rank == king
    do: show(hand[neighbour])
    picture:
      draw: position
      show: [["hand[player]", "hand[neighbour]"]]
      mark: hand[neighbour].top
      says: {player: Change!, neighbour: Hard luck!}
      on_card: no
      caption: A [king](blocked.king) stops the swap, so the poor card stays just where it is.

  - id: dealer_swap
    run_on: yes
    say: "[The dealer](is_dealer) [cannot swap with a player](swap.before_dealer), but may swap with the top card of the stock."
    brief: "[The dealer’s “Change”](is_dealer) is [with the top stock card](~swap.before_dealer)."
    ruling: Many rule books make a dealer who draws a king keep the old card, or lose. Taking whatever comes is easier for children.
    note: Some families say that a dealer who draws a king has to keep the old card.
    told: "{player} uses the stock, and swaps {cards}"
    may: {}
    when:
      is_dealer: player == dealer
    do: |
      discard(hand[player])
      deal(1, pack, hand[player])

  - id: reveal
    phase: showing
    say: Now everybody shows their card.
    brief: Everybody shows their card.
    told: The cards shown are {cards}
    do: show(cards(hand))

  - id: lose_life
    run_on: yes
    say: Whoever has the [lowest](worst) puts [one](cost) counter in the middle. Players who tie for [lowest](worst) all pay.
    brief: All who have the [lowest](worst) lose [1](cost) counter.
    means:
      losers: "having(worst, {p: power(hand[p].top) for p in still_in})"
    do: |
      for p in losers:
        pay(cost, lives[p], pool)
    picture:
      draw: position
      show: [[hand]]
      when: still_in == players and len(losers) == 1
      mark: "[hand[p].top for p in losers]"
      on_card: no
      caption: The ringed card is the [lowest](lose_life.worst), and costs its owner a life.

  - id: drop_out
    say: "[If you have no counters](spent), you are out, and everybody skips you from now on."
    brief: "[With no counters](spent), you are out."
    told: That leaves {still_in} in the game
    keep: {still_in: players}
    when:
      spent: any(not lives[p] for p in still_in)
    do: still_in = [p for p in still_in if lives[p]]

  - use: deal_passes
    run_on: yes
    say: Gather up all the cards. The player on the dealer’s [left](side) deals next.
    brief: The deal passes [left](side).
    told: "{cards} are gathered up"
    do: |
      put(hand, pack)
      put(discards, pack)
      dealer = next(dealer, side, still_in)
      go(deal)

end:
  - id: last_in
    say: When just [one](count) player is still in, that player wins.
    brief: The last [one](count) still in wins.
    after: drop_out
    when: len(still_in) == count
    do: win(still_in)

  - id: all_out
    run_on: yes
    say: "[If the last players all go out together](~together), they share the win."
    brief: "[If the last players go out together](~together), they share the win."
    ruling: The last players can tie for lowest with a counter each. Sharing ends the game there, where some rule books deal again.
    after: drop_out
    when:
      together: not still_in
    do: win([p for p in players if hand[p]])

  - id: all_out_example
    say: The last players have a counter each, and equal cards.
    example:
      printed: no
      given: |
        put("5C", hand[player])
        put("5H", hand[dealer])
        still_in = [player, dealer]
        for p in players:
          pay(lives[p] - (1 if p in still_in else 0), lives[p], pool)
      from: showing
      until: all_out
      expect: winners == [player, dealer]
      show: [[hand]]

tips:
  - id: middling
    say: Stick with a [6](safe) [or more](enough), and change anything smaller.
    prefer:
      stick: 1 if compare(enough, hand[player].top.value, safe) else -1

  - id: remember
    say: Did you get a better card than you had to give away? Then stick, for somebody else is worse off.
