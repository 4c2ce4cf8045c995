"""What is wrong with a game's scripts: mistakes, wrong names, and what can never come to pass."""

import textwrap
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import cast

from rpg.checker.game_maps import GameMaps, things_on
from rpg.checker.problems import Problem, Severity, at_thing
from rpg.checker.scripts.flow import Site
from rpg.checker.scripts.passages import Analysis
from rpg.checker.scripts.variables import as_condition
from rpg.checker.search.relaxation import Relaxation
from rpg.level.counters import fold
from rpg.level.games import list_maps
from rpg.level.level import load_level
from rpg.level.properties import did_you_mean
from rpg.sim.creature import Creature
from rpg.sim.effects import Exchange, Put, Travel
from rpg.sim.rulebook import Effect
from rpg.sim.scene_effects import LookAt, Quest, StageEffect
from rpg.sim.script import RunNode
from rpg.sim.staging import naming_mistake
from rpg.space.flood import flood
from rpg.tiled.errors import MapError
from rpg.yarn import Location
from rpg.yarn.program import SLOT, Assign, Do, Node, Offer, Say, ScriptLine

# Each of these stops a script that comes to it.
_GRAVE = ("missing-node", "unknown-function", "bad-command", "endless-loop")


def script_faults(maps: GameMaps) -> Iterator[Problem]:
    story = maps.scripts.story
    if story.error:
        severity: Severity = "error" if story.is_needed else "warning"
        yield Problem(severity, story.error.code, story.error.path, story.error.message)
        return
    for each in story.warnings:
        heard = " Only Python can hear it." * (each.code == "unknown-command")
        severity = "error" if each.code in _GRAVE and story.is_needed else "warning"
        yield _at(severity, each.code, each.location, each.message + heard)
    nodes, guests = story.program.nodes if story.program else {}, list(_followers(maps))
    for level in (each for each in maps.levels.values() if maps.is_game and not each.is_foreign):
        for thing in things_on(level):
            for title in {each.title for each in thing.effects_of_kind(RunNode)} - {*nodes}:
                mend = did_you_mean(title, nodes) or _where_to_write(story.folder)
                severity = "error" if nodes else "warning"
                yield at_thing(
                    severity, "missing-node", thing, f"there is no node '{title}'.{mend}"
                )
            for site in (site for run in maps.scripts.run_by(thing) for site in run.sites):
                if isinstance(site.step, Do) and not site.step.values:
                    for fault in filter(
                        None, (_misnaming(maps, site, e, guests) for e in site.effects)
                    ):
                        yield _at("error", "wrong-name", site.step.location, fault)


def may_give_anything(maps: GameMaps) -> bool:
    """Is there a script that does not compile, or that works out in play what it gives?"""
    gifts = (e.words[1:] for e in maps.scripts.variables.program.commands if e.words[0] == "give")
    return bool(maps.scripts.story.error) or any(
        all(SLOT in word for word in e) for e in gifts if e
    )


def given_by_scripts(maps: GameMaps) -> Iterator[str]:
    story = maps.scripts.story
    yield from story.initial
    for step in story.program.steps if story.program else ():
        if isinstance(step, Assign) and step.variable:
            yield story.counter(step.variable)
        elif isinstance(step, Do) and step.words[0] == "give":
            yield from map(story.counter, step.words[1:])
    for effect in (each for _, effects in story.commands for each in effects):
        if isinstance(effect, Exchange | Put):
            yield from dict(effect.gives) if isinstance(effect, Exchange) else effect.writes


def unsaid(maps: GameMaps, reach: Relaxation) -> Iterator[Problem]:
    """Lines and ends of quests that no play can come to, even with all that `reach` allows."""
    program = maps.scripts.variables.program
    ours = [
        run for e in maps.levels.values() for t in things_on(e) for run in maps.scripts.run_by(t)
    ]
    others = list(_run_by_other_maps(maps))
    if any(each.flow.doubt for each in ours + others):
        return
    run = {site.step for each in ours + others for site in each.sites}
    # Python, or a map that this game does not lead to, may set any counter.
    if reach.boundless or others:
        sites = [site for each in ours + others for site in each.sites]
    else:
        entries = (each for action in reach.met for each in action.script_entries)
        started = {maps.scripts.analysis(each) for needs, each in entries if reach.may_hold(needs)}
        sites = [site for each in started for site in _come_to(each, reach)]
    reached = {(site.stack[-1][0], site.stack[-1][1]) for site in sites if site.stack}
    for node in program.nodes.values():
        if node.steps[0] in run:
            yield from _unsaid_in(node, {index for each, index in reached if each is node})
        else:
            fault = (
                f"nothing runs the node '{node.title}'. Make it an object's 'node', or jump to it."
            )
            yield _at("warning", "never-said", node.location, fault)
    yield from _endless_quests(maps, sites)


