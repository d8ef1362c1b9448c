format: 2
game: Pontoon
also_called: [Twenty-One]

panel:
  expect: Stick or twist? A daring game that makes adding up exciting.
  rowdy: 3
  learning: Easy
  skills: [Adding up, Taking a chance]
  age: 7
  players: 2 to 7, best with 4
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The player with the [highest](finish.best) score

terms:
  bust: In Pontoon, to have cards that add up to more than 21.

start:
  - id: values
    say: Try to beat the dealer, by getting nearer to [21](goal) [without going over](within). [Jacks, queens and kings](pictures) count [ten](most). An [ace](ace) counts [one](low) or [eleven](high), whichever suits you.
    brief: Try to beat the dealer, by getting nearer to [21](goal) [without going over](within). [Jacks, queens and kings](pictures) count [10](most), and [aces](ace) [1](low) or [11](high). Keep scores on paper, from [zero]().
    means:
      least_of(held): sum(most if c.rank in pictures else low if c.rank == ace else c.value for c in held)
      total(held): least_of(held) + (high - low if ace in [c.rank for c in held] and compare(within, least_of(held) + high - low, goal) else 0)
      is_safe(held): compare(within, least_of(held), goal)
      held_by(p): hand[p] + twisted[p]

deal:
  - id: first_card
    say: Shuffle, and deal everybody [one](size) card, to look at in secret.
    brief: Shuffle, and deal [1](size) card each, to look at in secret.
    zones:
      hand[player]: {face: own, spread: fan}
    do: |
      put(all_cards, pack)
      shuffle(pack)
      deal(size, pack, hand)
      count(deals)

  - id: stake
    phase: staking
    say: Everybody but the dealer says how many points they will risk, from [one](least) to [three](most).
    brief: Everybody but the dealer says how many points they will risk, from [1](least) to [3](most).
    run_on: yes
    ruling: Pontoon is usually played for stakes, with buying of cards and splitting of pairs. Here it is played for points, with one small stake in each deal.
    note: Some families let you split a pair into two hands, or raise your stake to “buy” a card face down.
    told: "{player} risks {number}"
    labels: {risked: "-"}
    each_deal:
      risked[player]: 0
    each: players - dealer
    must:
      number: range(least, most + 1)
    do: risked[player] = number

  - id: second_card
    phase: dealing
    say: Then deal everybody [one](size) more.
    brief: Then deal [1](size) more secret card each.
    run_on: yes
    do: deal(size, pack, hand)

