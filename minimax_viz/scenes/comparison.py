"""The scene of several searches side by side. Step n is each one's step n, and a last step compares the results."""

from collections.abc import Sequence
from math import ceil

from minimax_viz.canvas.frame import Frame, Glide, Motion, Part
from minimax_viz.canvas.marks import Box, Placement, within
from minimax_viz.games.position import NodeId
from minimax_viz.scenes.comparison_cell import Cell
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.panel import DrawnBeat, story_for
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.schedule.selection import thinned
from minimax_viz.scenes.schedule.slot import Slot
from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.comparison import ComparisonWords
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.excerpt import MOST_STEPS
from minimax_viz.story.pace.comparison import ComparisonPacer
from minimax_viz.story.pace.pacer import Pacer
from minimax_viz.story.pace.search import SearchPacer
from minimax_viz.story.passage import Passage
from minimax_viz.story.step import Step, step_of
from minimax_viz.story.tooltips import Tooltip

COLUMN_GAP, ROW_GAP = 28, 14
TALL_PAGE = 1000
"""On a page higher than this, even three or four searches may go one above another."""


class ComparisonScene(Scene):
    """A grid with a cell for each search."""

    def __init__(self, narrators: Sequence[Narrator], look: Look) -> None:
        super().__init__(look)
        self.stories = [story_for(narrator, look) for narrator in narrators]
        self.words = ComparisonWords(narrators, [story.notes() for story in self.stories])
        self.title, self.last = self.words.title, max(story.last_step for story in self.stories) + 1
        column_counts = (2, 1) if len(narrators) == 2 or self.page.height > TALL_PAGE else (2,)
        self.cells = max((self._grid(columns) for columns in column_counts), key=_merit)
        self.shown = thinned(sorted({self.last, *(step for cell in self.cells for step in cell.panel.steps)}))
        self._shown = set(self.shown)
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

    def pacer(self, steps: Sequence[int]) -> Pacer:
        pacers = {}
        for number, cell in enumerate(self.cells):
            own = [step for step in steps if self._own_step(cell, step) == step]
            if own:
                pacers[number] = SearchPacer(cell.panel.story, own)
        return ComparisonPacer(steps, pacers, self.words, verdict=self.last)

    def words_at(self, step: int) -> str:
        passages = self._own_passages(Passage(step))
        moved_on = [(cell, own) for cell, own in zip(self.cells, passages, strict=True) if own.step == step]
        own_captions = dict.fromkeys(str(cell.panel.draw(own).beat.caption) for cell, own in moved_on)
        return " ".join([super().words_at(step), *own_captions])

    def step_of(self, step: int) -> Step:
        """That of a search which cuts at this step, or else of the first that is still running."""
        story = min(self.stories, key=lambda story: (not story.cuts_at(step), step > story.last_step))
        return step_of(story.narrator, min(step, story.last_step))

    def draw(self, slot: Slot) -> Frame:
        passage = slot.passage
        drawn = [cell.panel.draw(own) for cell, own in zip(self.cells, self._own_passages(passage), strict=True)]
        notes = dict.fromkeys([*self.words.shared_notes, *(note for each in drawn for note in each.notes)])
        parts = [(Part.SURROUNDINGS, self.slide.heading(self.title, list(notes)))]
        for number, (cell, (beat, tree, _, _)) in enumerate(zip(self.cells, drawn, strict=True)):
            # A summary speaks for all the searches, so each cell says only how its own stands.
            caption = cell.panel.story.standing(beat.step) if passage.summary else beat.caption
            parts += [(Part.SURROUNDINGS, cell.surroundings(beat, caption)), (Part.DIAGRAM, within(tree, number))]
        return self.compose(
            slot,
            parts,
            passage.summary or self._caption_of_step(slot.step, [each.beat.step for each in drawn]),
            is_cut=any(each.beat.is_cut and each.beat.step == slot.step for each in drawn),
            motion=_motion_of_all(drawn),
        )

    def _own_step(self, cell: Cell, step: int) -> int:
        return cell.step_at(step, unfold=step not in self._shown)

    def _own_passages(self, passage: Passage) -> list[Passage]:
        """What each search does in a passage of the comparison. Under a summary, only those that it names move."""
        passages = []
        for number, cell in enumerate(self.cells):
            since = None if passage.since is None else self._own_step(cell, passage.since)
            if number in passage.actors:
                passages.append(passage._replace(since=since))
            else:
                passages.append(Passage(self._own_step(cell, passage.step), None if passage.summary else since))
        return passages

    def _caption_of_step(self, step: int, own_steps: Sequence[int]) -> Caption:
        if step == self.last:
            return self.words.verdict()
        return self.words.by_level(step) if self.look.pace == "level" else self.words.progress(own_steps)


def _motion_of_all(drawn: Sequence[DrawnBeat]) -> Motion | None:
    """The motions of several searches as one. A search that has none is at rest from the start."""
    glides, diagram = list[Glide](), list[Placement]()
    for number, each in enumerate(drawn):
        glides += each.motion.glides if each.motion else ()
        diagram += within(each.motion.diagram if each.motion else each.marks, number)
    return Motion(tuple(glides), diagram) if glides else None


def _merit(cells: Sequence[Cell]) -> tuple[int, int, int]:
    """A grid is better if more of its cells have boards; then if more are whole; then if its text is larger."""
    trees = [cell.panel.views.tree for cell in cells if cell.panel.views.tree]
    fonts = [spot.node.body.size.font for tree in trees for spot in tree.layout.spots.values()]
    with_boards = sum(cell.panel.maker.makes_cards for cell in cells)
    return with_boards, sum(tree.excerpt.is_whole for tree in trees), min(fonts, default=0)
