"""The scene of a game that was played: a step for each move."""

from collections.abc import Iterator, Sequence

from minimax_viz.canvas.boards import fixed_colors, themed
from minimax_viz.canvas.marks import Box, Frame, Label, Layer, Placement, moved
from minimax_viz.canvas.typeface import MONO_WIDTH, SMALLEST
from minimax_viz.games.game import Game
from minimax_viz.games.position import Position
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.single_position import MARGIN, all_of, with_coordinates
from minimax_viz.story.beat import Caption
from minimax_viz.story.captions.match import Ply, ending, grounds, played, player_called, standing
from minimax_viz.words import one_line, printable

LIST_WIDTH, LINE = 400, 36


class ReplayScene(Scene):
    """The board, and beside it the latest moves."""

    def __init__(self, start: Position, plies: Sequence[Ply], notes: Sequence[str], look: Look) -> None:
        super().__init__(look)
        self.start, self.plies, self.notes = start, plies, list(notes)
        self.title = f"A game of {start.title}" if isinstance(start, Game) else "A game"
        self.last, self.shown = len(plies), range(len(plies) + 1)
        if isinstance(start, Game) and (board := start.board()):
            self.colors = fixed_colors(themed(board, look.colors).design)
            self.notes += board.design.key
        stage = self.slide.stage
        self.room = stage._replace(right=stage.right - LIST_WIDTH - 40)

    def frames(self, steps: Sequence[int]) -> Iterator[Frame]:
        for step in steps:
            ply = self.plies[step - 1] if step else None
            position, before = (ply.after, ply.before) if ply else (self.start, None)
            marks = [*self.slide.heading(self.title, self.notes), *self._position(position, before), *self._list(step)]
            yield self.compose(step, marks, self._caption(position, ply), "")

    def _caption(self, position: Position, ply: Ply | None) -> Caption:
        headline = played([ply]) if ply else f"{player_called(position, position.player)} is to move."
        if not tuple(position.moves()):
            headline = f"{headline if ply else ''} {ending(position)}".strip()
        return Caption(
            headline, f"{standing(position)} {grounds(ply.narrator) if ply and ply.narrator else ''}".strip()
        )

    def _position(self, position: Position, before: Position | None) -> list[Placement]:
        room = self.room
        if isinstance(position, Game) and (board := position.board()):
            across, down = map(len, crop := all_of(board))
            cell = 2 * int(min(60, (room.width - MARGIN) / across / 2, (room.height - MARGIN) / down / 2))
            marks = with_coordinates(
                themed(board, self.look.colors), before.board() if isinstance(before, Game) else None, crop, cell
            )
            return moved(
                marks,
                room.left + (room.width - across * cell) // 2 - MARGIN,
                room.top + (room.height - down * cell - MARGIN) // 2,
            )
        lines = board_lines(position)[: int(room.height / (1.3 * SMALLEST))]
        widest = max(map(len, lines), default=1)
        font = max(SMALLEST, int(min(44, room.height / 1.3 / max(1, len(lines)), room.width / MONO_WIDTH / widest)))
        most, top = int(room.width / MONO_WIDTH / font), room.top + (room.height - 1.3 * font * (len(lines) - 1)) / 2
        left = room.left + (room.width - min(widest, most) * MONO_WIDTH * font) // 2
        labels = [
            Label(line if len(line) <= most else f"{line[: most - 1]}…", font, align="left", mono=True)
            for line in lines
        ]
        return [
            Placement(Layer.TEXT, label, left, round(top + 1.3 * font * n))
            for n, label in enumerate(labels)
            if label.text
        ]

    def _list(self, step: int) -> list[Placement]:
        """The moves up to this step's, which is lit."""
        stage, shorten = self.slide.stage, self.slide.typeface.shorten
        box = Box(stage.right - LIST_WIDTH, stage.top, stage.right, stage.bottom)
        marks, rows = [box.filled("panel", radius=10)], int((box.height - 16) / LINE)
        for row, number in enumerate(range(1, step + 1)[-rows:]):
            ply, y = self.plies[number - 1], box.top + 8 + row * LINE + LINE // 2
            mover = shorten(player_called(ply.before, ply.before.player), 130, 22)
            marks.append(Placement(Layer.TEXT, Label(f"{number}.", 22, "muted", align="right"), box.left + 66, y))
            marks.append(Placement(Layer.TEXT, Label(mover, 22, align="left"), box.left + 82, y))
            move = Label(shorten(one_line(ply.move), 160, 22, True), 22, bold=True, align="left")
            marks.append(Placement(Layer.TEXT, move, box.left + 224, y))
            if number == step:
                marks.append(Box(box.left + 6, y - 16, box.right - 6, y + 16).filled("highlight-tint", Layer.BODY, 5))
        return marks


def board_lines(position: Position) -> list[str]:
    """A position as text, if its class has a way to write or show it."""
    kind = type(position)
    if kind.__str__ is object.__str__ and kind.__repr__ is object.__repr__:
        return []
    return [printable(line).rstrip() for line in str(position).expandtabs(4).strip("\r\n").splitlines()]
