format: 2
game: Thirty-One
also_called: [Scat, Blitz]

panel:
  expect: Tiny hands and quick turns. You need never be the best, so long as you are not the worst.
  rowdy: 2
  learning: Easy
  skills: [Adding up, Judging a hand]
  age: 7
  players: 2 to 7, best with 4
  cards: An [ordinary pack](pack)
  equipment: "[Three](lives_each.count) counters each"
  winner: The last player with a life

start:
  - id: values
    say: Collect cards of a single suit. An [ace](ace) counts [eleven](top), [jacks, queens and kings](pictures) [ten](most), and the rest their number. Your hand is worth the total of its [highest](best) suit.
    brief: An [ace](ace) counts [11](top). [Jacks, queens and kings](pictures) count [10](most), and the rest their number. A hand is worth its [highest](best) total in a single suit.
    ruling: Some count three cards of one rank as 30½. The basic game does not.
    note: Some families count three of a kind, such as three sevens, as 30½.
    means:
      worth(card): top if card.rank == ace else most if card.rank in pictures else card.value
      total(held): best * max(best * sum(worth(c) for c in held if c.suit == suit) for suit in suits)

  - id: value_example
    say: The [A♥ and 7♥](good) make [eighteen](sum). The [K♣](odd) is a different suit, and adds nothing.
    example:
      given: put(good + [odd], hand[player])
      expect: total(hand[player]) == sum
      draw: position
      show: [[{of: "hand[player]", label: Your hand, spread: apart}]]
      mark: good
      on_card: yes

  - id: lives_each
    say: Everybody has [three](count) counters, for lives.
    brief: Take [3](count) counters each, as lives.
    counters:
      lives[player]: count
      pool: 0
    means:
      still_in: "[p for p in players if lives[p]]"

deal:
  - id: share_out
    say: Shuffle, and deal [three](size) cards each. The rest are the stock. Turn its top card [face up](face) to start a pile.
    brief: Shuffle, and deal [3](size) each. The rest are the stock. Turn a card [face up](face) to start a pile.
    labels: {pack: stock}
    zones:
      hand[player]: {face: own, spread: fan}
      pile: {face: face}
    do: |
      put(all_cards, pack)
      shuffle(pack)
      deal(size, pack, [hand[p] for p in circle(dealer, first_player.side) if p in still_in])
      deal(1, pack, pile)
      count(deals)

play:
  - use: first_player
    say: Take turns [clockwise](side), starting with the player after the dealer.
    brief: Take turns [clockwise](side), with the dealer last.
    do: player = next(dealer, side, still_in)

  - id: take_stock
    phase: drawing
    say: On your turn, take the top card of the stock, [while it lasts](stocked).
    brief: Take the top stock card, [if there is any](stocked),
    may: {}
    when:
      stocked: pack
    do: |
      deal(1, pack, hand[player])
      go(discarding)

  - id: take_pile
    say: Or take the top card of the pile.
    brief: or the top card of the pile.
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
      when: len([c for c in hand[player] if c.suit == pile.top.suit]) == 2 and worth(pile.top) > 7
      mark: "[c for c in hand[player] + [pile.top] if c.suit == pile.top.suit]"
      on_card: no
      caption: The top of the pile is just the suit that you want. Take it, and throw the odd card away.

  - id: knock
    say: Or knock on the table, and keep your hand as it is. [After the first knock](~first), everybody else has a last turn.
    brief: Or knock on the table, and keep your hand. [After the first knock](~first), the others each get a last turn.
    ruling: Knocking again is how a player keeps their hand on the last turn. It also ends a deal whose stock has run out.
    told: "{player} knocks"
    each_deal: {knocker: nobody}
    may: {}
    do: |
      if first(knocker == nobody):
        knocker = player
      go(passing)

  - id: throw
    phase: discarding
    say: After taking a card, put a card on the pile, [but not a card that you have just taken from it](fresh).
    brief: After taking a card, put a card on the pile, [but not the card just taken from it](fresh).
    told: "{player} puts {card} on the pile"
    must:
      card: hand[player]
    when:
      fresh: card != taken
    do: |
      put(card, pile)
      go(passing)

  - id: showdown
    phase: passing
    say: "[When the turn comes back to the knocker](round), everybody shows their hand."
    brief: "[After the last turns](round), show hands."
    do: |
      player = next(player, first_player.side, still_in)
      if round(player == knocker):
        show(cards(hand))
        go(settling)
      else:
        go(drawing)

  - id: lose_life
    phase: settling
    say: The [lowest](worst) hand loses a life, and so do any that tie with it. The knocker is safe in a tie.
    brief: The [lowest](worst) hands lose a life, but the knocker is safe in a tie.
    run_on: yes
    means:
      weakest: "having(worst, {p: total(hand[p]) for p in still_in})"
    do: |
      for p in weakest - knocker:
        pay(1, lives[p], pool)
      go(next_deal)

  - id: bad_knock
    say: But [if the knocker alone is [lowest](lose_life.worst)](alone), they lose [two](fine) lives.
    brief: "[If the knocker alone is [lowest](lose_life.worst)](alone), they lose [2](fine)."
    run_on: yes
    instead_of: lose_life
    when:
      alone: weakest == [knocker]
    do: |
      pay(min(fine, lives[knocker]), lives[knocker], pool)
      go(next_deal)

  - id: blitz
    say: "[If you ever hold [31](best)](perfect), show it at once. The deal is over, and [everybody without it](beaten) loses a life."
    brief: "[If you hold [31](best)](perfect), show it at once to end the deal. [Anybody without [31]()](beaten) loses a life."
    as_soon_as:
      perfect: any(total(hand[p]) == best for p in still_in)
    during: [drawing, passing]
    do: |
      show(cards(hand))
      for p in still_in:
        if beaten(total(hand[p]) != best):
          pay(1, lives[p], pool)
      go(next_deal)

  - id: blitz_example
    say: The [A♠, K♠ and 10♠](held) make [31](blitz.best).
    example:
      given: put(held, hand[player])
      from: drawing
      until: blitz
      expect: lives[players[0]] > lives[dealer]
      draw: position
      moment: before
      show: [[{of: "hand[players[0]]", label: A perfect hand}]]
      says: {"players[0]": Thirty-one!}

  - use: deal_passes
    phase: next_deal
    brief: The deal passes [left](side).
    do: |
      dealer = next(dealer, side, still_in)
      go(deal)

end:
  - id: last_in
    say: Lose all your lives, and you leave the game. [The last player still in](alone) wins.
    brief: Lose all your lives, and you are out. [The last player still in](alone) wins.
    ruling: Many give a player with no counters one more chance. Three plain lives are easier to follow.
    note: Some families let you play on with no counters, “on the bus”, until you lose once more.
    as_soon_as:
      alone: len(still_in) == 1
    during: next_deal
    do: win(still_in)

tips:
  - id: knock_early
    say: Knock with [25](good) [or more](enough), or [when the stock has run out](gone).
    prefer:
      knock: 1 if compare(enough, total(hand[player]), good) or gone(not pack) else -1

  - id: useful
    say: Take from the pile only when it makes your hand better.
    prefer:
      take_pile: 1 if max(total(hand[player] - c + pile.top) for c in hand[player]) > total(hand[player]) else -1

  - id: shed
    say: Throw away the card that leaves your total [highest](which).
    prefer:
      throw: which * total(hand[player] - card)
