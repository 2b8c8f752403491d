"""Marks, the small values that every picture is made of.

Lengths are in units: a picture is 1280 units wide, whatever its resolution, and y runs downwards.
A colour is a name from the theme's palette, or `#rrggbb` for one that no theme changes.
"""

from collections.abc import Hashable, Iterable
from enum import IntEnum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from matplotlib.path import Path

Point = tuple[float, float]
Depicted = tuple[Hashable, ...]
"""The id of a node, or of a fold that stands for several."""

ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}
"""The share of a label's width that lies to the left of its point."""


class Label(NamedTuple):
    """One line of text. Its point is halfway up the digits, and at the left, center or right."""

    text: str
    size: float
    color: str = "ink"
    bold: bool = False
    align: Literal["left", "center", "right"] = "center"
    mono: bool = False
    prose: bool = False
    """A left-aligned sentence, which an animation may piece together from its words."""


class Shape(NamedTuple):
    """A "box", "torn" box, "oval", "diamond" or "hexagon", or a triangle: "up" or "down". Its point is its middle."""

    form: str
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    line: float = 0
    dashed: bool = False
    radius: float = 0
    opacity: float = 1


class Stroke(NamedTuple):
    """Lines through points, which are measured from the point where the mark is placed."""

    lines: tuple[tuple[Point, ...], ...]
    color: str
    line: float
    dashed: bool = False


class Symbol(NamedTuple):
    """A character of DejaVu Sans as a picture rather than as text, `size` high. Its point is its middle.

    It may also be a matplotlib path, for a size of 1.
    """

    form: "str | Path"
    size: float
    fill: str
    stroke: str | None = None
    line: float = 0


Mark = Label | Shape | Stroke | Symbol


class Layer(IntEnum):
    """What covers what. Marks that overlap are on different layers, so order within one never matters."""

    PANEL = auto()
    GLOW = auto()
    FAINT_EDGE = auto()
    EDGE = auto()
    BOLD_EDGE = auto()
    RING = auto()
    PILE = auto()
    BODY = auto()
    MAT = auto()
    GROUND = auto()
    RULING = auto()
    SPOTLIGHT = auto()
    COUNTED_RIM = auto()
    COUNTED = auto()
    """What an evaluation counts on a board. It runs under the pieces."""
    PIECE = auto()
    DOT = auto()
    OVERLAY_RIM = auto()
    OVERLAY = auto()
    """Lines and arrows over a board's pieces."""
    VEIL = auto()
    CALLOUT = auto()
    PLATE = auto()
    TEXT = auto()
    TOKEN = auto()
    TOKEN_TEXT = auto()
    TARGET = auto()
    """Never painted. It only answers the pointer in the player, as a node's body does."""


class Placement(NamedTuple):
    """A mark at a point. `node` is the id of the node that it depicts, if any."""

    layer: Layer
    mark: Mark
    x: float
    y: float
    node: Depicted | None = None


def moved(placements: Iterable[Placement], x: float, y: float, node: Depicted | None = None) -> list[Placement]:
    """The placements shifted by (x, y), each depicting `node`."""
    return [Placement(each.layer, each.mark, each.x + x, each.y + y, node) for each in placements]


class Box(NamedTuple):
    """A rectangle of the picture."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Box":
        """The rectangle of this size that has its middle at a point."""
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def overlaps(self, other: "Box") -> bool:
        """Whether two rectangles share more than an edge."""
        return (
            self.left < other.right and other.left < self.right and self.top < other.bottom and other.top < self.bottom
        )

    def holds(self, x: float, y: float) -> bool:
        """Whether a point is in the rectangle, or on its edge."""
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def grown(self, margin: float) -> "Box":
        """The rectangle with a margin on every side."""
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def joined(self, other: "Box") -> "Box":
        """The least rectangle that holds both."""
        left, top = min(self.left, other.left), min(self.top, other.top)
        return Box(left, top, max(self.right, other.right), max(self.bottom, other.bottom))

    def shared_with(self, other: "Box") -> "Box":
        """The part that lies in both, of two rectangles that overlap."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def target(self, node: Depicted) -> Placement:
        """The rectangle as an invisible mark. In the player, pointing at it is pointing at the node."""
        shape = Shape("box", self.width, self.height)
        return Placement(Layer.TARGET, shape, *self.middle, node)

    def filled(self, color: str, layer: Layer = Layer.PANEL, radius: float = 0) -> Placement:
        """The rectangle as a mark."""
        shape = Shape("box", self.width, self.height, color, radius=radius)
        return Placement(layer, shape, *self.middle)
