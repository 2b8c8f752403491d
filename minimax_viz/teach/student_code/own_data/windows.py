"""Finds a function's α and β, by the names of its parameters."""

import re
from collections.abc import Mapping

from minimax_viz.games.numbers import plain_number

ALPHA, BETA = re.compile("alpha|alfa|α", re.IGNORECASE), re.compile("beta|β", re.IGNORECASE)
OTHER_NAMES = (("a", "b"), ("lo", "hi"), ("low", "high"), ("lower", "upper"))


def window_parameters(first_call: Mapping[str, object]) -> tuple[str, ...]:
    """The names of a function's α and β, given the arguments of its first call; nothing if it lacks either."""
    alphas, betas = list(filter(ALPHA.search, first_call)), list(filter(BETA.search, first_call))
    if alphas and betas and alphas[0] != betas[0]:
        return alphas[0], betas[0]
    # Other names might be anything, such as the ends of a slice. A window starts on either side of 0.
    for names in OTHER_NAMES:
        low, high = (plain_number(first_call.get(name)) for name in names)
        if low is not None and high is not None and low < 0 < high:
            return names
    return ()
