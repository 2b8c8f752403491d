"""The finished nodes of a tree. They are made from drafts, by filling in names, moves, roles and probabilities."""

import re
from collections import Counter, deque
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, islice, product
from math import inf
from string import ascii_uppercase
from typing import Any

from minimax_viz.errors import InputError
from minimax_viz.games.numbers import read_number
from minimax_viz.games.position import CHANCE, Move, NodeId, share_out
from minimax_viz.limits import MAX_LEVELS
from minimax_viz.progress import Meter
from minimax_viz.trees.forms.drafts import MIN_STARTS, Draft, Payoff, ReaderContext, mistake, too_deep
from minimax_viz.trees.forms.fields import refuse_probabilities_as_moves, with_probabilities
from minimax_viz.trees.forms.labels import roles_mentioned, without_role_words
from minimax_viz.trees.forms.titles_and_comments import SAYS_MIN_STARTS
from minimax_viz.words import quote

_PLAYER_OF_ROLE = {"max": 0, "min": 1, "chance": CHANCE}
ROLE_OF_PLAYER = {player: role for role, player in _PLAYER_OF_ROLE.items()}


@dataclass(slots=True, eq=False, repr=False)
class TreeNode:
    """One node of an explicit tree. Nothing changes it once `complete` has returned."""

    name: str
    named: bool
    """Whether the user chose the name."""
    move: Move
    labelled: bool
    """Whether the user chose the move."""
    player: int
    value: float | Payoff | None
    probability: float | None
    children: tuple["TreeNode", ...] = ()


def level_order(root: TreeNode) -> list[TreeNode]:
    """Every node, level by level."""
    nodes = [root]
    for node in nodes:
        nodes.extend(node.children)
    return nodes


def repeats_value(node: TreeNode) -> bool:
    """Whether a node is a leaf whose name is just its value."""
    return node.named and not node.children and read_number(node.name) == node.value


def stand_ins(root: TreeNode) -> dict[str, str]:
    """For each letter of ours that is also a move of the user's, in any letter case, a letter that nothing has."""
    nodes = level_order(root)
    moves = {str(node.move).upper() for node in nodes if node.labelled}
    clashing = [node.name for node in nodes if not node.named and node.name in moves]
    return dict(zip(clashing, letters(moves.union(node.name for node in nodes)), strict=False)) if clashing else {}


def with_node_at(root: TreeNode, path: NodeId, node: TreeNode) -> TreeNode:
    """A copy of a tree with another node at the end of a path."""
    if not path:
        return node
    children = list(root.children)
    children[path[0]] = with_node_at(children[path[0]], path[1:], node)
    return replace(root, children=tuple(children))


def with_value_at(root: TreeNode, path: NodeId, value: float | Payoff) -> TreeNode:
    """A copy of a tree with a new value at the end of a path. A name that was only the old value follows it."""
    node = line_to(root, path)[-1]
    return with_node_at(root, path, replace(node, value=value, name=f"{value}" if repeats_value(node) else node.name))


def line_to(root: TreeNode, path: NodeId) -> list[TreeNode]:
    """The nodes from the root down to the end of a path."""
    line = [root]
    for index in path:
        line.append(line[-1].children[index])
    return line


def to_rows(root: TreeNode) -> list[tuple[Any, ...]]:
    """A tree without nesting: level by level, each node's fields, with the number of its children last."""
    return [
        (node.name, node.named, node.move, node.labelled, node.player, node.value, node.probability, len(node.children))
        for node in level_order(root)
    ]


def from_rows(rows: Sequence[tuple[Any, ...]]) -> TreeNode:
    """The tree that `to_rows` turned into these rows."""
    nodes = [TreeNode(*row[:-1]) for row in rows]
    orphans = iter(nodes[1:])
    for node, row in zip(nodes, rows, strict=True):
        node.children = tuple(islice(orphans, row[-1]))
    return nodes[0]


# From drafts to nodes

_Family = tuple[TreeNode, Sequence[Draft], int | None, int, TreeNode | None]
"""A parent, its children's drafts, its offset in the text, their depth, and the nearest chance node above it."""


