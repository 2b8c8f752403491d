"""The program: its commands, and how it ends."""

import atexit
import gc
import re
import sys
import warnings
from io import TextIOWrapper
from typing import Annotated

import typer

from minimax_viz import MinimaxVizError, __version__
from minimax_viz.cli import exercise, play, search
from minimax_viz.cli.reports import say_warning, with_flags
from minimax_viz.console import USE_STAND_INS
from minimax_viz.garbage import garbage_collector_slowed

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,  # Square brackets are trees here, not markup.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.command(epilog=search.EXAMPLES)(search.search)
app.command()(play.play)
app.command()(exercise.exercise)


@garbage_collector_slowed()
def main() -> None:
    """Run the command. Bad input ends it with one message and status 2."""
    _allow_any_text()
    warnings.showwarning = say_warning
    atexit.register(gc.freeze)  # Python would look through every object for cycles, just before it frees them all.
    try:
        app([_unflagged(argument) for argument in sys.argv[1:]], prog_name="minimax-viz")
    except MinimaxVizError as error:
        print(f"Error: {with_flags(str(error))}", file=sys.stderr)
        sys.exit(2)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"minimax-viz {__version__}")
        raise typer.Exit


@app.callback(epilog=search.EXAMPLES)
def _program(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Watch game-tree search, step by step."""


def _unflagged(argument: str) -> str:
    """The argument, with a space before it if it is leaves such as "-3 5 2", which would be taken for a flag."""
    return f" {argument}" if re.match(r"-(\d|inf)[^:]*[\s,;]", argument) else argument


def _allow_any_text() -> None:
    """Print a stand-in for each character that the console's encoding lacks, and read any bytes."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors=USE_STAND_INS)
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
