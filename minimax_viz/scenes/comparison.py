"""The scene of several searches side by side. Step n is each one's step n, and a last step compares the results."""

from collections.abc import Iterator, Sequence
from math import ceil

from minimax_viz.canvas.frame import Frame, Part
from minimax_viz.canvas.marks import Box, within
from minimax_viz.games.position import NodeId
from minimax_viz.scenes.comparison_cell import Cell
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.scene import Scene, thinned
from minimax_viz.story.captions.comparison import ComparisonWords
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.excerpt import MOST_STEPS
from minimax_viz.story.story import Story
from minimax_viz.story.tooltips import Tooltip

COLUMN_GAP, ROW_GAP = 28, 14
TALL_PAGE = 1000
"""On a page higher than this, even three or four searches may go one above another."""


class ComparisonScene(Scene):
    """A grid with a cell for each search."""

    def __init__(self, narrators: Sequence[Narrator], look: Look) -> None:
        super().__init__(look)
        self.words = ComparisonWords(narrators)
        self.stories = [Story(narrator, look.root, look.levels) for narrator in narrators]
        self.title, self.last = self.words.title, max(story.last_step for story in self.stories) + 1
        column_counts = (2, 1) if len(narrators) == 2 or self.page.height > TALL_PAGE else (2,)
        self.cells = max((self._grid(columns) for columns in column_counts), key=_merit)
        self.shown = thinned(sorted({self.last, *(step for cell in self.cells for step in cell.panel.steps)}))
        self.colors = list(dict.fromkeys(color for cell in self.cells for color in cell.panel.maker.colors))

    def _grid(self, columns: int) -> list[Cell]:
        stage, rows = self.slide.stage, ceil(len(self.stories) / columns)
        width, height = (stage.width + COLUMN_GAP) / columns, (stage.height + ROW_GAP) / rows
        most_steps = MOST_STEPS if self.last < MOST_STEPS else MOST_STEPS // len(self.stories)
        cells = []
        for number, story in enumerate(self.stories):
            row, column = divmod(number, columns)
            left, top = round(stage.left + column * width), round(stage.top + row * height)
            box = Box(left, top, round(left + width - COLUMN_GAP), round(top + height - ROW_GAP))
            cells.append(
                Cell(story, self.words.names[number], self.words.own_notes[number], self.slide, box, most_steps)
            )
        return cells

    def tooltip(self, node: NodeId) -> Tooltip:
        search, *path = node
        return self.stories[search].tooltip(tuple(path))

    def frames(self, steps: Sequence[int]) -> Iterator[Frame]:
        before: Sequence[int | None] = [None] * len(self.cells)
        for step in steps:
            now = [cell.step_at(step, unfold=step not in self.shown) for cell in self.cells]
            yield self._frame(step, now, before)
            before = now

    def _frame(self, step: int, now: Sequence[int], before: Sequence[int | None]) -> Frame:
        """The frame of a step, at which each search is `now` at a step of its own."""
        drawn = [cell.panel.draw(own, was) for cell, own, was in zip(self.cells, now, before, strict=True)]
        notes = dict.fromkeys([*self.words.shared_notes, *(note for each in drawn for note in each.notes)])
        parts = [(Part.SURROUNDINGS, self.slide.heading(self.title, list(notes)))]
        for number, (cell, each) in enumerate(zip(self.cells, drawn, strict=True)):
            parts += [(Part.SURROUNDINGS, cell.surroundings(each.beat)), (Part.DIAGRAM, within(each.marks, number))]
        return self.compose(
            step,
            parts,
            self.words.verdict() if step == self.last else self.words.progress(now),
            is_cut=any(each.beat.is_cut and each.beat.step == step for each in drawn),
            glides=tuple(glide for each in drawn for glide in each.glides),
        )


def _merit(cells: Sequence[Cell]) -> tuple[int, int, int]:
    """A grid is better if more of its cells have boards; then if more are whole; then if its text is larger."""
    trees = [cell.panel.views.tree for cell in cells if cell.panel.views.tree]
    fonts = [spot.node.body.size.font for tree in trees for spot in tree.layout.spots.values()]
    with_boards = sum(cell.panel.maker.makes_cards for cell in cells)
    return with_boards, sum(tree.excerpt.is_whole for tree in trees), min(fonts, default=0)
