"""Draws a node's remark across its shape, in a row that has no room for it beside the shape."""

from dataclasses import dataclass
from functools import cached_property

from minimax_viz.canvas.marks import Label, Layer, Placement, Shape
from minimax_viz.diagram.nodes.shapes import Body, paint
from minimax_viz.story.beat import NodeState, Status

PADDING, HEIGHT = 0.5, 1.3
"""In sizes of the font."""


@dataclass(frozen=True)
class Bannered(Body):
    """Another body, with a banner where its value would be. `text_width` is that of its widest remark."""

    plain: Body

    @cached_property
    def shape(self) -> Shape:
        return self.plain.shape

    @property
    def text_y(self) -> float:
        return self.plain.text_y

    @property
    def width(self) -> float:
        return max(self.shape.width, self._banner.width)

    @cached_property
    def _banner(self) -> Shape:
        font = self.size.remark_font
        return Shape("box", round(self.text_width + PADDING * font), round(HEIGHT * font), radius=0.3 * font)

    def beside(self, lines: int) -> tuple[float, float]:
        return self.width / 2 + 3, self.text_y

    def draw(self, state: NodeState) -> list[Placement]:
        if state.remark is None:
            return self.plain.draw(state)
        fill, stroke, ink = paint(Status.OPEN, self.color)
        banner = self._banner._replace(fill="highlight-tint" if state.remark.is_lit else fill, stroke=stroke, line=1)
        label = Label(state.remark.text, self.size.remark_font, ink, self.size.bold)
        return [
            *self.plain.draw(state._replace(text=state.text._replace(value=""))),
            Placement(Layer.VEIL, banner, 0, self.text_y),
            Placement(Layer.TEXT, label, 0, self.text_y),
        ]
