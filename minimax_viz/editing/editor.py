"""`edit`: change a tree by hand, and watch the cuts move."""

from collections.abc import Callable
from html import escape
from typing import TYPE_CHECKING, Any

from minimax_viz.api.run import as_position
from minimax_viz.api.search import DepthFirstSearch, Search
from minimax_viz.api.searches import DEPTH_FIRST
from minimax_viz.console import fit_for_console
from minimax_viz.editing.workbench import Workbench
from minimax_viz.errors import InputError, one_of
from minimax_viz.export.live.output import Live, StillOutput
from minimax_viz.trees.tree import Tree

if TYPE_CHECKING:
    from minimax_viz.editing.widget import EditorWidget

FIRST_TREE = [[3, 5], [2, 9], [6, 1]]


def edit(tree: Any = None, algorithm: str = "alphabeta", **options: Any) -> "Editor":
    """A tree to change by hand, for a notebook cell's last line. It is searched again at each change.

    Parameters
    ----------
    tree
        Anything that `Tree` accepts, or text that `Tree.parse` reads, as the editor's own is. By default, a small tree.
    algorithm
        The name of the search to start with: any but "mcts".
    options
        Those of the search, and those of its picture. An algorithm that is chosen later gets those that it takes.

    Examples
    --------
    >>> editor = edit([[3, 5], [2, 9]], prune_on_equal=False)
    >>> editor.tree, editor.search.stats.leaves
    (Tree([[3, 5], [2, 9]]), 3)
    """
    algorithm = one_of("algorithm to edit with", algorithm, DEPTH_FIRST)
    if isinstance(tree, Search):
        raise InputError("edit takes a tree, not a search. Give it the tree, as in edit(search.position(())).")
    start = Tree.parse(tree) if isinstance(tree, str) else as_position(FIRST_TREE if tree is None else tree)
    if not isinstance(start, Tree):
        raise InputError(f"edit takes an explicit tree, such as [[3, 5], [2, 9]]; not a game of {type(tree).__name__}.")
    return Editor(Workbench(start, algorithm, options))


class Editor(Live):
    """What `edit` returns. As a notebook cell's last line, it is the widget."""

    def __init__(self, workbench: Workbench) -> None:
        self._workbench = workbench

    @property
    def tree(self) -> Tree:
        """The tree as it is now."""
        return self._workbench.tree

    @property
    def search(self) -> DepthFirstSearch:
        """The search of that tree, by the algorithm that is chosen now."""
        return self._workbench.search

    def __repr__(self) -> str:
        return fit_for_console(f"<Editor: {self._workbench.algorithm} on {self.tree!r}>")

    def _widget(self) -> "EditorWidget":
        from minimax_viz.editing.widget import EditorWidget

        return EditorWidget(self._workbench)

    def _still(self) -> StillOutput:
        text, png = self._workbench.text, self._workbench.player.still
        image = f'<img src="data:image/png;base64,{png}" alt="{escape(repr(self.search))}" style="max-width: 100%">'
        advice = (
            "Running the cell again would start over. To keep this tree, first give mv.edit this text, as a string:"
        )
        return StillOutput(f"{image}<p>{advice}</p><pre>{escape(text)}</pre>", text, png)

    def _watch(self, watcher: Callable[[], None]) -> None:
        self._workbench.watchers.append(watcher)
