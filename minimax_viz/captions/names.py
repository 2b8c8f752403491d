"""How pictures and sentences refer to nodes, moves, players and lines of play."""

from collections.abc import Sequence

from minimax_viz.captions.numerals import write_probability
from minimax_viz.games.position import CHANCE, Position, player_name
from minimax_viz.record.base import BaseNode
from minimax_viz.record.reasons import own_turn, ties
from minimax_viz.record.recording import Node
from minimax_viz.trees.tree_nodes import repeats_value
from minimax_viz.words import count, listing, one_line, ordinal

LONGEST_NAME = 32
EMBLEMS = "●■◆★✚♥♠♣"
"""A character for each player, to tell players apart where colour cannot."""


# In a picture


def label(node: BaseNode) -> str | None:
    """The name by which a picture and its captions know a node. A leaf's letter would only be clutter."""
    if not node.goes_by_position and node.written and (node.written.named or node.written.children):
        return own_name(node)
    return None


def own_name(node: BaseNode) -> str | None:
    """The name of a node in an explicit tree, unless it only repeats a leaf's value, as an id in DOT may.

    No letter of ours is used that is also a move. Such a node goes by its move, or by another letter, or is "the root".
    """
    if node.goes_by_position or node.written is None or repeats_value(node.written):
        return None
    if goes_by_move(node):
        assert node.parent
        above = own_name(node.parent) if node.parent.parent else None
        return f"{above}→{move_label(node)}" if above else move_label(node)
    if stand_in := node.recording.stand_ins.get(node.written.name):
        return stand_in if node.parent else None
    return one_line(node.written.name)


def goes_by_move(node: BaseNode) -> bool:
    """Whether a node is named after the move to it. That is so in a tree where our letters could be taken for moves."""
    written = node.written
    return bool(written and not written.named and move_label(node) and node.recording.stand_ins)


def name_beside(node: BaseNode, name: str | None) -> str:
    """What to write beside a node that has this name. If it goes by its move, that is on its edge already."""
    return "" if name is None or goes_by_move(node) else name


def move_label(node: BaseNode) -> str | None:
    """The words on the edge into a node. An index or a repeat of the name would only be clutter."""
    if node.parent is None or (node.written and not node.written.labelled):
        return None
    return one_line(node.move)


def likelihood(node: Node) -> str:
    """The probability of a node, below a chance node; else nothing."""
    if node.parent is None or node.probability is None:
        return ""
    return write_probability(node.probability, node.parent.common_denominator)


def mover_name(node: BaseNode) -> str | None:
    """What the game calls the player to move, if it has names for its players."""
    if node.written and node.goes_by_position:  # A traced call may take another's side, but its position knows.
        return player_name_or("", node.game_position, node.game_position.player) or None
    return player_name_or("", node.recording.start, node.player) or None


def player_name_or(otherwise: str, start: Position, player: int) -> str:
    """What the game calls a player, or these words if it does not say."""
    return one_line(player_name(start, player) or otherwise, LONGEST_NAME)


def name_of_player(start: Position, player: int) -> str:
    """A player's own name, where MAX and MIN will not do: the game's, or else a number. People count from 1."""
    return player_name_or(f"Player {player + 1}", start, player)


def emblem(start: Position, player: int) -> str:
    """The character that stands for a player. A name of one letter, like the X of tic-tac-toe, stands for itself."""
    name = name_of_player(start, player)
    return name if len(name) == 1 else EMBLEMS[player % len(EMBLEMS)]


def emblem_and_name(start: Position, player: int) -> str:
    """A player as a row's title or a key gives it: "■ Player 2"."""
    name = name_of_player(start, player)
    return name if len(name) == 1 else f"{emblem(start, player)} {name}"


# In a sentence

MOVES_QUOTED = 4
"""A place in a game is given by no more than this many of the moves that led there."""
LONGEST_LINE = 64
"""The most characters in a line of play, before its middle is left out."""
MOVES_IN_A_WAY = 9
"""The most moves that are given of each way to a position, if the two begin alike."""
VALUES_LISTED = 6
"""A caption counts a node's children, rather than list their values, if they are more than this."""
EXTREME = {"max": "largest", "min": "smallest"}


def name(node: BaseNode) -> str:
    """A node as a noun: "C", or "the position after f5 d6"."""
    if words := label(node):
        return one_line(words, LONGEST_NAME)
    if not node.goes_by_position and node.written and not node.written.children:
        return "the leaf"
    return f"the position {at(node)}" if node.parent else "the root"


