"""Games as a course would write them, in which a player may move twice."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Kalah:
    """Each player has some pits and then a store. A last seed in the mover's own store earns another move."""

    pits: tuple = (2, 2, 2, 0, 2, 2, 2, 0)
    player: int = 0
    player_names = ("South", "North")

    def row(self, player):
        half = len(self.pits) // 2
        return range(half * player, half * player + half - 1)

    def moves(self):
        if not all(any(self.pits[pit] for pit in self.row(player)) for player in (0, 1)):
            return []
        return [number for number, pit in enumerate(self.row(self.player), 1) if self.pits[pit]]

    def play(self, number):
        pits, own = list(self.pits), self.row(self.player)
        pit = own[number - 1]
        seeds, pits[pit] = pits[pit], 0
        while seeds:
            pit = (pit + 1) % len(pits)
            if pit != self.row(1 - self.player).stop:
                pits[pit], seeds = pits[pit] + 1, seeds - 1
        opposite = len(pits) - 2 - pit
        if pit in own and pits[pit] == 1 and pits[opposite]:
            pits[own.stop] += 1 + pits[opposite]
            pits[pit] = pits[opposite] = 0
        return Kalah(tuple(pits), self.player if pit == own.stop else 1 - self.player)

    def score(self, player):
        def seeds(row):
            return self.pits[row.stop] + (0 if self.moves() else sum(self.pits[pit] for pit in row))

        return seeds(self.row(player)) - seeds(self.row(1 - player))

    def __str__(self):
        south, north = self.row(0), self.row(1)
        top, bottom = ("".join(f"{self.pits[pit]:2}" for pit in row) for row in (reversed(north), south))
        return f"  {top}\n{self.pits[north.stop]:2}{' ' * len(top)} {self.pits[south.stop]:2}\n  {bottom}"


MAZE = ("#######", "#.....#", "#.#.#.#", "#.....#", "#######")
STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


@dataclass(frozen=True)
class Chase:
    """A runner eats dots, and then each of two ghosts takes a step. Both ghosts are player 1."""

    places: tuple = ((1, 1), (1, 5), (3, 5))
    dots: frozenset = frozenset({(3, 1), (1, 3), (3, 3)})
    ply: int = 0
    markers = {"#": ("s", "navy"), "R": ("o", "gold"), "G": ("^", "crimson"), ".": (".", "grey")}  # noqa: RUF012

    @property
    def player(self):
        return min(self.ply % 3, 1)

    def steps(self):
        row, column = self.places[self.ply % 3]
        return {move: (row + down, column + across) for move, (down, across) in STEPS.items()}

    def moves(self):
        if not self.dots or self.places[0] in self.places[1:] or self.ply == 30:
            return []
        return [move for move, (row, column) in self.steps().items() if MAZE[row][column] != "#"]

    def play(self, move):
        places = list(self.places)
        places[self.ply % 3] = self.steps()[move]
        return replace(self, places=tuple(places), dots=self.dots - {places[0]}, ply=self.ply + 1)

    def score(self, player):
        value = -10 if self.places[0] in self.places[1:] else -len(self.dots) if self.dots else 10
        return -value if player else value

    def __str__(self):
        shown = dict.fromkeys(self.dots, ".") | dict(zip(self.places, "RGG", strict=True))
        rows = (
            "".join(shown.get((row, column), cell.replace(".", " ")) for column, cell in enumerate(line))
            for row, line in enumerate(MAZE)
        )
        return "\n".join(rows)
