format: 2
game: Go Fish

panel:
  expect: Friendly questions and lucky dips. A good first game for holding a hand of cards.
  rowdy: 2
  learning: Easy
  skills: [Listening, Memory, Matching]
  age: 5
  players: 2 to 6, best with 3
  cards: An [ordinary pack, a Happy Families pack or an Alphabet pack](pack)
  equipment: None
  winner: Whoever collects the [most](count_up.best) sets

accept:
  no-difference first_player: The engine starts with that seat anyway, but people need telling.

start:
  - id: aim
    say: You are fishing for sets.

  - id: sets_of_ranks
    say: In an [ordinary pack](which), a set is all [four](size) cards with the same [number or picture](trait), such as all the [sevens]().
    brief: A set is all [4](size) cards of a [number or picture](trait).
    run_on: yes
    when: this_pack == which
    so: len([card for card in pack if alike(trait, card, pack.top)]) == size and pack_sets_are(trait)

  - id: sets_of_letters
    say: In an [Alphabet pack](which), a set is all the cards with the same [letter](trait).
    brief: A set is all the cards with the same [letter](trait).
    run_on: yes
    when: this_pack == which
    so: pack_sets_are(trait)

  - id: sets_of_families
    say: In a [Happy Families pack](which), a set is a whole [family](trait).
    brief: A set is a whole [family](trait).
    run_on: yes
    when: this_pack == which
    so: pack_sets_are(trait)

deal:
  - id: share_out
    say: Shuffle, and deal [five](usual) cards to each player, or [seven](more) if just [two](few) are playing. Spread the rest [face down]() in the middle, as a pond to fish in.
    brief: Shuffle. Deal [5](usual) each, or [7](more) with [2](few) players. Spread the rest [face down](), as a pond.
    labels: {pack: pond}
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      shuffle(pack)
      deal(more if len(players) == few else usual, pack, hand)

