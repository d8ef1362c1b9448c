"""Play one game, keeping its steps and whatever it shows to be wrong."""

from functools import partial

from cardprint.common.errors import InputError, one_of
from cardprint.engine.deals import Deal
from cardprint.engine.play import Result, play_game
from cardprint.engine.players.strategies import PLAYERS, PlayerMaker
from cardprint.engine.program import Program
from cardprint.engine.run import Watcher
from cardprint.engine.session import Session
from cardprint.engine.telling.narrate import Narration
from cardprint.language.model import Rule
from cardprint.verify.findings import Finding, Reporter


class _FalseClaims(Watcher):
    def __init__(self) -> None:
        self.rules: dict[int, None] = {}

    def claim_failed(self, rule: int) -> None:
        self.rules[rule] = None


def _played(
    program: Program, seed: int, maker: PlayerMaker, cards: bytes | None, quiet: bool
) -> tuple[Result, list[Narration], list[Rule]]:
    """The result, the steps, and the rules whose claims proved false."""
    claims = _FalseClaims()
    steps: list[Narration] = []
    if quiet:
        result = play_game(program, seed, maker, cards, claims)
    else:
        session = Session(program, seed, cards)
        for event in session.play(maker):
            if event.claim_failed:
                claims.claim_failed(program.rule_index[event.rule.id])
            told = session.tell(event)
            if told:
                steps.append(told)
        result = session.result()
    return result, steps, [program.game.rules[index] for index in claims.rules]


def witness(
    program: Program, seed: int, player: str, deal: Deal | None, seconds: float, quiet: bool
) -> tuple[Result, list[Narration], list[Finding]]:
    """The program must be traced. If `quiet`, no steps are kept."""
    maker = _maker(player, seconds)
    try:
        result, steps, false_claims = _played(program, seed, maker, deal.cards if deal else None, quiet)
    except InputError as error:
        raise (deal.blamed(error) if deal else error) from None
    if not false_claims and not result.gap:
        return result, steps, []
    report = Reporter(program.game, program.players, program.deck)
    # Deals take their seeds in turn, so a replay starts from the file's first.
    replay = report.replay(seed - deal.place, player, deal.file) if deal else report.replay(seed, player)
    findings = [report.false_claim(rule, " in this game", replay) for rule in false_claims]
    if result.gap:
        findings.append(report.gap(result.gap, replay))
    return result, steps, findings


def _maker(player: str, seconds: float) -> PlayerMaker:
    if one_of(player, (*PLAYERS, "perfect"), "player") in PLAYERS:
        return PLAYERS[player]
    from cardprint.solver.player import PerfectPlayer

    return partial(PerfectPlayer, seconds=seconds)
