"""Turns each `ShownNode` into a `LabelledNode`, which is ready to place: a body with the labels around it.

A *body* is a plain shape or a card. A *remark* is what is known of a value but is too long to go inside the body.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from statistics import median_low
from typing import NamedTuple

from minimax_viz.captions.names import count_below
from minimax_viz.captions.notation import MoverStyle
from minimax_viz.draw.cards import Card, Thumbnails, WideCard
from minimax_viz.draw.marks import ALIGNMENTS, Box, Label, Layer, Placement, moved
from minimax_viz.draw.shapes import (
    SYMMETRIC_SHAPES,
    Bannered,
    Body,
    Cells,
    CountBox,
    Leaf,
    PayoffBox,
    Pile,
    Triangle,
    cell_height,
)
from minimax_viz.draw.sizes import (
    COUNT_SIZES,
    LONG_NAME,
    NARROW,
    SHORT_NAME,
    SIZES,
    SLIM_SIZES,
    USUAL_NAME,
    RowStyle,
    Size,
)
from minimax_viz.draw.text import SMALLEST, Typeface
from minimax_viz.story.graph import Details, ShownNode
from minimax_viz.story.state import NodeState, NodeText, SideNote, Status

LEADING, REMARK_LEADING = 1.25, 1.45
"""The height of a line, for text of size 1: of a label, and of a remark."""
CLEARANCE = 3
"""The room that a label keeps around it."""


@dataclass
class LabelledNode:
    """A node's body and its labels. Lengths are from the middle of the body's top."""

    shown: ShownNode
    body: Body
    left: float
    right: float
    height: float
    """The distance from the body's top to the bottom of the labels under it."""
    above: float = 0
    always: list[Placement] = field(default_factory=list)
    """The labels that are there from the start: the name."""
    move: Placement | None = None
    """The label where the edge comes in."""
    lit_move: list[Placement] = field(default_factory=list)
    """The marks that take the place of that label while the edge is lit."""
    once_reached: list[Placement] = field(default_factory=list)
    """The labels that appear when the search reaches the node: the visit number, and the size of a game's fold."""
    until_reached: list[Placement] = field(default_factory=list)
    """The labels that are shown only until the search reaches the node: "folded", in place of that size."""
    notes_x: float | None = None
    """Where α and β start, if they stand beside it."""
    remark: RemarkPlace | None = None
    """Where the node's remark goes, if it ever has one beside it."""
    lost_name: bool = False
    """Whether the node has a name that there was no room for."""

    @classmethod
    def around(cls, shown: ShownNode, body: Body) -> LabelledNode:
        """A body with no labels yet."""
        return cls(shown, body, left=body.width / 2, right=body.width / 2, height=body.shape.height)

    def widened(self, left: float, right: float) -> LabelledNode:
        """This node, taking so much room to each side."""
        return self if (left, right) == (self.left, self.right) else replace(self, left=left, right=right)

    def draw(self, state: NodeState, *, is_lit: bool = False) -> list[Placement]:
        """The body in this state, with the labels that are known by then."""
        if state.status is Status.FINISHED and (value := self.shown.final_text) is not None:
            state = state._replace(text=state.text._replace(value=value))
        move = [self.move] if self.move else []
        changing = self.once_reached if state.status.is_reached else self.until_reached
        marks = [*self.body.draw(state), *(self.lit_move if is_lit else move), *self.always, *changing]
        if state.remark and self.remark:
            marks += self.remark.draw(state.remark)
        return marks

    def put_move(self, label: Label, typeface: Typeface) -> None:
        """Make room for a label where the edge comes in, and place it."""
        self.above = room_above(label.size)
        self._put_move_at(label, 0, -self.above, typeface)

    def put_move_at_left(self, label: Label, typeface: Typeface) -> None:
        """Make room for that label at the top left of the body instead, and place it."""
        x = -round((self.body.width + typeface.width(label.text, label.size)) / 2) - 4 * CLEARANCE
        self._put_move_at(label, x, 0, typeface)

    def _put_move_at(self, label: Label, x: float, top: float, typeface: Typeface) -> None:
        height = room_above(label.size)
        self.move = self._put(label, x, top + height / 2, typeface)
        half_width = round(typeface.width(label.text, label.size) / 2) + CLEARANCE + 1
        plate = Box(x - half_width, top, x + half_width, top + height - CLEARANCE).filled("highlight", Layer.PLATE, 4)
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
        """Make room for the widest of these remarks, to the right of the body and of any label that is there."""
        font, half_body = self.body.size.remark_font, self.body.shape.width / 2
        out, y = self.body.beside(1) or (half_body + CLEARANCE, self.body.text_y)
        x = round(max(out, self.right) if self.once_reached else out) + CLEARANCE
        self.remark = RemarkPlace(x, round(y), font, typeface)
        self.right = max(self.right, x + max(typeface.width(text, font, True) for text in texts) + CLEARANCE)

    def _put(self, label: Label, x: float, y: float, typeface: Typeface) -> Placement:
        width = typeface.width(label.text, label.size, label.bold)
        start = x - width * ALIGNMENTS[label.align]
        self.left = max(self.left, CLEARANCE - start)
        self.right = max(self.right, start + width + CLEARANCE)
        return Placement(Layer.TEXT, label, round(x), round(y))


