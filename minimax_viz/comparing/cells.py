"""One search's share of a comparison: its name, counts and notes, and its own caption, around the room for its tree."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from minimax_viz.captions.caption import Caption
from minimax_viz.draw.frame import Heading
from minimax_viz.draw.marks import Box, Label, Layer, Placement, Stroke
from minimax_viz.draw.text import SMALLEST
from minimax_viz.scenes.slide import SEPARATOR, SLACK, Slide

TALL_CELL = 400
"""A cell higher than this has room for a whole caption. A lower one has only the headline."""
NAME_FONT, COUNTS_FONT = 19, 15
NAME_HEIGHT, NOTE_HEIGHT = 34, 18
NOTE_LINES = 2
SHORTEST_NOTE = 60
"""Notes that have less width than this are left out, since so little of them would say nothing."""
COUNTS_ROOM = 330
"""The width that the longest counts are likely to take, at the right of a name."""
WORDS_WIDTH, WORDS_MARGIN = 196, 10
"""The size of the column of words at the left of a strip."""


class CellWords(NamedTuple):
    """What a cell says in one beat."""

    step: int
    counts: str
    caption: Caption


class Cell(ABC):
    """The words around one search."""

    room: Box
    """The box that the words leave for the search's view."""

    def __init__(self, name: str, notes: Sequence[str], slide: Slide, box: Box) -> None:
        self.is_bare = slide.look.bare
        """A bare cell keeps only its name, without which nobody could tell the searches apart."""
        self.name = name
        self.notes = "" if self.is_bare else SEPARATOR.join(notes)
        self.box = box
        self.typeface = slide.page.typeface
        self.has_caption = slide.look.shows_captions

    @abstractmethod
    def surroundings(self, words: CellWords) -> list[Placement]:
        """The marks of all the cell's words in one beat."""

    def as_heading(self, words: CellWords) -> Heading:
        """The cell's words as plain text, to stand over the search on a narrow screen."""
        facts = SEPARATOR.join(filter(None, [self._counts(words), self.notes]))
        return Heading(self.name, f"{facts}\n{words.caption.headline}" if self.has_caption else facts)

    def _counts(self, words: CellWords) -> str:
        return "" if self.is_bare else f"{words.counts}{SEPARATOR}step {words.step:,}"


