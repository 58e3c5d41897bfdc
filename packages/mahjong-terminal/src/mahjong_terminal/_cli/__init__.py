"""The `mahjong` command. This file imports nothing, so that `process` loads at once."""
