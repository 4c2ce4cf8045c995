"""Splits a script into its nodes: the headers and the parsed rows of each."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from rpg.yarn.errors import Location, YarnError, did_you_mean
from rpg.yarn.parser import Statement, parse

MAX_SCRIPT_SIZE = 1_000_000
MAX_LINE_LENGTH = 5000
TAB_WIDTH = 8  # as in Yarn Spinner


@dataclass(frozen=True)
class Row:
    """A statement, and where it stands."""

    statement: Statement
    location: Location
    margin: str
    gap: int | None  # the least indent of the blank lines just above it, if there are any

    @property
    def indent(self) -> int:
        return len(self.margin.expandtabs(TAB_WIDTH))


@dataclass
class NodeSource:
    location: Location
    headers: dict[str, str] = field(default_factory=dict)
    when: list[Statement] | None = None  # None outside a group; `always` adds nothing
    rows: list[Row] = field(default_factory=list)


def read_script(path: Path) -> str:
    location = Location(str(path))
    try:
        _check_size(path.stat().st_size, location)
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise YarnError(location, f"The script cannot be read: {error.strerror}.") from None
    except UnicodeDecodeError as error:
        location = Location(str(path), error.object.count(b"\n", 0, error.start) + 1)
        raise YarnError(location, "This is not UTF-8 text. Save the script as UTF-8.") from None


def read_nodes(file: str, text: str) -> Iterator[NodeSource]:
    _check_size(len(text), Location(file))
    lines = _numbered(file, unicodedata.normalize("NFC", text.removeprefix("\ufeff")))
    node = None
    for location, line in lines:
        line = line.strip()
        if not line or line.startswith(("//", "#")):
            continue
        node = node or NodeSource(location)
        if re.fullmatch(r"-{3,}\s*(//.*)?", line):
            _check_title(node)
            _read_body(node, lines)
            yield node
            node = None
        else:
            _read_header(node, line, location)
    if node:
        raise YarnError(node.location, "This node has no body. Put one between --- and ===.")


def _check_size(size: int, location: Location) -> None:
    if size > MAX_SCRIPT_SIZE:
        raise YarnError(location, f"A script may be at most {MAX_SCRIPT_SIZE:,} bytes. Split it.")


def _numbered(file: str, text: str) -> Iterator[tuple[Location, str]]:
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        location = Location(file, number)
        if len(line) > MAX_LINE_LENGTH:
            raise YarnError(location, f"A line may have at most {MAX_LINE_LENGTH:,} characters.")
        if "\0" in line:
            raise YarnError(location, "There is a NUL character here. Save the script as UTF-8.")
        yield location, line


def _read_header(node: NodeSource, line: str, location: Location) -> None:
    if not (header := re.fullmatch(r"(\w+)\s*:\s*(.*)", line)):
        shape = "A node is 'title: Name', then a line of three hyphens (---), its text, and ===."
        raise YarnError(location, f"'{line[:30]}' is outside any node's body. {shape}")
    name, value = header[1], header[2].partition("//")[0].strip()
    if name == "when":
        node.when = (node.when or []) + parse(header[2], location, "when")
        value = f"{node.headers[name]}; {value}" if name in node.headers else value
    elif name == "title":
        if name in node.headers:
            raise YarnError(location, "This node has a title already. Are --- and === missing?")
        node.location = location
    node.headers[name] = value


def _check_title(node: NodeSource) -> None:
    if not (title := node.headers.get("title")):
        hint = " Write 'title' in just that way." if did_you_mean("title", node.headers) else ""
        raise YarnError(node.location, f"This node needs a header such as 'title: Start'.{hint}")
    if (mended := re.sub(r'[\s<>{}$"]+', "_", title)) != title:
        cause = 'A title cannot contain spaces or any of < > { } $ ".'
        raise YarnError(node.location, f"{cause} Did you mean '{mended}'?")


def _read_body(node: NodeSource, lines: Iterator[tuple[Location, str]]) -> None:
    gap = None
    for location, line in lines:
        text = line.strip()
        margin = line[: len(line) - len(line.lstrip())]
        if re.fullmatch(r"={3,}\s*(//.*)?", text):
            _check_gap(node.rows, gap)
            return
        if text == "---" and any(r.statement.text.startswith("title:") for r in node.rows[-9:]):
            break
        if not text:
            width = len(margin.expandtabs(TAB_WIDTH))
            gap = width if gap is None else min(gap, width)
        for statement in parse(text, location) if text else ():
            node.rows.append(Row(statement, location, margin, gap))
            gap = None
    raise YarnError(node.location, f"The node '{node.headers['title']}' does not end with ===.")


def _check_gap(rows: list[Row], gap: int | None) -> None:
    """Yarn refuses a node that ends with an option whose body is nothing but an indent."""
    if gap and rows and rows[-1].statement.kind == "->" and gap > rows[-1].indent:
        cause = "The line under this option is indented but empty."
        raise YarnError(rows[-1].location, f"{cause} Write something there, or delete it.")
