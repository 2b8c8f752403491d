"""Finds the calls that had a value from somewhere other than a call of the search. Nothing is claimed of their rule."""

from collections import defaultdict
from collections.abc import Collection

from minimax_viz.teach.student_code.own_data.call_log import NO_CALL, CallLog, Routine
from minimax_viz.teach.student_code.own_data.call_tree import CallNode
from minimax_viz.teach.student_code.own_data.snapshots import Row, is_simple, with_fields


def mark_unseen_children(log: CallLog, root: CallNode, followed: Collection[Routine]) -> None:
    """Set `has_unseen_child` where a cache or a helper gave a value, or a leaf was read without a call."""
    nodes = [node for node in root.walk() if node.call != NO_CALL]
    served = _answered_by_a_cache(log, nodes, followed) + _served_by_a_helper(log, nodes, followed)
    for node in served + _reading_their_own_leaves(log, nodes):
        node.has_unseen_child = True


def wins_scored_without_a_call(log: CallLog, calls: list[CallNode]) -> set[CallNode]:
    """The calls that may have stopped at a move which ends the game, and scored it without a call.

    A search that does so has calls that go no deeper, and yet end where the others do and not at a test for the game's
    end. Those show what a win is worth to the player who moves at their depth.
    """
    inner = [node for node in calls if node.children]
    inner_ends = {(log.routines[node.worker], log.last_lines[node.worker]) for node in inner}
    leaves = [node for node in calls if not node.children]
    if not any((log.routines[node.worker], log.last_lines[node.worker]) in inner_ends for node in leaves):
        return set()
    scores = {(node.depth % 2, node.value) for node in leaves if node.value}
    if len({abs(score) for _, score in scores}) > 1:  # They are not just wins and losses.
        return set()
    scores |= {(1 - parity, -score) for parity, score in scores}
    return {node for node in inner if (node.depth % 2, node.value) in scores}


def _reading_their_own_leaves(log: CallLog, nodes: list[CallNode]) -> list[CallNode]:
    """The nodes of nested lists whose children are both leaves and lists, if no leaf ever gets a call."""
    tree = log.likeliest_state(nodes[0].call)
    if not isinstance(tree, Row) or all(map(is_simple, tree)):
        return []
    mixed = []
    for node in nodes:
        if not isinstance(children := log.likeliest_state(node.call), Row):
            return []
        lists = sum(not is_simple(child) for child in children)
        if 0 < len(node.children) <= lists < len(children):
            mixed.append(node)
    return mixed


def _answered_by_a_cache(log: CallLog, nodes: list[CallNode], followed: Collection[Routine]) -> list[CallNode]:
    """The nodes for which a cache stood in for a call of the search."""
    callers = [call for routine in followed for call in log.cache_hits.get(routine.code, ())]
    by_call = {node.call: node for node in nodes} if callers else {}
    answered = []
    for call in callers:
        while call != NO_CALL and call not in by_call:
            call = log.callers[call]
        if call in by_call:
            answered.append(by_call[call])
    return answered


def _served_by_a_helper(log: CallLog, nodes: list[CallNode], followed: Collection[Routine]) -> list[CallNode]:
    """The nodes that had a helper score another position, if it is ever seen to do that in place of the search."""
    by_worker = {node.worker: node for node in nodes}
    uses: dict[Routine, list[tuple[CallNode, int]]] = defaultdict(list)
    for call, routine in enumerate(log.routines):
        is_a_score = routine not in followed and isinstance(log.numbers[call], int | float)
        if is_a_score and (node := by_worker.get(log.callers[call])) and _has_another_position(log, call, node):
            uses[routine].append((node, call))
    served: list[CallNode] = []
    for helper, own_uses in uses.items():
        if _searches_a_level(log, own_uses) or _scores_leaves(log, own_uses):
            # Once a helper has been dropped from the log, any call may have used it.
            served += [node for node, _ in own_uses if node.children] if helper.is_logged else nodes
    return served


def _has_another_position(log: CallLog, call: int, node: CallNode) -> bool:
    """Whether a helper was given a position other than that of the node that called it."""
    arguments = log.named_arguments(node.worker).items()
    own = [seen for name, argument in arguments for _, seen in with_fields((name,), argument)]
    return bool(log.arguments[call]) and log.likeliest_state(call) not in own


def _searches_a_level(log: CallLog, uses: list[tuple[CallNode, int]]) -> bool:
    """Whether a helper ever chose among several calls of the search, as `min_value` does if it is not followed."""
    return any(sum(log.callers[child.call] == call for child in node.children) > 1 for node, call in uses)


def _scores_leaves(log: CallLog, uses: list[tuple[CallNode, int]]) -> bool:
    """Whether a helper's scores become the values of calls that went no deeper, and of some that did."""
    takers = []
    for node, call in uses:
        if node.value is not None and log.numbers[call] in (node.value, -node.value):
            takers.append(node)
    return any(not node.children for node in takers) and any(node.children for node in takers)
