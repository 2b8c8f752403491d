"""How something that holds a player shows itself in a notebook."""

from abc import ABC, abstractmethod
from typing import Any

TRUST = "trust the notebook: choose View, Activate Command Palette, Trust Notebook"


class Interactive(ABC):
    """An output whose HTML may have a script."""

    @abstractmethod
    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> dict[str, str]: ...

    def _repr_html_(self) -> str:
        """The HTML alone. marimo runs an output's script only if it comes from this method."""
        return self._repr_mimebundle_()["text/html"]