play:
  - id: twist
    phase: turns
    say: Go [clockwise](side), with the dealer last. On your turn, you may say “Twist” to be dealt a card [face up](face). Do it as often as you dare, [up to](room) [five](full) cards in all, [unless you are bust](~alive).
    brief: Take turns [clockwise](side), with the dealer last. You may say “Twist” to get a card [face up](face), again and again, [unless you are bust](~alive). You can hold [up to](room) [5](full) cards.
    told: "{player} twists, and gets {cards}"
    zones:
      twisted[player]: {face: face, spread: right, label: twists}
    each: circle(dealer, side)
    may: {}
    when:
      alive: is_safe(held_by(player))
      has_room: compare(room, len(held_by(player)) + 1, full)
    do: |
      deal(1, pack, twisted[player])
      go(turns)
    picture:
      draw: move
      show: [[{of: "hand[player]", label: Your hand}, {of: "twisted[player]", label: Twists}, pack]]
      when: player != dealer and not twisted[player] and total(hand[player]) in [11, 12, 13] and all(1 < c.value < 11 for c in hand[player])
      says: {player: Twist!}
      on_card: no
      caption: This hand is too small to stick on, so ask for another card.

  - id: stick
    say: You may say “Stick” to stop. [Unless you are the dealer](~is_dealer), you need [at least](enough) [fifteen](least), or [five](full) cards.
    brief: You may say “Stick” to stop. [Unless you are the dealer](~is_dealer), you first need a total of [at least](enough) [15](least), or to hold [5](full) cards.
    told: "{player} sticks"
    may: {}
    when: is_dealer(player == dealer) or compare(enough, total(held_by(player)), least) or len(held_by(player)) == full

  - id: bust
    say: "[If you go over [21](values.goal)](~over), you must say “Bust!” and show your cards."
    brief: "[If you go over [21](values.goal)](~over), you must say “Bust!” and stop."
    told: "{player} is bust, with {cards}"
    must: {}
    when:
      over: not is_safe(held_by(player))
    do: show(hand[player])

  - id: ranking
    phase: settling
    heading: Who wins?
    say: Now show your hands. The best is [a pontoon, which is [21](values.goal)](is_pontoon) [in [two](size) cards](is_pair). Next is [a [five](size_five)-card trick](is_five), which is any [five](size_five) cards. After those, the bigger total is better. A hand that is bust is worst of all.
    brief: Show your hands. The best is [a pontoon, which is [21](values.goal)](is_pontoon) [in [2](size) cards](is_pair). Next best is [any hand of [5](size_five) cards](is_five). After those, the bigger total is better. A bust hand is always worst.
    means:
      grade(held): size if is_pair(len(held) == size) and is_pontoon(total(held) == values.goal) else 1 if is_five(len(held) == size_five) else 0
      strength(held): 0 if not is_safe(held) else values.goal + grade(held) if grade(held) else total(held)
    do: show(cards(hand))

  - id: pontoon_example
    say: The [A♠ and K♥](best) are a pontoon. They beat even the [five]()-card trick of [2♣, 3♦, 4♠, 4♥ and 6♣](five).
    example:
      given: |
        put(best, hand[player])
        put(five, twisted[dealer])
      expect: strength(held_by(player)) > strength(held_by(dealer)) > 21
      draw: position
      show: [[{of: "hand[player]", label: Pontoon}, {of: "twisted[dealer]", label: Five-card trick}]]
      seats: no
      on_card: yes

  - id: settle
    say: "[If you beat the dealer](better), you take the points that you risked from the dealer’s score. Otherwise the dealer takes them from yours, even in a tie, or with both of you bust. Scores can go below [zero]()."
    brief: "[If you beat the dealer](better), take as many points as you risked from the dealer’s score. Otherwise the dealer takes that many from yours, even in a tie, or with both of you bust. Scores can go below [zero]()."
    keep:
      points[player]: 0
      deals: 0
    labels: {deals: "-"}
    do: |
      for p in players - dealer:
        gain = risked[p] * (times(p) if better(strength(held_by(p)) > strength(held_by(dealer))) else -times_against(p))
        points[p] += gain
        points[dealer] -= gain
      deals += 1

  - id: doubled
    say: A pontoon or a [five]()-card trick wins [double](by), [except from a player who is bust](~standing).
    brief: A pontoon or [5]() cards wins [double](by), for a player or the dealer. But [a bust player never pays the dealer extra](~standing).
    run_on: yes
    means:
      times(p): by if grade(held_by(p)) else 1
      times_against(p): times(dealer) if standing(is_safe(held_by(p))) else 1

  - use: deal_passes
    brief: The deal passes [left](side).
    ruling: By tradition a player takes over the deal by getting a pontoon. The dealer has the advantage, so taking turns is fairer.
    note: In many families, you become the dealer by getting a pontoon.

end:
  - id: finish
    say: When everybody has dealt [twice](turns), the [highest](best) score wins. Players who tie share the win.
    brief: When all have dealt [twice](turns), the [highest](best) score wins. Players who tie share the win.
    after: settle
    when: deals == turns * len(players)
    do: "win(having(best, {p: points[p] for p in players}))"

tips:
  - id: bold_start
    say: Risk [most](bold) on an [ace](good). With any other card, keep your risk [low](shy).
    prefer:
      stake: bold * number if hand[player].top.rank == good else shy * number

  - id: when_to_stick
    say: Stick on [sixteen](good) [or more](enough).
    prefer:
      stick: 1 if compare(enough, total(held_by(player)), good) else -1
