"""The scene of one search."""

from collections.abc import Sequence

from minimax_viz.canvas.frame import Frame, Part
from minimax_viz.canvas.marks import Box
from minimax_viz.diagram.layout.tree_layout import TreeLayouter
from minimax_viz.games.position import NodeId
from minimax_viz.scenes.board_panel import BoardPanel, needs_board_view
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.panel import Panel, node_maker_for, panel_for, story_for
from minimax_viz.scenes.pseudocode_box import PseudocodeBox
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.schedule.slot import Slot
from minimax_viz.scenes.views.tree_view import TreeView
from minimax_viz.story.captions.conventions import titled
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.pace.pacer import Pacer
from minimax_viz.story.step import Step, step_of
from minimax_viz.story.tooltips import Tooltip

TREE_MARGIN = 12
"""The room that is kept to the right of the tree, when a narrow player leaves the pseudocode out."""


class SearchScene(Scene):
    """The tree, and beside it the pseudocode if there is room. `remarks` join the notes under the title."""

    def __init__(self, narrator: Narrator, look: Look, remarks: Sequence[str] = ()) -> None:
        super().__init__(look)
        self.story = story_for(narrator, look)
        self.title, self.notes = titled(narrator.title, narrator.recording), [*self.story.notes(), *remarks]
        self.pseudocode = self._pseudocode_box(narrator)
        room = self.pseudocode.rest if self.pseudocode else self.slide.stage
        if needs_board_view(self.story, self.slide, room):
            self.panel: Panel = BoardPanel(self.story, self.slide, room)
        else:
            self.panel = panel_for(self.story, self.slide, room)
        self.last, self.shown, self.colors = self.story.last_step, self.panel.steps, self.panel.colors
        if self.pseudocode:
            self.tree_right = min(self.page.width, self.pseudocode.rest.right + TREE_MARGIN)

    def _pseudocode_box(self, narrator: Narrator) -> PseudocodeBox | None:
        """The pseudocode is the first thing to go when room runs out, unless it was asked for.

        It goes depth first, so it is no guide to values that rise level by level.
        """
        look = self.look
        if not narrator.code or look.code is False:
            return None
        box = PseudocodeBox(narrator.code, self.slide.stage, self.page.typeface)
        if look.code:
            return box
        return box if look.pace != "level" and look.view != "board" and self._is_roomy(box.rest) else None

    def _is_roomy(self, rest: Box) -> bool:
        """Whether all that the stage could show of the tree is easy to read in a part of it."""
        maker, typeface = node_maker_for(self.story, self.slide, self.slide.stage), self.page.typeface
        view = TreeView(self.story, TreeLayouter(maker, typeface, rest))
        if TreeView(self.story, TreeLayouter(maker, typeface, self.slide.stage)).shows_horizon(maker.plainest_styles):
            return view.shows_horizon([view.roomy_style])
        return view.unfolded([view.roomy_style]) is not None and view.unfolded(maker.legible_styles) is not None

    def tooltip(self, node: NodeId) -> Tooltip:
        return self.story.tooltip(node)

    def pacer(self, steps: Sequence[int]) -> Pacer:
        return self.panel.pacer(steps)

    def step_of(self, step: int) -> Step:
        return step_of(self.story.narrator, step)

    def draw(self, slot: Slot) -> Frame:
        beat, tree, motion, notes = self.panel.draw(slot.passage)
        parts = [(Part.SURROUNDINGS, self.slide.heading(self.title, [*self.notes, *notes])), (Part.DIAGRAM, tree)]
        if self.pseudocode:
            parts.append((Part.SURROUNDINGS, self.pseudocode.draw(beat.cues)))
        return self.compose(slot, parts, beat.caption, beat.counts, is_cut=beat.is_cut, motion=motion)
