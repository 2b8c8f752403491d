"""A worksheet, or its key: one page with the whole tree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from minimax_viz.canvas.marks import Frame, Label, Layer, Placement, Shape, Stroke
from minimax_viz.diagram.diagram import Diagram
from minimax_viz.diagram.layout.tree_layout import TreeView
from minimax_viz.diagram.nodes.labelled_node import GlyphMaker
from minimax_viz.diagram.nodes.shapes import Size
from minimax_viz.errors import LimitError
from minimax_viz.record.node import Node
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.slide import MARGIN
from minimax_viz.story.captions.alphabeta import AlphaBetaNarrator
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.captions.phrases import choice, name
from minimax_viz.story.excerpt import Item

LINE = 26
BLANK = "_" * 10


class SheetGlyphs(GlyphMaker):
    """Gives every inner node the same room, so that its size betrays neither its value nor whether it is visited."""

    @cached_property
    def _nodes(self) -> list[Node]:
        return list(self.narrator.recording.root.walk())

    @cached_property
    def _widest_value(self) -> float:
        """At size 1, that of any leaf's value as a bound, or of any average."""
        texts = [f"≤{self.narrator.unread(node)}" for node in self._nodes if node.leaf]
        texts += ["−00.00+…" for node in self._nodes if node.role == "chance"]
        return max(self.typeface.width(text, 1, True) for text in texts)

    def _widest_text(self, item: Item, size: Size) -> float:
        if not isinstance(item, Node) or item.leaf:
            return super()._widest_text(item, size)
        if self.narrator.columns(item):
            return max(self._text_width(node, size) for node in self._nodes if node.leaf)
        return self._widest_value * size.font

    def _widest_window(self, item: Item) -> float:
        has_one = self.narrator.recording.has_windows and isinstance(item, Node) and not item.leaf
        return self.typeface.width("α = ", 1, True) + max(self._widest_value, 1.8) if has_one else 0


class SheetScene(Scene):
    """The question and the key have the same layout. Only the key has anything that the search found."""

    def __init__(self, narrator: Narrator, look: Look, title: str, remarks: Sequence[str], *, key: bool) -> None:
        heading = f"{look.title}: key" if key and look.title else look.title
        super().__init__(replace(look, title=heading, captions=False, numbers=look.numbers and key, grow=False))
        self.narrator, self.root, self.remarks, self.key = narrator, narrator.recording.root, remarks, key
        self.title, self.last, self.shown = f"{title}: key" if key else title, 0, [0]
        self.maker, stage = SheetGlyphs(narrator, self.look, self.slide.typeface, None), self.slide.stage
        view = TreeView(self.maker, stage._replace(top=stage.top + 3 * LINE, bottom=stage.bottom - 4 * LINE))
        outline = view.unfolded(self.root, None)
        if outline is None or (layout := view.layout(outline, windows_early=True)) is None:
            raise LimitError("This tree does not fit on a worksheet. One of up to about 32 short leaves does.")
        self.layout = layout

    def frames(self, steps: Sequence[int]) -> Iterator[Frame]:
        recording, stage = self.narrator.recording, self.slide.stage
        tree = Diagram(self.maker, self.layout, recording.event(len(recording) - 1 if self.key else 0)).placements()
        marks = self.slide.heading(self.title, [*self.narrator.notes(), *self.remarks])
        marks += [*(tree if self.key else map(_inked, tree)), *self._windows()]
        marks += self._paragraph(self._windows_left_out() if self.key else self._task(), stage.top + 12, 3)
        marks += self._paragraph(self._results(), stage.bottom - 1.5 * LINE, 2)
        if not self.key:
            marks.append(Placement(Layer.TEXT, Label(f"Name: {BLANK * 3}", 18, align="right"), stage.right, 38))
        yield Frame(0, marks, [], self.title, "")

    def _task(self) -> str:
        if not isinstance(self.narrator, AlphaBetaNarrator):
            return f"{self.narrator.method()} Write in each node the value that it returns."
        order = "before" if self.narrator.update_first else "only after"
        return (
            "Write in each node the value that it returns, with ≤ or ≥ if that is only a bound, and beside it its last "
            "α and β. A node returns the best value that it saw, even one outside its window. "
            f"α or β is updated {order} the test for a cut. Cross out every move that is skipped."
        )

    def _results(self) -> str:
        results = {f"Value of {name(self.root)}": self.narrator.final(self.root)}
        results |= {"Best move": choice(self.root)} if self.root.role != "chance" else {}
        results |= (
            {"Leaves read": str(self.narrator.recording.stats.leaves)} if self.narrator.recording.has_windows else {}
        )
        return "        ".join(f"{what}: {answer if self.key else BLANK}" for what, answer in results.items())

    def _inner(self) -> list[Node]:
        has_windows = self.narrator.recording.has_windows
        return [node for node in self.layout.outline if isinstance(node, Node) and not node.leaf and has_windows]

    def _last_window(self, node: Node) -> list[str]:
        if not self.key:
            return ["α =", "β ="]
        return [] if node.visit is None else list(map(self.maker.window_text, "αβ", node.window_at(node.last)))

    def _windows(self) -> Iterator[Placement]:
        """α and β beside each node that has room for them."""
        for node in self._inner():
            spot = self.layout.spots[node]
            font, middle = spot.glyph.body.size.small_font, spot.row.top + spot.glyph.body.shape.height / 2
            for line, text in enumerate(self._last_window(node) if spot.glyph.window_x else ()):
                x, y = spot.x + (spot.glyph.window_x or 0), round(middle + (1.5 * line - 0.75) * font)
                yield Placement(Layer.TEXT, Label(text, font, "muted", align="left"), x, y)

    def _windows_left_out(self) -> str:
        crowded = (
            node for node in self._inner() if node.visit is not None and not self.layout.spots[node].glyph.window_x
        )
        windows = [
            f"{name(node)}\xa0{self.narrator.write(node.window_at(node.last)).replace(' ', chr(160))}"
            for node in crowded
        ]
        return f"Last (α, β) where the tree has no room: {'; '.join(windows)}." if windows else ""

    def _paragraph(self, text: str, top: float, lines: int) -> list[Placement]:
        width, typeface = self.slide.text_width, self.slide.typeface
        font = 18 if typeface.width(text, 18) < (lines - 0.3) * width else 14
        labels = [Label(line, font, align="left") for line in typeface.wrap(text, width, font, lines) if line]
        return [Placement(Layer.TEXT, label, MARGIN, top + LINE * n) for n, label in enumerate(labels)]


def _inked(placement: Placement) -> Placement:
    """A mark of the untouched tree, dark enough to survive a photocopier."""
    mark = placement.mark
    if isinstance(mark, Shape):
        return placement._replace(mark=mark._replace(stroke="ink"))
    return placement._replace(mark=mark._replace(color="ink")) if isinstance(mark, Stroke | Label) else placement
