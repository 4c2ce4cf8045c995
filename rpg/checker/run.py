"""One run of the checker over maps, worlds and folders."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from rpg.checker.game_maps import GameMaps, LevelCache, things_on
from rpg.checker.geometry.game_graph import GameGraph
from rpg.checker.geometry.map_graph import MapGraph, Spot
from rpg.checker.lint import faults
from rpg.checker.lint.counters import never_given
from rpg.checker.lint.gates import leaky_gates
from rpg.checker.lint.pieces import given_by_pieces, piece_faults
from rpg.checker.lint.scripts import given_by_scripts, may_give_anything, script_faults, unsaid
from rpg.checker.lint.spelling import misspellings
from rpg.checker.lint.unreachable import out_of_reach
from rpg.checker.problems import Problem, at_thing
from rpg.checker.search.relaxation import Relaxation
from rpg.checker.verdict import MAX_STEPS, Verdict
from rpg.level.games import games_among, list_maps
from rpg.level.level import HasTiledMap, Level
from rpg.sim.effects import Win
from rpg.sim.input import Input
from rpg.sim.thing import Thing
from rpg.tiled.errors import MapError
from rpg.tiled.model import TiledMap

_EXPLAIN_DISTANCE = ("in-wall", "unfinishable", "no-map")


@dataclass
class Report:
    problems: list[Problem] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)  # of each game that has a goal
    levels: dict[Path, Level] = field(default_factory=dict)
    reached: dict[Path, tuple[MapGraph, set[int]]] = field(default_factory=dict)  # plots
    ids: bool = False  # does the walkthrough name objects by their ids?

    @property
    def ok(self) -> bool:
        return all(each.severity != "error" for each in self.problems)

    @property
    def finishable(self) -> bool | None:
        answers = {verdict.finishable for verdict in self.verdicts}
        return False if False in answers else True if answers == {True} else None

    @property
    def walkthrough(self) -> list[str]:
        """Of several games, each one's steps follow a line with its title."""
        lines = []
        for verdict in (each for each in self.verdicts if each.finishable):
            lines += [f"{verdict.title}:"] * (len(self.verdicts) > 1)
            lines += verdict.walkthrough(ids=self.ids)
        return lines

    @property
    def solution(self) -> list[Input] | None:
        """Inputs that win the first game from seed 1. They are worked out when first asked for."""
        return self.verdicts[0].playthrough.inputs if self.finishable else None

    @property
    def failure(self) -> str:
        """Why there is no `solution`, such as where the computer player failed."""
        return self.verdicts[0].playthrough.failure if self.finishable else "no way to win is known"


def check(
    *paths: Path | str | Level | TiledMap | HasTiledMap,
    ids: bool = False,
    max_steps: int = MAX_STEPS,
    tell: Callable[[str], None] = lambda _: None,
) -> Report:
    """Never raises for a fault in the files. `tell` hears what it is busy with.

    In place of a path it takes a level, or anything else that `load_level` takes.
    """
    run = _Run(Report(ids=ids), max_steps, tell)
    for path in dict.fromkeys(map(run.cache.path_of, paths)):
        (run.folder if path.is_dir() else run.game)(path)
    return run.finish()


