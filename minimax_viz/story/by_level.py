"""The story of values that rise a row at a time, which is how most courses first show minimax."""

from collections.abc import Sequence
from functools import partial

from minimax_viz.captions.caption import Caption, Explanations
from minimax_viz.captions.names import name, share_read
from minimax_viz.captions.narrator import SIBLINGS_NAMED, Narrator
from minimax_viz.captions.options import LEFT_TO_RIGHT, RIGHT_TO_LEFT
from minimax_viz.errors import InputError
from minimax_viz.record.recording import Node
from minimax_viz.story.beat import Beat
from minimax_viz.story.folding import Fold, FoldedTree, GraphId
from minimax_viz.story.lights import Lights, cues_of_decision, lit_path, rise_together
from minimax_viz.story.recorded_tree import RecordedTree
from minimax_viz.story.state import NodeState, Rise, TreeState
from minimax_viz.story.tooltips import Tooltip, fold_tooltip, tooltip_by_level
from minimax_viz.words import listing

LEAVES_SCORED = 1
"""The step at which every leaf gets its value, however high in the tree it is."""

RULES_NAMED = 2
"""A row with more kinds of player than this gets one sentence for them all."""

ROW_TO_SEE = 4
"""A row of new values takes as long to take in as this many single ones."""


class LevelStory:
    """A `Story` with steps of its own: 0 is the untouched tree, 1 the scored leaves, 2 the row above, and so on."""

    def __init__(self, narrator: Narrator, root: object = (), levels: int | None = None) -> None:
        recording = narrator.recording
        self.narrator = narrator
        self.tree = RecordedTree(narrator.notation, root, levels)
        if recording.cut_rules or recording.stats.cutoffs:
            raise InputError(
                "pace='level' cannot show a search that cuts, since cuts depend on the order of the moves. "
                "Use pace='node', or a search that reads every leaf."
            )
        if recording.log.same_as:
            raise InputError(
                "pace='level' cannot show a table at work, since what it knows depends on the order of the moves. "
                "Use pace='node', or leave the table out."
            )
        self.root = self.tree.root
        self.last_step = LEAVES_SCORED + self.root.height
        self.leaves = recording.leaves_read(self.root.last) - recording.leaves_read(self.root.first - 1)

    def steps(self, folded: FoldedTree[Node]) -> list[int]:
        return sorted({0, LEAVES_SCORED, *map(self._valued_at, folded)})

    def _valued_at(self, node: Node | Fold[Node]) -> int:
        """The step at which a node gets its value. A fold is finished when the last of its nodes is."""
        if isinstance(node, Fold):
            return max(map(self._valued_at, node.nodes))
        return LEAVES_SCORED if node.leaf else self.last_step - (node.depth - self.root.depth)

    def _deciding(self, step: int, folded: FoldedTree[Node]) -> list[Node]:
        """The inner nodes in the picture that take their values at a step."""
        return [node for node in folded if isinstance(node, Node) and not node.leaf and self._valued_at(node) == step]

    def state(self, beat: Beat, folded: FoldedTree[Node]) -> TreeState:
        rises: tuple[Rise, ...] = ()
        cues = {"evaluate"} if beat.step == LEAVES_SCORED else set()
        for node in self._deciding(beat.step, folded):
            rises += rise_together(node.children, node.best, folded, self.narrator.notation)
            cues |= cues_of_decision(node)
        line = self.root.best_line if beat.step == self.last_step else []
        return TreeState(
            of_node=partial(self._node_state, beat.step, folded),
            focus=line[1].path if len(line) > 1 else None,
            lit_path=lit_path(line, folded),
            rises=rises,
            cues=frozenset(cues),
            counts=share_read(self.leaves if beat.step else 0, self.leaves, has_horizon=self.tree.has_horizon),
        )

    def state_while_rising(self, beat: Beat, rises: Sequence[Rise], folded: FoldedTree[Node]) -> TreeState:
        return TreeState(partial(self._node_state, beat.step - 1, folded))

    def _node_state(self, step: int, folded: FoldedTree[Node], id: GraphId) -> NodeState:
        """A node is as it was before the recorded search, or else as it was after it."""
        has_value = step >= self._valued_at(folded.by_id[id])
        return self.tree.state_at(self.root.last if has_value else 0, Lights(), folded, id)

    def things_to_see(self, beat: Beat) -> int:
        """A whole row is new at each step."""
        return ROW_TO_SEE if beat.step else 0

    def pacer(self, steps: Sequence[int], *, opens_folds: bool) -> None:
        return None

    def notes(self) -> list[str]:
        """The order of the moves does not matter here."""
        notes = [note for note in self.narrator.notes() if note not in (LEFT_TO_RIGHT, RIGHT_TO_LEFT)]
        return [*notes, "Level by level"]

    def tooltip(self, node: GraphId, first_step: int) -> Tooltip:
        shown = self.tree.find(node)
        if isinstance(shown, Fold):
            return fold_tooltip(self.narrator, shown, first_step + self._valued_at(shown))
        return tooltip_by_level(self.narrator, shown, first_step + self._valued_at(shown))

    # The captions

    def caption(self, step: int, folded: FoldedTree[Node]) -> Caption:
        narrator = self.narrator
        if self.root.leaf:
            return narrator.caption(narrator.recording.event(self.root.last if step else 0))
        if step == 0:
            return narrator.brief_start(self.root, Explanations())
        if step == LEAVES_SCORED:
            return self._caption_of_leaves(folded)
        if step == self.last_step:
            return narrator.brief_conclude(self.root, Explanations())
        if nodes := self._deciding(step, folded):
            return self._caption_of_row(nodes, folded)
        return Caption("A row that is folded away takes its values.", "")

    def _caption_of_leaves(self, folded: FoldedTree[Node]) -> Caption:
        scored = "the leaf is scored" if self.leaves == 1 else f"all {self.leaves:,} leaves are scored"
        if self.tree.has_horizon:
            scored = "the search scores what lies just above its horizon"
        hidden = self.leaves - sum(isinstance(node, Node) and node.leaf for node in folded)
        reasons = []
        if hidden == self.leaves:
            reasons.append("They are folded away.")
        elif hidden:
            reasons.append(f"{hidden:,} of them {'is' if hidden == 1 else 'are'} folded away.")
        if self.tree.is_game:
            reasons.append(f"{self.narrator.score_note()}.")
        return Caption(f"Start at the bottom: {scored}.", " ".join(reasons))

    def _caption_of_row(self, nodes: Sequence[Node], folded: FoldedTree[Node]) -> Caption:
        narrator = self.narrator
        is_whole_row = folded.shows_whole_row(nodes[0].depth - self.root.depth)
        hides_children = any(map(folded.is_folded, nodes))
        if len(nodes) == 1 and is_whole_row and not hides_children:
            return narrator.brief_finish(nodes[0], Explanations())

        rules = list(dict.fromkeys(map(narrator.rule, nodes)))
        headline = f"{'; '.join(rules)} below each node" if len(rules) <= RULES_NAMED else "Each node takes its value"
        reason = "Below a folded node, that happens out of sight." if hides_children else ""
        if is_whole_row and len(nodes) <= SIBLINGS_NAMED and not nodes[0].goes_by_position:
            qualifiers = set(map(narrator.qualifier, nodes))
            qualifier = qualifiers.pop() if len(qualifiers) == 1 else ""
            values = listing(f"{name(node)} is {narrator.notation.final(node)}" for node in nodes)
            return Caption(f"{headline}: {values}{qualifier}.", reason)
        return Caption(f"{headline} of this row.", reason)
