format: 2
game: Gin Rummy

panel:
  expect: A quiet duel. Tidy your hand a card at a time, and choose your moment to knock.
  rowdy: 1
  learning: Takes a deal or so
  skills: [Spotting patterns, Adding up, Planning ahead]
  age: 9
  players: 2
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The first to [100](finish.goal) points

terms:
  meld: Three or four cards of one rank, or a run of three or more in one suit.
  deadwood: The cards in your hand that are not part of any meld.

start:
  - id: melds
    say: Try to sort your hand into melds. A meld is [three](least) [or more]() cards with the same number or picture, or a run of [three](least) [or more]() in the same [suit](trait). [Aces]() are low. No card can be in [two]() melds.
    brief: A meld is [3](least) [or more]() cards with the same number or picture, or [3](least) [or more]() in order in the same [suit](trait). [Aces]() are low. No card is in [2]() melds.
    means:
      melds_in(held): sets(least, held) + runs(least, held, trait)

  - id: deadwood
    say: Your other cards are deadwood. [Jacks, queens and kings](pictures) count [ten](most), an [ace]() [one](), and the rest their number.
    brief: Other cards are deadwood. [Jacks, queens and kings](pictures) count [10](most), [aces]() [1](), and the rest their number.
    run_on: yes
    means:
      worth(card): most if card.rank in pictures else card.value
      best(groups, held): "best_split(groups, {c: worth(c) for c in held})"
      deadwood_of(held): sum(worth(c) for c in held - cards(best(melds_in(held), held)))

  - id: deadwood_example
    say: This hand has [two]() melds. The marked cards are its deadwood, and they count [seven](total).
    example:
      given: put("3H 4H 5H 6H QC QD QS AC 2S 4D", hand[player])
      expect: deadwood_of(hand[player]) == total
      show: [[{of: "hand[player]", label: Your hand, spread: right}]]
      mark: '"AC 2S 4D"'
      badges: [{of: "hand[player][-2]", label: Deadwood}]
      on_card: yes

deal:
  - id: share_out
    say: Shuffle, and deal [ten](size) cards each. The rest are the stock. Turn its top card [face up](face) to start a pile.
    brief: Shuffle, and deal [10](size) each. The rest are the stock. Turn a card [face up](face) to start a pile.
    labels: {pack: stock}
    zones:
      hand[player]: {face: own, spread: fan}
      pile: {face: face}
    do: |
      put(all_cards, pack)
      shuffle(pack)
      deal(size, pack, hand)
      deal(1, pack, pile)
      count(deals)

