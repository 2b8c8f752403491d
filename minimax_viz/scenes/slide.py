"""What surrounds the tree: the heading, the counts, the pseudocode and the caption."""

from collections.abc import Sequence

from minimax_viz.algorithms.pseudocode import CodeLine
from minimax_viz.canvas.marks import Box, Label, Layer, Placement
from minimax_viz.canvas.typeface import MONO_WIDTH, SMALLEST, Typeface
from minimax_viz.scenes.look import Look
from minimax_viz.story.beat import Caption
from minimax_viz.words import one_line

WIDTH, LEAST_HEIGHT = 1280, 600
MARGIN = 24
HEADING, CAPTION, PROGRESS = 88, 102, 5
STATUS_WIDTH = 430
CODE_FONT, CODE_PADDING = 18, 16
TREE_HEIGHT = 540
"""The room that a tree needs above the pseudocode, if it is to go there."""
SLACK = 0.98
"""Hinted text may come out this much wider than it measures."""


class Slide:
    """The page. It is 1280 units wide, unless it is so low that it needs more."""

    def __init__(self, look: Look, scale: float | None = None) -> None:
        self.look, self.typeface = look, Typeface(look.colors.font)
        pixels_wide, pixels_high = look.resolution
        self.scale = scale or min(pixels_wide / WIDTH, pixels_high / LEAST_HEIGHT)
        """Pixels to the unit."""
        self.width, self.height = pixels_wide / self.scale, pixels_high / self.scale
        self.caption_top = self.height - (CAPTION if look.captions else PROGRESS)
        self.stage = Box(MARGIN, HEADING + 8, self.width - MARGIN, self.caption_top - 14)
        self.text_width = self.stage.width * SLACK

    def heading(self, title: str, notes: Sequence[str]) -> list[Placement]:
        """The title, and under it the conventions in force."""
        title = one_line(title if self.look.title is None else self.look.title)
        marks = self._lines(title, self.text_width - STATUS_WIDTH, (28, 24, 20), 36, bold=True)
        text = " · ".join(notes)
        if self.typeface.width(text, 15) <= self.text_width:
            return marks + self._lines(text, self.text_width, (17, 16, 15), 68, color="muted")
        for index, line in enumerate(self.typeface.wrap(text, self.text_width, SMALLEST, 2, joint=" · ")):
            marks += self._lines(line, self.text_width, (SMALLEST,), 63 + 17 * index, color="muted")
        return marks

    def status(self, counts: str, step: int, last: int) -> list[Placement]:
        """The counts at the top right, and the bar along the bottom. Digits that change do not move the rest."""
        marks, x = [], self.stage.right
        parts = [(f"of {last:,}", ""), (f"step {step:,}", f"     step {last:,}"), (counts, "")]
        for text, widest in (part for part in parts if part[0]):
            marks.append(Placement(Layer.TEXT, Label(text, 17, "muted", align="right"), round(x), 37))
            x -= self.typeface.width((widest or text) + " ", 17)
        done = Box(0, self.height - PROGRESS, 2 * round(self.width * step / max(1, last) / 2), self.height)
        return marks[::-1] + ([done.filled("max", Layer.PLATE)] if done.width else [])

    def caption(self, caption: Caption) -> list[Placement]:
        """The band along the bottom, with text as large as fits."""
        if not self.look.captions:
            return []
        top, width = self.caption_top, self.text_width
        marks = [Box(0, top, self.width, self.height).filled("panel")]
        if self.typeface.width(caption.reason, 20) <= width:
            marks += self._lines(caption.headline, width, (25, 23, 21, 19, 17), top + 31, bold=True, prose=True)
            return marks + self._lines(caption.reason, width, (22, 20), top + 67, prose=True)
        marks += self._lines(caption.headline, width, (23, 21, 19, 17), top + 22, bold=True, prose=True)
        size = 19 if self.typeface.width(caption.reason, 19) <= 1.8 * width else 16
        for index, line in enumerate(self.typeface.wrap(caption.reason, width, size, 2)):
            marks += self._lines(line, width, (size,), top + 53 + 25 * index, prose=True)
        return marks

    def _lines(
        self,
        text: str,
        width: float,
        sizes: Sequence[int],
        y: float,
        *,
        color: str = "ink",
        bold: bool = False,
        prose: bool = False,
    ) -> list[Placement]:
        """One line from the left margin, in the first size that fits."""
        size = next((size for size in sizes if self.typeface.width(text, size, bold) <= width), sizes[-1])
        label = Label(self.typeface.shorten(text, width, size, bold), size, color, bold, "left", prose=prose)
        return [Placement(Layer.TEXT, label, MARGIN, y)] if text else []


class CodePanel:
    """The pseudocode, at the right of the stage, or at the foot of a tall one."""

    def __init__(self, slide: Slide, code: Sequence[CodeLine]) -> None:
        stage, self.code = slide.stage, code
        self.leading = min(32, int((stage.height - CODE_PADDING) / len(code)))
        is_tall = stage.height - self.leading * len(code) > TREE_HEIGHT
        self.font = 22 if is_tall else max(SMALLEST, min(CODE_FONT, int(self.leading / 1.35)))
        widest = max(slide.typeface.width(line.text, self.font, mono=True) for line in code)
        width, height = 2 * round(widest / 2 + CODE_PADDING), self.leading * len(code) + CODE_PADDING
        if is_tall:
            left, top = round(stage.left + (stage.width - width) / 2), round(stage.bottom - height)
        else:
            left, top = round(stage.right - width), round(stage.top + (stage.height - height) / 2)
        self.box = Box(left, top, left + width, top + height)
        self.rest = stage._replace(bottom=top - MARGIN) if is_tall else stage._replace(right=left - CODE_PADDING)
        """What is left of the stage for the tree."""

    def draw(self, cues: set[str]) -> list[Placement]:
        """The panel, with the lines of these cues lit."""
        box, marks = self.box, [self.box.filled("panel", radius=10)]
        for index, line in enumerate(self.code):
            y = round(box.top + CODE_PADDING / 2 + (index + 0.5) * self.leading)
            text = line.text.lstrip()
            x = box.left + CODE_PADDING + round((len(line.text) - len(text)) * MONO_WIDTH * self.font)
            marks.append(Placement(Layer.TEXT, Label(text, self.font, align="left", mono=True), x, y))
            if line.cue and line.cue in cues:
                half = self.leading // 2 - 1
                marks.append(
                    Box(box.left + 6, y - half, box.right - 6, y + half).filled("highlight-tint", Layer.BODY, 5)
                )
                marks.append(Box(box.left + 6, y - half, box.left + 10, y + half).filled("ink", Layer.PLATE))
        return marks
