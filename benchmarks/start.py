"""Starting up, beside importing the libraries that drawing needs."""

import re
import subprocess
import sys
import time
from statistics import median
from tempfile import TemporaryDirectory

HEAVY = ("matplotlib", "networkx")
README_COMMAND = "search [[3,12,8],[2,4,6],[14,5,2]] -a alphabeta --duration 30 -o lecture.gif"
COMMANDS = {
    "import both libraries (baseline)": ["-c", "import matplotlib.figure, networkx"],
    "import minimax_viz": ["-c", "import minimax_viz"],
    "minimax-viz --help": ["-m", "minimax_viz", "--help"],
    "the README's GIF": ["-m", "minimax_viz", *README_COMMAND.split()],
}


def run(*arguments: str) -> tuple[float, str]:
    """The seconds that a new Python takes, and what it writes to stderr."""
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        result = subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True, check=True)
        return time.perf_counter() - start, result.stderr


def main() -> None:
    """Print the figures."""
    print("Starting up, by the clock")
    rounds = [[run(*arguments)[0] for arguments in COMMANDS.values()] for _ in range(9)]
    medians = [median(times) for times in zip(*rounds, strict=True)]
    baseline = medians[0]
    for (name, arguments), seconds in zip(COMMANDS.items(), medians, strict=True):
        imported = re.findall(r"\| +(\w+)$", run("-X", "importtime", *arguments)[1], re.MULTILINE)
        heavy = " and ".join(module for module in HEAVY if module in imported) or "neither"
        print(f"  {name:<42}{seconds:7.2f} s   {seconds / baseline:.2f} times the time; imports {heavy}")
