"""What is searched: the position protocol, the built-in games, and adapters for those of other libraries."""
