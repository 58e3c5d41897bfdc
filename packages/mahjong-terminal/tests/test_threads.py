"""Games on several threads share the caches of drawings and rankings."""

import io
import sys
from concurrent.futures import ThreadPoolExecutor

from mahjong_terminal import Terminal
from sittings import DOWN, LEFT, UP, resize


def shown(seed):
    keys, screen = iter(f"{LEFT}h\r{resize(120, 40)}{UP}{DOWN}f\t\r\r"), io.StringIO()
    Terminal(seed=seed, level=1, keysource=lambda: next(keys, None), stdout=screen).start()
    return screen.getvalue()


def test_many_threads_show_what_one_does():
    seeds, interval = "abab", sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(len(seeds)) as threads:
            together = list(threads.map(shown, seeds))
    finally:
        sys.setswitchinterval(interval)
    assert together == [shown("a"), shown("b")] * 2
