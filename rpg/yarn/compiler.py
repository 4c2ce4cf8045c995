"""Scripts to a Program."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from rpg.yarn.blocks import NodeBuilder
from rpg.yarn.errors import YarnError, did_you_mean
from rpg.yarn.expressions import Call, Value, walk
from rpg.yarn.functions import STANDARD, Function
from rpg.yarn.lint import lint
from rpg.yarn.program import Node, Program, ScriptLine, expressions_of
from rpg.yarn.reader import NodeSource, read_nodes, read_script
from rpg.yarn.typecheck import TypeCheck, define_enum


def compile_files(paths: Iterable[Path], **options: Any) -> Program:
    """As `compile_scripts`, from files."""
    return compile_scripts({str(path): read_script(path) for path in paths}, **options)


def compile_scripts(
    scripts: Mapping[str, str],
    *,
    functions: Mapping[str, Function] | None = None,
    variables: Mapping[str, Value] | None = None,
    commands: Collection[str] = (),
) -> Program:
    """Compile texts, given by file name, as one story. Raises YarnError at the first mistake.

    The options are what the game supplies. A value in `variables`, such as `{"$coin": 0}`, only
    gives the variable's type where the scripts do not show it.
    """
    program = Program(STANDARD | dict(functions or {}))
    groups: dict[str, list[NodeSource]] = {}
    for file, text in scripts.items():
        for source in read_nodes(file, text):
            groups.setdefault(source.headers["title"], []).append(source)

    builders = []
    for title, sources in groups.items():
        _check_group(title, sources)
        first = sources[0]
        program.nodes[title] = Node(title, first.location, first.when is not None, first.headers)
        builders.append(NodeBuilder(program, program.nodes[title]))
        builders[-1].build(sources)
    for builder in builders:
        for enum, cases in builder.enums:
            define_enum(program, enum, cases)
        for line in builder.shadows:
            _check_shadow(line, program.lines)

    types = TypeCheck(program)
    types.run([row for builder in builders for row in builder.declarations], variables or {})

    expressions = [each for step in program.steps for each in expressions_of(step)]
    expressions += [(value, types.declared[name]) for name, value in program.smart.items()]
    for expression, _ in expressions:
        for part in walk(expression):
            if isinstance(part, Call) and part.name in ("visited", "visited_count"):
                program.tracked |= program.titles_named(part.arguments[0])
    program.warnings += lint(program, expressions, [*types.declared, *(variables or ())], commands)
    program.warnings = sorted(set(program.warnings))
    return program


def _check_group(title: str, sources: list[NodeSource]) -> None:
    subtitles = set()
    for index, source in enumerate(sources):
        if index and (source.when is None or sources[0].when is None):
            cause = f"There is already a node '{title}' at {sources[0].location}."
            raise YarnError(source.location, f"{cause} Rename one, or give each a 'when:' header.")
        subtitle = source.headers.get("subtitle")
        if subtitle and subtitle in subtitles:
            cause = f"Another node '{title}' already has the subtitle '{subtitle}'."
            raise YarnError(source.location, cause)
        subtitles.add(subtitle)


def _check_shadow(line: ScriptLine, lines: Mapping[str, ScriptLine]) -> None:
    if not (source := lines.get(line.key)):
        cause = f"No line has the tag #{line.key}.{did_you_mean(line.key, lines)}"
    elif source.values:
        cause = "A line that contains {values} cannot be shadowed."
    elif source.text != line.text:
        cause = f"A shadow must have the same text as its source, at {source.location}."
    else:
        return
    raise YarnError(line.location, cause)
