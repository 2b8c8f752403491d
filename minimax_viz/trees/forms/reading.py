"""One reading of a tree: the options that the user gave, and all that the readers have to report.

A wrong tree is worse than none. So every word of the input is used, or cannot be data, or is reported. Of two readings
the likelier is used, and the other is noted as a doubt. If neither is likelier, the input is refused.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from minimax_viz.trees.forms.drafts import located

MIN_STARTS = ("min", "max")


class Aside(NamedTuple):
    """A piece of the text that is no part of the tree."""

    text: str
    offset: int | None


@dataclass
class Reading:
    """The readers fill it in as they go."""

    roles: Sequence[str] | None = None
    """A role for each level. A text may supply them, if the user did not."""
    players: int | None = None
    branching: int | None = None
    cut_rules: dict[str, bool] = field(default_factory=dict)
    """The options of alpha-beta that the text calls for, if it does."""
    text: str = ""
    """All of the input, if it is text."""
    form: str = ""
    """What the text turned out to be, such as "an outline"."""
    titles: list[Aside] = field(default_factory=list)
    """The lines above the tree that were passed over."""
    notes: list[Aside] = field(default_factory=list)
    """Other words about the whole tree, such as a label before its first bracket."""
    doubts: dict[str, str] = field(default_factory=dict)
    """The message of each `InputWarning` to give, by its kind."""

    def __post_init__(self) -> None:
        self.has_given_roles = bool(self.roles)
        """Whether the user gave them. That settles whatever the text says of who starts."""

    def doubt(self, kind: str, offset: int | None, message: str) -> None:
        """Note that the input may have been meant otherwise. The first doubt of a kind speaks for the rest."""
        if kind not in self.doubts:
            self.doubts[kind] = located(self.text, offset, message)
