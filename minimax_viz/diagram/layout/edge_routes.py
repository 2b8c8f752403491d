"""The ways that edges take from a parent down to a child."""

from dataclasses import dataclass
from math import dist

from minimax_viz.canvas.marks import Point
from minimax_viz.diagram.layout.layout import Spot

DROP = 17
"""How far above a row the rail of its elbows runs, if there is room."""


@dataclass(frozen=True)
class Route:
    """An edge that ends in a slanting line."""

    corners: tuple[Point, ...]

    @property
    def band(self) -> float:
        """The height of the room that the edge has to itself."""
        return self.corners[-1][1] - self.corners[-2][1]

    def near_child(self, least: float) -> Point:
        """A point low on the edge, at least so far above the child."""
        return _along(self.corners[-1], self.corners[-2], max(0.3, least / self.band))

    def way_up(self, font: int) -> tuple[Point, ...]:
        """The way of a rising value of this size, which comes to rest just clear of the parent."""
        *_, start, end = self.corners
        x, y = _along(start, end, min(0.45, 2.6 * font / dist(start, end)))
        return end, (x, max(y, start[1] + min(self.band / 2, font + 4)))


class Elbow(Route):
    """An edge that runs down to a rail, along it, and down again."""

    @property
    def band(self) -> float:
        return self.corners[-1][1] - self.corners[0][1]

    def near_child(self, least: float) -> Point:
        *_, (_, rail_y), (x, child_y) = self.corners
        return x, round((rail_y + child_y) / 2)

    def way_up(self, font: int) -> tuple[Point, ...]:
        (x, parent_y), (_, rail_y), rail_end, child = self.corners
        if rail_y - parent_y < 0.6 * font:  # There is no room under the parent, so it rests to one side.
            x -= round(2.4 * font)
        return child, rail_end, (x, rail_y)


def fan(parent: Spot, child: Spot) -> Route:
    """A straight edge, which first drops clear of any words in the parent's row."""
    x, y = parent.exit
    turn = [(x, parent.level.bottom)] if parent.level.bottom > y + 1 else []
    return Route(((x, y), *turn, child.entry))


def elbow(parent: Spot, child: Spot) -> Route:
    """An edge with square corners."""
    ceiling = child.level.ceiling  # All the edges into a row share their rail.
    rail = ceiling - min(DROP, round(0.7 * (ceiling - parent.level.bottom)))
    return Elbow((parent.exit, (parent.x, rail), (child.x, rail), child.entry))


def _along(start: Point, end: Point, share: float) -> Point:
    return round(start[0] + (end[0] - start[0]) * share), round(start[1] + (end[1] - start[1]) * share)
