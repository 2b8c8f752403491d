"""How captions refer to nodes, moves and players."""

from minimax_viz.games.position import Position, player_name
from minimax_viz.record.node import Node
from minimax_viz.story.notation.numerals import write_probability
from minimax_viz.words import one_line, ordinal

LONGEST_NAME = 32
MOVES_QUOTED = 4
LONGEST_LINE = 64
MARKS = "●■◆★✚♥♠♣"
"""One for each player. They tell players apart where colour cannot."""


def label(node: Node) -> str | None:
    """The name to draw beside a node. A leaf's letter would only be clutter."""
    if node.written and (node.written.named or node.written.children):
        return one_line(node.written.name)
    return None


def move_label(node: Node) -> str | None:
    """The words on the edge into a node. An index or a repeat of the name would only be clutter."""
    if node.parent is None or (node.written and not node.written.labelled):
        return None
    return one_line(node.move)


def likelihood(node: Node) -> str:
    """The probability of a node, below a chance node; else nothing."""
    return (
        "" if node.parent is None or node.probability is None else write_probability(node.probability, node.parent.odds)
    )


def name(node: Node) -> str:
    """A node as a noun: "C", or "the position after f5 d6"."""
    if node.written:
        return one_line(label(node) or "the leaf", LONGEST_NAME)
    return f"the position {at(node)}" if node.parent else "the root"


def called_by_name(node: Node) -> str:
    """A node for someone who has only the picture: by its name, or a leaf by its place under its parent."""
    if label(node) or node.parent is None:
        return name(node)
    return f"the {ordinal(node.rank + 1)} leaf of {name(node.parent)}"


def at(node: Node) -> str:
    """A node as a place: "at C", or "after f5 d6"."""
    if node.written or not node.parent:
        return f"at {name(node)}"
    moves = [one_line(each.move, LONGEST_NAME) for each in node.line[1:]]
    joint = " " if all(move.isalnum() and not move.isdigit() for move in moves) else ", "
    return f"after {'… ' if len(moves) > MOVES_QUOTED else ''}{joint.join(moves[-MOVES_QUOTED:])}"


def subject(node: Node) -> str:
    """The current node as the first words of a sentence. A user's name keeps its own letter case."""
    if label(node):
        return name(node)
    return "This leaf" if node.written else "This node"


def mover(node: Node) -> str | None:
    """What the game calls the player to move."""
    known = player_name(node.recording.start, node.player)
    return one_line(known, LONGEST_NAME) if known else None


def called(start: Position, player: int) -> str:
    """What to call a player who is more than MAX or MIN. People count players from 1."""
    return one_line(player_name(start, player) or f"Player {player + 1}", LONGEST_NAME)


def mark_of(start: Position, player: int) -> str:
    """A player's mark. A name of one letter, like the X of tic-tac-toe, is its own."""
    return own if len(own := called(start, player)) == 1 else MARKS[player % len(MARKS)]


def marked(start: Position, player: int) -> str:
    """A player's mark and name."""
    return " ".join(dict.fromkeys((mark_of(start, player), called(start, player))))


def choice(root: Node) -> str:
    """The best move as a word: "f5", "B" or "2nd"."""
    best = root.best
    return one_line(move_label(best) or label(best) or ordinal(best.index + 1), LONGEST_NAME) if best else "none"


def choosing(child: Node) -> str:
    """What a player does in choosing `child`: "plays f5", or "moves to B"."""
    if move := move_label(child):
        return f"plays {one_line(move, LONGEST_NAME)}"
    return f"moves to {name(child)}" if label(child) else f"takes its {ordinal(child.index + 1)} move"


def line_of_play(nodes: list[Node], worth: str) -> str:
    """A line down the tree, from the first of `nodes`; the middle of a long one is counted."""
    if all(map(move_label, nodes[1:])):
        stops = [one_line(node.move, LONGEST_NAME) for node in nodes[1:]]
    else:
        stops = [name(node) if label(node) else f"a leaf worth {worth}" for node in nodes]
    shown = len(stops) - 1
    while shown > 1 and len(" → ".join([*stops[:shown], stops[-1]])) > LONGEST_LINE:
        shown -= 1
    if (hidden := len(stops) - shown - 1) > 1:
        stops[shown:-1] = [f"({hidden} more)"]
    return " → ".join(stops)
