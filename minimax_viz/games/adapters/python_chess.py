"""A python-chess board as a position."""

from collections.abc import Hashable
from contextlib import suppress
from functools import cached_property
from types import MappingProxyType
from typing import Any, Self

from minimax_viz.games.adapters.adapted import Adapted
from minimax_viz.games.board import Board, Design, Piece
from minimax_viz.games.evaluation import Evaluation, Term
from minimax_viz.games.game import result, result_terms
from minimax_viz.games.position import Move
from minimax_viz.words import count

_WORTH = (1, 3, 3, 5, 9)
"""The worth of a pawn, a knight, a bishop, a rook and a queen, which python-chess numbers from 1."""
_MATE = 1000
_LATEST_MATE = 500
"""Mates after this move all count alike, so that they stay above any amount of material."""

_LETTERS = "PNBRQKpnbrqk"
_PIECES = tuple(Piece(form, color) for color in ("#ffffff", "#171717") for form in "♟♞♝♜♛♚")
_DESIGN = Design("#e9d5b0", "checks", "#c09a6b", _PIECES, ("Lit squares: the last move",))

_DRAWS = {
    "STALEMATE": "It is stalemate",
    "INSUFFICIENT_MATERIAL": "Neither side has the pieces to win",
    "SEVENTYFIVE_MOVES": "It is a draw by the 75-move rule",
    "FIVEFOLD_REPETITION": "It is a draw by fivefold repetition",
}


def from_board(board: Any) -> "ChessPosition":
    """The position on a `chess.Board`, or on a board of one of its variants."""
    position = (AntichessPosition if board.captures_compulsory else ChessPosition)(board.copy())
    position.markers = getattr(board, "markers", None)
    return position


_PLIES_TO_FIVEFOLD = 16
"""The fewest plies in which a position can come up five times, which ends the game."""


