"""The public names, but for `main`. The package loads them on first use."""

from mahjong_terminal._cli.command import run as run
from mahjong_terminal._drawing.canvas import Drawing as Drawing
from mahjong_terminal._drawing.rack import rack_order as rack_order
from mahjong_terminal._drawing.tiles import face as face
from mahjong_terminal._drawing.tiles import tile_art as tile_art
from mahjong_terminal._drawing.tiles import tile_chip as tile_chip
from mahjong_terminal._drawing.tiles import tile_chips as tile_chips
from mahjong_terminal._drawing.tiles import tile_row as tile_row
from mahjong_terminal._fans.listing import draw_fans as draw_fans
from mahjong_terminal._options import options as options
from mahjong_terminal._table.compact import draw_table as draw_table
from mahjong_terminal._table.hand_end import draw_hand_end as draw_hand_end
from mahjong_terminal._table.standings import draw_standings as draw_standings
from mahjong_terminal._terminal import Terminal as Terminal
from mahjong_terminal._words.choices import throw_line as throw_line
from mahjong_terminal._words.help import draw_help as draw_help
from mahjong_terminal._words.narration import narrate as narrate
