"""The scene of one search."""

from collections.abc import Iterator, Sequence

from minimax_viz.canvas.frame import Frame, Part
from minimax_viz.diagram.layout.tree_layout import TreeLayouter
from minimax_viz.diagram.nodes.node_makers import NodeMaker
from minimax_viz.games.position import NodeId
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.panel import Panel, node_maker_for
from minimax_viz.scenes.pseudocode_box import PseudocodeBox
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.views.tree_view import TreeView
from minimax_viz.story.captions.conventions import titled
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.story import Story
from minimax_viz.story.tooltips import Tooltip

TREE_MARGIN = 12
"""The room that is kept to the right of the tree, when a narrow player leaves the pseudocode out."""


class SearchScene(Scene):
    """The tree, and beside it the pseudocode if there is room. `remarks` join the notes under the title."""

    def __init__(self, narrator: Narrator, look: Look, remarks: Sequence[str] = ()) -> None:
        super().__init__(look)
        self.story = Story(narrator, look.root, look.levels)
        self.title, self.notes = titled(narrator.title, narrator.recording), [*narrator.notes(), *remarks]
        maker = node_maker_for(self.story, self.slide)
        self.pseudocode = self._pseudocode_box(narrator, maker)
        self.panel = Panel(self.story, maker, self.slide, self.pseudocode.rest if self.pseudocode else self.slide.stage)
        self.last, self.shown, self.colors = self.story.last_step, self.panel.steps, maker.colors
        if self.pseudocode:
            self.tree_right = min(self.page.width, self.pseudocode.rest.right + TREE_MARGIN)

    def _pseudocode_box(self, narrator: Narrator, maker: NodeMaker) -> PseudocodeBox | None:
        """The pseudocode is the first thing to go when room runs out, unless it was asked for."""
        if not narrator.code or self.look.code is False:
            return None
        box = PseudocodeBox(narrator.code, self.slide.stage, self.page.typeface)
        if self.look.code or TreeView(self.story, TreeLayouter(maker, self.page.typeface, box.rest)).is_roomy():
            return box
        return None

    def tooltip(self, node: NodeId) -> Tooltip:
        return self.story.tooltip(node)

    def frames(self, steps: Sequence[int]) -> Iterator[Frame]:
        before = None
        for step in steps:
            beat, tree, glides, notes = self.panel.draw(step, before)
            parts = [(Part.SURROUNDINGS, self.slide.heading(self.title, [*self.notes, *notes])), (Part.DIAGRAM, tree)]
            if self.pseudocode:
                parts.append((Part.SURROUNDINGS, self.pseudocode.draw(beat.cues)))
            yield self.compose(step, parts, beat.caption, beat.counts, is_cut=beat.is_cut, glides=glides)
            before = step
