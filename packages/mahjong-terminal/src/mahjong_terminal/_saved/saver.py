"""Keeps a game's file level with its record."""

import os
import sys
from contextlib import suppress
from io import FileIO
from itertools import count
from pathlib import Path

from mahjong_rules import Record
from mahjong_terminal._saved.folder import (
    SUFFIX,
    SavedGame,
    argument_for,
    cause_of,
    games_folder,
    refusing,
)

if sys.platform == "win32":
    import msvcrt

    def _lock(file: FileIO) -> None:
        file.seek(2 * Record.MAX_BYTES)  # a locked byte cannot be read, so it is past any record
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:
            if isinstance(error, PermissionError) or not error.errno:  # Wine gives no cause
                raise BlockingIOError from None
            raise
else:
    import fcntl

    def _lock(file: FileIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Saver:
    """Writes only at the file's end, and holds a lock that the system drops when the process ends.

    A new game gets its file at the first `save`. After a failure, each `save` tries to catch up.
    """

    def __init__(self, record: Record, resumed: SavedGame | None) -> None:
        self._record, self._path = record, resumed.path if resumed else None
        self._file: FileIO | None = None
        self._on_disk = resumed.data if resumed else b""
        self._failure = ""
        self._has_warned = False

    def open(self) -> None:
        """Take the file, if there is one. It is refused if another game has it, or has had it."""
        if self._path:
            with refusing(self._path), suppress(OSError):  # `save` will report that
                self._reopen(self._path)

    def close(self) -> str:
        """Save a game that has begun, as `save` does, and let go of its file."""
        warning = self.save() if self.has_begun else ""
        file, self._file = self._file, None
        if file:
            with suppress(OSError), file:
                os.fsync(file.fileno())
        return warning

    def save(self) -> str:
        """Write what is new. The first time that fails, return a warning."""
        try:
            self._write(self._file or (self._reopen(self._path) if self._path else self._create()))
            self._failure = ""
        except (OSError, ValueError) as error:
            self._failure = cause_of(error)
            if not self._has_warned:
                self._has_warned = True
                return f"This game cannot be saved ({self._failure}), but you can play on."
        return ""

    @property
    def has_begun(self) -> bool:
        return bool(self._path or self._failure)

    def parting_words(self) -> str:
        """Say whether the game is saved, and how to come back to it."""
        if not self.has_begun:
            return "You made no move, so there is nothing to save."
        if self._failure or not self._path:
            return f"{'The latest moves are' if self._on_disk else 'This game is'} not saved."
        name = argument_for(self._path)
        if self._record.finished:
            return f"Saved. To see which moves cost most: mahjong review {name}"
        return f"Saved. To carry on: mahjong --resume {name}"

    def _create(self) -> FileIO:
        folder, stem = games_folder(), f"{self._record.started.astimezone():%Y-%m-%d-%H%M%S}"
        folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            path = folder / (stem + f"-{number}" * (number > 1) + SUFFIX)
            with suppress(FileExistsError):
                self._path, self._file = path, FileIO(path, "x")
                break
        assert self._file
        with suppress(OSError):  # where there are no locks, `_reopen` fails too
            _lock(self._file)
        return self._file

    def _reopen(self, path: Path) -> FileIO:
        file = FileIO(path, "r+")
        try:
            try:
                _lock(file)
            except BlockingIOError:
                raise ValueError("that game is being played elsewhere: stop it there") from None
            file.seek(0)
            if file.readall() != self._on_disk:
                raise ValueError("the file has changed since it was read")
        except BaseException:
            file.close()
            raise
        self._file = file
        return file

    def _write(self, file: FileIO) -> None:
        data = bytes(self._record)
        if not data.startswith(self._on_disk):  # the file ends in a torn line
            whole = max(map(self._on_disk.rstrip().rfind, (b"\n", b"\r"))) + 1
            self._on_disk = self._on_disk[: file.truncate(whole)]
        try:
            while (done := file.seek(len(self._on_disk))) < len(data):
                self._on_disk = data[: done + file.write(data[done:])]
        finally:
            if len(self._on_disk) < len(data.splitlines()[0]):
                self._on_disk = self._on_disk[: file.truncate(0)]  # half a header is no record
