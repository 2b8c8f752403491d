"""Explicit trees: games that are written out in full."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from os import PathLike, fspath
from pathlib import Path
from typing import Any, NoReturn

from minimax_viz.errors import InputError, warn_of_input, whole_number
from minimax_viz.files import read_file, replacing, target
from minimax_viz.games.position import Move, NodeId
from minimax_viz.garbage import garbage_collector_paused
from minimax_viz.trees.forms.any_text import clean, read_any_text
from minimax_viz.trees.forms.data import read_data
from minimax_viz.trees.forms.drafts import MIN_STARTS, Draft, ReaderContext, TextError, located
from minimax_viz.trees.forms.fields import read_role
from minimax_viz.trees.forms.flat import nested_lists, random_draft, regroup
from minimax_viz.trees.forms.titles_and_comments import apply_stated_settings
from minimax_viz.trees.saved_form import as_json
from minimax_viz.trees.tree_nodes import (
    ROLE_OF_PLAYER,
    TreeNode,
    complete,
    from_rows,
    level_order,
    to_rows,
    with_value_at,
)
from minimax_viz.words import quote

Roles = Iterable[str] | None

_PICTURES = (".gif", ".png", ".svg", ".pdf", ".pptx", ".mp4", ".html", ".graphml")


class Tree:
    """A game tree that is written out in full. It is immutable, equal by value, and a `Position`.

    Parameters
    ----------
    data
        Nested lists of numbers, from MAX's point of view. Any node may instead be a dict with the keys
        `name`, `move`, `value`, `role`, `probability` and `children`; a dict keyed by move; or a named leaf such as
        `("E", 3)`. The whole tree may also be lists that start with names, an adjacency dict or a `networkx.DiGraph`.
    roles
        One role for each level from the root, repeating. The default is `("max", "min")`.
    players
        Says that the innermost lists are payoffs, with one number for each of so many players.

    Examples
    --------
    >>> tree = Tree([[3, 5], {"name": "risky", "children": [2, 9]}])
    >>> tree.moves()
    (0, 'risky')
    >>> tree.play("risky").to_list()
    [2, 9]
    """

    _root: TreeNode
    _payoffs: int | None
    """How many numbers each payoff has; None if the values are plain numbers."""
    _cut_rules: dict[str, bool]
    """The options of alpha-beta that the tree's file called for. Equality ignores them."""

    def __init__(self, data: Any, *, roles: Roles = None, players: int | None = None) -> None:
        if isinstance(data, Tree) and roles is None and players is None:
            self.__dict__.update(data.__dict__)
            return
        if isinstance(data, str | PathLike):
            raise InputError(
                f"{quote(data)} is not a tree. Give nested lists; or use Tree.parse for text, Tree.load for a file."
            )
        context = _new_context(roles, players)
        context.cut_rules = own_cut_rules(data)
        with garbage_collector_paused():
            self._complete(_redraft(data._root) if isinstance(data, Tree) else read_data(data, context), context)
        for message in context.warnings.values():
            warn_of_input(message)

    def _complete(self, draft: Draft, context: ReaderContext) -> None:
        apply_stated_settings(draft, context)
        root, payoffs = complete(regroup(draft, context.branching) if context.branching else draft, context)
        self.__dict__.update(_root=root, _payoffs=payoffs, _cut_rules=context.cut_rules)

    @classmethod
    def parse(cls, text: str, *, roles: Roles = None, players: int | None = None, branching: int | None = None) -> Tree:
        """The tree that `text` spells: in brackets, as an outline, as flat leaves, in DOT and more. It is never run.

        Flat leaves are the children of one root, or with `branching` the leaves of a uniform tree.

        >>> Tree.parse("((3 5) (2 9))") == Tree.parse("3 5 2 9", branching=2)
        True
        """
        if not isinstance(text, str):
            raise InputError(f"Tree.parse reads text, not {quote(text)}. Give Python data to Tree itself.")
        return cls._read(text, None, roles=roles, players=players, branching=branching)[0]

    @classmethod
    def load(
        cls, path: str | PathLike[str], *, roles: Roles = None, players: int | None = None, branching: int | None = None
    ) -> Tree:
        """The tree in a file: in any form that `parse` reads, or in YAML."""
        return cls._read(read_file(path), path, roles=roles, players=players, branching=branching)[0]

    @classmethod
    def _read(cls, text: str, path: str | PathLike[str] | None, **options: Any) -> tuple[Tree, ReaderContext]:
        """The tree in a text, and how it was read. Errors and warnings name the place, and the file if there is one."""
        tree = object.__new__(cls)
        context = _new_context(**options)
        context.text = clean(text)
        source = "" if path is None else f"{fspath(path)}: "
        try:
            draft = read_any_text(context, Path(path or "").suffix.lower())  # A library's parser may leave cycles.
            with garbage_collector_paused():
                tree._complete(draft, context)
        except InputError as error:
            offset = error.offset if isinstance(error, TextError) else None
            raise InputError(source + located(context.text, offset, str(error))) from None
        for message in context.warnings.values():
            warn_of_input(source + message)
        return tree, context

    @classmethod
    def from_leaves(
        cls, values: Iterable[Any], branching: int = 2, *, roles: Roles = None, players: int | None = None
    ) -> Tree:
        """The uniform tree with these leaves, from left to right.

        >>> Tree.from_leaves([3, 5, 2, 9])
        Tree([[3, 5], [2, 9]])
        """
        branching = whole_number("branching", branching, 2)
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise InputError(f"The leaves must be a list of numbers, not {quote(values)}.")
        return cls(nested_lists(values, branching), roles=roles, players=players)

    @classmethod
    def random(
        cls, depth: int, branching: int, *, seed: int | None = None, roles: Roles = None, players: int | None = None
    ) -> Tree:
        """A uniform tree with leaves from 0 to 20. A seed gives the same tree on every machine and release.

        >>> Tree.random(2, 2, seed=1)
        Tree([[2, 17], [16, 5]])
        """
        depth, branching = whole_number("depth", depth, 0), whole_number("branching", branching, 1)
        tree = object.__new__(cls)
        context = _new_context(roles, players)
        seed = None if seed is None else whole_number("seed", seed, 0)
        with garbage_collector_paused():
            tree._complete(random_draft(depth, branching, context.players, seed), context)
        return tree

    def to_list(self) -> Any:
        """The leaf values as new nested lists, without names, roles or estimates."""
        return _nested(self._root)

    def save(self, path: str | PathLike[str]) -> Path:
        """Write the tree as JSON in the full form, which `load` reads back equal. Returns the path."""
        file = target(path)
        if file.suffix.lower() in _PICTURES:
            raise InputError(
                f"A tree is saved as JSON, so {file.name!r} would not open. "
                "Name it 'tree.json'; or for a picture, save a search, as in minimax(tree).save(path)."
            )
        data = as_json(self._root, payoffs=self._payoffs is not None)
        with replacing(file) as stream:
            stream.write(data)
        if self._cut_rules:
            options = ", ".join(f"{rule}={given}" for rule, given in self._cut_rules.items())
            warn_of_input(f"{file.name} cannot keep its test's rules for cuts. When you search it, give {options}.")
        return file

    @property
    def name(self) -> str:
        """The name of the root."""
        return self._root.name

    @property
    def player(self) -> int:
        """Who moves at the root: 0 for MAX, 1 for MIN, or `CHANCE`."""
        return self._root.player

    @property
    def players(self) -> int:
        """How many play: 2, or the length of the payoffs."""
        return self._payoffs or 2

    def moves(self) -> tuple[Move, ...]:
        """The moves at the root, from left to right."""
        return tuple([child.move for child in self._root.children])

    def play(self, move: Move) -> Tree:
        """The subtree that `move` leads to."""
        return tree_of(self._child(move), like=self)

    def probability(self, move: Move) -> float | None:
        """How likely `move` is, if the root is a chance node."""
        return self._child(move).probability

    def score(self, player: int) -> float:
        """The root's value, or its estimate, from that player's point of view."""
        value = self._root.value
        if value is None:
            raise InputError(
                f"The search must score node {self.name}, which has no estimate. A depth limit, deepen and "
                "order='estimate' each need one: give that node a 'value', or pass evaluate=."
            )
        if isinstance(value, tuple):
            return value[player]
        return value if player == 0 else -value

    @cached_property
    def _children(self) -> dict[Move, TreeNode]:
        return {child.move: child for child in self._root.children}

    def _child(self, move: Move) -> TreeNode:
        try:
            return self._children[move]
        except (KeyError, TypeError):
            raise InputError(f"Node {self.name} has no move {quote(move)}. It has {quote(self.moves())}.") from None

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A Tree cannot be changed. Make a new one.")

    def __getstate__(self) -> dict[str, Any]:
        """The tree as flat rows for `pickle` and `copy`, which would otherwise recurse several calls deep a level."""
        return {"rows": to_rows(self._root), "payoffs": self._payoffs, "cut_rules": self._cut_rules}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(_root=from_rows(state["rows"]), _payoffs=state["payoffs"], _cut_rules=state["cut_rules"])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tree) and _flat(self._root) == _flat(other._root)

    def __hash__(self) -> int:
        return hash(_flat(self._root))

    def __repr__(self) -> str:
        text = repr(self.to_list())
        role = ROLE_OF_PLAYER.get(self.player, "max")
        suffix = "" if role == "max" or self._payoffs else f", {role} at the root"
        return f"Tree({text if len(text) <= 400 else text[:400] + '...'}{suffix})"


