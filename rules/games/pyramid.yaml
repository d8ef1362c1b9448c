format: 2
game: Pyramid
card: Q♦

panel:
  expect: A handsome layout that you take apart from the bottom, a sum at a time.
  rowdy: 1
  learning: Easy
  skills: [Number bonds, Looking ahead]
  age: 7
  players: 1
  cards: An [ordinary pack](pack)
  equipment: Plenty of table
  winner: You, if you clear the pyramid

start:
  - use: card_values

deal:
  - id: lay_out
    say: Shuffle, and build a pyramid of [seven](height) rows, [face up](face). Start with a single card, and make each row a card longer, overlapping the row above. That takes [28](count) cards. The rest are your stock, with room beside it for a waste pile.
    brief: "Shuffle. Deal [28](count) cards [face up](face) as a pyramid: a row of [1](), overlapped by a row of [2](), and so on to [7](height). The rest are the stock."
    labels: {pack: stock}
    zones:
      pyramid: {piles: count, across: "range(1, height + 1)", face: face, label: places}
    do: |
      shuffle(pack)
      deal(1, pack, pyramid)
    so: pyramid[-1].row == pyramid[-1].column == height
    picture:
      show: [[{of: pyramid, arrange: pyramid, label: "-"}, pack]]
      caption: Ready to begin.

  - id: free
    say: A card in the pyramid is free [once [both](count) the cards lying on it have gone](uncovered), so the bottom row is free from the start. The top card of the waste pile is free too.
    brief: The bottom row is free. Any other card is free [once [both](count) cards on it have gone](uncovered).
    means:
      lying_on(place): pyramid[position(place, pyramid) + place.row:][:count]
      free_cards: tops([place for place in pyramid if place and uncovered(not any(lying_on(place)))] + [waste])

play:
  - id: pair
    say: You may take away any [two](count) free cards [that add up to [13](total)](adds_up).
    brief: Take away [2](count) free cards [that add up to [13](total)](adds_up),
    told: Take away {chosen}
    may:
      chosen: choose(count, free_cards)
    when:
      adds_up: sum(worth(card) for card in chosen) == total
    do: discard(chosen)

  - id: king
    say: "[A free [king](rank)](is_king) is worth [13](pair.total) by himself, so he may go alone."
    brief: or [a free [king](rank)](is_king) alone.
    run_on: yes
    told: Take away {card}
    may:
      card: free_cards
    when:
      is_king: card.rank == rank
    do: discard(card)
    so: worth(card) == pair.total

  - id: free_example
    say: The [4♥](turned) can go with the [9♠](good), which is free. It cannot go with the [9♦](bad), because the [Q♣](cover) is still lying on it.
    example:
      given: |
        lay(["JC", "6H", "2S", bad, "8C", good], pyramid)
        put(cover, pyramid[6])
        put(turned, waste)
      expect: can(pair, chosen=[good, turned]) and not can(pair, chosen=[bad, turned])
      mark: moves
      about: pair
      show: [[{of: "pyramid[:10]", arrange: pyramid, label: "-"}, waste]]

  - id: turn_stock
    say: You may turn [one](count) card from the stock [face up](face) onto the waste pile, whenever you like.
    brief: Or turn [1](count) stock card [face up](face) onto a waste pile, whose top card is free.
    told: Turn {cards} from the stock
    zones:
      waste: {face: face}
    may: {}
    when: pack
    do: deal(min(count, len(pack)), pack, waste)

  - id: turn_over
    say: "[When the stock runs out](empty), you may turn the waste pile over, without shuffling, to make a new stock. You can do this [[twice](times) in a game](~again)."
    brief: "[When the stock runs out](empty), you may turn the waste over, unshuffled, as a new stock, [[twice](times) in a game](~again)."
    ruling: Rule books allow anything from no extra turns to any number. With none, a child will hardly ever win.
    note: Some families go through the stock only once, which is much harder.
    told: Turn the waste pile over, to put {cards} back in the stock
    labels: {turns: "-"}
    keep: {turns: 0}
    may: {}
    when: waste and empty(not pack) and again(turns < times)
    do: |
      put(reversed(waste), pack)
      turns += 1

end:
  - id: cleared
    say: You win [if you clear the whole pyramid](empty), even if some of the stock is unused.
    brief: "[Clear the pyramid](empty) to win."
    ruling: Some rule books make you pair off the stock as well, which turns many a fine game into a loss.
    note: Some families make you pair off the stock and the waste pile as well.
    as_soon_as:
      empty: not any(pyramid)
    do: win()

  - id: blocked
    say: "[If nothing can go and you cannot turn any more cards](~stuck), the game is lost."
    brief: "[If you are stuck](stuck), you lose."
    run_on: yes
    as_soon_as: stuck
    do: lose()

  - id: win_example
    say: Only the [9♠](peak) remains at the peak, and you have just turned the [4♥](turned). They add up, and you have won.
    example:
      given: |
        put(peak, pyramid[0])
        put(turned, waste)
      from: play
      until: cleared
      expect: won and len(discards) == 2
      printed: no
      show: [["pyramid[0]", waste]]

tips:
  - id: pyramid_first
    say: "[Take [kings]() and pairs before you turn the stock](take). Choose the pairs that use the [most](which) cards from the pyramid."
    prefer:
      pair: which * len([card for card in chosen if card not in waste])
      king: take(1)
