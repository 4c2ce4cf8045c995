"""The exports for Linux and Windows are played, and the one for macOS is looked over."""

import json
import os
import plistlib
import posixpath
import subprocess
import time
import zipfile
from contextlib import contextmanager, suppress
from io import BytesIO

import lief
import numpy as np
import pytest
from PIL import Image

import rpg
from rpg import shipped
from rpg.export import run
from rpg.export.basics import inside, matching

pytestmark = [pytest.mark.exported, pytest.mark.slow]

ADVENTURE, NAME = shipped.MAPS / "adventure", "The Morning Bell"
PATIENCE_SECONDS = 120


def export(target, tmp_path, most_mb):
    """The files, and the folder that they are unzipped in."""
    out, folder = tmp_path / "game.zip", tmp_path / "My games, été" / "a b"
    files = run.export(ADVENTURE, out, target, force=True).files
    assert out.stat().st_size <= most_mb * 1e6
    assert not [name for name, data in files.items() if bytes(shipped.MAPS.parent) + b"/" in data]
    assert all(name in files["LICENCES.txt"] for name in (b"python 3.14", b"arcade", b"soundfile"))
    folder.parent.mkdir()
    subprocess.run(["unzip", "-q", out, "-d", folder], check=True)
    return files, folder


def wait_for(find):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.3)
    return found


@contextmanager
def running(command, **environment):
    # Under Wine, Python cannot start with a file for any of these.
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def play(display, process, home):
    """Start a game from the title screen, walk left and save."""

    def xdotool(*arguments):
        assert process.poll() is None, "".join(each.read_text() for each in home.glob("logs/*"))
        done = subprocess.run(
            ["xdotool", *arguments], env=os.environ | {"DISPLAY": display}, capture_output=True
        )
        return done.stdout.decode().split()

    def colours():
        """In a new screenshot. Under Wine, the X server never sees the picture."""
        before = {*home.glob("screenshots/*")}
        xdotool("key", "F12", "sleep", "0.5")
        with suppress(OSError, KeyError):  # it is not written yet
            return len(
                Image.open(({*home.glob("screenshots/*")} - before).pop()).getcolors(1 << 20)
            )
        return 0

    def has_walked():
        xdotool("keydown", "Left", "sleep", "0.4", "keyup", "Left", "key", "F5", "sleep", "0.3")
        saves = home.glob("games/*/quick-save.json")
        return any(rpg.load_game(each, start).player.position[0] < first_x for each in saves)

    start = rpg.load_level(ADVENTURE / "village.tmx")
    first_x = rpg.Game(start).player.position[0]
    window = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", f"^{NAME}$"))[0]
    xdotool("windowfocus", "--sync", window)
    wait_for(lambda: colours() > 2)
    # F4 would open the layer panel, in which nobody can walk.
    xdotool("key", "Return", "sleep", "0.5", "key", "F4")
    wait_for(has_walked)
    assert wait_for(colours) > 40


def test_linux_plays_with_no_python_on_the_path_and_logs_a_crash(tmp_path, display, need):
    need("xdotool", "unzip")
    _, folder = export("linux", tmp_path, most_mb=70)
    assert {each.name for each in folder.glob("[!.]*")} == {NAME, "files", "LICENCES.txt"}
    bare = {"HOME": str(tmp_path), "DISPLAY": display, "PATH": "/none", "PYTHONHOME": "/none"}
    with running([folder / NAME], **bare) as process:
        play(display, process, tmp_path / ".local/share/tilewalker")

    next(folder.rglob("font.txt")).unlink()
    crashed = subprocess.run([folder / NAME], env=bare, capture_output=True, text=True, timeout=120)
    assert crashed.returncode == 1 and "The game has crashed" in crashed.stderr
    with open(crashed.stderr.split("The details are in ")[1].strip()) as log:  # noqa: PTH123
        assert "font.txt" in log.read()


def test_windows_plays_under_wine(tmp_path, display, need):
    need("xdotool", "unzip", "wine", "wineserver")
    files, folder = export("windows", tmp_path, most_mb=40)
    assert {each.name for each in folder.glob("[!.]*")} == {f"{NAME}.exe", "files", "LICENCES.txt"}
    launcher = lief.PE.parse(folder / f"{NAME}.exe")
    assert launcher.optional_header.subsystem == lief.PE.OptionalHeader.SUBSYSTEM.WINDOWS_GUI
    icons = [Image.open(BytesIO(bytes(e.pixels))) for e in launcher.resources_manager.icons]
    ours = Image.open(shipped.SPRITES / "ui/icon.png").convert("RGBA")
    assert np.array_equal(icons[-1], ours.resize((256, 256), Image.Resampling.NEAREST))
    assert "files/python.exe" not in files

    wine = {
        "PATH": "/usr/bin:/bin",
        "HOME": str(tmp_path),
        "LANG": "C.UTF-8",
        "DISPLAY": display,
        "WINEPREFIX": str(tmp_path / "wine"),
        "WINEDEBUG": "-all",
        # Wine's gamepad library stalls pyglet, and the others would ask to be installed.
        "WINEDLLOVERRIDES": "xinput1_4,mscoree,mshtml,winedbg.exe=d;ucrtbase=n,b",
        "TILEWALKER_HOME": f"Z:{tmp_path / 'home'}",
    }
    try:
        with running(["wine", folder / f"{NAME}.exe"], **wine) as process:
            play(display, process, tmp_path / "home")
    finally:
        subprocess.run(["wineserver", "--kill"], env=wine)  # of this prefix alone
        subprocess.run(["wineserver", "--wait"], env=wine)
        subprocess.run(["rm", "-rf", wine["WINEPREFIX"]], check=True)


def test_macos_has_the_structure_of_an_app(tmp_path, need):
    need("unzip")
    files, folder = export("macos", tmp_path, most_mb=40)
    assert {each.name for each in folder.glob("[!.]*")} == {f"{NAME}.app", "LICENCES.txt"}
    app, contents = inside(f"{NAME}.app/Contents", files), folder / f"{NAME}.app/Contents"
    info = plistlib.loads(app["Info.plist"])
    assert info["CFBundleName"] == NAME and info["CFBundlePackageType"] == "APPL"
    assert Image.open(contents / "Resources" / info["CFBundleIconFile"]).format == "ICNS"
    assert all(
        os.access(contents / "MacOS" / n, os.X_OK) for n in (info["CFBundleExecutable"], "python")
    )
    site = inside("lib/python3.14/site-packages", app)
    assert json.loads(site["game.json"])["maps"][0] in site and "lib/python3.14/os.pyc" in app
    assert len({name.casefold() for name in app}) == len(app)
    with zipfile.ZipFile(tmp_path / "game.zip") as archive:
        assert archive.testzip() is None

    for name in matching(app, ["MacOS/python", "*.so", "*.dylib"]):
        binary = lief.MachO.parse(contents / name).take(lief.MachO.Header.CPU_TYPE.ARM64)
        assert binary.has_code_signature, name
        paths = [each.path for each in binary.rpaths]
        for library in binary.libraries:
            if library.command != lief.MachO.LoadCommand.TYPE.ID_DYLIB:
                places = [library.name.replace("@rpath", each) for each in paths or ["@rpath"]]
                beside = (each.replace("@loader_path", posixpath.dirname(name)) for each in places)
                is_bundled = any(posixpath.normpath(each) in app for each in beside)
                assert is_bundled or library.name.startswith(("/usr/lib/", "/System/")), name
