format: 2
game: Clock
also_called: [Sundial]
card: 2♦

panel:
  expect: A race against the [kings](), and all down to luck. It gets tense near the end.
  rowdy: 1
  learning: Very easy
  skills: [Reading a clock face, Number recognition]
  age: 5
  players: 1
  cards: An [ordinary pack](pack)
  equipment: None
  winner: You, if you turn up every card

start:
  - id: hours
    say: Every card belongs at an hour on the clock. A number card goes to its own number. [Aces](ace) go to [1](a) o’clock, [jacks](jack) to [11](j) and [queens](queen) to [12](q). The [kings](centre) live in the middle.
    brief: A card’s number is its hour. An [ace](ace) is [1](a), a [jack](jack) [11](j) and a [queen](queen) [12](q). [Kings](centre) belong in the middle.
    means:
      named: "[ace, jack, queen]"
      hour(card): "the([[a, j, q][i] for i in range(len(named)) if named[i] == card.rank]) if card.rank in named else card.value"
      home(card): len(dial) - 1 if card.rank == centre else hour(card) - 1

deal:
  - id: clock_face
    say: Shuffle, and deal [thirteen](count) piles [face down](face). Go round the clock from [one]() o’clock to [twelve](), put a card in the middle, and go round again. Each pile needs [four](depth) cards.
    brief: "Shuffle. Deal [13](count) piles of [4](depth), [face down](face): a pile at each hour, and a pile in the middle."
    zones:
      dial: {piles: count, face: face, label: piles}
    do: |
      shuffle(pack)
      deal(depth, pack, dial)
    so: not pack
    picture:
      show: [[{of: dial, arrange: clock, label: "-"}]]
      caption: The clock face, ready to begin.

play:
  - id: first_card
    say: Take the top card of the middle pile, and look at it.
    brief: Take the middle pile’s top card.
    told: Take {cards} from the middle pile
    labels: {at: "-"}
    keep: {at: len(dial) - 1}
    zones:
      in_hand: {label: hand}
    do: deal(1, dial[at], in_hand)

  - id: place
    phase: ticking
    say: Lay it [face up](face) beside the pile where it belongs.
    brief: Lay it [face up](face) beside its hour’s pile.
    told: Lay {cards} beside its own pile
    note: Some families tuck the card face up under its pile.
    zones:
      turned: {piles: clock_face.count, face: face, label: places}
    do: |
      card = in_hand.top
      at = home(card)
      put(card, turned[at])
      count(turned)

  - id: next_card
    say: Now take the top card of that pile, and lay it where it belongs. Keep going like this, round and round the clock.
    brief: Take that pile’s top hidden card, and do the same.
    told: Take {cards} from that pile
    do: |
      deal(1, dial[at], in_hand)
      go(ticking)

  - id: place_example
    say: Here are the cards that you have laid so far. You turn up the [J♦](card), so it goes to [11](time) o’clock. Your next card comes from the pile there.
    brief: So the [J♦](card) sends you to [11](time) o’clock.
    run_on: yes
    example:
      given: |
        put(card, in_hand)
        for laid in "AS 2H 3C 4D 5S 6H 7C 8D 9S TH QC KH":
          put(laid, turned[home(laid)])
        deal(3, pack, dial)
      until: place
      expect: turned[time - 1] == [card] and at == time - 1
      draw: move
      show: [[{of: in_hand, label: Your card}, {of: turned, arrange: clock, label: "-"}]]

end:
  - id: strikes
    say: The clock stops when you turn up the [fourth](count) [king](hours.centre).
    brief: Stop at the [4th](count) [king](hours.centre).
    means:
      stopped: len([card for card in turned[-1] if card.rank == hours.centre]) == count

  - id: in_time
    say: "[If that [king](hours.centre)](stop) [was the very last card to be turned](~last), you win."
    brief: "[If he](stop) [is the last card](~last), you win."
    run_on: yes
    ruling: Rule books often say that every card must be up before the fourth king. That can never happen, as the king is one of them.
    after: place
    when:
      stop: stopped
      last: not any(dial)
    do: win()

  - id: too_soon
    say: "[If he comes](stop) [while any cards are still hidden](hidden), the [kings](hours.centre) have beaten you."
    brief: "[If he comes](stop) [sooner](hidden), you lose."
    run_on: yes
    after: place
    when:
      stop: stopped
      hidden: any(dial)
    do: lose()

tips:
  - id: tell_time
    say: Call out the time as you lay each card. It is good practice for a real clock.
