format: 2
game: Napoleon
also_called: [Nap]

panel:
  expect: Quick deals, bold promises and groans when they go wrong. Try it once you know Knockout Whist.
  rowdy: 2
  learning: Takes a deal or so
  skills: [Judging a hand, Following suit, Keeping score]
  age: 7
  players: 2 to 7, best with 4
  cards: An [ordinary pack](pack)
  equipment: "[Ten](stakes.each) counters each, plenty of spares, and a score sheet"
  winner: Whoever has the most counters

start:
  - use: about_tricks
  - use: about_trumps
  - use: aces_high
    run_on: yes
  - id: stakes
    say: Give everybody [ten](each) counters, and keep the spares in a bowl.
    brief: Give everybody [10](each) counters, and keep some spares.
    counters:
      purse[player]: each

deal:
  - id: share_out
    say: Shuffle, and deal [five](size) cards to each player. Put the rest aside.
    brief: Shuffle, and deal [5](size) cards each.
    labels: {bid: "-", deals: "-"}
    zones:
      hand[player]: {face: own, spread: fan}
      table[player]: {label: place}
    keep: {deals: 0}
    each_deal: {bid: 0, bidder: nobody, trumps: no_suit}
    do: |
      put(hand, pack)
      put(discards, pack)
      shuffle(pack)
      deal(size, pack, hand)
      count(deals)

