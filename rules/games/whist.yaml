format: 2
game: Whist

panel:
  expect: The classic game for partners. Calm, thoughtful, and better every time you play.
  rowdy: 1
  learning: Takes a deal or so
  skills: [Teamwork, Remembering cards, Following suit]
  age: 7
  players: 4
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The first team to [five](game.goal) points

start:
  - use: about_tricks
  - use: about_trumps
  - use: aces_high
    run_on: yes
  - id: partners
    say: You play in teams of [two](seats), with partners sitting opposite each other. You win tricks together, but keep your cards secret, even from your partner!
    brief: Partners sit opposite, in teams of [2](seats).
    teams_of: seats

deal:
  - id: share_out
    say: Shuffle and deal out the whole pack, so that everybody has [thirteen](size) cards.
    brief: Shuffle, and deal [13](size) each.
    zones:
      hand[player]: {face: own, spread: fan}
      table[player]: {label: place}
    do: |
      put(discards, pack)
      shuffle(pack)
      deal(size, pack, hand)
      count(deals)
    so: not pack

  - id: show_trumps
    say: The very last card is the dealer’s, who shows it to everybody before picking it up. Its suit is trumps for this deal.
    brief: "Show the dealer’s last card: its suit is trumps."
    run_on: yes
    keep: {trumps: no_suit}
    do: trumps = hand[dealer].top.suit
    picture:
      draw: position
      show: [[{of: "hand[dealer]", label: The dealer’s hand}]]
      mark: hand[dealer].top
      badges: [trumps]
      on_card: no
      caption: The marked card was dealt last, so every card of its suit is a trump.

play:
  - use: first_lead

  - use: follow_suit
    phase: tricks
    picture:
      draw: right_and_wrong
      about: follow_suit
      show: [[{of: pile_of(led), label: The card led}, {of: "hand[player]", label: Your hand, spread: apart}]]
      seats: no
      when: len(hand[player]) == 3 and len(cards(table)) == 1 and led.suit != trumps and any(c.suit == trumps for c in hand[player])
      wrong: "[c for c in hand[player] if c.suit == trumps][:1]"
      badges: [trumps]
      caption: You can follow suit with the {right}, so you may not play the {wrong}, even though it is a trump.
  - use: play_any
  - use: turn_passes

  - use: trump_trick
    picture:
      draw: position
      show: [[table]]
      when: all(table) and winning.suit != led.suit and len([c for c in cards(table) if c.suit == trumps]) == 2 and len([c for c in cards(table) if c.suit == led.suit]) == 2
      mark: winning
      badges: [trumps, {of: led, label: Led}, {of: winning, label: Wins}]
      on_card: yes
      caption: "[Two]() players could not follow suit, and both played trumps. The [higher](trump_trick.best) trump wins."

  - use: gather
    each_deal:
      tricks[team]: 0
  - use: lead
  - use: play_on

  - id: score
    phase: scoring
    say: Partners add their tricks together. Your team scores a point for each trick after its first [six](free).
    brief: A team scores a point for each trick after its first [6](free).
    ruling: Older rules also score for holding the top trumps, called honours. Most players now leave that out, as it is pure luck.
    keep:
      points[team]: 0
    do: |
      for t in teams:
        points[t] += max(0, tricks[t] - free)

  - id: score_example
    say: Your team has [eight](so_far) tricks, and your [A♠](card) takes the last. That makes [nine](all_told), so you score [three](scored) points.
    example:
      given: |
        lay([card] + "3S 9H JS", table)
        trumps = card.suit
        led = card
        player = dealer
        put(table[dealer], hand[dealer])
        discard(pack)
        tricks[players[0]] = so_far
      from: tricks
      until: score
      expect: tricks[players[0]] == all_told and points[players[0]] == scored
      show: [[table]]
      printed: no

  - id: score_sum
    say: So [nine](won_by_team) tricks score [three](scored) points, and the other team scores nothing.
    run_on: yes
    so: scored == won_by_team - score.free

  - use: deal_passes

end:
  - id: game
    say: "[The first team to reach [five](goal) points](reached) wins."
    brief: "[The first team to reach [5](goal) points](reached) wins."
    ruling: British rules play to five points, and American ones to seven.
    note: In America, most people play to seven points.
    after: score
    when:
      reached: max(points) >= goal
    do: win([t for t in teams if points[t] >= goal])

tips:
  - id: lead_aces
    say: Lead your [aces](best) early, while everybody can still follow suit.
    prefer:
      lead: card.rank == best

  - id: trust_partner
    say: "[If your partner is already winning the trick](safe), play your [lowest](which) card, and [keep your trumps for later](keep_trumps)."
    means:
      partner_winning: safe(pile_of(winning).owner in player.team)
      thrift(card): which * power(card) + keep_trumps(-len(ranks) if card.suit == trumps else 0)
    prefer:
      follow_suit: thrift(card) if partner_winning else 0
      play_any: thrift(card) if partner_winning else 0

  - use: win_or_duck
    say: Otherwise, [try to beat the cards played so far](wins), with the [lowest](which) card that will do it. If you cannot, throw away your [lowest](which) card.
