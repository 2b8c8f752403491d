"""Writes a value that depends on x, so that it is true throughout a case."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from minimax_viz.story.cases.cases import Trial
from minimax_viz.story.cases.ranges import X


class Formula(NamedTuple):
    """A number, "x", or something longer such as "min(x, 5)"."""

    text: str
    is_constant: bool = False

    @property
    def is_short(self) -> bool:
        """Whether it fits inside a node."""
        return self.is_constant or self.text == X


def formula(trials: Sequence[Trial], values: Sequence[float], write: Callable[[float], str]) -> Formula:
    """The formula that gives these values, one for each trial.

    All that max and min can do to x is to keep it from falling below one number, and from rising above another.
    """
    pairs = list(zip(trials, values, strict=True))
    if not any(value == trial.x and not trial.range.is_point for trial, value in pairs):
        return Formula(write(values[0]), is_constant=True)
    text = X
    if values[0] > trials[0].x:
        text = f"max({text}, {write(values[0])})"
    if values[-1] < trials[-1].x:
        text = f"min({text}, {write(values[-1])})"
    return Formula(text)
