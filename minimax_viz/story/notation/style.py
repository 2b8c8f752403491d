"""The choices of notation on which courses differ."""

from typing import NamedTuple

FORMS = {
    "triangles": {"max": "up", "min": "down", "chance": "oval"},
    "circles": {"max": "oval", "min": "square", "chance": "diamond"},
}
"""For each choice of shapes, the form of each role."""
BOUNDS = ("signs", "intervals")


class Style(NamedTuple):
    """A course's notation. The fields are the look options of the same names."""

    shapes: str = "triangles"
    bounds: str = "signs"
    reveal: bool = False

    @property
    def has_intervals(self) -> bool:
        """Whether [low, high] takes the place of a node's running value, α and β."""
        return self.bounds == "intervals"
