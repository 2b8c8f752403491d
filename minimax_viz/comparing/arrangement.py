"""Sets out the searches of a comparison: in a grid of trees, or in strips that each have a board."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from minimax_viz.comparing.captions import ComparisonWords
from minimax_viz.comparing.cells import Cell, GridCell, Strip
from minimax_viz.draw.marks import Box
from minimax_viz.draw.nodes import NodeMaker, SlimMaker
from minimax_viz.draw.path_layout import has_room
from minimax_viz.draw.sizes import RowStyle
from minimax_viz.record.recording import Node
from minimax_viz.scenes.board_view import BoardView
from minimax_viz.scenes.choose_view import may_fold, needs_board_view, node_maker_for, tree_or_path_view, tree_to_show
from minimax_viz.scenes.slide import Slide
from minimax_viz.scenes.tree_view import TreeFitter, TreeView
from minimax_viz.scenes.view import View
from minimax_viz.story.by_level import LevelStory
from minimax_viz.story.depth_first import DepthFirstStory
from minimax_viz.story.folding import Fold, FoldedTree, with_folds, within_levels
from minimax_viz.story.paths import FEWEST_ROWS

COLUMN_GAP, ROW_GAP = 28, 14
TALL_PAGE = 1000
"""On a page higher than this, even three or four searches may go one above another."""
COMPARED_SIZES = 2
"""Compared trees are folded for only this many of the smallest node sizes, so that enough is left to differ in."""


class Arrangement(NamedTuple):
    """A cell and a view for each search."""

    cells: Sequence[Cell]
    views: Sequence[View]
    notes: Sequence[str] = ()
    """What the heading must say about the arrangement."""


class Arranger:
    """Tries each way to share out a slide among the stories of several searches."""

    def __init__(
        self, stories: Sequence[DepthFirstStory | LevelStory], words: ComparisonWords, slide: Slide, most_steps: int
    ) -> None:
        self.stories = stories
        self.words = words
        self.slide = slide
        self.most_steps = most_steps

    def best(self) -> Arrangement:
        """The best grid of trees; or the board view, if every grid would need that for some search."""
        may_stack = len(self.stories) == 2 or self.slide.page.height > TALL_PAGE
        grids = [self._grid(columns=2), self._grid(columns=1)] if may_stack else [self._grid(columns=2)]
        tree_grids = [self._with_trees(cells) for cells in grids if not self._needs_board_view(cells)]
        if tree_grids:
            return max(tree_grids, key=_quality)
        return self._strips() if may_stack else self._with_paths(self._grid(columns=2))

    def _boxes(self, columns: int) -> list[Box]:
        stage, rows = self.slide.stage, ceil(len(self.stories) / columns)
        width, height = (stage.width + COLUMN_GAP) / columns, (stage.height + ROW_GAP) / rows
        boxes = []
        for number in range(len(self.stories)):
            row, column = divmod(number, columns)
            left, top = round(stage.left + column * width), round(stage.top + row * height)
            boxes.append(Box(left, top, round(left + width - COLUMN_GAP), round(top + height - ROW_GAP)))
        return boxes

    def _grid(self, columns: int) -> list[GridCell]:
        labelled = zip(self.words.names, self.words.own_notes, self._boxes(columns), strict=True)
        cells = [GridCell(name, notes, self.slide, box) for name, notes, box in labelled]
        _give_equal_room(cells, has_caption=self.slide.look.shows_captions)
        return cells

    def _needs_board_view(self, cells: Sequence[Cell]) -> bool:
        return any(
            isinstance(story, DepthFirstStory) and needs_board_view(story, self.slide, cell.room, self.most_steps)
            for story, cell in zip(self.stories, cells, strict=True)
        )

    def _have_room(self, makers: Sequence[NodeMaker], cells: Sequence[Cell], rows: int) -> bool:
        triples = zip(makers, self.stories, cells, strict=True)
        return all(has_room(maker, story.tree.outline, cell.room, rows) for maker, story, cell in triples)

    def _with_trees(self, cells: Sequence[GridCell]) -> Arrangement:
        """A grid with a tree in each cell. When room runs out, the boards in the nodes are the first thing to go."""
        makers = [node_maker_for(story, self.slide, cell.room) for story, cell in zip(self.stories, cells, strict=True)]
        pairs = zip(makers, self.stories, strict=True)
        are_alike = len({maker.makes_cards for maker, story in pairs if story.tree.has_positions}) == 1
        notes = []
        if any(maker.makes_cards for maker in makers) and not (are_alike and self._have_room(makers, cells, rows=2)):
            makers = [NodeMaker(self.slide.page.typeface, numbers=self.slide.look.numbers) for _ in makers]
            notes.append("No room for boards")
        self._make_room(makers, cells, rows=2)
        return Arrangement(cells, self._views(makers, cells), notes)

    def _views(self, makers: Sequence[NodeMaker], cells: Sequence[Cell]) -> list[View]:
        """The tree view of every search, all folded alike; or else the path view of every one."""
        look, stories = self.slide.look, self.stories
        fitters = [
            TreeFitter.of(story, maker, cell.room, self.most_steps)
            for story, maker, cell in zip(stories, makers, cells, strict=True)
        ]
        folded: Sequence[FoldedTree[Node] | None] = [fitter.unfolded() for fitter in fitters]
        if None in folded and may_fold(stories[0], makers[0], look):
            folded = _folded_alike(fitters)
        trees = [tree_to_show(*each, look) for each in zip(stories, fitters, folded, strict=True)]
        if not all(trees):
            trees = [None] * len(trees)
        return [
            tree_or_path_view(*each, self.slide, self.most_steps) for each in zip(stories, fitters, trees, strict=True)
        ]

    def _make_room(self, makers: Sequence[NodeMaker], cells: Sequence[GridCell], rows: int) -> None:
        """Drop the cells' captions, and then their lines of notes, until so many rows of each tree fit."""
        if not self._have_room(makers, cells, rows):
            _give_equal_room(cells, has_caption=False)
        if not self._have_room(makers, cells, rows):
            for cell in cells:
                cell.leave_room(note_lines=0, has_caption=False)

    def _strips(self) -> Arrangement:
        labelled = zip(self.words.names, self.words.own_notes, self._boxes(1), strict=True)
        return self._board_view([Strip(name, notes, self.slide, box) for name, notes, box in labelled], has_board=True)

    def _with_paths(self, cells: Sequence[GridCell]) -> Arrangement:
        """The board view without its boards, for which a grid has no room. Words are dropped to keep the roots."""
        maker = SlimMaker(self.slide.page.typeface, numbers=self.slide.look.numbers)
        self._make_room([maker] * len(cells), cells, FEWEST_ROWS)
        return self._board_view(cells, has_board=False)

    def _board_view(self, cells: Sequence[Cell], *, has_board: bool) -> Arrangement:
        views = [
            BoardView(story, self.slide, cell.room, self.most_steps, columns=True, has_board=has_board)
            for story, cell in zip(self.stories, cells, strict=True)
            if isinstance(story, DepthFirstStory)
        ]
        return Arrangement(cells, views)


