"""Lays out the nested rows of a node as flat steps."""

from collections import Counter, deque
from collections.abc import Sequence
from hashlib import blake2s

from rpg.yarn.errors import Location, YarnError, YarnWarning, did_you_mean
from rpg.yarn.expressions import spell
from rpg.yarn.parser import KEYWORDS, Statement
from rpg.yarn.program import (
    ONCE,
    Assign,
    Branch,
    Detour,
    Do,
    Fork,
    Goto,
    Guard,
    If,
    Jump,
    Node,
    Offer,
    Pick,
    Program,
    Return,
    Say,
    ScriptLine,
    Stop,
)
from rpg.yarn.reader import NodeSource, Row

MAX_NESTING = 50
_OPENER = {"elseif": "if", "else": "if", "endif": "if", "endonce": "once", "endenum": "enum"}


class NodeBuilder:
    """Builds one node, from its one source or from each member of its group."""

    def __init__(self, program: Program, node: Node) -> None:
        self.program, self.node, self.steps = program, node, node.steps
        self.declarations: list[Row] = []
        self.enums: list[tuple[Row, list[Row]]] = []
        self.shadows: list[ScriptLine] = []
        self._keys: Counter[str] = Counter()
        self._rows: deque[Row] = deque()
        self._visits: tuple[str, ...] = ()

    def build(self, sources: Sequence[NodeSource]) -> None:
        title = self.node.title
        group = Pick(self._key("group"), self.node.location)
        if self.node.is_group:
            self.steps.append(group)
        for source in sources:
            subtitle = source.headers.get("subtitle")
            key = self._key(f"member {subtitle or source.headers.get('when')}")
            guard = _guard(source.when or [], key)
            group.branches.append(Branch(key, source.location, guard, len(self.steps)))
            names = (title, f"{title}.{subtitle}") if subtitle else (title,)
            self.program.titles.update(names)
            tracking = source.headers.get("tracking")
            self._visits = () if tracking == "never" else names
            if tracking == "always":
                self.program.tracked.update(names)
            self._rows = deque(source.rows)
            self._block(None, 0)
            if self._rows:
                kind = self._rows[0].statement.kind
                cause = f"This <<{kind}>> has no <<{_OPENER[kind]}>> before it."
                raise YarnError(self._rows[0].location, cause)
            self.steps.append(Return(f"{key}/end", source.location, self._visits))
        if self.node.is_group:
            group.end = len(self.steps)
            self.steps.append(Return(f"{group.key}/end", group.location, ()))

    def _key(self, content: str) -> str:
        """A name made from what is written, not where, so that saves outlast edits."""
        key = f"{self.node.title}:{blake2s(content.encode(), digest_size=4).hexdigest()}"
        self._keys[key] += 1
        return key if self._keys[key] == 1 else f"{key}-{self._keys[key]}"

    def _key_of(self, statement: Statement) -> str:
        return _tagged(statement, "line:") or self._key(_content(statement))

    def _next(self, option: Row | None) -> Row | None:
        """The next row, if it is still within the option's body."""
        if not self._rows or not option:
            return self._rows[0] if self._rows else None
        row = self._rows[0]
        within = row.indent > option.indent
        if within != (len(row.margin.expandtabs(4)) > len(option.margin.expandtabs(4))):
            mend = "Indent with only tabs or only spaces: a tab counts as 8 spaces here."
            self._warn(row.location, "mixed-indent", mend)
        return row if within else None

    def _block(self, option: Row | None, depth: int) -> None:
        while (row := self._next(option)) and row.statement.kind not in _OPENER:
            if depth > MAX_NESTING:
                raise YarnError(row.location, f"Blocks may be nested at most {MAX_NESTING} deep.")
            if row.statement.kind in ("->", "=>"):
                self._group(row, option, depth + 1)
            elif row.statement.kind in ("if", "once"):
                self._clauses(row, option, depth + 1)
            elif row.statement.kind == "enum":
                self._enum()
            else:
                self._single(self._rows.popleft())

    def _single(self, row: Row) -> None:
        statement, at = row.statement, row.location
        key, kind, expression = self._key_of(statement), statement.kind, statement.expression
        if kind == "line":
            say = Say(key, at, self._line(row, key))
            if expression or statement.once:
                branch = Branch(key, at, _guard([statement], key), len(self.steps) + 1)
                self.steps.append(If(f"{key}/if", at, [branch], branch.target + 1))
            self.steps.append(say)
        elif kind == "command":
            if not statement.text:
                raise YarnError(at, "There is no command between << and >>.")
            self.steps.append(Do(key, at, statement.text, statement.values, statement.tags))
        elif kind == "declare":
            self.declarations.append(row)
        elif kind in ("set", "call") and expression:
            self.steps.append(Assign(key, at, statement.name, expression))
        elif kind in ("jump", "detour") and expression:
            jump = Jump if kind == "jump" else Detour
            self.steps.append(jump(key, at, self._visits, expression))
        elif kind in ("return", "stop"):
            self.steps.append((Return if kind == "return" else Stop)(key, at, self._visits))
        else:
            raise YarnError(at, "A <<case>> belongs between <<enum>> and <<endenum>>.")

    def _line(self, row: Row, key: str) -> ScriptLine:
        statement = row.statement
        if shadow := _tagged(statement, "shadow:"):
            key = "line:" + shadow.removeprefix("shadow:")
        line = ScriptLine(key, statement.text, statement.values, statement.tags, row.location)
        if shadow:
            self.shadows.append(line)
        elif (first := self.program.lines.setdefault(key, line)) is not line:
            raise YarnError(row.location, f"The tag #{key} is already used at {first.location}.")
        return line

    def _group(self, first: Row, option: Row | None, depth: int) -> None:
        """Options, or a line group."""
        kind = first.statement.kind
        key = self._key(f"group {_content(first.statement)}")
        fork = (Offer if kind == "->" else Pick)(key, first.location)
        self.steps.append(fork)
        while (row := self._next(option)) and row.statement.kind == kind:
            if fork.branches and row.gap is not None and row.gap <= row.indent:
                if kind == "->":
                    cause = "The blank line above makes this option start a separate question."
                    self._warn(row.location, "split-options", cause)
                break
            self._rows.popleft()
            key = self._key_of(row.statement)
            line, guard = self._line(row, key), _guard([row.statement], key)
            shown = line if kind == "->" else None
            fork.branches.append(Branch(key, row.location, guard, len(self.steps), shown))
            if not shown:
                self.steps.append(Say(key, row.location, line))
            self._block(row, depth)
            self.steps.append(Goto(f"{key}/end", row.location))
        self._join(fork)

    def _clauses(self, first: Row, option: Row | None, depth: int) -> None:
        """An `if` or a `once`, with its other clauses."""
        kind = first.statement.kind
        # One <<once>> looks like another, so it is known by the first thing inside it.
        inside = _content(self._rows[1].statement) if kind == "once" and len(self._rows) > 1 else ""
        fork = If(
            self._key(f"once {inside}" if inside else _content(first.statement)), first.location
        )
        self.steps.append(fork)
        start, last = len(self.steps), ""
        while (row := self._next(option)) and (
            not last or row.statement.kind in ("elseif", "else")
        ):
            if last == "else":
                raise YarnError(row.location, f"<<{row.statement.kind}>> cannot follow <<else>>.")
            last = self._rows.popleft().statement.kind
            key = f"{fork.key}/{len(fork.branches)}"
            guard = _guard([row.statement], fork.key)
            fork.branches.append(Branch(key, row.location, guard, len(self.steps)))
            self._block(option, depth)
            self.steps.append(Goto(f"{key}/end", row.location))
        if not row or row.statement.kind != f"end{kind}":
            cause = f"This <<{kind}>> has no <<end{kind}>>"
            cause += " within its option, indented as it is." if option else "."
            raise YarnError(first.location, cause + self._misspelt(f"end{kind}", start))
        self._rows.popleft()
        self._join(fork)

    def _misspelt(self, keyword: str, start: int) -> str:
        for step in self.steps[start:]:
            if isinstance(step, Do) and f"'{keyword}'" in (
                hint := did_you_mean(step.text, KEYWORDS)
            ):
                return f" Line {step.location.line} has <<{step.text}>>.{hint}"
        return ""

    def _join(self, fork: Fork) -> None:
        """Each branch ends with a Goto. Point them all at what follows the fork."""
        fork.end = len(self.steps)
        for after in [branch.target for branch in fork.branches[1:]] + [fork.end]:
            if isinstance(goto := self.steps[after - 1], Goto):
                goto.target = fork.end

    def _enum(self) -> None:
        first, cases = self._rows.popleft(), []
        while self._rows and self._rows[0].statement.kind == "case":
            cases.append(self._rows.popleft())
        if not (cases and self._rows and self._rows.popleft().statement.kind == "endenum"):
            raise YarnError(first.location, "An enum is one <<case>> or more, then <<endenum>>.")
        self.enums.append((first, cases))

    def _warn(self, location: Location, code: str, message: str) -> None:
        self.program.warnings.append(YarnWarning(location, code, message))


def _tagged(statement: Statement, prefix: str) -> str:
    tags = () if statement.kind == "command" else statement.tags
    return next((tag for tag in tags if tag.startswith(prefix)), "")


def _content(statement: Statement) -> str:
    """What a key is made from. Saves and translations hold keys, so this must never change."""
    if statement.kind in ("line", "->", "=>"):
        return _tagged(statement, "line:") or statement.text
    expression = spell(statement.expression) if statement.expression else ""
    return f"<<{statement.kind} {statement.name} {statement.text} {expression}"


def _guard(statements: Sequence[Statement], key: str) -> Guard:
    conditions = tuple(each.expression for each in statements if each.expression)
    return Guard(conditions, ONCE + key if any(each.once for each in statements) else "")
