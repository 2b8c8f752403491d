"""`growth`: how the work of a search grows with its depth."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from math import prod
from typing import TYPE_CHECKING, Any

from minimax_viz.algorithms.budget import OverBudget
from minimax_viz.algorithms.ordering import ORDERS, Order
from minimax_viz.api.request import as_position
from minimax_viz.api.search import Search
from minimax_viz.api.searches import alphabeta, minimax
from minimax_viz.canvas.chart import Chart, Curve
from minimax_viz.errors import check_options, whole_number
from minimax_viz.games.game import Game
from minimax_viz.games.position import Position
from minimax_viz.limits import MAX_NODES
from minimax_viz.scenes.look import Look
from minimax_viz.trees.tree import Tree, tree_node

if TYPE_CHECKING:
    from matplotlib.figure import Figure

ORDERING = ",\nwhich counts the ordering too"


def growth(start: Any, depth: int, **options: Any) -> Figure:
    """A chart of the leaves that minimax and alpha-beta read at each depth from 1, beside what theory predicts.

    It takes the options of `alphabeta`, and the look options `theme`, `resolution` and `title`.
    `order` is for the third curve, and is "estimate" by default. A curve stops where it needs more than `max_nodes`.
    """
    from minimax_viz.scenes.growth_chart import chart_figure
    from minimax_viz.scenes.slide import Slide

    look = Look.of({name: options.pop(name) for name in ("theme", "resolution", "title") if name in options})
    check_options(alphabeta, options)
    start, depth = as_position(start), whole_number("depth", depth, 1)
    order, notes = options.pop("order", None) or "estimate", ["Marked lines are measured; the others are estimates"]
    if options.get("evaluate") is None and _lacks_estimates(start):
        options["evaluate"] = _estimate_or_value
        notes.append("A node without an estimate scores its true value")
    curves = _measured(start, depth, order, options)
    notes.append(f"Ordering: {'your function' if callable(order) else ORDERS[order].lower()}")
    notes += [f"Only the first {most} of each position’s moves"] if (most := options.get("max_moves")) else []
    if len(curves[0].values) < depth and curves[0].name == "Minimax":
        notes.append(f"The game is over by depth {len(curves[0].values)}")
    title = f"How the work grows{f' in {start.title}' if isinstance(start, Game) else ''}"
    return chart_figure(Chart(title, notes, "Depth d", "Leaves read", curves + _theory(curves[0].values)), Slide(look))


def _measured(start: Position, depth: int, order: Order, options: dict[str, Any]) -> list[Curve]:
    """The leaves that each search reads at each depth, until the game ends or `max_nodes` runs out."""
    plain = {name: given for name, given in options.items() if name not in ("prune_on_equal", "update_first")}
    runs: tuple[tuple[Curve, Callable[..., Search], str], ...] = (
        (Curve("Minimax", (), "min", "v"), partial(minimax, **plain), ""),
        (Curve("Alpha-beta", (), "max", "o"), partial(alphabeta, **options), ""),
        (Curve("Alpha-beta with ordering", (), "chance", "s"), partial(alphabeta, order=order, **options), ORDERING),
    )
    curves: list[Curve] = []
    for curve, search, remark in runs:
        leaves: list[int] = []
        try:
            while len(leaves) < depth:
                result = search(start, len(leaves) + 1)
                if leaves and not curves and result._recording.root.height == len(leaves):
                    depth = len(leaves)  # Minimax has seen the whole game.
                else:
                    leaves.append(result.stats.leaves)
        except OverBudget:
            curve = curve._replace(
                name=f"{curve.name},\nstopped by max_nodes={options.get('max_nodes', MAX_NODES):,}{remark}"
            )
        curves.append(curve._replace(values=leaves))
    return curves


def _theory(leaves: Sequence[float]) -> list[Curve]:
    """What a tree as bushy as minimax's would give if it were uniform.

    A perfectly ordered search tries every move of one player's and a single one of the other's, and then the reverse.
    """
    if not leaves:
        return []
    b, depths = leaves[-1] ** (1 / len(leaves)), range(1, len(leaves) + 1)
    branching = [below / above for above, below in pairwise([1, *leaves])]
    fewest = [prod(branching[0:d:2]) + prod(branching[1:d:2]) - 1 for d in depths]
    return [
        Curve(f"bᵈ, with b = {b:.3g}", [b**d for d in depths], "muted", dashes="dashed"),
        Curve("Knuth-Moore minimum,\nif each level were uniform", fewest, "ink", dashes="dotted"),
    ]


def _lacks_estimates(position: Position) -> bool:
    """Whether this is an explicit tree with a node below the root that cannot be scored."""
    nodes = list(root.children) if (root := tree_node(position)) else []
    for node in nodes:
        nodes.extend(node.children)
    return any(node.value is None for node in nodes)


def _estimate_or_value(tree: Tree, player: int) -> float:
    node = tree_node(tree)
    value: float = tree.score(0) if node and node.value is not None else alphabeta(tree).value
    return -value if player else value
