"""Decides which view shows each step, and which steps an animation plays."""

from functools import cached_property

from minimax_viz.canvas.marks import Box
from minimax_viz.canvas.typeface import Typeface
from minimax_viz.diagram.layout.path_layout import PathLayouter
from minimax_viz.diagram.layout.tree_layout import TreeLayouter
from minimax_viz.diagram.nodes.node_makers import NodeMaker
from minimax_viz.scenes.views.path_view import PathView
from minimax_viz.scenes.views.result_view import fit_result
from minimax_viz.scenes.views.tree_view import Fitted, TreeView
from minimax_viz.story.excerpt import Excerpt
from minimax_viz.story.folding import fold
from minimax_viz.story.passage import Passage
from minimax_viz.story.story import Story

FOLDED_STEPS = 200
"""How many steps the path view plays of a search that has too many to play in full."""


class ViewChoice:
    """The tree view where it can show a step, and the path view elsewhere. `view` is the look option."""

    def __init__(
        self, story: Story, maker: NodeMaker, typeface: Typeface, box: Box, view: str, most_steps: int
    ) -> None:
        self.story, self.maker, self.typeface, self.box = story, maker, typeface, box
        self.tree = self._fit_tree(TreeView(story, TreeLayouter(maker, typeface, box), most_steps), view)
        """The tree view, unless the path view shows every step."""
        self.played = self.tree.excerpt if self.tree else self._fold_to_steps(most_steps)
        """What an animation goes through node by node."""

    def at(self, passage: Passage) -> Fitted:
        """What to show at the end of a passage, and where."""
        step, opened = passage.step, self.story.opens(passage, self.played)
        if self.tree and not opened and not self.story.needs_path(step, self.played):
            return self.tree
        if self.story.has_result(step):
            return self._result
        return self._path_view.fitted(self.story.path_at(step, self.played, opened=opened))

    def _fit_tree(self, tree_view: TreeView, view: str) -> Fitted | None:
        if view == "path":
            return None
        if view == "tree":
            return tree_view.fitted(tree_view.folded())
        if self.maker.makes_cards:  # Boards leave room for too little of a folded tree.
            return tree_view.fitted(tree_view.unfolded())
        excerpt = tree_view.folded()
        shows_result = tree_view.has_best_line(excerpt) and not excerpt.hides_root_moves
        return tree_view.fitted(excerpt) if shows_result else None

    def _fold_to_steps(self, most: int) -> Excerpt:
        """The story folded until it is short enough. The path view has room for any step."""
        if self.story.step_count >= most:
            most = min(most, FOLDED_STEPS)
        return fold(self.story.root, lambda excerpt: len(excerpt.steps) <= most, self.story.levels)

    @cached_property
    def _path_view(self) -> PathView:
        tree = self.story.tree_facts
        return PathView(self.story, PathLayouter(self.maker, self.typeface, self.box, tree, wanted=tree.height + 1))

    @cached_property
    def _result(self) -> Fitted:
        return fit_result(self._path_view)
