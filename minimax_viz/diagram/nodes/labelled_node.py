"""A node's body with the labels around it, and the room that they take together."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from minimax_viz.canvas.marks import ALIGNMENTS, Box, Label, Layer, Placement
from minimax_viz.canvas.typeface import Typeface
from minimax_viz.diagram.nodes.shapes import Body
from minimax_viz.diagram.side_notes import RemarkPlace
from minimax_viz.story.beat import NodeState

LEADING = 1.25
"""The distance between lines of text, for text of size 1."""
CLEARANCE = 3
"""The room that a label keeps around it."""


@dataclass
class LabelledNode:
    """A node's body and its labels. Lengths are from the middle of the body's top."""

    body: Body
    left: float
    right: float
    height: float
    """From the body's top to the bottom of the labels under it."""
    above: float = 0
    always: list[Placement] = field(default_factory=list)
    """The labels that are there from the start: the name."""
    move: Placement | None = None
    """The label where the edge comes in."""
    lit_move: list[Placement] = field(default_factory=list)
    """What takes its place while the edge is lit."""
    once_reached: list[Placement] = field(default_factory=list)
    """The labels that appear when the search reaches the node: the visit number, and the size of a game's fold."""
    until_reached: list[Placement] = field(default_factory=list)
    """The labels that are shown only until the search reaches the node: "folded", in place of that size."""
    notes_x: float | None = None
    """Where α and β start, if they stand beside it."""
    remark: RemarkPlace | None = None
    """Where its remark goes, if one ever stands beside it."""
    lost_name: bool = False
    """Whether the node has a name that there was no room for."""

    @classmethod
    def around(cls, body: Body) -> "LabelledNode":
        """A body with no labels yet."""
        return cls(body, left=body.width / 2, right=body.width / 2, height=body.shape.height)

    def draw(self, state: NodeState, *, is_lit: bool = False) -> list[Placement]:
        """The body in this state, with the labels that are known by then."""
        move = [self.move] if self.move else []
        changing = self.once_reached if state.status.is_reached else self.until_reached
        marks = [*self.body.draw(state), *(self.lit_move if is_lit else move), *self.always, *changing]
        if state.remark and self.remark:
            marks += self.remark.draw(state.remark)
        return marks

    def put_move(self, label: Label, typeface: Typeface) -> None:
        """Make room for a label where the edge comes in, and place it."""
        self.above = room_above(label.size)
        self.move = self._put(label, 0, -self.above / 2, typeface)
        half_width = round(typeface.width(label.text, label.size) / 2) + CLEARANCE + 1
        plate = Box(-half_width, -self.above, half_width, -CLEARANCE).filled("highlight", Layer.PLATE, 4)
        self.lit_move = [plate, self.move._replace(mark=label._replace(color="on-highlight"))]

    def put_below(self, label: Label, typeface: Typeface) -> Placement:
        """Make room for a label under the body and any others, and place it."""
        if self.height == self.body.shape.height:
            self.height += CLEARANCE
        self.height += round(label.size * LEADING)
        return self._put(label, 0, self.height - label.size * LEADING / 2, typeface)

    def put_beside(self, lines: list[Label], typeface: Typeface, *, on_left: bool) -> list[Placement]:
        """Make room for lines beside the body, or under it if its shape has no room there, and place them."""
        place = self.body.beside(len(lines))
        if place is None:
            return [self.put_below(line, typeface) for line in lines]
        out, middle = place
        placements = []
        for index, line in enumerate(lines):
            y = middle + (index - (len(lines) - 1) / 2) * line.size * LEADING
            if on_left:
                placements.append(self._put(line._replace(align="right"), -out, y, typeface))
            else:
                placements.append(self._put(line._replace(align="left"), out, y, typeface))
        return placements

    def keep_room_for_remark(self, texts: Iterable[str], typeface: Typeface) -> None:
        """Make room for the widest of these to the right of the body, and of any label that is there."""
        font, half_body = self.body.size.remark_font, self.body.shape.width / 2
        out, y = self.body.beside(1) or (half_body + CLEARANCE, self.body.text_y)
        x = round(max(out, self.right) if self.once_reached else out) + CLEARANCE
        self.remark = RemarkPlace(x, round(y), font, typeface)
        self.right = max(self.right, x + max(typeface.width(text, font, True) for text in texts) + CLEARANCE)

    def _put(self, label: Label, x: float, y: float, typeface: Typeface) -> Placement:
        width = typeface.width(label.text, label.size, label.bold)
        start = x - width * ALIGNMENTS[label.align]
        self.left, self.right = max(self.left, CLEARANCE - start), max(self.right, start + width + CLEARANCE)
        return Placement(Layer.TEXT, label, round(x), round(y))


def room_above(font: float) -> int:
    """The height that a move of this size takes, between the end of its edge and its node."""
    return round(font * LEADING) + 7