def _give_equal_room(cells: Sequence[GridCell], *, has_caption: bool) -> None:
    """Give every cell the same room for its tree."""
    note_lines = max(len(cell.note_lines) for cell in cells)
    for cell in cells:
        cell.leave_room(note_lines, has_caption=has_caption)


def _quality(grid: Arrangement) -> tuple[bool, int, int]:
    """A grid is better if it has boards; then if more of its trees are whole; then if its text is larger."""
    trees = [view.tree for view in grid.views if isinstance(view, TreeView)]
    fonts = [placed.node.body.size.font for tree in trees for placed in tree.layout.placed.values()]
    has_boards = any(view.maker.makes_cards for view in grid.views)
    return has_boards, sum(tree.folded.is_whole for tree in trees), min(fonts, default=0)


# Folding several trees alike, so that a node which one of them shows is shown in all


def _folded_alike(fitters: Sequence[TreeFitter]) -> list[FoldedTree[Node]]:
    """The same nodes of each tree, as many as all have room for. They are chosen in the largest search."""
    roots = [fitter.tree.root for fitter in fitters]
    levels = fitters[0].tree.levels
    largest = max(fitters, key=lambda fitter: (fitter.tree.root.height, fitter.tree.root.recording.stats.nodes))

    def all_fit(folded: FoldedTree[Node], style: RowStyle) -> bool:
        trees = _folded_like(folded, roots, levels)
        return all(fitter.fits(tree, style) for fitter, tree in zip(fitters, trees, strict=True))

    return _folded_like(largest.folded_until(all_fit, largest.modest_sizes[:COMPARED_SIZES]), roots, levels)


def _folded_like(model: FoldedTree[Node], roots: Sequence[Node], levels: int | None) -> list[FoldedTree[Node]]:
    """For each root, the tree that shows the model's nodes and every search's main line, in its own order of moves."""
    shown = {node.path for node in model if isinstance(node, Node)}
    for root in roots:
        shown.update(node.path for node in within_levels(root.main_line, levels)[: len(model.rows)])
    parents = {path[:-1] for path in shown if path}

    trees = []
    for root in roots:
        unfolded: dict[Node | Fold[Node], Sequence[Node | Fold[Node]]] = {}
        nodes = [root]
        for node in nodes:
            if node.path in parents and node.children:
                unfolded[node] = with_folds(node.children, [each.rank for each in node.children if each.path in shown])
                nodes.extend(child for child in unfolded[node] if isinstance(child, Node))
        trees.append(FoldedTree(root, unfolded))
    return trees
