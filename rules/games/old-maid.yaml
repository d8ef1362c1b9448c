format: 2
game: Old Maid

panel:
  expect: Straight faces, giggles, and a single card that nobody wants.
  rowdy: 3
  learning: Very easy
  skills: [Matching, Keeping a secret, Losing cheerfully]
  age: 5
  players: 2 to 6, best with 4
  cards: An [ordinary pack, an Alphabet pack or a Happy Families pack](pack)
  equipment: None
  winner: Everybody except the Old Maid

accept:
  no-difference first_player: The engine starts with that seat anyway, but people need telling.

start:
  - use: matching_ranks
  - use: matching_letters
  - use: matching_families

  - id: odd_queen
    say: Take the [Q♣](odd) out of an [ordinary pack](usual). [Two]() of the other [queens]() will make a pair, and the odd [queen]() out is the Old Maid.
    brief: Take out the [Q♣](odd).
    told: The pack loses {cards}
    when: this_pack == usual
    do: discard(odd)

  - id: odd_card
    say: With an [Alphabet pack or a Happy Families pack](others), put any [one](count) card away unseen. The card that it leaves without a partner is the Old Maid.
    brief: Put any [1](count) card away, unseen.
    run_on: yes
    ruling: Rule books only speak of ordinary packs. Any missing card leaves another without a partner.
    told: The pack loses {cards}
    when: this_pack in others
    do: |
      for each in range(count):
        hidden = at_random(pack)
        discard(hidden)

deal:
  - id: share_out
    say: Shuffle and deal out all the cards. It does not matter if some players get an extra card.
    brief: Shuffle, and deal out all the cards.
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      shuffle(pack)
      deal_all(pack, hand)

  - id: pair_off
    phase: pairing
    say: Look through your hand, and [wherever [two](size) cards match](enough), put them down as a pair. [If three match](), keep the odd card.
    brief: "[Wherever [2](size) of your cards match](enough), put them down as a pair."
    zones:
      pairs[player]: {label: pairs}
    means:
      partners(card, p): "[other for other in hand[p] if match(card, other)]"
    do: |
      for p in players:
        for card in hand[p]:
          if enough(len(partners(card, p)) >= size):
            put(partners(card, p)[:size], pairs[p])

  - id: pair_example
    say: The ringed cards make a pair, so down they go. The others must wait for their partners.
    example:
      given: |
        put([card for card in pack if card.rank == ranks[len(ranks) // 2]][:2], hand[player])
        put([card for card in [card_of(ranks[0], suits[1]), card_of(ranks[-1], suits[0])] if card.rank != hand[player].top.rank], hand[player])
      until: pair_off
      expect: len(pairs[player]) == 2 and len(hand[player]) > 0
      show: [[{of: "hand[player]", label: Your hand}, {of: "pairs[player]", label: Your pairs}]]
      draw: move
      mark: hand[player][:2]

play:
  - use: first_player
    do: player = [p for p in circle(dealer, side) if hand[p]][0]

  - id: take
    phase: taking
    run_on: yes
    say: On your turn, the nearest player on your [right](side) [who has cards](holding) holds them out, with their faces hidden. Take any card that you like.
    brief: On your turn, take a card, unseen, from the nearest player on your [right](side) [who has any](holding).
    told: "{player} takes {card} from {offering}"
    keep: {offering: nobody, taken: no_card}
    means:
      giver: "[p for p in circle(player, side) if holding(hand[p])][0]"
    must:
      card: hand[giver]
    do: |
      offering = giver
      taken = card
      put(card, hand[player])
    picture:
      draw: move
      show: [[{of: "hand[giver]", face: down}, "hand[player]"]]
      when: 2 < len(hand[giver]) < 6 and 2 < len(hand[player]) < 5
      on_card: yes
      caption: You see just the backs of your neighbour’s cards. Any of them could be the Old Maid!

  - id: new_pair
    say: "[If it matches a card in your hand](paired), put the pair down."
    brief: "[If it makes a pair](paired), put the pair down."
    told: "{player} puts down {cards}"
    when:
      paired: len(partners(taken, player)) >= pair_off.size
    do: put(partners(taken, player), pairs[player])

  - use: turn_passes
    run_on: no
    say: Then offer your cards to the next player, going [clockwise](side). Anybody who has run out of cards is safe, and is skipped from then on.
    brief: Take turns [clockwise](side), and skip anybody who has run out of cards.
    do: player = [p for p in circle(player, side) if hand[p]][0]

end:
  - id: old_maid
    say: In the end, just [one](count) player still has a card. It is the Old Maid, so that player loses, and everybody else wins.
    brief: The last [one](count) with a card loses. That odd card is the Old Maid.
    note: Some families make the Old Maid lucky, so that whoever is left with her wins.
    means:
      holders: "[p for p in players if hand[p]]"
    as_soon_as: len(holders) == count
    do: lose(holders)
    picture:
      draw: position
      show: [[{of: "hand[holders[0]]", label: The Old Maid}]]
      seats: no
      on_card: no
      caption: Every other card has found a partner.

tips:
  - id: straight_face
    say: If you think that you have picked the Old Maid, do not squeal! Mix her into your hand, and look as though nothing has happened.
