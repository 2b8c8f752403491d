"""Fills in what the drafts of a tree leave unsaid: names, moves, roles and probabilities."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, product
from math import isinf
from string import ascii_uppercase

from minimax_viz.errors import InputError
from minimax_viz.games.chance import share_out
from minimax_viz.games.position import CHANCE, Move
from minimax_viz.trees.forms.drafts import Draft, Payoff, mistake
from minimax_viz.words import quote

PLAYER_OF_ROLE = {"max": 0, "min": 1, "chance": CHANCE}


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
    offset: int | None
    """Where the node starts in the text that it was read from, for error messages."""
    children: tuple["TreeNode", ...] = ()


def complete(root: Draft, roles: Sequence[str] | None, players: int | None) -> tuple[TreeNode, int | None]:
    """The finished tree, and the length of its payoffs if it has any."""
    levels = [[root]]
    while below := [child for draft in levels[-1] for child in draft.children]:
        levels.append(below)
    names = letters({draft.name for level in levels for draft in level})
    rows = [[_node(draft, names) for draft in level] for level in levels]
    players = _payoff_length([node for row in rows for node in row], players)
    first = _first_player(root, players)
    for depth, (drafts, nodes) in enumerate(zip(levels, rows, strict=True)):
        next_row = iter(rows[depth + 1] if depth + 1 < len(rows) else ())
        for draft, node in zip(drafts, nodes, strict=True):
            node.player = _player(node, draft.role, first + depth, roles, players)
            if draft.children:
                node.children = tuple(next(next_row) for _ in draft.children)
                _name_moves(node)
                _weigh_moves(node)
    _refuse_infinite_averages(rows[0][0], None)
    return rows[0][0], players


def level_order(root: TreeNode) -> list[TreeNode]:
    """Every node, level by level."""
    nodes = [root]
    for node in nodes:
        nodes.extend(node.children)
    return nodes


def letters(taken: Container[str | None]) -> Iterator[str]:
    """A, B, ... Z, AA, AB, ..., passing over the names in use."""
    for length in count(1):
        yield from (name for name in map("".join, product(ascii_uppercase, repeat=length)) if name not in taken)


def _node(draft: Draft, names: Iterator[str]) -> TreeNode:
    name = next(names) if draft.name is None else draft.name
    named, labelled = draft.name is not None, draft.move is not None
    return TreeNode(name, named, draft.move, labelled, 0, draft.value, draft.probability, draft.offset)


def _payoff_length(nodes: list[TreeNode], players: int | None) -> int | None:
    """The one length of all payoffs, or None if the values are plain numbers."""
    valued = [node for node in nodes if node.value is not None]
    model = next((node.value for node in valued if isinstance(node.value, tuple)), None)
    length = players or (len(model) if model else None)
    for node in valued if length else ():
        if not isinstance(node.value, tuple) or len(node.value) != length:
            reason = f"players={players}" if players else f"the payoff {quote(model)}"
            raise mistake(
                node.offset,
                f"Node {node.name} has the value {quote(node.value)}, but {reason} calls for {length} numbers "
                "in every value. Give each one a number for every player; "
                "or, if round brackets were meant to hold children, use square ones.",
            )
    return length


def _first_player(root: Draft, players: int | None) -> int:
    """Who starts in a tree of payoffs: player 0, unless the root has a role such as "player 2", counted from 1."""
    if players is None or root.role is None or root.role in PLAYER_OF_ROLE:
        return 0
    if (number := int(root.role.removeprefix("player"))) > players:
        raise mistake(root.offset, f"The root has the role {root.role!r}, but the payoffs are for {players} players.")
    return number - 1


def _player(node: TreeNode, role: str | None, turn: int, roles: Sequence[str] | None, players: int | None) -> int:
    if players is None:
        roles = roles or ("max", "min")
        if role and role not in PLAYER_OF_ROLE:
            advice = "which is for a tree of payoffs. Use 'max', 'min' or 'chance'"
            raise mistake(node.offset, f"Node {node.name} has the role {role!r}, {advice}.")
        return PLAYER_OF_ROLE[role or roles[turn % len(roles)]]
    if roles or role not in (None, f"player {turn % players + 1}"):
        raise mistake(
            node.offset if role else None,
            f"Node {node.name} is given a role, but in a tree of payoffs the players move in turn, a level each. "
            "Leave out the roles, or use plain numbers.",
        )
    return turn % players


def usual_moves(names: Sequence[str | None]) -> list[Move]:
    """The moves of siblings that have none of their own: a name if it tells one from the others, else an index."""
    if not any(names):
        return list(range(len(names)))
    uses = Counter(names)
    return [name if name and uses[name] == 1 else index for index, name in enumerate(names)]


def _name_moves(parent: TreeNode) -> None:
    usual = usual_moves([child.name if child.named else None for child in parent.children])
    seen = set()
    for child, move in zip(parent.children, usual, strict=True):
        if not child.labelled:
            child.move = move
        if child.move in seen:
            message = f"Node {parent.name} has the move {quote(child.move)} twice. Give each its own 'move'."
            raise mistake(child.offset, message)
        seen.add(child.move)


def _weigh_moves(parent: TreeNode) -> None:
    """Give the children of a chance node probabilities that add up to 1."""
    given = [child.probability for child in parent.children if child.probability is not None]
    if parent.player != CHANCE:
        if given:
            raise mistake(
                parent.offset,
                f"The children of node {parent.name} have probabilities, but it is not a chance node. "
                "Give it the role 'chance', or leave them out.",
            )
        return
    if given and len(given) < len(parent.children):
        message = f"Only some children of chance node {parent.name} have a probability. Give all or none."
        raise mistake(parent.offset, message)
    try:
        weights = share_out(given, f"chance node {parent.name}") if given else None
    except InputError as error:
        raise mistake(parent.offset, str(error)) from None
    for index, child in enumerate(parent.children):
        child.probability = float(weights[index]) if weights else 1 / len(parent.children)


def _refuse_infinite_averages(node: TreeNode, chance: TreeNode | None) -> None:
    if chance and isinstance(node.value, float) and isinf(node.value):
        raise mistake(
            node.offset,
            f"Node {node.name} is worth {node.value}, below chance node {chance.name}. "
            "An average cannot weigh infinity: use a large number.",
        )
    for child in node.children:
        _refuse_infinite_averages(child, node if node.player == CHANCE else chance)
