"""Each algorithm with all that goes with it, and the one function that records any of them at work."""

from collections.abc import Callable
from typing import Any, NamedTuple

from minimax_viz.algorithms.alphabeta import alphabeta
from minimax_viz.algorithms.expectiminimax import expectiminimax
from minimax_viz.algorithms.maxn import maxn
from minimax_viz.algorithms.minimax import minimax
from minimax_viz.algorithms.negamax import negamax, negamax_with_cuts
from minimax_viz.algorithms.paranoid import paranoid, paranoid_with_cuts
from minimax_viz.api.request import Request, as_position, make_problem
from minimax_viz.api.requirements import require_no_chance, require_payoffs, require_two_sides
from minimax_viz.api.search import Search
from minimax_viz.errors import InputError, LimitError, yes_or_no
from minimax_viz.games.position import CHANCE, Move, Position
from minimax_viz.record.log import Log, Value, Viewpoint
from minimax_viz.record.recording import Recording
from minimax_viz.story.captions.alphabeta import AlphaBetaNarrator
from minimax_viz.story.captions.expectiminimax import ExpectiminimaxNarrator
from minimax_viz.story.captions.maxn import MaxnNarrator
from minimax_viz.story.captions.minimax import MinimaxNarrator
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.negamax import NegamaxNarrator, NegamaxWithCutsNarrator
from minimax_viz.story.captions.paranoid import ParanoidNarrator, ParanoidWithCutsNarrator
from minimax_viz.words import way_there


class Method(NamedTuple):
    """One way to search."""

    name: str
    algorithm: Callable[..., Value]
    narrator: type[Narrator]
    needs: tuple[Callable[[str, Position], None], ...] = (require_two_sides, require_no_chance)
    viewpoint: Viewpoint = Viewpoint.MAX
    solve: Callable[..., Value] = alphabeta
    """The quickest way to a position's true value, for the orders "best" and "worst"."""


MINIMAX = Method("minimax", minimax, MinimaxNarrator)
ALPHABETA = Method("alphabeta", alphabeta, AlphaBetaNarrator)
NEGAMAX = Method("negamax", negamax, NegamaxNarrator, viewpoint=Viewpoint.MOVER)
NEGAMAX_WITH_CUTS = NEGAMAX._replace(algorithm=negamax_with_cuts, narrator=NegamaxWithCutsNarrator)
PARANOID = Method("paranoid", paranoid, ParanoidNarrator, (require_no_chance,))
PARANOID_WITH_CUTS = PARANOID._replace(algorithm=paranoid_with_cuts, narrator=ParanoidWithCutsNarrator)
MAXN = Method("maxn", maxn, MaxnNarrator, (require_payoffs, require_no_chance), Viewpoint.EVERYONE, maxn)
EXPECTIMINIMAX = Method(
    "expectiminimax", expectiminimax, ExpectiminimaxNarrator, (require_two_sides,), solve=expectiminimax
)


def run(method: Method, start: Any, request: Request, **rules: bool) -> Search:
    """Record an algorithm at work. `rules` are the options that it shares with its narrator."""
    start, rules = as_position(start), {name: yes_or_no(name, given) for name, given in rules.items()}
    for require in method.needs:
        require(method.name, start)
    problem, log = make_problem(start, request, method.solve), Log()
    problem.viewpoint = method.viewpoint
    if require_no_chance not in method.needs:
        problem.players = range(CHANCE, problem.players.stop)
    with problem.budget:
        try:
            method.algorithm(problem, log, **rules)
        except LimitError:
            raise
        except Exception as error:
            _locate(error, log.current_line() + (problem.ordering.trying if problem.ordering else []))
            raise
    depth, left_out = problem.depth if problem.limited else None, bool(problem.ordering and problem.ordering.left_out)
    recording = Recording(log, start, depth, problem.maximizer, method.viewpoint, left_out)
    return Search(method.narrator(recording, problem, **rules))


def _locate(error: Exception, line: list[Move]) -> None:
    """Say where the search was: in our own message, or in a note on the user's exception."""
    place = way_there(line)
    if isinstance(error, InputError):
        error.args = (f"{error} {place}",)
    else:
        error.add_note(place)
