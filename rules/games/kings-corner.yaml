format: 2
game: Kings in the Corner
also_called: [Kings Corners]

panel:
  expect: Like a patience that everybody shares. Spot a clever move, and half your hand goes at once.
  rowdy: 2
  learning: Easy
  skills: [Counting backwards, Observation, Planning ahead]
  age: 7
  players: 2 to 4
  cards: An [ordinary pack](pack)
  equipment: None
  winner: The first player with no cards

accept:
  no-difference first_player: Play starts with that seat anyway, but people need telling.

start:
  - id: aim
    say: Get rid of your cards by building piles that count backwards, in red and black stripes.

deal:
  - id: share_out
    say: The dealer shuffles and deals [seven](size) cards each. Put the rest [face down]() in the middle, as the stock.
    brief: Shuffle, and deal [7](size) each. Put the rest in the middle, [face down](), as the stock.
    labels: {pack: stock}
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      shuffle(pack)
      deal(size, pack, hand)

  - id: cross
    run_on: yes
    say: Turn [four](count) cards [face up](face) round it, to start a pile on each side. The corners stay empty for now.
    brief: Turn [4](count) cards [face up](face) round it, in a cross, to start the side piles. The corners start empty.
    zones:
      sides: {piles: count, face: face, spread: down, label: side piles}
      corners: {piles: count, face: face, spread: down}
    do: deal(1, pack, sides)
    picture:
      show:
        - [{of: "corners[0]", label: "-"}, {of: "sides[0]", label: "-"}, {of: "corners[1]", label: "-"}]
        - [{of: "sides[1]", label: "-"}, {of: pack, label: "-"}, {of: "sides[2]", label: "-"}]
        - [{of: "corners[2]", label: "-"}, {of: "sides[3]", label: "-"}, {of: "corners[3]", label: "-"}]
      on_card: no
      caption: The stock, the side piles and the empty corners.

play:
  - use: first_player

  - id: draw_card
    phase: drawing
    run_on: yes
    say: "Start your turn by taking [one](count) card from the stock, [if there is any](stocked). Then make as many of these moves as you like, in any order:"
    brief: On your turn, take [1](count) stock card, [if there is any](stocked). Then make these moves in any order, as often as you like.
    ruling: Rule books differ over whether you draw first, last, or only when you cannot play. Drawing first is easiest to remember.
    note: Some families take their card at the end of the turn.
    when:
      stocked: pack
    do: deal(count, pack, hand[player])

  - id: build
    phase: moving
    say: You may play a card onto any pile whose top card is [one](step) [higher](way) and of the [opposite](same) [colour](trait). [Aces]() are [low](aces).
    brief: Play a card on a pile whose top card is [1](step) [higher](way), and of the [opposite](same) [colour](trait). [Aces]() are [low](aces).
    told: "{player} plays {card} on {target}"
    means:
      fits(card, pile): pile and height(pile.top, aces) == height(card, aces) + way * step and alike(trait, card, pile.top) == same
    may:
      card: hand[player]
      target: sides + corners
    when: fits(card, target)
    do: put(card, target)

  - id: build_example
    say: The [8♥](card) can go on the [9♣](good), but the [9♦](bad) is the wrong colour.
    example:
      given: |
        lay([good, bad], sides)
        put(card, hand[player])
      expect: can(build, target=sides[0]) and not can(build, target=sides[1])
      draw: right_and_wrong
      about: build
      right: "[card, good]"
      wrong: "[card, bad]"
      on_card: yes
      show: [[{of: "hand[player]", label: Your card}, {of: "sides[:2]", label: "-"}]]

  - id: crown
    say: You may play [a [king](king)](is_king) into an empty corner, to start a new pile there.
    brief: "Play [a [king](king)](is_king) to start a corner pile."
    told: "{player} plays {card} in a corner"
    may:
      card: hand[player]
    when:
      is_king: card.rank == king
    do: put(card, new_pile(corners))

  - id: shift
    say: You may move a whole side pile onto another pile, [if its bottom card fits there](joins).
    brief: Move a whole side pile [if its bottom card fits on another pile](joins),
    told: "{player} moves {cards} from {source} onto {target}"
    may:
      source: sides
      target: sides + corners
    when:
      there: source
      joins: fits(source.bottom, target)
    do: put(source, target)
    picture:
      draw: move
      show: [[{of: source, label: "-"}, {of: target, label: "-"}]]
      when: len(source) == 2 and len(target) == 2
      on_card: no
      caption: The whole pile moves across, and leaves a space for any card you like.

  - id: shift_king
    run_on: yes
    say: A side pile [that starts with a [king](crown.king)](is_king) may move to an empty corner.
    brief: or to an empty corner [if that card is a [king](crown.king)](is_king).
    ruling: A king that is dealt to a side waits there for a player to move it, which rewards whoever spots it.
    told: "{player} moves {cards} from {source} to a corner"
    may:
      source: sides
    when:
      there: source
      is_king: source.bottom.rank == crown.king
    do: put(source, new_pile(corners))

  - id: fill
    say: You may play any card into [an empty side](space).
    brief: Fill [an empty side](space) with any card from your hand.
    told: "{player} fills a space with {card}"
    may:
      card: hand[player]
    when:
      space: not all(sides)
    do: put(card, new_pile(sides))

  - id: stop
    say: You may stop whenever you like. Then the player on your [left](side) has a turn.
    brief: Stop when you like. Play passes [left](side).
    told: "{player} stops"
    may: {}
    do: |
      player = next(player, side)
      go(drawing)

end:
  - id: out
    say: The first player [with no cards in their hand](empty) wins.
    brief: The first player [with no cards](empty) wins.
    note: Some families play several deals, and score a bad point for each card still held, or ten for a king.
    as_soon_as:
      empty: not hand[player]
    during: moving
    do: win(player)

tips:
  - id: keep_going
    say: Look round every pile before you stop. It is easy to miss a move.
    avoid:
      stop: 1

  - id: spaces_last
    say: Make all your other moves before you fill a space.
    avoid:
      fill: 1

  - id: fill_high
    say: Fill a space with your [highest](which) card, and you may be able to build on it.
    prefer:
      fill: which * card.value
