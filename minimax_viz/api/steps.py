"""The steps of a search, as users see them."""

from collections.abc import Sequence
from operator import eq
from typing import overload

from minimax_viz.errors import InputError
from minimax_viz.story.captions.narrator import Narrator
from minimax_viz.story.step import Step, step_of


class NoSuchStep(InputError, IndexError):
    """Bad input, and also what Python expects from a sequence."""


class Steps(Sequence[Step]):
    """A sequence that makes each step when it is asked for, since there may be millions."""

    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator

    def __len__(self) -> int:
        return len(self._narrator.recording)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        numbers = range(len(self))
        if isinstance(index, slice):
            return [self[number] for number in numbers[index]]
        if not -len(self) <= index < len(self):
            raise NoSuchStep(f"There is no step {index}. Steps run from 0 to {numbers[-1]}, and -1 is the last.")
        return step_of(self._narrator, numbers[index])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and len(self) == len(other) and all(map(eq, self, other))

    def __repr__(self) -> str:
        return f"<{len(self):,} steps>"
