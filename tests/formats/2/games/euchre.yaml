format: 2
game: Euchre

panel:
  expect: Small hands, quick deals, and [jacks]() that boss everybody about. Say it “YOO-ker”.
  rowdy: 2
  learning: Takes a few deals
  skills: [Teamwork, Judging a hand, Following suit]
  age: 9
  players: 4
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The first team to [ten](finish.goal) points

terms:
  bower, bowers: In Euchre, the jack of trumps or the other jack of that colour. It rhymes with “flower”.
  makers: In Euchre, the team that chose trumps.

start:
  - id: strip
    say: Take out the [twos to eights](low).
    pack: {without: low}
    ruling: This is the North American game, with 24 cards. In Britain a joker is added as the top trump.
    note: In Cornwall, people add a joker, called the Benny, as the best trump of all.
  - id: partners
    say: Play in teams of [two](size), with partners sitting opposite.
    brief: Play in teams of [2](size), sitting opposite.
    run_on: yes
    teams_of: size
  - use: about_tricks
  - use: about_trumps
  - id: bowers
    say: "[Aces]() are [high](aces), but the best trump is the [jack](rank) of trumps. Next comes the other [jack](rank) of that [colour](trait), which counts as a trump in every way. They are called the bowers."
    brief: "[Aces]() are [high](aces), but the best trump is the [jack](rank) of trumps. The other [jack](rank) of that [colour](trait) leaves its own suit, and is the next best trump."
    means:
      best_bower(suit): card_of(rank, suit)
      is_bower(card, suit): card.rank == rank and alike(trait, card, best_bower(suit))
      counts_as(card): best_bower(trumps) if is_bower(card, trumps) else card
      power(card): height(card, aces) + len(ranks) * len([c for c in [card, counts_as(card)] if c == best_bower(trumps)])

  - id: bower_example
    say: With [hearts](suit) as trumps, the best cards are the [J♥, J♦, A♥, K♥ and Q♥](best), in that order.
    example:
      given: |
        trumps = suit
        put(best, hand[player])
      expect: all(counts_as(c).suit == trumps for c in best) and all(power(best[i]) > power(best[i + 1]) for i in range(4))
      draw: position
      show: [[{of: "hand[player]", label: "-", spread: apart}]]
      mark: best[:2]
      on_card: yes

deal:
  - id: share_out
    say: Shuffle, and deal [five](size) cards each. Turn the next card [face up](face).
    brief: Shuffle, and deal [5](size) each. Turn a card [face up](face).
    zones:
      hand[player]: {face: own, spread: fan}
      table[player]: {label: place}
      turned: {face: face, label: middle}
    each_deal: {trumps: no_suit, maker: nobody, playing: players}
    do: |
      put(all_cards, pack)
      shuffle(pack)
      deal(size, pack, hand)
      deal(1, pack, turned)
      count(deals)

