"""Botzone's words: what a request says happened, and the answer that stands for a move."""

from collections.abc import Callable
from itertools import islice

from mahjong_rules._checks import quoted
from mahjong_rules._engine.moves import Chow, Discard, Pung
from mahjong_rules._engine.view import Chooser, View
from mahjong_rules._formats.botzone.observer import BotzoneObserver
from mahjong_rules._formats.botzone.words import NAMES, answer_for
from mahjong_rules._tiles import FLOWERS, HAND_SIZE, SEATS, Kind, Seat, Tile, begins_chow


class Contestant:
    """A bot at Botzone's table. Hearing a request costs no thought: only `answer` asks the bot.

    As in the arena, each hand has a bot of its own. It is made when it first has a choice.
    """

    def __init__(self, make_bot: Callable[[], Chooser]) -> None:
        self._make_bot = make_bot
        self._bot: Chooser | None = None
        self._seat: Seat | None = None
        self._round = 0
        self._observer: BotzoneObserver | None = None
        self._last_answer = ""

    def hear(self, request: str) -> None:
        """Take in a request. One that is malformed or cannot have happened is a `ValueError`."""
        try:
            self._hear(request.upper().split())
        except ValueError as error:
            raise ValueError(f"bad request {quoted(request)}: {error}") from None

    def recall(self, answer: str) -> None:
        """Take note of what was answered to the latest request, before a restart."""
        self._last_answer = answer

    def view(self) -> View | None:
        """Return the view after the latest request. None until the tiles are dealt."""
        return self._observer.view() if self._observer else None

    def answer(self) -> str:
        """Return the answer to the latest request."""
        view = self.view()
        self._last_answer = self._decide(view) if view and view.legal else "PASS"
        return self._last_answer

    def _hear(self, words: list[str]) -> None:
        match words:
            case ["0", seat, wind]:
                self._seat, self._round = _number("a seat", seat), _number("the round wind", wind)
                self._observer = self._bot = None
            case ["0", *_]:
                raise ValueError("0 is followed by a seat and the round wind, as in '0 1 2'")
            case ["1", *deal]:
                if self._observer:
                    raise ValueError("the tiles have been dealt already")
                self._observer = BotzoneObserver(self._own_seat(), self._round, *_deal(deal))
            case ["2", tile]:
                self._dealt().draw(self._own_seat(), _kind(tile))
            case ["2", *_]:
                raise ValueError("2 is followed by one tile, as in '2 W1'")
            case ["3", seat, *news]:
                self._hear_news(self._dealt(), _number("a seat", seat), news)
            case _:
                raise ValueError("a request is 0, 1, 2 or 3, and then its details")

    def _own_seat(self) -> Seat:
        if self._seat is None:
            raise ValueError("a hand starts with '0 SEAT WIND'")
        return self._seat

    def _dealt(self) -> BotzoneObserver:
        if self._observer is None:
            raise ValueError(f"no tiles have been dealt yet to seat {self._own_seat()}")
        return self._observer

    def _hear_news(self, observer: BotzoneObserver, seat: Seat, news: list[str]) -> None:
        match news:
            case ["DRAW"] if seat == self._seat:
                raise ValueError("this seat's own draw comes as '2 TILE'")
            case ["DRAW"]:
                observer.draw(seat, None)
            case ["BUHUA", flower]:
                observer.draw_flower(seat, _flower(flower))
            case ["PLAY", tile]:
                observer.discard(seat, _kind(tile))
            case ["PENG", tile]:
                observer.claim(seat, Pung())
                observer.discard(seat, _kind(tile))
            case ["CHI", middle, tile]:
                if not begins_chow(lowest := _kind(middle) - 1):
                    raise ValueError(f"{middle} is the middle of no chow")
                observer.claim(seat, Chow(lowest))
                observer.discard(seat, _kind(tile))
            case ["GANG"]:
                observer.kong(seat, self._kong_named())
            case ["BUGANG", tile]:
                observer.add_to_pung(seat, _kind(tile))
            case _:
                forms = "DRAW, PLAY t, PENG t, CHI m t, GANG, BUGANG t or BUHUA h"
                raise ValueError(f"after the seat comes {forms}")

    def _kong_named(self) -> Kind | None:
        """The judge never tells a concealed kong's tile, even to its maker."""
        match self._last_answer.upper().split():
            case ["GANG", tile]:
                return _kind(tile)
        return None

    def _decide(self, view: View) -> str:
        self._bot = self._bot or self._make_bot()
        move = self._bot.choose(view)
        if isinstance(move, Chow | Pung):
            return f"{answer_for(view, move)} {self._discard_after(self._bot, view.seat, move)}"
        return answer_for(view, move)

    def _discard_after(self, bot: Chooser, seat: Seat, claim: Chow | Pung) -> str:
        """A claim names its discard in advance. It may yet lose, so it is made on a copy."""
        imagined = self._dealt().copy()
        imagined.claim(seat, claim)
        discard = bot.choose(imagined.view())
        assert isinstance(discard, Discard)  # nothing else is legal after a claim
        return NAMES[discard.kind]


def _deal(words: list[str]) -> tuple[list[Kind], list[list[Tile | None]]]:
    """Read four counts of flowers, this seat's tiles, and then each seat's flowers."""
    counts, tiles = words[: len(SEATS)], words[len(SEATS) :]
    sizes = [_number("a count of flowers", count, most=len(FLOWERS)) for count in counts]
    listed: list[Tile | None] = list(map(_flower, tiles[HAND_SIZE:]))
    lasts = listed[:: len(SEATS)]
    if sizes and len(lasts) == sizes[-1] and listed == [last for last in lasts for _ in SEATS]:
        # botzone-local lists only the last seat's flowers, each four times.
        listed = [*[None] * sum(sizes[:-1]), *lasts]
    if len(tiles) < HAND_SIZE or len(listed) != sum(sizes):
        raise ValueError("1 is followed by four counts of flowers, 13 tiles, and those flowers")
    flowers = iter(listed)
    return list(map(_kind, tiles[:HAND_SIZE])), [list(islice(flowers, size)) for size in sizes]


def _number(what: str, word: str, most: int = SEATS[-1]) -> int:
    if word not in map(str, range(most + 1)):
        raise ValueError(f"{what} is 0 to {most}, not {quoted(word)}")
    return int(word)


def _kind(word: str) -> Kind:
    if word not in NAMES[: FLOWERS[0]]:
        raise ValueError(f"a tile is W1-W9, B1-B9, T1-T9, F1-F4 or J1-J3, not {quoted(word)}")
    return NAMES.index(word)


def _flower(word: str) -> Tile:
    if word not in NAMES[FLOWERS[0] :]:
        raise ValueError(f"a flower is H1 to H8, not {quoted(word)}")
    return NAMES.index(word)
