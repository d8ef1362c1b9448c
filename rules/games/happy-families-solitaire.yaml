format: 2
game: Happy Families Solitaire

panel:
  expect: A gentle game of finding relations. Begin with the easier layout, which is often won.
  rowdy: 1
  learning: Very easy
  skills: [Observation, Matching, Counting]
  age: 5
  players: 1
  cards: A [Happy Families pack](pack)
  equipment: None
  winner: You, if you use up the pack

accept:
  hardly-ever-won: The traditional layout is kept, and is played for a score. Beginners are sent to the easier one.
  never-won: The traditional layout is kept, and is played for a score. Beginners are sent to the easier one.
  dull: The traditional layout often starts with no relations. The panel says so, and the page sends beginners to the easier one.

start:
  - id: aim
    say: The families in the [Happy Families pack](panel.pack) have got all mixed up. Find the relations, and see how many cards you can lay down.

deal:
  - id: lay_out
    say: Shuffle, and lay out [six](count) cards [face up](face), in rows of [three](across). The rest are your stock.
    brief: Shuffle. Lay out [6](count) cards [face up](face), in rows of [3](across). Keep the rest [face down](), as the stock.
    ruling: The rest of the pack is sometimes held face up. No choice can change the result, so it is kept face down like any other stock, and each card is a surprise.
    note: Some families hold the stock face up, so that you can see who is coming next.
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
      when: len(relations) == 1
      mark: relations[0]
      caption: Ready to begin. The marked cards belong to the same family.

  - id: begin_easy
    say: Is this your first game? Then use the bigger layout in Easier Happy Families Solitaire, under Variations. The layout here is much harder to win.
    brief: For an easier game, lay out [8]() cards, in rows of [4]().
    no_mechanics: It only points to a variation.

play:
  - id: spot
    say: Look for [two](size) members of [the same [family](trait)](same).
    brief: Find [2](size) members of [the same [family](trait)](same).
    means:
      relations: "[some for some in choose(size, tops(places)) if same(alike(trait, some))]"

  - id: cover
    say: Cover each of them with a new card from the stock. Always cover just [two](spot.size) at a time, even if more of that family are showing. Then look again.
    brief: Cover just those [2](spot.size), each with a new card from the stock, and look again.
    told: Cover {pair} with {cards}
    must:
      pair: relations
    do: |
      for card in pair[:len(pack)]:
        deal(1, pack, pile_of(card))
        count(laid)
    picture:
      draw: before_and_after
      show: [[{of: places, label: "-"}]]
      when: len(relations) == 1
      mark: relations[0]
      caption: Cover both the relations with new cards, and look again.

end:
  - id: used_up
    say: You win [the moment that the stock runs out](empty).
    brief: You win [when the stock runs out](empty).
    as_soon_as:
      empty: not pack
    do: win()

  - id: no_relations
    say: "[If everybody showing is from a different family](stuck), the game is over. Count all the cards on the table, even the covered ones. That is your score, so try for more next time!"
    brief: "[If no cards match](stuck), you lose. Count the cards laid, and try for more next time!"
    run_on: yes
    ruling: Rule books say how to win, but seldom when to stop.
    as_soon_as: stuck
    do: lose()

  - id: last_example
    say: There are only [two](left_over) cards in your stock, and relations are showing. Cover them, and you have won!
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
  - id: greet
    say: Say hello to each person as you lay them down. You will soon know every family by name.

variants:
  - id: easier
    title: Easier Happy Families Solitaire
    rules:
      - id: lay_out
        drops: [begin_easy]
        say: To win far more often, lay out [eight](count) cards [face up](face), in rows of [four](across).
        brief: Shuffle. Lay out [8](count) cards [face up](face), in rows of [4](across). Keep the rest [face down](), as the stock.
