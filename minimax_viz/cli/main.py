"""The program: its commands, and how it ends."""

import re
import sys
from typing import Annotated

import typer

from minimax_viz import MinimaxVizError, __version__
from minimax_viz.cli import exercise, play, search
from minimax_viz.cli.console import allow_any_text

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
    """Leaves such as "-3 5 2" would be taken for a flag, unless a space comes first."""
    return f" {argument}" if re.match(r"-(\d|inf)[^:]*[\s,;]", argument) else argument


def _with_flags(message: str) -> str:
    """A message of the library's, with its switches written as they are typed here."""

    def flag(option: re.Match[str]) -> str:
        name = option[1].replace("_", "-")
        return f"--no-{name}" if option[2] == "False" else f"--{name}"

    return re.sub(r"\b(prune|prune_on_equal|update_first)=(True|False)", flag, message)


def main() -> None:
    """Run the command. Bad input ends it with one message and status 2."""
    allow_any_text()
    try:
        app([_unflagged(argument) for argument in sys.argv[1:]], prog_name="minimax-viz")
    except MinimaxVizError as error:
        print(f"Error: {_with_flags(str(error))}", file=sys.stderr)
        sys.exit(2)
