"""Check the pictures and examples that are printed with a game."""

from collections.abc import Iterator, Mapping

from cardprint.engine.deck import Deck
from cardprint.engine.program import compile_game
from cardprint.engine.telling.scene import Scene
from cardprint.language.model import Game, Rule
from cardprint.verify.findings import Finding, Reporter
from cardprint.verify.illustrations.marks import check_marks
from cardprint.verify.illustrations.positions import check_positions


def check_illustrations(
    game: Game, deck: Deck | None, scenes: Mapping[str, Scene], seed: int, work: float
) -> Iterator[Finding]:
    """The scenes are those of the usual number of players."""
    program = compile_game(game, deck=deck, traced=True)
    shown = [rule for rule in _printed(game) if rule.id in scenes]
    for rule in shown:
        scene = scenes[rule.id]
        piles = [pile for row in scene.rows for group in row for pile in group.piles]
        is_empty = not any(pile.cards or pile.counters is not None for pile in piles)
        if is_empty and rule.view and not rule.view.shows_action:
            yield _shows_nothing(game, rule)
        else:
            yield from check_marks(program, rule, scene)
    yield from check_positions(program, [rule for rule in shown if rule.example], seed, work)


def _printed(game: Game) -> list[Rule]:
    return [rule for rule in game.own_rules if rule.picture or (rule.example and rule.example.printed)]


def _shows_nothing(game: Game, rule: Rule) -> Finding:
    message = "this picture shows only empty places"
    if rule.picture:
        hint = "It shows the table just after its rule. Show other piles, or put it on an earlier rule."
    else:
        hint = "Show the piles that hold the cards, or choose the other 'moment'."
    text = rule.picture.caption if rule.picture else None
    return Reporter(game).finding("picture", rule, message, hint, text=text)
