"""`nox` runs the checks. `nox -l` lists the sessions."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import nox

nox.options.default_venv_backend = "uv|virtualenv"
nox.options.download_python = "never"
nox.options.error_on_missing_interpreters = False

os.environ["UV_NO_SOURCES"] = "1"  # test built wheels, not editable installs
# nox does not find the versions that pyenv has but is not using.
PYENV = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
PYENV_BINS = sorted(map(str, PYENV.glob("versions/3.1[1-9]*/bin")))
os.environ["PATH"] = os.pathsep.join([*PYENV_BINS, os.environ["PATH"]])

PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
PRESENT = [version for version in PYTHONS if shutil.which(f"python{version}")] or PYTHONS
# Every test runs at the two ends of the range. `nox -s tests` also does what lies between.
nox.options.sessions = ["lint", f"tests-{PRESENT[-1]}", "lowest", "alone", "from_git"]

ROOT = nox.project.load_toml("pyproject.toml")
FOLDERS = sorted(path.parent for path in Path("packages").glob("*/pyproject.toml"))
PROJECTS = [nox.project.load_toml(folder / "pyproject.toml")["project"] for folder in FOLDERS]
OURS = [project["name"] for project in PROJECTS]
DATA = tempfile.TemporaryDirectory()
APART = {"XDG_DATA_HOME": DATA.name}  # so that no check saves a game among the user's own
SANITIZE = "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all"
STANDALONE = ["steer", "route", "shanten"]
BENCHMARKS = {  # the dependency group of the peers, and the script
    "route": ("route-peers", "packages/route/benchmarks/speed.py"),
    "shanten": ("mahjong-peers", "packages/shanten/benchmarks/speed.py"),
    "score": ("mahjong-peers", "packages/mahjong-rules/benchmarks/score_speed.py"),
    "terminal": ("screen", "packages/mahjong-terminal/benchmarks/speed.py"),
}


def install(session, *more, folders=FOLDERS, env=None):
    """Install our packages by path, in one command, so that the index is never asked for them."""
    # uv would reuse a wheel built before a Python file was edited.
    fresh = [f"--reinstall-package={name}" for name in OURS if session.venv_backend == "uv"]
    session.install(*(f"./{folder}" for folder in folders), *fresh, *more, env=env)


def run_tests(session, *pins):
    install(session, *nox.project.dependency_groups(ROOT, "test"), *pins)
    # Four workers pay even on two cores: the terminal tests mostly wait.
    session.run("pytest", "-q", "-n", "4", *session.posargs, env=APART)


@nox.session
def lint(session):
    """ruff on all code, strict mypy on the source, and no warning from the C compiler."""
    strict_c = {"CPPFLAGS": "-Wall -Wextra -Werror"} if os.name == "posix" else {}
    install(session, *nox.project.dependency_groups(ROOT, "lint"), env=strict_c)
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("mypy")


@nox.session(python=PYTHONS)
def tests(session):
    """Every test, on each Python that is present."""
    run_tests(session)


@nox.session(python=PRESENT[0])
def lowest(session):
    """Every test, on the oldest Python and the lowest declared version of each dependency."""
    needs = {need for project in PROJECTS for need in project["dependencies"]}
    extras = (project.get("optional-dependencies", {}).values() for project in PROJECTS)
    needs.update(need for groups in extras for group in groups for need in group)
    run_tests(
        session, *(need.replace(">=", "==") for need in needs if need.split(">=")[0] not in OURS)
    )


@nox.session
@nox.parametrize("package", STANDALONE, ids=STANDALONE)
def alone(session, package):
    """A package brings nothing with it, and passes its own tests with only pytest beside it."""
    folder = Path("packages", package)
    before = installed(session)
    install(session, folders=[folder])
    brought = installed(session) - before - {PROJECTS[FOLDERS.index(folder)]["name"]}
    if brought:
        session.error(f"{package} brought {', '.join(sorted(brought))}")
    session.install("pytest")
    with tempfile.TemporaryDirectory() as elsewhere:
        copy = shutil.copytree(folder, Path(elsewhere, "apart", "from", "the_rest"))
        with session.chdir(copy):
            session.run("pytest", "-q")


def installed(session):
    code = "from importlib import metadata; print(*(d.name for d in metadata.distributions()))"
    return set(session.run("python", "-c", code, silent=True).split())


@nox.session(venv_backend="venv")
def from_git(session):
    """`pip install` the latest commit from its git URL, and play outside the checkout."""
    if not (Path(".git").exists() and shutil.which("git")):
        session.skip("this is not a git checkout")
    session.install(f"git+{Path.cwd().as_uri()}")
    with tempfile.TemporaryDirectory() as elsewhere:
        command = [shutil.which("mahjong", path=session.bin), "--auto", "--seed", "evening"]
        played = subprocess.run(
            command, cwd=elsewhere, env=os.environ | APART, capture_output=True, check=True
        )
    if b"Hand 16/16" not in played.stdout or b"Final standings" not in played.stdout:
        session.error("the installed game did not play sixteen hands")


@nox.session
def fuzz(session):
    """Fuzz parsers and C under atheris and clang: `nox -s fuzz -- [SECONDS [PART_OF_A_PATH]]`."""
    seconds, part = [*session.posargs, *["600", ""][len(session.posargs) :]]
    flags = f"{SANITIZE} -fsanitize=fuzzer-no-link"
    clang = {"CC": "clang", "LDSHARED": "clang -shared", "CFLAGS": flags}
    session.install("atheris", "numpy", "pytest")
    install(session, env=clang)
    code = "import atheris; print(atheris.path() + '/asan_with_fuzzer.so')"
    runtime = session.run("python", "-c", code, silent=True).strip()
    for target in sorted(Path().glob("packages/*/fuzz/[!_]*.py")):
        if part in target.as_posix():
            corpus = Path(".fuzz", f"{target.parts[1]}-{target.stem}")
            session.run("python", "tests/fuzz.py", target, seconds, corpus, env=sanitized(runtime))


def sanitized(runtime):
    """Return the environment in which a plain Python can load sanitized extensions."""
    # Python does not free everything at exit, so the tests look for leaks themselves.
    options = {"ASAN_OPTIONS": "detect_leaks=0:allocator_may_return_null=1"}
    return {"LD_PRELOAD": runtime, "PYTHONMALLOC": "malloc", **options, **APART}


@nox.session
def bench(session):
    """Time a package: `nox -s bench -- [route [MAPS] | shanten | score | terminal]`."""
    named = bool(session.posargs) and session.posargs[0] in BENCHMARKS
    name, *arguments = session.posargs if named else ["route", *session.posargs]
    peers, script = BENCHMARKS[name]
    install(session, *nox.project.dependency_groups(ROOT, peers))
    session.run("python", script, *arguments)


@nox.session
def picture(session):
    """Remake the README's picture from a real game."""
    install(session, *nox.project.dependency_groups(ROOT, "screen"))
    session.run("python", "docs/picture.py")


@nox.session
def exact(session):
    """Compare shanten and the scorer with references and peers, on millions of hands."""
    install(session, *nox.project.dependency_groups(ROOT, "mahjong-peers"))
    session.run("python", "packages/shanten/benchmarks/exactness.py")
    session.run("python", "packages/mahjong-rules/benchmarks/exactness.py")


@nox.session
def strength(session):
    """Rate the bots in the arena: `nox -s strength -- LEVEL OTHERS`."""
    install(session)
    yardstick = {"PYTHONPATH": "packages/mahjong-rules/tuning"}
    session.run("python", "-m", "mahjong_rules", "arena", *session.posargs, env=yardstick)