play:
  - use: first_player

  - id: ask
    phase: asking
    run_on: yes
    say: On your turn, choose [another player](~another) [who has cards](holding), and ask for more of a set. [You must already hold a card from that set](held).
    brief: Choose [another player](~another) [with cards](holding), and ask for more of [a set that you hold part of](held).
    told: "{player} asks {other} for {kind}"
    keep:
      asker: nobody
      asked: nobody
      wanted: ranks[0]
      wish_list[player]: ranks[:0]
    must:
      kind: "[rank for rank in ranks if held(any(card.rank == rank for card in hand[player]))]"
      other: "[p for p in players if another(p != player) and holding(hand[p])]"
    do: |
      asker = player
      asked = other
      wanted = kind
      wish_list[player] = [each for each in wish_list[player] if each != kind] + [kind]

  - id: hand_over
    say: "[If they have any](some), they must give them all to you, and you ask again."
    brief: "[If they have any](some), take them all, and ask anybody again."
    told: "{asked} gives {cards} to {player}"
    means:
      bites: "[card for card in hand[asked] if card.rank == wanted]"
    when:
      some: bites
    do: |
      put(bites, hand[player])
      wish_list[asked] = [each for each in wish_list[asked] if each != wanted]
      go(asking)
    picture:
      draw: move
      show: [["hand[player]", "hand[asked]"]]
      when: player == players[0] and 1 < len(hand[player]) < 6 and len(bites) + 1 < len(hand[asked]) < 6
      mark: bites + [card for card in hand[player] if card.rank == wanted]
      says: {player: "Do you have {wanted}?"}
      on_card: yes
      caption: A bite! Hand over every card that was asked for.

  - id: fish
    say: "[If they have none](none), they say “Go fish!” and you take [one](count) card from the pond, [if there is any](stocked)."
    brief: "[If not](none), they say “Go fish!” Take [1](count) from the pond, [if you can](stocked)."
    told: "{asked} says “Go fish!”"
    when:
      none: not bites
    do: |
      caught = pack[-count:]
      if stocked(pack):
        deal(count, pack, hand[player])
      is_lucky = any(card.rank == wanted for card in caught)
    keep: {is_lucky: no}
    picture:
      draw: move
      show: [["hand[player]", {of: pack, spread: scattered}, "hand[asked]"]]
      when: player == players[0] and len(pack) > 6 and 2 < len(hand[player]) < 6 and 2 < len(hand[asked]) < 6
      says: {player: "Do you have {wanted}?", asked: Go fish!}
      on_card: no
      caption: No bite, so take a card from the pond.

  - id: lucky_catch
    say: "[If it is just what you asked for](lucky), show it and ask again."
    brief: "[If it is what you asked for](lucky), show it and ask again."
    run_on: yes
    told: It is just what {player} asked for
    when:
      lucky: is_lucky
    do: go(asking)

  - use: turn_passes
    say: Otherwise, the turn goes to the player on your [left](side).
    brief: Otherwise, the turn passes [left](side).
    ruling: Some rule books give the turn to whoever said “Go fish”. Going round in order is easier for small children.
    note: Some families give the next turn to whoever said “Go fish!”

  - id: complete
    say: "[Whenever you hold a whole set](full), even at the start, lay it [face up](face) in front of you."
    brief: Lay down [each whole set](full), [face up](face).
    zones:
      catch[player]: {face: face, spread: right, label: sets}
    means:
      fellows(card, some): "[other for other in some if other.rank == card.rank]"
      pack_sets_are(trait): fellows(pack.top, pack) == [card for card in pack if alike(trait, card, pack.top)]
      whole(p): "[card for card in hand[p] if len(fellows(card, hand[p])) == len(suits)]"
    as_soon_as:
      full: any(whole(p) for p in players)
    do: |
      for p in players:
        put(whole(p), catch[p])

  - id: set_example
    say: The ringed cards make a whole set, so down they go.
    example:
      given: |
        put([card for card in pack if card.rank == ranks[len(ranks) // 2]], hand[player])
        put([card for card in [card_of(ranks[0], suits[0]), card_of(ranks[-1], suits[1])] if card in pack], hand[player])
      until: complete
      expect: len(catch[player]) == len(suits) and len(hand[player]) > 0
      show: [[{of: "hand[player]", label: Your hand}, {of: "catch[player]", label: Your sets}]]
      draw: move
      mark: whole(player)

  - id: refill
    say: "[As soon as your hand is empty](empty), take [one](count) card from the pond. The asker takes theirs first."
    brief: "[If your hand is empty](empty), take [1](count) from the pond at once."
    ruling: Rule books differ on whether an empty hand ends the game. Playing on means that every set is found, and a game is never over after a few questions.
    as_soon_as: pack and empty(not all(hand))
    do: |
      waiting = [p for p in [player] + [each for each in players if each != player] if not hand[p]]
      for p in waiting[:len(pack)]:
        deal(count, pack, hand[p])

  - id: sit_out
    say: "[If the pond is empty too](none), sit out, and your turn passes to the [left](side)."
    brief: "[If you cannot](none), your turn passes [left](side)."
    run_on: yes
    as_soon_as:
      none: not hand[player]
    do: player = [p for p in circle(player, side) if hand[p]][0]

  - id: sit_out_example
    say: The pond is empty, and so is your hand, so your turn passes.
    example:
      printed: no
      given: |
        put(pack[:1], hand[dealer])
        discard(pack)
      from: asking
      until: sit_out
      expect: player == dealer
      show: [[hand]]

end:
  - id: count_up
    say: "[When every set has been laid down](done), whoever has the [most](best) sets wins. Players who tie share the win."
    brief: "[When all sets are down](done), whoever has [most](best) wins. Players who tie share the win."
    ruling: Rule books give no rule for a tie.
    after: complete
    when:
      done: len(cards(catch)) == len(all_cards)
    do: |
      win(having(best, {p: len(catch[p]) for p in players}))

tips:
  - id: listen
    say: Listen to what the others ask for. If you catch a card from that set later, you know whom to ask.
    prefer:
      ask: kind in wish_list[other]

  - id: newest
    say: Stuck for a question? Ask for [more like your newest card](newest), but [do not ask a player the same thing twice running](again).
    prefer:
      ask: newest(kind == hand[player].top.rank) - again(len(players) * (kind == wanted and other == asked and asker == player))

variants:
  - id: quick-fish
    title: Quick Go Fish
    rules:
      - id: count_up
        say: For a shorter game, stop as soon as [the pond is empty](dry) or [somebody has no cards](out). Whoever has the [most](best) sets wins, and players who tie share the win.
        brief: When [the pond is empty](dry) or [somebody has no cards](out), whoever has the [most](best) sets wins.
        as_soon_as: dry(not pack) or out(not all(hand))
        drops: [refill, sit_out, sit_out_example]
