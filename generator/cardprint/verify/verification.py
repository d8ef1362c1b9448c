"""Check whole rule files: every variant, number of players and pack."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import inf
from operator import call

from cardprint.common.parallel import parallel_map
from cardprint.common.progress import Progress, no_progress
from cardprint.engine.deck import Deck, deck_for, usual_decks
from cardprint.engine.program import Program, compile_game
from cardprint.engine.telling.scene import Scene
from cardprint.engine.work import PoolSpentError, WorkPool, drawing_on
from cardprint.language.catalogue import is_shipped
from cardprint.language.limits import MAX_PREFLIGHT_WORK, MAX_VERIFY_WORK
from cardprint.language.rulebook import Rulebook
from cardprint.verify.balance import check_fairness, check_tips, check_winnable
from cardprint.verify.blame import without_misled_tips
from cardprint.verify.cards.check import check_card
from cardprint.verify.claims import check_claims
from cardprint.verify.dullness import check_dullness
from cardprint.verify.findings import Finding, Reporter, distinct, not_seen
from cardprint.verify.illustrations.check import check_illustrations
from cardprint.verify.jams import check_jams
from cardprint.verify.mutation import Mutations
from cardprint.verify.obligation import check_obligations
from cardprint.verify.pack_words import check_pack_words
from cardprint.verify.preflight import preflight, preflight_pool
from cardprint.verify.sampling import Effort, Inspector, Sample
from cardprint.verify.tracking import check_tracking
from cardprint.verify.translations import check_translations
from cardprint.verify.variants import check_variant
from cardprint.verify.wording import check_wording

# What one rule file gets, shared among its settings. The sensible player is the slower.
STEPS = {"sensible": 24_000, "random": 60_000}
ENOUGH_WORK = 50_000_000  # For each kind of player. Where steps are dear, this is reached first.
MOST_RANDOM_WORK = ENOUGH_WORK  # In one round of one setting, even if that makes very few games.
FEWEST_GAMES, FEWEST_SENSIBLE = 50, 20  # In each setting, however long they are, if the work allows.
MOST_GAMES = 600
MOST_ROUNDS = 4  # A setting is played again while some rule has yet to take effect.
TIPS_SHARE = 0.15  # Of a rule file's work.
CLOSER_LOOK_SHARE = 0.15  # Likewise, for the checks that play games of their own.
CLOSER_LOOK_WORK = 20_000_000  # The most for any one of those.
SAMPLE_SHARE = 0.35  # Of a setting's work, for each kind of player.
TIP_EFFORT = Effort(steps=5_000, most_games=300, work=inf, enough_work=12_000_000)
THOROUGH_TIP_EFFORT = Effort(steps=150_000, most_games=3_000, work=inf)


@dataclass(frozen=True)
class Request:
    """What to check. Each None stands for all that the game allows."""

    variant: str | None = None
    players: int | None = None
    deck: Deck | None = None
    seed: int = 1
    games: int | None = None
    thorough: bool = False


@dataclass(frozen=True)
class Row:
    """One game or variant, with one number of players and one pack."""

    game: str
    variant: str | None
    players: int
    deck: Deck
    effects: dict[str, int]  # For each rule with mechanics, how often it took effect.
    samples: dict[str, Sample]  # By kind of player.

    @property
    def played(self) -> int:
        return sum(sample.played for sample in self.samples.values())

    @property
    def exercised(self) -> int:
        return sum(map(bool, self.effects.values()))


@dataclass
class Verification:
    books: list[Rulebook] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    accepted: list[Finding] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


Outcome = tuple[list[Row], list[Finding]]
Scenes = dict[str | None, dict[str, Scene]]  # By variant, and then by rule.


def verify_books(
    books: Sequence[Rulebook], request: Request, jobs: int | None = 1, progress: Progress = no_progress
) -> Verification:
    first_findings: list[Finding] = []
    tasks: list[Callable[[], Outcome]] = []
    for book in books:
        pool = preflight_pool()
        scenes: Scenes = {}
        first_look, hit_limit = _first_look(book, request, pool, scenes)
        first_findings += [*first_look, *check_translations(book)]
        if not hit_limit:
            tasks += _tasks(book, request, scenes, MAX_VERIFY_WORK - (MAX_PREFLIGHT_WORK - pool.left))
    rows: list[Row] = []
    findings: list[Finding] = []
    for more_rows, more_findings in parallel_map(call, tasks, jobs, "Verifying", progress):
        rows += more_rows
        findings += more_findings
    # Those from many games come first, since they can say how often a fault shows.
    findings = distinct(without_misled_tips(books, [*findings, *first_findings]))
    accepted = [each for each in findings if each.accepted]
    return Verification(list(books), rows, [each for each in findings if not each.accepted], accepted)


def _variants(book: Rulebook, request: Request) -> list[str | None]:
    return [book.game(request.variant).variant] if request.variant else [None, *book.variants]


def _first_look(
    book: Rulebook, request: Request, pool: WorkPool, scenes: Scenes
) -> tuple[list[Finding], bool]:
    findings: list[Finding] = []
    for variant in _variants(book, request):
        game = book.game(variant)
        if request.players is not None and (game.variant is None or request.variant):
            # Refuses a number who cannot play, before any time is spent.
            compile_game(game, request.players, request.deck, traced=True)
        checked = preflight(game, request.deck, pool=pool)
        findings += [*checked.findings, *check_wording(game), *check_card(game)]
        scenes[variant] = checked.scenes
        if checked.hit_limit:
            return findings, True
    return findings, False


def _tasks(book: Rulebook, request: Request, scenes: Scenes, work: float) -> Iterator[Callable[[], Outcome]]:
    decks = [request.deck] if request.deck else usual_decks(book.game())
    counts = [request.players] if request.players else book.panel.players
    variants = _variants(book, request)
    if request.games or request.thorough or is_shipped(book.game()):
        work = inf  # Whoever asks for more has chosen to wait, and the shipped games are known to be quick.
    shared_among = len(variants) * len(decks) * len(counts)
    for variant in variants:
        for deck in decks:
            settings = [
                replace(request, players=players, deck=deck_for(book.game(variant), deck))
                for players in counts
            ]
            share = work * (1 - TIPS_SHARE - CLOSER_LOOK_SHARE) * len(settings) / shared_among
            yield partial(_play_settings, book, variant, settings, shared_among, share)
        weight = 1 if variant else len(variants)  # Most of what a variant would show, its game shows first.
        share = work * CLOSER_LOOK_SHARE * weight / (2 * len(variants) - 1)
        yield partial(_look_closer, book, variant, request, scenes[variant], share)
        if request.thorough:
            yield partial(_mutate, book, variant, request)
    yield partial(_try_tips, book, variants[0], request, work * TIPS_SHARE)


def _play_settings(
    book: Rulebook, variant: str | None, settings: list[Request], shared_among: int, work: float
) -> Outcome:
    """Each task has its own share of the work, so that the number of processes changes nothing."""
    rows: list[Row] = []
    findings: list[Finding] = []
    game, pool = book.game(variant), WorkPool(work)
    for index, setting in enumerate(settings):
        sample_work = pool.left / (len(settings) - index) * SAMPLE_SHARE
        try:
            with drawing_on(pool):
                inspector = Inspector(compile_game(game, setting.players, setting.deck, traced=True))
                try:
                    inspector.run_examples()
                    _sample(inspector, setting, shared_among, sample_work)
                finally:
                    findings += inspector.findings
                program, coverage = inspector.program, inspector.coverage()
                rows.append(Row(book.id, variant, program.players, program.deck, coverage, inspector.samples))
                if inspector.hit_limit:
                    break
                findings += _judged(inspector, rows[-1], setting.seed, pool.left / 4)
        except PoolSpentError as error:
            findings.append(Reporter(game, setting.players, setting.deck).not_all_checked(error))
            break
    return rows, findings


def _judged(inspector: Inspector, row: Row, seed: int, work: float) -> Iterator[Finding]:
    program = inspector.program
    if not any(sample.outcomes["gap"] for sample in row.samples.values()):
        yield from _idle_rules(inspector, row)
    yield from check_dullness(inspector.dullness, seed, min(work, CLOSER_LOOK_WORK))
    yield from check_winnable(program, row.samples["sensible"], seed)
    yield from check_fairness(program, row.samples["sensible"])


def _sample(inspector: Inspector, setting: Request, shared_among: int, work: float) -> None:
    for _ in range(1 if setting.games else MOST_ROUNDS):
        for player, steps in STEPS.items():
            played = sum(sample.played for sample in inspector.samples.values())
            # Where random players dawdle, the sensible one makes up the number in the next round.
            fewest = max(1, FEWEST_GAMES - played) if played else FEWEST_SENSIBLE
            most_work = min(work, MOST_RANDOM_WORK) if player == "random" else work
            effort = Effort(steps // shared_among, MOST_GAMES, most_work, fewest, ENOUGH_WORK / shared_among)
            if setting.games:
                half = setting.games // 2
                count = half if player == "random" else setting.games - half
                effort = Effort(0, count, inf, count)
            try:
                inspector.run_games(player, setting.seed + played, effort)
            except PoolSpentError:
                if not all(inspector.samples.get(each, Sample()).played for each in STEPS):
                    raise
                return  # One long game has only cut the sample short.
            if _has_seen_enough(inspector):
                return
        if inspector.findings:
            return
        if sum(sample.work for sample in inspector.samples.values()) > work:
            return


def _has_seen_enough(inspector: Inspector) -> bool:
    samples = inspector.samples
    played = sum(each.played for each in samples.values())
    return samples.keys() == STEPS.keys() and played >= FEWEST_GAMES and all(inspector.coverage().values())


def _idle_rules(inspector: Inspector, row: Row) -> Iterator[Finding]:
    message, hint = "this never took effect", "Check its condition. If it is only rare, add an example."
    for name, times in row.effects.items():
        if not times:
            rule = inspector.program.game.rule[name]
            yield inspector.report.finding("never-takes-effect", rule, message, hint, not_seen(row.played))


def _look_closer(
    book: Rulebook, variant: str | None, request: Request, scenes: dict[str, Scene], work: float
) -> Outcome:
    """Each check has an equal share of the work that is left, and plays fewer games if that is little."""
    game, pool = book.game(variant), WorkPool(work)
    findings: list[Finding] = []
    try:
        with drawing_on(pool):
            program = compile_game(game, request.players, request.deck, traced=True)
            findings += check_pack_words(game, [program.deck, *usual_decks(game)])
            findings += check_tracking(program)
            checks = _checks_in_play(book, program, request, scenes)
            for index, check in enumerate(checks):
                findings += check(min(pool.left / (len(checks) - index + 1), CLOSER_LOOK_WORK))
    except PoolSpentError as error:
        findings.append(Reporter(game, request.players, request.deck).not_all_checked(error))
    return [], findings


def _checks_in_play(
    book: Rulebook, program: Program, request: Request, scenes: dict[str, Scene]
) -> list[Callable[[float], Iterator[Finding]]]:
    game, seed = program.game, request.seed
    checks = [
        partial(check_obligations, program, seed),
        partial(check_claims, program, seed),
        partial(check_illustrations, game, request.deck, scenes, seed),
    ]
    if game.variant:
        checks.append(partial(check_variant, book.game(), game, request.deck, seed))
    if any(rule.preferences for rule in game.rules):
        counts = [request.players] if request.players else sorted({program.players, game.panel.players[-1]})
        checks += [
            partial(check_jams, compile_game(game, each, program.deck, traced=True), seed) for each in counts
        ]
    return list(checks)


def _try_tips(book: Rulebook, variant: str | None, request: Request, work: float) -> Outcome:
    game = book.game(variant)
    tips = sum(bool(rule.preferences) for rule in game.rules)
    if not tips:
        return [], []
    # The same deals are played with all the tips and without each, which may take longer.
    effort = replace(THOROUGH_TIP_EFFORT if request.thorough else TIP_EFFORT, work=work / (tips + 1) / 2)
    findings: list[Finding] = []
    try:
        with drawing_on(WorkPool(work)):
            program = compile_game(game, request.players, request.deck)
            findings += check_tips(program, request.seed, effort, request.thorough)
    except PoolSpentError as error:
        findings.append(Reporter(game, request.players, request.deck).not_all_checked(error))
    return [], findings


def _mutate(book: Rulebook, variant: str | None, request: Request) -> Outcome:
    mutations = Mutations(book, variant, request.deck)
    return [], [*mutations.idle_words(), *mutations.idle_rules()]
