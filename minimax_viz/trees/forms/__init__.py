"""The forms in which people write trees, a module each. Every reader makes the same drafts of the nodes."""
