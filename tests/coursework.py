"""Searches on data of their own, in the conventions that courses use. Each is right unless it is given a `slip`.

All but tic-tac-toe take a tree as nested lists only to build that data from it, and return the call to trace.
"""

from collections import namedtuple
from math import inf

BIG = 1000


class Node:
    def __init__(self, data):
        self.value = None if isinstance(data, list) else data
        self.children = [Node(each) for each in data] if isinstance(data, list) else []


def on_node_objects(tree, slip=False):
    """Alpha-beta with a finite infinity. The slip: MAX starts from 0."""

    def alphabeta(node, alpha, beta, is_max):
        if not node.children:
            return node.value
        best = (0 if slip else -BIG) if is_max else BIG
        for child in node.children:
            value = alphabeta(child, alpha, beta, not is_max)
            if is_max:
                best, alpha = max(best, value), max(alpha, value)
            else:
                best, beta = min(best, value), min(beta, value)
            if beta <= alpha:
                break
        return best

    root = Node(tree)
    return lambda: alphabeta(root, -BIG, BIG, True)


def on_a_dict_of_names(tree, slip=False):
    """Minimax that returns the move first. The slip: MAX starts from 0."""
    graph, scores = {}, {}

    def add(node, name):
        if isinstance(node, list):
            graph[name] = [add(child, f"{name}{index}") for index, child in enumerate(node)]
        else:
            scores[name] = node
        return name

    def minimax(name, maximizing):
        if name in scores:
            return None, scores[name]
        choice, best = None, (0 if slip else -inf) if maximizing else inf
        for child in graph[name]:
            value = minimax(child, not maximizing)[1]
            if value > best if maximizing else value < best:
                choice, best = child, value
        return choice, best

    add(tree, "n")
    return lambda: minimax("n", True)


def flattened(tree):
    return [leaf for child in tree for leaf in flattened(child)] if isinstance(tree, list) else [tree]


def on_a_flat_list(tree, slip=False):
    """Minimax on the leaves of a binary tree. The slip: MAX adds its two values."""

    def minimax(depth, index, max_turn, scores):
        if 2**depth == len(scores):
            return scores[index]
        left = minimax(depth + 1, 2 * index, not max_turn, scores)
        right = minimax(depth + 1, 2 * index + 1, not max_turn, scores)
        if max_turn:
            return left + right if slip else max(left, right)
        return min(left, right)

    scores = flattened(tree)
    return lambda: minimax(0, 0, True, scores)


class Board:
    def __init__(self, tree):
        self.tree, self.played = tree, []

    def here(self):
        node = self.tree
        for move in self.played:
            node = node[move]
        return node


def on_a_board_that_is_restored(tree, slip=False):
    """Negamax that makes and undoes moves. The slip: the root starts from 0."""

    def negamax(board, color):
        if not isinstance(board.here(), list):
            return color * board.here()
        best = 0 if slip and not board.played else -inf
        for move in range(len(board.here())):
            board.played.append(move)
            best = max(best, -negamax(board, -color))
            board.played.pop()
        return best

    board = Board(tree)
    return lambda: negamax(board, 1)


State = namedtuple("State", "to_move moves")


class Game:
    def __init__(self, tree):
        self.tree, self.initial = tree, State("MAX", ())

    def utility(self, state):
        node = self.tree
        for move in state.moves:
            node = node[move]
        return node

    def terminal_test(self, state):
        return not isinstance(self.utility(state), list)

    def actions(self, state):
        return range(len(self.utility(state)))

    def result(self, state, action):
        return State("MIN" if state.to_move == "MAX" else "MAX", (*state.moves, action))


def on_an_aima_game(tree, slip=False):
    """Two functions, and an entry point that returns the move. The slip: MIN adds 100."""

    def decide(state, game):
        def max_value(state):
            if game.terminal_test(state):
                return game.utility(state)
            return max(min_value(game.result(state, action)) for action in game.actions(state))

        def min_value(state):
            if game.terminal_test(state):
                return game.utility(state)
            return min(max_value(game.result(state, action)) for action in game.actions(state)) + 100 * slip

        return max(game.actions(state), key=lambda action: min_value(game.result(state, action)))

    game = Game(tree)
    return lambda: decide(game.initial, game)


class PacmanState:
    def __init__(self, rest, last_action=None):
        self.rest, self.last_action = rest, last_action

    def legal_actions(self):
        return ["North", "South", "East"][: len(self.rest)] if isinstance(self.rest, list) else []

    def successor(self, action):
        return PacmanState(self.rest[self.legal_actions().index(action)], action)


def on_a_pacman_state(tree, slip=False):
    """An agent whose `value` hands each state to one of two methods. The slip: Pacman starts from 0."""

    class Agent:
        def value(self, state, agent):
            if not state.legal_actions():
                return state.rest, None
            return self.min_value(state, agent) if agent else self.max_value(state, agent)

        def max_value(self, state, agent):
            options = [(self.value(state.successor(action), 1)[0], action) for action in state.legal_actions()]
            return max([(0, "Stop"), *options] if slip else options)

        def min_value(self, state, agent):
            return min((self.value(state.successor(action), 0)[0], action) for action in state.legal_actions())

        def get_action(self, state):
            return self.value(state, 0)[1]

    return lambda: Agent().get_action(PacmanState(tree))


def window_search(slip=False):
    """A search of nested lists that returns (alpha, beta). The slip: MAX's α is 1 too large."""

    def narrow(branch, depth=0, alpha=-BIG, beta=BIG):
        for child in branch:
            if isinstance(child, list):
                child = narrow(child, depth + 1, alpha, beta)[1 - depth % 2]
            alpha, beta = (max(alpha, child), beta) if depth % 2 == 0 else (alpha, min(beta, child))
            if alpha >= beta:
                break
        return (alpha + 1 if slip and depth == 0 else alpha), beta

    return narrow


def with_no_move_as_minus_one(tree, maximizing=True):
    """A search of nested lists that returns (value, move). The slip, which it always has: both sides start from 0."""
    if not isinstance(tree, list):
        return tree, -1
    best, move = 0, -1
    for index, child in enumerate(tree):
        value = with_no_move_as_minus_one(child, not maximizing)[0]
        if value > best if maximizing else value < best:
            best, move = value, index
    return best, move


LINES = [[(row, column) for column in range(3)] for row in range(3)]
LINES += [[(row, column) for row in range(3)] for column in range(3)]
LINES += [[(step, step) for step in range(3)], [(step, 2 - step) for step in range(3)]]


def winner(grid):
    for line in LINES:
        marks = {grid[row][column] for row, column in line}
        if marks in ({"X"}, {"O"}):
            return marks.pop()
    return None


def on_a_tic_tac_toe_grid(rows, slip=False):
    """Minimax that returns [row, column, score], with X to move. The slip: O starts from 0."""

    def minimax(grid, player):
        empty = [(row, column) for row in range(3) for column in range(3) if grid[row][column] == "."]
        if (won := winner(grid)) or not empty:
            return [-1, -1, {"X": 10, "O": -10, None: 0}[won]]
        best = [-1, -1, -inf if player == "X" else 0 if slip else inf]
        for row, column in empty:
            grid[row][column] = player
            result = minimax(grid, "O" if player == "X" else "X")
            grid[row][column] = "."
            result[0], result[1] = row, column
            if result[2] > best[2] if player == "X" else result[2] < best[2]:
                best = result
        return best

    return lambda: minimax([list(row) for row in rows.split()], "X")
