"""A story is all that the drawing needs to know of a search: a graph to show, and what it shows at each beat.

`depth_first.py` has the story of minimax and its relatives, and `by_level.py` a shorter one. A search that visits its
nodes in another order needs only another class with the members of `Story`.
"""

from collections.abc import Sequence
from typing import Any, Protocol

from minimax_viz.captions.caption import Caption
from minimax_viz.story.beat import Beat
from minimax_viz.story.folding import FoldedTree, GraphId
from minimax_viz.story.graph import ShownTree
from minimax_viz.story.pace import Pacer
from minimax_viz.story.state import Rise, TreeState
from minimax_viz.story.tooltips import Tooltip


class Story(Protocol):
    """A search in numbered steps. Step 0 is the untouched tree.

    A picture may have room for only part of the tree, so most questions come with the `folded` tree that it shows.
    """

    last_step: int

    @property
    def tree(self) -> ShownTree[Any]:
        """The nodes that there are to show. It makes the networkx graph of any folded part of them."""

    def steps(self, folded: FoldedTree[Any]) -> list[int]:
        """The steps that can be seen without opening a fold."""

    def caption(self, step: int, folded: FoldedTree[Any]) -> Caption:
        """The full caption of one step."""

    def state(self, beat: Beat, folded: FoldedTree[Any]) -> TreeState:
        """What each node shows at the end of a beat, and which values rise during it."""

    def state_while_rising(self, beat: Beat, rises: Sequence[Rise], folded: FoldedTree[Any]) -> TreeState:
        """What each node shows while the beat's values are still on their way up."""

    def things_to_see(self, beat: Beat) -> int:
        """How much is new in a beat's picture, in numbers or the like, which each take a moment to look at."""

    def pacer(self, steps: Sequence[int], *, opens_folds: bool) -> Pacer | None:
        """What groups these steps into fewer beats, at a quick pace; None if each must be a beat."""

    def notes(self) -> list[str]:
        """The options and conventions in force, for the line under the title."""

    def tooltip(self, node: GraphId, first_step: int) -> Tooltip:
        """What the player tells about a node or a fold, in a scene whose number for this story's step 0 is given."""
