"""The pseudocode on a slide: at the right of the stage, or at the foot of a tall one."""

from collections.abc import Container, Sequence

from minimax_viz.algorithms.pseudocode import CodeLine
from minimax_viz.canvas.marks import Box, Label, Layer, Placement
from minimax_viz.canvas.regions import Region
from minimax_viz.canvas.typeface import MONO_WIDTH, SMALLEST, Typeface
from minimax_viz.scenes.slide import MARGIN

FONT_BESIDE, FONT_BELOW = 18, 22
"""The largest text, beside the tree and below it."""
PADDING, WIDEST_LEADING = 16, 32
TREE_HEIGHT = 540
"""The room that a tree needs above the pseudocode, if that is to go below it."""


class PseudocodeBox:
    """Takes its room from a stage, and leaves the `rest` for the tree."""

    def __init__(self, code: Sequence[CodeLine], stage: Box, typeface: Typeface) -> None:
        self.code = code
        self.leading = min(WIDEST_LEADING, int((stage.height - PADDING) / len(code)))
        goes_below = stage.height - self.leading * len(code) > TREE_HEIGHT
        self.font = FONT_BELOW if goes_below else max(SMALLEST, min(FONT_BESIDE, int(self.leading / 1.35)))
        widest = max(typeface.width(line.text, self.font, mono=True) for line in code)
        width, height = 2 * round(widest / 2 + PADDING), self.leading * len(code) + PADDING
        if goes_below:
            left, top = round(stage.left + (stage.width - width) / 2), round(stage.bottom - height)
            self.rest = stage._replace(bottom=top - MARGIN)
        else:
            left, top = round(stage.right - width), round(stage.top + (stage.height - height) / 2)
            self.rest = stage._replace(right=left - PADDING)
        self.box = Box(left, top, left + width, top + height)

    def region(self, cues: Container[str]) -> Region:
        """The box, with the lines of these cues as its focus."""
        box, lit = self.box, [index for index, line in enumerate(self.code) if line.cue in cues] or [0]
        top = box.top + PADDING / 2
        focus = Box(box.left, top + lit[0] * self.leading, box.left, top + (lit[-1] + 1) * self.leading)
        return Region("code", box, focus=focus)

    def draw(self, cues: Container[str]) -> list[Placement]:
        """The pseudocode, with the lines of these cues lit."""
        box, marks = self.box, [self.box.filled("panel", radius=10)]
        for index, line in enumerate(self.code):
            y = round(box.top + PADDING / 2 + (index + 0.5) * self.leading)
            text = line.text.lstrip()
            indent = round((len(line.text) - len(text)) * MONO_WIDTH * self.font)
            label = Label(text, self.font, align="left", mono=True)
            marks.append(Placement(Layer.TEXT, label, box.left + PADDING + indent, y))
            if line.cue in cues:
                half = self.leading // 2 - 1
                band = Box(box.left + 6, y - half, box.right - 6, y + half)
                marks.append(band.filled("highlight-tint", Layer.BODY, 5))
                marks.append(band._replace(right=band.left + 4).filled("ink", Layer.PLATE))  # It shows without colour.
        return marks
