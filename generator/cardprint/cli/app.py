"""The `cardprint` command starts here. It imports nothing else until it can hear Ctrl-C quietly."""

import gc
import sys

STOPPED_BY_CTRL_C = 130


def main() -> None:
    gc.disable()  # Imports leave nothing to collect. `run` turns it on again.
    try:
        from cardprint.cli.commands import run

        run()
    except KeyboardInterrupt:
        sys.exit(STOPPED_BY_CTRL_C)
