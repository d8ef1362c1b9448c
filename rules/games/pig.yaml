format: 2
game: Pig
also_called: [Donkey]

panel:
  expect: Fast passing, sly signals, and giggles at whoever is still staring at their cards.
  rowdy: 4
  learning: Very easy
  skills: [Observation, Matching, Quick reactions]
  age: 5
  players: 3 to 8, best with 5
  cards: An [ordinary pack](pack)
  equipment: None
  winner: Everybody but the Pig

start:
  - id: aim
    say: Collect matching cards, but keep an eye on everybody’s nose!

  - id: small_pack
    say: A set is all [four](size) cards with the same number. Find a set for each player, starting with the [aces](first) and counting upwards. Put the rest of the pack away.
    brief: "Take out a set of [4](size) for each player: all the [aces](first), all the [twos](), and so on. Put the rest away."
    told: "{cards} are put away"
    do: discard([card for card in pack if card.value >= first.value + len(players)])
    so: len(pack) == size * len(players)

deal:
  - id: share_out
    say: Anybody can deal. Shuffle the sets together, and deal [four](size) cards to each player.
    brief: Shuffle the sets together, and deal [4](size) cards each.
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      shuffle(pack)
      deal(size, pack, hand)
      go(looking)

play:
  - id: choose_card
    say: Everybody chooses a card to give away, and lays it [face down](face) on the table.
    brief: Everybody lays an unwanted card [face down](face).
    told: "{player} chooses to pass on {card}"
    zones:
      passing[player]: {face: face, label: spare card}
    each: players
    must:
      card: hand[player]
    do: put(card, passing[player])

  - id: slide
    phase: passing_on
    run_on: yes
    say: All together, slide your card to the player on your [left](side), and pick up the card that comes to you. Do it again and again, as fast as you can.
    brief: All together, slide it to the player on your [left](side), and pick up your new card. Be quick!
    told: Everybody passes at once, and {cards} change hands
    do: |
      for p in players:
        put(passing[p], hand[next(p, side)])
      count(passes)
    picture:
      draw: move
      show: [[{of: passing, label: "-"}]]
      on_card: no
      caption: Every spare card moves on to the next player, all at once.

  - id: keep_passing
    phase: looking
    run_on: yes
    say: Keep going [until somebody holds a whole set](~waiting), with the same [number or picture](trait) on every card.
    brief: Keep passing [until somebody holds a set](~waiting), all the same [number or picture](trait).
    means:
      has_set(p): alike(trait, hand[p])
    when:
      waiting: not any(has_set(p) for p in players)
    do: go(play)

  - id: touch
    phase: signalling
    say: "[If you have a set](ready), even at the start, quietly put a finger on your nose. [Once anybody has done that](~seen), everybody else must stop passing and copy them, whatever cards they hold."
    brief: "[If you have a set](ready), quietly touch your nose. [Once anybody does](~seen), the others must copy."
    note: Some families grab spoons instead, from a heap that is a spoon short.
    told: "{toucher} puts a finger on their nose"
    keep: {staring: players}
    labels: {staring: "-"}
    must:
      toucher: staring
    by: toucher
    when: ready(has_set(toucher)) or seen(len(staring) < len(players))
    do: staring = staring - toucher

  - id: set_example
    say: All the [threes](rank)! Keep quiet, touch your nose, and see who notices.
    example:
      given: |
        put([card for card in pack if card.rank == rank], hand[player])
        put("AC AD 2H 2S", hand[dealer])
      expect: can(touch, toucher=player) and not can(touch, toucher=dealer) and hand[player].top.value == 3
      draw: position
      show: [[{of: "hand[player]", label: A whole set}]]
      on_card: yes

  - id: slowest
    say: "The last [one](count) to touch their nose gets a letter of the word PIG: first P, then I, then G. Say your letters out loud."
    brief: The last [one](count) to do so gets a letter of the word PIG.
    ruling: A player with a set who is slower than everybody else still gets the letter.
    told: "{staring} is the last to notice"
    keep:
      letters[player]: 0
    labels: {letters: letters}
    when: len(staring) == count
    do: |
      letters[the(staring)] += 1
      count(deals)

  - id: deal_again
    run_on: yes
    say: Gather up the cards, and deal again.
    brief: Deal again.
    told: "{cards} are gathered up"
    after: slowest
    do: |
      put(hand, pack)
      staring = players
      go(deal)

end:
  - id: finish
    say: The first player [to collect all [three](word) letters](spelt) is the Pig, and has to oink. Everybody else wins.
    brief: Whoever [gets all [3](word) letters](spelt) is the Pig. Everybody else wins.
    note: Some families spell DONKEY, for a longer game.
    means:
      pigs: "[p for p in players if letters[p] == word]"
    as_soon_as:
      spelt: pigs
    during: deal
    do: lose(pigs)

tips:
  - id: collect
    say: Keep the number that you hold [most](which) of, and pass on the odd ones out.
    avoid:
      choose_card: which * len([other for other in hand[player] if other.rank == card.rank])

  - id: look_up
    say: Look up after every pass. Noticing a nose matters more than making a set.

variants:
  - id: quick-pig
    title: Quick Pig
    rules:
      - id: finish
        say: For the very youngest, forget about spelling. [Just [one](word) letter](spelt) makes you the Pig, and everybody else wins.
        brief: "[Just [1](word) letter](spelt) makes you the Pig. Everybody else wins."
