"""Decides which view shows each step, and which steps an animation plays."""

from functools import cached_property

from minimax_viz.canvas.marks import Box
from minimax_viz.diagram.best_line import hides_root_moves, summary
from minimax_viz.diagram.layout.layout import Layout
from minimax_viz.diagram.layout.path_layout import PathView
from minimax_viz.diagram.layout.tree_layout import MOST_STEPS, TreeView
from minimax_viz.diagram.nodes.labelled_node import GlyphMaker
from minimax_viz.record.node import Node
from minimax_viz.record.recording import Event
from minimax_viz.story.excerpt import Outline
from minimax_viz.story.folding import fold, spine

FOLDED_STEPS = 200
"""How many steps the path view plays of a search that has more than `MOST_STEPS`."""


class Views:
    """The tree view where it can show a step, and the path view elsewhere."""

    def __init__(self, maker: GlyphMaker, stage: Box, root: Node, most_steps: int = MOST_STEPS) -> None:
        self.maker, self.stage, self.root, self.levels = maker, stage, root, maker.look.levels
        self.most_steps = most_steps
        self.tree = None if maker.look.view == "path" else self._tree_layout()
        self.outline = self.tree.outline if self.tree else self._plan_path()
        """What an animation goes through node by node."""
        self.steps = self.outline.steps()
        self._shown = set(self.steps)

    def _tree_layout(self) -> Layout | None:
        view = TreeView(self.maker, self.stage, self.most_steps)
        if self.maker.look.view == "tree":
            return view.layout(view.folded(self.root, self.levels))
        if self.maker.faces:  # Boards leave room for too little of a folded tree.
            outline = view.unfolded(self.root, self.levels)
            return view.layout(outline) if outline else None
        outline = view.folded(self.root, self.levels)
        has_best_line = len(outline.rows) > len(spine(self.root, self.levels))
        return view.layout(outline) if has_best_line and not hides_root_moves(outline) else None

    def _plan_path(self) -> Outline:
        most = self.most_steps
        most = most if self.root.last - self.root.first < most - 1 else min(most, FOLDED_STEPS)
        return fold(self.root, lambda outline: len(outline.steps()) <= most, self.levels)

    @cached_property
    def _path(self) -> PathView:
        return PathView(self.maker, self.stage, self.root, self.root.height + 1)

    def layout(self, event: Event) -> Layout:
        """The layout in which to draw this step."""
        root, step = self.root, event.step
        inside = root.first <= step <= root.last
        if self.tree and (step in self._shown or not inside):
            return self.tree
        if step >= root.last and root.children:
            return summary(self._path, self.levels)
        # A rising value is drawn in the layout of the step before, so that nothing else moves.
        focus = (event.child or event.node) if inside else root
        unfolded = focus in self.outline.unfolded or step not in self._shown
        return self._path.layout(focus, unfolded)
