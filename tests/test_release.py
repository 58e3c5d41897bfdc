import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / ".github/prepare_release.py"
README = "[a](../../docs/a.md#top) [b](src/b.md) [here](#here) [far](https://example.org/x)"


@pytest.fixture
def prepare(tmp_path):
    """Run the script in a checkout of two packages, one of them compiled."""
    for folder, name, version in [("route", "route-2d", "0.2.0"), ("steer", "steer-cursor", "1.0")]:
        path = tmp_path / "packages" / folder
        path.mkdir(parents=True)
        (path / "pyproject.toml").write_text(f"project = {{name='{name}', version='{version}'}}")
        (path / "README.md").write_text(README)
    (tmp_path / "packages/route/csrc").mkdir()

    def prepare(tag):
        command = [sys.executable, SCRIPT, tag, "https://example.org/repo"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return prepare


@pytest.mark.parametrize(
    ("tag", "outputs"),
    [
        ("route-2d-v0.2.0", "name=route-2d folder=packages/route compiled=true"),
        ("steer-cursor-v1.0", "name=steer-cursor folder=packages/steer compiled=false"),
    ],
)
def test_a_tag_names_one_package(prepare, tag, outputs):
    assert prepare(tag).stdout.split() == outputs.split()


@pytest.mark.parametrize("tag", ["route-2d-v0.3.0", "route-v0.2.0", "v0.2.0", "route-2d-v1.0"])
def test_any_other_tag_is_refused_with_the_right_ones(prepare, tag):
    done = prepare(tag)
    assert (done.returncode, done.stdout) == (1, "")
    assert "route-2d-v0.2.0, steer-cursor-v1.0" in done.stderr


def test_the_readmes_links_lead_to_the_tagged_files(prepare, tmp_path):
    prepare("route-2d-v0.2.0")
    assert (tmp_path / "packages/route/README.md").read_text().split() == [
        "[a](https://example.org/repo/blob/route-2d-v0.2.0/docs/a.md#top)",
        "[b](https://example.org/repo/blob/route-2d-v0.2.0/packages/route/src/b.md)",
        "[here](#here)",
        "[far](https://example.org/x)",
    ]
    assert (tmp_path / "packages/steer/README.md").read_text() == README
