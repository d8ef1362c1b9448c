# Aces Up with no moves into spaces.
game: aces-up
delete: [fill, make_matches]
expect: {kind: never-won, rule: only_aces, evidence: not seen, message: perhaps this cannot be won}
