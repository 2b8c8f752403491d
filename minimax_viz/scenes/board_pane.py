"""The one large position of the board view. Under it are a line of words, and at a leaf the terms of its score."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from minimax_viz.captions.move_table import MoveTable
from minimax_viz.captions.names import move_label
from minimax_viz.captions.scores import Tally
from minimax_viz.draw.boards import (
    COORDINATES,
    all_of,
    around,
    board_of,
    fitting_font,
    fixed_colors,
    is_large,
    text_board,
)
from minimax_viz.draw.large_board import SIGNS, LargeBoard, Tag
from minimax_viz.draw.marks import Box, Label, Layer, Placement
from minimax_viz.draw.page import Page
from minimax_viz.draw.tally import draw_counted, draw_tally, height_of_tally
from minimax_viz.draw.text import SMALLEST
from minimax_viz.games.board import Board, Place
from minimax_viz.games.evaluation import Term
from minimax_viz.games.game import Game
from minimax_viz.games.position import Position
from minimax_viz.games.position_text import has_text_board, text_lines
from minimax_viz.record.base import BaseNode
from minimax_viz.scenes.slide import Slide
from minimax_viz.story.monte_carlo_tree import MonteCarloTree
from minimax_viz.story.recorded_tree import RecordedTree

Positions = RecordedTree | MonteCarloTree
"""A tree whose positions a pane can show."""

SHARE_OF_WIDTH, SHARE_OF_HEIGHT = 0.366, 0.42
"""The most that a pane takes of a box: at its left, or at the top of one that is higher than wide."""
TALLY_SHARE = 0.36
"""The most of a pane's height that goes to the terms of a score."""
GAP = 18
"""The room between a pane and the tree."""
LOW_BOX = 320
"""In a box lower than this, the words have one small line."""
FONT, LINE, SMALL_LINE = 19, 24, 20
JOINT = "   "
MOVES_SAMPLED = 60
CROP_MARGIN = 2
"""Room around the root's moves, in which most of the replies fall."""
TEXT_PADDING = 16
PLIES_AS_ARROWS = 2
"""A last frame whose moves have no squares of their own shows the chosen move and its reply."""


class PlayedMove(NamedTuple):
    """One move on the way to a node."""

    player: str
    move: str
    after: Position


class BoardPane(ABC):
    """The part of a box that shows the position. It leaves the `rest` of the box for the tree."""

    notes: Sequence[str] = ()
    """What the heading must say about the board."""
    key: Sequence[str] = ()
    """What the heading must add while the board shows a last move."""
    colors: Sequence[str] = ()
    """The colours that the board adds to the theme's."""

    def __init__(self, tree: Positions, page: Page, box: Box, terms: int = 0, share: float = SHARE_OF_WIDTH) -> None:
        self.tree = tree
        self.page = page
        is_low = box.height < LOW_BOX
        self.font = SMALLEST if is_low else FONT
        self.leading = SMALL_LINE if is_low else LINE
        if box.height > box.width:
            self.box = box._replace(bottom=round(box.top + SHARE_OF_HEIGHT * box.height))
            self.rest = box._replace(top=self.box.bottom + GAP)
        else:
            self.box = box._replace(right=round(box.left + min(share * box.width, box.height)))
            self.rest = box._replace(left=self.box.right + GAP)
        tally_height = min(height_of_tally(terms), TALLY_SHARE * self.box.height) if terms and not is_low else 0
        self.tally_box = self.box._replace(top=self.box.bottom - int(tally_height))
        self.lists_terms = tally_height > 0
        self.lines = 1 if is_low or self.lists_terms else 2
        self.room = self.box._replace(
            bottom=self.tally_box.top - self.lines * self.leading - (12 if tally_height else 4)
        )
        """The room for the position, without the words under it."""

    def draw(self, node: BaseNode, tally: Tally | None = None) -> list[Placement]:
        """A node's position, the moves that lead there, and any tally."""
        moves = _moves_to(self.tree, node)
        positions = [each.game_position for each in node.line]
        terms = tally.terms if tally else ()
        marks, foot = self._position(positions, terms)
        marks[0] = marks[0]._replace(node=node.path)
        marks += self._words(self._line_of_play("after", moves) if moves else self._at_the_root(), foot)
        if tally and terms:
            box = self.tally_box._replace(
                left=max(self.box.left, foot.left - COORDINATES), right=max(foot.right, self.box.right - COORDINATES)
            )
            marks += draw_tally(tally, board_of(node.game_position, self.page.theme), self.page.typeface, box)
        return marks

    def draw_playout(self, node: BaseNode, end: Position) -> list[Placement]:
        """The position in which some random moves from a node have ended."""
        marks, foot = self._position([end], ())
        return [*marks, *self._words(self._wrapped(["the end of the random game"], " "), foot)]

    def explain(self, moves: MoveTable) -> list[Placement]:
        """The root's position, with whatever the board can show of the reasons for its move."""
        return self.draw(self.tree.root)

    @abstractmethod
    def _position(self, positions: Sequence[Position], terms: Sequence[Term]) -> tuple[list[Placement], Box]:
        """The marks of the last of some positions and of what its terms count, ground first; and the box they fill."""

    def _at_the_root(self) -> list[str]:
        return self._wrapped(["the position at the root"], " ")

    def _line_of_play(self, opening: str, moves: Sequence[PlayedMove], lines: int | None = None) -> list[str]:
        """The moves with their numbers: with their players if those fit, and otherwise the latest moves alone."""
        named = [f"{number}. {_by_player(each)}" for number, each in enumerate(moves, 1)]
        bare = [f"{number}. {each.move}" for number, each in enumerate(moves, 1)]
        shortened = [["…", *bare[start:]] for start in range(1, len(bare))]
        for words in (named, bare, *shortened):
            wrapped = self._wrapped([opening, *words], JOINT, lines)
            if JOINT.join(wrapped) == JOINT.join([opening, *words]):
                break
        return wrapped

    def _wrapped(self, words: Sequence[str], joint: str, lines: int | None = None) -> list[str]:
        return self.page.typeface.wrap(
            joint.join(words), self.box.width - 4, self.font, lines or self.lines, joint=joint
        )

    def _words(self, lines: Sequence[str], above: Box) -> list[Placement]:
        """Lines that are centred under a position, as far as the pane allows."""
        marks = []
        for number, line in enumerate(lines):
            half = self.page.typeface.width(line, self.font) / 2
            x = min(above.left + above.width / 2, self.box.right - half)
            y = above.bottom + 6 + (number + 0.5) * self.leading
            marks.append(Placement(Layer.TEXT, Label(line, self.font), round(x), round(y)))
        return marks


