"""Turns a row of vertices into nodes that are ready to place: plain shapes, cards, or a worksheet's blanks."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from statistics import median_low

from minimax_viz.canvas.marks import Label
from minimax_viz.canvas.typeface import SMALLEST, Typeface
from minimax_viz.diagram.nodes.banner import Bannered
from minimax_viz.diagram.nodes.cards import Card
from minimax_viz.diagram.nodes.labelled_node import LabelledNode
from minimax_viz.diagram.nodes.payoff_cells import Cells, PayoffBox, cell_height
from minimax_viz.diagram.nodes.shapes import SYMMETRIC_SHAPES, Body, Leaf, Pile, Triangle
from minimax_viz.diagram.nodes.sizes import NARROW, SIZES, SLIM_SIZES, TALL_SIZES, RowStyle, Size
from minimax_viz.diagram.nodes.thumbnails import Thumbnails
from minimax_viz.story.vertex import MoverStyle, Vertex, count_below

SHORTEST_MOVE = 40
"""The width that a move keeps in a row that has no room for names."""
NOTES_GAP, NOTES_MARGIN = 0.7, 0.4
"""The room before α and β and after them, in sizes of their font."""
COMFORTABLE_SLIM_FONT = 17
SHORTEST_BLANK = 1.8
"""The least room to write an α or β in, in sizes of the font."""
LONGEST_SHORT_VALUE = 4
"""In characters. A longer value would flatten a triangle of the usual sizes."""


class NodeMaker:
    """Makes plain shapes. With `numbers`, each has its number in the order of visits."""

    makes_cards = False
    sizes: Sequence[Size] = SIZES
    """The sizes that a row may have, from the smallest."""
    notes: Sequence[str] = ()
    """What the heading must say about the nodes."""
    colors: Sequence[str] = ()
    """Those that the nodes add to the theme's."""
    counts = True
    """Whether a folded node of a path says how many are below it."""
    names_empty_rows = False
    """Whether a path says which depth will come in each row that is still empty."""
    fewest_rows = 3
    """How many rows are shown of a path that does not fit whole. Nodes shrink before the rows become fewer still."""
    notes_in_gutter = True
    """Whether α and β go to the start of a row that has no room for them beside its nodes."""
    root_margin = 0
    """How much taller the root is than another node of its size."""

    def __init__(self, typeface: Typeface, *, numbers: bool = False) -> None:
        self._typeface, self.numbers = typeface, numbers
        # Fitting a tree asks for the same few things over and over.
        self._node = cache(self._make_node)
        self._text_width = cache(self._measure_texts)
        self.notes_width = cache(self._measure_notes)

    def row(self, vertices: Sequence[Vertex], style: RowStyle) -> list[LabelledNode]:
        """The nodes of one row."""
        font = style.size.font
        widths = [self._text_width(vertex, style.size) for vertex in vertices]
        if style.even:
            widths = _evened(widths, vertices, slack=2.5 * font)
        nodes = [self._node(vertex, width, style) for vertex, width in zip(vertices, widths, strict=True)]
        if not style.even:
            return nodes
        lefts = _evened([node.left for node in nodes], vertices, slack=2 * font)
        rights = _evened([node.right for node in nodes], vertices, slack=2 * font)
        return [replace(node, left=left, right=right) for node, left, right in zip(nodes, lefts, rights, strict=True)]

    @property
    def plainest_styles(self) -> list[RowStyle]:
        """The style that takes the least height, and the one that takes the least width."""
        return [RowStyle(self.sizes[0]), RowStyle(NARROW)]

    @property
    def legible_styles(self) -> list[RowStyle]:
        """Those in which a game's whole tree must fit, if it is to be shown rather than one path at a time."""
        return self.plainest_styles

    def is_comfortable(self, size: Size) -> bool:
        """Whether a size is worth showing fewer rows for."""
        return not size.is_smallest

    def suits_whole_path(self, size: Size) -> bool:
        """Whether a size is better than to let some levels of a path give way."""
        return True

    def tallest(self, size: Size, has_payoffs: bool) -> int:
        """The height of the tallest body of this size, unless payoffs are stacked."""
        return size.height

    def _measure_texts(self, vertex: Vertex, size: Size) -> float:
        """The width of the longest text, or entry of a payoff, that a vertex ever shows."""
        width = self._typeface.width
        if vertex.is_fold:
            (text,) = vertex.texts
            lines, font = Pile.lines_of(text.value, size)
            return max(width(line, font) for line in lines)
        if vertex.columns:
            entries = {"0", *(entry for text in vertex.texts for entry in text.entries)}
            return max(width(entry, size.font, size.bold) for entry in entries)
        return max(width(text.value, size.font_for(text), size.bold) for text in vertex.texts)

    def _measure_notes(self, vertex: Vertex) -> float:
        """The width at size 1 of the longest α or β that a vertex ever shows."""
        return max((self._typeface.width(limit, 1, True) for limit in vertex.limits), default=0)

    def _make_node(self, vertex: Vertex, text_width: float, style: RowStyle) -> LabelledNode:
        size = style.size
        body = self._body(vertex, vertex.mover, text_width, style) if vertex.mover else Pile(size, text_width, "muted")
        remarks = () if self.makes_cards else vertex.remarks  # A card has its remark in its heading.
        if remarks and not style.notes_beside:
            widest = max(self._typeface.width(text, size.remark_font, size.bold) for text in remarks)
            body = Bannered(size, widest, body.color, body)
        node = LabelledNode.around(body)
        self._add_names(node, vertex, style)
        if remarks and style.notes_beside:
            node.keep_room_for_remark(remarks, self._typeface)
        is_counted = style.counts and vertex.hidden_below > 0
        if is_counted:
            self._add_count(node, vertex)
        if style.notes_beside:
            node.notes_x = node.right + NOTES_GAP * style.size.small_font
            if not (style.fixed or is_counted):
                node.right += self.notes_room(vertex, style.size)
        return node

    def notes_room(self, vertex: Vertex, size: Size) -> float:
        """What α and β take to the right of a node."""
        width = self.notes_width(vertex)
        return (NOTES_GAP + width + NOTES_MARGIN) * size.small_font if width else 0

    def _body(self, vertex: Vertex, mover: MoverStyle, text_width: float, style: RowStyle) -> Body:
        size, color = style.size, mover.color
        if vertex.columns:
            emblem = "" if vertex.is_leaf else mover.form
            cells = Cells(vertex.columns, size, text_width, emblem, style.stacked)
            return PayoffBox(size, text_width, color, cells, vertex.is_estimate)
        if vertex.is_leaf:
            return Leaf(size, text_width, color, vertex.is_estimate)
        if mover.form in SYMMETRIC_SHAPES:
            return SYMMETRIC_SHAPES[mover.form](size, text_width, color)
        return Triangle(size, text_width, color, "down" if mover.form == "down" else "up", mover.form == "barred")

    def _add_names(self, node: LabelledNode, vertex: Vertex, style: RowStyle) -> None:
        """Put the move above a node, its name to the left, and its visit number to the right."""
        typeface, font = self._typeface, style.size.small_font
        move = typeface.shorten(vertex.move, style.name_width or SHORTEST_MOVE, font)
        if vertex.probability:
            words = f"{move} ({vertex.probability})" if move else vertex.probability
            node.put_move(Label(words, font, "chance"), typeface)
        elif move:
            node.put_move(Label(move, font, "muted"), typeface)
        if vertex.name and style.name_width:
            lines = typeface.wrap(vertex.name, style.name_width, font, 1 if style.fixed else 2, True)
            node.always += node.put_beside([Label(line, font, "muted", True) for line in lines], typeface, on_left=True)
        node.lost_name = bool(vertex.name) and not style.name_width
        if self.numbers and vertex.visit is not None:
            number = str(vertex.visit) if style.size.is_smallest else f"#{vertex.visit}"
            node.once_reached += node.put_beside([Label(number, SMALLEST, "muted")], typeface, on_left=False)

    def _add_count(self, node: LabelledNode, vertex: Vertex) -> None:
        """Put under a folded node how many it hides. In a game, that is not known until the search has been there."""
        words = count_below(vertex.hidden_below, is_foreseen=vertex.is_foreseen)
        count = node.put_below(Label(words, SMALLEST, "muted"), self._typeface)
        if vertex.is_foreseen:
            node.always.append(count)
            return
        node.once_reached.append(count)
        if not self.makes_cards:
            node.until_reached.append(count._replace(mark=Label("folded", SMALLEST, "dim")))


