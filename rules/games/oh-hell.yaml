format: 2
game: Oh Hell
also_called: [Oh Well, Nomination Whist]

panel:
  expect: Say how many tricks you will win, and then win just that many. Bad cards are as good as any.
  rowdy: 3
  learning: Takes a deal or so
  skills: [Judging a hand, Following suit, Keeping score]
  age: 8
  players: 3 to 7, best with 4
  cards: An [ordinary pack](pack)
  equipment: A score sheet and a pencil
  winner: The player with the [highest](finish.best) score

start:
  - use: about_tricks
  - use: about_trumps
  - use: aces_high
    run_on: yes

deal:
  - id: share_out
    say: Shuffle and deal. The game begins with [seven](size) cards each.
    brief: Shuffle, and deal [7](size) each.
    labels: {deals: "-"}
    zones:
      hand[player]: {face: own, spread: fan}
      table[player]: {label: place}
    keep: {deals: 0}
    do: |
      put(all_cards, pack)
      shuffle(pack)
      deal(cards_each, pack, hand)
      count(deals)

  - id: show_trumps
    say: Turn the next card [face up](face). Its suit is trumps for this deal.
    brief: "Turn a card [face up](face): its suit is trumps for this deal."
    run_on: yes
    told: "{cards} is turned up, so {trumps} are trumps"
    zones:
      turned: {face: face, label: trump card}
    keep: {trumps: no_suit}
    do: |
      deal(1, pack, turned)
      trumps = turned.top.suit

play:
  - id: bid
    phase: bidding
    say: Starting on the dealer’s [left](side), each player bids, by saying how many tricks they will win. You can even bid [zero](). Write the bids down. [The dealer](~not_last) bids last, and [may never make the bids add up to the number of tricks](uneven), so somebody has to go wrong!
    brief: From the dealer’s [left](side), each bids by guessing how many tricks they will win, even [zero](). [The dealer](~not_last) [is not allowed to make the bids add up to the number of tricks](uneven).
    ruling: The limit on the dealer, called the hook, is usual but not universal. Without it, everybody can succeed at once.
    note: Some families let the dealer bid any number.
    told: "{player} bids {number}"
    labels: {bids: "-"}
    each_deal:
      bids[player]: 0
    each: circle(dealer, side)
    must:
      number: range(cards_each + 1)
    when: not_last(player != dealer) or uneven(sum(bids) + number != cards_each)
    do: bids[player] = number

  - id: bid_example
    say: "[Hearts](suit) are trumps. Your [K♥ and A♣](sure) should each win a trick, so bid [two](wise)."
    example:
      given: |
        put("6H", turned)
        trumps = suit
        put(sure + "4C 3D 8D 2S 7S", hand[player])
      from: bidding
      until: bid
      expect: bids[players[0]] == wise and trumps == turned.top.suit
      draw: position
      show: [[{of: "hand[players[0]]", label: Your hand}]]
      mark: sure
      says: {"players[0]": Two!}

  - use: first_lead
    phase: opening

  - use: follow_suit
    phase: tricks
    picture:
      draw: right_and_wrong
      about: follow_suit
      show: [[{of: pile_of(led), label: The card led}, {of: "hand[player]", label: Your hand, spread: apart}]]
      seats: no
      when: len(hand[player]) == 3 and len(cards(table)) == 1 and led.suit != trumps and len([c for c in hand[player] if c.suit == led.suit]) == 1
      badges: [trumps]
      on_card: no
      caption: You have to follow suit with the {right}, whether you want the trick or would rather lose it.
  - use: play_any
  - use: turn_passes
  - use: trump_trick
  - use: gather
  - use: lead
  - use: play_on

  - id: score
    phase: scoring
    say: Score a point for each trick. [If you won just as many as you bid](exact), score [ten](bonus) more.
    brief: Score a point a trick, and [10](bonus) more [for winning exactly what you bid](exact).
    ruling: Some score nothing at all for a wrong bid. A point for each trick is the commonest way, and keeps everybody trying.
    note: Some families score nothing at all for a wrong bid.
    keep:
      points[player]: 0
    do: |
      for p in players:
        score(tricks[p] + (bonus if exact(tricks[p] == bids[p]) else 0), points[p])
      deals += 1

  - id: score_sum
    say: So a correct bid of [two](made) scores [twelve](scored).
    run_on: yes
    so: scored == made + score.bonus

  - use: deal_passes
    say: The deal passes to the [left](side). Each deal has a card fewer, down to a hand of [one](least). Then each has a card more.
    brief: The deal passes [left](side). Deal a card fewer each time, down to [1](least), then back up.
    ruling: Tables differ over the size of the hands. Seven down to one and back suits any number up to seven players.
    means:
      shrinking: share_out.size - least
      cards_each: least + abs(shrinking - deals)

end:
  - id: finish
    say: "[When you have played a deal of [seven](size) cards again](over), the [highest](best) score wins. Players who tie share the win."
    brief: "[When you have played a deal of [7](size) again](over), the [highest](best) score wins. Players who tie share the win."
    after: score
    when:
      over: deals > shrinking + size - deal_passes.least
    do: "win(having(best, {p: points[p] for p in players}))"

tips:
  - id: count_winners
    say: Bid a trick for each [ace](sure), and for each other trump that is [higher](way) than a [6](small).
    means:
      likely: len([c for c in hand[player] if c.rank == sure or c.suit == trumps and compare(way, power(c), small)])
    avoid:
      bid: abs(number - likely)

  - id: enough
    say: "[Once you have won your bid](full), lead your [lowest](safe) cards, and [play cards that will lose](losing)."
    means:
      has_enough: full(tricks[player] == bids[player])
    prefer:
      lead: safe * power(card) if has_enough else 0
      follow_suit: losing(not beats(card)) if has_enough else 0
      play_any: losing(not beats(card)) if has_enough else 0

  - use: win_or_duck
    say: Until then, [try to beat the cards played so far](wins), with the [lowest](which) card that will do it.

variants:
  - id: down-only
    title: A shorter game
    rules:
      - id: finish
        say: "Stop [after the deal of a single card](over). The [highest](best) score wins."
        when:
          over: deals > shrinking
