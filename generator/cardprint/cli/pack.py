"""`cardprint pack` and `cardprint pictures`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from cardprint.cli.console import say, warn
from cardprint.cli.print_options import (
    FontOption,
    InkOption,
    LanguageOption,
    PaperOption,
    saved_printer,
    with_print_options,
)
from cardprint.cli.progress_bar import progress_bar
from cardprint.cli.saved_options import unless_given
from cardprint.cli.saving import deliver
from cardprint.common.errors import Problem
from cardprint.jobs.control import Control
from cardprint.jobs.print_choices import CardChoices, PageChoices
from cardprint.packs.model import PAIRS, Case, Kind, Pairs
from cardprint.press.options import Ink

commands = typer.Typer()
pack_commands = typer.Typer(no_args_is_help=True)
commands.add_typer(
    pack_commands, name="pack", help="Print playing cards, or a pack of letters, words or families."
)

Source = Annotated[
    Path | None,
    typer.Argument(help="A list, a table, a YAML file, or a folder or .zip of photos.", show_default=False),
]
Language = Annotated[
    str | None, typer.Option("--language", metavar="CODE", help="The language of the words.  [default: en]")
]
Columns = Annotated[
    str | None,
    typer.Option(
        "--columns",
        metavar="NAME=COLUMN,...",
        help="Which column is which, by heading or by number: word=Mot,letter=2 or family=1,member=2-5.",
    ),
]
NoRules = Annotated[
    bool, typer.Option("--no-rules/--rules", help="Leave out the rule cards.", show_default=False)
]


def _pairs_option(kind: Kind, words: str) -> Any:
    return typer.Option(metavar="|".join(PAIRS[kind]), help=words, case_sensitive=False)


@pack_commands.command()
@with_print_options
def alphabet(
    context: typer.Context,
    source: Source = None,
    language: Language = None,
    columns: Columns = None,
    letters: Annotated[
        str | None, typer.Option(help="Only these: a name such as Zoe, or a list such as a,b,sh.")
    ] = None,
    pairs: Annotated[
        Pairs, _pairs_option("alphabet", "Twins, capital with small, or letter with picture.")
    ] = Pairs.SAME,
    case: Annotated[
        Case | None,
        typer.Option(
            help="Which letters to print.  [default: both; small for phonics]", case_sensitive=False
        ),
    ] = None,
    set_name: Annotated[
        str | None, typer.Option("--set", metavar="NAME", help="A ready-made pack: phonics.")
    ] = None,
    no_rules: NoRules = False,
    *,
    options: CardChoices,
) -> None:
    """Print an Alphabet pack: two cards for each letter.

    With no SOURCE, the ready-made pack in en, fr, de, es, el or ru.

    \b
    cardprint pack alphabet --language fr --box
    cardprint pack alphabet --set phonics --letters s,a,t,p,i,n
    cardprint pack alphabet words.csv --pairs picture
    """
    cards = {"pairs": pairs, "letters": letters, "case": case, "set_name": set_name}
    _print(context, source, "alphabet", no_rules, options, language=language, columns=columns, **cards)


@pack_commands.command()
@with_print_options
def families(
    context: typer.Context,
    source: Source = None,
    language: Language = None,
    columns: Columns = None,
    no_rules: NoRules = False,
    *,
    options: CardChoices,
) -> None:
    """Print a Happy Families pack.

    With no SOURCE, eleven families of four. A folder of photos needs a subfolder for each family.

    \b
    cardprint pack families --ink outline
    cardprint pack families our-photos --preview
    """
    _print(context, source, "families", no_rules, options, language=language, columns=columns)


@pack_commands.command()
@with_print_options
def game(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A rule file, or the id of a shipped game.")],
    variant: Annotated[str | None, typer.Option(metavar="ID", help="The cards of this variant.")] = None,
    language: LanguageOption = None,
    no_rules: NoRules = False,
    *,
    options: CardChoices,
) -> None:
    """Print the cards that a rule file declares, with its rule cards.

    \b
    cardprint new game my-game.yaml --from dragons-nap
    cardprint pack game my-game.yaml --box
    """
    from cardprint.jobs.game_pack import GamePackRequest, make_game_pack

    request = GamePackRequest(file, variant, not no_rules, options, language)
    deliver(make_game_pack(request, Control(sink=progress_bar)))


@pack_commands.command()
@with_print_options
def ordinary(
    rules: Annotated[bool, typer.Option("--rules", help="Put the rules of a game on every card.")] = False,
    language: LanguageOption = None,
    *,
    options: CardChoices,
) -> None:
    """Print 52 playing cards and two jokers.

    \b
    cardprint pack ordinary --box
    cardprint pack ordinary --rules --paper letter --language en-US
    """
    from cardprint.jobs.ordinary_pack import OrdinaryRequest, make_ordinary_pack

    deliver(make_ordinary_pack(OrdinaryRequest(rules, options, language), Control(sink=progress_bar)))


@pack_commands.command("words")
@with_print_options
def word_cards(
    context: typer.Context,
    source: Annotated[
        Path, typer.Argument(help="A list, a table, a YAML file, or a folder or .zip of photos.")
    ],
    language: Language = None,
    columns: Columns = None,
    pairs: Annotated[
        Pairs, _pairs_option("words", "Single cards; or twins, word with picture, or word with translation.")
    ] = Pairs.NONE,
    answer_on_back: Annotated[
        bool,
        typer.Option(
            "--answer-on-back/--no-answer-on-back",
            show_default=False,
            help="Put the picture or the translation on the word's back.",
        ),
    ] = False,
    pictures: Annotated[
        bool | None,
        typer.Option(
            "--pictures/--no-pictures",
            help="[default: pictures, except for people's names]",
            show_default=False,
        ),
    ] = None,
    no_rules: NoRules = False,
    *,
    options: CardChoices,
) -> None:
    """Print your words as flash cards, name cards or matching pairs.

    \b
    cardprint pack words spellings.txt --no-pictures
    cardprint pack words register.csv --title "Class 2"
    cardprint pack words french.csv --pairs translation --copies 4
    """
    cards = {"pairs": pairs, "pictures": pictures, "answer_on_back": answer_on_back}
    _print(context, source, "words", no_rules, options, language=language, columns=columns, **cards)


def _print(
    context: typer.Context,
    source: Path | None,
    kind: Kind,
    no_rules: bool,
    options: CardChoices,
    **cards: Any,
) -> None:
    """What the studio saved with a pack stands in for each option that was not given."""
    from cardprint.jobs.pack_cards import PackRequest, make_pack
    from cardprint.packs.load import load_pack
    from cardprint.packs.saved_choices import saved_arguments

    saved = saved_arguments(source, kind)
    options = replace(options, **unless_given(context, saved.printing))
    pack = load_pack(source, kind, **cards | unless_given(context, saved.cards))
    no_rules = unless_given(context, {"no_rules": saved.no_rules}).get("no_rules", no_rules)
    if pack.reading:
        say(pack.reading, err=True)
    deliver(make_pack(PackRequest(pack, not no_rules, options), Control(sink=progress_bar)))


@commands.command()
def pictures(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WORD]", help="With none, list them all.")
    ] = None,
    language: Language = None,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="PATH", help="Print them as a PDF, to browse.")
    ] = None,
    paper: PaperOption = None,
    ink: InkOption = Ink.COLOUR,
    font: FontOption = None,
) -> None:
    """Search the built-in pictures. Put a name from the first column in a pack's 'picture'.

    \b
    cardprint pictures boat
    cardprint pictures Hund --language de
    cardprint pictures -o pictures.pdf
    """
    choices = PageChoices(output=output, paper=paper, ink=ink, fonts=tuple(font or ()))
    if output:
        from cardprint.jobs.picture_sheet import make_picture_sheet

        deliver(
            make_picture_sheet(words or (), language or "en", replace(choices, saved=saved_printer(None)))
        )
        return
    from cardprint.jobs.pictures import find_pictures

    if paper or font or ink is not Ink.COLOUR:
        warn([Problem("--paper, --ink and --font have no effect without --output, so they are ignored.")])
    word = " ".join(words or ())
    found = find_pictures(word, language or "en")
    if not found.is_match:
        nearest = " The nearest in spelling:" if found.pictures else ""
        say(f"No picture matches '{word}'.{nearest}", err=True)
    width = max((len(picture.name) for picture in found.pictures), default=0)
    for picture in found.pictures:
        say(f"{picture.name:{width}}  {picture.title} {picture.emoji}".rstrip())