class SlimMaker(NodeMaker):
    """Makes the shapes beside a board. They have no counts, which leaves room for more rows."""

    sizes = SLIM_SIZES
    counts, names_empty_rows = False, True
    fewest_rows = 5  # The root, its moves, the cause of a cut, the current node and its children.

    def is_comfortable(self, size: Size) -> bool:
        return size.font >= COMFORTABLE_SLIM_FONT

    def suits_whole_path(self, size: Size) -> bool:
        return size.bold


class CardMaker(NodeMaker):
    """Makes cards, which show a game's positions."""

    makes_cards = True

    def __init__(self, typeface: Typeface, thumbnails: Thumbnails, *, numbers: bool = False) -> None:
        super().__init__(typeface, numbers=numbers)
        self.thumbnails, self.sizes = thumbnails, thumbnails.sizes
        self.notes, self.colors = thumbnails.notes, thumbnails.colors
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

    def _measure_texts(self, vertex: Vertex, size: Size) -> float:
        widths = [self._typeface.width(text, size.font, True) for text in vertex.remarks]
        return max([super()._measure_texts(vertex, size), *widths])

    def tallest(self, size: Size, has_payoffs: bool) -> int:
        """The tear of an estimate takes the place of a count, which a leaf never has."""
        return size.height + cell_height(size) if has_payoffs else size.height

    def _body(self, vertex: Vertex, mover: MoverStyle, text_width: float, style: RowStyle) -> Body:
        assert vertex.snapshot
        size = style.size
        return Card(
            size,
            text_width,
            mover.color,
            self.thumbnails,
            vertex.snapshot,
            form=None if vertex.is_leaf else mover.form,
            cells=Cells(vertex.columns, size, text_width) if vertex.columns else None,
            is_estimate=vertex.is_estimate,
            margin=self.root_margin if vertex.is_root else 0,
        )


