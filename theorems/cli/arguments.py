"""The command line's grammar. An option that is left out is None, so that the settings file can supply it."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Sequence
from pathlib import Path

from theorems import __version__
from theorems.running import no_option


def name(text: str) -> str:
    # An unset shell variable would otherwise mean the whole working folder.
    if not text:
        raise ArgumentTypeError("the name is empty")
    return text


def path(text: str) -> Path:
    return Path(name(text))


def assignment(text: str) -> tuple[str, str]:
    left, equals, value = (part.strip() for part in text.partition("="))
    if not (left and equals and value):
        raise ArgumentTypeError(f"expected NAME=VALUE, not {text!r}")
    return left, value


def number_or_name(text: str) -> str | int:
    return int(text) if text.isdecimal() else text


def shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise ArgumentTypeError(f"expected I/N with I from 1 to N, not {text!r}")
    return int(match[1]), int(match[2])


def _search_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("search").add_argument
    add("--seed", type=int, metavar="N", help="the seed of all randomness (default 0)")
    add("--alpha", type=float, metavar="A", help="each claim's chance of a false refutation (default 1e-12)")
    add("--effort", type=number_or_name, help="quick, default, thorough, or a number of evaluations")
    add("--sharp", action=BooleanOptionalAction, help="also bracket each constant's sharp value")
    add(
        "--mutate", action=BooleanOptionalAction, help="tighten each constant; report the least change caught"
    )
    add("--prove", action=BooleanOptionalAction, help="look for a proof on a box (default on)")
    add("--witnesses", type=path, metavar="DIR", help="evaluate these saved witnesses before searching")
    add = parser.add_argument_group("running").add_argument
    add("-n", "--workers", type=number_or_name, metavar="WORKERS", help="worker processes: a number, or auto")
    add(
        "--tx", action="append", metavar="GATEWAY", help="a pytest-xdist gateway, such as ssh=HOST//chdir=DIR"
    )
    add("--shard", type=shard, metavar="I/N", help="check part I of N; `theorems merge` joins the parts")
    add("--timeout", type=float, metavar="SECONDS", help="give up on a claim after this long (default 120)")
    add("--cache", action=BooleanOptionalAction, help="reuse results for unchanged statements of notes")
    add("--cache-dir", type=path, metavar="DIR", help="where they are kept (default .theorems_cache)")
    add("--save-witnesses", type=path, metavar="DIR", help="save each witness, for `theorems replay`")


def _report_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("reports").add_argument
    add("--json", action="store_true", help="the result document on standard output, and nothing else there")
    add("-v", "--verbose", action="store_true", help="explain every result")
    add("--html", type=path, metavar="FILE", help="write one self-contained page")
    add("--junit", type=path, metavar="FILE", help="write JUnit XML")
    add("--sarif", type=path, metavar="FILE", help="write SARIF 2.1.0")
    add("--baseline", type=path, metavar="FILE", help="fail only on findings that are not in this file")
    add("--write-baseline", type=path, metavar="FILE", help="record today's findings")
    add("--config", type=path, metavar="FILE", help="read settings from this TOML file")


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="theorems",
        description="Check probability inequalities, and their explicit constants.",
        epilog="Exit code: 0 if all is well, 1 for a finding, 2 for bad usage or input.",
    )
    top.add_argument("--version", action="version", version=f"theorems {__version__}")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", dest="command", required=True)

    def command(word: str, handler: str, summary: str) -> ArgumentParser:
        sub = commands.add_parser(word, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(handler=handler, parser=sub)
        return sub

    def set_option(sub: ArgumentParser) -> None:
        sub.add_argument(
            "--set",
            type=assignment,
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="replace a constant",
        )

    check = command("check", "checking:check", "check claims of the catalogue, or of Python files")
    check.add_argument(
        "targets",
        type=name,
        nargs="*",
        metavar="TARGET",
        help="ID, FILE.py, FILE.py::ID or DIR (default: the catalogue)",
    )
    set_option(check)
    audit = command("audit", "checking:audit", "read lecture notes, and check their inequalities")
    audit.add_argument(
        "paths", type=name, nargs="*", metavar="PATH", help="LaTeX, Markdown, notebooks, or folders of them"
    )
    audit.add_argument(
        "--side-file", type=path, metavar="FILE", help="help lines for notes that are not yours"
    )
    audit.add_argument("--only", action="append", default=[], metavar="ID", help="check only this statement")
    for sub in (check, audit):
        _search_options(sub)
        _report_options(sub)

    listing = command("list", "browsing:list_claims", "list the catalogue, or search it")
    listing.add_argument(
        "words", nargs="*", metavar="WORD", help="show only the entries with all these words"
    )
    listing.add_argument("--all", action="store_true", help="include the known misstatements")
    show = command("show", "browsing:show", "print a claim, with its constants and known misstatements")
    show.add_argument("target", metavar="ID", help="an id of the catalogue, or FILE.py::ID")
    solve = command("solve", "browsing:solve", "evaluate a claim's bound, or solve it for one variable")
    solve.add_argument("target", metavar="ID", help="an id of the catalogue, or FILE.py::ID")
    solve.add_argument("values", nargs="*", type=assignment, metavar="NAME=VALUE", help="the other variables")
    solve.add_argument("--for", dest="unknown", metavar="NAME", help="the variable to solve for")
    solve.add_argument("--target", dest="goal", metavar="VALUE", help="the value that the bound must reach")
    set_option(solve)
    replay = command("replay", "checking:replay", "evaluate a saved witness again, without searching")
    replay.add_argument("file", type=path, metavar="FILE", help="a file that --save-witnesses wrote")
    for sub in (listing, show, solve, replay):
        sub.add_argument("--json", action="store_true", help="print JSON")

    merge = command("merge", "checking:merge", "join the result documents of a run's shards")
    merge.add_argument("files", nargs="+", type=path, metavar="FILE", help="the --json output of each shard")
    _report_options(merge)
    return top


def parse(argv: Sequence[str] | None = None) -> Namespace:
    words = list(sys.argv[1:] if argv is None else argv)
    if "--" in words:
        # argparse loses this mark when it reads paths and options intermixed.
        mark = words.index("--")
        words[mark:] = map(no_option, words[mark + 1 :])
    arguments, _ = parser().parse_known_args(words)
    # Read again, so that paths may come before, between and after the options.
    own: ArgumentParser = arguments.parser
    return own.parse_intermixed_args(
        words[words.index(arguments.command) + 1 :], Namespace(command=arguments.command)
    )
