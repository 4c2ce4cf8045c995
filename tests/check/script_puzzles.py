"""Random puzzles whose people and zones run Yarn scripts.

A script is made as nested tuples. It is written out as Yarn for the checker, and the plain search
runs the tuples themselves, small talk and all.
"""

import operator
from collections import Counter

from tests.check.puzzles import NAMES, Part, Puzzle, point, state_of
from tests.pictures import thing

FLAGS = ("met", "asked")
_MOST = 12
_COMPARISONS = {">=": operator.ge, "<": operator.lt, "==": operator.eq, "!=": operator.ne}
_DECLARED = """
<<declare $met = false>>
<<declare $asked = false>>
<<declare $stage = 0>>
<<declare $mood = "m0">>
<<declare $rich = $coin + $gem >= 2>>
"""


class ScriptPuzzle(Puzzle):
    def __init__(self, seed):
        self.nodes, self._made = {}, 0
        super().__init__(seed)

    def _some(self, chance=1.0):
        """Gates and goals ask for the scripts' flags too."""
        found = super()._some(chance)
        return {self.dice.choice(FLAGS): 1} if found and self.dice.random() < 0.15 else found

    def _in_room(self):
        return self._scripted("talker") if self.dice.random() < 0.6 else super()._in_room()

    def _in_corridor(self, way):
        return self._scripted("scene") if self.dice.random() < 0.15 else super()._in_corridor(way)

    def _scripted(self, kind):
        part = Part(kind)
        part.node, aside = self._name("Node"), self._name("Aside")
        self.nodes[aside] = self._block(1, aside, None, False)
        self.nodes[part.node] = self._block(3, part.node, aside, False)
        return part

    def _name(self, word):
        self._made += 1
        return f"{word}{self._made}"

    def _block(self, depth, title, aside, chosen):
        """Only after an option can it jump back, so every loop waits for the player."""
        dice = self.dice
        steps = [self._step(depth, title, aside, chosen) for _ in range(dice.choice([1, 1, 2, 2]))]
        return steps + [dice.choice([("jump", title)] * 3 + [("stop",)])] * (
            chosen and dice.random() < 0.3
        )

    def _step(self, depth, title, aside, chosen):
        dice = self.dice
        kinds = ["say", "chatter", "take", "flag", "flag", "stage", "mood", "gift", "gift", "trade"]
        kinds += ["if", "if", "once", "options", "options", "options"] * 2 * (depth > 1)
        kinds += ["detour"] * bool(aside) + ["give", "go"] * (dice.random() < 0.3)

        def block(chosen=chosen):
            return self._block(depth - 1, title, aside, chosen)

        name, count = dice.choice(NAMES), dice.choice([1, 1, 2])
        match dice.choice(kinds):
            case "give" | "take" as kind:
                return kind, name, count
            case "gift":
                return "once", self._name("once"), [("give", name, count)], []
            case "trade":
                trade = [("take", name, count), ("give", dice.choice(NAMES), 1)]
                return "if", ("compare", name, ">=", count), trade, []
            case "flag":
                return "set", dice.choice(FLAGS), int(dice.random() < 0.85)
            case "stage" | "mood" as kind:
                return "set", kind, dice.randint(0, 2)
            case "if":
                return "if", self._condition(), block(), block() * (dice.random() < 0.5)
            case "once":
                return "once", self._name("once"), block(), block() * (dice.random() < 0.3)
            case "options":
                guards = [(self._condition(), None), (None, self._name("once")), (None, None)]
                options = [(*dice.choice(guards), block(True)) for _ in range(dice.randint(1, 2))]
                # One that leads back may be picked for ever, so there is always another.
                loops = "jump" in str(options) or dice.random() < 0.6
                return "options", options + [(None, None, [("say",)])] * loops
            case "detour":
                return "detour", aside
            case "go":
                return "go", dice.choice(self.rooms)
            case kind:
                return (kind,)

    def _condition(self, simple=False):
        dice = self.dice
        kinds = ["flag", "flag", "count", "count", "stage", "mood", "rich", "visited"]
        match dice.choice(kinds + ["not", "not", "and", "or"] * (not simple)):
            case "flag":
                return "flag", dice.choice(FLAGS)
            case "count":
                return (
                    "compare",
                    dice.choice(NAMES),
                    dice.choice([">=", ">=", "<"]),
                    dice.randint(1, 2),
                )
            case "stage":
                return "compare", "stage", dice.choice([*_COMPARISONS]), dice.randint(0, 2)
            case "mood":
                return "compare", "mood", dice.choice(["==", "!="]), dice.randint(0, 2)
            case "visited" if self.nodes:
                return "visited", dice.choice([*self.nodes])
            case "not":
                return "not", self._condition(True)
            case "and" | "or" as kind:
                return kind, self._condition(True), self._condition(True)
        return ("rich",)

    def write(self, folder):
        nodes = {"Start": [_DECLARED]} | {
            k: [*self._lines(steps)] for k, steps in self.nodes.items()
        }
        text = "".join(
            "title: {}\n---\n{}\n===\n".format(k, "\n".join(v)) for k, v in nodes.items()
        )
        (folder / "story.yarn").write_text(text)
        return super().write(folder)

    def _objects(self, part, place, x, y, rows):
        if part.kind not in ("talker", "scene"):
            return super()._objects(part, place, x, y, rows)
        return [
            thing("npc" if part.kind == "talker" else "zone", shape=point(x, y), node=part.node)
        ]

    def _lines(self, steps):
        for step in steps:
            match step:
                case ("say",):
                    yield "Well, well."
                case ("chatter",):
                    yield from ("=> Fine day.", "=> Foul day.", "Quite.")
                case ("set", name, value):
                    yield f"<<set ${name} to {_literal(name, value)}>>"
                case ("if" | "once" as kind, test, then, otherwise):
                    yield f"<<if {_spelt(test)}>>" if kind == "if" else "<<once>>"
                    yield from self._lines(then)
                    yield from ["<<else>>", *self._lines(otherwise)] * bool(otherwise)
                    yield f"<<end{kind}>>"
                case ("options", options):
                    for test, once, body in options:
                        guard = f" <<if {_spelt(test)}>>" if test else " <<once>>" * bool(once)
                        yield f"-> {self._name('Answer ')}{guard}"
                        yield from (f"    {line}" for line in self._lines(body))
                    yield "So."
                case ("go", room):
                    yield f'<<go {room[0]}.tmj "{self.spawn_in(room)}">>'
                case _:
                    yield f"<<{' '.join(map(str, step))}>>"

    def _act(self, part, place, held, done):
        if part.kind not in ("talker", "scene"):
            yield from super()._act(part, place, held, done)
            return
        text = str(self.nodes)
        self._tracked = [title for title in self.nodes if f"('visited', '{title}')" in text]
        waiting = [(self._entering(part.node), state_of(place, held, done))]
        seen = set()
        for todo, state in waiting:
            if (key := (tuple(map(id, todo)), state)) not in seen:
                seen.add(key)
                yield from [state] * (not todo)
                waiting += self._run(todo[0], todo[1:], state) if todo else ()

    def _entering(self, title):
        ends = self.__dict__.setdefault("_ends", {})
        return (*self.nodes[title], ends.setdefault(title, ("end", title)))

    def _run(self, step, rest, state):
        place, held, done = state[0], Counter(dict(state[1])), state[2]
        match step:
            case ("give", name, count):
                held[name] = min(_MOST, held[name] + count)
            case ("take", name, count):
                held[name] = max(0, held[name] - count)
            case ("set", name, value):
                held[name] = max(held[name], value) if name in FLAGS and value else value
            case ("if", test, then, otherwise):
                rest = (*(then if _holds(test, held, done) else otherwise), *rest)
            case ("once", mark, then, otherwise):
                rest, done = (*(otherwise if mark in done else then), *rest), done | {mark}
            case ("options", options):
                found = [
                    ((*body, *rest), state_of(place, held, done | {once} - {None}))
                    for test, once, body in options
                    if once not in done and (not test or _holds(test, held, done))
                ]
                return found or [(rest, state)]
            case ("detour", title):
                rest = (*self._entering(title), *rest)
            case ("end", title):
                done |= {title}.intersection(self._tracked)
            case ("jump" | "stop", *title):
                done |= {each[1] for each in rest if each[0] == "end"}.intersection(self._tracked)
                rest = self._entering(*title) if title else ()
            case ("go", room):
                place, done = room, self._arrived(room, done)
        return [(rest, state_of(place, held, done))]


def _literal(name, value):
    return str(bool(value)).lower() if name in FLAGS else f'"m{value}"' if name == "mood" else value


def _spelt(test):
    match test:
        case ("flag", name):
            return f"${name}"
        case ("compare", name, how, value):
            return f"${name} {how} {_literal(name, value)}"
        case ("visited", title):
            return f'visited("{title}")'
        case ("not", inner):
            return f"not ({_spelt(inner)})"
        case (how, left, right):
            return f"({_spelt(left)}) {how} ({_spelt(right)})"
    return "$rich"


def _holds(test, held, done):
    match test:
        case ("flag", name):
            return held[name] > 0
        case ("compare", name, how, value):
            return _COMPARISONS[how](held[name], value)
        case ("visited", title):
            return title in done
        case ("not", inner):
            return not _holds(inner, held, done)
        case (how, left, right):
            return (all if how == "and" else any)(_holds(e, held, done) for e in (left, right))
    return held["coin"] + held["gem"] >= 2