def complete(root: Draft, context: ReaderContext) -> tuple[TreeNode, int | None]:
    """The finished tree, and the length of its payoffs if it has any.

    It uses the drafts up as it goes down, so that a large tree is never in memory twice.
    """
    builder = _NodeBuilder(root, context)
    top = builder.node(root, 0, 0, None)
    waiting: deque[_Family] = deque([(top, root.children, root.offset, 1, None)] if root.children else [])
    root.children = ()
    with Meter("Making the tree", "nodes", root.size) as meter:
        while waiting:
            parent, drafts, offset, depth, chance_above = waiting.popleft()
            if depth > MAX_LEVELS:
                raise too_deep()
            if parent.player == CHANCE:
                chance_above = parent
                drafts = with_probabilities(drafts, parent.name, context)
            elif builder.has_words:
                refuse_probabilities_as_moves(drafts, parent.name)
            children = []
            for index, draft in enumerate(drafts):
                child = builder.node(draft, depth, index, chance_above)
                children.append(child)
                if draft.children:
                    waiting.append((child, draft.children, draft.offset, depth + 1, chance_above))
            parent.children = tuple(children)
            if builder.has_words:
                _name_moves(parent, drafts)
            if builder.has_probabilities or parent.player == CHANCE:
                _weigh_moves(parent, offset)
            meter.add(len(children))
    return top, builder.players


def letters(taken: Container[str | None]) -> Iterator[str]:
    """A, B, ... Z, AA, AB, ..., passing over the names in use."""
    for length in count(1):
        yield from (name for name in map("".join, product(ascii_uppercase, repeat=length)) if name not in taken)


class _NodeBuilder:
    """Makes a node from each draft. The drafts must come level by level, since that is the order of their letters."""

    def __init__(self, root: Draft, context: ReaderContext) -> None:
        self.context = context
        self.payoff: Payoff | None = None
        """One of the tree's payoffs, which the others must match."""
        self.has_words = False
        """Whether any node is given a name or a move."""
        self.has_probabilities = False
        names = set()
        for draft in root.walk():
            if draft.name is not None or draft.move is not None:
                self.has_words = True
                names.add(draft.name)
            if draft.probability is not None:
                self.has_probabilities = True
            if type(draft.value) is tuple:
                self.payoff = draft.value
        self.letters = letters(names)
        self.players = context.players or (len(self.payoff) if self.payoff else None)
        self.first_player = _first_player(root, self.players)
        self.turns = [_PLAYER_OF_ROLE[role] for role in context.roles or _roles_of_levels(root, context)]

    def node(self, draft: Draft, depth: int, index: int, chance_above: TreeNode | None) -> TreeNode:
        """A node without its children. Unless it is given a move, its `index` among its siblings is that for now."""
        named, labelled = draft.name is not None, draft.move is not None
        name = next(self.letters) if draft.name is None else draft.name
        if self.players:
            self._check_payoff(draft, name)
            player = self._player_with_payoffs(draft, name, depth)
        elif draft.role:
            player = _player_of_role(draft, name)
        else:
            player = self.turns[depth % len(self.turns)]
            if named and draft.children and not self.context.roles:
                player = _PLAYER_OF_ROLE[_role_of_named_node(draft, ROLE_OF_PLAYER[player], self.context)]
        if chance_above and draft.value in (inf, -inf):
            raise mistake(
                draft.offset,
                f"Node {name} is worth {draft.value}, below chance node {chance_above.name}. "
                "An average cannot weigh infinity: use a large number.",
            )
        move = draft.move if labelled else index
        return TreeNode(name, named, move, labelled, player, draft.value, draft.probability)

    def _check_payoff(self, draft: Draft, name: str) -> None:
        if draft.value is None or (isinstance(draft.value, tuple) and len(draft.value) == self.players):
            return
        reason = f"players={self.players}" if self.context.players else f"the payoff {quote(self.payoff)}"
        raise mistake(
            draft.offset,
            f"Node {name} has the value {quote(draft.value)}, but {reason} calls for {self.players} numbers "
            "in every value. Give each one a number for every player; "
            "or, if round brackets were meant to hold children, use square ones.",
        )

    def _player_with_payoffs(self, draft: Draft, name: str, depth: int) -> int:
        assert self.players
        player = (self.first_player + depth) % self.players
        if self.context.roles or (draft.role and draft.role != f"player {player + 1}"):
            raise mistake(
                draft.offset if draft.role else None,
                f"Node {name} is given a role, but in a tree of payoffs the players move in turn, a level each. "
                "Leave out the roles, or use plain numbers. For an outcome of chance, write "
                "{'probability': 0.9, 'value': 10}.",
            )
        return player


# Moves and their probabilities


def usual_moves(names: Sequence[str | None]) -> list[Move]:
    """The moves of siblings that have none of their own: a name if it tells one from the others, else an index."""
    if not any(names):
        return list(range(len(names)))
    uses = Counter(names)
    return [name if name and uses[name] == 1 else index for index, name in enumerate(names)]


