"""The line that says what an edit did to the search."""

from collections.abc import Callable, Iterator, Sequence

from minimax_viz.captions.names import called, choosing, label, name
from minimax_viz.captions.narrator import Narrator
from minimax_viz.editing.edits import Edit
from minimax_viz.record.recording import Node
from minimax_viz.words import count, listing

NODES_NAMED = 3
"""The most nodes that a clause names; it counts the rest."""

Counterpart = Callable[[Node], Node | None]
"""Gives the node of the search before that a node of the new search was, if any."""


def what_changed(before: Narrator, after: Narrator, edit: Edit) -> str:
    """What is read or pruned that was not before, and what becomes of the root."""
    old_nodes = {node.path: node for node in before.recording.root.walk()}

    def counterpart(node: Node) -> Node | None:
        path = edit.old_id(node.path) if edit.old_id else None
        return None if path is None else old_nodes.get(path)

    root = after.recording.root
    outcome = f"{called(root, opens_sentence=True)} {_is_worth(before, after)} {after.worth(root)}"
    if root.best and counterpart(root.best) != before.recording.root.best:
        outcome += f", and {after.who(root)} {choosing(root.best)}"
    renaming = "".join(_renaming(counterpart(node), node) for node in root.walk() if node.path == edit.selected)
    if clauses := list(_changes_in_reading(root, counterpart)):
        return f"{renaming}Now {listing(clauses)}. {outcome}."
    return f"{renaming}{outcome}. {_leaves_read(before, after)}"


def _is_worth(before: Narrator, after: Narrator) -> str:
    """Negamax may put the same value in other words, and then it is neither new nor as it was."""
    if before.recording.values_by_player != after.recording.values_by_player:
        return "is now worth"
    return "is still worth" if before.recording.root.value == after.recording.root.value else "is worth"


def _renaming(old: Node | None, new: Node) -> str:
    """Our letters go by place, so a node that moves gets another."""
    is_renamed = old and label(old) and label(new) and label(old) != label(new)
    return f"{name(old)} is now called {name(new)}. " if old and is_renamed else ""


def _changes_in_reading(root: Node, counterpart: Counterpart) -> Iterator[str]:
    """A clause on the topmost nodes that are no longer pruned, and one on those that are newly so."""
    read, pruned = [], []
    for node in root.walk():
        old = counterpart(node)
        if not node.parent or not node.parent.is_visited or not _was_visited(counterpart(node.parent)):
            continue
        if old and node.is_visited and not old.is_visited:
            read.append(node)
        elif not node.is_visited and (old is None or old.is_visited):
            pruned.append(node)
    if read:
        yield _all_leaves_read(read) or _clause(read, "read" if all(node.leaf for node in read) else "searched")
    if pruned:
        yield _clause(pruned, "pruned")


def _was_visited(old: Node | None) -> bool:
    return old is not None and old.is_visited


def _all_leaves_read(read: Sequence[Node]) -> str | None:
    """The clause for leaves that are the last of their parent's to be read: "both leaves of C are read"."""
    parent = read[0].parent
    assert parent
    leaves = parent.children
    if any(node.parent != parent for node in read) or not all(node.leaf and node.is_visited for node in leaves):
        return None
    return f"{'both' if len(leaves) == 2 else f'all {len(leaves)}'} leaves of {name(parent)} are read"


def _clause(nodes: Sequence[Node], verb: str) -> str:
    """Some nodes as a subject, with a verb. Unnamed leaves of one parent are counted."""
    parent = nodes[0].parent
    if parent and len(nodes) > 1 and all(node.parent == parent and node.leaf and not label(node) for node in nodes):
        return f"{len(nodes)} more leaves of {name(parent)} are {verb}"
    return f"{listing(map(called, nodes), most=NODES_NAMED)} {'are' if len(nodes) > 1 else 'is'} {verb}"


def _leaves_read(before: Narrator, after: Narrator) -> str:
    old, new = before.recording.stats.leaves, after.recording.stats.leaves
    return (
        f"The search reads {count(new, 'leaf', 'leaves')}, {'as before' if new == old else f'where it read {old:,}'}."
    )
