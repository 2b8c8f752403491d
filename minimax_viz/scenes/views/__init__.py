"""How much of a story is shown: each view folds it until the diagram has room."""
