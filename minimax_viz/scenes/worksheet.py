"""The scene of a worksheet, or of its key: one page with the whole tree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from minimax_viz.canvas.frame import Frame, Part
from minimax_viz.canvas.marks import Label, Layer, Placement, Shape, Stroke
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.diagram.diagram import Diagram
from minimax_viz.diagram.layout.tree_layout import TreeLayouter
from minimax_viz.diagram.nodes.node_makers import BlankMaker
from minimax_viz.errors import LimitError
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.schedule.slot import Slot
from minimax_viz.scenes.slide import MARGIN, TITLE_Y
from minimax_viz.scenes.views.tree_view import TreeView
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.worksheet import BLANK, WorksheetStory

FONT, LINE = 18, 26
TASK_LINES, RESULT_LINES = 3, 2
NAME_WIDTH = 430
"""The room at the top right for a student's name."""


class WorksheetScene(Scene):
    """The question and the key have the same layout. Only the key has anything that the search found."""

    def __init__(self, narrator: Narrator, look: Look, title: str, remarks: Sequence[str], *, is_key: bool) -> None:
        own_title = f"{look.title}: key" if is_key and look.title else look.title
        super().__init__(replace(look, title=own_title, captions=False, pace=None, duration=None, pauses=None))
        self.story, self.notes = WorksheetStory(narrator, is_key=is_key), [*narrator.notes(), *remarks]
        self.title, self.last, self.shown = f"{title}: key" if is_key else title, 0, [0]
        stage, typeface = self.slide.stage, self.page.typeface
        room = stage._replace(top=stage.top + TASK_LINES * LINE, bottom=stage.bottom - 2 * RESULT_LINES * LINE)
        view = TreeView(self.story, TreeLayouter(BlankMaker(typeface, numbers=look.numbers and is_key), typeface, room))
        fitted = view.fitted(view.unfolded(), notes_first=True)
        if fitted is None:
            raise LimitError("This tree does not fit on a worksheet. One of up to about 32 short leaves does.")
        self.excerpt, self.layout = fitted

    def draw(self, slot: Slot) -> Frame:
        story, stage = self.story, self.slide.stage
        tree = Diagram(self.layout, self.page.typeface).draw(story.only_beat(self.excerpt))
        if story.is_key:
            crowded = [node for node in story.windows() if self.layout.spots[node].node.notes_x is None]
            text = self._paragraph(story.windows_in_words(crowded), stage.top + 12, TASK_LINES)
        else:
            tree = [_inked(placement) for placement in tree]
            text = self._paragraph(story.task(), stage.top + 12, TASK_LINES)
        text += self._paragraph(story.results(), stage.bottom - 1.5 * LINE, RESULT_LINES)
        if not story.is_key:
            text.append(
                Placement(Layer.TEXT, Label(f"Name: {BLANK * 3}", FONT, align="right"), stage.right, TITLE_Y + 2)
            )
        heading = self.slide.draw_heading(self.slide.heading(self.title, self.notes), kept_clear=NAME_WIDTH)
        parts = [(Part.SURROUNDINGS, heading), (Part.DIAGRAM, [*tree, *self._windows()]), (Part.SURROUNDINGS, text)]
        return Frame(0, parts, self.title)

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

    def _paragraph(self, text: str, top: float, lines: int) -> list[Placement]:
        """Text on so many lines at most, smaller if it might not fit them."""
        width, typeface = self.slide.text_width, self.page.typeface
        font = FONT if typeface.width(text, FONT) < (lines - 0.3) * width else SMALLEST
        labels = [Label(line, font, align="left") for line in typeface.wrap(text, width, font, lines) if line]
        return [Placement(Layer.TEXT, label, MARGIN, top + LINE * n) for n, label in enumerate(labels)]


def _inked(placement: Placement) -> Placement:
    """A mark of the untouched tree, dark enough to survive a photocopier."""
    mark = placement.mark
    if isinstance(mark, Shape):
        return placement._replace(mark=mark._replace(stroke="ink"))
    return placement._replace(mark=mark._replace(color="ink")) if isinstance(mark, Stroke | Label) else placement
