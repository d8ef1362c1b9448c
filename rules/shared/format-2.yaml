# Rules that many games have in common. A game takes one in with `- use: its_id`.
rules:
  - id: aces_high
    say: "[Aces]() are [high](aces), so they beat even [kings]()."
    brief: "[Aces]() are [high](aces)."
    means:
      power(card): height(card, aces)

  - id: about_tricks
    say: This game is played in tricks. In a trick, everybody plays a card, and the best card wins them all.
    brief: In each trick, everybody plays a card.

  - id: about_trumps
    say: Trumps are a special suit that beats all the others.
    brief: Trumps are a suit that beats the rest.
    run_on: yes

  # The rules for tricks need the zones hand[player] and table[player].
  - id: first_lead
    say: "The player on the dealer’s [left](side) leads: they start the first trick with any card they like."
    brief: The player on the dealer’s [left](side) leads with any card.
    do: player = next(dealer, side)

  - id: follow_suit
    say: The others each add a card in turn. You must follow suit if you can, by playing the same [suit](trait) as the card that was led.
    brief: The others must play the [suit](trait) led, if they can.
    told: "{player} follows with {card}"
    keep: {led: no_card}
    must:
      card: hand[player]
    when: led != no_card and alike(trait, counts_as(card), counts_as(led))
    do: put(card, table[player])

  - id: play_any
    say: "[If you have none of that suit](otherwise), play any card."
    brief: "[If not](otherwise), any card will do."
    run_on: yes
    told: "{player} plays {card}"
    otherwise:
      card: hand[player]
    do: put(card, table[player])

  - id: turn_passes
    say: Take turns [clockwise](side), so that the player on your [left](side) goes next.
    brief: Take turns [clockwise](side).
    run_on: yes
    do: player = next(player, side)

  # This needs a kept value `trumps`, and gives the turn to the winner.
  - id: trump_trick
    say: "[When everybody has played](all_played), the [highest](best) trump wins the trick. [If nobody played a trump](~winning), the [highest](best) card of the suit that was led wins."
    brief: "[When all have played](all_played), the [highest](best) trump wins. [With no trump](~winning), the [highest](best) of the suit led wins."
    told: "{next_player} wins the trick"
    means:
      strongest(suit): "having(best, {card: power(card) for card in cards(table) if counts_as(card).suit == suit})"
      winning: the(strongest(trumps) if strongest(trumps) else strongest(counts_as(led).suit))
    when:
      all_played: table[player]
    do: player = the([p for p in players if winning in table[p]])
    picture:
      draw: position
      show: [[table]]
      when: all(table) and winning.suit != led.suit and winning.value in range(2, 8) and len([c for c in cards(table) if c.suit != led.suit]) == 1
      mark: winning
      badges: [trumps, {of: led, label: Led}, {of: winning, label: Wins}]
      caption: The marked card is the only trump in this trick, so it wins, small as it is.

  - id: gather
    say: The winner keeps the trick, in a little pile of its own.
    brief: The winner keeps the trick.
    told: "{player} gathers up {cards}"
    each_deal:
      tricks[player]: 0
    after: trump_trick
    do: |
      discard(table)
      led = no_card
      tricks[player] += 1

  - id: lead
    say: They lead any card [to start a new trick](~first).
    brief: They lead [the next](~first) with any card.
    run_on: yes
    told: "{player} leads {card}"
    may:
      card: hand[player]
    when:
      first: led == no_card
    do: |
      led = card
      put(card, table[player])

  - id: play_on
    say: Play on [until your hands are empty](empty).
    brief: Play [until your hands are empty](empty).
    run_on: yes
    after: gather
    when:
      empty: not hand[player]
    do: go(scoring)

  - id: win_or_duck
    say: "[If you can beat the cards played so far](wins), do it with the [lowest](which) card that will do. If you cannot, throw away your [lowest](which) card."
    means:
      beats(card): any(power(card) > power(rival) if counts_as(card).suit == counts_as(rival).suit else counts_as(card).suit == trumps for rival in [winning])
      appeal(card): wins(len(all_cards) * beats(card)) + which * power(card)
    prefer:
      follow_suit: appeal(card)
      play_any: appeal(card)

  - id: deal_passes
    say: Then the deal passes to the [left](side). Gather up all the cards, and play again.
    brief: The player on the dealer’s [left](side) deals next.
    do: |
      dealer = next(dealer, side)
      go(deal)

  - id: first_player
    say: The player on the dealer’s [left](side) goes first.
    brief: The player on the dealer’s [left](side) starts.
    do: player = next(dealer, side)

  - id: card_values
    say: Number cards are worth their number. An [ace](ace) is worth [1](a), a [jack](jack) is [11](j), a [queen](queen) is [12](q) and a [king](king) is [13](k). Suits do not matter.
    brief: An [ace](ace) is worth [1](a), a [jack](jack) [11](j), a [queen](queen) [12](q) and a [king](king) [13](k).
    means:
      named: "[ace, jack, queen, king]"
      worth(card): "the([[a, j, q, k][i] for i in range(len(named)) if named[i] == card.rank]) if card.rank in named else card.value"

  - id: all_taken
    say: You win [if you take away all [52](total) cards](all_gone).
    brief: "[Take away all [52](total) cards](all_gone) to win."
    as_soon_as:
      all_gone: len(discards) == total
    do: win()

  - id: matching
    say: Cards match if they have the same [number or picture](trait), like a pair of [sevens]() or a pair of [kings](). Suits and colours do not matter.
    brief: Cards match by [number or picture](trait).
    means:
      match(one, other): alike(trait, one, other)

  # A game for all three packs uses these three in place of `matching`, so that each pack's card has only its own.
  - id: matching_ranks
    say: In an [ordinary pack](which), cards match if they have the same [number or picture](trait), like a pair of [sevens](). Suits and colours do not matter.
    brief: Cards match by [number or picture](trait).
    means:
      match(one, other): alike(trait, one, other)
    when: this_pack == which
    so: all(match(card, pack.top) == (card.rank == pack.top.rank) for card in pack)

  - id: matching_letters
    say: In an [Alphabet pack](which), cards with the same [letter](trait) match.
    brief: Cards with the same [letter](trait) match.
    run_on: yes
    when: this_pack == which
    so: all(match(card, pack.top) == alike(trait, card, pack.top) for card in pack)

  - id: matching_families
    say: In a [Happy Families pack](which), cards from the same [family](trait) match.
    brief: Cards from the same [family](trait) match.
    run_on: yes
    when: this_pack == which
    so: all(match(card, pack.top) == alike(trait, card, pack.top) for card in pack)
