"""The path view: the way down to one node, with as many siblings in each row as have room."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from minimax_viz.diagram.layout.gutter import Gutter
from minimax_viz.diagram.layout.path_layout import PathLayouter
from minimax_viz.diagram.nodes.sizes import LONG_NAME, USUAL_NAME, RowStyle
from minimax_viz.scenes.views.tree_view import Fitted
from minimax_viz.story.excerpt import Excerpt, Item
from minimax_viz.story.paths import Family, Path, excerpt_of
from minimax_viz.story.story import Story

MOST_SIBLINGS = 40
"""No row has room for more, so a longer one is not even tried."""
PAGE_LENGTHS = (20, 16, 12, 10, 8, 7, 6, 5, 4, 3, 2, 1)


class PathView:
    """Fits the paths of one story into a layouter's rows."""

    def __init__(self, story: Story, layouter: PathLayouter) -> None:
        self.story, self.layouter = story, layouter
        self.fitted = lru_cache(maxsize=4)(self._fit)  # A path serves several steps running.

    def _fit(self, path: Path) -> Fitted:
        """The lowest rows of a path, with their siblings."""
        families = path.families(len(self.layouter.levels))
        bare_path = excerpt_of(families, [[family.on_path] for family in families])
        gutter = self.layouter.gutter(self.story.graph(bare_path))
        rows, styles = zip(*(self._fit_row(family, bare_path, gutter) for family in families), strict=True)
        excerpt = excerpt_of(families, rows)
        levels_above = excerpt.root.depth - path.root.depth
        return Fitted(excerpt, self.layouter.layout(self.story.graph(excerpt), styles, gutter, levels_above))

    def _fit_row(self, family: Family, bare_path: Excerpt, gutter: Gutter) -> tuple[Sequence[Item], RowStyle]:
        """The best way to show a row that has room; or else its node on the path alone."""
        for items, style in self._ways_to_show(family):
            if self.layouter.holds(self.story.vertices(items, bare_path), style, gutter):
                return items, style
        return [family.on_path], RowStyle(self.layouter.sizes[0], counts=False)

    def _ways_to_show(self, family: Family) -> Iterator[tuple[Sequence[Item], RowStyle]]:
        """From the best to the worst: all the siblings, as large as can be, and then ever shorter pages of them."""
        sizes = self.layouter.sizes
        if len(family.siblings) <= MOST_SIBLINGS:
            for size, notes_beside, name_width in product(reversed(sizes), (True, False), (LONG_NAME, USUAL_NAME)):
                yield family.siblings, RowStyle(size, name_width, even=True, notes_beside=notes_beside, fixed=True)
        for length in PAGE_LENGTHS:
            yield family.page(length), RowStyle(self.layouter.comfortable(sizes), USUAL_NAME, even=True, fixed=True)
        yield family.page(1), RowStyle(sizes[0], even=True, fixed=True)
