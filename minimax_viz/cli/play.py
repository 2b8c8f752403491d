"""`minimax-viz play`: a match against the search, in the terminal."""

from typing import Annotated

from typer import Argument, Option

from minimax_viz import Match, MinimaxVizError
from minimax_viz.api.searches import SEARCHES
from minimax_viz.cli import flags
from minimax_viz.cli.arguments import GAMES, given, plain_name, read_game, refuse_to_overwrite
from minimax_viz.cli.reports import say_length
from minimax_viz.export.formats import checked_path
from minimax_viz.games.moves import legal_moves
from minimax_viz.matches.captions import candidates, candidates_key, effort, headline, news, played, with_reply
from minimax_viz.matches.referee import Referee
from minimax_viz.matches.saving import SUFFIXES
from minimax_viz.words import listing

COMMANDS = "Type a move; or undo, why or quit."


def play(
    game: Annotated[str, Argument(metavar="GAME", help=f"{listing(GAMES, 'or')}.")],
    depth: Annotated[
        int | None, Option("--depth", "-d", help="Plies to look ahead; by default, a second's worth.")
    ] = None,
    algorithm: Annotated[str, Option("--algorithm", "-a", help=f"{listing(SEARCHES, 'or')}.")] = "alphabeta",
    side: Annotated[int, Option(help="Your player, counted from 0.")] = 0,
    evaluate: flags.Evaluate = None,
    iterations: flags.Iterations = None,
    moves: flags.Moves = None,
    board: flags.Board = None,
    rule: flags.Rules = None,
    output: Annotated[
        list[str] | None,
        Option("--output", "-o", metavar="FILE", help="Save the game, as .txt or .gif. May be repeated."),
    ] = None,
) -> None:
    """Play against the search."""
    paths = [checked_path(path, SUFFIXES) for path in output or ()]
    refuse_to_overwrite([moves, board], paths)
    rules = rule or (["heaps=3,4,5"] if plain_name(game) == "nim" else [])
    options = given(evaluate=evaluate or None, iterations=iterations)
    match = Match(read_game(game, moves, board, rules), depth, side=side, algorithm=plain_name(algorithm), **options)
    try:
        _converse(match._referee)
    except (EOFError, KeyboardInterrupt):
        print()
    for path in paths:
        say_length(match._save(path, None, {}))
        print(f"Wrote {path}")


def _converse(referee: Referee) -> None:
    """Read moves and commands, and answer each, until the user quits."""
    print(COMMANDS)
    _show(referee)
    while True:
        typed = input("> ").strip()
        command = typed.lower()
        if command in ("quit", "exit", "q"):
            return
        if command in ("", "help", "?"):
            print(COMMANDS)
        elif command == "why":
            print(_why(referee))
        else:
            try:
                if command == "undo":
                    referee.undo()
                else:
                    referee.move(typed)
            except MinimaxVizError as error:
                print(error)
            else:
                _show(referee)


def _show(referee: Referee) -> None:
    position = referee.position
    board = str(position).rpartition("\n")[0]  # Its last line says whose move it is.
    advice = f"You can play {legal_moves(position)}." if position.moves() else "Type undo, why or quit."
    print(f"\n{board}\n")
    if latest := news(referee):
        print(latest)
    print(f"{headline(referee)} {advice}")


def _why(referee: Referee) -> str:
    """The reasons for the search's last turn."""
    lines = []
    replies = [ply for ply in referee.plies if ply.search]
    for ply in [ply for ply in referee.latest_plies if ply.search] or replies[-1:]:
        assert ply.search
        lines += [f"{played([ply])} {effort(ply.search)}", candidates_key(ply.search)]
        for each in candidates(ply.search):
            lines.append(
                f"  {each.move!s:<8}{each.worth:>8} {'*' if each.is_chosen else ' '}  {with_reply(each)}".rstrip()
            )
        lines.append(f"It expects {ply.search._narrator.best_line()}.")
    return "\n".join(lines) or "The search has not moved yet."
