"""Runs every benchmark, or those that are named: `python -m benchmarks gif`."""

import sys
from importlib import import_module

BENCHMARKS = ("gif", "player", "cells", "search", "monte_carlo", "trace", "trees", "start", "opponents")

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        if name not in BENCHMARKS:
            sys.exit(f"There is no benchmark {name!r}. There are: {', '.join(BENCHMARKS)}.")
        import_module(f"benchmarks.{name}").main()
