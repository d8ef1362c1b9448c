"""The quick check that comes before printing: links, examples and a sample game. It keeps their pictures."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardprint.engine.deck import Deck
from cardprint.engine.program import compile_game
from cardprint.engine.telling.pictures import PICTURE_GAMES, take_pictures
from cardprint.engine.telling.scene import Scene
from cardprint.engine.work import PoolSpentError, WorkPool, drawing_on
from cardprint.language.catalogue import is_shipped
from cardprint.language.limits import MAX_PREFLIGHT_WORK
from cardprint.language.model import Game, Rule
from cardprint.verify.findings import Finding, Reporter, distinct, not_seen
from cardprint.verify.links import check_links
from cardprint.verify.sampling import Effort, Inspector

ONE_GAME = Effort(steps=1, most_games=1, work=1)


@dataclass(frozen=True)
class Preflight:
    findings: list[Finding]
    scenes: dict[str, Scene]  # For each example and picture, by rule.
    hit_limit: bool

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]


def preflight_pool() -> WorkPool:
    """One for each rule file, shared among its variants."""
    return WorkPool(MAX_PREFLIGHT_WORK)


def preflight(
    game: Game, deck: Deck | None = None, pictures: bool = True, pool: WorkPool | None = None
) -> Preflight:
    pool = pool or preflight_pool()
    findings = list(check_links(game))
    scenes: dict[str, Scene] = {}
    inspectors: list[Inspector] = []

    def inspect(players: int | None) -> Inspector:
        inspector = Inspector(compile_game(game, players, deck, traced=True))
        inspectors.append(inspector)
        inspector.run_examples()
        if players is None:
            scenes.update(inspector.scenes)
        inspector.run_games("sensible", 1, ONE_GAME)
        return inspector

    is_printable = False
    try:
        with drawing_on(pool):
            usual = inspect(None)
            if pictures and not usual.hit_limit:
                scenes.update(take_pictures(usual.program, pool.left // 3))
                usual.findings += _missing_pictures(usual, scenes)
            is_printable = True
            for players in _other_tables(game):
                # Half is kept for the examples and pictures of the variants that are still to come.
                if not inspectors[-1].hit_limit and pool.left > MAX_PREFLIGHT_WORK // 2:
                    inspect(players)
    except PoolSpentError as error:
        is_printable = is_printable or all(rule.id in scenes for rule in _illustrated(game))
        kind = "not-all-checked" if is_printable else "limit"
        findings.append(Reporter(game, deck=deck).not_all_checked(error, kind))
    for inspector in inspectors:
        findings += inspector.findings
    hit_limit = any(each.hit_limit for each in inspectors) or any(each.kind == "limit" for each in findings)
    return Preflight(distinct(findings), scenes, hit_limit)


def _other_tables(game: Game) -> list[int]:
    """The shipped games are verified in every setting before each release. Others may never have been."""
    if is_shipped(game):
        return []
    return [players for players in game.panel.players if players != game.panel.usual_players]


def _illustrated(game: Game) -> list[Rule]:
    """The rules whose example or picture is printed with this game or variant."""
    return [rule for rule in game.own_rules if rule.example or rule.picture]


def _missing_pictures(inspector: Inspector, scenes: dict[str, Scene]) -> Iterator[Finding]:
    for rule in _illustrated(inspector.program.game):
        if rule.picture and rule.id not in scenes:
            message, hint = "the moment that this picture shows never came", "Loosen its 'when'."
            evidence, caption = not_seen(PICTURE_GAMES), rule.picture.caption
            yield inspector.report.finding("no-picture", rule, message, hint, evidence, text=caption)