# For the rest of the package


def tree_node(position: object) -> TreeNode | None:
    """The root of an explicit tree, with all that is known of it; None for any other position."""
    return position._root if isinstance(position, Tree) else None


def tree_of(root: TreeNode, like: Tree | None = None) -> Tree:
    """The tree below a finished node. If it is made from the tree `like`, it keeps that one's payoffs and rules."""
    tree = object.__new__(Tree)
    if like is None:
        tree.__dict__.update(_root=root, _payoffs=None, _cut_rules={})
    else:
        tree.__dict__.update(_root=root, _payoffs=like._payoffs, _cut_rules=like._cut_rules)
    return tree


def own_cut_rules(position: object) -> dict[str, bool]:
    """The options of alpha-beta that a position brings along. Only the tree of a CS188 test has any."""
    return position._cut_rules if isinstance(position, Tree) else {}


def with_leaf(tree: Tree, path: NodeId, value: float) -> Tree:
    """A copy of a tree with a new value for the leaf at `path`."""
    return tree_of(with_value_at(tree._root, path, value), like=tree)


def rebuilt(root: TreeNode, like: Tree) -> Tree:
    """The tree `like`, after nodes were changed, added, removed or moved. Our letters and moves are given afresh."""
    tree, context = object.__new__(Tree), _new_context(None, like._payoffs)
    draft = _redraft(root, with_roles=not like._payoffs)
    if like._payoffs:
        draft.role = f"player {root.player + 1}"
    context.cut_rules = like._cut_rules
    tree._complete(draft, context)
    return tree


