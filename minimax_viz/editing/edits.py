"""The changes that can be made to a tree by hand. A tree is immutable, so each gives a new one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from minimax_viz.errors import InputError
from minimax_viz.games.numbers import read_number, why_no_number
from minimax_viz.games.position import CHANCE, NodeId
from minimax_viz.trees.forms.drafts import Payoff
from minimax_viz.trees.tree import Tree, has_payoffs, rebuilt, tree_node
from minimax_viz.trees.tree_nodes import TreeNode, line_to, repeats_value, with_node_at, with_value_at
from minimax_viz.words import quote


class Edit(NamedTuple):
    """A tree after a change."""

    tree: Tree
    selected: NodeId
    """The node to go on from."""
    old_ids: dict[NodeId, NodeId]
    """The id that each node had before the change. A new node has none."""


def take_up(tree: Tree, selected: NodeId = ()) -> Edit:
    """Go on with a tree in which nothing is known to have moved. Each node stands for the one that had its place."""
    return Edit(tree, selected, {id: id for id in _ids(_root(tree))})


def set_value(tree: Tree, leaf: NodeId, text: str) -> Edit:
    """Give a leaf the number, or the payoff, that was typed."""
    value = _read_payoff(text, tree.players) if has_payoffs(tree) else _read_value(text)
    return take_up(rebuilt(with_value_at(_root(tree), leaf, value), like=tree), leaf)


def add_child(tree: Tree, path: NodeId, depth_limit: int | None) -> Edit:
    """Give a node a new last child, a leaf worth 0.

    A leaf instead hands its own value down to its first child. At the depth limit, it also keeps it as its estimate.
    """
    parent = line_to(_root(tree), path)[-1]
    siblings = parent.children
    zero = (0,) * tree.players if has_payoffs(tree) else 0
    taken = {sibling.move for sibling in siblings if sibling.labelled}
    leaf = TreeNode(
        name="",
        named=False,
        move=next(number for number in count(len(siblings) + 1) if number not in taken),
        labelled=bool(taken),
        player=_player_below(tree, path),
        value=zero if siblings else parent.value,
        probability=1 / max(len(siblings), 1) if parent.player == CHANCE else None,  # The mean of the others'.
    )
    if not siblings:
        estimate = parent.value if len(path) == depth_limit else None
        parent = replace(parent, value=estimate, named=parent.named and not repeats_value(parent))
    return _with_children(tree, path, parent, [*siblings, leaf], selected=path)


def remove(tree: Tree, path: NodeId) -> Edit:
    """Remove a node and all below it. A parent that is left childless becomes a leaf."""
    if not path:
        raise InputError("The root cannot be removed.")
    *_, parent, node = line_to(_root(tree), path)
    others = [child for child in parent.children if child is not node]
    if others:
        return _with_children(tree, path[:-1], parent, others, selected=(*path[:-1], min(path[-1], len(others) - 1)))
    while node.children:
        node = node.children[0]
    leaf = replace(parent, value=node.value if parent.value is None else parent.value)
    return _with_children(tree, path[:-1], leaf, [], selected=path[:-1])


def move(tree: Tree, path: NodeId, places: int) -> Edit:
    """Move a node so many places to the right among its siblings, or to the left if the number is negative."""
    if not path:
        raise InputError("The root has no siblings to change places with.")
    parent = line_to(_root(tree), path)[-2]
    children, place = list(parent.children), path[-1] + places
    if not 0 <= place < len(children):
        raise InputError(f"That is the {'first' if places < 0 else 'last'} of its siblings already.")
    children.insert(place, children.pop(path[-1]))
    return _with_children(tree, path[:-1], parent, children, selected=(*path[:-1], place))


def swap_players(tree: Tree, selected: NodeId) -> Edit:
    """Give each player's nodes to the next player: MAX's to MIN, and MIN's to MAX."""

    def swapped(node: TreeNode) -> TreeNode:
        player = CHANCE if node.player == CHANCE else (node.player + 1) % tree.players
        return replace(node, player=player, children=tuple(map(swapped, node.children)))

    return take_up(rebuilt(swapped(_root(tree)), like=tree), selected)


def _with_children(tree: Tree, path: NodeId, parent: TreeNode, children: Sequence[TreeNode], selected: NodeId) -> Edit:
    """The tree in which the node at `path` has other children. Their probabilities are scaled to add up to 1."""
    old_children = line_to(_root(tree), path)[-1].children
    old_ids = {id: id for id in _ids(_root(tree)) if id == path or id[: len(path)] != path}
    for place, child in enumerate(children):
        if child in old_children:
            old_place = old_children.index(child)
            old_ids |= {(*path, place, *below): (*path, old_place, *below) for below in _ids(child)}
    if parent.player == CHANCE:
        children = _with_odds_scaled(children)
    root = with_node_at(_root(tree), path, replace(parent, children=tuple(children)))
    return Edit(rebuilt(root, like=tree), selected, old_ids)


def _with_odds_scaled(outcomes: Sequence[TreeNode]) -> list[TreeNode]:
    odds = [outcome.probability or 0 for outcome in outcomes]
    if len(set(odds)) <= 1:
        return [replace(outcome, probability=None) for outcome in outcomes]  # They are equally likely.
    return [replace(outcome, probability=own / sum(odds)) for outcome, own in zip(outcomes, odds, strict=True)]


def _player_below(tree: Tree, path: NodeId) -> int:
    """Who moves at a new child: the same as at its siblings, or else the next after the last player above it."""
    line = line_to(_root(tree), path)
    if line[-1].children:
        return line[-1].children[-1].player
    movers = [node.player for node in line if node.player != CHANCE]
    return (movers[-1] + 1) % tree.players if movers else 0


def _ids(node: TreeNode) -> Iterator[NodeId]:
    """The path from a node to itself, and to each node below it."""
    yield ()
    for index, child in enumerate(node.children):
        yield from ((index, *below) for below in _ids(child))


def _root(tree: Tree) -> TreeNode:
    root = tree_node(tree)
    assert root
    return root


def _read_value(text: str) -> float:
    number = read_number(text)
    if number is None:
        raise InputError(f"{quote(text.strip())} {why_no_number(text)}. Type one such as 7, -2.5 or 1/3.")
    return number


def _read_payoff(text: str, players: int) -> Payoff:
    entries = text.strip().strip("()[]").replace(",", " ").split()
    if len(entries) != players:
        raise InputError(f"{quote(text.strip())} is not a payoff. Type {players} numbers, with spaces between them.")
    return tuple(map(_read_value, entries))
