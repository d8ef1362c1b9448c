"""Choose the checks that suit a game's format."""

from collections.abc import Iterator

from cardprint.language.model import Game
from cardprint.verify.findings import Finding
from cardprint.verify.ties.comparisons import check_comparisons
from cardprint.verify.ties.conditions import check_conditions
from cardprint.verify.ties.format_1 import check_untied_rules
from cardprint.verify.ties.kept_values import check_kept_values
from cardprint.verify.ties.limiting_words import check_card_limits, check_limiting_words
from cardprint.verify.ties.other_players import check_other_players
from cardprint.verify.ties.ownership import check_ownership
from cardprint.verify.ties.quantifiers import check_quantifiers


def check_words(game: Game) -> Iterator[Finding]:
    """Format 1 has no phrases, so it gets only warnings, of what can be seen without them."""
    if game.format == 1:
        yield from check_untied_rules(game)
    else:
        yield from check_conditions(game)
        yield from check_limiting_words(game)
        yield from check_quantifiers(game)
    yield from check_comparisons(game)
    yield from check_card_limits(game)
    yield from check_ownership(game)
    yield from check_other_players(game)
    yield from check_kept_values(game)
