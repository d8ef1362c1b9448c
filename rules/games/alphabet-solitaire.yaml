format: 2
game: Alphabet Solitaire

panel:
  expect: A very quiet hunt for matching letters. Begin with the easier layout, which is often won.
  rowdy: 1
  learning: Very easy
  skills: [Letter recognition, Matching]
  age: 5
  players: 1
  cards: An [Alphabet pack](pack)
  equipment: None
  winner: You, if you use up the pack

accept:
  hardly-ever-won: The traditional layout is kept, and is played for a score. Beginners are sent to the easier one.
  never-won: The traditional layout is kept, and is played for a score. Beginners are sent to the easier one.
  dull: The traditional layout often starts with no twins. The panel says so, and the page sends beginners to the easier one.

start:
  - id: aim
    say: Every letter in the [Alphabet pack](panel.pack) has a twin. Spot the twins, cover them up, and see how far through the pack you can get.

deal:
  - id: lay_out
    say: Shuffle, and lay out [ten](count) cards [face up](face), in rows of [five](across). The rest are your stock.
    brief: Shuffle. Lay out [10](count) cards [face up](face), in rows of [5](across). Keep the rest [face down](), as the stock.
    labels: {pack: stock}
    tune: count
    zones:
      places: {piles: count, across: across, face: face}
    do: |
      shuffle(pack)
      deal(1, pack, places)
      count(laid, count)
    picture:
      show: [[{of: places, label: "-"}, pack]]
      when: len(twins) == 1
      mark: twins[0]
      caption: Ready to begin. The marked cards are twins.

  - id: begin_easy
    say: Is this your first game? Then use the bigger layout in Easier Alphabet Solitaire, under Variations. The layout here is much harder to win.
    brief: For an easier game, lay out [16]() cards, in rows of [4]().
    no_mechanics: It only points to a variation.

play:
  - id: spot
    say: Look for [two](size) cards that show [the same [letter](trait)](same). Say its sound out loud!
    brief: Find [2](size) cards that show [the same [letter](trait)](same).
    means:
      twins: "[some for some in choose(size, tops(places)) if same(alike(trait, some))]"

  - id: cover
    say: Cover each twin with a new card from the stock. Then look again, because the new cards can have twins too.
    brief: Cover each with a new card from the stock, and look again.
    told: Cover {pair} with {cards}
    must:
      pair: twins
    do: |
      for card in pair[:len(pack)]:
        deal(1, pack, pile_of(card))
        count(laid)
    picture:
      draw: before_and_after
      show: [[{of: places, label: "-"}]]
      when: len(twins) == 1
      mark: twins[0]
      caption: Cover both the twins with new cards, and look again.

end:
  - id: used_up
    say: You win [the moment that the stock runs out](empty).
    brief: You win [when the stock runs out](empty).
    as_soon_as:
      empty: not pack
    do: win()

  - id: no_twins
    say: "[If no twins are showing](stuck), the game is over. Count all the cards on the table, even the covered ones. That is your score, so try for more next time!"
    brief: "[If no cards match](stuck), you lose. Count the cards laid, and try for more next time!"
    run_on: yes
    ruling: Rule books say how to win, but seldom when to stop.
    note: Some families shuffle and start again if there are no twins in the first layout.
    as_soon_as: stuck
    do: lose()

  - id: last_example
    say: There are only [two](left_over) cards in your stock, and twins are showing. Cover them, and you have won!
    example:
      given: |
        lay("1.1 2.1 1.2", places)
        discard(pack[left_over:])
      from: play
      until: used_up
      expect: won
      printed: no
      show: [[pack, places]]

tips:
  - id: name_letters
    say: Name each letter as you lay it down, and think of something else that starts with it.

variants:
  - id: easier
    title: Easier Alphabet Solitaire
    rules:
      - id: lay_out
        drops: [begin_easy]
        say: To win far more often, lay out [sixteen](count) cards [face up](face), in rows of [four](across).
        brief: Shuffle. Lay out [16](count) cards [face up](face), in rows of [4](across). Keep the rest [face down](), as the stock.
