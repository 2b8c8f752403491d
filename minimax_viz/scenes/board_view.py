"""The board view: one large position beside a path of plain nodes, and in the end a table of the moves."""

from functools import cached_property
from typing import NamedTuple

from minimax_viz.captions.move_table import MoveTable, move_table
from minimax_viz.captions.options import built_in_evaluation
from minimax_viz.captions.scores import Tally, sample_leaves, tally_of
from minimax_viz.draw.boards import board_of, fixed_colors
from minimax_viz.draw.frame import Region
from minimax_viz.draw.large_board import board_region
from minimax_viz.draw.marks import Box, Label, Layer, Placement, moved
from minimax_viz.draw.nodes import SlimMaker
from minimax_viz.draw.sizes import RowStyle
from minimax_viz.draw.table import draw_table
from minimax_viz.games.game import RESULT
from minimax_viz.record.recording import Node
from minimax_viz.scenes.board_pane import GridPane, Positions, TallyPane, pane_for
from minimax_viz.scenes.path_view import PathView, folded_to_steps
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.view import Drawing, Fitted
from minimax_viz.story.beat import Beat
from minimax_viz.story.depth_first import DepthFirstStory
from minimax_viz.story.folding import within_levels
from minimax_viz.story.paths import path_along
from minimax_viz.story.recorded_tree import RecordedTree
from minimax_viz.story.selection import MOST_STEPS
from minimax_viz.story.timing import things_in_table

TABLE_MARGIN = 24

MOVES_FONT = 20
"""The table of moves lists only the best of them, rather than use smaller text than this."""

ROOT_SHARE = 0.2
"""How much of the last frame's width the root takes, in a game that has no board."""


class BoardView(PathView):
    """The path keeps the same rows throughout, and always goes on to the current node's children.

    With `columns` it is one of several searches of a position, and then the last frame keeps its path.
    """

    def __init__(
        self,
        story: DepthFirstStory,
        slide: Slide,
        box: Box,
        most_steps: int = MOST_STEPS,
        *,
        columns: bool = False,
        has_board: bool = True,
    ) -> None:
        terms = 0 if columns else _most_terms(story)
        self.pane = pane_for(story.tree, slide, box, terms) if has_board else None
        if has_board and self.pane is None and terms and story.recording.log.terms_at:
            self.pane = TallyPane(story.tree, slide.page, box, terms)
        maker = SlimMaker(slide.page.typeface, numbers=slide.look.numbers)
        room = self.pane.rest if self.pane else box
        super().__init__(story, folded_to_steps(story, most_steps), maker, slide, room, columns=columns)
        self.whole_box = box
        self.ends_on_table = has_moves_to_list(story.tree) and not columns
        if board := board_of(story.root.game_position, slide.page.theme):  # Without a pane, it may still be shown last.
            self.colors = fixed_colors(board.design)

    def fit(self, beat: Beat) -> Fitted:
        tree = self.story.tree
        if not self.story.has_result(beat.step):
            return self.fitter.fit(self.path_at(beat, with_children=True))
        if beat.shows_line or not tree.is_game:
            return super().fit(beat)
        line = within_levels(tree.root.best_line, tree.levels)
        return self.fitter.fit(path_along(line, with_children=len(line) == 1 and tree.levels != 0))

    def draw(self, beat: Beat) -> Drawing:
        path = super().draw(beat)
        if beat.shows_line or not (self.ends_on_table and self.story.has_result(beat.step)):
            node = self.story.recording.find(path.state.line_end)
            return self._with_board(
                path, node, self.story.tally(beat, node) if self.pane and self.pane.lists_terms else None
            )
        marks, notes, regions = self._table
        return self._with_board(path, self.story.root, None)._replace(marks=marks, notes=notes, regions=regions)

    def things_to_see(self, beat: Beat) -> int:
        if self.ends_on_table and self.story.has_result(beat.step) and not beat.shows_line:
            return things_in_table(len(self._moves.table.rows) + len(self._moves.table.foot) - 1)
        return super().things_to_see(beat)

    def _with_board(self, path: Drawing, node: Node, tally: Tally | None) -> Drawing:
        """A drawn path, with the board of one of its nodes beside it."""
        if self.pane is None:
            return path
        board = self.pane.draw(node, tally)
        return path._replace(
            marks=[*board, *path.marks],
            motion=path.motion._replace(diagram=[*board, *path.motion.diagram]) if path.motion else None,
            notes=[*self.pane.key, *self._key_to_terms(), *self.pane.notes, *path.notes],
            regions=[board_region(self.pane.box, board), *path.regions],
        )

    def _key_to_terms(self) -> list[str]:
        """What the heading must say about the marks with which a board shows what an evaluation counts."""
        evaluation = built_in_evaluation(self.story.narrator.problem)
        is_drawn = isinstance(self.pane, GridPane) and self.pane.lists_terms
        return [evaluation.key] if is_drawn and evaluation and evaluation.key else []

    @cached_property
    def _moves(self) -> MoveTable:
        return move_table(self.story.narrator, self.story.root)

    @cached_property
    def _table(self) -> "BoardAndTable":
        return draw_board_and_table(self.story.tree, self._moves, self.slide, self.whole_box)


