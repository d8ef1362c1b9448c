"""A file that the studio saved gives a command's defaults."""

from typing import Any

import typer


def unless_given(context: typer.Context, saved: dict[str, Any]) -> dict[str, Any]:
    """The saved choices for which no option was typed. A printer that is named brings its own paper."""

    def is_given(name: str) -> bool:
        origin = context.get_parameter_source(name)
        return origin is not None and origin.name != "DEFAULT"

    kept = {name: value for name, value in saved.items() if name in context.params and not is_given(name)}
    if is_given("printer_name"):
        kept.pop("paper", None)
    if is_given("box") and not context.params["box"]:
        kept.pop("sleeves", None)  # They imply a box.
    return kept
