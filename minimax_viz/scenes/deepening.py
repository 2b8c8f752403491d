"""The scene of iterative deepening: one depth after another, and then a table of what each chose."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from minimax_viz.canvas.marks import Frame, within
from minimax_viz.canvas.table import table
from minimax_viz.diagram.layout.tree_layout import MOST_STEPS
from minimax_viz.games.position import NodeId
from minimax_viz.record.log import Kind
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.panel import Panel, glyph_maker
from minimax_viz.scenes.scene import Scene, thinned
from minimax_viz.story.captions.deepening import HEADINGS, conclusion, moves_so_far, table_rows
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.tooltips import Facts


class DeepeningScene(Scene):
    """Steps are numbered through all the searches."""

    def __init__(self, narrators: Sequence[Narrator], look: Look) -> None:
        super().__init__(look)
        self.narrators = narrators
        self.title = narrators[0].heading.replace(narrators[0].title, "Iterative deepening")
        *self.starts, self.last = accumulate((len(narrator.recording) for narrator in narrators), initial=0)
        self.panels: list[Panel] = []
        room = MOST_STEPS - 1
        for left, narrator in zip(range(len(narrators), 0, -1), narrators, strict=True):
            self.panels.append(Panel(glyph_maker(narrator, self.slide, look.boards), self.slide.stage, room // left))
            room -= len(self.panels[-1].steps)
        pairs = zip(self.starts, self.panels, strict=True)
        self.shown = thinned([*(start + step for start, panel in pairs for step in panel.steps), self.last])
        self.colors = self.panels[0].colors

    def facts(self, node: NodeId) -> Facts:
        return self.panels[node[0]].facts(node[1:], self.starts[node[0]])

    def frames(self, steps: Sequence[int]) -> Iterator[Frame]:
        for before, step in zip([-2, *steps], steps, strict=False):
            yield self._summary() if step == self.last else self._frame(step, before)

    def _frame(self, step: int, before: int) -> Frame:
        number = bisect_right(self.starts, step) - 1
        panel, start = self.panels[number], self.starts[number]
        picture = panel.picture(step - start, before - start)
        notes = [*moves_so_far(self.narrators[:number]), *panel.narrator.notes(), *picture.notes]
        marks = [*self.slide.heading(f"{self.title}: depth {number + 1}", notes), *within(picture.marks, number)]
        frame = self.compose(step, marks, picture.caption, picture.counts)
        return replace(frame, is_cut=picture.event.kind == Kind.CUTOFF, glides=picture.glides)

    def _summary(self) -> Frame:
        rows, changed = table_rows(self.narrators)
        notes = ["Alpha-beta, with each depth’s best line first in the next", "Lit: the move has changed"]
        marks = self.slide.heading(self.title, [*notes, self.narrators[0].score_note()])
        marks += table(self.slide.typeface, self.slide.stage, HEADINGS, rows, changed)
        return self.compose(self.last, marks, conclusion(self.narrators), "")
