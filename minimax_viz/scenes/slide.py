"""A slide is a page with a heading at the top and a caption at the bottom. What is left between them is its stage."""

from collections.abc import Sequence

from minimax_viz.canvas.marks import Box, Label, Layer, Placement
from minimax_viz.canvas.page import Page
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.scenes.look import Look
from minimax_viz.story.beat import Caption
from minimax_viz.words import one_line

MARGIN = 24
HEADING, CAPTION, PROGRESS = 88, 102, 5
"""The heights of the heading, of the caption's band, and of the progress bar at its foot."""
TITLE_Y, NOTES_Y = 36, 68
STATUS_WIDTH, STATUS_FONT = 430, 17
"""The counts at the top right, which the title must keep clear of."""
SLACK = 0.98
"""The share of its room that text is given, since hinted text may come out wider than it measures."""
SEPARATOR = " · "


class Slide:
    """Draws what every scene has around its diagram."""

    def __init__(self, look: Look) -> None:
        self.look, self.page = look, Page(look.resolution, look.colors)
        self.caption_top = self.page.height - (CAPTION if look.captions else PROGRESS)
        self.stage = Box(MARGIN, HEADING + 8, self.page.width - MARGIN, self.caption_top - 14)
        self.text_width = self.stage.width * SLACK

    def heading(self, title: str, notes: Sequence[str]) -> list[Placement]:
        """The title, and under it the conventions in force: on one line if they fit, and otherwise on two."""
        typeface, width = self.page.typeface, self.text_width
        title = one_line(title if self.look.title is None else self.look.title)
        marks = self._line(title, (28, 24, 20), TITLE_Y, width - STATUS_WIDTH, bold=True)
        text = SEPARATOR.join(notes)
        if typeface.width(text, 15) <= width:
            return marks + self._line(text, (17, 16, 15), NOTES_Y, width, color="muted")
        for line, y in zip(typeface.wrap(text, width, SMALLEST, 2, joint=SEPARATOR), (63, 80), strict=False):
            marks += self._line(line, (SMALLEST,), y, width, color="muted")
        return marks

    def status(self, counts: str, step: int, last: int) -> list[Placement]:
        """The counts at the top right, and the bar along the bottom. Digits that change do not move the rest."""
        page, of_last = self.page, f"of {last:,}"
        step_right = self.stage.right - page.typeface.width(f"{of_last} ", STATUS_FONT)
        counts_right = step_right - page.typeface.width(f"     step {last:,} ", STATUS_FONT)
        marks = [
            Placement(Layer.TEXT, Label(text, STATUS_FONT, "muted", align="right"), round(right), TITLE_Y + 1)
            for text, right in ((counts, counts_right), (f"step {step:,}", step_right), (of_last, self.stage.right))
            if text
        ]
        done = 2 * round(page.width * step / max(1, last) / 2)  # Even, so that its middle is on a whole pixel.
        if done:
            marks.append(Box(0, page.height - PROGRESS, done, page.height).filled("max", Layer.PLATE))
        return marks

    def caption(self, caption: Caption) -> list[Placement]:
        """The band along the bottom, with text as large as fits. A long reason takes two lines."""
        if not self.look.captions:
            return []
        page, top, width = self.page, self.caption_top, self.text_width
        marks = [Box(0, top, page.width, page.height).filled("panel")]
        if page.typeface.width(caption.reason, 20) <= width:
            marks += self._line(caption.headline, (25, 23, 21, 19, 17), top + 31, width, bold=True, prose=True)
            return marks + self._line(caption.reason, (22, 20), top + 67, width, prose=True)
        marks += self._line(caption.headline, (23, 21, 19, 17), top + 22, width, bold=True, prose=True)
        size = 19 if page.typeface.width(caption.reason, 19) <= 1.8 * width else 16
        for line, y in zip(page.typeface.wrap(caption.reason, width, size, 2), (top + 53, top + 78), strict=False):
            marks += self._line(line, (size,), y, width, prose=True)
        return marks

    def _line(
        self,
        text: str,
        sizes: Sequence[int],
        y: float,
        width: float,
        *,
        color: str = "ink",
        bold: bool = False,
        prose: bool = False,
    ) -> list[Placement]:
        """One line from the left margin, in the first of these sizes that fits, or else shortened."""
        if not text:
            return []
        typeface = self.page.typeface
        size = next((size for size in sizes if typeface.width(text, size, bold) <= width), sizes[-1])
        label = Label(typeface.shorten(text, width, size, bold), size, color, bold, "left", prose=prose)
        return [Placement(Layer.TEXT, label, MARGIN, y)]
