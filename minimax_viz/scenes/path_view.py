"""The path view: the way down to the current node, with as many siblings in each row as have room."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import product

from minimax_viz.captions.move_table import moves_as_searched
from minimax_viz.draw.marks import Box
from minimax_viz.draw.nodes import NodeMaker
from minimax_viz.draw.path_layout import PathLayouter, RowPlan, draw_best_line, smallest_of
from minimax_viz.draw.sizes import LONG_NAME, USUAL_NAME, RowStyle, Size
from minimax_viz.draw.table import draw_moves_in_columns
from minimax_viz.record.log import Kind
from minimax_viz.record.recording import Node
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.view import Fitted, View
from minimax_viz.story.beat import Beat
from minimax_viz.story.depth_first import DepthFirstStory
from minimax_viz.story.folding import Fold, FoldedTree, fold, main_line_alone, within_levels
from minimax_viz.story.graph import ShownNode
from minimax_viz.story.paths import FEWEST_ROWS, Path, PathRow, path_along, path_at
from minimax_viz.story.recorded_tree import RecordedTree

FOLDED_STEPS = 200
"""How many steps the path view plays of a search that has too many to play in full."""

MOST_SIBLINGS = 40
"""No row has room for more, so a longer one is not even tried, and only so many of it are measured."""

ROWS_SAMPLED = 40
"""How far down the main line is looked at, to measure the labels of the rows."""

FEWEST_PLACES = 4
"""A page of siblings needs one place for its node, and up to three for folds."""

ROOT_MARGIN, TABLE_MARGIN, LINE_MARGIN = 20, 50, 10
"""In the last frame: the room from the gutter to the root, from there to the table of moves, and below that table."""


def folded_to_steps(story: DepthFirstStory, most: int) -> FoldedTree[Node]:
    """A story's tree, folded until it plays in so many steps. Room is no limit, since a path can show any step."""
    root = story.root
    if root.last - root.first + 1 >= most:
        most = min(most, FOLDED_STEPS)
    return fold(root, lambda folded: len(story.steps(folded)) <= most, story.tree.levels)


