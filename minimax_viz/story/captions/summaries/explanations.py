"""How much a telling explains, and what it has explained so far."""

from enum import IntEnum, auto


class Detail(IntEnum):
    """From the quickest to read to the slowest."""

    BARE = auto()
    """Nothing but what happens."""
    TERSE = auto()
    """No reasons, but a word on any tie."""
    PLAIN = auto()
    """The reasons that a student cannot do without."""
    FULL = auto()
    """Asides too."""


class Explanations:
    """Gives out each explanation once, if the telling has time for its kind."""

    def __init__(self, detail: Detail = Detail.FULL) -> None:
        self.detail, self._explained = detail, set[str]()

    def once(self, idea: str, words: str, needs: Detail = Detail.PLAIN) -> str:
        """The words, the first time that their idea comes up; after that, nothing."""
        if self.detail < needs or idea in self._explained:
            return ""
        self._explained.add(idea)
        return words

    def aside(self, idea: str, words: str) -> str:
        """`once`, for words that only a full telling has."""
        return self.once(idea, words, Detail.FULL)

    def if_time(self, reason: str) -> str:
        """The reason, unless the telling is terse."""
        return "" if self.detail <= Detail.TERSE else reason
