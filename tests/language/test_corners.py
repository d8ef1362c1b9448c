"""Rule files that use the language in unusual ways."""

import pytest

from cardprint.common.errors import InputError
from cardprint.engine.play import play_game
from cardprint.engine.program import compile_game
from cardprint.language.rulebook import read_rulebook
from cardprint.language.translation.skeleton import game_skeleton
from small_games import one_step, small_file, small_game, small_text

DROPS_ITSELF = """\
variants:
  - id: plain
    title: Plain
    rules:
      - {id: step, say: Skip this., drops: [step]}
"""


def test_a_variant_may_drop_a_rule_that_it_words(cardprint, tmp_path):
    path = tmp_path / "trial.yaml"
    path.write_text(small_text(one_step("shuffle(pack)")) + DROPS_ITSELF, encoding="utf-8")
    assert "Skip this" not in game_skeleton(read_rulebook(path))
    assert cardprint("verify", path, "--games", 2, "--jobs", 1, "--report", "report.html").code == 0
    assert "Plain" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_parameter_hides_a_kept_value_of_the_same_name(tmp_path):
    rules = one_step(
        "if not mine(tricks):\n  lose(player)",
        keep='{"points[player]": 0, "tricks[player]": 1}',
        means='{mine(points): "points[player]"}',
    )
    assert play_game(compile_game(small_game(tmp_path, rules)), 1).outcome == "won"


def test_a_random_value_of_the_wrong_type_is_called_that(tmp_path):
    with pytest.raises(InputError, match="is a suit, but a player is needed"):
        small_game(tmp_path, one_step("player = at_random(suits)"))


def test_a_long_run_of_articles_is_no_value(cardprint, tmp_path):
    result = cardprint("play", small_file(tmp_path, one_step(f"count(x, '{'a ' * 990}x')")))
    assert (result.code, "is not a whole number" in result.err) == (2, True)
