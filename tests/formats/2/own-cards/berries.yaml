format: 2
game: Berry Picking
panel:
  expect: Just another berry? It is never a good idea.
  rowdy: 3
  learning: Very easy
  skills: [Adding up, Knowing when to stop]
  age: 5
  players: 2 to 3
  cards: Its [own cards](pack)
  equipment: None
  winner: Whoever picks the most
own_cards: berries.csv
deal:
  - id: lay_out
    say: Shuffle the cards, and put them in the middle as the stock.
    labels: {pack: stock}
    do: shuffle(pack)
play:
  - id: pick
    say: On your turn, you may turn [one](count) stock card [face up](face) into a row, and again as often as you dare.
    told: "{player} turns up {cards}"
    zones:
      row: {face: face, spread: apart}
    may: {}
    do: deal(count, pack, row)
  - id: stop
    say: "[Once the row has some [fruit](berries)](ripe), you may stop. Put the row in your basket, and the player on your [left](side) goes next."
    zones:
      basket[player]:
    may: {}
    when:
      ripe: any(card in berries for card in row)
    do: |
      put(row, basket[player])
      player = next(player, side)
  - id: stung
    say: "[If you turn up a [Wasp](pest)](is_wasp), throw away the whole row. The player on your [left](side) goes next."
    after: pick
    when:
      is_wasp: row.top == pest
    do: |
      discard(row)
      player = next(player, side)
end:
  - id: count_up
    say: "[When the stock has run out](empty), add up the numbers in your basket. The [highest](best) total wins."
    as_soon_as:
      empty: not pack
    do: "win(having(best, {picker: sum(card.value for card in basket[picker]) for picker in players}))"
tips:
  - id: enough
    say: Stop when the row is worth [at least](enough) [six](goal).
    prefer:
      stop: 1 if compare(enough, sum(card.value for card in row), goal) else -1