def as_text(tree: Tree) -> str:
    """Text that `Tree.parse` reads back equal: nested lists if they say it all, or else what `save` writes."""
    lists = tree.to_list()
    if tree == Tree(lists, players=tree._payoffs):
        return str(lists)
    if not tree._payoffs and tree == Tree(lists, roles=MIN_STARTS):
        return f"MIN: {lists}"
    return as_json(tree._root, payoffs=tree._payoffs is not None).decode().strip()


def down_to(tree: Tree, depth: int) -> Tree:
    """A copy of a tree that ends at `depth`. The estimates of the nodes there become the values of leaves."""

    def cut(node: TreeNode, levels: int) -> TreeNode:
        return replace(node, children=tuple(cut(child, levels - 1) for child in node.children) if levels else ())

    return tree_of(cut(tree._root, depth), like=tree)


def has_payoffs(position: object) -> bool:
    """Whether this is an explicit tree whose values have an entry for each player."""
    return isinstance(position, Tree) and position._payoffs is not None


def _new_context(roles: Roles = None, players: int | None = None, branching: int | None = None) -> ReaderContext:
    """The context for reading a tree with these options, which it checks."""
    return ReaderContext(
        _read_roles(roles),
        None if players is None else whole_number("players", players, 2),
        None if branching is None else whole_number("branching", branching, 2),
    )


def _read_roles(roles: Roles) -> list[str] | None:
    if roles is None:
        return None
    names = roles.replace(",", " ").split() if isinstance(roles, str) else roles
    if not isinstance(names, Iterable) or not (names := list(names)):
        raise InputError(f"roles must name one role a level, as in ('max', 'min'), not {quote(roles)}.")
    return [read_role(name, "roles") for name in names]


def _nested(node: TreeNode) -> Any:
    return list(map(_nested, node.children)) if node.children else node.value


def _redraft(node: TreeNode, with_roles: bool = False) -> Draft:
    """The draft of a finished node. Without its roles, it can be given new ones."""
    name, move = node.name if node.named else None, node.move if node.labelled else None
    draft = Draft(node.value, name=name, move=move, probability=node.probability, is_full_form=node.labelled)
    draft.role = ROLE_OF_PLAYER[node.player] if with_roles else None
    return draft.adopt([_redraft(child, with_roles) for child in node.children])


def _flat(root: TreeNode) -> tuple[object, ...]:
    """The data by which trees are compared and hashed, level by level."""
    nodes = level_order(root)
    edges = [(node.move, node.probability) for node in nodes[1:]]
    return (*edges, *((node.name, node.player, node.value, len(node.children)) for node in nodes))
