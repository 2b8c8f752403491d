"""The scene of a game that was played: a step for each move."""

from collections.abc import Sequence

from minimax_viz.captions.caption import Caption
from minimax_viz.draw.boards import all_of, board_of, fitting_font, fixed_colors, text_board
from minimax_viz.draw.frame import Frame, Part, Region
from minimax_viz.draw.large_board import LargeBoard, board_region
from minimax_viz.draw.marks import Box, Label, Layer, Placement
from minimax_viz.errors import InputError
from minimax_viz.games.game import Game
from minimax_viz.games.position import Position
from minimax_viz.games.position_text import own_text
from minimax_viz.matches.captions import player_called, replay_caption
from minimax_viz.matches.referee import Ply
from minimax_viz.scenes.look import Look
from minimax_viz.scenes.scene import Scene
from minimax_viz.scenes.slide import Slide
from minimax_viz.story.beat import Beat
from minimax_viz.story.schedule import Schedule
from minimax_viz.words import one_line

LIST_WIDTH, LIST_GAP, LIST_PADDING, LIST_LINE, LIST_FONT = 400, 40, 8, 36, 22
NUMBER_RIGHT, PLAYER_LEFT, MOVE_LEFT = 66, 82, 224
"""The columns of the list of moves, from its left edge."""
PLAYER_WIDTH, MOVE_WIDTH = 130, 160


class ReplayPage:
    """The frames of a game: the board, and beside it a list of the latest moves."""

    def __init__(
        self, start: Position, plies: Sequence[Ply], notes: Sequence[str], look: Look, ending: str = ""
    ) -> None:
        if look.pace not in (None, "step", "auto"):
            raise InputError(f"A match has a step a move, and no pace={look.pace!r}. Leave it out, or give a duration.")
        look.refuse_own_code("A match shows its moves, and no search")
        self.slide = Slide(look)
        self.page = self.slide.page
        self.start = start
        self.plies = plies
        self.notes = list(notes)
        self.ending = ending
        """What the last caption must add, if the last position does not show how the game ended."""
        self.title = f"A game of {start.title}" if isinstance(start, Game) else "A game"
        self.colors: Sequence[str] = ()
        if board := board_of(start, self.page.theme):
            self.colors = fixed_colors(board.design)
            self.notes += board.design.key
        stage = self.slide.stage
        self.list_box = stage._replace(left=stage.right - LIST_WIDTH)
        self.room = stage if look.bare else stage._replace(right=self.list_box.left - LIST_GAP)

    def scene(self) -> Scene:
        """The page as a scene."""
        last = len(self.plies)
        schedule = Schedule(self.slide.pacing, last, range(last + 1), self._caption)
        return Scene(self.slide, self.title, schedule, self._draw, self.colors)

    def _caption(self, beat: Beat) -> Caption:
        ply = self.plies[beat.step - 1] if beat.step else None
        caption = replay_caption(ply.after if ply else self.start, ply)
        return caption._replace(reason=self.ending) if self.ending and beat.step == len(self.plies) else caption

    def _draw(self, beat: Beat) -> Frame:
        ply = self.plies[beat.step - 1] if beat.step else None
        position, before = (ply.after, ply.before) if ply else (self.start, None)
        board = self._board(position, before)
        parts, regions = [(Part.DIAGRAM, board)], [board_region(self.room, board)]
        if not self.slide.look.bare:
            box = self.list_box
            bottom = min(box.bottom, box.top + LIST_LINE * beat.step)
            parts.append((Part.SURROUNDINGS, self._moves_up_to(beat.step)))
            regions.append(Region("code", box, focus=(box._replace(top=bottom - LIST_LINE, bottom=bottom),)))
        heading = self.slide.heading(self.title, self.notes)
        return self.slide.frame(beat, len(self.plies), heading, parts, regions)

    def _board(self, position: Position, before: Position | None) -> list[Placement]:
        """A position's board, or else its text, as large as fits."""
        theme = self.page.theme
        if board := board_of(position, theme):
            return LargeBoard(all_of(board), self.room).draw(board, board_of(before, theme))
        lines = own_text(position)
        return text_board(lines, self.room, fitting_font(lines, self.room))

    def _moves_up_to(self, step: int) -> list[Placement]:
        """The list of the latest moves. It ends with this step's move, which is lit."""
        box, shorten = self.list_box, self.page.typeface.shorten
        marks = [box.filled("panel", radius=10)]
        rows = int((box.height - 2 * LIST_PADDING) / LIST_LINE)
        for row, number in enumerate(range(1, step + 1)[-rows:]):
            ply = self.plies[number - 1]
            y = box.top + LIST_PADDING + row * LIST_LINE + LIST_LINE // 2
            player = shorten(player_called(ply.before, ply.before.player), PLAYER_WIDTH, LIST_FONT)
            move = shorten(one_line(ply.move), MOVE_WIDTH, LIST_FONT, True)
            columns = [
                (NUMBER_RIGHT, Label(f"{number}.", LIST_FONT, "muted", align="right")),
                (PLAYER_LEFT, Label(player, LIST_FONT, align="left")),
                (MOVE_LEFT, Label(move, LIST_FONT, bold=True, align="left")),
            ]
            marks += [Placement(Layer.TEXT, label, box.left + x, y) for x, label in columns]
            if number == step:
                marks.append(Box(box.left + 6, y - 16, box.right - 6, y + 16).filled("highlight-tint", Layer.BODY, 5))
        return marks
