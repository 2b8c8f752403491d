"""The view of a Monte Carlo search: a tree that grows, beside a board if the game has one.

A *stretch* is a run of iterations that share a layout, so that no node moves while they are told. The first stretch
lasts for as long as the whole tree has room. Each later one shows its own paths, and the most visited of the rest.
"""

from functools import cache, cached_property

from minimax_viz.captions.caption import Caption, Explanations
from minimax_viz.draw.large_board import board_region
from minimax_viz.draw.marks import Box, Placement
from minimax_viz.draw.nodes import CountMaker
from minimax_viz.draw.playout import ROOM_BELOW, ROOM_BELOW_LEAF, backpropagation, draw_playout, result_box
from minimax_viz.draw.sizes import USUAL_NAME, RowStyle
from minimax_viz.draw.tree_layout import TreeLayouter
from minimax_viz.errors import LimitError
from minimax_viz.record.monte_carlo import MonteCarloNode
from minimax_viz.scenes.board_pane import BoardPane
from minimax_viz.scenes.board_view import draw_board_and_table
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.view import NAMES_DROPPED, Drawing, Fitted, View
from minimax_viz.story.beat import Beat
from minimax_viz.story.monte_carlo import Moment, MonteCarloStory
from minimax_viz.story.monte_carlo_tree import MOST_SHOWN, MonteCarloTree, Part, Rest, most_that_fit
from minimax_viz.story.timing import things_in_table

LONGEST_STRETCH = 8
"""The most iterations in a later stretch. It is halved until its paths have room."""
MOST_LEVELS, LEVELS_OF_OVERVIEW = 8, 3
MOVES_READ = 3
"""How many rows of the last table a viewer is given time for."""
MOVES_WANTED = 9
"""A stretch is shortened rather than show fewer of the root's moves than this."""
NO_ROOM = "There is no room for the tree of a Monte Carlo search. Use a larger picture."
KEY = "In a node: wins / visits of the player who moved there"


