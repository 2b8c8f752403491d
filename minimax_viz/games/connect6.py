"""Connect6: one stone first, then two a turn, and six in a row win."""

from functools import cache
from types import MappingProxyType
from typing import NamedTuple, Self

from minimax_viz.errors import InputError, checks_options, whole_number
from minimax_viz.games.board import Design, Grid, Piece, each_bit
from minimax_viz.games.board_game import InARow, board_size, line_rules
from minimax_viz.games.evaluation import Evaluation, Term
from minimax_viz.games.game import result, result_terms
from minimax_viz.words import count

_POINTS = (0, 1, 4, 12, 30, 40, 0)
"""What an open line of six points is worth, by the stones in it."""
_THREAT = 4
"""A line with this many stones can be finished in one turn."""

# The kinds of score, from the best down. Their ranges do not overlap.
_WIN = 10_000
_CAN_WIN = 8_000
_CANNOT_BE_STOPPED = 7_000
_MOST_POINTS = 5_000


class _Tally(NamedTuple):
    """One player's open lines. `play` keeps it up to date, so that scoring need not scan the board."""

    points: int = 0
    threats: tuple[int, ...] = ()


class Connect6(InARow):
    """A move is one stone, so a player's turn is two plies. Row 1 is at the bottom, and "j10" is the centre.

    `moves` offers the empty points within `radius` of a stone, or all of them if that is None.
    `play` takes any empty point.
    """

    __slots__ = ("_near", "_tallies")
    _near: int
    """The bitboard of the points within `radius` of a stone."""
    _tallies: tuple[_Tally, ...]

    title = "Connect6"
    how_to_win = "makes six"
    symbols = ("XB*●", "OW○")
    design = Design("#d9ae6c", "points", "#a37f45", (Piece("disc", "#171717"), Piece("disc", "#ffffff")))

    @checks_options
    def __init__(self, size: int = 19, *, radius: int | None = 2) -> None:
        size = board_size(size, 6)
        radius = None if radius is None else whole_number("radius", radius, 1)
        self._begin(line_rules(Grid.square(size, upwards=True), 6, size=size, radius=radius), 2)
        self._near = 0
        self._tallies = (_Tally(), _Tally())

    @property
    def player_names(self) -> tuple[str, ...]:
        return "Black", "White"

    @property
    def sure_winner(self) -> int | None:
        if self._winner is not None:
            return self._winner
        if self._stones_to_win():
            return self._player
        return None if self._can_block() else 1 - self._player

    @property
    def _stones_left(self) -> int:
        """How many stones the mover has yet to place in this turn."""
        return 1 + sum(self._pieces).bit_count() % 2

    def moves(self) -> list[str]:
        if self._winner is not None:
            return []
        if self._rules.options["radius"] is None:
            return self._legal_moves()
        grid = self._rules.grid
        centre = grid.bit(grid.width // 2, (grid.height - 1) // 2)
        near = self._near or centre
        return [self._rules.names[bit] for bit in each_bit(near & ~sum(self._pieces))]

    def _legal_moves(self) -> list[str]:
        taken = sum(self._pieces)
        return [name for name, bit in self._rules.cells.items() if not bit & taken and self._winner is None]

    def standing(self) -> str:
        if not self.moves():
            return ""
        return f"{self.player_names[self._player]} has {count(self._stones_left, 'stone')} to place"

    def play(self, move: str) -> Self:
        bit, mover = self._free_cell(move), self._player
        after = self._put(bit, mover if self._stones_left == 2 else 1 - mover)
        after._near = self._near | self._around(bit)
        mine, theirs = self._pieces[mover], self._pieces[1 - mover]
        own, own_threats = self._tallies[mover]
        other, other_threats = self._tallies[1 - mover]
        for line in self._rules.lines_through[bit]:
            if not line & theirs:  # The line grows...
                stones = (line & mine).bit_count()
                own += _POINTS[stones + 1] - _POINTS[stones]
                if stones + 1 == _THREAT:
                    own_threats += (line,)
            elif not line & mine:  # ...or the opponent loses it.
                other -= _POINTS[(line & theirs).bit_count()]
        tallies = _Tally(own, own_threats), _Tally(other, tuple(line for line in other_threats if not line & bit))
        after._tallies = tallies[::-1] if mover else tallies
        return after

    def score(self, player: int) -> int:
        """Open lines and threats. A win is above any estimate, and sooner is better."""
        if self._winner is not None:
            return result(self, player) * (_WIN - sum(self._pieces).bit_count())
        mover = self._player
        if needed := self._stones_to_win():
            value = _CAN_WIN - needed
        elif not self._can_block():
            value = -_CANNOT_BE_STOPPED
        else:
            value = max(-_MOST_POINTS, min(_MOST_POINTS, self._tallies[mover].points - self._tallies[1 - mover].points))
        return value if player == mover else -value

    def _stones_to_win(self) -> int | None:
        """How many stones the mover needs to make six, if that can be done in this turn."""
        mine = self._pieces[self._player]
        needed = min(((line & ~mine).bit_count() for line in self._tallies[self._player].threats), default=6)
        return needed if needed <= self._stones_left else None

    def _can_block(self) -> bool:
        """Whether the rest of this turn can stop every threat of the opponent's."""
        theirs = self._pieces[1 - self._player]
        return _can_cover([line & ~theirs for line in self._tallies[1 - self._player].threats], self._stones_left)

    def _facts(self) -> str:
        mover, other = self.player_names[self._player], self.player_names[1 - self._player]
        if self._winner is not None:
            return f"{self.outcome()}, which counts {_WIN:,} less the {sum(self._pieces).bit_count()} stones played"
        if needed := self._stones_to_win():
            return f"{mover} can make six in this turn, with {count(needed, 'more stone')}"
        if not self._can_block():
            return f"{mover} cannot block all of {other}’s threats"
        black, white = (tally.points for tally in self._tallies)
        capped = f", and a lead counts at most {_MOST_POINTS}" if abs(black - white) > _MOST_POINTS else ""
        return f"Black’s open lines give {black} points and White’s {white}{capped}"

    def _terms(self, player: int) -> list[Term]:
        if self._winner is not None:
            stones = Term("stones played", -result(self, player) * sum(self._pieces).bit_count())
            return [*result_terms(self, player, _WIN), stones]
        score, winner = self.score(player), self.sure_winner
        if winner is not None:
            threat = "can make six" if winner == self._player else "cannot be blocked"
            lines = list(map(self._rules.grid.places_in, self._tallies[winner].threats))
            gaps = sorted({place for line in lines for place in line} - self.board().owners.keys())
            return [Term(f"{self.player_names[winner]} {threat}", score, winner, lines, gaps)]
        sides = (player, 1 - player)
        terms = [
            self._lines_term(who, "points", self._tallies[who].points, player, self._fullest_lines(who, 2))
            for who in sides
        ]
        if excess := sum(term.amount for term in terms) - score:
            terms.append(Term(f"a lead over {_MOST_POINTS}", -excess))
        return terms

    def remarks(self) -> list[str]:
        radius = self._rules.options["radius"]
        return [] if radius is None else [f"Only moves within {count(radius, 'point')} of a stone"]

    def _around(self, bit: int) -> int:
        return _square_around(bit, self._rules.options["radius"] or 0, self._rules.grid.width)

    def _set_up(self, pieces: tuple[int, ...], player: int) -> Self:
        position = super()._set_up(pieces, player)
        position._near = 0
        for bit in each_bit(sum(pieces)):
            position._near |= self._around(bit)
        tallies = []
        for own, other in (pieces, pieces[::-1]):
            lines = {line: (line & own).bit_count() for line in self._rules.lines if not line & other}
            threats = tuple(line for line, stones in lines.items() if stones >= _THREAT)
            tallies.append(_Tally(sum(_POINTS[stones] for stones in lines.values()), threats))
        position._tallies = tuple(tallies)
        return position

    def _side_by_count(self, pieces: tuple[int, ...]) -> int:
        """Who moves, given that the stones go Black, White, White, Black, Black, and so on."""
        return (sum(pieces).bit_count() + 1) // 2 % 2

    def _illegal(self, move: object) -> InputError:
        error, size = super()._illegal(move), self._rules.grid.width
        anywhere = f" Any other empty point from a1 to {self._rules.grid.columns[-1]}{size} is legal too."
        return InputError(f"{error}{anywhere if 0 < len(self.moves()) < self.empty_cells else ''}")

    evaluations = MappingProxyType(
        {
            "threats": Evaluation(
                score,
                "{us}’s open lines minus {them}’s, at 1, 4, 12, 30 or 40 each",
                _facts,
                _terms,
                "Points",
                "Only the fullest lines are drawn",
            )
        }
    )


@cache
def _square_around(bit: int, radius: int, size: int) -> int:
    """The bitboard of the points at most `radius` columns and `radius` rows from the point `bit`."""
    grid = Grid.square(size)
    row, column = divmod(bit.bit_length() - 1, size)
    shifts = range(-min(radius, size), min(radius, size) + 1)
    return sum(grid.bit(column + across, row + down) for across in shifts for down in shifts)


def _can_cover(gaps: list[int], stones: int) -> bool:
    """Whether `stones` stones are enough to put one in every gap. A gap is the empty points of a threat."""
    if not gaps or not stones:
        return not gaps
    return any(_can_cover([gap for gap in gaps if not gap & bit], stones - 1) for bit in each_bit(gaps[0]))