class _Run:
    def __init__(self, report: Report, max_steps: int, tell: Callable[[str], None]) -> None:
        self._report, self._max_steps, self._tell = report, max_steps, tell
        self.cache = LevelCache()
        self._started: set[Path] = set()
        self._found: list[Problem] = []
        # A map may be in several games. These hold of it only if they do in every one.
        self._in_all: dict[Path, list[Problem]] = {}

    def game(self, path: Path) -> None:
        self._tell(f"Reading {path.name}")
        self._found += faults.world_faults(path)
        if not (start := self.cache.open(path)) or start.path in self._started:
            return
        self._started.add(start.path)
        maps = GameMaps(self.cache, start)
        game, entrances = self._survey(maps)
        story = maps.scripts.story
        if _goals(maps, maps.levels.values()):
            self._report.verdicts.append(verdict := Verdict(maps, self._max_steps, self._tell))
            if game and entrances and not (story.error and story.is_needed):
                verdict.judge(game, entrances[0])
            self._found += verdict.problems

    def folder(self, folder: Path) -> None:
        games = games_among(maps := list_maps(folder))
        if not maps:
            fault = "there is no map in this folder. Make a game with 'rpg new'."
            self._found.append(Problem("error", "no-map", folder, fault))
        for listing in games:
            self.game(listing.path)
        for file in sorted(folder.rglob("*.world")):
            self._found += faults.world_faults(file)
        self._tell(f"Reading {folder.name}")
        opened = (self.cache.open(each.path) for each in maps)
        loose = [each for each in opened if each and each.path not in self._report.levels]
        if not loose:
            return
        self._survey(loose_maps := GameMaps(self.cache, loose[0], loose))
        for goal in _goals(loose_maps, loose):
            fault = "no map with a 'title' leads here, so no game was searched for this goal."
            mend = "Add a door to this map." if games else "Give the first map a 'title' property."
            self._found.append(at_thing("warning", "no-game", goal, f"{fault} {mend}"))

    def finish(self) -> Report:
        found = [*map(faults.unopened, self.cache.errors.values()), *self._found]
        for level in self._report.levels.values():
            found += [*faults.load_faults(level), *misspellings(level)]
        # One message for one fault. A door to an absent map may well be reached from that map.
        told = {(p.file, p.object) for p in found if p.code in _EXPLAIN_DISTANCE}
        for each in (each for problems in self._in_all.values() for each in problems):
            found += [each] * (each.code != "unreachable" or (each.file, each.object) not in told)
        found.sort(key=lambda each: (each.file, each.severity, each.code, each.object or 0))
        self._report.problems = list(dict.fromkeys(found))
        return self._report

    def _survey(self, maps: GameMaps) -> tuple[GameGraph | None, list[Spot]]:
        """Find the maps' faults. Returns their graph, and where the player comes in."""
        self._tell("Walking the maps")
        self._report.levels |= maps.levels
        for level in maps.levels.values():
            self._found += [*faults.wall_faults(maps, level), *faults.door_faults(maps, level)]
            self._found += leaky_gates(maps, level)
        for path in {world.path for each in maps.levels.values() if (world := maps.world_of(each))}:
            self._found += faults.world_faults(path)
        given = *given_by_pieces(maps), *given_by_scripts(maps)
        found = [] if may_give_anything(maps) else list(never_given([*maps.levels.values()], given))
        self._found += [*piece_faults(maps), *script_faults(maps)]
        try:
            game = GameGraph(maps)
            entrances = list(_entrances(maps, game))
        except MapError as error:
            fault = f"what the player can reach is unknown: {error.message}"
            self._found += [*found, Problem("warning", "unknown", error.path, fault)]
            return None, []
        reach = Relaxation(game.graphs, entrances, game.initial)
        if not maps.scripts.story.error:
            found += out_of_reach(reach, game.graphs if maps.is_game else reach.visited)
        if maps.is_game and maps.scripts.story.program:
            found += unsaid(maps, Relaxation(game.graphs, entrances, game.initial, afar=True))
        for path in (*maps.levels, *maps.scripts.story.scripts * maps.is_game):
            ours = [each for each in found if each.file == path]
            again = {(each.code, each.object, each.subject) for each in ours}
            before = self._in_all.get(path, ours)
            self._in_all[path] = [p for p in before if (p.code, p.object, p.subject) in again]
        for graph in game.graphs:
            self._report.reached.setdefault(graph.level.path, (graph, set()))
        for graph, plot in reach.places:
            known, plots = self._report.reached[graph.level.path]
            if (known.half, known.floor) == (graph.half, graph.floor):
                plots.add(plot)
        return game, entrances


def _goals(maps: GameMaps, levels: Iterable[Level]) -> list[Thing]:
    things = (each for level in levels for each in things_on(level))
    return [each for each in things if maps.scripts.effects_of_kind(each, Win)]


def _entrances(maps: GameMaps, game: GameGraph) -> Iterator[Spot]:
    """With no game to begin, the player may come in wherever a spawn or a door says."""
    if maps.is_game:
        yield game.arrival(maps.start, "")
        return
    yield from (spot for action in game.actions for spot in action.exits.values())
    for level in maps.levels.values():
        for spawn in (each for each in level.objects if each.marks_start):
            yield game.graph_of(level, spawn.floor_number).spot(spawn.position, spawn.id)
        with suppress(MapError):
            yield game.arrival(level, "")