class PathView(View):
    """Follows a depth-first search, with a new layout whenever the path changes.

    With `columns`, the root's moves stand where those of any other search of the same position would.
    """

    story: DepthFirstStory
    opens_folds = True

    def __init__(
        self,
        story: DepthFirstStory,
        folded: FoldedTree[Node],
        maker: NodeMaker,
        slide: Slide,
        box: Box,
        *,
        columns: bool = False,
    ) -> None:
        super().__init__(story, folded, maker, slide)
        self.box = box
        self.columns = columns

    def fit(self, beat: Beat) -> Fitted:
        if beat.shows_line:
            return self.fitter.fit(path_along(self.story.line_behind(beat)))
        if self.story.has_result(beat.step):
            return self.result
        fitter = self._opening_fitter if beat.step == 0 else self.fitter
        return fitter.fit(self.path_at(beat, with_children=self._opens_node(beat)))

    def is_needed_for(self, beat: Beat) -> bool:
        """Whether a beat tells of something that the folded tree hides."""
        if beat.shows_line:
            return self.story.line_behind(beat)[-1].path not in self.folded.by_id
        return self._opens_node(beat) or (self.story.root.covers(beat.step) and beat.step not in self.steps)

    def _opens_node(self, beat: Beat) -> bool:
        """Whether a beat ends on a folded node, and its brief caption names the values below that node."""
        root = self.story.root
        if not beat.is_brief or not root.covers(beat.step):
            return False
        event = self.story.recording.event(beat.step)
        return event.kind == Kind.FINISH and event.node not in self.folded.unfolded and event.node != root

    def path_at(self, beat: Beat, *, with_children: bool) -> Path:
        """The path that shows a beat. A folded node's children are on it if asked for, or if the beat needs them."""
        root, levels = self.story.root, self.story.tree.levels
        if not root.covers(beat.step):  # The search has yet to come to the root.
            return Path([root] if levels == 0 else [root, *root.children[:1]])
        event = self.story.recording.event(beat.step)
        focus = event.child or event.node
        is_asked = with_children and focus.depth - root.depth != levels
        is_needed = focus in self.folded.unfolded or beat.step not in self.steps
        rising = event.rising_children(beat.since) if beat.is_brief else []
        return path_at(root, event, rising, self.story.line_behind(beat), with_children=is_asked or is_needed)

    @cached_property
    def fitter(self) -> "PathFitter":
        """Fits a path with a row for each level of the tree, as far as there is room."""
        tree = self.story.tree
        return PathFitter(tree, self.maker, self.box, tree.outline.height + 1, columns=self.columns)

    @cached_property
    def _opening_fitter(self) -> "PathFitter":
        """The first frame has only the root and its moves, so they may fill it."""
        return self.fitter.with_rows(min(2, self.story.tree.outline.height + 1))

    # The last frame

    @cached_property
    def result(self) -> Fitted:
        """The best line as a path if it has room; or else the root's moves, with the line laid across below them."""
        tree, most_rows = self.story.tree, len(self.fitter.layouter.spans)
        stop = self.story.recording.stop
        if stop and tree.root in stop.line:
            line = within_levels([*stop.line[tree.root.depth :], *stop.children[:1]], tree.levels)
            row = min(stop.depth - tree.root.depth, len(line) - 1)
            return self.fitter.with_rows(min(len(line), most_rows)).fit(Path(line, needed=[row, row + 1]))

        line = within_levels(tree.root.best_line, tree.levels)
        if len(line) == 1:  # No move is known to be best, as at a chance node.
            return self.fitter.with_rows(2).fit(path_along(line, with_children=tree.levels != 0))
        if len(line) <= most_rows:
            whole_line = self.fitter.with_rows(len(line)).fit(path_along(line))
            if not tree.hides_root_moves(whole_line.folded):
                return whole_line
        return self._moves_above_line(line)

    def _moves_above_line(self, line: Sequence[Node]) -> Fitted:
        """The root's moves, as nodes or else as a table, and below them the best line from left to right."""
        fitter = self.fitter.with_rows(FEWEST_ROWS)
        layouter, moves = fitter.layouter, fitter.fit(path_along(line[:2]))
        has_room_for_line = len(layouter.spans) >= FEWEST_ROWS  # Tall boards leave the line to the caption.
        if self.story.tree.hides_root_moves(moves.folded):
            bottom = layouter.spans[-1].ceiling - LINE_MARGIN if has_room_for_line else layouter.box.bottom
            moves = self._root_with_table(fitter, bottom)
        if not has_room_for_line:
            return moves
        last_row = layouter.box._replace(top=layouter.spans[-1].top)
        stops = [self.story.tree.finished(node) for node in line[1:]]
        across = draw_best_line(stops, self.maker, layouter.sizes, last_row)
        return Fitted(moves.folded, replace(moves.layout, extras=[*moves.layout.extras, *across]))

    def _root_with_table(self, fitter: "PathFitter", bottom: float) -> Fitted:
        """The root at the left, and beside it a table of its moves that reaches down to `bottom`."""
        root = self.story.root
        folded, layout = fitter.fit(path_along([root]))
        placed = layout.placed[root.path]
        placed = placed._replace(x=round(layout.box.left + layout.gutter.width + ROOT_MARGIN + placed.node.left))
        left = round(placed.x + placed.node.body.shape.width / 2) + TABLE_MARGIN
        moves = moves_as_searched(root, self.story.tree.notation)
        table = draw_moves_in_columns(moves, self.maker.typeface, Box(left, placed.span.top, layout.box.right, bottom))
        return Fitted(folded, replace(layout, placed={root.path: placed}, extras=table))