class MonteCarloView(View):
    """Shows each phase in the layout of its stretch, and each jump in one overview of the most visited nodes."""

    story: MonteCarloStory

    def __init__(self, story: MonteCarloStory, slide: Slide, box: Box, pane: BoardPane | None) -> None:
        self.box = box
        self.pane = pane
        self.room = pane.rest if pane else box
        maker = CountMaker(slide.page.typeface, numbers=slide.look.numbers)
        super().__init__(story, story.tree.part_with([story.root]), maker, slide)
        self.colors = pane.colors if pane else ()
        self.levels = min(MOST_LEVELS, MOST_LEVELS if slide.look.levels is None else slide.look.levels)
        self.plain, self.usual, self.large = (RowStyle(size, USUAL_NAME) for size in maker.sizes[:3])
        self._stretch = cache(self._fit_stretch)
        self._overview = cache(self._fit_overview)

    def fit(self, beat: Beat) -> Fitted:
        moment = self.story.moment(beat)
        if self.written:
            return self.written
        if moment.iteration or beat.step == 0:
            return self._stretch_with(moment.iteration.number if moment.iteration else 0)
        overview = self._overview(self.story.recording.iterations)
        leader = self.story.root.most_visited(moment.done)
        return overview if leader is None or leader.path in overview.folded.by_id else self._overview(moment.done)

    def caption(self, beat: Beat) -> Caption:
        moment = self.story.moment(beat)
        if moment.iteration is None and 0 < beat.step < self.story.last_step:
            return self.story.narrator.jump(moment.done, Explanations())
        return self.story.narrator.caption(beat.step)

    def things_to_see(self, beat: Beat) -> int:
        if beat.step == self.story.last_step:
            return things_in_table(min(self.story.root.move_count, MOVES_READ))
        return super().things_to_see(beat)

    # Drawing

    def draw(self, beat: Beat) -> Drawing:
        story, typeface = self.story, self.slide.page.typeface
        moment = story.moment(beat)
        if beat.step == story.last_step and self._ends_on_table:
            state = story.state(beat, self.folded)
            table = story.narrator.move_table(moment.done)
            marks, notes, regions = draw_board_and_table(story.tree, table, self.slide, self.box)
            return Drawing(state, marks, None, notes, regions)

        fitted = self.fit(beat)
        diagram, state = self._diagram(fitted.layout, grow=self.written is None), story.state(beat, fitted.folded)
        board = self._board(moment)
        room_below = ROOM_BELOW_LEAF if self.written else ROOM_BELOW
        marks, motion = [*board, *diagram.draw(state)], None
        region = diagram.region(state, is_result=beat.step == story.last_step)._replace(box=self.room)
        if state.playout:
            marks += draw_playout(state.playout, fitted.layout, room_below, typeface)
            current, *others = region.focus
            result = result_box(state.playout, fitted.layout, room_below, typeface)
            region = region._replace(focus=(current, result, *others))
        if state.rises and beat.has_motion and self.slide.look.motion:
            before = story.state_while_rising(beat, state.rises, fitted.folded)
            motion = backpropagation(diagram, before, state, state.rises[0], room_below)
            motion = motion._replace(diagram=[*board, *motion.diagram])
        regions = [board_region(self.pane.box, board), region] if self.pane else [region]
        on_crop = self.pane.notes if self.pane and not moment.has_playout else ()  # A playout may fill the whole board.
        return Drawing(state, marks, motion, [*on_crop, *self._notes(fitted)], regions)

    @cached_property
    def _ends_on_table(self) -> bool:
        """Whether the last frame lists the moves: beside their board, or because the tree has no room for them all."""
        root = self.story.root
        if root.leaf or self.slide.look.view == "tree" or self.levels == 0:
            return False
        if self.pane:
            return True
        moves = self.fit(Beat(self.story.last_step)).folded.children_of(root)
        return any(isinstance(move, Rest) for move in moves)

    def _board(self, moment: Moment) -> list[Placement]:
        """The position at the end of the path, or of its playout; or between iterations, each move's visits."""
        if self.pane is None:
            return []
        if moment.iteration is None:
            has_visits = moment.done and not self.story.root.leaf
            return (
                self.pane.explain(self.story.narrator.move_table(moment.done))
                if has_visits
                else self.pane.draw(self.story.root)
            )
        if moment.has_playout and moment.iteration.playout:
            return self.pane.draw_playout(moment.line[-1], moment.iteration.final_position())
        return self.pane.draw(moment.line[-1])

    def _notes(self, fitted: Fitted) -> list[str]:
        notes = []
        if any(isinstance(node, Rest) for node in fitted.folded):
            notes.append("Piles count hidden nodes, at all depths")
        if any(node.parent and node.parent.path not in fitted.folded.by_id for node in fitted.folded):
            notes.append("…: levels are left out")
        if fitted.layout.drops_names:
            notes.append(NAMES_DROPPED)
        if self.maker.numbers:
            notes.append("Small grey numbers: the order of adding")
        return notes

    # Layouts

    def has_large_nodes(self, fitted: Fitted) -> bool:
        """Whether every node of a layout is at least of the usual size."""
        return all(each.node.body.size.font >= self.usual.size.font for each in fitted.layout.placed.values())

    def _layouter(self, room_below: float) -> TreeLayouter:
        """What lays a tree out, with this much room under it. A wavy line must have a clear way down to that room."""
        box = self.room._replace(bottom=self.room.bottom - room_below)
        return TreeLayouter(self.maker, box, keeps_columns_clear=room_below == ROOM_BELOW)

    def _tree_of(self, stretch: range) -> MonteCarloTree:
        told = list(map(self.story.recording.iteration, stretch))
        return MonteCarloTree(self.story.narrator, stretch.stop, told)

    @cached_property
    def written(self) -> Fitted | None:
        """All of an explicit tree, for the whole search, if it has room and is not to `grow`."""
        story, layouter = self.story, self._layouter(ROOM_BELOW_LEAF)
        if story.tree.is_game or self.slide.look.grow:
            return None
        total = story.recording.iterations
        tree = self._tree_of(range(max(0, total - MOST_SHOWN), total))
        part = tree.as_written(self.levels)
        layout = layouter.layout(tree.graph(part)) if part else None
        return Fitted(part, layout) if part and layout and not layout.drops_names else None

    def _stretch_with(self, iteration: int) -> Fitted:
        """The layout of the stretch that has this iteration."""
        first = self._first_stretch
        if iteration < first:
            fitted = self._stretch(range(first))
        else:
            length = LONGEST_STRETCH
            while True:
                start = iteration - (iteration - first) % length
                fitted = self._stretch(range(start, min(start + length, self.story.recording.iterations)))
                if fitted or length == 1:
                    break
                length //= 2
        if fitted is None:
            raise LimitError(NO_ROOM)
        return fitted

    @cached_property
    def _first_stretch(self) -> int:
        """For how many iterations the whole tree has room: in large nodes, or in smaller to hold all that are told."""
        layouter = self._layouter(ROOM_BELOW)

        def fits(iterations: int, style: RowStyle) -> bool:
            tree = self._tree_of(range(iterations))
            return layouter.fits(tree.graph(tree.part_with(tree.needed(self.levels))), style)

        fewest, most = 1, min(MOST_SHOWN, self.story.recording.iterations)
        for told in sorted(self.story.worth_telling):
            if told < most and fits(told + 1, self.usual):
                fewest = told + 1
        return most_that_fit(fewest, most, lambda iterations: fits(iterations, self.large))

    def _fit_stretch(self, stretch: range) -> Fitted | None:
        """The layout of some iterations; None if their paths are too long, or would crowd out the root's moves."""
        tree = self._tree_of(stretch)
        if len(stretch) == 1:
            return self._fit_one_iteration(tree)
        if self._has_too_long_a_path(tree):
            return None
        moves = self.story.narrator.by_visits(stretch.stop)[:MOVES_WANTED] if self.levels else []
        needed = tree.needed(self.levels).union(move for move in moves if move.visits(stretch.stop))
        return self._fitted(tree, needed, self.levels, self._layouter(ROOM_BELOW), self.usual)

    def _has_too_long_a_path(self, tree: MonteCarloTree) -> bool:
        """Whether a path goes below the levels that we show. If the user chose those, it just ends in a pile."""
        return self.slide.look.levels is None and any(len(each.line) > self.levels + 1 for each in tree.told)

    def _fit_one_iteration(self, tree: MonteCarloTree) -> Fitted | None:
        """The layout of one path: if need be in the smallest nodes, or without its middle, or without its end."""
        layouter, length = self._layouter(ROOM_BELOW), len(tree.told[0].line)
        attempts = [] if self._has_too_long_a_path(tree) else [(tree.needed(self.levels), self.levels)]
        if self.slide.look.levels is None:
            attempts += [(tree.ends_of_path(last), 1) for last in (3, 2, 1)]
        attempts += [(tree.needed(levels), levels) for levels in reversed(range(min(self.levels, length)))]
        for needed, levels in attempts:
            for style in (self.usual, self.plain, *self.maker.plainest_styles):
                if fitted := self._fitted(tree, needed, levels, layouter, style):
                    return fitted
        return None

    def _fit_overview(self, done: int) -> Fitted:
        """The most visited part of the tree after so many iterations, with its most visited line."""
        tree, layouter = MonteCarloTree(self.story.narrator, done), self._layouter(0)
        line = tree.root.most_visited_line(done)
        for levels in range(min(self.levels, LEVELS_OF_OVERVIEW), -1, -1):
            for style in (self.large, self.usual, *self.maker.plainest_styles):
                if fitted := self._fitted(tree, set(line[: levels + 1]), levels, layouter, style):
                    return fitted
        raise LimitError(NO_ROOM)

    def _fitted(
        self, tree: MonteCarloTree, needed: set[MonteCarloNode], levels: int, layouter: TreeLayouter, style: RowStyle
    ) -> Fitted | None:
        """The needed nodes and as many more as have room in a style, laid out; None if the needed ones have none."""

        def fits(part: Part) -> bool:
            return layouter.fits(tree.graph(part), style)

        if not fits(tree.part_with(needed)):
            return None
        part = tree.most_visited(needed, levels, fits)
        layout = layouter.layout(tree.graph(part))
        return Fitted(part, layout) if layout else None
