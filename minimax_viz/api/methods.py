"""Each algorithm with all that goes with it, and the one function that records any of them at work."""

from collections.abc import Callable
from typing import Any, NamedTuple

from minimax_viz.algorithms.alphabeta import alphabeta
from minimax_viz.algorithms.expectiminimax import expectiminimax
from minimax_viz.algorithms.maxn import maxn
from minimax_viz.algorithms.minimax import minimax
from minimax_viz.algorithms.negamax import negamax, negamax_with_cuts
from minimax_viz.algorithms.paranoid import paranoid, paranoid_with_cuts
from minimax_viz.api.request import Request, as_position, chosen_rules, make_ordering, make_problem
from minimax_viz.api.requirements import require_no_chance, require_payoffs, require_two_sides
from minimax_viz.api.search import Search
from minimax_viz.errors import InputError, LimitError
from minimax_viz.games.position import CHANCE, Move, Position
from minimax_viz.record.log import Log, Value, Viewpoint
from minimax_viz.record.recording import Recording
from minimax_viz.record.rules import CutRules, MoveRules
from minimax_viz.story.captions.alphabeta import AlphaBetaNarrator
from minimax_viz.story.captions.expectiminimax import ExpectiminimaxNarrator
from minimax_viz.story.captions.maxn import MaxnNarrator
from minimax_viz.story.captions.minimax import MinimaxNarrator
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.negamax import NegamaxNarrator, NegamaxWithCutsNarrator
from minimax_viz.story.captions.paranoid import ParanoidNarrator, ParanoidWithCutsNarrator
from minimax_viz.story.notation.notation import Notation
from minimax_viz.story.notation.variants import ExpectiminimaxNotation, MaxnNotation, NegamaxNotation, ParanoidNotation
from minimax_viz.trees.tree import own_cut_rules
from minimax_viz.words import way_there


class Method(NamedTuple):
    """One way to search."""

    name: str
    algorithm: Callable[..., Value]
    narrator: type[Narrator]
    notation: type[Notation] = Notation
    needs: tuple[Callable[[str, Position], None], ...] = (require_two_sides, require_no_chance)
    viewpoint: Viewpoint = Viewpoint.MAX
    solve: Callable[..., Value] = alphabeta
    """The quickest way to a position's true value, for the orders "best" and "worst"."""


MINIMAX = Method("minimax", minimax, MinimaxNarrator)
ALPHABETA = Method("alphabeta", alphabeta, AlphaBetaNarrator)
NEGAMAX = Method("negamax", negamax, NegamaxNarrator, NegamaxNotation, viewpoint=Viewpoint.MOVER)
NEGAMAX_WITH_CUTS = NEGAMAX._replace(algorithm=negamax_with_cuts, narrator=NegamaxWithCutsNarrator)
PARANOID = Method("paranoid", paranoid, ParanoidNarrator, ParanoidNotation, needs=(require_no_chance,))
PARANOID_WITH_CUTS = PARANOID._replace(algorithm=paranoid_with_cuts, narrator=ParanoidWithCutsNarrator)
MAXN = Method(
    "maxn",
    maxn,
    MaxnNarrator,
    MaxnNotation,
    needs=(require_payoffs, require_no_chance),
    viewpoint=Viewpoint.EVERYONE,
    solve=maxn,
)
EXPECTIMINIMAX = Method(
    "expectiminimax",
    expectiminimax,
    ExpectiminimaxNarrator,
    ExpectiminimaxNotation,
    needs=(require_two_sides,),
    solve=expectiminimax,
)


def run(method: Method, start: Any, request: Request, **given_rules: bool | None) -> Search:
    """Record an algorithm at work. If it makes cuts, it is given its rules for them, with None for one left out."""
    start = as_position(start)
    rules = {name: own_cut_rules(start).get(name, True) for name in given_rules} | chosen_rules(given_rules)
    for require in method.needs:
        require(method.name, start)
    ordering = make_ordering(request, method.solve)
    problem, log = make_problem(start, request, ordering), Log()
    problem.viewpoint = method.viewpoint
    if require_no_chance not in method.needs:
        problem.players = range(CHANCE, problem.players.stop)
    with problem.budget:
        try:
            method.algorithm(problem, log, **rules)
        except LimitError:
            raise
        except Exception as error:
            _locate(error, log.current_line() + (ordering.trying if ordering else []))
            raise
    recording = Recording(
        log,
        start,
        depth=problem.depth if problem.limited else None,
        maximizer=problem.maximizer,
        viewpoint=method.viewpoint,
        move_rules=ordering.rules() if ordering else MoveRules(),
        cut_rules=CutRules(**rules) if rules else None,
    )
    return Search(method.narrator(method.notation(recording, problem)))


def _locate(error: Exception, line: list[Move]) -> None:
    """Say where the search was: in our own message, or in a note on the user's exception."""
    place = way_there(line)
    if isinstance(error, InputError):
        error.args = (f"{error} {place}",)
    else:
        error.add_note(place)
