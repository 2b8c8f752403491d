"""The scene of a game that was played: a step for each move."""

from collections.abc import Sequence

from minimax_viz.canvas.boards import COORDINATES, all_of, board_of, fixed_colors, own_text, themed, with_coordinates
from minimax_viz.canvas.frame import Frame, Part
from minimax_viz.canvas.marks import Box, Label, Layer, Placement, moved
from minimax_viz.canvas.typeface import MONO_WIDTH, SMALLEST
from minimax_viz.errors import InputError
from minimax_viz.games.board import Board
from minimax_viz.games.game import Game
from minimax_viz.games.position import Position
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.schedule.slot import Slot
from minimax_viz.story.captions.match import Ply, player_called, replay_caption
from minimax_viz.words import one_line

LARGEST_CELL = 120
LARGEST_FONT, TEXT_LEADING = 44, 1.3
"""Of a board that is only text."""
LIST_WIDTH, LIST_GAP, LIST_PADDING, LIST_LINE, LIST_FONT = 400, 40, 8, 36, 22
NUMBER_RIGHT, PLAYER_LEFT, MOVE_LEFT = 66, 82, 224
"""The columns of the list of moves, from its left edge."""
PLAYER_WIDTH, MOVE_WIDTH = 130, 160


class ReplayScene(Scene):
    """The board, and beside it the latest moves."""

    def __init__(self, start: Position, plies: Sequence[Ply], notes: Sequence[str], look: Look) -> None:
        if look.pace not in (None, "step", "auto"):
            raise InputError(f"A match has a step a move, and no pace={look.pace!r}. Leave it out, or give a duration.")
        super().__init__(look)
        self.start, self.plies, self.notes = start, plies, list(notes)
        self.title = f"A game of {start.title}" if isinstance(start, Game) else "A game"
        self.last, self.shown = len(plies), range(len(plies) + 1)
        if board := board_of(start):
            self.colors = fixed_colors(themed(board, self.page.theme).design)
            self.notes += board.design.key
        stage = self.slide.stage
        self.list_box = stage._replace(left=stage.right - LIST_WIDTH)
        self.room = stage._replace(right=self.list_box.left - LIST_GAP)

    def draw(self, slot: Slot) -> Frame:
        ply = self.plies[slot.step - 1] if slot.step else None
        position, before = (ply.after, ply.before) if ply else (self.start, None)
        board = board_of(position)
        parts = [
            (Part.SURROUNDINGS, self.slide.heading(self.title, self.notes)),
            (Part.DIAGRAM, self._board(board, board_of(before)) if board else self._text_board(position)),
            (Part.SURROUNDINGS, self._moves_up_to(slot.step)),
        ]
        return self.compose(slot, parts, replay_caption(position, ply))

    def _board(self, board: Board, before: Board | None) -> list[Placement]:
        """A board in the middle of its room, as large as fits."""
        room, across, down = self.room, len(board.columns), len(board.rows)
        most = min(LARGEST_CELL, (room.width - COORDINATES) / across, (room.height - COORDINATES) / down)
        cell = 2 * int(most / 2)  # Even, so that pieces are centred on whole pixels.
        marks = with_coordinates(themed(board, self.page.theme), before, all_of(board), cell)
        left = room.left + (room.width - across * cell) // 2 - COORDINATES
        return moved(marks, left, room.top + (room.height - down * cell - COORDINATES) // 2)

    def _text_board(self, position: Position) -> list[Placement]:
        """A position's text in the middle of its room, as large as fits, and cut short if it must be."""
        room = self.room
        lines = own_text(position)[: int(room.height / (TEXT_LEADING * SMALLEST))]
        if not any(lines):
            return []
        widest = max(map(len, lines))
        fitting = min(LARGEST_FONT, room.height / TEXT_LEADING / len(lines), room.width / MONO_WIDTH / widest)
        font = max(SMALLEST, int(fitting))
        most = int(room.width / MONO_WIDTH / font)
        left = room.left + (room.width - min(widest, most) * MONO_WIDTH * font) // 2
        top = room.top + (room.height - TEXT_LEADING * font * (len(lines) - 1)) / 2
        marks = []
        for row, line in enumerate(lines):
            if line:
                label = Label(line if len(line) <= most else f"{line[: most - 1]}…", font, align="left", mono=True)
                marks.append(Placement(Layer.TEXT, label, left, round(top + TEXT_LEADING * font * row)))
        return marks

    def _moves_up_to(self, step: int) -> list[Placement]:
        """The latest moves, as far as this step's, which is lit."""
        box, shorten = self.list_box, self.page.typeface.shorten
        marks, rows = [box.filled("panel", radius=10)], int((box.height - 2 * LIST_PADDING) / LIST_LINE)
        for row, number in enumerate(range(1, step + 1)[-rows:]):
            ply, y = self.plies[number - 1], box.top + LIST_PADDING + row * LIST_LINE + LIST_LINE // 2
            player = shorten(player_called(ply.before, ply.before.player), PLAYER_WIDTH, LIST_FONT)
            move = shorten(one_line(ply.move), MOVE_WIDTH, LIST_FONT, True)
            marks += [
                Placement(
                    Layer.TEXT, Label(f"{number}.", LIST_FONT, "muted", align="right"), box.left + NUMBER_RIGHT, y
                ),
                Placement(Layer.TEXT, Label(player, LIST_FONT, align="left"), box.left + PLAYER_LEFT, y),
                Placement(Layer.TEXT, Label(move, LIST_FONT, bold=True, align="left"), box.left + MOVE_LEFT, y),
            ]
            if number == step:
                marks.append(Box(box.left + 6, y - 16, box.right - 6, y + 16).filled("highlight-tint", Layer.BODY, 5))
        return marks