play:
  - id: bidding_order
    say: Starting on the dealer’s [left](side), everybody gets a single turn to bid.
    brief: From the dealer’s [left](side), each player gets a turn to bid.
    do: player = next(dealer, side)

  - id: make_bid
    phase: bidding
    say: A bid is a promise to win that many tricks. You may bid from [one](fewest) to [five](most), but it has to be [higher](way) than any bid so far. A bid of [five](most) is called Nap.
    brief: You may bid (promise to win) [1](fewest) to [5](most) tricks, [higher](way) than any bid so far. A bid of [5](most) is called Nap.
    run_on: yes
    told: "{player} bids {number}"
    may:
      number: range(fewest, most + 1)
    when: compare(way, number, bid)
    do: |
      bid = number
      bidder = player

  - id: say_pass
    say: Or you may say “Pass”.
    brief: Instead of bidding, you may say “Pass”.
    run_on: yes
    told: "{player} passes"
    may: {}

  - id: forced_bid
    say: But [if all the others pass](~no_bid), [the dealer](is_dealer) must bid.
    brief: "[If all the others pass](~no_bid), [the dealer](is_dealer) must bid."
    run_on: yes
    ruling: Rules often leave out what happens when nobody bids.
    note: When everybody passes, some families throw the cards in and deal again.
    told: "{player} has to bid, and bids {number}"
    must:
      number: range(make_bid.fewest, make_bid.most + 1)
    when:
      is_dealer: player == dealer
      no_bid: not bid
    do: |
      bid = number
      bidder = player

  - id: bid_example
    say: With the [A♥, K♥ and 7♥](long) and the [A♣](other_ace), plan to make [hearts]() trumps, and bid [three](likely_bid).
    example:
      given: |
        put(long + [other_ace], hand[player])
        put("4S", hand[player])
      from: bidding
      until: make_bid
      expect: bid == likely_bid
      draw: position
      show: [[{of: "hand[players[0]]", label: Your hand}]]
      mark: long + [other_ace]
      says: {"players[0]": Three!}

  - id: forced_example
    say: You are the dealer, with the [2♣, 5♦, 7♦, 4♥ and 9♠](held), and nobody has bid. You cannot pass, so bid [one](least) and hope.
    example:
      given: |
        player = dealer
        put(held, hand[player])
      until: forced_bid
      expect: bid == least and bidder == dealer
      show: [["hand[player]"]]
      printed: no

  - id: top_bidder
    say: "[After the dealer’s turn](last), the player with the top bid is the bidder."
    brief: "[After the dealer’s turn](last), the top bidder"
    do: |
      if last(player == dealer):
        player = bidder
        go(opening)
      else:
        player = next(player, bidding_order.side)

  - id: name_trumps
    phase: opening
    say: They name the trump suit, and must start the first trick by leading a trump.
    brief: "names the trump suit, and leads: they start the first trick with a trump."
    run_on: yes
    told: "{player} names {trumps} as trumps, and leads {card}"
    must:
      card: hand[player]
    do: |
      trumps = card.suit
      led = card
      put(card, table[player])
      player = next(player, turn_passes.side)
      go(tricks)

  - use: follow_suit
    phase: tricks
  - use: play_any
  - use: turn_passes

  - use: trump_trick
    picture:
      draw: position
      show: [[table]]
      when: all(table) and trumps not in [c.suit for c in cards(table)] and winning != led and any(power(c) > power(winning) for c in cards(table))
      mark: winning
      badges: [trumps, {of: led, label: Led}, {of: winning, label: Wins}]
      on_card: yes
      caption: Nobody played a trump, so the marked card wins. A bigger card of the wrong suit cannot beat it.

  - use: gather
  - use: lead

  - id: decided
    say: Stop [as soon as the bidder has enough tricks](enough_won), or [has lost too many](too_many_lost).
    brief: Stop [when the bid is made](enough_won), or [is out of reach](too_many_lost).
    run_on: yes
    after: gather
    when: enough_won(tricks[bidder] == bid) or too_many_lost(bid > tricks[bidder] + len(hand[bidder]))
    do: go(paying)

  - id: made
    phase: paying
    say: "[If the bidder has won enough](kept), each of the others pays them a counter for every trick of the bid."
    brief: "[If the bid is made](kept), the others each pay the bidder a counter for every trick bid."
    ruling: Some rules ask for exactly the bid. Here the deal stops once the bid is made or lost, so extra tricks never count.
    told: "{bidder} has made the bid of {bid}"
    labels: {stake: "-"}
    keep: {stake: 0}
    when:
      kept: tricks[bidder] == bid
    do: stake = bid

  - id: failed
    say: "[If not](short), the bidder pays that many to each of them."
    brief: "[If not](short), the bidder pays that many to each."
    run_on: yes
    told: "{bidder} cannot make the bid of {bid}"
    when:
      short: tricks[bidder] < bid
    do: stake = -bid

  - id: nap_made
    say: "[Nap](nap) is special: it wins [ten](prize) counters from each player,"
    brief: "[A Nap bid](nap) wins [10](prize) from each,"
    run_on: yes
    told: "{bidder} has made Nap"
    instead_of: made
    when:
      nap: bid == make_bid.most
    do: stake = prize

  - id: nap_failed
    say: but [a failed Nap](nap) pays them just [five](forfeit) each.
    brief: but [a failed Nap](nap) pays just [5](forfeit) to each.
    run_on: yes
    ruling: Rules differ. The usual forfeit is half the prize, which tempts players to try.
    told: "{bidder} has failed to make Nap"
    instead_of: failed
    when:
      nap: bid == make_bid.most
    do: stake = -forfeit

  - id: nap_example
    say: With the [A♠, K♠, Q♠, J♠ and 10♠](held) you cannot lose a trick. Bid Nap, and with [six](table_size) playing you collect [fifty](haul) counters.
    example:
      given: |
        put(held, hand[player])
        deal(len(held), pack, hand[1:])
      from: bidding
      until: nap_made
      expect: stake * (table_size - 1) == haul
      draw: position
      moment: before
      show: [[{of: "hand[player]", label: A perfect hand}]]
      says: {player: Nap!}

  - id: bold_example
    say: The [A♦, K♦, Q♦, 6♦ and 3♦](held) are worth a bid of Nap too.
    example:
      given: put(held, hand[player])
      from: bidding
      until: make_bid
      expect: bid == make_bid.most
      show: [["hand[player]"]]
      printed: no

  - id: nap_failed_example
    say: You bid Nap with the [K♥, Q♥, J♥, 10♥ and 9♥](held), but the dealer happens to hold the [A♥](missing). That costs you [five](nap_failed.forfeit) counters all round.
    example:
      given: |
        put(held, hand[player])
        put(missing, hand[dealer])
        deal(len(held) - 1, pack, hand[dealer])
        deal(len(held), pack, hand[1:-1])
        bid = make_bid.most
        bidder = player
      from: opening
      until: nap_failed
      expect: stake == -nap_failed.forfeit
      show: [["hand[player]"]]
      printed: no

  - id: settle_up
    say: Pay up after every deal.
    brief: Pay after each deal.
    do: |
      for p in others:
        pay(max(stake, 0), purse[p], purse[bidder])
        pay(max(-stake, 0), purse[bidder], purse[p])
      deals += 1
    means:
      others: "[p for p in players if p != bidder]"

  - id: borrow
    say: "[If you need more counters](needy), borrow spares from the bowl, and write down how many. They are taken off your total at the end."
    brief: "[If you need more counters](needy), borrow spares, and take that many off your total at the end."
    run_on: yes
    ruling: Rules seldom say, yet somebody usually cannot pay after about five deals.
    keep:
      debt[player]: 0
    means:
      shortfall(p): max(0, (-stake * len(others) if p == bidder else stake) - purse[p])
      wealth(p): purse[p] - debt[p]
    before: settle_up
    when:
      needy: any(shortfall(p) for p in players)
    do: |
      for p in players:
        debt[p] += shortfall(p)
        purse[p] += shortfall(p)

  - id: borrow_example
    say: You have only [one](held) counter, and owe the bidder [three](owed). Borrow [two](borrowed).
    example:
      given: |
        bidder = dealer
        bid = owed
        tricks[bidder] = owed
        pay(purse[player] - held, purse[player], purse[bidder])
      from: paying
      until: settle_up
      expect: debt[player] == borrowed and purse[player] == 0
      show: [["purse[player]"]]
      printed: no

  - use: deal_passes
    ruling: Bidding last is an advantage, so everybody should have a turn at it.

