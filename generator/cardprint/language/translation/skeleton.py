"""The files of a new translation, with the English in comments and room for the new words."""

import json
from collections.abc import Iterable, Iterator, Mapping

from cardprint.language.lexicon import vocabulary
from cardprint.language.model import Game
from cardprint.language.rulebook import Rulebook
from cardprint.language.translation.source import (
    english_labels,
    english_of_panel,
    english_of_rule,
    fingerprint,
)

LONGEST_PLAIN_KEY = 120  # YAML allows more, but a long key reads better on a line of its own.


def game_skeleton(book: Rulebook) -> str:
    game, *variants = book.games()
    lines = [f"# {book.title}", 'game: ""', "also_called: []", "", "panel:"]
    lines += _entry(english_of_panel(book), "  ")
    if labels := english_labels(book):
        lines += ["", "labels:", *(f'  {quoted(label)}: ""' for label in labels)]
    if game.terms:
        lines += ["", *(f"# {term.term}: {term.means}" for term in game.terms), "terms: {}"]
    lines += ["", *_rules(game, "")]
    if variants:
        lines += ["", "variants:"]
    for variant in variants:
        lines += [
            f"  {variant.variant}:",
            f"    # {variant.title}",
            '    title: ""',
            *_rules(variant, "    "),
        ]
    return "\n".join(lines) + "\n"


def _rules(game: Game, indent: str) -> Iterator[str]:
    printed = {rule.id: english for rule in game.own_rules if (english := english_of_rule(rule, game))}
    yield f"{indent}rules:" if printed else f"{indent}rules: {{}}"
    for name, english in printed.items():
        yield f"{indent}  {name}:"
        yield from _entry(english, f"{indent}    ")


def _entry(english: Mapping[str, str], indent: str) -> Iterator[str]:
    yield f"{indent}translates: {fingerprint(english)}"
    for key, words in english.items():
        yield f"{indent}# {words}"
        yield f'{indent}{key}: ""'


def phrases_skeleton(phrases: Iterable[str]) -> str:
    lines = [
        "# Keep the names in braces. After {count}, give a list: one form for each plural category.",
        "phrases:",
    ]
    for english in phrases:
        if len(english) > LONGEST_PLAIN_KEY:
            lines += [f"  ? {quoted(english)}", '  : ""']
        else:
            lines.append(f'  {quoted(english)}: ""')
    return "\n".join(lines) + "\n"


def lexicon_skeleton() -> str:
    first_words = {value: word for word, value in reversed(vocabulary().items())}
    lines = [
        "# The words that a link may hold, each under the English that it stands for.",
        "# Fill in those that you use.",
        "articles: []",
        "joiners: []  # And, or.",
        "lead_ins: []  # In, with: words that open 'With an Alphabet pack,'.",
        "words:",
        *(f"  {word}: []" for word, value in vocabulary().items() if first_words[value] == word),
    ]
    return "\n".join(lines) + "\n"


def settings_skeleton(name: str) -> str:
    return f"""name: {quoted(name)}
own_name: ""
notice: ""  # Who translated it. The booklet's credits print this.
indices: {{A: A, J: J, Q: Q, K: K}}
stressed: []  # The words for must, may, only and never, which are set in heavy type.
"""


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
