format: 2
game: Crazy Eights

panel:
  expect: A brisk race to empty your hand, with sudden changes of suit to spoil your plans.
  rowdy: 3
  learning: Easy
  skills: [Matching, Light strategy]
  age: 6
  players: 2 to 6, best with 4
  cards: An [ordinary pack](pack)
  equipment: None
  winner: The first player with no cards

accept:
  no-difference first_player: Play starts with that seat anyway, but people need telling.

start:
  - id: aim
    say: Get rid of your cards by matching them to the pile in the middle, and keep a crazy card up your sleeve for emergencies.

deal:
  - id: share_out
    say: Shuffle, and deal [five](usual) cards to each player, or [seven](more) if only [two](few) are playing. Put the rest in the middle, as the stock.
    brief: Shuffle. Deal [5](usual) each, or [7](more) with [2](few) players. The rest are the stock.
    labels: {pack: stock}
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      shuffle(pack)
      deal(more if len(players) == few else usual, pack, hand)

  - id: starter
    say: Turn its top card [face up](face) beside it, to start a pile. This first card is [never crazy](), whatever it is.
    brief: Turn a card [face up](face) to start a pile, [even an [8]()]().
    run_on: yes
    ruling: Rules differ over an eight turned up at the start. Some bury it, and some let the dealer call a suit. Treating it as an ordinary card is simplest.
    note: Some families bury an eight that is turned up at the start, and turn another card.
    labels: {called: "-"}
    zones:
      pile: {face: face}
    keep: {called: no_suit}
    do: deal(1, pack, pile)
    picture:
      draw: position
      show: [[{of: pack, label: Stock}, pile], [{of: hand, face: down}]]
      on_card: no
      caption: Ready to play, with the stock and the pile where everybody can reach them.

play:
  - use: first_player

  - id: play_card
    phase: turns
    say: On your turn, you may play a card onto the pile. [Unless it is an [8]()](plain), it has to match the top card, with the same [suit](by_suit) or the same [number or picture](by_rank).
    brief: On your turn, you may play a card. [Unless it is an [8]()](plain), match the top card’s [suit](by_suit), or its [number or picture](by_rank).
    told: "{player} plays {card}"
    may:
      card: hand[player]
    when:
      plain: card.rank != crazy.wild
      fits: called_suit(card.suit == called) if after_eight(called != no_suit) else alike([by_suit, by_rank], card, pile.top)
    do: |
      put(card, pile)
      called = no_suit
    picture:
      draw: right_and_wrong
      about: play_card
      show: [[{of: "hand[player]", label: Your hand, spread: apart}, pile]]
      when: called == no_suit and len(hand[player]) == 2 and not can(crazy) and len([c for c in hand[player] if can(play_card, card=c)]) == 1 and card.rank == pile.top.rank and card.value in range(2, 11)
      caption: The {right} can go, because its number matches. The {wrong} has the wrong suit and the wrong number.

  - id: crazy
    say: "[Eights](wild) are crazy! You may play [an [8]()](is_eight) on anything, and call any suit you like. [The next card played](play_card.after_eight) must be [of that suit](play_card.called_suit), or another [8]()."
    brief: "[Eights](wild) are crazy: [an [8]()](is_eight) goes on anything. Call a suit for [the next card](play_card.after_eight) [to match](play_card.called_suit)."
    told: "{player} plays {card}, and calls {suit}"
    may:
      card: hand[player]
      suit: suits
    when:
      is_eight: card.rank == wild
    do: |
      put(card, pile)
      called = suit

  - id: crazy_example
    say: Nothing else will go on the [K♠](top), so play your [8♣](eight) and call [hearts](call). Now the next player needs a [heart](call).
    example:
      given: |
        put(top, pile)
        put([eight] + "3H 6H JH", hand[player])
      until: crazy
      expect: pile.top == eight and called == call
      draw: move
      show: [[{of: "hand[player]", label: Your hand}, pile]]
      says: {player: "I call {called}!"}

  - id: take_card
    say: Instead of playing, you may take [one](count) card from the stock, and that ends your turn. You have to do this [if nothing will go](), but you can also choose it, to keep an [8]() for later.
    brief: Instead of playing, you may take [1](count) stock card.
    ruling: Some rules make you draw until you can play, which can leave a small hand holding half the pack. Most let you draw by choice, and so keep an eight back.
    note: Some families make you keep taking cards until you can play.
    may: {}
    do: |
      if any_left(pack):
        deal(count, pack, hand[player])

  - use: turn_passes

  - id: new_stock
    say: "[If you need the stock and it has run out](empty), shuffle the pile, [all but its top card](), to make a new stock. [If there is still nothing to take](~take_card.any_left), miss your turn."
    brief: "[If the stock is empty](empty), remake it by shuffling the pile, [all but its top card](). [With no stock to take](~take_card.any_left), pass."
    ruling: Rules often do not say, yet with many players the stock soon runs out.
    before: take_card
    when:
      empty: not pack
    do: |
      put(pile[:-1], pack)
      shuffle(pack)

  - id: new_stock_example
    say: The stock has gone, the pile shows the [4♣](showing), and you hold only the [9♥](yours). Shuffle the [6♠ and 6♣](beneath) from underneath, and take a card.
    example:
      given: |
        put(beneath + [showing], pile)
        put(yours, hand[player])
        put(pack, hand[dealer])
      until: take_card
      expect: pile == [showing] and len(hand[player]) == 2
      show: [[pile, "hand[player]"]]
      printed: no

end:
  - id: out
    say: The first player [with no cards in their hand](empty) wins.
    brief: The first player [with no cards](empty) wins.
    before: turn_passes
    when:
      empty: not hand[player]
    do: win(player)

tips:
  - id: keep_playing
    say: Play a card whenever you can. Every card that you take is another to get rid of.
    avoid:
      take_card: 1

  - id: save_eights
    say: Save your [eights](crazy.wild) until you have nothing else to play.
    avoid:
      crazy: can(play_card)

  - id: long_suit
    say: Play or call the suit that you hold [most](which) of, so that you can go again next time.
    means:
      held(wanted): len([c for c in hand[player] if c.suit == wanted and c.rank != crazy.wild])
    prefer:
      play_card: which * held(card.suit)
      crazy: which * held(suit)
