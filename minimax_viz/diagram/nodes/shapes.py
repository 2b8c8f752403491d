"""The shapes of nodes: how large each must be for its text, and how it looks in each state."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from minimax_viz.canvas.marks import Label, Layer, Placement, Shape, Stroke


class State(Enum):
    """How far the search has come with a node."""

    WAITING = auto()
    OPEN = auto()
    FINISHED = auto()
    SKIPPED = auto()


class Size(NamedTuple):
    """How large the nodes of a row are."""

    font: int
    height: int
    bold: bool = True
    face: int = 0
    """How much of the height is a board."""

    @property
    def gap(self) -> float:
        """The least room between two neighbours."""
        return 8 if self.face else 2 if self.font < 15 else self.font * 0.35

    @property
    def band(self) -> float:
        """The least room below the row, for the edges."""
        return 34 if self.face else self.height * 0.58

    @property
    def line(self) -> float:
        """The width of an outline."""
        return 1.5 if self.font < 17 else 2 if self.font < 24 else 2.5

    @property
    def small_font(self) -> int:
        """The size of names, moves, α and β."""
        return max(14, min(20, round(self.font * 0.8)))


SIZES = (
    Size(14, 32, bold=False),
    Size(14, 39),
    Size(15, 46),
    Size(17, 54),
    Size(20, 63),
    Size(24, 75),
    Size(28, 88),
)
NARROW = Size(14, 45, bold=False)
"""For the most crowded rows: a taller triangle holds the same text on a shorter base."""


class Writing(NamedTuple):
    """What a body says at one step."""

    text: str
    entries: tuple[str, ...] = ()
    """Those of its payoff, in a body that shows a whole one."""
    lit: int | None = None
    """The entry that is being compared."""
    partial: bool = False
    """Whether the text is a sum that is still being added up. It is written smaller than a value."""

    def font(self, size: Size) -> int:
        """The size of the text in a body of that size."""
        return size.small_font if self.partial else size.font


class Paint(NamedTuple):
    """The colours of a body."""

    fill: str
    stroke: str
    text: str


def paint(state: State, color: str) -> Paint:
    """Hollow before the search comes, tinted while it is there, and solid once it has left."""
    if state is State.OPEN:
        return Paint(f"{color}-tint", color, color)
    if state is State.FINISHED:
        return Paint(f"{color}-solid", color, f"on-{color}-solid")
    return Paint("background", "faint", "dim")


@dataclass(frozen=True)
class Body(ABC):
    """A node's own shape. Its marks are measured from the middle of its top."""

    size: Size
    text_width: float
    color: str

    @property
    @abstractmethod
    def shape(self) -> Shape:
        """The bare outline."""

    @property
    def text_y(self) -> float:
        """Where the value goes."""
        return self.shape.height / 2

    def beside(self, lines: int) -> tuple[float, float] | None:
        """How far out and down a name of so many lines goes; None if it goes underneath."""
        return None

    def colors(self, state: State) -> Paint:
        return paint(state, self.color)

    def draw(self, state: State, writing: Writing) -> list[Placement]:
        """The shape and its value."""
        colors, size, text = self.colors(state), self.size, writing.text
        shape = self.shape._replace(fill=colors.fill, stroke=colors.stroke, line=size.line)
        marks = [Placement(Layer.BODY, shape._replace(dashed=state is State.SKIPPED), 0, shape.height / 2)]
        if text:
            bold = size.bold and state in (State.OPEN, State.FINISHED)
            marks.append(Placement(Layer.TEXT, Label(text, writing.font(size), colors.text, bold), 0, self.text_y))
        return marks

    def halo(self, dashed: bool = False) -> Placement:
        """The ring around the current node, or the broken one around the cause of a cut."""
        line = max(8, self.size.font * 0.55)
        return Placement(
            Layer.HALO, self.shape._replace(stroke="highlight", line=line, dashed=dashed), 0, self.shape.height / 2
        )


@dataclass(frozen=True)
class Triangle(Body):
    """A node that maximises points up, and one that minimises points down. The value sits at the broad end."""

    form: str
    barred: bool = False
    """A bar across the tip tells MIN from MAX where both maximise."""

    def draw(self, state: State, writing: Writing) -> list[Placement]:
        reach, color = 0.15 * self.shape.width, self.colors(state).text
        bar = Stroke((((-reach, 0), (reach, 0)),), color, self.size.line)
        return (
            super().draw(state, writing)
            + [Placement(Layer.PLATE, bar, 0, round(0.32 * self.size.height))] * self.barred
        )

    @cached_property
    def shape(self) -> Shape:
        font, height = self.size.font, self.size.height
        room = 1 - (self._inset + 0.38 * font) / height  # The share of the base that is left at the text's top.
        return Shape(self.form, round(max(1.22 * height, (self.text_width + 0.3 * font) / room)), height)

    @property
    def _inset(self) -> float:
        return round(self.size.font * (0.64 if self.size.font < 17 else 0.82))

    @property
    def text_y(self) -> float:
        return self.size.height - self._inset if self.form == "up" else self._inset

    def beside(self, lines: int) -> tuple[float, float]:
        height, font = self.size.height, self.size.small_font
        from_tip = max(0.3 * height, 0.6 * font * lines + 1)
        out = self.shape.width / 2 * min(1, (from_tip + 0.6 * font * lines) / height) + 0.5 * font
        return out, from_tip if self.form == "up" else height - from_tip


@dataclass(frozen=True)
class Circle(Body):
    """Chance. It stretches to hold a long value."""

    @cached_property
    def shape(self) -> Shape:
        height = round(0.88 * self.size.height)
        return Shape("oval", round(max(height, 1.1 * self.text_width + 0.5 * self.size.font)), height)

    def beside(self, lines: int) -> tuple[float, float]:
        return self.shape.width / 2 + 0.7 * self.size.small_font, self.shape.height / 2


@dataclass(frozen=True)
class Leaf(Body):
    """A box. It is faint until its score has been read."""

    @cached_property
    def shape(self) -> Shape:
        font = self.size.font
        height = min(self.size.height - 6, 2 * font)
        snug = self.text_width + (4 if font < 15 else 0.55 * font)
        return Shape("box", round(max(height - 4 * (font < 15), snug)), height, radius=font * 0.25)

    def colors(self, state: State) -> Paint:
        return Paint("panel", "ink", "ink") if state is State.FINISHED else super().colors(state)


@dataclass(frozen=True)
class Pile(Body):
    """A pile of cards, which stands for a run of siblings."""

    @cached_property
    def shape(self) -> Shape:
        return Shape("box", round(self.text_width + 22), min(self.size.height - 6, 34), radius=5)

    def draw(self, state: State, writing: Writing) -> list[Placement]:
        seen = state in (State.OPEN, State.FINISHED)
        card = self.shape._replace(
            width=self.shape.width - 4,
            fill="panel" if seen else "background",
            stroke="muted" if seen else "faint",
            line=1.5,
            dashed=state is State.SKIPPED,
        )
        middle = card.height / 2
        return [
            Placement(Layer.PILE, card, 2, middle + 3),
            Placement(Layer.BODY, card, -2, middle),
            Placement(Layer.TEXT, Label(writing.text, self.size.small_font, "muted" if seen else "dim"), -2, middle),
        ]
