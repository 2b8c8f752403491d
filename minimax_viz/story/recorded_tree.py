"""A recording as a tree to show: what each of its nodes shows throughout, and what it shows at one step."""

from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING

from minimax_viz.captions.names import label, likelihood, move_label, name, name_beside
from minimax_viz.captions.notation import HIDDEN, Notation
from minimax_viz.record.graph import edge_facts, node_facts
from minimax_viz.record.recording import Node
from minimax_viz.story.folding import MOST_NODES, UP_TO, Fold, FoldedTree, GraphId
from minimax_viz.story.graph import Attributes, Details, PlayedPosition, ShownNode, ShownTree, TreeOutline, fold_text
from minimax_viz.story.lights import Lights
from minimax_viz.story.state import NodeState, NodeText, SideNote, Status

if TYPE_CHECKING:
    from networkx import DiGraph

MOVES_SAMPLED = 40
"""How many of a node's moves are looked at, to tell whether the edges have words."""


class RecordedTree(ShownTree[Node]):
    """The tree of a recorded search, written in a notation. `root` and `levels` are the look options of those names."""

    def __init__(self, notation: Notation, root: object = (), levels: int | None = None) -> None:
        recording = notation.recording
        super().__init__(recording.find(root), levels)
        self.notation = notation
        self.recording = recording
        self.is_game = not recording.explicit
        self.has_positions = recording.has_positions
        self.is_right_to_left = recording.is_right_to_left
        self.depth_limit = recording.depth
        if self.root.parent:
            self.notes = [f"Showing only what is below {name(self.root)}"]
        self.has_horizon = recording.has_horizon and self.root.has_horizon
        # Most nodes are waiting or finished at most steps.
        self._resting_text = cache(self.text_at)

    def find(self, id: GraphId) -> Node | Fold[Node]:
        """The node or the fold that has this id."""
        if UP_TO not in id:
            return self.recording.find(id)
        *first_path, _, last_index = id
        first = self.recording.find(first_path)
        last = self.recording.find([*first_path[:-1], last_index])
        assert first.parent
        return Fold.of(first.parent.children[first.rank : last.rank + 1])

    # What no step changes

    def node_attributes(self, node: Node) -> Attributes:
        return node_facts(node) | {"leaf": node.as_searched.leaf}  # A recalled leaf is drawn as a leaf.

    def edge_attributes(self, child: Node) -> Attributes:
        return edge_facts(child)

    def details(self, node: Node) -> Details:
        notation, changes = self.notation, node.steps_that_change_it()
        limits = {limit for step in changes for limit in notation.window(node, step)}
        last_step = len(self.recording) - 1
        return Details(
            texts=frozenset(self.text_at(node, step) for step in (0, *changes, last_step)),
            notation=notation,
            mover=notation.mover_style(node),
            is_estimate=node.is_estimate,
            name=name_beside(node, label(node)),
            move=move_label(node) or "",
            probability=likelihood(node),
            limits=frozenset(notation.limit("α", limit) for limit in limits),
            remarks=notation.widest_intervals(node),
            leaf_note=notation.leaf_note(node),
            columns=notation.columns(node),
            played=PlayedPosition.at(node) if self.has_positions else None,
        )

    def graph_with_horizon(self, folded: FoldedTree[Node]) -> "DiGraph[GraphId] | None":
        if self.is_game or not folded.is_whole:
            return None
        left_to_right = self.recording.left_to_right
        estimates = [node for node in folded if isinstance(node, Node) and node.is_estimate and node.leaf]
        beyond = [child for node in estimates for child in left_to_right(node.unseen_children())]
        for node in beyond:
            if len(folded) + len(beyond) > MOST_NODES:
                return None
            beyond.extend(left_to_right(node.unseen_children()))
        if not beyond:
            return None

        graph = self.graph(folded)
        for node in beyond:
            attributes = self._attributes(node, False)
            graph.add_node(node.path, **attributes | {"details": replace(attributes["details"], is_beyond=True)})
            graph.add_edge(node.path[:-1], node.path)
        return graph

    def mover_called(self, node: Node) -> str:
        """What the player to move is called."""
        return self.notation.mover_called(node)

    def sample_positions(self, moves: int) -> list[PlayedPosition]:
        return [PlayedPosition.at(node) for node in (*self.root.best_line, *self.root.children[:moves])]

    @cached_property
    def outline(self) -> TreeOutline:
        """What holds of the whole tree, as far as one way down it shows."""
        root, leaf = self.root, self.root.main_line[-1]
        moves = (child for node in leaf.line for child in node.children[:MOVES_SAMPLED])
        return TreeOutline(
            height=root.height,
            is_subtree=root.parent is not None,
            has_moves=any(map(move_label, moves)),
            has_chance=self.recording.has_chance,
            has_payoffs=self.notation.columns(leaf) is not None,
        )

    # What a node shows once a step is done

    def state_at(self, step: int, lights: Lights, folded: FoldedTree[Node], id: GraphId) -> NodeState:
        """All that a node or a fold shows."""
        node = folded.by_id[id]
        status = _status_at(node, step)
        if isinstance(node, Fold):
            return NodeState(status, fold_text(node.count))
        if not status.is_reached:
            return NodeState(status, self._resting_text(node, 0))

        best_child = node.best_at(step) if node in folded.unfolded else None
        shown_best = folded.standing_for(best_child) if best_child else None
        best = shown_best.path if shown_best else None
        remark = self._interval_at(node, step, lights)
        if status is Status.OPEN:
            notes = self._window_at(node, step, lights)
            return NodeState(status, self.text_at(node, step), notes=notes, best=best, remark=remark)
        chooser = lights.chooser
        lit_entry = chooser.player if chooser and node.parent == chooser else None
        same_as = node.same_as.path if node.same_as else None
        return NodeState(
            status, self._resting_text(node, node.last), lit_entry, best=best, remark=remark, same_as=same_as
        )

    def finished(self, node: Node) -> tuple[ShownNode, NodeState]:
        """A visited node as it is in the end, to be drawn apart from the tree."""
        state = self.state_at(node.last, Lights(), FoldedTree(node), node.path)
        return self.shown(node, is_folded=False), state

    def text_at(self, node: Node, step: int) -> NodeText:
        """What is written in a node, apart from its final value."""
        notation = self.notation
        if step < node.first and notation.hides(node):
            columns = notation.columns(node)
            return NodeText(HIDDEN, (HIDDEN,) * len(columns.colors) if columns else ())
        entries = tuple(notation.write(entry) for entry in notation.payoff(node, step) or ())
        if step < node.first:
            return NodeText(notation.unread(node), entries)
        if step < node.last:
            return NodeText(notation.running(node, step), entries, is_partial=node.role == "chance")
        return NodeText(notation.final(node) if node.value is None else "", entries)

    def _window_at(self, node: Node, step: int, lights: Lights) -> tuple[SideNote, ...]:
        """The α and β of an open node, if it shows them."""
        notation, notes = self.notation, []
        for letter, value, color in zip("αβ", notation.window(node, step), notation.limit_colors(node), strict=False):
            notes.append(SideNote(notation.limit(letter, value), color, is_lit=(node, letter) in lights.limits))
        return tuple(notes)

    def _interval_at(self, node: Node, step: int, lights: Lights) -> SideNote | None:
        """A node's interval, in a notation that has them. At a cut, the two intervals that decide it are lit."""
        if interval := self.notation.interval(node, step):
            return SideNote(interval, node.role, is_lit=node in (lights.cut, lights.cause))
        return None


def _status_at(shown: Node | Fold[Node], step: int) -> Status:
    first, last = (shown.nodes[0], shown.nodes[-1]) if isinstance(shown, Fold) else (shown, shown)
    if first.skipped_at is not None:
        return Status.SKIPPED if step >= first.skipped_at else Status.WAITING
    if step < first.first:
        return Status.WAITING
    return Status.OPEN if step < last.last else Status.FINISHED
