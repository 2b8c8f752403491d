"""The scene of several searches side by side. Step n is each one's step n, and a last step compares the results."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from minimax_viz.canvas.marks import Box, Frame, Label, Layer, Placement, Stroke, within
from minimax_viz.canvas.typeface import SMALLEST
from minimax_viz.diagram.layout.path_layout import least_height
from minimax_viz.diagram.layout.tree_layout import MOST_STEPS
from minimax_viz.diagram.nodes.labelled_node import GlyphMaker
from minimax_viz.games.position import NodeId
from minimax_viz.record.log import Kind
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.panel import Panel, Picture, glyph_maker
from minimax_viz.scenes.scene import Scene, thinned
from minimax_viz.scenes.slide import SLACK
from minimax_viz.story.captions.comparison import Contrast
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.tooltips import Facts

GAP = 28
NOTE = 18
"""The height of a line of notes."""


class ComparisonScene(Scene):
    """A cell for each search, with its name, its tree and its own caption."""

    def __init__(self, narrators: Sequence[Narrator], look: Look) -> None:
        super().__init__(look)
        self.words = Contrast(narrators)
        self.title, self.last = self.words.title, max(len(narrator.recording) for narrator in narrators)
        grids = (2, 1) if len(narrators) == 2 or self.slide.height > 1000 else (2,)
        self.cells = max((self._cells(narrators, columns) for columns in grids), key=_merit)
        self.shown = thinned(sorted({self.last, *(step for cell in self.cells for step in cell.panel.steps)}))
        self.colors = list(dict.fromkeys(color for cell in self.cells for color in cell.panel.colors))

    def _cells(self, narrators: Sequence[Narrator], columns: int) -> list["Cell"]:
        stage, rows = self.slide.stage, ceil(len(narrators) / columns)
        width, height = (stage.width + GAP) / columns, (stage.height + GAP / 2) / rows
        most_steps = MOST_STEPS // (1 if self.last < MOST_STEPS else len(narrators))
        cells = []
        for number, (narrator, name) in enumerate(zip(narrators, self.words.names, strict=True)):
            left, top = round(stage.left + number % columns * width), round(stage.top + number // columns * height)
            box = Box(left, top, round(left + width - GAP), round(top + height - GAP / 2))
            notes = [note for note in self.words.own_notes[number] if note.lower() not in name.lower()]
            cells.append(Cell(self, narrator, name, notes, box, most_steps))
        return cells

    def facts(self, node: NodeId) -> Facts:
        return self.cells[node[0]].panel.facts(node[1:])

    def frames(self, steps: Sequence[int]) -> Iterator[Frame]:
        before: Sequence[int | None] = [None] * len(self.cells)
        shown = set(self.shown)
        for step in steps:
            now = [cell.step_at(step, unfold=step not in shown) for cell in self.cells]
            pictures = [cell.panel.picture(at, was) for cell, at, was in zip(self.cells, now, before, strict=True)]
            notes = dict.fromkeys([*self.words.shared_notes, *(note for each in pictures for note in each.notes)])
            marks = self.slide.heading(self.title, list(notes))
            for number, (cell, picture) in enumerate(zip(self.cells, pictures, strict=True)):
                marks += [*cell.surround(picture), *within(picture.marks, number)]
            caption = self.words.verdict() if step == self.last else self.words.progress(now)
            is_cut = any(each.event.kind == Kind.CUTOFF and each.event.step == step for each in pictures)
            glides = tuple(glide for picture in pictures for glide in picture.glides)
            yield replace(self.compose(step, marks, caption, ""), is_cut=is_cut, glides=glides)
            before = now


class Cell:
    """One search's share of the slide."""

    def __init__(
        self, scene: Scene, narrator: Narrator, name: str, notes: list[str], box: Box, most_steps: int
    ) -> None:
        self.name, self.box, self.typeface = name, box, scene.slide.typeface
        self.width, tall = box.width * SLACK, box.height > 400
        self.notes = self.typeface.wrap(" · ".join(notes), self.width, SMALLEST, 2, joint=" · ") if notes else []
        self.caption_lines = 0 if not scene.look.captions else 4 if tall else 1
        self.leading = 23 if tall else 21
        note_lines = 2 if tall else len(self.notes)  # Where there is room, the trees start level.
        tree = box._replace(
            top=box.top + 34 + NOTE * note_lines,
            bottom=box.bottom - (14 if tall else 6) - self.leading * self.caption_lines,
        )
        maker = glyph_maker(narrator, scene.slide, scene.look.boards)
        if maker.faces and tree.height < least_height(maker):
            self.name += " (no room for boards)"
            maker = GlyphMaker(narrator, scene.look, self.typeface, None)
        if tree.height < least_height(maker):
            tree, self.caption_lines = tree._replace(bottom=box.bottom + 4), 0
        self.panel = Panel(maker, tree, most_steps)

    def step_at(self, step: int, unfold: bool) -> int:
        """This search's step at a step of the comparison. Unless it is to `unfold`, it waits outside a fold."""
        steps = self.panel.steps
        return min(step, self.panel.last) if unfold else steps[max(0, bisect_right(steps, step) - 1)]

    def surround(self, picture: Picture) -> list[Placement]:
        """The name, counts, notes and caption."""
        box, typeface = self.box, self.typeface
        counts = f"{picture.counts} · step {picture.event.step:,}"
        name = typeface.shorten(self.name, self.width - typeface.width(f"{counts}  ", 15), 19, True)
        marks = [
            Placement(Layer.TEXT, Label(name, 19, bold=True, align="left"), box.left, box.top + 10),
            Placement(Layer.TEXT, Label(counts, 15, "muted", align="right"), box.right, box.top + 11),
            Placement(Layer.EDGE, Stroke((((0, 0), (box.width, 0)),), "faint", 1.5), box.left, box.top + 25),
        ]
        for number, note in enumerate(self.notes):
            label = Label(note, SMALLEST, "muted", align="left")
            marks.append(Placement(Layer.TEXT, label, box.left, box.top + 38 + NOTE * number))
        for number, label in enumerate(self._caption(picture)):
            marks.append(
                Placement(Layer.TEXT, label, box.left, box.bottom + 12 - self.leading * (self.caption_lines - number))
            )
        return marks

    def _caption(self, picture: Picture) -> list[Label]:
        """As much of the search's own caption as has room: the headline first."""
        (headline, reason), wrap, room = picture.caption, self.typeface.wrap, self.caption_lines
        font = 18 if room > 1 else 16 if self.typeface.width(headline, 16, True) <= self.width else SMALLEST
        first = wrap(headline, self.width, font, min(2, room), True) if room else []
        rest = wrap(reason, self.width, font, room - len(first)) if room > len(first) else []
        return [Label(line, font, bold=line in first, align="left", prose=True) for line in (*first, *rest)]


def _merit(cells: Sequence[Cell]) -> tuple[int, int, int]:
    """A grid is better if it shows more of the searches; then if its text is larger."""
    views = [cell.panel.views for cell in cells]
    fonts = [spot.glyph.body.size.font for view in views if view.tree for spot in view.tree.spots.values()]
    whole = sum(bool(view.tree and view.outline.is_whole) for view in views)
    return sum(bool(cell.panel.maker.faces) for cell in cells), whole, min(fonts, default=0)
