"""The `theorems` command. Each subcommand is imported only when it is run, so that `--help` is quick."""

import importlib
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import NoReturn, TextIO

from theorems.cli.arguments import parse
from theorems.errors import InputError
from theorems.running import ONE_THREAD


def main(argv: Sequence[str] | None = None) -> NoReturn:
    arguments = parse(argv)
    if sys.stdout is None or sys.stderr is None:
        # As after `>&-`. The next file to be opened would take the closed stream's place.
        arguments.parser.error("standard output or standard error is closed; send it to /dev/null instead")
    os.environ.update(ONE_THREAD | os.environ)
    # A cancelled CI job keeps its results, as after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    sys.exit(execute(arguments, _take_standard_output()))


def _take_standard_output() -> TextIO:
    """Keep standard output for the report. What users' code prints, from C too, goes to standard error."""
    own = os.fdopen(os.dup(1), "w", encoding=sys.stdout.encoding, errors="backslashreplace")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return own


def execute(arguments: Namespace, out: TextIO) -> int:
    """Run a parsed command, and give its exit code."""
    from theorems.reports.document import INTERRUPTED
    from theorems.reports.wording import inert

    module, _, function = arguments.handler.partition(":")
    try:
        code: int = getattr(importlib.import_module(f"{__name__}.{module}"), function)(arguments, out)
        out.flush()
    except (InputError, OSError) as error:
        # A closed pipe is the reader's choice, as with `| head`.
        if not isinstance(error, BrokenPipeError):
            print(f"theorems: error: {inert(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("theorems: interrupted", file=sys.stderr)
        return INTERRUPTED
    except Exception:
        # Python's own exit code, 1, would read as a finding.
        import traceback

        traceback.print_exc()
        print("theorems: error: the above is a fault in theorems itself", file=sys.stderr)
        return 2
    return code
