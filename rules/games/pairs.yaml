format: 2
game: Pairs
also_called: [Pelmanism, Memory]

panel:
  expect: Hushed concentration, and the rare pleasure of children beating grown-ups fair and square.
  rowdy: 1
  learning: Very easy
  skills: [Memory, Matching, Taking turns]
  age: 4
  players: 2 to 6
  cards: An [ordinary pack, an Alphabet pack or a Happy Families pack](pack)
  equipment: A big table, or the floor
  winner: Whoever finds the [most](count_up.best) pairs

accept:
  no-difference first_player: The engine starts with that seat anyway, but people need telling.

start:
  - id: aim
    say: All the cards are hiding in plain sight, and you win them by remembering where they are. Start small children on Little Pairs.
  - use: matching_ranks
    note: Some families say that the colours must match too, which is harder.
  - use: matching_letters
  - use: matching_families

deal:
  - id: lay_out
    say: Shuffle, and lay out all the cards [face down](face), with gaps between them. Neat rows make the game easier.
    brief: Shuffle, and lay out all the cards [face down](face).
    zones:
      places: {piles: len(all_cards)}
      found[player]: {face: down, label: pairs}
    do: |
      shuffle(pack)
      deal(1, pack, places)
      turn(places, face)

play:
  - use: first_player

  - id: turn_up
    phase: turning
    run_on: yes
    say: On your turn, choose [[two](count)](turned_all) [of the hidden cards](~new) and turn them [face up](face), so that everybody can see them.
    brief: On your turn, turn [[2](count)](turned_all) [of the hidden cards](~new) [face up](face).
    keep: {showing: no_cards}
    must:
      place: places
    when: place and new(place.top not in showing)
    do: |
      turn(place, face)
      showing += [place.top]
      if turned_all(len(showing) == count):
        go(comparing)

  - id: keep_pair
    phase: comparing
    say: "[If they match](same), keep them and have another turn."
    brief: "[If they match](same), keep them and go again."
    told: "{player} keeps {cards}"
    when:
      same: all(match(showing[0], card) for card in showing)
    do: |
      put(showing, found[player])
      showing = no_cards
      go(turning)

  - id: pair_example
    say: A corner of the table. These cards match, so they are yours, and it is still your turn.
    example:
      given: |
        twins = [card for card in pack if card.rank == ranks[len(ranks) // 2]]
        others = [card for card in pack if card not in twins]
        lay([twins[0]] + others[:5] + [twins[1]] + others[5:6], places)
        turn(places, "face down")
        turn(twins[:2], "face up")
        showing = twins[:2]
      until: keep_pair
      from: comparing
      expect: len(found[player]) == 2 and player == players[0]
      show: [[{of: "places[:4]", label: "-"}], [{of: "places[4:8]", label: "-"}]]
      draw: position
      mark: showing
      on_card: yes

  - id: turn_back
    say: "[If not](unlike), turn them [face down](face) again, exactly where they were."
    brief: "[If not](unlike), turn them back [face down](face), where they were."
    when:
      unlike: not all(match(showing[0], card) for card in showing)
    do: |
      turn(showing, face)
      showing = no_cards
      count(misses)
    picture:
      draw: before_and_after
      show: [[{of: "places[:4]", label: "-"}], [{of: "places[4:8]", label: "-"}]]
      when: all(places[:8]) and all(card in cards(places[:8]) for card in showing)
      caption: No luck this time. Back they go, but try to remember them both.

  - use: turn_passes
    say: Then it is the turn of the player on your [left](side).
    brief: The turn passes to the [left](side).
    do: |
      player = next(player, side)
      go(turning)

end:
  - id: count_up
    say: "[When there are no pairs still to find](done), whoever has the [most](best) wins. Players who tie share the win."
    brief: "[When no pairs remain](done), whoever has the [most](best) wins. Players who tie share the win."
    ruling: Rule books give no rule for a tie.
    unsaid: {two: A card never pairs with itself.}
    after: keep_pair
    when:
      done: not any(match(card, other) for card in tops(places) for other in tops(places) if two(card != other))
    do: |
      win(having(best, {p: len(found[p]) for p in players}))

tips:
  - id: remember
    say: Watch everybody’s turns, and not just your own. If you know where a pair is, take it.
    keep: {good: no_cards}
    do: |
      seen = [card for card in tops(places) if known(card)]
      good = [card for card in seen if any(match(card, other) and card != other for other in (showing if showing else seen))]
    prefer:
      turn_up: place.top in good

  - id: explore
    say: Otherwise, try a card that nobody has turned yet. You might have seen its partner.
    avoid:
      turn_up: known(place.top)

variants:
  - id: little-pairs
    title: Little Pairs
    rules:
      - id: lay_out
        say: For small children, pick out just [[six](few) pairs](kinds, paired), all different. Shuffle those, and lay them [face down](face) in rows. Add more pairs as they get the knack.
        brief: Pick out [[6](few) pairs](kinds, paired). Shuffle those, and lay them [face down](face).
        zones:
          places: {piles: few * turn_up.count}
          found[player]: {face: down, label: pairs}
        do: |
          chosen = [card for card in pack if kinds(card.rank in ranks[:few]) and paired(card.suit in suits[:turn_up.count])]
          discard([card for card in pack if card not in chosen])
          shuffle(pack)
          lay(pack, places[:len(pack)])
          turn(places, face)