play:
  - id: order_up
    phase: ordering
    say: Starting on the dealer’s [left](side), each player in turn may choose that card’s suit as trumps.
    brief: From the dealer’s [left](side), each player in turn may choose its suit as trumps.
    told: "{player} chooses {trumps} as trumps"
    each: circle(dealer, side)
    may: {}
    do: |
      trumps = turned.top.suit
      maker = player
      put(turned, hand[dealer])
      player = dealer
      go(swapping)

  - id: first_pass
    say: Or they may pass.
    brief: Or they may pass.
    run_on: yes
    told: "{player} passes"
    may: {}

  - id: name_suit
    phase: naming
    say: "[If everybody passes](), go round again. This time you may name [any other suit](~fresh)."
    brief: "[If all pass](), each in turn may name [any other suit](~fresh), or pass again."
    told: "{player} names {suit} as trumps"
    each: circle(dealer, order_up.side)
    may:
      suit: suits
    when:
      fresh: suit != turned.top.suit
    do: |
      trumps = suit
      maker = player
      go(deciding)

  - id: second_pass
    say: Or you may pass again.
    told_in: name_suit
    run_on: yes
    told: "{player} passes"
    may: {}

  - id: throw_in
    phase: throwing_in
    say: "[If nobody chooses](), the next player deals afresh."
    brief: "[If all pass twice](), the next player deals afresh."
    run_on: yes
    ruling: Many make the dealer choose instead. Throwing the cards in is the older rule.
    note: Some families “stick the dealer”, who has to name a suit when everybody else has passed twice.
    told: Nobody has chosen trumps
    do: go(next_deal)

  - id: swap
    phase: swapping
    say: "[If the turned card’s suit is chosen](), the dealer picks it up, and puts any card aside."
    brief: "[If the showing card’s suit is trumps](), the dealer picks it up, and puts any card aside."
    told: "{player} puts {card} aside"
    must:
      card: hand[player]
    do: |
      discard(card)
      player = maker
      go(deciding)

  - id: go_alone
    phase: deciding
    say: Whoever chose trumps may [play alone](alone). [Their partner then sits out](~no_partner).
    brief: Whoever chose trumps may [play alone](alone). [Their partner then sits out](~no_partner), and is skipped.
    told: "{player} plays alone"
    may: {}
    do: |
      playing = [p for p in players if alone(p == maker) or no_partner(p not in maker.team)]
      go(opening)

  - id: together
    say: Usually they will play together.
    told_in: go_alone
    run_on: yes
    told: "{player} plays with their partner"
    may: {}
    do: go(opening)

  - use: first_lead
    phase: opening
    do: player = next(dealer, side, playing)

  - use: follow_suit
    phase: tricks
    picture:
      draw: right_and_wrong
      about: follow_suit
      show: [[{of: pile_of(led), label: The card led}, {of: "hand[player]", label: Your hand, spread: apart}]]
      seats: no
      when: len(hand[player]) < 5 and counts_as(led) == led and any(c.suit == led.suit and counts_as(c) != c for c in hand[player])
      wrong: "[c for c in hand[player] if counts_as(c) != c]"
      badges: [trumps]
      on_card: no
      caption: The {wrong} is a bower, so it has become a trump. You must follow suit with the {right}.
  - use: play_any
  - use: turn_passes
    do: player = next(player, side, playing)
  - use: trump_trick
    picture:
      draw: position
      show: [[table]]
      when: all(table) and winning.suit != trumps and counts_as(winning) != winning and led.suit == trumps and any(c.value == 1 and c.suit == trumps for c in cards(table))
      mark: winning
      badges: [trumps, {of: winning, label: Wins}]
      on_card: no
      caption: The marked card is a bower, and beats even the [ace]() of trumps.
  - use: gather
    each_deal:
      tricks[team]: 0
  - use: lead
  - use: play_on

  - id: made
    phase: scoring
    heading: Scoring
    say: The team that chose trumps are the makers. They score [one](prize) point for winning [at least](enough) [three](needed) tricks.
    brief: The team that chose trumps scores [1](prize) point for winning [at least](enough) [3](needed) tricks.
    told: "{scorer} scores {scored}"
    keep:
      points[team]: 0
    when: compare(enough, tricks[maker], needed)
    do: score(prize, points[maker])

  - id: march
    say: "[For all [five](all)](swept), they score [two](prize) instead, or [four](big) [for a player alone](~alone)."
    brief: "[For all [5](all)](swept), they score [2](prize) instead, or [4](big) [if playing alone](~alone)."
    run_on: yes
    told: "{scorer} scores {scored} for winning every trick"
    instead_of: made
    when:
      swept: tricks[maker] == all
    do: score(big if alone(playing != players) else prize, points[maker])

  - id: euchred
    say: "[If they win [fewer than](less) [three](needed)](short), they are “euchred”, and the other team scores [two](prize)."
    brief: "[If they win [fewer than](less) [3](needed)](short), the other team scores [2](prize)."
    run_on: yes
    told: "Euchred! {scorer} scores {scored}"
    when:
      short: compare(less, tricks[maker], needed)
    do: score(prize, points[the(teams - maker.team)])

  - use: deal_passes
    phase: next_deal

end:
  - id: finish
    say: "[The first team to [reach](enough) [ten](goal) points](reached) wins."
    brief: "[The first team to [reach](enough) [10](goal)](reached) wins."
    as_soon_as:
      reached: compare(enough, max(points), goal)
    during: next_deal
    do: win([t for t in teams if compare(enough, points[t], goal)])

tips:
  - id: three_trumps
    say: Choose a suit that would give you [at least](enough) [three](good) trumps, counting the bowers. Play alone with [four](great).
    means:
      length(suit): len([c for c in hand[player] if c.suit == suit or is_bower(c, suit)])
    prefer:
      order_up: 1 if compare(enough, length(turned.top.suit), good) else -1
      name_suit: 1 if compare(enough, length(suit), good) else -1
      go_alone: 1 if compare(enough, length(trumps), great) else -1

  - id: keep_trumps
    say: As dealer, [keep your trumps](plain), and put your [lowest](which) other card aside.
    prefer:
      swap: which * power(card) if plain(counts_as(card).suit != trumps) else -len(all_cards)

  - use: win_or_duck
