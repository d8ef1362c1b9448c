format: 2
game: Rummy

panel:
  expect: The family favourite. Pick up, put down, and watch your hand melt away.
  rowdy: 1
  learning: Easy
  skills: [Spotting patterns, Planning ahead, Adding up]
  age: 7
  players: 2 to 6, best with 3
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The first to [100](finish.goal) points

terms:
  meld, melds: Three or four cards of one rank, or a run of three or more in one suit.

start:
  - id: about_melds
    say: Get rid of your cards by making melds. A meld is [three](least) [or more]() cards with the same number or picture, or a run of [three](least) [or more]() in the same [suit](trait). [Aces]() are low.
    brief: A meld is [3](least) [or more]() cards with the same number or picture, or [3](least) [or more]() in order in the same [suit](trait). [Aces]() are low.
    means:
      melds_in(held): sets(least, held) + runs(least, held, trait)

  - id: meld_example
    say: The [4♥, 5♥ and 6♥](run) are a meld, and so are the [Q♣, Q♦ and Q♠](set).
    example:
      given: |
        put(run, new_pile(melds))
        put(set, new_pile(melds))
      expect: all(len(melds_in(meld)) == 1 for meld in melds)
      draw: position
      show: [[{of: melds, label: "-"}]]
      on_card: yes

deal:
  - id: share_out
    say: Shuffle, and deal [seven](usual) cards each. Deal [ten](more) if [two](few) are playing, or [six](less) for [five or six](many). The rest are the stock. Turn its top card [face up](face) to start a pile.
    brief: Shuffle. Deal [7](usual) each, but [10](more) with [two](few) players, or [6](less) with [five or six](many). The rest are the stock. Turn a card [face up](face) to start a pile.
    labels: {pack: stock}
    zones:
      hand[player]: {face: own, spread: fan}
      pile: {face: face}
    do: |
      put(all_cards, pack)
      shuffle(pack)
      deal(more if len(players) == few else less if len(players) in many else usual, pack, hand)
      deal(1, pack, pile)
      count(deals)