class PathFitter:
    """Fits the paths of one tree into a box, in so many rows.

    A row's style depends on its siblings alone, so it stays the same for as long as they are shown.
    """

    def __init__(self, tree: RecordedTree, maker: NodeMaker, box: Box, rows: int, *, columns: bool = False) -> None:
        self.tree = tree
        self.maker = maker
        self.columns = columns
        sample = tree.graph(main_line_alone(tree.root, lambda folded: len(folded.rows) <= ROWS_SAMPLED, None))
        self.layouter = PathLayouter(maker, box, tree.outline, sample, rows, columns=columns)
        # Each step is fitted for its caption, and later again to be drawn.
        self._laid_out = lru_cache(maxsize=FOLDED_STEPS)(self._lay_out)
        self._fitted_row = lru_cache(maxsize=FOLDED_STEPS)(self._fit_row)
        self._whole_row = lru_cache(maxsize=FOLDED_STEPS)(self._plan_whole_row)

    def with_rows(self, rows: int) -> "PathFitter":
        """A fitter for the same box, with another number of rows."""
        return PathFitter(self.tree, self.maker, self.layouter.box, rows)

    def fit(self, path: Path) -> Fitted:
        """As many rows of a path as have room, with their siblings."""
        rows = path.rows(len(self.layouter.spans))
        siblings, plans = zip(*map(self._fitted_row, rows), strict=True)
        return self._laid_out(tuple(row.on_path for row in rows), siblings, plans)

    def _lay_out(
        self, line: Sequence[Node], rows: Sequence[Sequence[Node | Fold[Node]]], plans: Sequence[RowPlan]
    ) -> Fitted:
        """Each row but the top one hangs from the node of the line that is above it."""
        folded = FoldedTree(line[0], dict(zip(line[:-1], rows[1:], strict=True)))
        return Fitted(folded, self.layouter.layout(self.tree.graph(folded), plans))

    def _fit_row(self, row: PathRow) -> tuple[tuple[Node | Fold[Node], ...], RowPlan]:
        """All of a row if it has room, and otherwise a page of it."""
        shown: Sequence[Node | Fold[Node]] = row.siblings
        plan = self._whole_row(row.siblings) if len(shown) <= MOST_SIBLINGS else None
        if plan is None:
            shown, plan = self._fit_page(row)
        entered = row.on_path.path if row.is_entered else None
        return tuple(shown), plan._replace(entered=entered, levels_skipped=row.levels_skipped)

    def _plan_whole_row(self, siblings: Sequence[Node]) -> RowPlan | None:
        """The largest style in which all these siblings fit, if there is one."""
        nodes = self._as_folded(siblings)
        in_columns = self.columns and siblings[0].parent == self.tree.root
        enough = self.maker.name_width_for([shown.details for shown in nodes])
        name_widths = (LONG_NAME, USUAL_NAME) if enough == LONG_NAME else (enough,)
        for size, name_width in product(reversed(self.layouter.sizes), name_widths):
            plan = self._plan(nodes, size, name_width)._replace(in_columns=in_columns)
            if self.layouter.holds(nodes, plan):
                return plan
            notes_above = plan._replace(style=plan.style._replace(notes_beside=False), notes_room=0)
            if in_columns and self.layouter.holds(nodes, notes_above):  # In columns, no node may make way.
                return notes_above
        return None

    def _fit_page(self, row: PathRow) -> tuple[Sequence[Node | Fold[Node]], RowPlan]:
        """The best page that has room; or else the node on the path alone."""
        for page, plan in self._pages(row):
            if self.layouter.holds(self._as_folded(page), plan):
                return page, plan
        return [row.on_path], plan._replace(style=plan.style._replace(counts=False))

    def _pages(self, row: PathRow) -> Iterator[tuple[Sequence[Node | Fold[Node]], RowPlan]]:
        """The pages to try, the best first: ever shorter ones at a comfortable size, and then at the smallest."""
        sizes, measured = self.layouter.sizes, self._as_folded(row.siblings[:MOST_SIBLINGS])
        (widest_fold,) = self._as_folded([Fold.of(row.siblings)])
        for size, name_width in ((smallest_of(sizes, self.maker.is_comfortable), USUAL_NAME), (sizes[0], 0)):
            plan = self._plan(measured, size, name_width)
            for places in range(self.layouter.places(measured, widest_fold, plan), FEWEST_PLACES - 1, -1):
                yield row.page(places), plan
        yield row.page(1), plan

    def _plan(self, siblings: Sequence[ShownNode], size: Size, name_width: int) -> RowPlan:
        style = RowStyle(size, name_width, even=True, notes_beside=True, in_path=True, counts=self.maker.counts)
        return RowPlan(style, self.layouter.notes_room(siblings, size))

    def _as_folded(self, nodes: Sequence[Node | Fold[Node]]) -> list[ShownNode]:
        """Some nodes as they are when folded, since that is when they take the most room."""
        return [self.tree.shown(node, is_folded=node.below > 0) for node in nodes]
