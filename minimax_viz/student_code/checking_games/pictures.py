"""The picture of a failure in a game: the function's run beside the right one."""

from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from typing import Any

from minimax_viz.api.drawable import Drawable
from minimax_viz.comparing.compare import SideBySide
from minimax_viz.games.loans import copy_of
from minimax_viz.student_code.checking.attempts import Outcome
from minimax_viz.student_code.checking_games.answers import (
    FOR_MOVER,
    FOR_TWO_SIDES,
    MOVER_IS_MAX,
    Convention,
    Sample,
    is_close,
)
from minimax_viz.student_code.checking_games.attempts import Attempt
from minimax_viz.student_code.nested_lists.watcher import Function
from minimax_viz.student_code.own_data.call_log import CallLog
from minimax_viz.student_code.trace import Trace, trace_on_own_data

CARD_ROW, ABOVE_AND_BELOW, TALLEST = 130, 330, 1110
"""The height of a row of cards, of all else in the picture, and of the picture at most."""


def trace_of(function: Function, failure: Attempt) -> Trace | None:
    """The trace of a failed attempt, if there is one to show."""
    if failure.mishap not in (None, Outcome.RAISED):
        return None
    call = partial(function, copy_of(failure.sample.position))
    try:
        with redirect_stdout(StringIO()):
            return trace_on_own_data(call, CallLog(failure.returns), has_failed=True)
    except (Exception, SystemExit):  # Nothing recurs, or the run does not show where its values are.
        return None


def is_negamax(traced: Trace | None) -> bool:
    """Whether a run was seen to flip the signs of its values."""
    return traced is not None and "negamax" in traced._recording.rules


def beside_ours(traced: Trace | None, sample: Sample, convention: Convention) -> Drawable:
    """A trace beside our own search, which has the numbers that it should have had; or without one, ours alone."""
    assignment, position = sample.assignment, sample.position
    maximizer, algorithm, options = convention.maximizer(position), assignment.algorithm, {}
    if convention == FOR_MOVER and is_close(sample.answer(MOVER_IS_MAX).value, sample.answer(FOR_MOVER).value):
        maximizer = position.player
    if algorithm in FOR_TWO_SIDES and (convention.is_negamax or (is_negamax(traced) and maximizer == position.player)):
        algorithm, options = "negamax", {"prune": algorithm == "alphabeta"}
    elif algorithm == "negamax" and not convention.is_for_mover:
        algorithm = "minimax"
    ours = assignment.search(position, maximizer, algorithm, **options)
    return SideBySide([traced, ours]) if traced else ours


def looks_for(sample: Sample) -> list[dict[str, Any]]:
    """The looks that may show both trees whole: a tall one, and one without boards, since the report has the root's."""
    height = min(TALLEST, max(720, ABOVE_AND_BELOW + CARD_ROW * (sample.root.height + 1)))
    tall = {"view": "tree", "resolution": (1280, height)}
    return [tall, tall | {"boards": False}]
