"""The tree view: one excerpt for the whole animation, as large as has room."""

from typing import NamedTuple

from minimax_viz.diagram.layout.layout import Layout
from minimax_viz.diagram.layout.tree_layout import TreeLayouter
from minimax_viz.diagram.nodes.sizes import SHORT_NAME, USUAL_NAME, RowStyle
from minimax_viz.story.excerpt import MOST_STEPS, Excerpt
from minimax_viz.story.folding import Fits, fold, spine, spine_alone, whole
from minimax_viz.story.story import Story

MODEST_SIZES = 4
"""So many of the sizes, from the smallest. The largest of them is easy to read, and any larger one is a luxury."""


class Fitted(NamedTuple):
    """An excerpt of a story, with the layout of its graph."""

    excerpt: Excerpt
    layout: Layout


class TreeView:
    """Folds a story until a layouter has room for it, and until it plays in `most_steps`."""

    def __init__(self, story: Story, layouter: TreeLayouter, most_steps: int = MOST_STEPS) -> None:
        self.story, self.layouter, self.most_steps = story, layouter, most_steps
        self.modest_sizes = layouter.maker.sizes[:MODEST_SIZES]
        self.plainest_styles = layouter.maker.plainest_styles

    def is_roomy(self) -> bool:
        """Whether the whole story fits, with its names, at a size that is easy to read."""
        everything = whole(self.story.root, self.story.levels)
        return everything is not None and self._fits_in(RowStyle(self.modest_sizes[-1], USUAL_NAME))(everything)

    def unfolded(self) -> Excerpt | None:
        """The whole story, if it has room in any style."""
        everything = whole(self.story.root, self.story.levels)
        if everything and any(self._fits_in(style)(everything) for style in self.plainest_styles):
            return everything
        return None

    def folded(self) -> Excerpt:
        """What has room. A tree that must fold anyway is not also squeezed, unless its best line needs that."""
        if everything := self.unfolded():
            return everything
        root, levels = self.story.root, self.story.levels
        for size in reversed(self.modest_sizes):
            fits = self._fits_in(RowStyle(size, SHORT_NAME, even=True))
            if self.has_best_line(spine_alone(root, fits, levels)):
                return fold(root, fits, levels)
        return fold(root, self._fits_in(self.plainest_styles[0]), levels)

    def has_best_line(self, excerpt: Excerpt) -> bool:
        """Whether an excerpt reaches down to the end of the best line."""
        return len(excerpt.rows) > len(spine(self.story.root, self.story.levels))

    def fitted(self, excerpt: Excerpt | None, *, notes_first: bool = False) -> Fitted | None:
        """An excerpt with its best layout; None if there is no excerpt, or no room for it."""
        if excerpt is None:
            return None
        layout = self.layouter.layout(self.story.graph(excerpt), notes_first=notes_first)
        return Fitted(excerpt, layout) if layout else None

    def _fits_in(self, style: RowStyle) -> Fits:
        """The test of whether an excerpt has room with every row in this style."""
        story = self.story

        def fits(excerpt: Excerpt) -> bool:
            return self.layouter.fits(story.graph(excerpt), style) and len(story.steps_in(excerpt)) <= self.most_steps

        return fits