class GridPane(BoardPane):
    """A board with coordinates. A large one is cropped to the root's moves, and widens for a line that goes further."""

    def __init__(self, tree: Positions, page: Page, box: Box, terms: int = 0, share: float = SHARE_OF_WIDTH) -> None:
        super().__init__(tree, page, box, terms, share)
        self.root_board = self._board(tree.root.game_position)
        self.key = self.root_board.design.key
        self.colors = fixed_colors(self.root_board.design)
        self._places_in_play: set[Place] = set()
        if is_large(self.root_board):
            for played in tree.sample_positions(MOVES_SAMPLED):
                self._places_in_play.update(self._board(played.position).owners)
        self.crop = around(self._places_in_play, self.root_board, CROP_MARGIN)
        if self.crop != all_of(self.root_board):
            self.notes = ["The board is cropped"]

    def _board(self, position: Position) -> Board:
        board = board_of(position, self.page.theme)
        assert board
        return board

    def _large_board(self, board: Board, places: Sequence[Place]) -> LargeBoard:
        """The room for a board, which is cropped so as to hold these places."""
        if not is_large(board):
            return LargeBoard(all_of(board), self.room)
        if all(map(self.crop.holds, places)):
            return LargeBoard(self.crop, self.room)
        return LargeBoard(around({*self._places_in_play, *places}, self.root_board, CROP_MARGIN), self.room)

    def _position(self, positions: Sequence[Position], terms: Sequence[Term]) -> tuple[list[Placement], Box]:
        *earlier, board = boards = list(map(self._board, positions))
        large = self._large_board(board, list(board.owners))
        counted = draw_counted(terms, board, large)
        before = earlier[-1] if earlier else board
        if any(term.weights for term in terms):  # A weight takes the place of a move's number, and of a flip's dot.
            unflipped = replace(before, owners={place: board.owners[place] for place in before.owners})
            return [*large.draw(board, unflipped), *counted], large.box
        return [*large.draw(board, before), *large.numbers(boards), *counted], large.box

    def draw_playout(self, node: BaseNode, end: Position) -> list[Placement]:
        boards, last = [self._board(each.game_position) for each in node.line], self._board(end)
        if last.pieces_travel or not boards[-1].owners.keys() <= last.owners.keys():  # No piece is a random move's own.
            return super().draw_playout(node, end)
        large = self._large_board(last, list(last.owners))
        words = [self._line_of_play("after", _moves_to(self.tree, node), lines=1)[0], "pale: the random moves"]
        return [*large.playout(boards, last), *self._words(words[-self.lines :], large.box)]

    def explain(self, moves: MoveTable) -> list[Placement]:
        root, board = self.tree.root, self.root_board
        targets = root.game_position.targets() if isinstance(root.game_position, Game) and not board.is_tiled else {}
        on_board = [each for each in moves.tags if each.move in targets]
        tags = [Tag(targets[each.move], each.worth, each.is_chosen, each.node) for each in on_board]
        large = self._large_board(board, [tag.place for tag in tags])
        if tags:
            marks, left_out = large.tags(tags, board, self.page.typeface)
            words = [moves.tags_key]
            if tags[0].place in board.owners:
                words.append("on the first counter that it takes")
            if left_out:
                words.append("where there is room")
            signs = [f"; {sign} {text}" for text, sign in SIGNS.items() if any(tag.text == text for tag in tags)]
            lines = self._wrapped("".join([", ".join(words), *signs]).split(), " ")
        elif board.pieces_travel and moves.line_end:
            line = _moves_to(self.tree, root.recording.find(moves.line_end))[root.depth :][:PLIES_AS_ARROWS]
            marks = large.arrows([board, *(self._board(move.after) for move in line)])
            lines = self._line_of_play("best:", line)
        else:
            return super().explain(moves)
        ground, *rest = large.draw(board, None)
        return [ground._replace(node=root.path), *rest, *marks, *self._words(lines, large.box)]