class GridCell(Cell):
    """A cell with the name and counts over a rule, and a caption at the foot. Notes follow the name if they fit."""

    def __init__(self, name: str, notes: Sequence[str], slide: Slide, box: Box) -> None:
        super().__init__(name, notes, slide, box)
        self.text_width = box.width * SLACK
        self.notes_left = box.left + self.typeface.width(f"{name}   ", NAME_FONT, True)
        follows_name = self.notes_left + self.typeface.width(self.notes, SMALLEST) <= box.right - COUNTS_ROOM
        self.note_lines: list[str] = []
        """The lines of notes that go under the rule."""
        if self.notes and not follows_name:
            self.note_lines = self.typeface.wrap(self.notes, self.text_width, SMALLEST, NOTE_LINES, joint=SEPARATOR)
        is_tall = box.height > TALL_CELL
        self.caption_lines = 4 if is_tall else 1
        self.leading = 23 if is_tall else 21
        self.margin = 14 if is_tall else 6
        self.leave_room(len(self.note_lines), has_caption=self.has_caption)

    def leave_room(self, note_lines: int, *, has_caption: bool) -> None:
        """Keep room for so many lines of notes, so that trees which stand side by side are given the same.

        With no such lines, as much of the notes as fits follows the name.
        """
        box = self.box
        self.has_caption = has_caption
        self.note_lines = self.note_lines[:note_lines]
        foot = self.margin + self.leading * self.caption_lines if has_caption else 0
        self.room = box._replace(top=box.top + NAME_HEIGHT + NOTE_HEIGHT * note_lines, bottom=box.bottom - foot)

    def surroundings(self, words: CellWords) -> list[Placement]:
        box, counts = self.box, self._counts(words)
        if counts and self.notes_left + self.typeface.width(counts, COUNTS_FONT) > box.right:
            counts = words.counts
        name_width = self.text_width - self.typeface.width(f"{counts}  ", COUNTS_FONT)
        name = self.typeface.shorten(self.name, name_width, NAME_FONT, True)
        marks = [
            Placement(Layer.TEXT, Label(name, NAME_FONT, bold=True, align="left"), box.left, box.top + 10),
            _rule(box.left, box.top + 25, box.width),
        ]
        if counts:
            label = Label(counts, COUNTS_FONT, "muted", align="right")
            marks.append(Placement(Layer.TEXT, label, box.right, box.top + 11))
        notes_width = box.left + name_width - self.notes_left
        if self.notes and not self.note_lines and notes_width > SHORTEST_NOTE:
            notes = self.typeface.shorten(self.notes, notes_width, SMALLEST)
            marks.append(Placement(Layer.TEXT, _note(notes), round(self.notes_left), box.top + 11))
        for line, note in enumerate(self.note_lines):
            marks.append(Placement(Layer.TEXT, _note(note), box.left, box.top + NAME_HEIGHT + 4 + NOTE_HEIGHT * line))
        for line, label in enumerate(self._caption(words.caption) if self.has_caption else []):
            y = box.bottom + 12 - self.leading * (self.caption_lines - line)
            marks.append(Placement(Layer.TEXT, label, box.left, y))
        return marks

    def _caption(self, caption: Caption) -> list[Label]:
        """As much of the search's own caption as has room: the headline first."""
        room, width, wrap = self.caption_lines, self.text_width, self.typeface.wrap
        font = 18
        if room == 1:
            font = 16 if self.typeface.width(caption.headline, 16, True) <= width else SMALLEST
        headline = wrap(caption.headline, width, font, min(2, room), True)
        reason = wrap(caption.reason, width, font, room - len(headline)) if room > len(headline) else []
        labels = [Label(line, font, bold=True, align="left", prose=True) for line in headline if line]
        return labels + [Label(line, font, align="left", prose=True) for line in reason if line]


class Strip(Cell):
    """A cell with all its words in a column at the left, so that a board and a tree have the whole height."""

    def __init__(self, name: str, notes: Sequence[str], slide: Slide, box: Box) -> None:
        super().__init__(name, notes, slide, box)
        self.room = box._replace(left=box.left + WORDS_WIDTH + WORDS_MARGIN)

    def surroundings(self, words: CellWords) -> list[Placement]:
        box, width, wrap = self.box, WORDS_WIDTH * SLACK, self.typeface.wrap
        labels = [
            Label(line, NAME_FONT, bold=True, align="left") for line in wrap(self.name, width, NAME_FONT, 3, True)
        ]
        labels += [_note(line) for line in wrap(self.notes, width, SMALLEST, 4) if line]
        labels += [_note(line) for line in wrap(self._counts(words), width, SMALLEST, 2, joint=SEPARATOR) if line]
        marks = [_rule(box.left, box.top - 6, box.width)]
        y = box.top + 2
        for label in labels:
            marks.append(Placement(Layer.TEXT, label, box.left, round(y + 0.65 * label.size)))
            y += 1.3 * label.size
        if self.has_caption:
            leading = 21
            lines = wrap(words.caption.headline, width, 16, max(1, int((box.bottom - y - 8) / leading)))
            for number, line in enumerate(filter(None, lines)):
                label = Label(line, 16, align="left", prose=True)
                marks.append(Placement(Layer.TEXT, label, box.left, round(y + 18 + number * leading)))
        return marks


def _note(text: str) -> Label:
    return Label(text, SMALLEST, "muted", align="left")


def _rule(x: float, y: float, length: float) -> Placement:
    return Placement(Layer.EDGE, Stroke((((0, 0), (length, 0)),), "faint", 1.5), x, y)
