"""The scripts of one game, each node read once for each map that it is run on."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from rpg.checker.branch import Branch, E, both
from rpg.checker.scripts.flow import Flow
from rpg.checker.scripts.passages import Analysis
from rpg.checker.scripts.variables import Variables
from rpg.sim.scene_effects import Mention, WalkTo
from rpg.sim.script import RunNode
from rpg.sim.story import Story
from rpg.sim.thing import Thing
from rpg.yarn import compile_scripts


class Scripts:
    def __init__(self, story: Story) -> None:
        """A story that has no scripts, or a mistake in one, is taken for one with no nodes."""
        self.story = story
        self.variables = Variables(story, story.program or compile_scripts({}))
        staged = (
            e for _, effects in story.commands for e in effects if type(e) in (Mention, WalkTo)
        )
        self.cast = {
            each.who for each in staged if isinstance(each, Mention)
        }  # those who are moved
        self.analysis = cache(self._analysis)

    def run_by(self, thing: Thing) -> list[Analysis]:
        runs = thing.effects_of_kind(RunNode) if self.story.program else []
        return [self.analysis(each) for each in dict.fromkeys(runs)]

    def effects_of_kind(self, thing: Thing, kind: type[E]) -> list[E]:
        """Those in its rules, and in the scripts that it runs."""
        effects = (e for run in self.run_by(thing) for site in run.sites for e in site.effects)
        return thing.effects_of_kind(kind) + [each for each in effects if isinstance(each, kind)]

    def branches(self, run: RunNode, outer: Branch) -> Iterator[Branch]:
        """`outer` has what is tested and given on the way to the script."""
        for passage in self.analysis(run).passages:
            own = passage.branch
            yield replace(
                own,
                needs=both(outer.needs, own.needs),
                overruled_by=outer.overruled_by,
                unasked=outer.unasked + own.unasked,
                takes=own.takes.copy(),
                given_with=own.given_with | (Counter() if passage.recurs else outer.given_with),
                origin=(id(run), passage),
            )

    def _analysis(self, run: RunNode) -> Analysis:
        return Analysis(Flow(self.variables, run.title, run.map))
