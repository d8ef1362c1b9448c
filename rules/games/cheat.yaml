format: 2
game: Cheat
also_called: [I Doubt It]

panel:
  expect: Straight faces, outrageous fibs and loud accusations. For once, cheating is in the rules.
  rowdy: 4
  learning: Easy
  skills: [Bluffing, Number order, Reading faces]
  age: 7
  players: 3 to 6, best with 4
  cards: An [ordinary pack](pack)
  equipment: None
  winner: The first player with no cards

accept:
  no-difference first_player: Play starts with that seat anyway, but people need telling.

start:
  - id: aim
    say: Get rid of all your cards. You can fib about what they are, but try to get away with it!

deal:
  - id: share_out
    say: The dealer shuffles and deals out the whole pack. It does not matter if some players get an extra card. Sort your hand into number order.
    brief: Shuffle, and deal out all the cards.
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      shuffle(pack)
      deal_all(pack, hand)

play:
  - use: first_player

  - id: lay
    phase: turns
    run_on: yes
    say: On your turn, lay from [one](least) to [four](most) cards [face down](face) on a pile in the middle, a little askew. Say truly how many there are, and say what they are supposed to be.
    brief: On your turn, lay [1](least) to [4](most) cards [face down](face) on a pile. Say how many there really are.
    ruling: Rule books differ over passing. Having to lay a card every turn is what forces everybody to fib.
    told: "{player} lays {group}, and says that they are {claimed}"
    zones:
      pile: {face: face}
    keep: {layer: nobody, claimed: in_order.first, how_many: 0}
    labels: {claimed: last claim, how_many: "-"}
    means:
      laid: pile[len(pile) - how_many:]
    may:
      group: some(least, most, hand[player])
    do: |
      put(group, pile)
      how_many = len(group)
      layer = player
      claimed = due
    picture:
      draw: move
      show: [[{of: "hand[player]", label: Your hand}, pile]]
      when: len(hand[player]) < 8 and len(group) == 1 and group[0].rank != due
      on_card: no
      caption: With none of the cards that you need, you have to fib. Keep a straight face!

  - id: in_order
    say: The first player has to say [aces](first), the next [twos](), and so on [upwards](way). After [kings]() come [aces](first) again. The cards that you really lay can be anything!
    brief: The first player says [aces](first), the next says [twos](), and so on [up](way), with [aces](first) after [kings](). Fibbing is allowed!
    note: Some families let you say the same as the last player, or the next number up or down.
    keep: {due: first}
    told: Next come {due}
    labels: {due: next claim}
    after: lay
    do: due = next(due, way)

  - use: turn_passes
    after: lay

  - id: doubt
    say: "[Before the next cards are laid](fresh), [anybody else](~others) may shout “Cheat!” The first to shout turns over the cards just laid, for all to see."
    brief: "[Before the next cards are laid](fresh), [anybody else](~others) may shout “Cheat!” and turn yours over."
    told: "{caller} shouts “Cheat!” and turns over {cards}"
    may:
      caller: players
    by: caller
    when:
      fresh: pile
      others: caller != layer
    do: show(laid)

  - id: pick_up
    say: "[If every card is what you said](honest), the player who shouted picks up the whole pile. Otherwise, you pick it up. Then the next player carries on with the next number."
    brief: "[If you told the truth](honest), they pick up the whole pile. Otherwise, you do. The player after you says the next number."
    run_on: yes
    ruling: Some rule books give the next turn to whoever picked up. Keeping to the order lets players plan ahead.
    means:
      is_true: all(card.rank == claimed for card in laid)
    after: doubt
    do: put(pile, hand[caller if honest(is_true) else layer])

  - id: caught_example
    say: Caught! The [7♥ and 7♣](true) are [sevens](said), but the [J♠](fib) is a fib, so you pick up the whole pile.
    example:
      given: |
        put(true + [fib], pile)
        deal_all(pack, hand)
        how_many = len(pile)
        layer = dealer
        claimed = said
      expect: not is_true and can(doubt) and all(card.rank == said for card in true)
      draw: position
      mark: fib
      on_card: yes
      show: [[{of: pile, label: “Three sevens”, face: up, spread: apart}]]

end:
  - id: out
    say: "[When you lay your last cards](~empty), turn them over. [If you told the truth](honest), you win. Otherwise, pick up the pile and play on."
    brief: "[When you lay your last cards](~empty), show them. [If you told the truth](honest), you win. Otherwise, pick up the pile."
    ruling: Nobody has anything to lose by doubting the last cards, so they are always turned over.
    after: lay
    when:
      empty: not hand[layer]
    told: "{layer} has laid their last cards, and turns them over"
    do: |
      show(laid)
      if honest(is_true):
        win(layer)
      else:
        put(pile, hand[layer])

tips:
  - id: count_yours
    say: Look at your own hand before you shout. There are just [four](copies) of each number, so you can sometimes be sure of a fib. Shout too when a player is down to [three](low) cards [or fewer](few), as they probably had to fib.
    prefer:
      doubt: 1 if how_many + len([card for card in hand[player] if card.rank == claimed]) > copies or compare(few, len(hand[layer]), low) else -1

  - id: be_honest
    say: Tell the truth whenever you can, and lay every card that fits. Keep your fibs small.
    prefer:
      lay: sum(1 if card.rank == due else -1 for card in group)

  - id: plan_ahead
    say: Count round the table to see what you will have to say next time, and save those cards.
    avoid:
      lay: len([card for card in group if (card.value - due.value) % len(ranks) == len(players)])
