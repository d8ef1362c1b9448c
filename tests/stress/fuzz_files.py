"""Damage each frozen sample of a file that people save, and use it. fuzzing.py says how to run this."""

import os
import shutil
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path

from fuzzing import damaged, fuzz

from cardprint.cli.commands import command_line
from cardprint.common.files import shipped
from cardprint.jobs import prepared
from cardprint.jobs.booklet import BookletRequest, make_booklet
from cardprint.jobs.booklet_plan import read_plan, with_plan
from cardprint.jobs.games import load_game
from cardprint.jobs.rule_cards import CardsRequest, make_cards
from cardprint.studio.shelf import Shelf

SAVED = Path(__file__).resolve().parents[1] / "formats" / "2"


def command(line, folder):
    with redirect_stdout(StringIO()), redirect_stderr(StringIO()):
        command_line(line.split()[0])(line.split(), standalone_mode=False)


def print_game(name, folder, templates=None, language=None, layout="handout"):
    """Without measuring it, which would take seconds."""
    games, shared = (
        [str(folder / name)],
        {"templates": templates and folder / templates, "language": language},
    )
    make_booklet(BookletRequest(games, layout=layout, measured=False, **shared))
    make_cards(CardsRequest(games, with_times=False, **shared))


def print_plan(folder):
    plan = read_plan(folder / "studio-booklet.yaml")
    make_booklet(with_plan(BookletRequest(measured=False), plan.chosen_games(), plan.choices()))


def open_shelf(folder):
    shelf = Shelf(folder / "home" / "settings.yaml")
    for key in shelf.keys():  # noqa: SIM118
        shelf.get(key)


def damage_and_use(pattern, use, folder, random):
    shutil.copytree(SAVED, folder, dirs_exist_ok=True)
    os.environ |= {"CARDPRINT_HOME": str(folder / "home"), "CARDPRINT_LANGUAGES": str(folder / "languages")}
    path = random.choice(sorted(folder.glob(pattern)))
    path.write_bytes(damaged(path.read_bytes(), random))
    use(folder)


def read_damaged_prepared_game(folder, random):
    """It is only a cache, so it may never stop a job."""
    data = (shipped("rules") / "prepared" / "golf.json").read_bytes()
    (folder / "golf.json").write_bytes(damaged(data, random))
    prepared.prepared_folder = lambda: folder
    prepared.read_prepared(load_game("golf"))


in_french = partial(print_game, "games/snap.yaml", language="fr")
USES = [
    *((f"games/{name}.yaml", partial(print_game, f"games/{name}.yaml")) for name in ("top-card", "cheat")),
    ("games/dragons-nap.yaml", partial(command, "pack game games/dragons-nap.yaml")),
    (
        "games/freecell.deals",
        partial(command, "play games/freecell.yaml --deals games/freecell.deals --jobs 1"),
    ),
    ("own-cards/berries.csv", partial(command, "pack game own-cards/berries.yaml")),
    ("own-cards/*", partial(command, "pack game own-cards/berries.yaml")),
    ("games/snap.fr.yaml", in_french),
    ("languages/fr/l*", in_french),
    ("languages/fr/*", in_french),
    (
        "languages/fr/word-packs.yaml",
        partial(command, "pack words pack-words.yaml --pairs same --language fr"),
    ),
    ("theme.yaml", partial(command, "pack words pack-words.yaml --theme theme.yaml --box")),
    ("templates/*/*", partial(print_game, "games/top-card.yaml", templates="templates", layout="pages")),
    ("templates/cards/*", partial(print_game, "games/top-card.yaml", templates="templates")),
    ("home/settings.yaml", partial(command, "calibrate --printer school")),
    ("home/settings.yaml", partial(command, "calibrate --save")),
    ("home/studio.sqlite", open_shelf),
    ("studio-booklet.yaml", print_plan),
    ("studio-pack.zip", partial(command, "pack families studio-pack.zip")),
]

if __name__ == "__main__":
    cases = [(pattern, partial(damage_and_use, pattern, use)) for pattern, use in USES]
    fuzz([*cases, ("a prepared game", read_damaged_prepared_game)])