def room_above(font: float) -> int:
    """The height that a move of this size takes, between the end of its edge and its node."""
    return round(font * LEADING) + 7


# Making the nodes of a row, as plain shapes or as cards

SHORTEST_MOVE = 40
"""The width that a move keeps in a row that has no room for names."""
NOTES_GAP, NOTES_MARGIN = 0.7, 0.4
"""The room before α and β and after them, in sizes of their font."""
COMFORTABLE_SLIM_FONT = 17


class NodeMaker:
    """Makes plain shapes. With `numbers`, each has its number in the order of visits."""

    makes_cards = False
    sizes: Sequence[Size] = SIZES
    """The sizes that a row may have, from the smallest."""
    notes: Sequence[str] = ()
    """What the heading must say about the nodes."""
    colors: Sequence[str] = ()
    """The colours that the nodes add to the theme's."""
    counts = True
    """Whether a folded node of a path says how many are below it."""
    names_empty_rows = False
    """Whether a path says which depth will come in each row that is still empty."""
    fewest_rows = 3
    """How many rows are shown of a path that does not fit whole. Nodes shrink before the rows become fewer still."""
    root_margin = 0
    """How much taller the root is than another node of its size."""

    def __init__(self, typeface: Typeface, *, numbers: bool = False) -> None:
        self.typeface = typeface
        self.numbers = numbers
        # Fitting a tree asks for the same few things over and over.
        self._node = cache(self._make_node)
        self._text_width = cache(self._measure_texts)
        self.notes_width = cache(self._measure_notes)

    def row(self, shown_nodes: Sequence[ShownNode], style: RowStyle) -> list[LabelledNode]:
        """The nodes of one row."""
        font = style.size.font
        widths = [self._text_width(shown, style.size) for shown in shown_nodes]
        if style.even:
            widths = _evened(widths, shown_nodes, slack=2.5 * font)
        nodes = [self._node(shown, width, style) for shown, width in zip(shown_nodes, widths, strict=True)]
        if not style.even:
            return nodes
        lefts = _evened([node.left for node in nodes], shown_nodes, slack=2 * font)
        rights = _evened([node.right for node in nodes], shown_nodes, slack=2 * font)
        return [node.widened(left, right) for node, left, right in zip(nodes, lefts, rights, strict=True)]

    def name_width_for(self, nodes: Sequence[Details]) -> int:
        """The most room for names that is worth trying for these nodes. Any more would change nothing."""
        names = {name for node in nodes for name in (node.name, node.move)}
        widest = max(self.typeface.width(name, self.sizes[-1].small_font, bold=True) for name in names)
        return next((width for width in (SHORT_NAME, USUAL_NAME) if width >= widest), LONG_NAME)

    @property
    def plainest_styles(self) -> list[RowStyle]:
        """The style that takes the least height, and the one that takes the least width."""
        return [RowStyle(self.sizes[0]), RowStyle(NARROW)]

    @property
    def legible_styles(self) -> list[RowStyle]:
        """The styles in which a game's whole tree must fit, if it is to be shown rather than one path at a time."""
        return self.plainest_styles

    def is_comfortable(self, size: Size) -> bool:
        """Whether a size is worth showing fewer rows for."""
        return not size.is_smallest

    def suits_whole_path(self, size: Size) -> bool:
        """Whether it is better to show a whole path at this size than to leave out some of its levels."""
        return True

    def tallest(self, size: Size, has_payoffs: bool) -> int:
        """The height of the tallest body of this size, unless payoffs are stacked."""
        return size.height

    def _measure_texts(self, shown: ShownNode, size: Size) -> float:
        """The width of the longest text, or entry of a payoff, that a node ever shows."""
        width = self.typeface.width
        if shown.is_fold:
            (text,) = shown.details.texts
            lines, font = Pile.lines_of(text.value, size)
            return max(width(line, font) for line in lines)
        if shown.details.columns:
            entries = {"0", *(entry for text in shown.details.texts for entry in text.entries)}
            return max(width(entry, size.font, size.bold) for entry in entries)
        texts = [*shown.details.texts, NodeText(shown.final_text or "")]
        return max(width(text.value, size.font_for(text), size.bold) for text in texts)

    def _measure_notes(self, shown: ShownNode) -> float:
        """The width at size 1 of the longest α or β that a node ever shows."""
        return max((self.typeface.width(limit, 1, True) for limit in shown.details.limits), default=0)

    def _make_node(self, shown: ShownNode, text_width: float, style: RowStyle) -> LabelledNode:
        size = style.size
        body = Pile(size, text_width, "muted") if shown.is_fold else self._body(shown, shown.mover, text_width, style)
        remarks = () if self.makes_cards else shown.details.remarks  # A card has its remark in its heading.
        if remarks and not style.notes_beside:
            widest = max(self.typeface.width(text, size.remark_font, size.bold) for text in remarks)
            body = Bannered(size, widest, body.color, body)
        node = LabelledNode.around(shown, body)
        self._add_names(node, shown, style)
        if remarks and style.notes_beside:
            node.keep_room_for_remark(remarks, self.typeface)
        is_counted = style.counts and shown.details.hidden_below > 0
        if is_counted:
            self._add_count(node, shown)
        if style.notes_beside:
            node.notes_x = node.right + NOTES_GAP * style.size.small_font
            if not (style.in_path or is_counted):
                node.right += self.notes_room(shown, style.size)
        return node

    def notes_room(self, shown: ShownNode, size: Size) -> float:
        """The room that α and β take to the right of a node."""
        width = self.notes_width(shown)
        return (NOTES_GAP + width + NOTES_MARGIN) * size.small_font if width else 0

    def _body(self, shown: ShownNode, mover: MoverStyle, text_width: float, style: RowStyle) -> Body:
        size, color = style.size, mover.color
        if shown.details.columns:
            emblem = "" if shown.is_leaf else mover.form
            cells = Cells(shown.details.columns, size, text_width, emblem, style.stacked)
            return PayoffBox(size, text_width, color, cells, shown.details.is_estimate)
        if shown.is_leaf:
            return Leaf(size, text_width, color, shown.details.is_estimate)
        if mover.form in SYMMETRIC_SHAPES:
            return SYMMETRIC_SHAPES[mover.form](size, text_width, color)
        return Triangle(size, text_width, color, "down" if mover.form == "down" else "up", mover.form == "barred")

    def _add_names(self, node: LabelledNode, shown: ShownNode, style: RowStyle) -> None:
        """Put the move above a node, its name to the left, and its visit number to the right."""
        typeface, font = self.typeface, style.size.small_font
        move = typeface.shorten(shown.details.move, style.name_width or SHORTEST_MOVE, font)
        if shown.details.probability:
            words = f"{move} ({shown.details.probability})" if move else shown.details.probability
            self._put_move(node, Label(words, font, "chance"))
        elif move:
            self._put_move(node, Label(move, font, "muted"))
        if shown.details.name and style.name_width:
            lines = typeface.wrap(shown.details.name, style.name_width, font, 1 if style.in_path else 2, True)
            node.always += node.put_beside([Label(line, font, "muted", True) for line in lines], typeface, on_left=True)
        node.lost_name = bool(shown.details.name) and not style.name_width
        if self.numbers and shown.visit is not None:
            number = str(shown.visit) if style.size.is_smallest else f"#{shown.visit}"
            node.once_reached += node.put_beside([Label(number, SMALLEST, "muted")], typeface, on_left=False)

    def _put_move(self, node: LabelledNode, label: Label) -> None:
        node.put_move(label, self.typeface)

    def _add_count(self, node: LabelledNode, shown: ShownNode) -> None:
        """Put under a folded node how many it hides. In a game, that is not known until the search has been there."""
        words = count_below(shown.details.hidden_below, count_is_known=shown.details.count_is_known)
        count = node.put_below(Label(words, SMALLEST, "muted"), self.typeface)
        if shown.details.count_is_known:
            node.always.append(count)
            return
        node.once_reached.append(count)
        if not self.makes_cards:
            node.until_reached.append(count._replace(mark=Label("folded", SMALLEST, "dim")))


