"""Saved games: where they are kept, and reading and writing them."""
