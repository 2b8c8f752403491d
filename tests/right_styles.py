"""Right searches that do not look like the textbook's. Each takes a game and a state, and returns the call to trace."""

from dataclasses import dataclass
from functools import cache
from math import inf


def expectimax(game, start):
    def search(state, is_max):
        if game.score(state) is not None:
            return game.score(state)
        values = [search(child, not is_max) for child in game.children(state, is_max)]
        return max(values) if is_max else sum(values) / len(values)

    return lambda: search(start, True)


def weighted_expectimax(game, start):
    def search(state, is_max):
        if game.score(state) is not None:
            return game.score(state)
        values = [search(child, not is_max) for child in game.children(state, is_max)]
        weights = range(1, len(values) + 1)
        return max(values) if is_max else sum(map(lambda w, v: w * v / sum(weights), weights, values))

    return lambda: search(start, True)


def fail_hard(game, start):
    def search(state, alpha, beta, player):
        if game.score(state) is not None:
            return game.score(state)
        for child in game.children(state, player == "X"):
            value = search(child, alpha, beta, "O" if player == "X" else "X")
            alpha, beta = (max(alpha, value), beta) if player == "X" else (alpha, min(beta, value))
            if alpha > beta:
                return beta if player == "X" else alpha
        return alpha if player == "X" else beta

    return lambda: search(start, -inf, inf, "X")


def fail_hard_negamax(game, start):
    def search(state, alpha, beta, color):
        if game.score(state) is not None:
            return color * game.score(state)
        for child in game.children(state, color > 0):
            alpha = max(alpha, -search(child, -beta, -alpha, -color))
            if alpha >= beta:
                return beta
        return alpha

    return lambda: search(start, -1000, 1000, 1)


def discount_by_a_factor(game, start):
    def search(state, maximizing):
        if game.score(state) is not None:
            return game.score(state)
        values = [0.9 * search(child, not maximizing) for child in game.children(state, maximizing)]
        return max(values) if maximizing else min(values)

    return lambda: search(start, True)


def discount_by_a_step(game, start):
    def search(state, color):
        if game.score(state) is not None:
            return 10 * color * game.score(state)
        best = max(-search(child, -color) for child in game.children(state, color > 0))
        return best - (best > 0) + (best < 0)

    return lambda: search(start, 1)


def discount_at_the_leaves(game, start):
    def search(state, depth):
        if game.score(state) is not None:
            return game.score(state) * (10 - depth)
        values = [search(child, depth + 1) for child in game.children(state, depth % 2 == 0)]
        return min(values) if depth % 2 else max(values)

    return lambda: search(start, 0)


@dataclass(frozen=True)
class Position:
    """Whoever takes the second move on offer moves again."""

    state: object
    player: int

    def after_each_move(self, game):
        children = game.children(self.state, self.player == 0)
        return [Position(child, self.player if index == 1 else 1 - self.player) for index, child in enumerate(children)]


def extra_turns(game, start):
    def search(position):
        if game.score(position.state) is not None:
            return game.score(position.state)
        return (min if position.player else max)(search(child) for child in position.after_each_move(game))

    return lambda: search(Position(start, 0))


def extra_turns_in_negamax(game, start):
    def search(position):
        if game.score(position.state) is not None:
            return game.score(position.state) * (-1 if position.player else 1)
        children = position.after_each_move(game)
        return max(search(child) * (1 if child.player == position.player else -1) for child in children)

    return lambda: search(Position(start, 0))


def ghosts_behind_an_entry_point(game, start):
    def search(state, agent):
        if game.score(state) is not None:
            return game.score(state)
        return (min if agent else max)(search(child, (agent + 1) % 3) for child in game.children(state, not agent))

    return lambda: max([search(child, 1) for child in game.children(start, True)])


def for_the_last_mover(game, start):
    def search(state, sign):
        if game.score(state) is not None:
            return -sign * game.score(state)
        return -max(search(child, -sign) for child in game.children(state, sign > 0))

    return lambda: search(start, 1)


def true_or_false(game, start):
    def wins(state, sign):
        if game.score(state) is not None:
            return sign * game.score(state) > 0
        return any(not wins(child, -sign) for child in game.children(state, sign > 0))

    return lambda: wins(start, 1)


def move_first_in_a_pair(game, start):
    def search(state, is_x):
        if game.score(state) is not None:
            return -1, game.score(state)
        values = [search(child, not is_x)[1] for child in game.children(state, is_x)]
        best = max(values) if is_x else min(values)
        return values.index(best), best

    return lambda: search(start, True)


def root_returns_an_index(game, start):
    def search(state, depth):
        if game.score(state) is not None:
            return game.score(state)
        values = [search(child, depth + 1) for child in game.children(state, depth % 2 == 0)]
        best = min(values) if depth % 2 else max(values)
        return best if depth else values.index(best)

    return lambda: search(start, 0)


def root_returns_a_move(game, start):
    def search(state, maximizing, is_top=False):
        if game.score(state) is not None:
            return game.score(state)
        values = [search(child, not maximizing) for child in game.children(state, maximizing)]
        best = max(values) if maximizing else min(values)
        best_move = 11 + values.index(best)
        return best_move if is_top else best

    return lambda: search(start, True, is_top=True)


def with_a_cache(game, start):
    def frozen(state):
        return tuple(map(frozen, state)) if isinstance(state, list) else state

    @cache
    def search(state, maximizing):
        if not isinstance(state, tuple) and game.score(state) is not None:
            return game.score(state)
        values = [search(child, not maximizing) for child in game.children(state, maximizing)]
        return max(values) if maximizing else min(values)

    state = frozen(start)
    return lambda: search(state, True)


def leaves_scored_by_a_helper(game, start):
    def search(state, maximizing):
        values = []
        for child in game.children(state, maximizing):
            score = game.score(child)
            values.append(search(child, not maximizing) if score is None else score)
        return max(values) if maximizing else min(values)

    return lambda: search(start, True)


def values_listed_by_a_helper(game, start):
    def values_below(state, maximizing):
        return [search(child, not maximizing) for child in game.children(state, maximizing)]

    def search(state, maximizing):
        if game.score(state) is not None:
            return game.score(state)
        return (max if maximizing else min)(values_below(state, maximizing))

    return lambda: search(start, True)


def moves_made_by_a_helper(game, start):
    def worth_of_move(state, color, move):
        return -search(game.children(state, color > 0)[move], -color)

    def search(state, color):
        if game.score(state) is not None:
            return color * game.score(state)
        return max(worth_of_move(state, color, move) for move in range(len(game.children(state, color > 0))))

    return lambda: search(start, 1)


RIGHT_STYLES = [
    expectimax,
    weighted_expectimax,
    fail_hard,
    fail_hard_negamax,
    discount_by_a_factor,
    discount_by_a_step,
    discount_at_the_leaves,
    extra_turns,
    extra_turns_in_negamax,
    ghosts_behind_an_entry_point,
    for_the_last_mover,
    true_or_false,
    move_first_in_a_pair,
    root_returns_an_index,
    root_returns_a_move,
    with_a_cache,
    leaves_scored_by_a_helper,
    values_listed_by_a_helper,
    moves_made_by_a_helper,
]
