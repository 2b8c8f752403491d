"""A glyph is a node's body with the words around it. It knows how much room it takes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import median_low
from typing import NamedTuple

from minimax_viz.canvas.marks import ALIGNMENTS, Label, Layer, Placement
from minimax_viz.canvas.typeface import SMALLEST, Typeface
from minimax_viz.diagram.nodes.cards import Card
from minimax_viz.diagram.nodes.payoff_cells import Cells, PayoffBox, row_height
from minimax_viz.diagram.nodes.shapes import SIZES, Body, Circle, Leaf, Pile, Size, Triangle, Writing
from minimax_viz.diagram.nodes.thumbnails import Faces
from minimax_viz.record.node import Node
from minimax_viz.scenes.look import Look
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import label, likelihood, move_label
from minimax_viz.story.excerpt import Gap, Item

LEADING = 1.25
"""The distance between lines of text, for text of size 1."""

NAME_WIDTHS = (0, 64, 120, 210)
WIDEST_MOVE = 110


class RowStyle(NamedTuple):
    """The choices that trade a row's looks against its room."""

    size: Size
    name_width: int = 0
    """The most that a name may take. At 0, names are left out."""
    even: bool = False
    """Whether all bodies of a kind are as wide as the widest."""
    windows: bool = False
    """Whether α and β go beside the node, rather than at the row's end."""
    fixed: bool = False
    """Whether the row must not change as nodes unfold, nor grow for a second line of a name."""
    stacked: bool = False
    """Whether payoffs have a line for each player."""


@dataclass(frozen=True)
class Glyph:
    """Everything is measured from the middle of the body's top."""

    body: Body
    words: tuple[Placement, ...]
    """The name and the move, which are always there."""
    sooner: tuple[Placement, ...]
    """What stands in for `later` until the search comes."""
    later: tuple[Placement, ...]
    """What is not known before the search comes: the visit number, and the size of a game's fold."""
    left: float
    right: float
    above: float
    height: float
    """From the body's top to the bottom of the words under it."""
    window_x: float | None
    unnamed: bool
    """Whether the node has a name that there was no room for."""


class GlyphMaker:
    """Makes the glyphs of one search."""

    def __init__(self, narrator: Narrator, look: Look, typeface: Typeface, faces: Faces | None) -> None:
        self.narrator, self.look, self.typeface, self.faces = narrator, look, typeface, faces
        self.sizes = faces.sizes if faces else SIZES
        """The sizes that a row may have, from the smallest."""
        # Fitting a tree asks for the same few things over and over.
        self._glyph = cache(self._make)
        self._text_width = cache(self._widest_text)
        self.window_width = cache(self._widest_window)

    def row(self, items: Sequence[Item], folded: Sequence[bool], style: RowStyle) -> list[Glyph]:
        """The glyphs of the items in one row."""
        widths = [self._text_width(item, style.size) for item in items]
        if style.even:
            widths = _evened(widths, items, 2.5 * style.size.font)
        glyphs = [self._glyph(*each, style) for each in zip(items, folded, widths, strict=True)]
        if not style.even:
            return glyphs
        lefts = _evened([glyph.left for glyph in glyphs], items, 2 * style.size.font)
        rights = _evened([glyph.right for glyph in glyphs], items, 2 * style.size.font)
        return [replace(g, left=left, right=right) for g, left, right in zip(glyphs, lefts, rights, strict=True)]

    def writing(self, item: Item, step: int, chooser: Node | None = None) -> Writing:
        """What an item says once `step` is done. Below a `chooser`, the entry that it compares is lit."""
        if isinstance(item, Gap):
            return Writing(gap_text(item))
        narrator = self.narrator
        if step < item.first:
            text = narrator.unread(item)
        else:
            text = narrator.final(item) if step >= item.last else narrator.running(item, step)
        payoff = narrator.payoff(item, step) if narrator.columns(item) else None
        lit = chooser.player if chooser and item.parent == chooser and step >= item.last else None
        partial = item.first <= step < item.last and item.role == "chance"
        return Writing(text, tuple(map(narrator.write, payoff or ())), lit, partial and not self.faces)

    def edge_words(self, node: Node, width: float, font: int) -> str:
        """What is written where the edge meets a node: its move, unless a card shows that, and its probability."""
        move = "" if self.faces else self.typeface.shorten(move_label(node) or "", width, font)
        return f"{move} ({chance})" if (chance := likelihood(node)) and move else move or chance

    def tallest(self, size: Size, leaf: Node) -> int:
        """The height of the tallest body of this size, unless payoffs are stacked."""
        return size.height + (row_height(size) if self.faces and self.narrator.columns(leaf) else 0)

    def window_text(self, letter: str, limit: float) -> str:
        """α or β, as it is shown."""
        return f"{letter} = {self.narrator.write(limit)}"

    def _moments(self, node: Node) -> list[int]:
        """The steps at which an inner node's value or window may change."""
        if node.visit is None or node.leaf:
            return []
        log = node.recording.log
        return [node.first, *(log.last[visit] + 1 for visit in node.recording.visits_below(node.visit))]

    def _widest_text(self, item: Item, size: Size) -> float:
        if isinstance(item, Gap):
            return self.typeface.width(gap_text(item), size.small_font)
        steps = [0, *self._moments(item), *([] if item.visit is None else [item.last])]
        writings = {self.writing(item, step) for step in steps}
        if self.narrator.columns(item):
            writings = {Writing("0"), *(Writing(entry) for writing in writings for entry in writing.entries)}
        return max(self.typeface.width(writing.text, writing.font(size), size.bold) for writing in writings)

    def _widest_window(self, item: Item) -> float:
        """The width at size 1 of the longest α or β that the item ever shows."""
        if isinstance(item, Gap):
            return 0
        limits = {limit for step in self._moments(item) for limit in item.window_at(step)}
        return max((self.typeface.width(self.window_text("α", limit), 1, True) for limit in limits), default=0)

    def _body(self, item: Item, text_width: float, style: RowStyle) -> Body:
        size = style.size
        if isinstance(item, Gap):
            return Pile(size, text_width, "muted")
        (_, color, form, _), columns = self.narrator.seat(item), self.narrator.columns(item)
        if self.faces:
            move = self.typeface.shorten(move_label(item) or "", WIDEST_MOVE, size.font)
            mark, move_width = None if item.leaf else form, self.typeface.width(move, size.font)
            cells = Cells(columns, size, text_width, "") if columns else None
            return Card(size, text_width, color, self.faces, item, mark, move, move_width, cells)
        if columns:
            cells = Cells(columns, size, text_width, "" if item.leaf else form, style.stacked)
            return PayoffBox(size, text_width, color, cells)
        if item.leaf or form == "oval":
            return (Leaf if item.leaf else Circle)(size, text_width, color)
        return Triangle(size, text_width, color, "down" if form == "down" else "up", form == "barred")

    def _make(self, item: Item, folded: bool, text_width: float, style: RowStyle) -> Glyph:
        draft = _Draft(self._body(item, text_width, style), self.typeface)
        font, name = style.size.small_font, None
        if isinstance(item, Node):
            if words := self.edge_words(item, style.name_width or 40, font):
                draft.put_above(Label(words, font, "muted" if item.probability is None else "chance"))
            if (name := label(item)) and style.name_width:
                lines = self.typeface.wrap(name, style.name_width, font, 1 if style.fixed else 2, True)
                draft.put_around(draft.words, [Label(line, font, "muted", True) for line in lines], -1)
            if self.look.numbers and item.visit is not None:
                draft.put_around(
                    draft.later, [Label("#" * (style.size.font > SMALLEST) + str(item.visit), SMALLEST, "muted")], 1
                )
        sooner: tuple[Placement, ...] = ()
        if folded:
            known = self.narrator.recording.explicit
            draft.put_below(draft.words if known else draft.later, Label(f"{item.below:,} below", SMALLEST, "muted"))
            if not known and not self.faces:
                sooner = (draft.later[-1]._replace(mark=Label("folded", SMALLEST, "dim")),)
        window_x = None
        if style.windows:
            window_x = draft.right + 0.7 * font
            if (style.fixed or not folded) and (width := self.window_width(item)):
                draft.right = window_x + (width + 0.4) * font
        unnamed = bool(name) and not style.name_width
        sides = draft.left, draft.right, draft.above, draft.height
        return Glyph(draft.body, tuple(draft.words), sooner, tuple(draft.later), *sides, window_x, unnamed)


