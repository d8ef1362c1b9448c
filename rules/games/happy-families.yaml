format: 2
game: Happy Families

panel:
  expect: Polite questions, sharp ears, and the joy of taking back a whole family.
  rowdy: 2
  learning: Easy
  skills: [Listening, Memory, Good manners]
  age: 5
  players: 3 to 6, best with 4
  cards: A [Happy Families pack](pack)
  equipment: None
  winner: Whoever collects the [most](count_up.best) families

accept:
  no-difference first_player: The engine starts with that seat anyway, but people need telling.

start:
  - id: aim
    say: The families have been split up, and it is your job to bring them together again. A family usually has [four]() members, and each card shows who they are.

deal:
  - id: share_out
    say: Shuffle and deal out the whole pack. It does not matter if some players get an extra card. Sort your hand into families, and keep it secret.
    brief: Shuffle, and deal out all the cards.
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      shuffle(pack)
      deal_all(pack, hand)

play:
  - use: first_player

  - id: ask
    phase: asking
    run_on: yes
    say: On your turn, choose [another player](~another) [who still has cards](holding). Ask them by name for [a card that you do not have](missing), and remember to say please! [You must already hold somebody from the same family](held).
    brief: Choose [another player](~another) [with cards](holding). Say please, and name [a card that you do not have](missing). [You must hold part of its family](held).
    told: "{player} asks {other} for {wanted}"
    keep: {asked: nobody, wanted: no_card}
    must:
      family: "[rank for rank in ranks if held(any(card.rank == rank for card in hand[player]))]"
      member: "[suit for suit in suits if missing(card_of(family, suit) not in hand[player])]"
      other: "[p for p in players if another(p != player) and holding(hand[p])]"
    do: |
      asked = other
      wanted = card_of(family, member)

  - id: hand_over
    say: "[If they have the card](at_home), they must hand it over. Say thank you, and ask anybody for another."
    brief: "[If they have it](at_home), take it and ask anybody again."
    note: Some families say that if you forget your please or thank you, the card goes back and your turn ends.
    told: "{asked} gives {wanted} to {player}"
    unsaid:
      held: It only records what everybody has seen, for the tips.
      other: So does this.
      new: So does this.
    keep:
      seen[player]: no_cards
    when:
      at_home: wanted in hand[asked]
    do: |
      put(wanted, hand[player])
      for p in players:
        seen[p] = [card for card in seen[p] + [wanted] if held(card in hand[p]) and (other(card != wanted) or new(card not in seen[p]))]
      go(asking)
    picture:
      draw: move
      show: [["hand[player]", "hand[asked]"]]
      when: 1 < len(hand[player]) < 6 and 1 < len(hand[asked]) < 5
      mark: wanted
      says: {player: "Please may I have {wanted}?"}
      on_card: yes
      caption: Ask for a card by its whole name. This player has it, and must hand it over.

  - id: not_at_home
    say: "[If not](away), they say “Not at home!” and now it is their turn."
    brief: "[If not](away), they say “Not at home!” and go next."
    ruling: Some rule books pass the turn to the left. Passing it to the player who was asked is the older way.
    told: "{asked} says “Not at home!”"
    when:
      away: wanted not in hand[asked]
    do: player = asked
    picture:
      draw: move
      show: [["hand[player]", "hand[asked]"]]
      when: 1 < len(hand[player]) < 4 and 1 < len(hand[asked]) < 4
      says: {player: "Please may I have {wanted}?", asked: Not at home!}
      on_card: no
      caption: No luck, so the player who was asked has the next turn.

  - id: complete
    say: "[Whenever you hold a whole [family](trait)](full), [even at the start](start), lay it [face up](face) in front of you. It is yours to keep."
    brief: Lay down [each whole [family](trait)](full), [face up](face), [even at the start](start).
    zones:
      home[player]: {face: face, spread: right, label: families}
    means:
      relations(card, p): "[other for other in hand[p] if alike(trait, card, other)]"
      whole(p): "[card for card in hand[p] if len(relations(card, p)) == len(suits)]"
    keep: {just_dealt: yes}
    as_soon_as: start(just_dealt) or full(whole(player))
    do: |
      for p in players:
        put(whole(p), home[p])
      just_dealt = no
    picture:
      draw: position
      on_card: no
      show: [[{of: "home[player]", label: A happy family}]]
      when: len(home[player]) == len(suits)
      caption: The first family is safely home.

  - id: empty_hand
    say: "[If it is your turn and you have no cards](none), the turn goes to the next player on your [left](side) who has some."
    brief: "[If you have no cards](none), your turn passes [left](side)."
    ruling: Rule books do not say who plays after somebody lays down their last family.
    as_soon_as:
      none: not hand[player]
    do: player = [p for p in circle(player, side) if hand[p]][0]

end:
  - id: count_up
    say: "[When every family is complete](done), whoever has the [most](best) families wins. Players who tie share the win."
    brief: "[When all families are down](done), the player with the [most](best) wins. Players who tie share the win."
    ruling: Rule books give no rule for a tie.
    after: complete
    when:
      done: len(cards(home)) == len(all_cards)
    do: |
      win(having(best, {p: len(home[p]) for p in players}))

  - id: last_example
    say: You hold all but [one](missing) of the last family, so somebody must have that card. Ask, and the game is over.
    example:
      printed: no
      given: |
        last = [card for card in pack if card.rank == ranks[0]]
        put(last[missing:], hand[player])
        put(last[:missing], hand[dealer])
        put(pack, home[player])
      from: asking
      until: count_up
      expect: winners == [player] and len(seen[player]) == 1
      show: [[{of: "hand[player]", label: Your hand}, {of: "hand[dealer]", label: Ask for this}]]

tips:
  - id: listen
    say: Listen to everybody else’s turns. When you hear a card that you want change hands, you know just whom to ask.
    prefer:
      ask: card_of(family, member) in seen[other]

  - id: nearly_there
    say: Otherwise, ask for somebody from the family that you hold [most](which) of, so as to finish it before it is taken from you.
    prefer:
      ask: which * len([card for card in hand[player] if card.rank == family])
