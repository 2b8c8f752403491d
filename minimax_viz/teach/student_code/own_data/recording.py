"""Turns a log of calls into a recording, which is told and drawn like that of any search."""

from collections import Counter, deque
from collections.abc import Collection

from minimax_viz.errors import LimitError
from minimax_viz.games.position import CHANCE
from minimax_viz.limits import MAX_NODES
from minimax_viz.progress import Meter
from minimax_viz.record.calls import CallFacts, CallRecording
from minimax_viz.record.log import Log
from minimax_viz.teach.student_code.own_data.call_log import NO_CALL, CallLog, Routine
from minimax_viz.teach.student_code.own_data.call_tree import CallNode, call_tree
from minimax_viz.teach.student_code.own_data.call_watcher import TOO_MANY_CALLS
from minimax_viz.teach.student_code.own_data.labels import Kind, Label, Labeller, call_as_written
from minimax_viz.teach.student_code.own_data.rules import find_rules, find_values
from minimax_viz.teach.student_code.own_data.snapshots import written
from minimax_viz.teach.student_code.own_data.windows import window_of, window_parameters
from minimax_viz.trees.tree import garbage_collector_paused, tree_of
from minimax_viz.trees.tree_nodes import TreeNode, letters, level_order

MAX, MIN = 0, 1
PLAYER_OF_RULE = {"max": MAX, "min": MIN, "average": CHANCE}


def record_calls(log: CallLog, followed: Collection[Routine], returned: str, error: str | None) -> CallRecording:
    """The recording of a run in which the traced function `returned` something, or raised an `error`."""
    with garbage_collector_paused():
        root = call_tree(log, followed)
        nodes = list(root.walk())
        if len(nodes) > MAX_NODES:
            raise LimitError(TOO_MANY_CALLS.format("the function"))
        find_values(log, root)
        find_rules(log, root)
        with Meter("Making the tree", "nodes", len(nodes)) as meter:
            tree = _as_tree(root, Labeller(log, root), meter)
        steps = Log()
        _replay(root, tree, steps)

    helpers = set() if log.wanted else {each for each in followed if _keeps_apart(each, followed)}

    def facts(visit: int) -> CallFacts:
        node = nodes[visit]
        if node.call == NO_CALL:
            return CallFacts(result=None if error else returned, raised=error is not None)
        return _facts(log, node, helpers)

    has_windows = any(map(window_parameters, followed))
    rules = [node.rule for node in nodes]
    return CallRecording(steps, tree_of(tree), rules, facts, has_windows=has_windows, error=error)


def _keeps_apart(routine: Routine, followed: Collection[Routine]) -> bool:
    """Whether a function calls itself and none of the others, as one that measures the tree's height does."""
    return len(followed) > 1 and routine.callees.intersection(followed) == {routine}


def _facts(log: CallLog, node: CallNode, helpers: Collection[Routine]) -> CallFacts:
    call, result, routine = node.call, log.results[node.call], log.routines[node.worker]
    is_bare = node.value is not None and result == node.value
    return CallFacts(
        function=routine.name,
        written=call_as_written(log, call if log.arguments[call] else node.worker),
        window=window_of(log, call, node.worker),
        result=None if is_bare or log.raised[call] else written(result),
        raised=bool(log.raised[call]),
        usual_rule=node.usual_rule,
        is_cached=routine.is_cached,
        may_be_helper=routine in helpers,
    )


def _as_tree(root: CallNode, labeller: Labeller, meter: Meter) -> TreeNode:
    """An explicit tree of the same shape. A node is lettered, unless its arguments name it."""
    label = labeller.label(root, None)
    top = _tree_node(root, label if label and label.kind is Kind.NAME else None, 0, MIN)
    waiting = deque([(root, top)])
    while waiting:
        node, parent = waiting.popleft()
        labels = [labeller.label(child, node) for child in node.children]
        pairs = enumerate(zip(node.children, labels, strict=True))
        parent.children = tuple(_tree_node(child, label, index, parent.player) for index, (child, label) in pairs)
        _finish_family(parent)
        waiting.extend(pair for pair in zip(node.children, parent.children, strict=True) if pair[0].children)
        meter.add(len(node.children))
    made = level_order(top)
    unused = letters({each.name for each in made if each.named})
    for each in made:
        each.name = each.name or next(unused)
    return top


def _tree_node(node: CallNode, label: Label | None, index: int, player_above: int) -> TreeNode:
    """A node without its children. Where no rule says whose it is, the turn is taken to pass."""
    rule = None if node.usual_rule == "average" and node.rule != "average" else node.usual_rule
    player = PLAYER_OF_RULE.get(rule or "", MIN if player_above == MAX else MAX)
    name = label.text if label and label.kind is Kind.NAME else ""
    move = label.text if label and not name else ""
    return TreeNode(name, bool(name), move or index, bool(move), player, None if node.children else node.value, None)


def _finish_family(parent: TreeNode) -> None:
    """Number the moves that are written alike, since no two may be equal; and weigh those of an average alike."""
    uses: Counter[object] = Counter()
    for child in parent.children:
        uses[child.move] += 1
        if uses[child.move] > 1:
            child.move = f"{child.move} #{uses[child.move]}"
        if parent.player == CHANCE:
            child.probability = 1 / len(parent.children)


def _replay(node: CallNode, tree: TreeNode, steps: Log) -> None:
    """Write the calls into a log of steps. An open node has no value there, since none was seen."""
    if not node.children:
        steps.evaluate(tree_of(tree), node.value)
        return
    steps.enter(tree_of(tree), [child.move for child in tree.children], None)
    for child, subtree in zip(node.children, tree.children, strict=True):
        _replay(child, subtree, steps)
        steps.update(None)
    steps.finish()
    steps.values[-1] = node.value