play:
  - use: first_player
    say: Take turns [clockwise](side), starting with the player after the dealer.
    brief: Take turns [clockwise](side), with the dealer last.

  - id: take_stock
    phase: drawing
    say: On your turn, take the top card of the stock.
    brief: Take the top card of the stock
    may: {}
    when: pack
    do: |
      deal(1, pack, hand[player])
      go(melding)

  - id: take_pile
    say: Or take the top card of the pile.
    brief: or of the pile.
    run_on: yes
    each_turn: {taken: no_card}
    may: {}
    do: |
      taken = pile.top
      put(pile.top, hand[player])
      go(melding)
    picture:
      draw: move
      show: [[{of: pack, label: Stock}, pile, {of: "hand[player]", label: Your hand}]]
      when: len([c for c in hand[player] if c.rank == pile.top.rank]) == 2 and pile.top.value in range(2, 11)
      mark: "[c for c in hand[player] + [pile.top] if c.rank == pile.top.rank]"
      on_card: no
      caption: The top card of the pile makes a meld with the marked cards in your hand, so take it.

  - id: lay_down
    phase: melding
    say: You may then lay down any melds, for everybody to see.
    brief: You may lay down melds.
    ruling: Some allow just one meld in a turn. Most families allow any number.
    told: "{player} lays down {group}"
    zones:
      melds: {grows: yes, spread: right}
    may:
      group: melds_in(hand[player])
    do: put(group, new_pile(melds))

  - id: lay_off
    say: You may also add [cards that fit](fits) to anybody’s melds.
    brief: You may add to anybody’s melds, with [cards that fit](fits).
    run_on: yes
    may:
      card: hand[player]
      meld: melds
    when:
      fits: is_meld(meld + card)
    means:
      is_meld(group): len(group) in [len(part) for part in melds_in(group)]
    do: put(sorted(meld + card), meld)
    picture:
      draw: move
      show: [[{of: "hand[player]", label: Your hand}, {of: meld, label: A meld}]]
      when: len(meld) == 3 and is_run(meld) and 2 < len(hand[player]) < 6 and card.value > meld.top.value
      seats: no
      on_card: no
      caption: This card makes the run longer. It makes no difference who laid the meld down.

  - id: throw
    say: End your turn by putting a card on the pile. [It cannot be a card that you have just taken from there](fresh), [unless it is your last](~last).
    brief: Then put a card on the pile, [but not a card just taken from there](fresh), [unless it is your last](~last).
    run_on: yes
    told: "{player} puts {card} on the pile"
    may:
      card: hand[player]
    when: fresh(card != taken) or last(len(hand[player]) == 1)
    do: |
      put(card, pile)
      go(passing)

  - id: next_turn
    phase: passing
    say: Now it is the next player’s turn.
    told_in: first_player
    run_on: yes
    do: |
      player = next(player, first_player.side)
      go(drawing)

  - id: new_stock
    say: "[If the stock runs out](empty), shuffle the pile, [all but its top card](), to make a new stock."
    brief: "[If the stock runs out](empty), remake it by shuffling the pile, [all but its top card]()."
    labels: {remade: "-"}
    each_deal: {remade: 0}
    after: throw
    when:
      empty: not pack
    do: |
      put(pile[:-1], pack)
      shuffle(pack)
      remade += 1

  - id: stalemate
    say: "[If it runs out again](~again), the deal ends [with no score]()."
    brief: "[If it runs out again](~again), [nobody scores]() for this deal."
    run_on: yes
    ruling: A deal can jam, with nobody able to meld or add a card. Stopping at the second empty stock is the usual cure.
    told: The stock has run out again, so nobody scores
    as_soon_as:
      again: remade > 1
    during: drawing
    do: go(next_deal)

  - id: stalemate_example
    say: You throw the [K♣](card), and the new stock has gone too. Nobody scores.
    example:
      given: |
        put(card, hand[player])
        put("2D", hand[player])
        put(pack, pile)
        remade = 1
      from: melding
      until: stalemate
      expect: not any(points) and card not in hand[players[0]]
      show: [[pile]]
      printed: no

  - id: go_out
    say: "[The first player with no cards](empty) scores for all the cards in the other hands. [Jacks, queens and kings](pictures) count [ten](most), an [ace]() [one](), and the rest their number."
    brief: "[As soon as you have no cards](empty), score for all the cards that the others hold. [Jacks, queens and kings](pictures) count [10](most), [aces]() [1](), and the rest their number."
    note: Some families double the score if you lay down your whole hand in one turn. That is “going rummy”.
    told: "{scorer} has no cards left, and scores {scored}"
    keep:
      points[player]: 0
    means:
      worth(card): most if card.rank in pictures else card.value
    as_soon_as:
      empty: not hand[player]
    during: [melding, passing]
    do: |
      show(cards(hand))
      score(sum(worth(c) for c in cards(hand)), points[player])
      go(next_deal)

  - use: deal_passes
    phase: next_deal
    brief: The deal passes [left](side).
    run_on: yes

end:
  - id: finish
    say: "[The first player to [reach](enough) [100](goal) points](reached) wins."
    brief: "[The first to [reach](enough) [100](goal)](reached) wins."
    as_soon_as:
      reached: compare(enough, max(points), goal)
    during: next_deal
    do: win([p for p in players if compare(enough, points[p], goal)])

tips:
  - id: useful
    say: Take from the pile only when you can lay that card down straight away.
    means:
      is_useful: pile.top in cards(melds_in(hand[player] + pile.top)) or any(is_meld(meld + pile.top) for meld in melds)
    prefer:
      take_pile: 1 if is_useful else -1

  - id: lay_early
    say: Lay down your [longest](which) melds, and [add all the cards that you can](adding), before somebody catches you with them.
    prefer:
      lay_down: which * len(group)
      lay_off: adding(1)

  - id: keep_friends
    say: Keep pairs, and neighbours in a suit. Throw away the card with the [fewest](which) such friends.
    prefer:
      throw: which * len([c for c in hand[player] - card if c.rank == card.rank or c.suit == card.suit and is_run([c, card])])
