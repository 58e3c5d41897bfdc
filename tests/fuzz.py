"""Run one fuzz target under atheris: `fuzz.py TARGET SECONDS CORPUS`. `nox -s fuzz` calls this.

A target is a file in a package's `fuzz/` folder. Its `check(data)` raises at any fault, and its
`SEEDS` are inputs to start from.
"""

import runpy
import sys
from pathlib import Path

import atheris

# It runs for each cell of a frame, so tracing it would cost more than it finds.
UNTRACED = ["mahjong_terminal._drawing"]


def main(target, seconds, corpus):
    path, corpus = Path(target), Path(corpus)
    sys.path += [str(path.parent), str(path.parents[1] / "tests")]
    package = next(path.parents[1].glob("src/*/__init__.py")).parent.name
    with atheris.instrument_imports(include=[package], exclude=UNTRACED):
        names = runpy.run_path(target)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(names["SEEDS"]):
        (corpus / f"seed-{number}").write_bytes(seed)
    options = {
        "max_total_time": seconds,
        "timeout": 20,  # an input that takes longer is a fault
        "artifact_prefix": f"{corpus}-",
        "verbosity": 0,
        "print_final_stats": 1,
    }
    flags = [f"-{name}={value}" for name, value in options.items()]
    atheris.Setup([sys.argv[0], *flags, str(corpus)], atheris.instrument_func(names["check"]))
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
