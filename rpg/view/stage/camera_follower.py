"""Keeps a camera on the player from one map to the next."""

from rpg.level.level import Level
from rpg.sim.game import Game
from rpg.space.camera import Camera
from rpg.tiled.model import Point
from rpg.view.viewport import Viewport


class CameraFollower:
    def __init__(self, game: Game, size: tuple[int, int]) -> None:
        self._zooms: dict[tuple[int, int], float | None] = {}  # the player's, by tile size
        self._open(game, size)

    @property
    def view(self) -> Viewport:
        left, top, _, _ = self.camera.view
        return Viewport(left, top, self.camera.zoom, *self.camera.size)

    def keep_up(self, game: Game) -> bool:
        """Move to the game's present map. False if that is a cut, to somewhere else entirely."""
        if game.level is self.level:
            return True
        before, scope, origin = self.camera, self._scope, self.origin
        self._zooms[before.grid.tile_width, before.grid.tile_height] = before.chosen_zoom
        self._open(game, before.size)
        if scope != self._scope:
            return False
        left, top, right, bottom = before.view
        x = (left + right) / 2 + origin[0] - self.origin[0]
        y = (top + bottom) / 2 + origin[1] - self.origin[1]
        self.camera.centre_on(*self.level.grid.canvas_to_pixel(x, y))
        return True

    def follow(self, position: Point) -> None:
        x, y = self.camera.pixel_to_screen(*position)
        width, height = self.camera.size
        if 0 <= x <= width and 0 <= y <= height:
            self.camera.follow(*position)
        else:
            self.camera.centre_on(*position)

    def _open(self, game: Game, size: tuple[int, int]) -> None:
        self.level: Level = game.level
        grid, setting = game.level.grid, game.level.setting
        self.camera = Camera(
            game.level,
            (max(1, size[0]), max(1, size[1])),
            self._zooms.get((grid.tile_width, grid.tile_height)),
            dead_zone_tiles=setting.dead_zone if setting.dead_zone >= 0 else None,
            view_tiles=setting.view or None,
        )
        # A map that wraps has no neighbours to walk to.
        world = game.library.world_of(game.level) if setting.edges != "wrap" else None
        if world:
            self.camera.limits = game.library.extent(game.level)
        self.camera.centre_on(*game.player.position)
        self._scope = world.path if world else game.level.path
        part = world.by_path[game.level.path] if world else None
        # Where this map's canvas lies in its world. Weather and effects are kept in that space.
        self.origin: Point = (part.x, part.y) if part else (0, 0)
