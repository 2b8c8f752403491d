"""Watch game-tree search, step by step. Only the names in `__all__` are public."""

from minimax_viz.api.monte_carlo import mcts
from minimax_viz.api.search import Search
from minimax_viz.api.searches import alphabeta, expectimax, expectiminimax, maxn, minimax, negamax, paranoid
from minimax_viz.comparing.compare import Comparison, compare, deepen
from minimax_viz.comparing.growth import growth
from minimax_viz.draw.theme import Theme
from minimax_viz.editing.editor import edit
from minimax_viz.errors import InputError, InputWarning, LimitError, MinimaxVizError
from minimax_viz.exercises.exercise import Exercise, exercise
from minimax_viz.games.adapters.recognise import adapt
from minimax_viz.games.connect6 import Connect6
from minimax_viz.games.connect_four import ConnectFour
from minimax_viz.games.nim import Nim
from minimax_viz.games.othello import Othello
from minimax_viz.games.position import CHANCE, Position
from minimax_viz.games.tictactoe import TicTacToe
from minimax_viz.matches.match import Match
from minimax_viz.matches.tournaments.tournament import tournament
from minimax_viz.story.beat import Step
from minimax_viz.student_code.check import check
from minimax_viz.student_code.report import Report
from minimax_viz.student_code.trace import trace
from minimax_viz.trees.tree import Tree
from minimax_viz.varying.vary import vary

__version__ = "0.1.0"

__all__ = [
    "CHANCE",
    "Comparison",
    "Connect6",
    "ConnectFour",
    "Exercise",
    "InputError",
    "InputWarning",
    "LimitError",
    "Match",
    "MinimaxVizError",
    "Nim",
    "Othello",
    "Position",
    "Report",
    "Search",
    "Step",
    "Theme",
    "TicTacToe",
    "Tree",
    "adapt",
    "alphabeta",
    "check",
    "compare",
    "deepen",
    "edit",
    "exercise",
    "expectimax",
    "expectiminimax",
    "growth",
    "maxn",
    "mcts",
    "minimax",
    "negamax",
    "paranoid",
    "tournament",
    "trace",
    "vary",
]
