"""The player: `table.py` works out all that it shows, `player.py` wraps that in HTML, and the scripts run it."""