def findable_name(node: BaseNode, *, opens_sentence: bool = False) -> str:
    """A node for someone who has only the picture: by its name, or a leaf by its place under its parent."""
    if label(node) or node.parent is None or node.goes_by_position:
        return name(node)
    article = "The" if opens_sentence else "the"
    return f"{article} {place_among_siblings(node)} of {name(node.parent)}"


def place_among_siblings(leaf: BaseNode) -> str:
    """Where a leaf stands, from the left: "2nd leaf", or "2nd child" if an inner node is among those counted."""
    assert leaf.parent
    return f"{ordinal(leaf.place + 1)} {'leaf' if leaf.place <= leaf.parent.leaves_at_left else 'child'}"


def called(node: BaseNode, *, opens_sentence: bool = False) -> str:
    """A node among its siblings, in the fewest words: "B", "B’s 2nd leaf" or "move c2"."""
    if label(node):
        return name(node)
    if node.parent is None:
        return "The root" if opens_sentence else "the root"
    if not node.goes_by_position:
        parent = called(node.parent, opens_sentence=opens_sentence)
        return f"{parent}’s {place_among_siblings(node)}"
    kind = "outcome" if node.parent.player == CHANCE else "move"
    return f"{kind.capitalize() if opens_sentence else kind} {one_line(node.move, LONGEST_NAME)}"


def placed(node: Node) -> str:
    """A node as the first words of a sentence. Many nodes of a game have the same move, so it says which is meant:
    "After f5 d6, move c3", or "Root move c3"."""
    if not node.goes_by_position or node.parent is None or node.recording.root.height == 1:
        return called(node, opens_sentence=True)
    return f"{at(node.parent, opens_sentence=True)}, {called(node)}" if node.parent.parent else f"Root {called(node)}"


def at(node: BaseNode, *, opens_sentence: bool = False) -> str:
    """A node as a place: "at C", or "after f5 d6"."""
    if not node.goes_by_position or not node.parent:
        return f"{'At' if opens_sentence else 'at'} {name(node)}"
    moves = [one_line(each.move, LONGEST_NAME) for each in node.line[1:]]
    joint = " " if all(move.isalnum() and not move.isdigit() for move in moves) else ", "
    latest = joint.join(moves[-MOVES_QUOTED:])
    after = "After" if opens_sentence else "after"
    return f"{after} … {latest}" if len(moves) > MOVES_QUOTED else f"{after} {latest}"


def subject(node: BaseNode) -> str:
    """The current node as the first words of a sentence. A user's name keeps its own letter case."""
    if label(node):
        return name(node)
    return "This leaf" if node.written and not node.written.children else "This node"


def has_moves(node: Node) -> str:
    """What a mover has to search, as a predicate: "has 4 moves", or "tries 1 of its 4 moves"."""
    tried = len(node.children)
    if node.moves_left_out:
        return f"tries {tried:,} of its {tried + node.moves_left_out:,} moves"
    return f"has {count(tried, 'move')}"


def has_one_move(node: Node) -> str:
    """What a mover with a single child has to search: "has only one move", or "tries 1 of its 4 moves"."""
    return has_moves(node) if node.moves_left_out else "has only one move"


def what_is_pruned(node: Node) -> str:
    """What a cut leaves untried: "its last 2 moves"."""
    skipped = node.moves_skipped
    if node.moves_left_out or node.recording.is_right_to_left:
        return count(skipped, "more move")
    return "its last move" if skipped == 1 else f"its last {skipped:,} moves"


def choice(root: BaseNode) -> str:
    """The best move in a word or two: "f5", "B", "2nd", or in another order of moves "2nd as written"."""
    best = root.best
    if best is None:
        return "none"
    if words := move_label(best) or label(best):
        return one_line(words, LONGEST_NAME)
    return ordinal(best.index + 1) if best.index == best.place else f"{ordinal(best.index + 1)} as written"


def whole_turn(child: Node) -> str:
    """A game's move, with any that its player goes straight on to make: "f5", or "m9 and then g9"."""
    moves = [one_line(node.move, LONGEST_NAME) for node in own_turn(child)]
    return moves[0] if len(moves) == 1 else f"{moves[0]} and then {listing(moves[1:], most=MOVES_QUOTED)}"


def choosing(child: Node) -> str:
    """What a player does in choosing `child`: "plays f5", or "moves to B". An ordinal counts as the picture does."""
    if not child.written:
        return f"plays {whole_turn(child)}"
    if move := move_label(child):
        return f"plays {one_line(move, LONGEST_NAME)}"
    if label(child):
        return f"moves to {name(child)}"
    written = "" if child.index == child.place else f" ({ordinal(child.index + 1)} as written)"
    return f"takes its {ordinal(child.place + 1)} move{written}"