class SlimMaker(NodeMaker):
    """Makes the shapes beside a board. They have no counts, which leaves room for more rows."""

    sizes = SLIM_SIZES
    counts = False
    names_empty_rows = True
    fewest_rows = 5  # The root, its moves, the cause of a cut, the current node and its children.

    def is_comfortable(self, size: Size) -> bool:
        return size.font >= COMFORTABLE_SLIM_FONT

    def suits_whole_path(self, size: Size) -> bool:
        return size.bold


class CountMaker(NodeMaker):
    """Makes the boxes of Monte Carlo search, which hold counts."""

    sizes = COUNT_SIZES

    @property
    def plainest_styles(self) -> list[RowStyle]:
        return [RowStyle(self.sizes[0])]

    def _measure_texts(self, shown: ShownNode, size: Size) -> float:
        if shown.is_fold:
            return super()._measure_texts(shown, size)
        lines = [(text.value, size.font) for text in shown.details.texts]
        lines += [CountBox.line_under(text.under, size) for text in shown.details.texts]
        return max(self.typeface.width(text, font, True) for text, font in lines)

    def _body(self, shown: ShownNode, mover: MoverStyle, text_width: float, style: RowStyle) -> Body:
        return CountBox(style.size, text_width, mover.color, is_round=mover.form == "oval", is_leaf=shown.is_leaf)


