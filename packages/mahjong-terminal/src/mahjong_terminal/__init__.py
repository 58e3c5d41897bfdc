"""Play Chinese Official mahjong (MCR) in a terminal."""

from mahjong_terminal._choices import throw_line
from mahjong_terminal._cli import main, run
from mahjong_terminal._drawing import Drawing
from mahjong_terminal._end_art import draw_hand_end, draw_standings
from mahjong_terminal._narration import narrate
from mahjong_terminal._options import options
from mahjong_terminal._pages import draw_fans, draw_help
from mahjong_terminal._rack import rack_order
from mahjong_terminal._table_art import draw_table
from mahjong_terminal._terminal import Terminal
from mahjong_terminal._tile_art import face, tile_art, tile_chip, tile_chips, tile_row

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
