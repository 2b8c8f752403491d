"""What a command says of its own work. That goes to standard error, which leaves the output to its results."""

import sys

from minimax_viz.export.formats import Written


def say_length(written: Written) -> None:
    """Say how long a file lasts, if it is an animation."""
    if written.seconds is None:
        return
    seconds = round(written.seconds, 1)
    minutes = f", about {seconds / 60:.0f} minutes" if seconds >= 120 else ""
    print(f"{written.path} lasts {seconds:g} seconds{minutes}.", file=sys.stderr)