def line_of_play(nodes: Sequence[BaseNode], worth: str) -> str:
    """A line down the tree, from the first of `nodes`; the middle of a long one is counted."""
    if all(map(move_label, nodes[1:])):
        words = [one_line(node.move, LONGEST_NAME) for node in nodes[1:]]
    else:
        words = [_stop_on_line(node, worth) for node in nodes]
    shown = len(words) - 1
    while shown > 1 and len(" → ".join([*words[:shown], words[-1]])) > LONGEST_LINE:
        shown -= 1
    hidden = len(words) - shown - 1
    if hidden > 1:
        words[shown:-1] = [f"({hidden} more)"]
    return " → ".join(words)


def both_ways(node: Node, original: Node) -> str:
    """A clause on two lines that meet: "c1 → b2 → a1 reaches the same position as a1 → b2 → c1".

    Long lines are given from where they part.
    """
    shared = sum(ours == theirs for ours, theirs in zip(node.line, original.line, strict=False))
    start = shared - 1 if max(node.depth, original.depth) > MOVES_IN_A_WAY else 0
    new, old = (("… → " if start else "") + line_of_play(end.line[start:], "") for end in (node, original))
    return f"{new} reaches the same position as {'an earlier move of that name' if new == old else old}"


def where_seen(original: Node) -> str:
    """Where a position was searched, in a few words: "seen under B", or "seen after … b2 c1"."""
    if original.written and original.parent:
        return f"seen under {name(original.parent)}"
    moves = [one_line(each.move, LONGEST_NAME) for each in original.line[1:]]
    kept = len(moves)
    while kept > 1 and len(" ".join(moves[-kept:])) > LONGEST_NAME - 10:
        kept -= 1
    return f"seen after {'… ' if kept < len(moves) else ''}{' '.join(moves[-kept:])}"


def _stop_on_line(node: BaseNode, worth: str) -> str:
    if goes_by_move(node):
        return one_line(node.move, LONGEST_NAME)
    return name(node) if label(node) or not node.leaf else f"a leaf worth {worth}"


# The moves that are as good as the chosen one

TIES_NAMED = 3
"""More moves than this are counted, rather than named."""


def on_ties(node: Node, *, with_rule: bool) -> str:
    """A sentence on the moves that a node's best one has not beaten, if there are any."""
    equal, possible = ties(node)
    if not equal:
        return f"{_moves(possible, opens_sentence=True)} may be as good, but no better." if possible else ""
    sentence = f"{_moves(equal, opens_sentence=True)} {'is' if len(equal) == 1 else 'are'} worth as much"
    if isinstance(node.value, tuple):
        sentence += f" to {name_of_player(node.recording.start, node.player)}"
    if possible:
        sentence += f", and {_moves(possible, opens_sentence=False)} may be"
    return f"{sentence}; the first searched wins a tie." if with_rule else f"{sentence}."


def _moves(siblings: Sequence[Node], *, opens_sentence: bool) -> str:
    """Some moves as a subject: "Moves g4 and e6", "C" or "5 other moves"."""
    first, *others = siblings
    if len(siblings) > TIES_NAMED:
        return f"{len(siblings):,} other moves"
    if not first.written and any(len(own_turn(node)) > 1 for node in siblings):
        article = "The" if opens_sentence else "the"
        return f"{len(siblings)} other turns" if others else f"{article} turn {whole_turn(first)}"
    if first.written or not others:
        return listing([called(first, opens_sentence=opens_sentence), *map(called, others)])
    moves = listing(one_line(node.move, LONGEST_NAME) for node in siblings)
    return f"Moves {moves}" if opens_sentence else f"moves {moves}"


# Counts


def share_read(read: int, total: int | None, *, has_horizon: bool = False) -> str:
    """So many leaves, out of a total if that is known: "4 of 9 leaves read". A tree may have more below its horizon."""
    if has_horizon:
        return f"{read:,} of {total:,} read above the horizon"
    if total is None:
        return f"{count(read, 'leaf', 'leaves')} read"
    return f"{read:,} of {count(total, 'leaf', 'leaves')} read"


def count_below(nodes: int, *, count_is_known: bool) -> str:
    """What a folded node hides: all that is there in an explicit tree, and in a game only what the search visited."""
    return f"{nodes:,} below" if count_is_known else f"{nodes:,} visited"
