"""Runtimes are verified and cached. A server of our own stands in for conda-forge."""

import hashlib
import re
import tomllib

import pytest

from rpg.export import downloads
from rpg.export.basics import TARGETS, ExportError
from tests.export.browsing import serving

NAME, WHEEL = "linux-64/python-1-0.conda", "thing-1.0-py3-none-any.whl"


@pytest.fixture
def fetch(tmp_path, monkeypatch):
    digest = hashlib.sha256(b"pinned").hexdigest()
    pins = f'[linux]\nconda = {{"{NAME}" = "{digest}"}}\nwheels = {{"{WHEEL}" = "{digest}"}}'
    (tmp_path / "pins.toml").write_text(pins)
    monkeypatch.setattr(downloads, "PINS", tmp_path / "pins.toml")
    monkeypatch.setenv("TILEWALKER_CACHE", str(tmp_path / "cache"))

    def from_a_site_with(data):
        with serving({f"conda-forge/{NAME}": data} if data else {}) as site:
            monkeypatch.setenv("CONDA_CHANNEL_ALIAS", site)
            return downloads.fetch("linux", "conda", print)

    return from_a_site_with


def test_a_download_is_kept_and_fetched_again_only_if_damaged(fetch, tmp_path):
    assert fetch(b"pinned") == fetch(None) == {"python-1-0.conda": b"pinned"}
    (tmp_path / "cache/downloads" / NAME).write_bytes(b"pin")
    with pytest.raises(ExportError, match="offline"):
        fetch(None)
    assert fetch(b"pinned") == {"python-1-0.conda": b"pinned"}


def test_a_file_that_differs_from_its_pin_is_refused(fetch, tmp_path):
    with pytest.raises(ExportError, match="not the file"):
        fetch(b"other")
    assert not list(tmp_path.rglob("*.conda"))


@pytest.mark.slow
def test_pip_follows_its_own_settings(fetch, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    with pytest.raises(ExportError, match=r"(?s)offline.*From pip.*thing==1\.0"):
        downloads.fetch("linux", "wheels", print)


def test_every_runtime_is_pinned_by_its_digest_and_by_no_address():
    text = downloads.PINS.read_text()
    pins = tomllib.loads(text)
    digests = [
        each for target in TARGETS for kind in pins[target].values() for each in kind.values()
    ]
    assert all(re.fullmatch("[0-9a-f]{64}", each) for each in digests) and "://" not in text
