"""A shell command that is spoken to through pipes, and that cannot outlive the arena."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from subprocess import DEVNULL, PIPE

MOST_OUTPUT = 1_000_000
_SECONDS_TO_EXIT = 0.5  # a program's output may close just before it ends

# The leader of the command's process group. Its input closes when this process ends, however it
# ends, and it then kills the group.
_WATCHDOG = "read line; kill -9 0"


class Process:
    def __init__(self, command: str, folder: str) -> None:
        group = None
        if sys.platform != "win32":
            self._watchdog = subprocess.Popen(
                _WATCHDOG, shell=True, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, process_group=0
            )
            group = self._watchdog.pid
        self._shell = subprocess.Popen(
            command, shell=True, cwd=folder, bufsize=0, stdin=PIPE, stdout=PIPE, process_group=group
        )
        self._heard = bytearray()

    def exchange(self, text: str, last_line: str, seconds: float) -> tuple[str, bool]:
        """Send text. Return the output up to `last_line` or to its end, and whether that line came.

        After so many seconds, raise `TimeoutError`. Output is cut at `MOST_OUTPUT` bytes.
        """
        ending = last_line.encode()
        # A thread is the one way to give up on a pipe that works on Windows too.
        talker = threading.Thread(target=self._talk, args=(text.encode(), ending), daemon=True)
        talker.start()
        talker.join(seconds)
        if talker.is_alive():
            raise TimeoutError
        said, ended, self._heard = self._heard.partition(ending)
        return said.decode("utf-8-sig", errors="replace"), bool(ended)

    def _talk(self, data: bytes, ending: bytes) -> None:
        to_it, from_it = self._shell.stdin, self._shell.stdout
        assert to_it
        assert from_it
        with suppress(OSError, ValueError):  # it may answer without reading, or have been stopped
            while data:
                data = data[to_it.write(data) :]
        with suppress(OSError, ValueError):
            while ending not in self._heard and len(self._heard) < MOST_OUTPUT:
                if not (chunk := from_it.read(MOST_OUTPUT // 16)):
                    return
                self._heard += chunk

    def exit_status(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            return self._shell.wait(_SECONDS_TO_EXIT)
        return None

    def stop(self) -> None:
        """Kill the command and all that it started."""
        if sys.platform == "win32":
            kill = ["taskkill", "/F", "/T", "/PID", str(self._shell.pid)]
            subprocess.run(kill, capture_output=True, check=False)
        else:
            with self._watchdog, suppress(OSError):  # the group may have ended by itself
                os.killpg(self._watchdog.pid, signal.SIGKILL)
        with self._shell:
            self._shell.kill()  # in case it has left the group