class BlankMaker(NodeMaker):
    """Makes the shapes of a worksheet, whose inner nodes leave room for handwriting."""

    notes_in_gutter = False

    def __init__(self, typeface: Typeface, longest_value: int, *, numbers: bool = False) -> None:
        super().__init__(typeface, numbers=numbers)
        self.sizes = SIZES if longest_value <= LONGEST_SHORT_VALUE else TALL_SIZES

    def _measure_texts(self, vertex: Vertex, size: Size) -> float:
        if vertex.is_leaf or vertex.columns:
            return super()._measure_texts(vertex, size)
        return self._answer_width(vertex) * size.font

    def _measure_notes(self, vertex: Vertex) -> float:
        if not vertex.limits:
            return 0
        return super()._measure_notes(vertex) + max(self._answer_width(vertex), SHORTEST_BLANK)

    def _answer_width(self, vertex: Vertex) -> float:
        """The width at size 1 of the longest answer. It is measured in bold, however small the row."""
        return max(self._typeface.width(text.value, 1, True) for text in vertex.texts)


def _evened(lengths: list[float], vertices: Sequence[Vertex], slack: float) -> list[float]:
    """Lengths rounded up to the longest of their kind, so that a regular tree looks regular.

    One that is more than `slack` over the median, such as a single leaf in the millions, is left alone.
    """
    kinds = [(vertex.is_fold, vertex.is_leaf, vertex.is_chance) for vertex in vertices]
    evened = list(lengths)
    for kind in set(kinds):
        members = [index for index, each in enumerate(kinds) if each == kind]
        most = median_low(lengths[index] for index in members) + slack
        longest = max(lengths[index] for index in members if lengths[index] <= most)
        for index in members:
            evened[index] = max(lengths[index], longest)
    return evened
