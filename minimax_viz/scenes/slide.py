"""A slide is a page with a heading at the top and a caption at the bottom. What is left between them is its stage."""

from collections.abc import Iterator, Sequence

from minimax_viz.canvas.marks import Box, Label, Layer, Placement
from minimax_viz.canvas.page import Page
from minimax_viz.canvas.regions import Heading
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.scenes.look import Look
from minimax_viz.story.beat import Caption
from minimax_viz.words import one_line

MARGIN = 24
HEADING, CAPTION_ROOM, FOOT, PROGRESS = 88, 82, 26, 6
"""The heights of the heading, of the caption, of the foot with the counts, and of the progress bar in the foot."""
TITLE_Y, NOTES_Y = 36, 68
STATUS_FONT = 15
SLACK = 0.98
"""The share of its room that text is given, since hinted text may come out wider than it measures."""
SEPARATOR = " · "
CAPTION_FONTS = ((26, 23), (25, 22), (23, 20), (21, 19), (19, 17), (17, 16))
"""The sizes to try for a headline and its reason, from the best to the least."""
LONE_HEADLINE_FONTS = ((32, 0), (30, 0), (28, 0))
"""Those to try before them, for a headline that has no reason."""
SMALLEST_UNBROKEN = 23
"""A headline shrinks to this size to stay on one line, and only then is it broken."""
CAPTION_LEADING, WIDEST_CAPTION_LEADING = 1.22, 1.36


class Slide:
    """Draws what every scene has around its diagram."""

    def __init__(self, look: Look) -> None:
        self.look, self.page = look, Page(look.resolution, look.colors)
        self.caption_top = self.page.height - FOOT - (CAPTION_ROOM if look.shows_captions else 0)
        self.stage = Box(MARGIN, HEADING + 8, self.page.width - MARGIN, self.caption_top - 8)
        self.text_width = self.stage.width * SLACK

    def heading(self, title: str, notes: Sequence[str]) -> Heading:
        """The title, or the look's own, and the conventions in force."""
        return Heading(one_line(title if self.look.title is None else self.look.title), SEPARATOR.join(notes))

    def draw_heading(self, heading: Heading, kept_clear: float = 0) -> list[Placement]:
        """The title, and under it the notes: on one line if they fit, and otherwise on two.

        The title leaves so much room at its right as is to be `kept_clear`.
        """
        typeface, width = self.page.typeface, self.text_width
        title, text = heading
        marks = self._line(title, (28, 24, 20), TITLE_Y, width - kept_clear, bold=True)
        if typeface.width(text, 15) <= width:
            return marks + self._line(text, (17, 16, 15), NOTES_Y, width, color="muted")
        for line, y in zip(typeface.wrap(text, width, SMALLEST, 2, joint=SEPARATOR), (63, 80), strict=False):
            marks += self._line(line, (SMALLEST,), y, width, color="muted")
        return marks

    def status(self, counts: str, step: int, last: int) -> list[Placement]:
        """The step and the counts at the bottom left, and the bar below them. A new digit does not move the rest.

        They are next to the caption, since a GIF must compress the one rectangle that holds all of a step's changes.
        """
        page, y = self.page, self.page.height - PROGRESS - 11
        counts_left = MARGIN + round(page.typeface.width(f"step {last:,} of {last:,}     ", STATUS_FONT))
        marks = [
            Placement(Layer.TEXT, Label(text, STATUS_FONT, "muted", align="left", prose=True), left, y)
            for text, left in ((f"step {step:,} of {last:,}", MARGIN), (counts, counts_left))
            if text
        ]
        done = 2 * round(page.width * step / max(1, last) / 2)  # Even, so that its middle is on a whole pixel.
        if done:
            marks.append(Box(0, page.height - PROGRESS, done, page.height).filled("max", Layer.PLATE))
        return marks

    def caption(self, caption: Caption) -> list[Placement]:
        """The band along the bottom, with text as large as fits. What cannot fit at all is shortened."""
        if not self.look.shows_captions:
            return []
        marks = [Box(0, self.caption_top, self.page.width, self.page.height).filled("panel")]
        lines = next(self._ways_to_set(caption), None) or self._set(caption, *CAPTION_FONTS[-1], most_lines=2)
        height = sum(line.size for line in lines)
        leading = min(WIDEST_CAPTION_LEADING, CAPTION_ROOM / max(1, height))
        top = self.caption_top + 2 + (CAPTION_ROOM - leading * height) / 2
        for line in lines:
            marks.append(Placement(Layer.TEXT, line, MARGIN, round(top + leading * line.size / 2)))
            top += leading * line.size
        return marks

    def holds(self, caption: Caption) -> bool:
        """Whether the band has room for all of a caption."""
        return next(self._ways_to_set(caption), None) is not None

    def _ways_to_set(self, caption: Caption) -> Iterator[list[Label]]:
        """Each way in which the whole caption fits the band, from the best to the worst."""
        fonts = CAPTION_FONTS if caption.reason else (*LONE_HEADLINE_FONTS, *CAPTION_FONTS)
        words = str(caption).split()
        unbroken = [(pair, 1) for pair in fonts if pair[0] >= SMALLEST_UNBROKEN]
        broken = [(pair, len(words)) for pair in CAPTION_FONTS]
        for pair, most_lines in (*unbroken, *broken):
            lines = self._set(caption, *pair, most_lines=most_lines)
            is_whole = [word for line in lines for word in line.text.split()] == words
            if is_whole and CAPTION_LEADING * sum(line.size for line in lines) <= CAPTION_ROOM:
                yield lines

    def _set(self, caption: Caption, headline_font: int, reason_font: int, most_lines: int) -> list[Label]:
        """The headline in bold, and then the reason, each on at most so many lines."""
        labels = []
        for text, font, bold in ((caption.headline, headline_font, True), (caption.reason, reason_font, False)):
            lines = self.page.typeface.wrap(text, self.text_width, font, most_lines, bold)
            labels += [Label(line, font, "ink", bold, "left", prose=True) for line in lines if line]
        return labels

    def _line(
        self, text: str, sizes: Sequence[int], y: float, width: float, *, color: str = "ink", bold: bool = False
    ) -> list[Placement]:
        """One line from the left margin, in the first of these sizes that fits, or else shortened."""
        if not text:
            return []
        typeface = self.page.typeface
        size = next((size for size in sizes if typeface.width(text, size, bold) <= width), sizes[-1])
        label = Label(typeface.shorten(text, width, size, bold), size, color, bold, "left")
        return [Placement(Layer.TEXT, label, MARGIN, y)]
