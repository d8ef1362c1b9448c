format: 2
game: All Aboard

panel:
  expect: A quiet puzzle of sums, with passengers who do not get on.
  rowdy: 1
  learning: Very easy
  skills: [Number bonds, Looking ahead]
  age: 6
  players: 1
  cards: Its [own cards](pack)
  equipment: None
  winner: You, if every card crosses the river

own_cards:
  - {name: Mouse, plural: Mice, copies: 5, number: 1, colour: pink, text: elephant}
  - {name: Hen, copies: 5, number: 2, colour: yellow, text: fox}
  - {name: Fox, copies: 4, number: 3, colour: orange, text: fox}
  - {name: Sheep, copies: 4, number: 4, colour: green}
  - {name: Pig, copies: 3, number: 5, colour: teal}
  - {name: Elephant, copies: 2, number: 7, colour: purple, text: elephant}
  - {name: Balloon, number: -2, colour: blue, text: lift}

start:
  - id: aim
    say: The animals are queueing for the ferry, and you are its captain. The number on each card is how much it weighs.

deal:
  - id: lay_out
    say: Shuffle, and deal all the cards [face up](face) into [six](count) columns. These are the queues. The card nearest to you is at the front.
    brief: Shuffle. Deal all the cards [face up](face) into [6](count) columns, the queues. The nearest card is at the front.
    zones:
      queues: {piles: count, face: face, spread: down}
    do: |
      shuffle(pack)
      deal_all(pack, queues)

play:
  - id: board
    say: Move [the front card of any queue](card) into a row, the ferry. The load may weigh [up to](limit) [ten](full).
    brief: Move [the front card of any queue](card) into a row, the ferry. The load may weigh [up to](limit) [10](full). Obey the words on the cards.
    told: Put the {card} on the ferry
    zones:
      ferry: {spread: apart}
    means:
      load: sum(each.value for each in ferry)
    may:
      card: tops(queues)
    when:
      limit: compare(limit, load + card.value, full)
      safe: not hunted(card)
      calm: not frightened(card)
    do: put(card, ferry)
    picture:
      draw: right_and_wrong
      show: [[{of: queues, label: "-", spread: squared}], [ferry]]
      when: len(ferry) == 2
      on_card: no
      caption: The {right} can come aboard, but the {wrong} cannot.

  - id: fox
    say: A [Fox](hunter) and a [Hen](dinner) [must never share the ferry](board.safe).
    means:
      hunted(card): all(each in ferry + card for each in [hunter, dinner])

  - id: elephant
    run_on: yes
    say: An [Elephant](big) and a [Mouse](small) [must never share the ferry](board.calm).
    means:
      frightened(card): all(each in ferry + card for each in [big, small])

  - id: lift
    run_on: yes
    say: The Balloon makes the load lighter. Take its number away.
    no_mechanics: Its number is less than nothing, so the sum does this already.

  - id: sail
    say: "[When the load weighs [exactly](just) [ten](board.full)](ready), the ferry sails. Put its cards aside, and start a new load."
    brief: "[At [exactly](just) [10](board.full)](ready), the ferry sails. Put its cards aside, and start a new load."
    told: The ferry sails with {cards}
    when:
      ready: compare(just, load, board.full)
    do: discard(ferry)

  - id: full_load
    say: A [Pig, Sheep and Mouse](passengers) make a full load.
    example:
      given: put(passengers, ferry)
      expect: load == board.full
      show: [[ferry]]
      on_card: yes

end:
  - id: across
    say: You win [when all the queues are empty](empty).
    as_soon_as:
      empty: not any(queues)
    do: win()

  - id: stranded
    say: "[If no card can come aboard](stuck), you lose. Deal again!"
    run_on: yes
    as_soon_as: stuck
    do: lose()

tips:
  - id: heavy_first
    say: Take the [biggest](which) animal that fits. Small animals are handy for filling gaps later.
    prefer:
      board: which * card.value

  - id: look_behind
    say: Before you start a load, look along the queues for the cards that will finish it.
