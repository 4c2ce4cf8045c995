"""A report as text for people, and as JSON for programs."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from rpg.checker.problems import Problem, shown
from rpg.checker.run import Report
from rpg.checker.verdict import Verdict

_TOLD_IN_FULL = 3  # of one code in one file; the others share a line
_SHARED_BY = 3  # files, for one fault to be told once for them all
_NEVER_SHORTENED = ("dead-end", "unfinishable", "unknown")


def as_json(report: Report, *, strict: bool) -> dict[str, Any]:
    return {
        "ok": report.ok and not (strict and report.problems),
        "finishable": report.finishable,
        "walkthrough": report.walkthrough,
        "problems": [dict(each) for each in report.problems],
    }


def as_lines(report: Report, *, every: bool = False) -> Iterator[tuple[str, str]]:
    """Each line, with what it is: heading, error, warning, good or plain. `every`: no grouping."""
    shared = {} if every else _shared(report.problems)
    grouped = {each for problems in shared.values() for each in problems}
    single = (each for each in report.problems if each not in grouped)
    for file, of_file in groupby(single, lambda each: each.file):
        yield "heading", shown(file)
        for _, alike in groupby(of_file, lambda each: (each.severity, each.code)):
            yield from _of_one_code(list(alike), every)
    for problems in shared.values():
        files = list(dict.fromkeys(each.file for each in problems))
        folder = Path(os.path.commonpath(files))
        yield "heading", f"{len(files)} files in {shown(folder)}"
        yield _told(problems[0], problems[0].fault)
        yield "plain", "    In " + ", ".join(f.relative_to(folder).as_posix() for f in files) + "."
    for verdict in report.verdicts:
        yield from _of_game(report, verdict)
    counts = Counter(each.severity for each in report.problems)
    found = ", ".join(_counted(counts[each], each) for each in ("error", "warning"))
    yield "heading", f"Checked {_counted(len(report.levels), 'map')}: {found}."


def _shared(problems: list[Problem]) -> dict[object, list[Problem]]:
    """The faults that many files have word for word, and that no object has to be found for."""
    groups: dict[object, list[Problem]] = {}
    for each in problems:
        if each.object is None and not each.subject:
            groups.setdefault((each.severity, each.code, each.fault), []).append(each)
    return {key: group for key, group in groups.items() if len(group) >= _SHARED_BY}


def _of_one_code(problems: list[Problem], every: bool) -> Iterator[tuple[str, str]]:
    if every or problems[0].code in _NEVER_SHORTENED:
        yield from (_told(each, each.message) for each in problems)
        return
    by_fault: dict[str, list[Problem]] = {}
    for each in problems:
        by_fault.setdefault(each.fault, []).append(each)
    groups = list(by_fault.values())
    full = groups if len(groups) <= _TOLD_IN_FULL + 1 else groups[:_TOLD_IN_FULL]
    for first, *others in full:
        yield _told(first, first.message + (f" Likewise {_listed(others)}." if others else ""))
    if rest := [each for group in groups[len(full) :] for each in group]:
        yield "plain", f"    And {len(rest)} more like these, which --all shows: {_listed(rest)}."


def _listed(problems: list[Problem]) -> str:
    if all(each.object is not None for each in problems):
        return f"object{'s' * (len(problems) > 1)} " + ", ".join(str(p.object) for p in problems)
    quoted = (re.search(r"""['"](.+?)['"]""", each.message) for each in problems)
    return ", ".join(dict.fromkeys(each[1] for each in quoted if each)) or "the map"


def _told(problem: Problem, text: str) -> tuple[str, str]:
    return problem.severity, f"  {problem.severity} [{problem.code}] " + text.replace("\n", "\n  ")


def _of_game(report: Report, verdict: Verdict) -> Iterator[tuple[str, str]]:
    title = verdict.title + f" ({verdict.start.path.name})" * bool(verdict.start.setting.title)
    if verdict.finishable is None:
        yield "warning", f"{title}: it is unknown whether it can be finished."
    elif not verdict.finishable:
        yield "error", f"{title} cannot be finished."
    else:
        yield "good", f"{title} can be finished:"
        for number, line in enumerate(verdict.walkthrough(ids=report.ids), 1):
            yield "plain", f"  {number}. {line}"
        if not verdict.all_dead_ends:
            yield "plain", "  Not every order of play could be tried for dead ends."
        elif not verdict.dead_ends:
            yield "plain", "  It has no dead ends."


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' * (count != 1)}"
