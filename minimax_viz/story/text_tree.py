"""A search as plain text."""

from collections.abc import Iterator

from minimax_viz.captions.names import LONGEST_NAME, count_below, likelihood, move_label, name_beside, own_name
from minimax_viz.captions.narrator import Narrator
from minimax_viz.captions.notation import Notation
from minimax_viz.record.recording import Node
from minimax_viz.story.folding import Fold, FoldedTree, fold
from minimax_viz.words import count, one_line

MOST_LINES = 70


def text_tree(narrator: Narrator) -> str:
    """The tree, a node a line and folded if large, with `*` on the best line; then the result."""
    recording = narrator.recording
    folded = fold(recording.root, lambda folded: len(folded) <= MOST_LINES)
    best_line = set(recording.best_line)

    def lines(shown: Node | Fold[Node], lead: str, indent: str) -> Iterator[str]:
        yield lead + _describe(shown, folded, narrator) + (" *" if shown in best_line else "")
        children = recording.left_to_right(folded.children_of(shown))
        for child in children:
            branch, trunk = ("└─ ", "   ") if child is children[-1] else ("├─ ", "│  ")
            yield from lines(child, indent + branch, indent + trunk)

    result = narrator.caption(recording.event(len(recording) - 1))
    return "\n".join([*lines(recording.root, "", ""), str(result)])


def _describe(shown: Node | Fold[Node], folded: FoldedTree[Node], narrator: Narrator) -> str:
    """One line, without its indent: "C MIN ≤2 (20 below)"."""
    if isinstance(shown, Fold):
        text = count(len(shown.nodes), "more move")
        is_visited = shown.nodes[0].is_visited
    else:
        text = _describe_node(shown, narrator.notation)
        is_visited = shown.is_visited
    notes = []
    if not is_visited:
        notes.append(narrator.passed_over)
    if folded.is_folded(shown):
        notes.append(count_below(shown.below, count_is_known=narrator.recording.explicit))
    return f"{text} ({', '.join(notes)})" if notes else text


def _describe_node(node: Node, notation: Notation) -> str:
    """The move that leads to a node, and its name, mover and value, as far as it has them."""
    edge = []
    if move := move_label(node):
        edge.append(one_line(move, LONGEST_NAME))
    if chance := likelihood(node):
        edge.append(f"(p={chance})")
    words = [f"{' '.join(edge)}:"] if edge else []
    if name := name_beside(node, own_name(node)):
        words.append(one_line(name, LONGEST_NAME))
    if not node.leaf:
        words.append(notation.side(node))
    value = notation.final(node) if node.is_visited else notation.unread(node)
    if value:
        words.append(value)
    return " ".join(words)