play:
  - id: first_offer
    say: The dealer’s opponent may begin by taking that card. After them, the dealer has the chance.
    brief: To begin, the non-dealer may take that card, or pass the chance to the dealer.
    told: "{player} takes {cards} from the pile"
    each: "[other(dealer), dealer]"
    means:
      other(p): the(players - p)
    may: {}
    do: |
      taken = pile.top
      put(pile.top, hand[player])
      go(discarding)

  - id: refuse
    say: Either of you may pass instead.
    told_in: first_offer
    run_on: yes
    may: {}

  - id: both_refuse
    phase: refused
    say: "[If you both pass](), the dealer’s opponent begins with a card from the stock."
    brief: "[If both pass](), the non-dealer takes from the stock."
    run_on: yes
    do: |
      player = other(dealer)
      deal(1, pack, hand[player])
      go(discarding)

  - id: take_stock
    phase: drawing
    say: On each turn, take the top card of the stock.
    brief: In turn, take the top card of the stock.
    may: {}
    do: |
      deal(1, pack, hand[player])
      go(discarding)

  - id: take_pile
    say: Or take the top card of the pile instead.
    brief: Or take the top of the pile.
    run_on: yes
    each_turn: {taken: no_card}
    may: {}
    do: |
      taken = pile.top
      put(pile.top, hand[player])
      go(discarding)
    picture:
      draw: move
      show: [[{of: pack, label: Stock}, pile, {of: "hand[player]", label: Your hand}]]
      when: len([c for c in hand[player] if c.rank == pile.top.rank]) == 2 and pile.top.value in range(2, 11)
      mark: "[c for c in hand[player] + [pile.top] if c.rank == pile.top.rank]"
      on_card: no
      caption: The top card of the pile makes a meld with the marked cards in your hand, so take it.

  - id: throw
    phase: discarding
    say: Then put a card on the pile, [but not a card that you have just taken from it](fresh).
    brief: Then put a card on the pile, [but not a card just taken from it](fresh).
    run_on: yes
    told: "{player} puts {card} on the pile"
    must:
      card: hand[player]
    when:
      fresh: card != taken
    do: put(card, pile)

  - id: next_turn
    say: Now it is the other player’s turn.
    told_in: take_stock
    run_on: yes
    do: |
      player = other(player)
      go(drawing)

  - id: ready
    say: "[If your deadwood now counts [ten](limit) [or less](low)](after), you have a choice."
    brief: "[If your deadwood now counts [10](limit) [or less](low)](after), you have a choice."
    after: throw
    when: compare(low, deadwood_of(hand[player]), limit)
    do: go(choosing)

  - id: knock
    phase: choosing
    say: You may knock on the table to end the deal, and lay down your melds.
    brief: You may knock on the table to end the deal, and lay down your melds.
    run_on: yes
    ruling: A player may lay their cards out as they please. Here both players lay them out so as to leave the least deadwood, as nearly everybody does.
    told: "{player} knocks, and lays down {cards}"
    zones:
      laid[player]: {grows: yes, piles: share_out.size // melds.least, spread: right, label: melds}
    each_deal: {knocker: nobody}
    may: {}
    do: |
      knocker = player
      for meld in best(melds_in(hand[player]), hand[player]):
        put(meld, new_pile(laid[player]))
      player = other(player)
      go(showing)

  - id: hold_on
    say: Or you may play on, hoping to do better.
    brief: Or you may play on.
    run_on: yes
    told: "{player} plays on"
    may: {}
    do: |
      player = other(player)
      go(drawing)

  - id: answer
    phase: showing
    say: After a knock, the other player lays down their melds too.
    brief: The other player lays down melds too.
    means:
      additions(meld): "[longer - meld for longer in melds_in(hand[player] + meld) if not meld - longer]"
      lay_offs: "[added for meld in laid[knocker] if hand[knocker] for added in additions(meld)]"
    do: |
      own = melds_in(hand[player])
      for meld in [group for group in best(own + lay_offs, hand[player]) if group in own]:
        put(meld, new_pile(laid[player]))

  - id: lay_off
    say: "[If the knocker has any deadwood](open), they also add [any cards that fit](fitting) to the knocker’s melds."
    brief: "[If the knocker has deadwood](open), the other player also gets rid of [cards that fit](fitting) on the knocker’s melds."
    told: "{player} adds {cards} to the knocker’s melds"
    run_on: yes
    when:
      open: len(hand[knocker]) > 0
      fitting: len(lay_offs) > 0
    do: |
      for added in best(lay_offs, hand[player]):
        put(added, [meld for meld in laid[knocker] if added in additions(meld)][0])
    picture:
      draw: move
      show: [[{of: "laid[knocker]", label: The knocker’s melds}, {of: "hand[player]", label: Your deadwood, spread: right}]]
      when: len(laid[knocker]) == 2 and len(hand[player]) in [3, 4] and len(cards(lay_offs)) == 1
      seats: no
      on_card: no
      caption: The marked card fits a meld of the knocker’s, so it does not count against you.

  - id: show_deadwood
    heading: Scoring
    say: Both show your deadwood, and add it up.
    brief: Each player adds up their deadwood.
    do: |
      show(hand[knocker])
      show(hand[player])

  - id: settle
    say: The knocker scores the difference.
    run_on: yes
    told: "{scorer} scores {scored}, the difference in deadwood"
    keep:
      points[player]: 0
    means:
      left(p): sum(worth(c) for c in hand[p])
    do: score(left(player) - left(knocker), points[knocker])

  - id: gin
    say: "[A knock with no deadwood at all](clean) is called gin, and scores [25](bonus) extra."
    brief: "[A knocker with no deadwood](clean) calls “Gin!” and scores [25](bonus) extra."
    run_on: yes
    ruling: Older rules give 20 for gin and 10 for an undercut. Most players now give 25 for each.
    note: Some families give 20 for gin, and only 10 for an undercut.
    told: "Gin! {scorer} scores {scored} more"
    when:
      clean: not hand[knocker]
    do: score(bonus, points[knocker])

  - id: undercut
    say: "But [if the knocker has deadwood](open), and [the other player has the same [or less](low)](under), that is an undercut. The other player scores the difference instead, and [25](bonus) extra."
    brief: "But [if the knocker has deadwood](open), and [the other has the same [or less](low)](under), the other scores the difference plus [25](bonus) instead."
    run_on: yes
    told: "An undercut! {scorer} scores {scored}"
    instead_of: settle
    when:
      open: len(hand[knocker]) > 0
      under: compare(low, left(player), left(knocker))
    do: score(left(knocker) - left(player) + bonus, points[player])

  - id: gin_example
    say: You have gin, and the other player’s deadwood is the [K♦ and 8♠](left_over). You score [18]() and [25](gin.bonus), which is [43](scored).
    example:
      given: |
        put("3H 4H 5H 6H QC QD QS 9C 10C JC", hand[player])
        put("AS 2S 3S 4S 2D 3D 4D 5D" + left_over, hand[dealer])
      from: choosing
      until: gin
      expect: points[knocker] == scored
      show: [["hand[player]"]]
      printed: no

  - id: undercut_example
    say: You knock with the [8♠](yours), but the other player adds the [7♥](added) to your run, and keeps just the [2♣](theirs). They score [31](scored).
    example:
      given: |
        put("4H 5H 6H QC QD QS 9C 10C JC" + yours, hand[player])
        put("AS 2S 3S 4S 2D 3D 4D 5D" + added + theirs, hand[dealer])
      from: choosing
      until: undercut
      expect: points[dealer] == scored
      show: [["hand[player]"]]
      printed: no

  - id: stock_low
    say: "[If a turn begins with just [two](few) cards in the stock](as_low), the deal ends [and nobody scores]()."
    brief: "[If a turn begins with [2](few) cards in the stock](as_low), the deal ends [with no score]()."
    told: The stock is down to its last cards, so nobody scores
    as_soon_as:
      as_low: len(pack) == few
    during: drawing
    do: go(next_deal)

  - id: deal_again
    phase: next_deal
    say: Take turns to deal.
    run_on: yes
    ruling: Rules differ over whether the winner or the loser deals next. Taking turns is common, and needs no remembering.
    do: |
      dealer = other(dealer)
      go(deal)

end:
  - id: finish
    say: "[The first player to [reach](enough) [100](goal) points](reached) wins."
    ruling: Played for stakes, the game adds bonuses for winning it and for each deal won. Here the first to the target simply wins.
    note: Some families add 100 for winning, and 25 for each deal won, to see how big the win was.
    as_soon_as:
      reached: compare(enough, max(points), goal)
    during: next_deal
    do: win([p for p in players if compare(enough, points[p], goal)])

tips:
  - id: useful
    say: Take from the pile only when the card makes a meld, or adds to a meld.
    means:
      appeal: 1 if deadwood_of(hand[player] + pile.top) < deadwood_of(hand[player]) else -1
    prefer:
      first_offer: appeal
      take_pile: appeal

  - id: shed
    say: Throw away the card that leaves your deadwood [lowest](which).
    prefer:
      throw: which * deadwood_of(hand[player] - card)

  - id: knock_early
    say: Knock as soon as you can, before the other player is ready.
    prefer:
      knock: 1

variants:
  - id: to-50
    title: A shorter game
    rules:
      - id: finish
        say: "Stop [as soon as somebody [reaches](enough) [50](goal) points](reached). They are the winner."
      - id: short_example
        follows: finish
        say: With exactly [50](held) points, you have won.
        example:
          given: points[player] = held
          from: next_deal
          until: finish
          expect: winners == [players[0]] and points[players[0]] == finish.goal
          show: [[pack]]
          printed: no
