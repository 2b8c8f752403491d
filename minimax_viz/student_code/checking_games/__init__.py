"""`check` on a game: the positions to try, the right answers, the attempts, and what to say of a failure."""
