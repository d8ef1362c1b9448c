"""A short name for everything that affects how a game plays, and for nothing else."""

from hashlib import sha256
from typing import Any

from cardprint.analysis.canonical.logic import operands
from cardprint.engine.deck import Deck
from cardprint.language.model import Game, Rule
from cardprint.language.tree import Node

FINGERPRINT_LENGTH = 16


def measured_player_counts(game: Game) -> list[int]:
    """The usual number of players first, then the fewest and the most."""
    panel = game.panel
    return list(dict.fromkeys([panel.usual_players, panel.players[0], panel.players[-1]]))


def fingerprint(game: Game, deck: Deck) -> str:
    """Wording, ties, pictures, examples, claims and the names on the cards leave it as it is."""
    rules = [rule for rule in game.rules if _affects_play(game, rule)]
    numbers: dict[str | None, int] = {rule.id: number for number, rule in enumerate(rules)}
    plain = _Flattener()
    described = (
        (measured_player_counts(game), deck.kind, *deck.shape),
        [
            (str(zone.name), str(zone.key), plain(zone.face, zone.piles, *filter(None, [zone.across])))
            for zone in game.zones
        ],
        [(str(kept.name), kept.role, str(kept.key), plain(kept.start)) for kept in game.variables],
        [
            (
                phase.name,
                [numbers[r.id] for r in (*phase.before, *phase.moves, *phase.after) if r.id in numbers],
            )
            for phase in game.phases
        ],
        [
            (
                (rule.kind, numbers.get(rule.anchor), rule.during),
                plain(*rule.bindings, rule.when, rule.do),
                [(numbers[liking.move], plain(liking.score)) for liking in rule.preferences],
            )
            for rule in rules
        ],
    )
    newer = _declared_ways(game, numbers, plain)
    return sha256(repr((described, newer) if newer else described).encode()).hexdigest()[:FINGERPRINT_LENGTH]


def _declared_ways(game: Game, numbers: dict[str | None, int], plain: "_Flattener") -> list[Any]:
    """What only some games declare."""
    ways: list[Any] = [plain(game.team_size[1])] if game.team_size else []
    ways += [str(zone.name) for zone in game.zones if zone.grows]
    ways += [(str(kept.name), kept.lasts) for kept in game.variables if kept.lasts != "game"]
    ways += [(str(kept.name), "secret") for kept in game.variables if kept.is_secret]
    ways += [(numbers[rule.id], plain(rule.each)) for rule in game.rules if rule.each]
    return ways + [(numbers[rule.id], "race") for rule in game.rules if rule.is_race]


def _affects_play(game: Game, rule: Rule) -> bool:
    if rule.kind in ("words", "example", "tip", "step", "before", "after"):
        hanging_on = (each for each in game.rules if each.anchor == rule.id)
        return bool(rule.do or rule.preferences) or any(_affects_play(game, each) for each in hanging_on)
    return True


class _Flattener:
    """Trees as nested lists. Locals are numbered afresh, because examples and claims use up numbers too."""

    def __init__(self) -> None:
        self.locals: dict[int, int] = {}

    def __call__(self, *nodes: Node | None) -> list[Any]:
        return [node and self._flat(node) for node in nodes]

    def _flat(self, node: Node) -> Any:
        node = node.bare
        value = node.value
        if node.op in ("local", "bind"):
            value = self.locals.setdefault(value, len(self.locals))
        # Naming the parts of a condition, to tie them to words, changes only how its `and`s nest.
        args = operands("and", node) if node.op == "and" else node.args
        return node.op, str(node.type), str(node.type.key), str(value), self(*args)