class BoardAndTable(NamedTuple):
    """A drawn last frame. The fields mean what those of a `Drawing` do."""

    marks: list[Placement]
    notes: list[str]
    regions: list[Region]


def has_moves_to_list(tree: RecordedTree) -> bool:
    """Whether a tree is of a game, and shows moves at its root."""
    return tree.is_game and bool(tree.root.children) and tree.levels != 0


def draw_board_and_table(tree: Positions, moves: MoveTable, slide: Slide, box: Box) -> BoardAndTable:
    """A last frame: the root's board, or else a game's root node, beside a table of its moves."""
    notes = list(tree.notes)
    if pane := pane_for(tree, slide, box):
        marks, beside, rest = pane.explain(moves), pane.box, pane.rest
        notes += pane.notes
    elif isinstance(tree, RecordedTree):
        rest = box._replace(left=round(box.left + ROOT_SHARE * box.width))
        beside = box._replace(right=rest.left)
        marks = _root_alone(tree, slide, beside)
    else:
        return BoardAndTable(
            draw_table(moves.table, slide.page.typeface, box, MOVES_FONT), notes, [Region("table", box)]
        )
    room = rest._replace(left=rest.left + TABLE_MARGIN)
    table = draw_table(moves.table, slide.page.typeface, room, drops_rows_below=MOVES_FONT)
    return BoardAndTable([*marks, *table], notes, [board_region(beside, marks), Region("table", room)])


def _most_terms(story: DepthFirstStory) -> int:
    """How many terms to leave room for. The bare result of a game needs no list."""
    most = max((len(tally_of(leaf, story.narrator.notation).terms) for leaf in sample_leaves(story.root)), default=0)
    if story.recording.log.terms_at:
        return max(most, 2)
    evaluation = built_in_evaluation(story.narrator.problem)
    return max(most, 2) if evaluation and evaluation.terms and evaluation is not RESULT else 0


def _root_alone(tree: RecordedTree, slide: Slide, box: Box) -> list[Placement]:
    """The finished root in the middle of a box, as large as fits, over the name of its player."""
    root, state = tree.finished(tree.root)
    typeface = slide.page.typeface
    maker = SlimMaker(typeface)
    for size in reversed(maker.sizes):
        (node,) = maker.row([root], RowStyle(size))
        if node.left + node.right <= box.width:
            break
    x, top = round(box.left + box.width / 2), round(box.top + (box.height - node.height) / 2)
    title = Label(typeface.shorten(root.mover.title, box.width, size.font, True), size.font, root.mover.color, True)
    return [*moved(node.draw(state), x, top, root.id), Placement(Layer.TEXT, title, x, top + node.height + size.font)]
