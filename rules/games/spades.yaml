format: 2
game: Spades

panel:
  expect: A great favourite in America. Promise your tricks, keep your promise, and beware of winning too many.
  rowdy: 2
  learning: Takes a deal or so
  skills: [Teamwork, Judging a hand, Keeping score]
  age: 9
  players: 4
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The first team to [500](finish.goal) points

terms:
  bag, bags: In Spades, a trick that your team wins beyond its bid.
  nil: In Spades, a bid to win no tricks at all.

start:
  - use: about_tricks
  - id: spades_trump
    say: "[Spades](suit) are always trumps, which beat all the other suits."
    brief: "[Spades](suit) are trumps, which beat all the other suits."
    run_on: yes
    keep: {trumps: suit}
  - use: aces_high
    run_on: yes
  - id: partners
    say: You play in teams of [two](size), with partners sitting opposite each other.
    brief: Play in teams of [2](size), with partners opposite.
    teams_of: size

deal:
  - id: share_out
    say: Shuffle, and deal [thirteen](size) cards each.
    brief: Shuffle, and deal [13](size) each.
    zones:
      hand[player]: {face: own, spread: fan}
      table[player]: {label: place}
    do: |
      put(discards, pack)
      shuffle(pack)
      deal(size, pack, hand)
      count(deals)

play:
  - id: bid
    phase: bidding
    say: Starting on the dealer’s [left](side), each player bids, by saying how many tricks they will win. Partners add their bids together.
    brief: From the dealer’s [left](side), each player bids once, by guessing how many tricks they will win. Partners add their bids together.
    told: "{player} bids {number}"
    labels: {bids: "-"}
    each_deal:
      bids[player]: 0
    means:
      contract(side_of): sum(bids[p] for p in players if p in side_of)
    each: circle(dealer, side)
    must:
      number: range(share_out.size + 1)
    do: bids[player] = number

  - id: bid_example
    say: The [A♥, K♣ and Q♠](sure) should each win a trick, so bid [three](wise).
    example:
      given: put(sure + "3S 8S 2H 7H 4C 9C 10C 3D 6D JD", hand[player])
      from: bidding
      until: bid
      expect: bids[players[0]] == wise
      draw: position
      show: [[{of: "hand[players[0]]", label: Your hand}]]
      mark: sure
      says: {"players[0]": Three!}
      on_card: no

  - use: first_lead
    phase: opening
    say: The first bidder leads, which means playing the first card of a trick.
    brief: The first bidder leads with a card [that is not a [spade]()](lead.plain).
    do: player = next(dealer, bid.side)

  - use: follow_suit
    phase: tricks
    run_on: yes
  - use: play_any
  - use: turn_passes
  - use: trump_trick
  - use: gather

  - use: lead
    say: They lead [to the next trick](~first). But [never lead a trump](plain) [until a trump has been played](broken), [unless you have nothing else](no_choice).
    brief: They lead [for the next trick](~first). [Never lead a [spade]()](plain) [until a [spade]() has been played in this deal](broken), [unless you hold nothing else](no_choice).
    when:
      first: led == no_card
      allowed: plain(card.suit != trumps) or broken(is_broken) or no_choice(all(c.suit == trumps for c in hand[player]))
    picture:
      draw: right_and_wrong
      about: lead
      show: [[{of: "hand[player]", label: Your hand}]]
      seats: no
      when: not is_broken and len(hand[player]) < 11 and any(c.suit == trumps for c in hand[player])
      on_card: no
      caption: Trumps have yet to be played, so you can lead the {right}, while the {wrong} has to wait.

  - id: break_trumps
    say: The first trump to be played is said to “break” them.
    told_in: lead
    run_on: yes
    each_deal: {is_broken: no}
    before: gather
    do: is_broken = is_broken or any(c.suit == trumps for c in cards(table))
  - use: play_on

  - id: score_bid
    phase: scoring
    heading: Scoring
    say: A team that wins [at least](enough) its bid scores [ten](each) for each trick that it bid. [If it falls short](~made), it loses that much.
    brief: A team that wins [at least](enough) its bid scores [10](each) for each trick that it bid. [If it falls short](~made), it loses [10](each) for each trick that it bid.
    keep:
      points[team]: 0
    means:
      taken_by(side_of): sum(tricks[p] for p in players if p in side_of)
    do: |
      for t in teams:
        score(each * contract(t) if made(compare(enough, taken_by(t), contract(t))) else -each * contract(t), points[t])

  - id: score_bags
    say: Each extra trick is a bag, and scores [one](each). But every [tenth](limit) bag that you collect in the game costs you [100](fine).
    brief: "Each trick over the bid is a bag, and scores [1](each). Keep count from deal to deal: every [tenth](limit) bag also costs your team [100](fine)."
    run_on: yes
    labels: {bags: "-"}
    keep:
      bags[team]: 0
    do: |
      for t in teams:
        extra = max(0, taken_by(t) - contract(t))
        score(each * extra - fine * ((bags[t] + extra) // limit), points[t])
        bags[t] = (bags[t] + extra) % limit

  - id: score_nil
    say: "[A bid of no tricks](is_nil) is called nil. It scores your team [100](prize) [if you take none yourself](clean), and otherwise costs [100](prize)."
    brief: "[If you yourself bid no tricks](is_nil), your team also scores [100](prize) [if you win none](clean), and otherwise loses [100](prize)."
    ruling: Some do not count the tricks of a failed nil towards the partner’s bid. Counting every trick for the team is simpler. Blind nil is left out.
    note: Some families allow “blind nil”, bid before you look at your cards, for 200 points.
    do: |
      for p in players:
        if is_nil(not bids[p]):
          score(prize if clean(not tricks[p]) else -prize, points[p])

  - use: deal_passes
    brief: The deal passes [left](side).
    run_on: yes

end:
  - id: finish
    say: Stop [when a team [reaches](enough) [500](goal)](reached), or [when a team [reaches](enough) [200](floor) below [zero]()](sunk). The [higher](best) score wins, and equal teams share the win.
    brief: Stop [when a team [reaches](enough) [500](goal)](reached) or [minus [200](floor)](sunk). The [higher](best) score wins.
    ruling: Without a floor, teams that keep bidding too much would never finish. Minus 200 is the usual one.
    after: score_nil
    when: reached(compare(enough, max(points), goal)) or sunk(compare(enough, -min(points), floor))
    do: "win(having(best, {t: points[t] for t in teams}))"

tips:
  - id: count_winners
    say: Bid a trick for each [ace or king](sure), for the [Q♠](queen), and for each trump after your first [three](few).
    means:
      likely: len([c for c in hand[player] if c.rank in sure or c == queen]) + max(0, len([c for c in hand[player] if c.suit == trumps]) - few)
    avoid:
      bid: abs(number - likely)

  - id: stay_low
    say: Play your [lowest](which) card [if you bid nil](~on_nil), or [if your partner is already winning the trick](safe).
    means:
      thrift(card): which * power(card) if on_nil(not bids[player]) else which * power(card) if safe(pile_of(winning).owner in player.team) else 0
    prefer:
      follow_suit: thrift(card)
      play_any: thrift(card)

  - use: win_or_duck
    say: Otherwise, [try to beat the cards played so far](wins), with the [lowest](which) card that will do it.

variants:
  - id: to-200
    title: A shorter game
    rules:
      - id: finish
        say: Stop [when a team [reaches](enough) [200](goal)](reached), or [minus [100](floor)](sunk). The [higher](best) score wins.
