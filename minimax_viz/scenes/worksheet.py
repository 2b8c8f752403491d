"""The scene of a worksheet, or of its key: one page with the whole tree."""

from collections.abc import Iterator, Sequence

from minimax_viz.canvas.frame import Frame
from minimax_viz.canvas.marks import Label, Layer, Placement
from minimax_viz.diagram.diagram import Diagram
from minimax_viz.diagram.layout.tree_layout import TreeLayouter
from minimax_viz.diagram.nodes.node_makers import BlankMaker
from minimax_viz.errors import LimitError
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.schedule.slot import Slot
from minimax_viz.scenes.sheet import LINE, Sheet, inked
from minimax_viz.scenes.views.tree_view import TreeView
from minimax_viz.story.captions.by_style import in_style
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.worksheet import WorksheetStory

RESULT_LINES = 2


class WorksheetScene(Sheet):
    """The question and the key have the same layout. Only the key has anything that the search found."""

    def __init__(self, narrator: Narrator, look: Look, title: str, remarks: Sequence[str], *, is_key: bool) -> None:
        super().__init__(look, title, is_key=is_key)
        self.story = WorksheetStory(in_style(narrator, look.style), is_key=is_key)
        self.notes, typeface = [*self.story.notes(), *remarks], self.page.typeface
        room = self.room_for_tree(foot=0 if look.bare else 2 * RESULT_LINES * LINE)
        view = TreeView(self.story, TreeLayouter(BlankMaker(typeface, numbers=look.numbers and is_key), typeface, room))
        fitted = view.fitted(view.unfolded(), notes_first=True)
        if fitted is None:
            raise LimitError("This tree does not fit on a worksheet. One of up to about 32 short leaves does.")
        self.excerpt, self.layout = fitted

    def draw(self, slot: Slot) -> Frame:
        story = self.story
        tree = Diagram(self.layout, self.page.typeface).draw(story.only_beat(self.excerpt))
        if self.is_key:
            crowded = [node for node in story.windows() if self.layout.spots[node].node.notes_x is None]
            task = story.windows_in_words(crowded)
        else:
            tree, task = inked(tree), story.task()
        results = self.paragraph(story.results(), self.slide.stage.bottom - 1.5 * LINE, RESULT_LINES)
        return self.page_with(task, [*tree, *self._windows()], results)

    def _windows(self) -> Iterator[Placement]:
        """α and β beside each node that has room for them."""
        for vertex, lines in self.story.windows().items():
            node, x, level = self.layout.spots[vertex]
            if node.notes_x is None:
                continue
            font, middle = node.body.size.small_font, level.top + node.body.shape.height / 2
            for text, offset in zip(lines, (-0.75 * font, 0.75 * font), strict=True):
                label = Label(text, font, "muted", align="left")
                yield Placement(Layer.TEXT, label, x + node.notes_x, round(middle + offset))