def _name_moves(parent: TreeNode, drafts: Sequence[Draft]) -> None:
    """Give each child without a move its usual one, and refuse a move that two siblings share."""
    usual = usual_moves([child.name if child.named else None for child in parent.children])
    seen = set()
    for child, draft, move in zip(parent.children, drafts, usual, strict=True):
        if not child.labelled:
            child.move = move
        if child.move in seen:
            message = f"Node {parent.name} has the move {quote(child.move)} twice. Give each its own 'move'."
            raise mistake(draft.offset, message)
        seen.add(child.move)


def _weigh_moves(parent: TreeNode, offset: int | None) -> None:
    """Give the children of a chance node probabilities that add up to 1."""
    given = [child.probability for child in parent.children if child.probability is not None]
    if parent.player != CHANCE:
        if given:
            raise mistake(
                offset,
                f"The children of node {parent.name} have probabilities, but it is not a chance node. "
                "Give it the role 'chance', or leave them out.",
            )
        return
    if given and len(given) < len(parent.children):
        message = f"Only some children of chance node {parent.name} have a probability. Give all or none."
        raise mistake(offset, message)
    try:
        weights = share_out(given, f"chance node {parent.name}") if given else None
    except InputError as error:
        raise mistake(offset, str(error)) from None
    for index, child in enumerate(parent.children):
        child.probability = float(weights[index]) if weights else 1 / len(parent.children)


# Roles

_MAX_STARTS = ("max", "min")


def _first_player(root: Draft, players: int | None) -> int:
    """Who starts in a tree of payoffs: player 0, unless the root has a role such as "player 2", counted from 1."""
    if players is None or root.role is None or root.role in _PLAYER_OF_ROLE:
        return 0
    if (number := int(root.role.removeprefix("player"))) > players:
        raise mistake(root.offset, f"The root has the role {root.role!r}, but the payoffs are for {players} players.")
    return number - 1


def _player_of_role(draft: Draft, name: str) -> int:
    if draft.role is None or draft.role not in _PLAYER_OF_ROLE:
        advice = "which is for a tree of payoffs. Use 'max', 'min' or 'chance'"
        raise mistake(draft.offset, f"Node {name} has the role {draft.role!r}, {advice}.")
    return _PLAYER_OF_ROLE[draft.role]


def _roles_of_levels(root: Draft, context: ReaderContext) -> tuple[str, str]:
    """The roles that alternate down the levels if the user gave no `roles`: from MIN if the root is MIN.

    A saved tree whose root is MIN is the exception. It gives the role of every inner node, and leaves out the roles of
    leaves as if MAX started.
    """
    if not root.children or (root.role or _role_of_named_node(root, "max", context)) != "min":
        return _MAX_STARTS
    may_be_max = any(child.children and child.role in (None, "max") for child in root.children)
    if not may_be_max or all(draft.role for draft in root.walk() if draft.children):
        return _MAX_STARTS
    context.warn(
        "role",
        root.offset,
        "The root is MIN, so the levels are taken to alternate from MIN. To confirm that, give roles=('min', 'max'). "
        "For any other order, give that, or write every inner node's role.",
    )
    return MIN_STARTS


def _role_of_named_node(draft: Draft, role_of_level: str, context: ReaderContext) -> str:
    """The role of an inner node that is given none. A name such as "Minimiser" or "min2" is one, but not "min cost"."""
    name = draft.name or ""
    mentioned = roles_mentioned(name)
    if not mentioned or role_of_level in mentioned:
        return role_of_level
    is_only_role = re.fullmatch(r"[^\W\d]?\d*+", without_role_words(name)) or SAYS_MIN_STARTS.search(name)
    role = mentioned[0] if is_only_role and not _may_be_saved(draft, context) else role_of_level
    context.warn(
        "role",
        draft.offset,
        f"The node named {quote(name)} is read as {role.upper()}, by its {'level' if role == role_of_level else 'name'}"
        ". To say what it is, write A (min) in an outline, or use the key 'role'; or give every level's, as in "
        "roles=('min', 'max').",
    )
    return role


def _may_be_saved(draft: Draft, context: ReaderContext) -> bool:
    """Whether `Tree.save` may have written this node. It leaves out a role that the level gives, whatever the name."""
    return context.form != "YAML" and all(each.is_full_form for each in (draft, *draft.children))
