"""Saved games: where they are kept, and reading, writing and listing them."""