class TextPane(BoardPane):
    """A position's own text, at one size for the whole search unless a position needs a smaller one."""

    def __init__(self, tree: Positions, page: Page, box: Box, terms: int = 0, share: float = SHARE_OF_WIDTH) -> None:
        super().__init__(tree, page, box, terms, share)
        self.inside = self.room.grown(-TEXT_PADDING)
        texts = [text_lines(played.position) for played in tree.sample_positions(MOVES_SAMPLED)]
        self.text_font = min(fitting_font(lines, self.inside) for lines in texts)

    def _position(self, positions: Sequence[Position], terms: Sequence[Term]) -> tuple[list[Placement], Box]:
        lines = text_lines(positions[-1])
        before = text_lines(positions[-2]) if len(positions) > 1 else []
        font = min(self.text_font, fitting_font(lines, self.inside))
        changed_from = before if isinstance(positions[-1], Game) else []  # A user's own text need not be a grid.
        return [self.room.filled("panel", radius=10), *text_board(lines, self.inside, font, changed_from)], self.room


class TallyPane(BoardPane):
    """Only the terms of a leaf's score, where there is no position to show."""

    def draw(self, node: BaseNode, tally: Tally | None = None) -> list[Placement]:
        panel = self.box.filled("panel", radius=10)._replace(node=node.path)
        if tally is None or not tally.terms:
            return [panel, *self._words(["A leaf’s terms are listed here."], self.box._replace(bottom=self.box.top))]
        spare = max(0, self.box.height - 2 * TEXT_PADDING - height_of_tally(len(tally.terms)))
        inside = self.box.grown(-TEXT_PADDING)
        inside = inside._replace(top=inside.top + spare // 2, bottom=inside.bottom - spare // 2)
        return [panel, *draw_tally(tally, None, self.page.typeface, inside)]

    def _position(self, positions: Sequence[Position], terms: Sequence[Term]) -> tuple[list[Placement], Box]:
        return [], self.box


def pane_for(
    tree: Positions, slide: Slide, box: Box, terms: int = 0, share: float = SHARE_OF_WIDTH
) -> BoardPane | None:
    """The pane that suits a game's positions, with room to list so many terms; None if they have nothing to show."""
    if tree.has_positions and slide.look.boards is not False:
        if board_of(tree.root.game_position):
            return GridPane(tree, slide.page, box, terms, share)
        if has_text_board(tree.root.game_position):
            return TextPane(tree, slide.page, box, terms, share)
    return None


def _moves_to(tree: Positions, node: Any) -> list[PlayedMove]:
    """The moves that lead from the start of the search to a node."""
    return [
        PlayedMove(tree.mover_called(parent), move_label(child) or "", child.game_position)
        for parent, child in pairwise(node.line)
    ]


def _by_player(played: PlayedMove) -> str:
    """A move after its player's name: "Black c2", or with a colon where a number might be read as the name's."""
    has_number = played.player[-1:].isdigit() or played.move[:1].isdigit()
    return f"{played.player}: {played.move}" if has_number else f"{played.player} {played.move}"
