"""Play Chinese Official mahjong (MCR) in a terminal."""

from mahjong_terminal._cli.process import main

TYPE_CHECKING = False  # `typing` is slow to load
if TYPE_CHECKING:
    from mahjong_terminal._public import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """Load the rest on first use, so that `main` is running if Ctrl-C comes meanwhile."""
        if name in __all__:
            from mahjong_terminal import _public

            return getattr(_public, name)
        raise AttributeError(f"module 'mahjong_terminal' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


# ruff: noqa: F405
__all__ = [
    "Drawing",
    "Terminal",
    "draw_fans",
    "draw_hand_end",
    "draw_help",
    "draw_standings",
    "draw_table",
    "face",
    "main",
    "narrate",
    "options",
    "rack_order",
    "run",
    "throw_line",
    "tile_art",
    "tile_chip",
    "tile_chips",
    "tile_row",
]
