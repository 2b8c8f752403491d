"""The pseudocode on a slide: at the right of the stage, or at the foot of a tall one."""

from collections.abc import Container, Sequence

from minimax_viz.algorithms.pseudocode import CodeLine, own_pseudocode
from minimax_viz.draw.frame import Region
from minimax_viz.draw.marks import Box, Label, Layer, Placement
from minimax_viz.draw.sizes import USUAL_NAME, RowStyle
from minimax_viz.draw.text import MONO_WIDTH, SMALLEST, Typeface
from minimax_viz.errors import InputError
from minimax_viz.scenes.choose_view import lists_terms, node_maker_for
from minimax_viz.scenes.slide import MARGIN, Slide
from minimax_viz.scenes.tree_view import TreeFitter
from minimax_viz.story.story import Story
from minimax_viz.words import count

FONT_BESIDE, FONT_BELOW = 18, 22
"""The largest text, beside the tree and below it."""
PADDING, LEAST_LEADING, WIDEST_LEADING = 16, 17, 32
TREE_HEIGHT = 540
"""The room that a tree needs above the pseudocode, if that is to go below it."""
USUAL_SHARE, LARGEST_SHARE = 0.46, 0.55
"""Shares of the stage's width. Long lines shrink to keep within the first, but if need be may take the second."""


class PseudocodeBox:
    """The part of a stage that holds the pseudocode. It leaves the `rest` of the stage for the tree."""

    def __init__(self, code: Sequence[CodeLine], stage: Box, typeface: Typeface) -> None:
        self.code = code
        leading = min(WIDEST_LEADING, int((stage.height - PADDING) / len(code)))
        goes_below = stage.height - leading * len(code) > TREE_HEIGHT
        widest = max(typeface.width(line.text, 1, mono=True) for line in code)
        if goes_below:
            largest, room = FONT_BELOW, stage.width - 2 * PADDING
        else:
            largest, room = min(FONT_BESIDE, int(leading / 1.35)), USUAL_SHARE * stage.width - 2 * PADDING
        self.font = max(SMALLEST, int(min(largest, room / widest)))
        self.leading = min(leading, round(1.8 * self.font))
        width, height = 2 * round(widest * self.font / 2 + PADDING), self.leading * len(code) + PADDING
        if goes_below:
            left, top = round(stage.left + (stage.width - width) / 2), round(stage.bottom - height)
            self.room_left = stage._replace(bottom=top - MARGIN)
        else:
            left, top = round(stage.right - width), round(stage.top + (stage.height - height) / 2)
            self.room_left = stage._replace(right=left - PADDING)
        self.box = Box(left, top, left + width, top + height)

    @property
    def is_legible(self) -> bool:
        """Whether its lines have room, one under another."""
        return self.leading >= LEAST_LEADING

    def region(self, cues: Container[str]) -> Region:
        """The box, with the lines of these cues as its focus."""
        box = self.box
        lit = [index for index, line in enumerate(self.code) if line.cue in cues] or [0]
        top = box.top + PADDING / 2
        focus = Box(box.left, top + lit[0] * self.leading, box.left, top + (lit[-1] + 1) * self.leading)
        return Region("code", box, focus=(focus,))

    def draw(self, cues: Container[str]) -> list[Placement]:
        """The pseudocode, with the lines of these cues lit."""
        box, marks = self.box, [self.box.filled("panel", radius=10)]
        for index, line in enumerate(self.code):
            y = round(box.top + PADDING / 2 + (index + 0.5) * self.leading)
            text = line.text.lstrip()
            indent = round((len(line.text) - len(text)) * MONO_WIDTH * self.font)
            label = Label(text, self.font, align="left", mono=True)
            if text:
                marks.append(Placement(Layer.TEXT, label, box.left + PADDING + indent, y))
            if line.cue in cues:
                half = self.leading // 2 - 1
                stripe = Box(box.left + 6, y - half, box.right - 6, y + half)
                marks.append(stripe.filled("highlight-tint", Layer.BODY, 5))
                marks.append(stripe._replace(right=stripe.left + 4).filled("ink", Layer.PLATE))  # For a print in grey.
        return marks


def pseudocode_for(code: Sequence[CodeLine], story: Story, slide: Slide) -> PseudocodeBox | None:
    """The box of the user's own pseudocode, or else of the algorithm's `code`.

    The algorithm's is the first thing to go when room runs out, unless it was asked for. It goes depth first, so it is
    no guide to values that rise level by level; nor has it any intervals.
    """
    look = slide.look
    if own := own_code_box(slide, slide.stage):
        return own
    if not code or look.code is False:
        return None
    box = PseudocodeBox(code, slide.stage, slide.page.typeface)
    if look.code:
        return box
    if (
        look.bare
        or look.style.has_intervals
        or look.pace == "level"
        or look.view == "board"
        or lists_terms(story, look)
    ):
        return None
    return box if box.is_legible and _is_easy_to_read(story, slide, box.room_left) else None


def own_code_box(slide: Slide, stage: Box) -> PseudocodeBox | None:
    """The box of the user's own pseudocode, if the look has any. It is refused rather than cut short."""
    if not isinstance(slide.look.code, str):
        return None
    code, typeface = own_pseudocode(slide.look.code), slide.page.typeface
    columns = max(round(typeface.width(line.text, 1, mono=True) / MONO_WIDTH) for line in code)
    most_lines = int((stage.height - PADDING) / LEAST_LEADING)
    most_columns = int((LARGEST_SHARE * stage.width - 2 * PADDING) / (MONO_WIDTH * SMALLEST))
    if len(code) > most_lines or columns > most_columns:
        raise InputError(
            f"The pseudocode has {count(len(code), 'line')} of up to {count(columns, 'column')}, but its panel has "
            f"room for {count(most_lines, 'line')} of {count(most_columns, 'column')}. Shorten it, or break its long "
            "lines. More lines fit with captions=False, or with a taller resolution."
        )
    return PseudocodeBox(code, stage, typeface)


def _is_easy_to_read(story: Story, slide: Slide, room: Box) -> bool:
    """Whether the tree loses nothing in this smaller room: all that the stage could show fits, large and with names."""
    maker = node_maker_for(story, slide, slide.stage)
    fitter = TreeFitter.of(story, maker, room)
    roomy = [RowStyle(fitter.modest_sizes[-1], USUAL_NAME)]
    if TreeFitter.of(story, maker, slide.stage).shows_horizon(maker.plainest_styles):
        return fitter.shows_horizon(roomy)
    return fitter.unfolded(roomy) is not None and fitter.unfolded(maker.legible_styles) is not None
