"""Refuses a search that does not fit its input, and names the one that does."""

from minimax_viz.algorithms.problem import cure_for_chance
from minimax_viz.errors import InputError
from minimax_viz.games.position import CHANCE, Position, player_count
from minimax_viz.trees.tree import Tree, has_payoffs, tree_node


def require_two_sides(algorithm: str, start: Position) -> None:
    """For the searches in which one player's gain is the other's loss."""
    if has_payoffs(start):
        raise InputError(
            f"{algorithm} needs one number at each leaf, but this tree has payoffs, with a number for each player. "
            "If the round brackets hold children, use square brackets. If they are payoffs, use maxn or paranoid."
        )
    if (players := player_count(start)) > 2:
        raise InputError(f"{algorithm} is for two players, and this game has {players}. Use maxn or paranoid.")


def require_no_chance(algorithm: str, start: Position) -> None:
    """For the searches that cannot average. A game's later chance nodes are refused when they are met."""
    nodes = [root] if (root := tree_node(start)) else []
    for node in nodes:
        if node.children and node.player == CHANCE:
            raise InputError(
                f"Node {node.name} is a chance node, which {algorithm} cannot average. Use expectiminimax."
            )
        nodes.extend(node.children)
    if not root and start.player == CHANCE:
        raise InputError(
            f"The game starts at a chance node, which {algorithm} cannot average. {cure_for_chance(start)}"
        )


def require_payoffs(algorithm: str, start: Position) -> None:
    """For the search that needs a value for each player."""
    if isinstance(start, Tree) and not has_payoffs(start):
        raise InputError(
            f"{algorithm} needs a payoff at each leaf, as in [(6, 3, 1), (1, 2, 7)], but this tree has plain numbers. "
            "Use minimax or alphabeta; or, if the innermost lists are payoffs, say how many play with players=."
        )
