"""Reads the packages that runtimes come in, and writes zips."""

import posixpath
import tarfile
import zipfile
from collections.abc import Collection
from io import BytesIO

import zstandard

from rpg.export.basics import Files

_UNIX, _REGULAR_FILE = 3, 0o100000
_DATE = (2000, 1, 1, 0, 0, 0)  # so that the same game always gives the same bytes


def read_zip(data: bytes) -> Files:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {e.filename: archive.read(e) for e in archive.infolist() if not e.is_dir()}


def read_tar(data: bytes) -> tuple[Files, dict[str, str]]:
    """The files, and where each link leads."""
    files, links = {}, {}
    with tarfile.open(fileobj=BytesIO(data)) as archive:
        for each in archive:
            if each.issym():
                beside = posixpath.join(posixpath.dirname(each.name), each.linkname)
                links[each.name] = posixpath.normpath(beside)
            elif file := archive.extractfile(each):
                files[each.name] = file.read()
    return files, links


def read_conda(data: bytes) -> Files:
    """A link becomes a copy. No path inside a file is rewritten: that would break its signature."""
    files: Files = {}
    links: dict[str, str] = {}
    for name, packed in read_zip(data).items():
        if name.endswith(".tar.zst"):
            more, more_links = read_tar(zstandard.ZstdDecompressor().stream_reader(packed).read())
            files |= more
            links |= more_links
    for name, target in links.items():
        while target in links:
            target = links[target]
        if target in files:
            files[name] = files[target]
    return files


def zipped(files: Files, programs: Collection[str] = (), *, compress: bool = True) -> bytes:
    with zipfile.ZipFile(result := BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name, _DATE)
            entry.create_system = _UNIX
            entry.external_attr = (_REGULAR_FILE | (0o755 if name in programs else 0o644)) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED)
    return result.getvalue()
