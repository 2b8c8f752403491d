"""Finds a call's α and β, by the names of its parameters."""

import re

from minimax_viz.games.numbers import plain_number
from minimax_viz.teach.student_code.own_data.call_log import CallLog, Routine

ALPHA, BETA = re.compile("alpha|alfa|α", re.IGNORECASE), re.compile("beta|β", re.IGNORECASE)
OTHER_NAMES = (("a", "b"), ("lo", "hi"), ("low", "high"), ("lower", "upper"))


def window_parameters(routine: Routine) -> tuple[str, ...]:
    """The names of a function's α and β, or nothing if it lacks either."""
    alphas, betas = (list(filter(name.search, routine.parameters)) for name in (ALPHA, BETA))
    if alphas and betas and alphas[0] != betas[0]:
        return alphas[0], betas[0]
    # Other names might be anything, such as the ends of a slice. A window starts on either side of 0.
    first_call = dict(zip(routine.parameters, next(iter(routine.known_arguments)), strict=True))
    for names in OTHER_NAMES:
        low, high = (plain_number(first_call.get(name)) for name in names)
        if low is not None and high is not None and low < 0 < high:
            return names
    return ()


def window_of(log: CallLog, *calls: int) -> tuple[float, ...]:
    """The α and β of the first of these calls that was given a number for each; nothing if none was."""
    for call in calls:
        arguments = log.named_arguments(call)
        window = tuple(arguments[name] for name in window_parameters(log.routines[call]))
        if window and None not in map(plain_number, window):
            return window
    return ()
