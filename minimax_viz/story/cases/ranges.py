"""Ranges of x, and the numbers that it is enough to try."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from math import ceil, floor, inf
from typing import NamedTuple

X = "x"


class Range(NamedTuple):
    """The finite numbers between two ends, and any end that it has."""

    low: float
    high: float
    has_low: bool = False
    has_high: bool = False

    @property
    def is_point(self) -> bool:
        """Whether it has only one number."""
        return self.low == self.high

    def holds(self, x: float) -> bool:
        """Whether a number is in it."""
        return self.low < x < self.high or (self.has_low and x == self.low) or (self.has_high and x == self.high)

    def up_to(self, later: "Range") -> "Range":
        """This range, a later one, and all between them."""
        return Range(self.low, later.high, self.has_low, later.has_high)

    def condition(self, write: Callable[[float], str]) -> str:
        """The range as text.

        >>> Range(3, 6, has_high=True).condition(str), Range(6, inf).condition(str)
        ('3 < x ≤ 6', 'x > 6')
        """
        if self.is_point:
            return f"{X} = {write(self.low)}"
        if self.high == inf:
            return f"any {X}" if self.low == -inf else f"{X} {'≥' if self.has_low else '>'} {write(self.low)}"
        below_high = f"{X} {'≤' if self.has_high else '<'} {write(self.high)}"
        return below_high if self.low == -inf else f"{write(self.low)} {'≤' if self.has_low else '<'} {below_high}"


def numbers_to_try(other_leaves: Iterable[float]) -> list[tuple[float, Range]]:
    """From the least up, each number to try for x, with the range that it stands for.

    A search only compares x with the other leaves. So it does the same throughout each gap between their values.
    """
    ends = sorted({-inf, *other_leaves, inf})
    numbers = []
    for low, high in pairwise(ends):
        if low != -inf:
            numbers.append((low, Range(low, low, has_low=True, has_high=True)))
        if (inside := _between(low, high)) is not None:
            numbers.append((inside, Range(low, high)))
    return numbers


def _between(low: float, high: float) -> float | None:
    """A number between two others, a whole one if there is any. Some floats have none between them."""
    if low == -inf:
        return 0 if high == inf else ceil(high) - 1
    if floor(low) + 1 < high:
        return floor(low) + 1
    if abs(low) >= 2**53:  # Every float of this size is a whole number.
        return None
    middle = (low + high) / 2
    return middle if low < middle < high else None
