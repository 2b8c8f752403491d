"""Turns a log of calls into a recording, which is told and drawn like that of any search."""

from collections import Counter, deque
from collections.abc import Collection
from itertools import islice

from minimax_viz.errors import LimitError
from minimax_viz.games.position import CHANCE
from minimax_viz.garbage import garbage_collector_paused
from minimax_viz.limits import MAX_NODES
from minimax_viz.progress import Meter
from minimax_viz.record.log import Log
from minimax_viz.student_code.own_data.call_log import NO_CALL, CallLog, Routine
from minimax_viz.student_code.own_data.call_positions import CallPositions
from minimax_viz.student_code.own_data.call_tree import CallNode, call_tree
from minimax_viz.student_code.own_data.call_watcher import TOO_MANY_CALLS
from minimax_viz.student_code.own_data.frozen import written
from minimax_viz.student_code.own_data.labels import FAMILIES_SAMPLED, Labeller, call_as_written
from minimax_viz.student_code.own_data.rules import judge
from minimax_viz.student_code.own_data.values import note_unseen_children, read_results
from minimax_viz.student_code.recording import NO_DISCOUNT, Rule, SeenCall, TraceRecording
from minimax_viz.trees.tree import tree_of
from minimax_viz.trees.tree_nodes import TreeNode, letters, level_order

MAX, MIN = 0, 1
PLAYER_OF_RULE = {Rule.MAX: MAX, Rule.MIN: MIN, Rule.AVERAGE: CHANCE}


def record_calls(log: CallLog, followed: Collection[Routine], returned: str, error: str | None) -> TraceRecording:
    """The recording of a run in which the traced function `returned` something, or raised an `error`."""
    with garbage_collector_paused():
        root = call_tree(log, followed)
        nodes = list(root.walk())
        if len(nodes) > MAX_NODES:
            raise LimitError(TOO_MANY_CALLS.format("the function"))
        note_on_results = read_results(log, root)
        note_unseen_children(log, root, followed)
        verdict = judge(log, root)
        parents = list(islice((node for node in nodes if node.children), FAMILIES_SAMPLED))
        positions = CallPositions.found(log, root, parents)
        drawn = positions if positions and positions.have_boards() else None
        with Meter("Making the tree", "nodes", len(nodes)) as meter:
            tree = _as_tree(root, Labeller(log, root, parents, positions), meter)
        steps = Log()
        _replay(root, tree, steps)

    def seen_call(visit: int) -> SeenCall:
        node = nodes[visit]
        if node.call == NO_CALL:
            return SeenCall(result=None if error else returned, raised=error is not None)
        return _seen_call(log, node, drawn)

    rules = [node.rule for node in nodes]
    passes_windows = any(routine.window for routine in followed)
    notes = [note_on_results] if note_on_results else []
    if any(node.has_unseen_child for node in nodes):
        notes.append("Values that came without a call are not drawn")
    if verdict.discount != NO_DISCOUNT:
        notes.append(f"Each value is {verdict.discount} as it rises")
    if "negamax" in rules:
        notes.append("In negamax each value is one player’s, and flips with the turn")
    if passes_windows:
        notes.append("An open call shows the α and β that it got")
    return TraceRecording(
        steps,
        tree_of(tree),
        depth=None,
        maximizer=0,
        calls=seen_call,
        notes=notes,
        verdict=verdict,
        rules=rules,
        error=error,
        passes_windows=passes_windows,
        positions=(lambda visit: drawn.of(nodes[visit])) if drawn else None,
    )


def _seen_call(log: CallLog, node: CallNode, drawn: CallPositions | None) -> SeenCall:
    call, result = node.call, log.results[node.call]
    is_bare = node.value is not None and result == node.value
    text = f"move {written(result)}" if node.is_move else written(result)
    named = call if log.arguments[call] else node.worker  # A decorator's wrapper names no arguments.
    return SeenCall(
        function=log.routines[node.worker].name,
        written=call_as_written(log, named, drawn.parameter_of(named) if drawn else ()),
        window=log.window_of(call, node.worker),
        result=None if is_bare or log.raised[call] else text,
        raised=bool(log.raised[call]),
        side=node.side,
        side_rule=node.side_rule,
        has_unseen_child=node.has_unseen_child,
    )


def _as_tree(root: CallNode, labeller: Labeller, meter: Meter) -> TreeNode:
    """An explicit tree of the same shape. A node is lettered, unless its arguments name it."""
    top = _tree_node(root, labeller.name(root), "", 0, MIN)
    waiting = deque([(root, top)])
    while waiting:
        node, parent = waiting.popleft()
        pairs = enumerate(zip(node.children, labeller.names_and_moves(node), strict=True))
        parent.children = tuple(_tree_node(child, *words, index, parent.player) for index, (child, words) in pairs)
        _number_equal_moves(parent)
        waiting.extend(pair for pair in zip(node.children, parent.children, strict=True) if pair[0].children)
        meter.add(len(node.children))
    made = level_order(top)
    unused = letters({each.name for each in made if each.named})
    for each in made:
        each.name = each.name or next(unused)
    return top


def _tree_node(node: CallNode, name: str, move: str, index: int, player_above: int) -> TreeNode:
    """A node without its children."""
    value = None if node.children else node.value
    return TreeNode(name, bool(name), move or index, bool(move), _player(node, player_above), value, None)


def _player(node: CallNode, player_above: int) -> int:
    """The player of a call's side. Where no rule shows that, the turn is taken to pass at each level."""
    if node.side_rule in PLAYER_OF_RULE:
        return PLAYER_OF_RULE[node.side_rule]
    if node.moves_again and node.side_rule is Rule.NEGAMAX_WITH_EXTRA_TURNS:
        return player_above
    if not node.depth and any(child.side_rule is Rule.MAX for child in node.children):
        return MIN
    return MIN if player_above == MAX else MAX


def _number_equal_moves(parent: TreeNode) -> None:
    """Number the moves that are written alike, since no two may be equal."""
    uses: Counter[object] = Counter()
    for child in parent.children:
        uses[child.move] += 1
        if uses[child.move] > 1:
            child.move = f"{child.move} #{uses[child.move]}"


def _replay(node: CallNode, tree: TreeNode, steps: Log) -> None:
    """Write the calls into a log of steps. An open node has no value there, since none was seen."""
    if not node.children:
        steps.evaluate(tree_of(tree), node.value)
        return
    steps.enter(tree_of(tree), [child.move for child in tree.children], None)
    for child, subtree in zip(node.children, tree.children, strict=True):
        _replay(child, subtree, steps)
        steps.update(None)
    steps.finish(node.value)
