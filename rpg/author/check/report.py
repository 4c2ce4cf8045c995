"""One run of the checker over maps, worlds and folders."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from rpg.author.check import faults
from rpg.author.check.finishing import MAX_STEPS, Verdict, judge
from rpg.author.check.hopes import Hope
from rpg.author.check.problems import Problem, at_thing
from rpg.author.check.realm import Realm, Shelf
from rpg.author.check.reasons import Reasons
from rpg.author.check.sites import Landing, Site, sites_of
from rpg.author.check.spelling import misspellings
from rpg.author.check.supply import never_given
from rpg.author.check.world import World
from rpg.content.goal import Goal
from rpg.level.games import games_among, list_maps
from rpg.level.level import Level
from rpg.tiled.errors import MapError
from rpg.tiled.worlds import read_world

# Zones and spawners are often wider than the ground, and monsters may be there to be looked at.
_MEANT_TO_BE_REACHED = ("item", "door", "gate", "goal", "npc", "sign", "chest", "switch", "ledge")
_COVER_DISTANCE = ("in-wall", "unfinishable", "no-map")


@dataclass
class Report:
    problems: list[Problem] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)  # of each game that has a goal
    levels: dict[Path, Level] = field(default_factory=dict)
    reached: dict[Path, tuple[Site, set[int]]] = field(default_factory=dict)  # plots

    @property
    def finishable(self) -> bool | None:
        answers = {verdict.finishable for verdict in self.verdicts}
        return False if False in answers else True if answers == {True} else None

    def ok(self, *, strict: bool = False) -> bool:
        return not any(strict or each.severity == "error" for each in self.problems)


def check(
    *paths: Path | str,
    max_steps: int = MAX_STEPS,
    tell: Callable[[str], None] = lambda _: None,
) -> Report:
    """Never raises for a fault in the files. `tell` hears what it is busy with."""
    run = _Run(max_steps, tell)
    for path in dict.fromkeys(Path(each).resolve() for each in paths):
        if path.is_dir():
            run.folder(path)
        else:
            run.game(path)
    return run.finish()


class _Run:
    def __init__(self, max_steps: int, tell: Callable[[str], None]) -> None:
        self._max_steps, self._tell = max_steps, tell
        self._shelf, self._report = Shelf(), Report()
        self._started: set[Path] = set()
        self._found: list[Problem] = []
        # A map may be in several games. These hold of it only if they do in every one.
        self._in_all: dict[Path, list[Problem]] = {}

    def game(self, path: Path) -> None:
        self._tell(f"Reading {path.name}")
        start = self._shelf.open(path)
        self._world_file(path)
        if not start or start.path in self._started:
            return
        self._started.add(start.path)
        realm = Realm(self._shelf, start)
        self._inspect(realm)
        try:
            world = World(realm)
        except MapError as error:
            self._too_large(realm, error)
            return
        self._survey(realm, world.sites, [world.entrance])
        if _goals(realm.levels.values()):
            self._tell(f"Playing {start.setting.title or path.name}")
            self._report.verdicts.append(verdict := judge(world, self._max_steps))
            self._found += verdict.problems

    def folder(self, folder: Path) -> None:
        maps = list_maps(folder)
        games = games_among(maps)
        if not maps:
            fault = "there is no map in this folder. Make a game with 'rpg new'."
            self._found.append(Problem("error", "no-map", folder, fault))
        for listing in games:
            self.game(listing.path)
        for file in sorted(folder.rglob("*.world")):
            self._world_file(file)
        self._tell(f"Reading {folder.name}")
        opened = (self._shelf.open(each.path) for each in maps)
        loose = [each for each in opened if each and each.path not in self._report.levels]
        if not loose:
            return
        for goal in _goals(loose):
            fault = "no map with a 'title' leads here, so no game was searched for this goal."
            mend = "Add a door to this map." if games else "Give the first map a 'title' property."
            self._found.append(at_thing("warning", "no-game", goal, f"{fault} {mend}"))
        realm = Realm(self._shelf, loose[0], loose)
        self._inspect(realm)
        try:
            sites = sites_of(realm)
        except MapError as error:
            self._too_large(realm, error)
            return
        self._survey(realm, sites, list(_entrances(realm, sites)))

    def finish(self) -> Report:
        found = [*map(faults.unopened, self._shelf.errors.values()), *self._found]
        for level in self._report.levels.values():
            found += [*faults.load_faults(level), *misspellings(level)]
        # One message for one fault. A door to an absent map may well be reached from that map.
        told = {(p.file, p.object) for p in found if p.code in _COVER_DISTANCE}
        found += [
            each
            for problems in self._in_all.values()
            for each in problems
            if each.code != "unreachable" or (each.file, each.object) not in told
        ]
        self._report.problems = sorted(
            dict.fromkeys(found), key=lambda p: (p.file, p.severity, p.code, p.object or 0)
        )
        return self._report

    def _inspect(self, realm: Realm) -> None:
        for path, level in realm.levels.items():
            self._report.levels[path] = level
            self._found += [*faults.wall_faults(realm, level), *faults.door_faults(realm, level)]
            if world := realm.world_of(level):
                self._world_file(world.path)

    def _world_file(self, path: Path) -> None:
        if path.suffix.casefold() != ".world" or path in self._started:
            return
        self._started.add(path)
        try:
            absent = [part.path.name for part in read_world(path).parts if not part.path.is_file()]
        except MapError as error:
            self._found.append(faults.unopened(error))
            return
        for name in absent:
            fault = f"there is no map '{name}'. Add it, or take it out of the world in Tiled."
            self._found.append(Problem("error", "no-map", path, fault))

    def _too_large(self, realm: Realm, error: MapError) -> None:
        fault = f"{error.message}, so what the player can reach is unknown. Split it into a world."
        self._found += [Problem("warning", "unknown", error.path, fault)]
        self._found += never_given(list(realm.levels.values()))
        if realm.is_game and _goals(realm.levels.values()):
            self._report.verdicts.append(Verdict(realm.start.path))

    def _survey(self, realm: Realm, sites: list[Site], starts: list[Landing]) -> None:
        self._tell("Walking the maps")
        hope = Hope(sites, starts)
        found = list(never_given(list(realm.levels.values())))
        visited = dict.fromkeys(site for site, _ in hope.places)
        if not hope.boundless:
            found += _out_of_reach(hope, sites if realm.is_game else visited)
        for site in sites:
            path = site.level.path
            ours = [each for each in found if each.file == path]
            if path in self._in_all:
                again = {(each.code, each.object, each.subject) for each in ours}
                ours = [p for p in self._in_all[path] if (p.code, p.object, p.subject) in again]
            self._in_all[path] = ours
            self._report.reached.setdefault(path, (site, set()))
        for site, plot in hope.places:
            known, plots = self._report.reached[site.level.path]
            if known.half == site.half:
                plots.add(plot)


def _goals(levels: Iterable[Level]) -> list[Goal]:
    return [each for level in levels for each in level.objects if isinstance(each, Goal)]


def _entrances(realm: Realm, sites: list[Site]) -> Iterator[Landing]:
    """With no game to begin, the player may come in wherever a spawn or a door says."""
    for site in sites:
        yield from site.doors.values()
        spawns = [each.thing for each in site.actors if each.kind == "spawn"]
        yield from (site.landing(each.position, each.id) for each in spawns)
        with suppress(MapError):
            yield site.landing(*realm.arrival(site.level, ""))


def _out_of_reach(hope: Hope, sites: Iterable[Site]) -> Iterator[Problem]:
    reasons = Reasons(hope)
    visited = {site for site, _ in hope.places}
    for site in sites:
        if site not in visited:
            fault = "the player never gets to this map. See to the doors and edges that lead here."
            yield Problem("warning", "unreachable", site.level.path, fault)
            continue
        for actor in site.actors:
            thing = actor.thing
            wanted = actor.kind in _MEANT_TO_BE_REACHED or (thing.gives and actor.kind != "spawn")
            strolls = actor.kind == "npc" and getattr(thing, "behaviour", "") != "stand"
            if wanted and not strolls and actor not in hope.met:
                fault = f"the player cannot get to it: {reasons.for_distance(actor)}"
                yield at_thing("warning", "unreachable", thing, fault)
