"""Something that is, or may be, wrong with a game's rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from cardprint.analysis.usage import mechanics
from cardprint.common.control_codes import visible
from cardprint.common.mentions import Wording, command, worded
from cardprint.common.wordings import KEYWORDS
from cardprint.common.yaml_tree import Text
from cardprint.engine.deck import Deck
from cardprint.engine.program import Gap, rule_behind
from cardprint.engine.work import PoolSpentError
from cardprint.language.catalogue import is_shipped, shipped_paths
from cardprint.language.model import Game, Rule
from cardprint.language.sentences import Sentence

Severity = Literal["error", "warning"]
PROVED, WITNESSED, UNKNOWN = "proved", "witnessed", "unknown"
# The kinds of warning that a rule file may accept. Every other kind is an error.
WARNINGS = (
    "unfinished", "never-won", "hardly-ever-won", "never-takes-effect", "unfair", "unhelpful-tip",
    "wording", "opposite", "no-picture", "no-difference", "not-all-checked", "stays-face-down",
    "card-wording", "picture", "unlikely-example", "untracked", "narrow-claim", "dull", "same-variant",
    "pack-wording",
)  # fmt: skip
# A format 1 file that had no errors must stay so. It gets these as warnings, which it cannot accept.
ERRORS_SINCE_FORMAT_2 = ("needs-tip",)


def not_seen(games: int) -> str:
    return f"not seen in {games:,} games"


@dataclass(frozen=True)
class Replay:
    """The job that shows a finding again. Each None is left to that job."""

    job: Literal["play", "solve", "odds", "verify"]
    game: str  # An id or a path.
    variant: str | None = None
    players: int | None = None
    pack: str | None = None
    player: str | None = None
    seed: int | None = None
    deals: str | None = None
    thorough: Literal[True] | None = None

    def __str__(self) -> str:
        return self.worded(KEYWORDS)

    def worded(self, wording: Wording) -> str:
        given = {name: value for name, value in vars(self).items() if value is not None}
        return worded(command(given.pop("job"), given.pop("game"), **given), wording)


@dataclass(frozen=True)
class Finding:
    kind: str
    severity: Severity
    evidence: str
    game: str
    variant: str | None
    players: int | None
    rule: str | None
    file: str
    line: int
    sentence: str
    message: str
    hint: str
    replay: Replay
    accepted: str | None = None  # The rule file's reason for living with it.

    def __str__(self) -> str:
        return self.worded(KEYWORDS)

    def worded(self, wording: Wording) -> str:
        setting = ", ".join(
            filter(None, [self.game, self.variant, f"{self.players} players" if self.players else ""])
        )
        text = (
            f"{self.file}:{self.line}: {self.severity} [{self.kind}, {self.evidence}] "
            f"{self.message} ({setting})\n"
            f"    “{self.sentence}”\n  {self.hint}\n  See it: {self.replay.worded(wording)}"
        )
        return visible(worded(text, wording))


@dataclass(frozen=True)
class Reporter:
    """Makes findings about one game, as played by one number of players with one pack."""

    game: Game
    players: int | None = None
    deck: Deck | None = None

    def command(
        self,
        job: Literal["play", "solve", "odds", "verify"],
        *,
        seed: int | None = None,
        thorough: Literal[True] | None = None,
    ) -> Replay:
        game, deck = self.game, self.deck
        name = game.id if is_shipped(game) else game.file
        if name == game.file and "-".join(name.lower().split()) in shipped_paths():
            name = f"./{name}"  # It would be taken for the shipped game.
        players = self.players if len(game.panel.players) > 1 else None
        pack = None
        if deck and (deck.source or deck.kind != game.panel.packs[0]):
            pack = deck.source or deck.kind
        return Replay(job, name, game.variant, players, pack, seed=seed, thorough=thorough)

    def replay(self, seed: int, player: str, deals: str | None = None) -> Replay:
        return replace(self.command("play", seed=seed), player=player, deals=deals)

    def finding(
        self,
        kind: str,
        about: Rule | None,
        message: str,
        hint: str,
        evidence: str = PROVED,
        *,
        replay: Replay | None = None,
        text: Sentence | None = None,
        line: int | None = None,
    ) -> Finding:
        """About a rule's sentence, or `text`, or else the panel's line about the winner."""
        game = self.game
        text = text or (about.say if about else game.panel.winner)
        is_warning = kind in WARNINGS
        is_excused = kind in ERRORS_SINCE_FORMAT_2 and game.format == 1
        reason = game.accept.get(Text(f"{kind} {about and about.id}")) or game.accept.get(Text(kind))
        return Finding(
            kind=kind,
            severity="warning" if is_warning or is_excused else "error",
            evidence=evidence,
            game=game.id,
            variant=game.variant,
            players=self.players if len(game.panel.players) > 1 else None,
            rule=about.id if about else None,
            file=text.source.file,
            line=line or text.source.line,
            sentence=text.plain,
            message=message,
            hint=hint,
            replay=replay or self.command("verify"),
            accepted=" ".join(reason.split()) if reason and is_warning else None,
        )

    def false_claim(self, rule: Rule, where: str, replay: Replay | None = None) -> Finding:
        message, hint = f"this is not true{where}", "Correct the sentence, or say when it holds."
        return self.finding("false-claim", rule, message, hint, WITNESSED, replay=replay)

    def endless(self, rule: Rule, message: str, replay: Replay) -> Finding:
        hint = "Add a shuffle that breaks the circle, or an ending with 'as_soon_as: circling'."
        return self.finding("endless", rule, message, hint, PROVED, replay=replay)

    def not_all_checked(self, error: PoolSpentError, kind: str = "not-all-checked") -> Finding:
        """Names the rule that was running when the work ran out, which is most likely the costliest."""
        rule = rule_behind(error) or max(
            self.game.rules, key=lambda rule: sum(m.size for m in mechanics(rule))
        )
        message = "checking stopped here, at the limit of work for one rule file"
        hint = "Make the mechanics simpler, or check one variant and one number of players at a time."
        return self.finding(kind, rule, message, hint, UNKNOWN)

    def gap(self, gap: Gap, replay: Replay | None, share: str = "") -> Finding:
        return self.finding(
            gap.kind, self.game.rule[gap.rule], gap.message + share, gap.hint, WITNESSED, replay=replay
        )


def distinct(findings: Iterable[Finding]) -> list[Finding]:
    """Errors first, and a fault that shows in many settings only once."""
    first: dict[tuple[object, ...], Finding] = {}
    for each in findings:
        is_particular = each.kind == "no-difference" or (each.evidence == PROVED and each.kind != "endless")
        detail = each.message if is_particular else ""
        variant = each.variant if each.kind in ("never-won", "hardly-ever-won") else None
        if each.kind == "not-all-checked":
            first.setdefault((each.game, each.kind), each)
            continue
        first.setdefault((each.game, each.kind, each.rule, each.file, each.line, detail, variant), each)
    return sorted(first.values(), key=lambda each: each.severity != "error")
