"""Which beats a scene shows, with whose words, and for how long. Start with `schedule.py`."""
