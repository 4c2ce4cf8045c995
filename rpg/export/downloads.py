"""Fetches the pinned runtimes through pip, npm and conda's channels, as each is set up."""

import asyncio
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import rattler
from filelock import FileLock
from platformdirs import user_cache_path
from rattler.package_streaming import download_to_path

from rpg.export.basics import PYTHON, ExportError, Files, Tell

PINS = Path(__file__).with_name("runtimes.toml")
CONDA_PYTHON = f"python {PYTHON}.* *_cp{PYTHON.replace('.', '')}"

_WHEEL_PLATFORMS = {
    "web": ["pyemscripten_2026_0_wasm32"],
    "windows": ["win_amd64"],
    "linux": [f"manylinux_2_{n}_x86_64" for n in range(28, 16, -1)] + ["manylinux2014_x86_64"],
    "macos": ["macosx_14_0_arm64"],
}


def cache_folder() -> Path:
    chosen = os.environ.get("TILEWALKER_CACHE")
    folder = Path(chosen).expanduser() if chosen else user_cache_path("tilewalker", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder.absolute()


def fetch(target: str, kind: str, tell: Tell) -> Files:
    """A target's "wheels", "npm" or "conda" packages, by the names of their files."""
    pins: dict[str, str] = tomllib.loads(PINS.read_text("utf-8"))[target][kind]
    kept = {name: cache_folder() / "downloads" / name for name in pins}
    if missing := {n: digest for n, digest in pins.items() if _digest(kept[n]) != digest}:
        with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
            _download(target, kind, missing, Path(scratch), tell)
            for name, digest in missing.items():
                if _digest(arrived := Path(scratch, kept[name].name)) != digest:
                    raise ExportError(
                        f"What was downloaded as {arrived.name} is not the file that Tilewalker "
                        "was tested with, so it is not used. Try again, or try another mirror."
                    )
                kept[name].parent.mkdir(parents=True, exist_ok=True)
                arrived.replace(kept[name])
    return {path.name: path.read_bytes() for path in kept.values()}


def run_pip(target: str, requirements: Sequence[str], folder: Path) -> None:
    (listing := folder / "requirements.txt").write_text("\n".join(requirements), "utf-8")
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    command += ["--no-input", "--disable-pip-version-check", "--retries=1"]
    command += [f"--platform={each}" for each in _WHEEL_PLATFORMS[target]]
    command += [f"--python-version={PYTHON}", f"--dest={folder}", f"--requirement={listing}"]
    _run("Python's libraries", "pip", command, folder)


def run_npm(package: str, folder: Path) -> None:
    path = os.environ.get("PATH", "")
    if not (npm := shutil.which("npm")):
        npm = str(conda_tool("nodejs >=22", "npm"))
        path = os.pathsep.join([str(Path(npm).parent), path])
    command = [npm, "pack", "--ignore-scripts", "--fetch-retries=0", package]
    _run("Python for the browser", "npm", command, folder, PATH=path)


def conda_tool(spec: str, program: str) -> Path:
    """A program that runs on this computer, and is no part of the export. rattler verifies it."""
    prefix = cache_folder() / "tools" / "-".join([program, PYTHON])
    search = os.pathsep.join(map(str, [prefix / "bin", prefix]))
    with FileLock(cache_folder() / "tools.lock"):  # several exports may be started at once
        if not ((done := prefix / "installed").exists() and shutil.which(program, path=search)):
            with _saying_if_offline(f"{program}, with which an export is made"):
                asyncio.run(_install(spec, prefix))
            done.touch()
    return Path(shutil.which(program, path=search) or program)


def channel() -> rattler.Channel:
    alias = os.environ.get("CONDA_CHANNEL_ALIAS")
    config = rattler.ChannelConfig(alias.rstrip("/") + "/") if alias else rattler.ChannelConfig()
    return rattler.Channel("conda-forge", config)


def conda_client() -> rattler.Client:
    """With the mirrors, proxies and certificates of the settings that pixi and rattler share."""
    return rattler.Client.from_config(rattler.Config.load_from_default_locations("pixi"), 1)


def _download(target: str, kind: str, pins: dict[str, str], folder: Path, tell: Tell) -> None:
    if kind == "wheels":
        tell("Downloading the libraries")
        named = (("==".join(name.split("-")[:2]), digest) for name, digest in pins.items())
        run_pip(target, [f"{name} --hash=sha256:{digest}" for name, digest in named], folder)
        return
    for name in pins:
        tell(f"Downloading {Path(name).name}")
        if kind == "npm":
            run_npm("@".join(name.removesuffix(".tgz").rsplit("-", 1)), folder)
        else:
            with _saying_if_offline(f"Python for {target}"):
                url, file = f"{channel().base_url}{name}", folder / Path(name).name
                asyncio.run(download_to_path(conda_client(), url, file))


async def _install(spec: str, prefix: Path) -> None:
    client, packages = conda_client(), cache_folder() / "tools" / "packages"
    records = await rattler.solve(
        [channel()],
        [spec],
        rattler.Gateway(packages, client=client),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    shutil.rmtree(prefix, ignore_errors=True)  # what an interrupted installation left
    await rattler.install(records, prefix, packages, show_progress=False, client=client)


def _run(what: str, tool: str, command: list[str], folder: Path, **variables: str) -> None:
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise _not_fetched(what, tool, done.stderr)


@contextmanager
def _saying_if_offline(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # rattler's errors have no common class
        raise _not_fetched(what, "conda-forge", str(error)) from error


def _not_fetched(what: str, tool: str, said: str) -> ExportError:
    told = (line.strip() for line in said.splitlines() if not line.startswith("WARNING"))
    lines = [f"  {line[:200]}" for line in told if line]
    return ExportError(
        f"Cannot download {what}. Is this computer offline? The first export for each system needs "
        f"the internet, and later ones do not. From {tool}:\n" + "\n".join(lines[:4])
    )


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
