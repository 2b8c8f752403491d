"""The line that says what an edit did to the search."""

from collections.abc import Mapping, Sequence

from minimax_viz.captions.names import called, choosing, label, name
from minimax_viz.captions.narrator import Narrator
from minimax_viz.games.position import NodeId
from minimax_viz.record.recording import Node
from minimax_viz.words import count, listing

NODES_NAMED = 3
"""The most nodes that a clause names; it counts the rest."""


def what_changed(before: Narrator, after: Narrator, old_ids: Mapping[NodeId, NodeId]) -> str:
    """What is read or pruned that was not before, and what becomes of the root."""
    old_nodes = {node.path: node for node in before.recording.root.walk()}
    root = after.recording.root
    was = {node: old_nodes[old_ids[node.path]] for node in root.walk() if old_ids.get(node.path) in old_nodes}

    outcome = f"{called(root, opens_sentence=True)} {_is_worth(before, after)} {after.worth(root)}"
    if root.best and was.get(root.best) != before.recording.root.best:
        outcome += f", and {after.who(root)} {choosing(root.best)}"
    clauses = _changes_in_reading(root, was)
    sentences = [f"Now {listing(clauses)}.", f"{outcome}."] if clauses else [f"{outcome}.", _leaves_read(before, after)]
    if any(label(new) and label(old) and label(new) != label(old) for new, old in was.items()):
        sentences.insert(0, "The nodes are named afresh.")
    return " ".join(sentences)


def _is_worth(before: Narrator, after: Narrator) -> str:
    """The verb for the root's value."""
    if before.recording.values_by_player != after.recording.values_by_player:
        return "is now worth"
    if before.recording.root.value == after.recording.root.value:
        return "is still worth"
    return "is worth"  # Only the sign has changed, as between minimax's 5 and negamax's −5 for MIN.


def _changes_in_reading(root: Node, was: Mapping[Node, Node]) -> list[str]:
    """A clause on the topmost nodes that are no longer pruned, and one on those that are newly so."""
    read, pruned = [], []
    for parent in root.walk():
        if parent.is_visited and parent in was and was[parent].is_visited:
            skipped_before = [child for child in parent.children if child in was and not was[child].is_visited]
            read += [child for child in skipped_before if child.is_visited]
            pruned += [child for child in parent.children if not child.is_visited and child not in skipped_before]
    verb = "read" if all(node.leaf for node in read) else "searched"
    return [_clause(nodes, verb) for nodes, verb in ((read, verb), (pruned, "pruned")) if nodes]


def _clause(nodes: Sequence[Node], verb: str) -> str:
    """Some nodes as a subject, with a verb. Leaves of one parent are counted, with the others that fare alike."""
    parent = nodes[0].parent
    assert parent
    leaves = parent.children
    if all(node.parent == parent for node in nodes) and all(leaf.leaf for leaf in leaves):
        alike = [leaf for leaf in leaves if leaf.is_visited == nodes[0].is_visited]
        if len(alike) == len(leaves) > 1:
            return f"{'both' if len(leaves) == 2 else f'all {len(leaves)}'} leaves of {name(parent)} are {verb}"
        if len(nodes) > 1:
            return f"{len(alike)} of the {len(leaves)} leaves of {name(parent)} are {verb}"
    return f"{listing(map(called, nodes), most=NODES_NAMED)} {'are' if len(nodes) > 1 else 'is'} {verb}"


def _leaves_read(before: Narrator, after: Narrator) -> str:
    old, new = before.recording.stats.leaves, after.recording.stats.leaves
    earlier = "as before" if new == old else f"where it read {old:,}"
    return f"The search reads {count(new, 'leaf', 'leaves')}, {earlier}."