end:
  - id: last_deal
    say: When everybody has dealt [once](turns), the player with the [most](best) counters wins. Players who tie share the win.
    brief: When everybody has dealt [once](turns), the player or players with [most](best) counters win.
    ruling: The players agree how long to play, and rules say nothing of a tie. One deal each is fair to every seat.
    after: settle_up
    when: deals == turns * len(players)
    do: |
      win(having(best, {p: wealth(p) for p in players}))

  - id: agreed_length
    say: You can agree to play more deals before you start.
    run_on: yes
    no_mechanics: The length is the players’ choice. The usual one is played, and a long game as a variation.

tips:
  - id: long_trumps
    say: Make your [longest](which) suit trumps.
    means:
      length(suit): len([card for card in hand[player] if card.suit == suit])
      best_suit: "having(which, {suit: length(suit) for suit in suits})[0]"
    prefer:
      name_trumps: which * length(card.suit)

  - id: go_nap
    say: Bid Nap if all your cards are trumps, and [three](needed) of them are [aces, kings, queens or jacks](big).
    run_on: yes
    means:
      my_trumps: "[card for card in hand[player] if card.suit == best_suit]"
      big_trumps: len([card for card in my_trumps if card.rank in big])
      is_nap(number): number == make_bid.most and my_trumps == hand[player] and big_trumps >= needed
    prefer:
      make_bid: is_nap(number)
      forced_bid: is_nap(number)

  - id: count_winners
    say: Otherwise count a trick for each of those big trumps, for every [two](small) smaller trumps, and for each other [ace](sure). Bid that many, or pass if it has been bid already.
    means:
      other_aces: len([card for card in hand[player] if card.rank == sure and card.suit != best_suit])
      likely: big_trumps + (len(my_trumps) - big_trumps) // small + other_aces
    prefer:
      make_bid: 1 if number == likely else -1
      forced_bid: -abs(number - likely)

  - id: lead_high
    say: Lead your [highest](which) cards first.
    prefer:
      name_trumps: which * power(card)
      lead: which * power(card)

  - use: win_or_duck
    run_on: yes

variants:
  - id: to-500
    title: Napoleon to 500
    rules:
      - id: tally
        follows: last_deal
        drops: [last_deal, agreed_length]
        say: For a long game, keep a running tally. After every deal, count your counters, take off any that you have borrowed, and add any that remain to your tally.
        brief: After each deal, count your counters, take off any borrowed, and add any that remain to your tally.
        labels: {total: tally}
        keep:
          total[player]: 0
        after: settle_up
        do: |
          for p in players:
            total[p] += max(0, wealth(p))
      - id: target
        follows: tally
        say: Play until somebody reaches [500](goal). The [highest](best) tally wins, and players who tie share the win.
        brief: When somebody reaches [500](goal), the player or players with the [highest](best) tally win.
        run_on: yes
        after: tally
        when: max(total) >= goal
        do: |
          win(having(best, {p: total[p] for p in players}))
      - id: agreed_target
        follows: target
        say: You can agree on a different target first.
        run_on: yes
        no_mechanics: The target is the players’ choice, and the usual one is played.