def _evened(lengths: list[float], items: Sequence[Item], slack: float) -> list[float]:
    """Lengths rounded up to the longest of their kind, so that a regular tree looks regular.

    An outlier, such as one leaf in the millions, is left alone.
    """
    kinds = [None if isinstance(item, Gap) else (item.leaf, item.role == "chance") for item in items]
    evened = list(lengths)
    for kind in set(kinds):
        members = [index for index, each in enumerate(kinds) if each == kind]
        most = median_low(lengths[index] for index in members) + slack
        longest = max(lengths[index] for index in members if lengths[index] <= most)
        for index in members:
            evened[index] = max(lengths[index], longest)
    return evened


def gap_text(gap: Gap) -> str:
    """The words on a gap's marker."""
    return f"{len(gap.nodes):,} more"


class _Draft:
    """A glyph that grows as words are put around its body."""

    def __init__(self, body: Body, typeface: Typeface) -> None:
        self.body, self.typeface = body, typeface
        self.words: list[Placement] = []
        self.later: list[Placement] = []
        self.left = self.right = body.shape.width / 2
        self.above, self.height = 0.0, body.shape.height

    def put_above(self, text: Label) -> None:
        self.above = round(text.size * LEADING) + 7
        self._put(self.words, text, 0, -self.above / 2)

    def put_below(self, words: list[Placement], text: Label) -> None:
        self.height += round(text.size * LEADING) + (3 if self.height == self.body.shape.height else 0)
        self._put(words, text, 0, self.height - text.size * LEADING / 2)

    def put_around(self, words: list[Placement], lines: list[Label], side: int) -> None:
        """Put lines to the left (-1) or right (1) of the body, or under it if it has no room there."""
        place = self.body.beside(len(lines))
        for index, line in enumerate(lines):
            if place is None:
                self.put_below(words, line)
            else:
                y = place[1] + (index - (len(lines) - 1) / 2) * line.size * LEADING
                self._put(words, line._replace(align="right" if side < 0 else "left"), side * place[0], y)

    def _put(self, words: list[Placement], text: Label, x: float, y: float) -> None:
        words.append(Placement(Layer.TEXT, text, round(x), round(y)))
        width = self.typeface.width(text.text, text.size, text.bold)
        start = x - width * ALIGNMENTS[text.align]
        self.left, self.right = max(self.left, 3 - start), max(self.right, start + width + 3)
