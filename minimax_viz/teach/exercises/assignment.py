"""What a handout needs to know of an exercise."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.cases.cases import Variation


class Assignment(NamedTuple):
    """A search to trace by hand, and how its tree was made."""

    narrator: Narrator
    """That of the search done right."""
    seed: int | None
    recipe: Sequence[str]
    """Notes of the options that give the same tree again."""
    others: Callable[[], Sequence["Assignment"]] = tuple
    """Makes a few more like it, from the next seeds. A tree that was given has none."""
    variation: Variation | None = None
    """The cases, if the question is "for which x?"."""

    @property
    def title(self) -> str:
        """The algorithm, and the seed if there is one."""
        title = f"{self.narrator.title} exercise"
        return title if self.seed is None else f"{title}, seed {self.seed}"
