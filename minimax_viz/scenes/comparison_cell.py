"""One search's share of a comparison: its name, counts and notes, its tree, and its own caption."""

from bisect import bisect_right
from collections.abc import Sequence

from minimax_viz.canvas.marks import Box, Label, Layer, Placement, Stroke
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.diagram.layout.path_layout import least_height
from minimax_viz.diagram.nodes.node_makers import NodeMaker
from minimax_viz.scenes.panel import Panel, node_maker_for
from minimax_viz.scenes.slide import SEPARATOR, SLACK, Slide
from minimax_viz.story.beat import Beat, Caption
from minimax_viz.story.story import Story

TALL_CELL = 400
"""A cell higher than this has room for a whole caption. A lower one has only the headline."""
NAME_FONT, COUNTS_FONT = 19, 15
NAME_HEIGHT, NOTE_HEIGHT = 34, 18
NOTE_LINES = 2


class Cell:
    """When room runs out, the boards go first, and then the caption."""

    def __init__(self, story: Story, name: str, notes: Sequence[str], slide: Slide, box: Box, most_steps: int) -> None:
        self.name, self.box, self.typeface = name, box, slide.page.typeface
        self.text_width = box.width * SLACK
        text = SEPARATOR.join(notes)
        self.notes = self.typeface.wrap(text, self.text_width, SMALLEST, NOTE_LINES, joint=SEPARATOR) if text else []
        if box.height > TALL_CELL:  # Every cell keeps room for its notes, so that the trees start level.
            note_lines, self.caption_lines, self.leading, margin = NOTE_LINES, 4, 23, 14
        else:
            note_lines, self.caption_lines, self.leading, margin = len(self.notes), 1, 21, 6
        if not slide.look.shows_captions:
            self.caption_lines = 0
        top = box.top + NAME_HEIGHT + NOTE_HEIGHT * note_lines
        room = box._replace(top=top, bottom=box.bottom - margin - self.leading * self.caption_lines)
        maker = node_maker_for(story, slide, room)
        if maker.makes_cards and room.height < least_height(maker, story.tree_facts):
            self.name += " (no room for boards)"
            maker = NodeMaker(self.typeface, numbers=slide.look.numbers)
        if room.height < least_height(maker, story.tree_facts):
            room, self.caption_lines = room._replace(bottom=box.bottom + 4), 0
        self.panel = Panel(story, maker, slide, room, most_steps)

    def step_at(self, step: int, unfold: bool) -> int:
        """This search's step at a step of the comparison. Unless it is to `unfold`, it waits outside a fold."""
        if unfold:
            return min(step, self.panel.story.last_step)
        steps = self.panel.steps
        return steps[max(0, bisect_right(steps, step) - 1)]

    def surroundings(self, beat: Beat, caption: Caption) -> list[Placement]:
        """The name and counts over a rule, the notes under it, and a caption at the foot."""
        box, counts = self.box, f"{beat.counts}{SEPARATOR}step {beat.step:,}"
        name_width = self.text_width - self.typeface.width(f"{counts}  ", COUNTS_FONT)
        name = self.typeface.shorten(self.name, name_width, NAME_FONT, True)
        marks = [
            Placement(Layer.TEXT, Label(name, NAME_FONT, bold=True, align="left"), box.left, box.top + 10),
            Placement(Layer.TEXT, Label(counts, COUNTS_FONT, "muted", align="right"), box.right, box.top + 11),
            Placement(Layer.EDGE, Stroke((((0, 0), (box.width, 0)),), "faint", 1.5), box.left, box.top + 25),
        ]
        for line, note in enumerate(self.notes):
            y = box.top + NAME_HEIGHT + 4 + NOTE_HEIGHT * line
            marks.append(Placement(Layer.TEXT, Label(note, SMALLEST, "muted", align="left"), box.left, y))
        for line, label in enumerate(self._caption(caption)):
            y = box.bottom + 12 - self.leading * (self.caption_lines - line)
            marks.append(Placement(Layer.TEXT, label, box.left, y))
        return marks

    def _caption(self, caption: Caption) -> list[Label]:
        """As much of the search's own caption as has room: the headline first."""
        room, width, wrap = self.caption_lines, self.text_width, self.typeface.wrap
        if room == 0:
            return []
        font = 18
        if room == 1:
            font = 16 if self.typeface.width(caption.headline, 16, True) <= width else SMALLEST
        headline = wrap(caption.headline, width, font, min(2, room), True)
        reason = wrap(caption.reason, width, font, room - len(headline)) if room > len(headline) else []
        labels = [Label(line, font, bold=True, align="left", prose=True) for line in headline if line]
        return labels + [Label(line, font, align="left", prose=True) for line in reason if line]