class ChessPosition(Adapted):
    """White is player 0. Moves are in standard algebraic notation (SAN), in python-chess's order."""

    how_to_win = "mates"

    def __init__(self, board: Any) -> None:
        self._board = board

    @property
    def state(self) -> Any:
        return self._board.copy()

    @property
    def player(self) -> int:
        return 0 if self._board.turn else 1

    @property
    def player_names(self) -> tuple[str, ...]:
        return "White", "Black"

    @property
    def winner(self) -> int | None:
        if self._end is None or self._end.winner is None:
            return None
        return 0 if self._end.winner else 1  # python-chess has True for White.

    @cached_property
    def _end(self) -> Any:
        """How the game has ended, if it has. A draw that a player would have to claim does not end it."""
        return self._board.outcome()

    @cached_property
    def _legal(self) -> dict[str, Any]:
        return {} if self._end else {self._board.san(move): move for move in list(self._board.legal_moves)}

    def moves(self) -> list[str]:
        return list(self._legal)

    def _after(self, move: Move) -> Self:
        """The position after a move in SAN ("Nf3"), in UCI ("g1f3"), or as a `chess.Move`."""
        board = self._board.copy()
        board.push(self._read(move))
        return type(self)(board)

    def _read(self, move: Move) -> Any:
        text = str(move).strip()  # The text of a chess.Move is its UCI.
        if text in self._legal:
            return self._legal[text]
        for parse, spelling in ((self._board.parse_uci, text.lower()), (self._board.parse_san, text)):
            with suppress(ValueError):
                if (parsed := parse(spelling)) and not self._end:  # A null move parses, and is false.
                    return parsed
        raise self._illegal(move)

    def score(self, player: int) -> int:
        """Material, in pawns. A mate is above any of that, and sooner is better; a draw is 0."""
        if self._end:
            return result(self, player) * (_MATE - self._last_move_number())
        return self._material(player) - self._material(1 - player)

    def _material(self, player: int) -> int:
        pieces = (self._board.pieces_mask(kind, player == 0) for kind in range(1, len(_WORTH) + 1))
        return sum(worth * int(squares).bit_count() for worth, squares in zip(_WORTH, pieces, strict=True))

    def _last_move_number(self) -> int:
        return min(max(1, (int(self._board.ply()) + 1) // 2), _LATEST_MATE)

    def _facts(self) -> str:
        if self.winner is not None:
            return f"{self.outcome()}, which counts {_MATE} minus the move number, {self._last_move_number()}"
        if self._end:
            return self.outcome()
        return f"White’s material counts {self._material(0)} and Black’s counts {self._material(1)}"

    def _terms(self, player: int) -> list[Term]:
        if not self._end:
            return [self._term_of(who, "material", self._material(who), player) for who in (player, 1 - player)]
        delay = Term("the move number", -result(self, player) * self._last_move_number())
        return result_terms(self, player, _MATE) + ([delay] if delay.amount else [])

    def outcome(self) -> str:
        reason = self._end.termination.name if self._end else None
        if reason == "CHECKMATE":
            return f"{self.player_names[self.player]} is checkmated"
        return _DRAWS[reason] if reason in _DRAWS else super().outcome()

    def board(self) -> Board:
        pieces = {_place(square): _LETTERS.index(piece.symbol()) for square, piece in self._board.piece_map().items()}
        last = [move for move in self._board.move_stack[-1:] if move]
        lit = frozenset(_place(square) for move in last for square in (move.from_square, move.to_square))
        return Board(_DESIGN, "abcdefgh", "87654321", pieces, lit, origin=_place(last[0].from_square) if last else None)

    def text(self) -> str:
        return str(self._board)

    def _title(self) -> str:
        return "Chess960" if self._board.chess960 else str(self._board.aliases[0]).replace("Standard", "chess")

    def _key(self) -> Hashable:
        return self._board.uci_variant, self._board.chess960, self._board.fen(), self._repeatable_moves()

    def identity(self, plies: int | None) -> Hashable:
        """The moves so far matter only if a repetition could end the game within the search."""
        may_repeat = plies is None or len(self._repeatable_moves()) + plies >= _PLIES_TO_FIVEFOLD
        return self if may_repeat else self._board.fen()

    def _repeatable_moves(self) -> tuple[str, ...]:
        """The moves that led here, as far back as a position may come again."""
        board, history = self._board, self._board.move_stack
        if board.uci_variant == "chess":  # Nothing before the last capture or pawn move can be repeated.
            history = history[max(0, len(history) - board.halfmove_clock) :]
        return tuple(map(str, history))

    evaluations = MappingProxyType(
        {
            "material": Evaluation(
                score,
                "{us}’s material minus {them}’s, in pawns; a mate is about 1000",
                _facts,
                _terms,
                "Material",
            )
        }
    )


class AntichessPosition(ChessPosition):
    """Antichess, giveaway or suicide chess, which a player wins by losing every piece."""

    how_to_win = "wins"

    def score(self, player: int) -> int:
        """The opponent's pieces minus the player's own, each counting 1. The end of a game counts as in chess."""
        return super().score(player) if self._end else self._pieces(1 - player) - self._pieces(player)

    def _pieces(self, player: int) -> int:
        return int(self._board.occupied_co[player == 0]).bit_count()

    def _facts(self) -> str:
        if self._end:
            return super()._facts()
        return f"White has {count(self._pieces(0), 'piece')} and Black has {self._pieces(1)}"

    def _terms(self, player: int) -> list[Term]:
        if self._end:
            return super()._terms(player)
        return [self._term_of(who, "pieces", -self._pieces(who), player) for who in (player, 1 - player)]

    evaluations = MappingProxyType(
        {"material": Evaluation(score, "{them}’s pieces minus {us}’s; a win is about 1000", _facts, _terms)}
    )


def _place(square: int) -> tuple[int, int]:
    """The column and row of a square. python-chess counts from a1, along the ranks."""
    return square % 8, 7 - square // 8