def _come_to(run: Analysis, reach: Relaxation) -> Iterator[Site]:
    written = {name for each in run.sites for name in (*each.sets, *each.gives, *each.takes)}

    def possible(site: Site) -> bool:
        needs = as_condition(run.needs[site])
        least = dict(needs.requires)
        at_odds = (
            name in least and least[name] >= n for name, n in needs.unless if name not in written
        )
        return reach.may_hold(needs) and not any(at_odds)

    def onward(site: Site) -> Iterator[Site]:
        open_ways = (e.to for e in site.edges if reach.may_hold(as_condition(e.test.needs)))
        return filter(possible, open_ways)

    return flood(run.flow.start, onward)


def _unsaid_in(node: Node, reached: set[int]) -> Iterator[Problem]:
    """One problem for each run of such lines. An option is said if it can be picked."""
    lines: list[tuple[ScriptLine, bool]] = []
    for index, step in enumerate(node.steps):
        if isinstance(step, Say):
            lines.append((step.line, index in reached))
        elif isinstance(step, Offer):
            lines += [(each.line, each.target in reached) for each in step.branches if each.line]
    lines.sort(key=lambda each: each[0].location)
    for is_said, run in groupby(lines, lambda each: each[1]):
        if not is_said:
            first, *more = (line for line, _ in run)
            rest = f", nor can the {len(more)} after it" if more else ""
            fault = f"'{textwrap.shorten(first.text, 40)}' can never be said{rest}. Look at the"
            fault += " conditions and jumps before it, and at what runs its node."
            yield _at("warning", "never-said", first.location, fault)


def _endless_quests(maps: GameMaps, sites: list[Site]) -> Iterator[Problem]:
    steps = [(s.step, e) for s in sites for e in s.effects if s.step and isinstance(e, Quest)]
    if any(isinstance(step, Do) and step.values and quest.done for step, quest in steps):
        return
    told = {fold(quest.name) for _, quest in steps if quest.done}
    every = ((step, each) for step, effects in maps.scripts.story.commands for each in effects)
    ends = {fold(e.name): step.location for step, e in every if isinstance(e, Quest) and e.done}
    for step, quest in sorted(steps, key=lambda each: each[0].location):
        if (name := fold(quest.name)) not in told and SLOT not in cast(Do, step).words[1]:
            told.add(name)
            why = f'nothing says <<quest "{quest.name}" done>>.{did_you_mean(name, ends)}'
            if name in ends:
                file, line = ends[name]
                why = f"its end, at line {line} of {Path(file).name}, is never reached."
            fault = f"the quest '{quest.name}' cannot be finished: {why}"
            yield _at("warning", "endless-quest", step.location, fault)


def _misnaming(maps: GameMaps, site: Site, effect: Effect, guests: list[Creature]) -> str:
    try:
        match effect:
            case Travel(to=Path() as path):
                maps.arrival(maps.level(path), effect.at)
            case Quest(map=Path() as path):
                return naming_mistake(maps.level(path), LookAt(place=effect.place))
            case StageEffect():
                return naming_mistake(maps.level(site.map), effect, guests)
    except MapError as error:
        return f"In {error.path.name}, {error.message}"
    return ""


def _followers(maps: GameMaps) -> Iterator[Creature]:
    things = (each for level in maps.levels.values() for each in things_on(level))
    return (e for e in things if isinstance(e, Creature) and e.breed.behaviour.accompanies)


def _run_by_other_maps(maps: GameMaps) -> Iterator[Analysis]:
    for listing in list_maps(maps.scripts.story.folder):
        if listing.path not in maps.levels:
            with suppress(MapError):
                for thing in things_on(load_level(listing.path)):
                    yield from maps.scripts.run_by(thing)


def _at(severity: Severity, code: str, location: Location, fault: str) -> Problem:
    subject = f"line {location.line}" if location.line else ""
    return Problem(severity, code, Path(location.file), fault, subject=subject)


def _where_to_write(folder: Path) -> str:
    """Notepad and TextEdit add an ending of their own, which the desktop may then hide."""
    if misnamed := min([*folder.glob("*.yarn.txt"), *folder.glob("*.yarn.rtf")], default=None):
        return f" {misnamed.name} is not read; save it as plain text named {misnamed.stem}."
    return " Write it in a .yarn file in the game's folder."
