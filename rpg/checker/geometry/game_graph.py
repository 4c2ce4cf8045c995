"""A whole game as the search sees it: all its maps and floors, joined."""

from collections import defaultdict
from contextlib import suppress
from itertools import chain, combinations

from rpg.checker.actions import Action, harm
from rpg.checker.ambushes import spring_on
from rpg.checker.anywhere import Clock, item_actions
from rpg.checker.branch import LIVES, Branch, find, find_endings, unsteady_in
from rpg.checker.game_maps import GameMaps, floors_of
from rpg.checker.geometry.links import Placing, link_edges, link_hops, link_stairs
from rpg.checker.geometry.map_graph import MapGraph, Spot
from rpg.checker.geometry.whereabouts import follow_walks
from rpg.level.clock import NOON
from rpg.level.level import Level
from rpg.level.sprite_sheets import FACINGS
from rpg.sim.effects import Drop, Hurt, Power, Travel, Win
from rpg.sim.rulebook import ALWAYS
from rpg.sim.scene_effects import WalkTo
from rpg.space.grid import grown, overlap
from rpg.tiled.errors import MapError


class GameGraph:
    """The graphs of all of a game's maps and floors. The first is the start map's ground floor."""

    def __init__(self, maps: GameMaps) -> None:
        """Raises MapError if a map is too large."""
        self._maps, self.scripts = maps, maps.scripts
        floors = [(level, floor) for level in maps.levels.values() for floor in floors_of(level)]
        self.graphs = [MapGraph(maps, *each, index) for index, each in enumerate(floors)]
        self._by_floor = {(each.level.path, each.floor): each for each in self.graphs}
        for graph in self.graphs:
            graph.floors = [self._by_floor[graph.level.path, n] for n in floors_of(graph.level)]
            for trap in graph.traps:
                spring_on(trap, [action for each in graph.floors for action in each.actions])
        scripted = [each for each in self.actions if find(each.effects, WalkTo)]
        for graph in self.graphs if scripted else ():
            follow_walks(graph, scripted)
        for graph in self.graphs:
            self._link(graph)
        self.clock = Clock(maps, self._branches())
        can_be_hurt = any(each.kind == "catch" for each in self.actions)
        for action in (*item_actions(maps, can_be_hurt), *self.clock.actions):
            self.graphs[0].add(action, [])
        self.initial = maps.scripts.story.initial | self.clock.reading(NOON)  # of the counters
        self._spare_regrowth()
        find_endings(self._branches(), self.initial)
        anywhere = [each for each in self.actions if each.anywhere]
        for graph in self.graphs:
            graph.anywhere, graph.is_rough = anywhere, graph.is_rough or bool(self.clock.actions)
            catches = (e.kind == "catch" for each in graph.floors for e in each.actions)
            graph.catch_matters = any(catches) and any(each.has_one_way() for each in graph.floors)
        self._find_local_timers()
        _find_deadly_ground(self.graphs, self.actions, maps)

    @property
    def actions(self) -> list[Action]:
        return [action for graph in self.graphs for action in graph.actions]

    def graph_of(self, level: Level, floor: int) -> MapGraph:
        return self._by_floor.get((level.path, floor)) or self._by_floor[level.path, 0]

    def arrival(self, level: Level, at: str) -> Spot:
        """Raises MapError if there is no such place."""
        point, marker = self._maps.arrival(level, at)
        return self.graph_of(level, self._maps.floor_of(level, marker)).spot(point, marker)

    def _branches(self) -> list[Branch]:
        walls = [each.branch for graph in self.graphs for each in graph.barriers]
        needed = (e.present for e in self.actions if e.doubt)
        tested = (*needed, *(each for graph in self.graphs for each in graph.weapons))
        return [*walls, *map(Branch, tested), *(b for each in self.actions for b in each.branches)]

    def _link(self, graph: MapGraph) -> None:
        level, maps = graph.level, self._maps
        for action in graph.actions:
            travels = [each for each in action.effects if isinstance(each, Travel)]
            for travel in travels:
                with suppress(MapError):
                    if to := maps.levels.get(travel.to or level.path):
                        action.exits[travel] = self.arrival(to, travel.at)
            if travels and not action.exits and not action.script_entries:
                action.branches.clear()
        for usable in {tuple(each for each in met if each.kind == "use") for met in graph.met}:
            for one, other in combinations((each for each in usable if each.branches), 2):
                if one.thing is not other.thing and overlap(
                    one.thing.area.box, other.thing.area.box
                ):
                    one.risk = other.risk = "using it may also use what lies on the same spot"
        left, top, right, bottom = bounds = level.grid.bounds
        around: list[Placing]
        if level.setting.edges == "wrap":
            width, height = right - left, bottom - top
            around = [(graph, (x * width, y * height)) for x, y in FACINGS.values()]
        else:
            found = maps.neighbours(level, level.grid.box_to_canvas(grown(bounds, 1)))
            around = [(self.graph_of(each.level, graph.floor), each.offset) for each in found]
        link_edges(graph, around)
        link_hops(graph, [(graph, (0, 0)), *around])
        link_stairs(graph)

    def _find_local_timers(self) -> None:
        askers: dict[str, set[Level]] = defaultdict(set)
        for graph in self.graphs:
            branches = (b for each in graph.actions for b in each.branches)
            for name in (
                n for b in chain(branches, (e.branch for e in graph.barriers)) for n in b.asks
            ):
                askers[name].add(graph.level)
        for graph in self.graphs:
            for timer in (
                e for e in graph.actions if e.kind == "wait" and e not in self.clock.actions
            ):
                names = (name for each in timer.branches for name in each.writes)
                graph.timers += [timer] * all(askers[name] == {graph.level} for name in names)

    def _spare_regrowth(self) -> None:
        """What grows back, but can always be broken again, is no worse than what stays away."""
        unsteady = unsteady_in(self._branches())
        for graph, grows in ((g, each) for g in self.graphs for each in list(g.on_leaving)):
            strikes = [e for e in graph.actions if e.thing is grows.thing and e.kind == "strike"]
            terms = [grows.thing.terms_met, *(e for each in strikes for e in each.weapons)]
            if not strikes or any(
                e.unless or not unsteady.isdisjoint(dict(e.requires)) for e in terms
            ):
                continue
            if grows.thing.effects_of_kind(Drop):
                grows.risk = "its drops are had again and again by leaving and coming back"
            else:
                graph.on_leaving.remove(grows)
                graph.actions.remove(grows)


def _find_deadly_ground(graphs: list[MapGraph], actions: list[Action], maps: GameMaps) -> None:
    """A player with one life is safe for a moment only with a power-up or after a lesser hit."""
    effects = [each for action in actions for each in action.effects]
    spared = any(LIVES in branch.gives for each in actions for branch in each.branches)
    spared |= any(isinstance(each, Power) for each in effects)
    spared |= any(e.defence or e.max_health or e.use_power != "none" for e in maps.items.values())
    for graph in graphs:
        hits = (harm(each.thing) for each in graph.actions if each.kind == "catch")
        spared |= graph.player.lives != 1 or any(each < graph.player.health for each in hits)
    for graph in () if spared else graphs:
        # A goal on such ground is won with the very step that kills.
        goals = [each.thing.area.box for each in graph.actions if each.branches_with(Win)]
        for barrier in graph.barriers:
            if barrier.hurts and (thing := barrier.owner):
                firsts = (rules[0] for rules in thing.rules_by_trigger.values())
                always = any(find(each.effects, Hurt) and each.when == ALWAYS for each in firsts)
                barrier.deadly = always and not any(overlap(e, thing.area.box) for e in goals)
