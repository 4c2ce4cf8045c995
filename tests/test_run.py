"""run.py, on a Python that Tilewalker does not run on."""

import os
import sys
import tomllib

import pytest

import run


@pytest.fixture
def on_a_later_python(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "version_info", (3, 99, 0))
    monkeypatch.setenv("PATH", str(tmp_path))


def test_it_says_which_python_to_install(on_a_later_python):
    with pytest.raises(SystemExit, match=r"this is 3\.99\.\nInstall Python 3\.14 from"):
        run.suitable_python()


@pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")
def test_it_finds_another_python_that_works(on_a_later_python, tmp_path):
    for name, status in (("python3.13", 127), ("python3.12", 0)):
        (tmp_path / name).write_text(f"#!/bin/sh\nexit {status}\n")
        (tmp_path / name).chmod(0o755)
    assert run.suitable_python() == ["python3.12"]


def test_every_install_line_names_the_same_arcade():
    project = tomllib.loads((run.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert project["dependencies"][0].startswith(f"{run.ARCADE};")
    for name in ("README.md", ".ci/run", "rpg/view/offscreen.py"):
        assert run.ARCADE in (run.ROOT / name).read_text("utf-8")
