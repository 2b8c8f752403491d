"""The scene of iterative deepening: one depth after another, and then a table of what each chose."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from minimax_viz.canvas.frame import Frame, Part
from minimax_viz.canvas.marks import within
from minimax_viz.canvas.table import table
from minimax_viz.games.position import NodeId
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.panel import Panel, node_maker_for
from minimax_viz.scenes.scene import Scene, thinned
from minimax_viz.story.captions.conventions import titled
from minimax_viz.story.captions.deepening import HEADINGS, TABLE_NOTES, conclusion, note_on_last_choice, table_rows
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.excerpt import MOST_STEPS
from minimax_viz.story.story import Story
from minimax_viz.story.tooltips import Tooltip


class DeepeningScene(Scene):
    """Steps are numbered through all the searches, and the table has the last."""

    def __init__(self, narrators: Sequence[Narrator], look: Look) -> None:
        super().__init__(look)
        self.narrators, self.title = narrators, titled("Iterative deepening", narrators[0].recording)
        stories = [Story(narrator, look.root, look.levels) for narrator in narrators]
        *self.first_steps, self.last = accumulate((story.last_step + 1 for story in stories), initial=0)
        self.panels: list[Panel] = []
        shown: list[int] = []
        for story, first_step in zip(stories, self.first_steps, strict=True):
            # Each depth may have an equal share of the steps that the shallower ones have left.
            share = (MOST_STEPS - 1 - len(shown)) // (len(stories) - len(self.panels))
            self.panels.append(Panel(story, node_maker_for(story, self.slide), self.slide, self.slide.stage, share))
            shown += [first_step + step for step in self.panels[-1].steps]
        self.shown, self.colors = thinned([*shown, self.last]), self.panels[0].maker.colors

    def tooltip(self, node: NodeId) -> Tooltip:
        search, *path = node
        return self.panels[search].story.tooltip(tuple(path), self.first_steps[search])

    def frames(self, steps: Sequence[int]) -> Iterator[Frame]:
        before = None
        for step in steps:
            yield self._table_frame() if step == self.last else self._search_frame(step, before)
            before = step

    def _search_frame(self, step: int, before: int | None) -> Frame:
        search = bisect_right(self.first_steps, step) - 1
        first_step = self.first_steps[search]
        own_before = None if before is None else before - first_step
        beat, tree, glides, tree_notes = self.panels[search].draw(step - first_step, own_before)
        notes = [*note_on_last_choice(self.narrators[:search]), *self.narrators[search].notes(), *tree_notes]
        heading = self.slide.heading(f"{self.title}: depth {search + 1}", notes)
        parts = [(Part.SURROUNDINGS, heading), (Part.DIAGRAM, within(tree, search))]
        return self.compose(step, parts, beat.caption, beat.counts, is_cut=beat.is_cut, glides=glides)

    def _table_frame(self) -> Frame:
        rows, changed = table_rows(self.narrators)
        heading = self.slide.heading(self.title, [*TABLE_NOTES, self.narrators[0].score_note()])
        marks = table(self.page.typeface, self.slide.stage, HEADINGS, rows, changed)
        return self.compose(
            self.last, [(Part.SURROUNDINGS, heading), (Part.DIAGRAM, marks)], conclusion(self.narrators)
        )
