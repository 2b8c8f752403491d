"""The scene of one search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from minimax_viz.canvas.marks import Frame
from minimax_viz.diagram.layout.tree_layout import TreeView
from minimax_viz.diagram.nodes.labelled_node import GlyphMaker
from minimax_viz.games.position import NodeId
from minimax_viz.record.log import Kind
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.panel import Panel, glyph_maker
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.slide import CodePanel
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.tooltips import Facts


class SearchScene(Scene):
    """The tree, and beside it the pseudocode if there is room."""

    def __init__(self, narrator: Narrator, look: Look, remarks: Sequence[str] = ()) -> None:
        super().__init__(look)
        self.notes = [*narrator.notes(), *remarks]
        self.narrator, maker = narrator, glyph_maker(narrator, self.slide, look.boards)
        self.code = self._code_panel(maker)
        self.panel = Panel(maker, self.code.rest if self.code else self.slide.stage)
        self.title, self.last, self.shown = narrator.heading, self.panel.last, self.panel.steps
        self.colors = self.panel.colors
        if self.code:
            self.tree_right = min(self.slide.width, self.code.rest.right + 12)

    def _code_panel(self, maker: GlyphMaker) -> CodePanel | None:
        """The pseudocode is the first thing to go when room runs out, unless it was asked for."""
        if not self.narrator.code:
            return None
        panel, wanted = CodePanel(self.slide, self.narrator.code), self.look.code
        if wanted is None:
            view, root = TreeView(maker, panel.rest), self.narrator.recording.find(self.look.root)
            wanted = bool(view.holds_whole(root, self.look.levels, view.comfortable))
        return panel if wanted else None

    def facts(self, node: NodeId) -> Facts:
        return self.panel.facts(node)

    def frames(self, steps: Sequence[int]) -> Iterator[Frame]:
        for before, step in zip([None, *steps], steps, strict=False):
            picture = self.panel.picture(step, before)
            marks = [*self.slide.heading(self.title, [*self.notes, *picture.notes]), *picture.marks]
            if self.code:
                marks += self.code.draw(self.narrator.cues(picture.event))
            frame = self.compose(step, marks, picture.caption, picture.counts)
            yield replace(frame, is_cut=picture.event.kind == Kind.CUTOFF, glides=picture.glides)
