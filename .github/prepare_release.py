"""Prepare the package that a tag names: `prepare_release.py TAG REPOSITORY_URL`, in the root.

It prints the package's `name`, its `folder` and whether it is `compiled`, as workflow outputs.
"""

import posixpath
import re
import sys
import tomllib
from pathlib import Path


def tagged(tag):
    """Return the name and folder of the package that `tag` releases."""
    packages = {}
    for path in sorted(Path("packages").glob("*/pyproject.toml")):
        project = tomllib.loads(path.read_text("utf-8"))["project"]
        packages[f"{project['name']}-v{project['version']}"] = project["name"], path.parent
    if tag not in packages:
        sys.exit(f"{tag!r} is not a package at its version here: those are {', '.join(packages)}")
    return packages[tag]


def anchor_links(readme, base):
    """Make links to other files absolute, because PyPI shows the README without them."""

    def absolute(link):
        return f"]({base}/{posixpath.normpath(f'{readme.parent.as_posix()}/{link[1]}')})"

    text = re.sub(r"\]\((?!#|\w+:)([^)\s]+)\)", absolute, readme.read_text("utf-8"))
    readme.write_text(text, "utf-8")


def main(tag, repository):
    name, folder = tagged(tag)
    anchor_links(folder / "README.md", f"{repository}/blob/{tag}")
    print(f"name={name}")
    print(f"folder={folder.as_posix()}")
    print(f"compiled={'true' if (folder / 'csrc').is_dir() else 'false'}")


if __name__ == "__main__":
    main(*sys.argv[1:])
