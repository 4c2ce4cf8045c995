"""A Yarn node as effects, so that play and the checker run a script as they run any rule."""

from dataclasses import field, replace
from pathlib import Path
from typing import Any

from rpg import yarn
from rpg.level.has_properties import HasProperties, values_of
from rpg.level.properties import prop
from rpg.sim.effects import Choice, Lose, Say, Travel, Win
from rpg.sim.rulebook import Effect, Effects, Facts
from rpg.sim.scene_effects import Wait
from rpg.sim.story import Story
from rpg.yarn.expressions import Value

# Towards the limit at which a loop counts as endless. A line or a command is far more work than
# a step of the runner.
_WORK_OF_A_TURN = 30


class Scripted(HasProperties):
    # Not `newer`: it does nothing without scripts, and may be all that marks a map as ours.
    node = prop("", "The title of a node in a Yarn script, to run when this is set off.")


def script_of(thing: Any) -> Effects:
    """What a thing's `node` adds to the end of its rule."""
    title = values_of(thing, Scripted).node.strip()
    return (RunNode(title, thing.level.path),) if title else ()


class RunNode(Effect):
    title: str
    map: Path  # of its thing

    def apply(self, facts: Facts) -> Effects:
        # In a game with no scripts, a property called `node` is the author's own business.
        if not (facts.story and facts.story.scripts):
            return ()
        return Wait(), GoOn(self.map, title=self.title)


class ScriptFault(Effect):
    """The script cannot go on, and this says why."""

    only_tells = True

    file: str
    line: int
    message: str


class GoOn(Effect):
    """Runs a script up to its next line, options or command, which come back as effects."""

    map: Path  # the one that the player is on by now
    position: tuple[tuple[str, ...], ...] = ()
    choice: str = ""
    title: str = ""  # the node to start, if there is no position yet
    again: bool = False  # True: give the turn at the position again, and not the next
    last: yarn.Line | None = field(default=None, compare=False)  # stays in view under options
    work: int = field(default=0, compare=False)  # since the player's last choice
    trail: tuple[str, ...] = field(default=(), compare=False)  # the latest nodes, to name a loop

    def apply(self, facts: Facts) -> Effects:
        story = facts.story
        if not story.program:
            return ()
        runner = yarn.Runner(story.program, _Storage(facts), facts.chance, facts.saliency)
        runner.watch = facts.watch
        runner.evaluator.work = self.work + _WORK_OF_A_TURN
        runner.trail.extend(self.trail)
        try:
            if not self.position:
                turn = runner.start(self.title)
            elif self.again:
                turn = runner.resume(self.position)
            else:
                turn = runner.advance(self.position, self.choice or None)
            return self._effects_of(turn, runner, facts) if turn else ()
        except yarn.YarnError as error:
            file = error.location.file if self.position or error.location.line else str(self.map)
            return (ScriptFault(file, error.location.line, error.message),)

    def _effects_of(self, turn: yarn.Turn, runner: yarn.Runner, facts: Facts) -> Effects:
        output, work, trail = turn.output, runner.evaluator.work, tuple(runner.trail)
        onward = GoOn(self.map, turn.position, last=self.last, work=work, trail=trail)
        if isinstance(output, yarn.Command):
            # The map catches up first, since what the script has set may have opened a way.
            effects = Wait(), *facts.story.effects_of(output, self.map)
            match effects[-1]:
                case Win() | Lose():
                    return effects
                case Travel(to=to):
                    return *effects, Wait(), replace(onward, map=to or self.map)
            return *effects, onward
        again = (replace(onward, again=True),)
        if isinstance(output, yarn.Line):
            onward = replace(onward, last=output)
            # A question is shown together with its answers.
            if not (_asks_next(facts, turn) and (asked := runner.advance(turn.position))):
                return self._say(output, (), again), onward
            output, onward = asked.output, replace(onward, position=asked.position)
        assert isinstance(output, yarn.Options)
        choices = tuple(
            Choice(each.line.render().text, (replace(onward, choice=each.key),), line=each.line)
            for each in output.options
            if each.available
        )
        return (self._say(onward.last, choices, again),) if choices else (onward,)

    def _say(self, line: yarn.Line | None, choices: tuple[Choice, ...], again: Effects) -> Say:
        speech = line.render() if line else yarn.Speech("", "")
        return Say(speech.text, speech.speaker, choices, not self.last, line, again)


class _Storage:
    """A script's numbers and truths are counters. Its texts, and what it has been to, are notes."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self._story: Story = facts.story

    def get(self, name: str) -> Value | None:
        if counter := self._story.counter_of.get(name):
            return self._facts.counters.get(counter, 0)
        return self._facts.notes.get(name)

    def __setitem__(self, name: str, value: Value) -> None:
        if not (counter := self._story.counter_of.get(name)):
            self._facts.notes[name] = value
        elif value is not True or not self.get(name):  # whoever has three keys keeps them all
            self._facts.put(counter, int(value) if isinstance(value, bool) else value)


class _NotYetError(Exception):
    """Looking ahead has come to something that must wait for the player."""


class _Peek(_Storage):
    """Storage for looking ahead. It changes nothing, and stops at a variable or at chance."""

    def __init__(self, facts: Facts) -> None:
        super().__init__(facts)
        self._written: dict[str, Value] = {}

    def get(self, name: str) -> Value | None:
        return self._written[name] if name in self._written else super().get(name)

    def __setitem__(self, name: str, value: Value) -> None:
        if name.startswith("$"):
            raise _NotYetError
        self._written[name] = value

    def chance(self, _: int) -> int:
        raise _NotYetError


def _asks_next(facts: Facts, turn: yarn.Turn) -> bool:
    """Do options come straight after this turn?"""
    peek = _Peek(facts)
    try:
        runner = yarn.Runner(facts.story.program, peek, peek.chance, facts.saliency)
        after = runner.advance(turn.position)
    except (_NotYetError, yarn.YarnError):
        return False
    options = after.output.options if after and isinstance(after.output, yarn.Options) else ()
    return any(each.available for each in options)