class CardMaker(NodeMaker):
    """Makes cards, which show a game's positions."""

    makes_cards = True
    card: type[Card] = Card

    def __init__(self, typeface: Typeface, thumbnails: Thumbnails, *, numbers: bool = False) -> None:
        super().__init__(typeface, numbers=numbers)
        self.thumbnails = thumbnails
        self.sizes = thumbnails.sizes
        self.notes = thumbnails.notes
        self.colors = thumbnails.colors
        self.root_margin = thumbnails.coordinate_margin

    @property
    def plainest_styles(self) -> list[RowStyle]:
        return [RowStyle(self.sizes[0])]

    @property
    def legible_styles(self) -> list[RowStyle]:
        return [RowStyle(self.thumbnails.least_legible)]

    def is_comfortable(self, size: Size) -> bool:
        return self.thumbnails.is_roomy(size)

    def suits_whole_path(self, size: Size) -> bool:
        return self.is_comfortable(size)

    def _measure_texts(self, shown: ShownNode, size: Size) -> float:
        widths = [self.typeface.width(text, size.font, True) for text in shown.details.remarks]
        return max([super()._measure_texts(shown, size), *widths])

    def tallest(self, size: Size, has_payoffs: bool) -> int:
        """The height of the tallest card. An estimate's torn foot uses the room for a count, which a leaf never has."""
        return size.height + cell_height(size) if has_payoffs else size.height

    def _body(self, shown: ShownNode, mover: MoverStyle, text_width: float, style: RowStyle) -> Body:
        assert shown.details.played
        size = style.size
        return self.card(
            size,
            text_width,
            mover.color,
            self.thumbnails,
            shown.details.played,
            form=None if shown.is_leaf else mover.form,
            cells=Cells(shown.details.columns, size, text_width) if shown.details.columns else None,
            is_estimate=shown.details.is_estimate,
            margin=self.root_margin if shown.details.is_root else 0,
        )


class WideCardMaker(CardMaker):
    """Makes cards that take no more height than their boards, with each move at the left of its card."""

    card = WideCard

    def _put_move(self, node: LabelledNode, label: Label) -> None:
        node.put_move_at_left(label._replace(size=node.body.size.font + 2), self.typeface)


def _evened(lengths: list[float], shown_nodes: Sequence[ShownNode], slack: float) -> list[float]:
    """Lengths rounded up to the longest of their kind, so that a regular tree looks regular.

    A length that is more than `slack` over the median, as of one leaf in the millions, is left alone.
    """
    kinds = [(shown.is_fold, shown.is_leaf, shown.role == "chance") for shown in shown_nodes]
    evened = list(lengths)
    for kind in set(kinds):
        members = [index for index, each in enumerate(kinds) if each == kind]
        most = median_low(lengths[index] for index in members) + slack
        longest = max(lengths[index] for index in members if lengths[index] <= most)
        for index in members:
            evened[index] = max(lengths[index], longest)
    return evened


# The words beside a node: its α over its β, or its remark


def draw_notes(notes: Sequence[SideNote], font: int, leading: float, typeface: Typeface) -> list[Placement]:
    """A line for each note, from (0, 0). A lit note is bold, on a tinted plate."""
    marks = []
    for line, note in enumerate(notes):
        marks += moved(_draw_note(note, font, leading, typeface, bold=note.is_lit), 0, round(line * leading))
    return marks


class RemarkPlace(NamedTuple):
    """Where a node's remark starts, and how large it is."""

    x: int
    y: int
    font: int
    typeface: Typeface

    def draw(self, remark: SideNote) -> list[Placement]:
        """The remark in bold, since it stands in for the node's value."""
        marks = _draw_note(remark, self.font, REMARK_LEADING * self.font, self.typeface, bold=True)
        return moved(marks, self.x, self.y)


def _draw_note(note: SideNote, font: int, leading: float, typeface: Typeface, *, bold: bool) -> list[Placement]:
    marks = [Placement(Layer.TEXT, Label(note.text, font, note.color, bold, "left"), 0, 0)]
    if note.is_lit:
        pad, half = round(0.3 * font), int(leading / 2 - 0.5)
        plate = Box(-pad, -half, round(typeface.width(note.text, font, True)) + pad, half)
        marks.append(plate.filled("highlight-tint", Layer.PLATE, radius=4))
    return marks
